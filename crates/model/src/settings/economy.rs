//! The settings of prices.

use super::Scope::Person;
use super::{Knob, settings};

settings! {
    /// How a price weighs on a choice.
    Economy in economy as ceres {
        /// Multiplies what a price takes off an option's weight. At 0, people mind only what they cannot afford.
        prices: f64 = 1.0, "times" [0, 1000] => Person(Knob::Prices);

        /// Weight lost by an option that would take the whole purse of someone with no thrift.
        price_share: f64 = 0.4, "share" [0, 1000];
        /// Added to `price_share` at full thrift.
        price_thrift: f64 = 0.8, "share" [0, 1000];
        /// Least factor that a price can put on an option.
        price_floor: f64 = 0.05, "times" [0, 1];
    }
}
