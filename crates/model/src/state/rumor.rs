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
    pub heat: f64,
    /// The crimes that they mean to report, and when.
    pub pending: Vec<(Arc<Deed>, Time)>,
    /// By creditor, how many favours they owe.
    pub owes: Sparse<PersonId, f64>,
    /// What they have seen others do more than once, or warned them about.
    pub repeats: Sparse<(PersonId, VerbId), Repeat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Repeat {
    pub sightings: u32,
    pub warnings: u32,
    pub last: Time,
}

/// The world's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rumors {
    /// The latest, oldest first.
    pub reports: VecDeque<Report>,
    pub secrets: Arc<BTreeMap<FactId, Secret>>,
    pub crimes: u64,
    pub lies: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub deed: Arc<Deed>,
    pub by: PersonId,
    /// Who was named, rightly or not.
    pub accused: PersonId,
    pub group: Option<GroupId>,
    pub at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Secret {
    pub subject: PersonId,
    /// As it would stand after "that".
    pub says: Option<Name>,
    pub knowers: BTreeSet<PersonId>,
    pub exposed: bool,
}
