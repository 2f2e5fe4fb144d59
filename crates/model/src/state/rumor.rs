//! Heat, reports, favours and secrets.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Deed;
use crate::collections::Sparse;
use crate::id::{FactId, GroupId, PersonId, VerbId};
use crate::name::Name;
use crate::time::Time;

/// One person's part in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Repute {
    /// How wanted they are, from 0 up. Reports raise it, and it cools at midnight.
    pub heat: f64,
    /// The crimes that they mean to report, and when.
    pub pending: Vec<(Arc<Deed>, Time)>,
    /// By creditor, how many favours they owe.
    pub owes: Sparse<PersonId, f64>,
    /// By doer and verb, how often they have seen others do a thing, or warned them about it.
    pub repeats: Sparse<(PersonId, VerbId), Repeat>,
}

/// A witness's count of one person's doing one thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Repeat {
    /// How many times they have seen it, and known who it was.
    pub sightings: u32,
    /// How many times the input `warn` has had them speak up about it.
    pub warnings: u32,
    /// When either was last counted. Both lapse `rumor.repeat_days` after it.
    pub last: Time,
}

/// The world's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rumors {
    /// The latest, oldest first.
    pub reports: VecDeque<Report>,
    /// By the fact that each keeps hidden.
    pub secrets: Arc<BTreeMap<FactId, Secret>>,
    /// How many have been committed with `rumor` on, seen or not.
    pub crimes: u64,
    /// How many times a teller has put the blame on a scapegoat.
    pub lies: u64,
}

/// A crime that has been taken to the authorities.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// What really happened.
    pub deed: Arc<Deed>,
    /// Who reported it, perhaps on hearsay.
    pub by: PersonId,
    /// Who was named, rightly or not.
    pub accused: PersonId,
    /// The authority that heard it. `None` if there is none for the crime, or `relations` is off.
    pub group: Option<GroupId>,
    /// When it was made. It is dropped once more than `rumor.report_days` old.
    pub at: Time,
}

/// A fact that someone would have hidden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Secret {
    /// Whose it is. Gossip of it is never passed on by them, or to them.
    pub subject: PersonId,
    /// As it would stand after "that".
    pub says: Option<Name>,
    /// Those who began with it or have been told it. Forgetting takes nobody off.
    pub knowers: BTreeSet<PersonId>,
    /// Whether `knowers` has reached `rumor.exposed_at`, so that the event comes only once.
    pub exposed: bool,
}
