//! What the social modules keep of one person.
//!
//! It lies apart from [`Person`](super::Person), so that a world without them pays nothing for it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Circle, Psyche, Repute, Talks};
use crate::collections::Sparse;
use crate::id::{LineId, PersonId, PlaceId, VerbId};
use crate::name::Name;
use crate::random::Purpose;
use crate::spec::is_default;
use crate::time::Time;

/// One person's part in each module. What most people never need is boxed, and `None` until they do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Social {
    /// How many streams each module has drawn for them.
    #[serde(skip_serializing_if = "is_default")]
    pub draws: Sparse<Purpose, u32>,
    /// Their feelings, stress, memories, beliefs and files.
    #[serde(skip_serializing_if = "is_default")]
    pub psyche: Psyche,
    /// Their ties, their partner and their standing with groups.
    #[serde(skip_serializing_if = "is_default")]
    pub circle: Circle,
    /// Their heat, the reports that they mean to make, and the favours that they owe.
    #[serde(skip_serializing_if = "is_default")]
    pub repute: Repute,
    /// Their stage, children and genome, and how they went if they have.
    #[serde(skip_serializing_if = "is_default")]
    pub life: super::lives::Life,
    /// When they last said each line.
    #[serde(skip_serializing_if = "is_default")]
    pub said: Sparse<LineId, Time>,
    /// `None` for the many who have never been the speaker in a talk.
    #[serde(skip_serializing_if = "is_default")]
    pub talks: Option<Arc<Talks>>,
    /// The exchange that they are in, and their grudges, feuds and pasts.
    #[serde(skip_serializing_if = "is_default")]
    pub dealings: super::exchanges::Dealings,
    /// `None` until they are given a rent or an income, or miss a rent.
    #[serde(skip_serializing_if = "is_default")]
    pub account: Option<Box<super::economy::Account>>,
    /// `None` for those with no plan running or set aside, and no task barred.
    #[serde(skip_serializing_if = "is_default")]
    pub plans: Option<Box<super::planner::Plans>>,
    /// `None` for those with no course and no immunity.
    #[serde(skip_serializing_if = "is_default")]
    pub ailments: Option<Box<super::illness::Ailments>>,
    /// `None` for those on whom harm has left no trace.
    #[serde(skip_serializing_if = "is_default")]
    pub scars: Option<Box<super::harm::Scars>>,
    /// `None` until `combat` has had to do with them.
    // It holds pieces of a pack, which are read through JSON.
    #[serde(skip_serializing_if = "is_default", serialize_with = "fateloom_cbor::by_name")]
    pub fighter: Option<Box<super::combat::Fighter>>,
    /// `None` until `activities` has had anything to keep of them.
    #[serde(skip_serializing_if = "is_default")]
    pub venturer: Option<Box<super::activities::Venturer>>,
}

/// What really happened in an incident. Beliefs, files and causes share one copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    /// From 1. Beliefs about it are keyed by this, and the events that follow from it carry it.
    pub incident: u64,
    /// What was done. For a stimulus it is the name, which the pack need not declare.
    pub verb: VerbId,
    /// A stimulus may have nobody behind it.
    pub actor: Option<PersonId>,
    /// Whom it was done to, if anyone.
    pub receiver: Option<PersonId>,
    /// What it was done with or about, in words.
    pub object: Option<Name>,
    /// Where it was done, which decides the authority that hears of a crime.
    pub place: PlaceId,
    /// When it was done. It is news for `rumor.news_days` from then.
    pub at: Time,
    /// `None` if it is no crime.
    pub severity: Option<f64>,
}
