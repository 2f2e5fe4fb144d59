//! Runs a pack over many seeds, to learn what its settings do and to find the ones that give what you want.
//!
//! ```
//! use fateloom::{Pack, Setup};
//! use fateloom_lab::{Axis, Lab};
//!
//! let lab = Lab::new(&Pack::bundled("town")?, Setup::default())?.days(1.0).seeds(4);
//! let sweep = lab.sweep(&[Axis::new("exchanges.talk", [0.25, 2.0])], &["exchanges"])?;
//! assert!(sweep.points[0].estimate.high < sweep.points[1].estimate.low);
//! println!("{}", sweep.report().csv());
//! # Ok::<(), fateloom_lab::Error>(())
//! ```
//!
//! A result depends only on what was asked, and never on how many threads ran it.

mod compare;
mod control;
mod dials;
mod error;
mod fields;
mod lab;
mod measure;
pub mod report;
mod rewrite;
mod scenarios;
mod search;
mod sensitivity;
mod solve;
mod statistics;
mod survey;
mod sweep;
mod time;
mod trials;

pub use compare::{Comparison, Divergence, Shift};
pub use control::Control;
pub use dials::{Axis, Interval};
pub use error::Error;
pub use lab::Lab;
#[doc(hidden)]
pub use rewrite::{sets, with_settings};
pub use scenarios::{Miss, ScenarioResult};
pub use sensitivity::{Influence, Sensitivity};
pub use solve::{Reached, Solution, Target};
pub use statistics::{DailyEstimate, Estimate};
pub use survey::{MetricDrift, Survey};
pub use sweep::{Point, Sweep};
