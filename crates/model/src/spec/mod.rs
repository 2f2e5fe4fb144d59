//! People, places and links as they are written, in a pack or in an input.
//!
//! They hold names but no expressions, so a running world can resolve them without the pack reader.

mod combat;
mod economy;
mod forms;
mod link;
mod person;
mod place;
mod resolver;

pub use combat::{Bonus, GearSpec, Hindrance, SheetSpec, Throws};
pub use economy::{RentSpec, RestockSpec};
pub use forms::{Amount, Bounded, Count, Factor, Hour, HoursSpec, Level, List, Named, Share, Whole};
pub use link::LinkSpec;
pub use person::PersonSpec;
pub use place::{CurrentSpec, PlaceSpec};
pub use resolver::{Resolver, check_id};

/// Lets `serde` leave out a field that says nothing.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
