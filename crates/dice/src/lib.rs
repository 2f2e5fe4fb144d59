//! Dice notation, roll tables and exact odds.
//!
//! Parse an [`Expr`] once, then roll it with your own generator or ask for its [`Odds`]. The same generator state
//! gives the same roll on every platform.
//!
//! ```
//! use fateloom_dice::Expr;
//! use rand_core::SeedableRng;
//!
//! let mut rng = rand_pcg::Pcg32::seed_from_u64(7);
//! let stat = Expr::parse("4d6kh3")?;
//!
//! let total = stat.total(&mut rng)?.to_f64();
//! assert!((3.0..=18.0).contains(&total));
//! println!("{}", stat.roll(&mut rng)?); // such as: 4d6kh3 (5, 2 dropped, 4, 3) = 12
//! assert!((stat.odds()?.exactly(18.0) - 21.0 / 1296.0).abs() < 1e-15);
//! # Ok::<(), fateloom_dice::Error>(())
//! ```
//!
//! A [`Table`] is built in code or read from a file, and [`Tables`] lets expressions and rows draw from tables by
//! name. [`OpenEnded`] is the open-ended d100 of skill checks.

mod error;
mod expr;
pub mod limits;
mod number;
mod odds;
mod open_ended;
mod roll;
mod sample;
mod syntax;
mod table;
pub mod text;

pub use error::{Error, ErrorKind};
pub use expr::Expr;
pub use number::Number;
pub use odds::Odds;
pub use open_ended::{Check, OpenEnded};
/// The version whose generators can throw these dice.
#[doc(no_inline)]
pub use rand_core;
pub use roll::{Drawn, Mark, Roll, Term, Throw};
pub use table::{Row, Table, Tables};

/// Runs the manual's examples with the other doctests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/dice.md")]
struct Manual;
