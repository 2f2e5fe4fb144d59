//! Ten minigames as pure state machines: a seed, a band and timed inputs give a score.
//!
//! A [`Challenge`] names one deal of one [`Game`]. A client [starts](Challenge::start) it, feeds the [`Play`] its
//! clock and inputs, and draws each [`View`]. A server [replays](Challenge::replay) the recorded [`Trace`] through
//! the same code. The rules use only integers, so every platform gives the same [`Score`].
//!
//! ```
//! use fateloom_minigames::{Band, Bot, Challenge, Game};
//!
//! let challenge = Challenge::new(Game::Rhythm, 7, Band::new(3)?);
//! let (outcome, trace) = Bot::new(0.8)?.play(challenge);
//!
//! assert_eq!(challenge.replay(&trace)?, outcome);
//! println!("{} in {} ms", outcome.score.fraction(), outcome.duration_ms);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod band;
mod bot;
mod challenge;
mod draw;
mod error;
mod field;
mod game;
mod games;
pub mod limits;
mod machine;
mod names;
mod play;
pub mod scene;
mod score;
mod trace;

pub use band::Band;
pub use bot::Bot;
pub use challenge::Challenge;
pub use error::{BadValue, Reason, Refusal};
pub use field::Point;
pub use game::Game;
pub use play::Play;
pub use scene::{Scene, View};
pub use score::{Mark, Outcome, Score, Verdict};
pub use trace::{Event, Input, Trace};

/// Raised whenever the same challenge and trace would get another score. Store it with a trace.
pub const RULES_VERSION: u32 = 1;

/// Runs the manual's examples with the other doctests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/minigames.md")]
struct Manual;
