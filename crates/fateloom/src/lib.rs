//! An engine for living role-playing worlds.
//!
//! A [`Pack`] says who lives where and what there is to do. A [`World`] runs it: inputs go in, events
//! and views come out, and the game keeps its own loop.
//!
//! ```
//! use fateloom::input::Direct;
//! use fateloom::{Event, Pack, Setup, World};
//!
//! let mut world = World::new(&Pack::bundled("town")?, Setup::default().seed("first"))?;
//!
//! // Run until nine in the morning, and hear what happened.
//! let mut events: Vec<Event> = Vec::new();
//! world.advance(9.0 * 60.0, &mut events)?;
//! println!("{}", world.phrase(&events[0]));
//!
//! // Give an order, and ask why it was obeyed.
//! let someone = world.people()[0].id.clone();
//! world.apply(Direct::new(&someone, "sleep"))?;
//! assert_eq!(world.why(&someone)?.picked.unwrap(), "sleep");
//!
//! // Go back an hour and forward again. The order recurs, and so does everything else.
//! let hash = world.hash();
//! world.seek(8.0 * 60.0, &mut ())?;
//! world.advance(60.0, &mut ())?;
//! assert_eq!(world.hash(), hash);
//! # Ok::<(), fateloom::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | move time | [`World::advance`], [`World::tick`] |
//! | change something | [`World::apply`], with one of the [`input`]s |
//! | draw people | [`World::focus`], [`World::body`], [`World::strangers`] |
//! | look and ask | [`World::describe`], [`World::why`], [`World::why_not`], [`World::log`] |
//! | get about, and weigh a risk | [`World::exits`], [`World::route`], [`World::odds`] |
//! | see into people | [`World::psyche`], [`World::relations`], [`World::repute`] |
//! | run a fight | [`World::fight`], [`World::play_on`], [`World::chat`], [`World::duel`] |
//! | gather, craft and go on expeditions | [`World::offers`], [`World::challenge`], [`World::outlook`] |
//! | give them words | [`World::line`], [`World::prompt`] |
//! | tell what happened | [`World::narrator`], [`narrator::Feed`] |
//! | go back | [`World::seek`], [`World::mark`], [`World::fork`] |
//! | keep it | [`World::save`], [`World::load`] |
//! | test a pack | [`audit::Audit`] |

pub mod activities;
pub mod audit;
mod barking;
pub mod combat;
mod envelope;
mod error;
mod focus;
mod hash;
mod inspect;
mod labels;
pub mod llm;
pub mod narrator;
mod pace;
mod save;
mod setup;
mod sink;
mod stage;
mod timeline;
mod travel;
mod world;

pub use envelope::SaveError;
pub use error::Error;
pub use fateloom_minigames as minigames;
pub use fateloom_model::choice::{Exclusion, Layer, Occasion};
pub use fateloom_model::defs::director::Pacing;
pub use fateloom_model::defs::exchanges::{Bond, Landing, Parting, Remark, ScorePart};
pub use fateloom_model::defs::harm::{Malice, Stance, Way};
pub use fateloom_model::defs::{BreakLevel, Settlement, Voice};
pub use fateloom_model::event::{Event, EventKind, Happening};
pub use fateloom_model::fact::Fact;
pub use fateloom_model::map::{Direction, DoorState, Sector};
pub use fateloom_model::mistake::{Cause, Mistake, Step};
pub use fateloom_model::name::Name;
pub use fateloom_model::state::{Farewell, Source};
pub use fateloom_pack::{Pack, PackError};
pub use hash::Hash;
pub use input::Input;
pub use inspect::LogFilter;
pub use pace::{Budget, Tick};
pub use save::{Loaded, Notice, Reload};
/// For the free-form data of inputs, settings and views.
#[doc(no_inline)]
pub use serde_json;
pub use setup::{Setup, setting_key};
pub use sink::{Sink, only};
pub use stage::Focus;
pub use world::{Applied, World};

pub mod input {
    //! The only way to change a world from outside. Each is recorded, and replays where it came.
    //!
    //! People, places and the rest go by the ids written in the pack. An input that cannot be
    //! carried out is refused whole, with a [`Mistake`](crate::Mistake), and leaves no trace.

    pub use fateloom_model::input::*;
}

pub mod pack {
    //! Packs made in code, and the details of what is wrong with one.

    pub use fateloom_model::curve::{Curve, Shape};
    pub use fateloom_pack::spec::*;
    pub use fateloom_pack::{Diagnostic, PackBuilder, Severity, Texts};
}

pub mod view {
    //! What queries give. All of it can be written as JSON.

    pub use fateloom_model::body::{Body, Stranger};
    pub use fateloom_model::check::{Attempt, Odds};

    pub use crate::inspect::views::*;
    pub use crate::travel::History;
}

pub mod zone {
    //! DikuMUD3 zone files, read as rooms and written as a pack.
    //!
    //! ```
    //! let text = r#"hall title "The Hall" north to yard; end  yard south to hall; end"#;
    //! let import = fateloom::zone::import([("keep.zon", text)])?;
    //! assert_eq!(import.rooms[0].exits[0].to.as_deref(), Some("yard@keep"));
    //!
    //! let pack = fateloom::Pack::from_toml(&import.to_toml())?;
    //! assert_eq!(pack.title(), "keep");
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use fateloom_zone::*;
}

/// Runs the manual's examples with the other doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../../README.md")]
    struct Readme;

    #[doc = include_str!("../../../docs/games.md")]
    struct Games;

    #[doc = include_str!("../../../docs/checks.md")]
    struct Checks;

    #[doc = include_str!("../../../docs/psyche.md")]
    struct Psyche;

    #[doc = include_str!("../../../docs/relations.md")]
    struct Relations;

    #[doc = include_str!("../../../docs/lifecycle.md")]
    struct Lifecycle;

    #[doc = include_str!("../../../docs/genetics.md")]
    struct Genetics;

    #[doc = include_str!("../../../docs/director.md")]
    struct Director;

    #[doc = include_str!("../../../docs/rumor.md")]
    struct Rumor;

    #[doc = include_str!("../../../docs/illness.md")]
    struct Illness;

    #[doc = include_str!("../../../docs/harm.md")]
    struct Harm;

    #[doc = include_str!("../../../docs/combat.md")]
    struct Combat;

    #[doc = include_str!("../../../docs/activities.md")]
    struct Activities;

    #[doc = include_str!("../../../docs/llm.md")]
    struct Llm;

    #[doc = include_str!("../../../docs/narrator.md")]
    struct Narrator;

    #[doc = include_str!("../../../docs/barks.md")]
    struct Barks;

    #[doc = include_str!("../../../docs/exchanges.md")]
    struct Exchanges;

    #[doc = include_str!("../../../docs/economy.md")]
    struct Economy;

    #[doc = include_str!("../../../docs/planner.md")]
    struct Planner;
}
