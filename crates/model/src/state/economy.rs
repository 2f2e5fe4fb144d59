//! Purses, pantries, standing payments and the books.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::collections::{Paged, Sparse};
use crate::id::{FactId, GroupId, ItemId, PersonId, PlaceId};
use crate::name::Name;
use crate::spec::is_default;
use crate::time::Time;

/// The world's part in money and goods. A person's own money is one of their variables.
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
    /// Negative if the group is in debt.
    pub money: f64,
    /// How many of each good it has. One that runs out has no entry.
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
    /// Their own money. If they share a purse, most payments go through that first.
    Person(PersonId),
    /// The purse in its [`Coffer`].
    Group(GroupId),
}

/// Wherever goods can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    /// What lies at a place, or is for sale there.
    Stock(PlaceId),
    /// What a group, such as a household, keeps in common.
    Pantry(GroupId),
    /// What someone carries.
    Person(PersonId),
}

/// The parties are those whose money changed, so a household stands for its members.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Payment {
    /// When the money moved.
    pub at: Time,
    /// Whose money went down.
    pub from: Party,
    /// Whose went up.
    pub to: Party,
    /// Always above 0.
    pub amount: f64,
    /// What it was for: a word such as "wage" or "rent", or the id of an action, an item or a venture.
    pub why: Name,
}

/// What one person pays and is paid by the calendar.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    /// What the input `rent` has set. The rent of their home is apart from it.
    pub rent: Option<Installment>,
    /// What the input `income` has set. One that falls due while they are away is not paid.
    pub income: Option<Installment>,
    /// How many rents in a row they have missed.
    pub missed: u32,
    /// What a landlord believes while they are behind.
    pub behind: Option<FactId>,
}

/// A sum that falls due every few days.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Installment {
    /// Each time. Always above 0.
    pub amount: f64,
    /// From one payment to the next. At least 1.
    pub days: u32,
    /// Who is paid a rent, or pays an income.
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

/// One day of a [`Turnover`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flow {
    /// All that was added to the stock, however it came.
    pub made: f64,
    /// All that was taken from it, as a positive count.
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

    /// Adds a gain, or with a negative `change` a loss. What is older than yesterday is dropped.
    pub fn count(&mut self, today: i64, change: f64) {
        *self = Self { day: today, latest: self.on(today), before: self.on(today - 1) };
        let side = if change > 0.0 { &mut self.latest.made } else { &mut self.latest.used };
        *side += change.abs();
    }
}
