//! A world of coin tosses.

use fateloom::{Pack, Setup};
use fateloom_lab::Lab;

/// Each of two people tosses a coin every hour, and gains 1 on heads: 48 tosses and 24 heads a day.
const COINS: &str = r#"
    variables = ["heads"]
    place.yard = {}
    person = { ann.home = "yard", bob = { home = "yard", money = 5 } }
    action.toss = { appeal = 1, minutes = 60, then = "if chance(0.5) then var.heads += 1" }
    need.thirst = { rise = 0.01, start = 0 }
    metric.heads.sum = "var.heads"
    metric.thirst.mean = "need.thirst"
"#;

pub fn pack(more: &str) -> Pack {
    Pack::from_toml(&format!("{COINS}{more}")).unwrap_or_else(|error| panic!("{error}"))
}

pub fn lab(more: &str) -> Lab {
    Lab::new(&pack(more), Setup::default()).unwrap().days(1.0).seeds(4)
}

#[track_caller]
pub fn near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "found {found}, expected {expected}");
}
