//! Purses, pantries, standing payments and the books.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::collections::{Paged, Sparse};
use crate::id::{FactId, GroupId, ItemId, PersonId, PlaceId};
use crate::name::Name;
use crate::spec::is_default;
use crate::time::Time;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Books {
    /// All that the world has paid in, less all that it has been paid: what every purse should add up to.
    pub from_world: f64,
    /// Has rows only as far as the last group that has held anything.
    pub coffers: Paged<GroupId, Coffer>,
    /// The latest payments, oldest first.
    pub ledger: Arc<VecDeque<Payment>>,
}

/// A group's purse and pantry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Coffer {
    pub money: f64,
    #[serde(skip_serializing_if = "is_default")]
    pub pantry: Sparse<ItemId, f64>,
}

/// Whoever can pay or be paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    /// Everything outside the simulation. It never runs out.
    #[default]
    World,
    Person(PersonId),
    Group(GroupId),
}

/// Wherever goods can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Stock(PlaceId),
    Pantry(GroupId),
    Person(PersonId),
}

/// The parties are those whose money changed, so a household stands for its members.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Payment {
    pub at: Time,
    pub from: Party,
    pub to: Party,
    pub amount: f64,
    pub why: Name,
}

/// What one person pays and is paid by the calendar.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    pub rent: Option<Installment>,
    pub income: Option<Installment>,
    /// How many rents in a row they have missed.
    pub missed: u32,
    /// What a landlord believes while they are behind.
    pub behind: Option<FactId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Installment {
    pub amount: f64,
    pub days: u32,
    pub other: Party,
    /// The day at whose start it next falls due.
    pub due: i64,
}

/// The gains and losses of one good at one place. Days roll over on reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turnover {
    day: i64,
    latest: Flow,
    before: Flow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flow {
    pub made: f64,
    pub used: f64,
}

impl Turnover {
    /// `day` is today or yesterday.
    pub fn on(&self, day: i64) -> Flow {
        match self.day - day {
            0 => self.latest,
            1 => self.before,
            _ => Flow::default(),
        }
    }

    pub fn count(&mut self, today: i64, change: f64) {
        *self = Self { day: today, latest: self.on(today), before: self.on(today - 1) };
        let side = if change > 0.0 { &mut self.latest.made } else { &mut self.latest.used };
        *side += change.abs();
    }
}
