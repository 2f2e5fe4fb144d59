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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Social {
    /// How many streams each module has drawn for them.
    #[serde(skip_serializing_if = "is_default")]
    pub draws: Sparse<Purpose, u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub psyche: Psyche,
    #[serde(skip_serializing_if = "is_default")]
    pub circle: Circle,
    #[serde(skip_serializing_if = "is_default")]
    pub repute: Repute,
    #[serde(skip_serializing_if = "is_default")]
    pub life: super::lives::Life,
    /// When they last said each line.
    #[serde(skip_serializing_if = "is_default")]
    pub said: Sparse<LineId, Time>,
    /// `None` for the many who have never been the speaker in a talk.
    #[serde(skip_serializing_if = "is_default")]
    pub talks: Option<Arc<Talks>>,
    #[serde(skip_serializing_if = "is_default")]
    pub dealings: super::exchanges::Dealings,
    #[serde(skip_serializing_if = "is_default")]
    pub account: Option<Box<super::economy::Account>>,
    #[serde(skip_serializing_if = "is_default")]
    pub plans: Option<Box<super::planner::Plans>>,
    #[serde(skip_serializing_if = "is_default")]
    pub ailments: Option<Box<super::illness::Ailments>>,
    #[serde(skip_serializing_if = "is_default")]
    pub scars: Option<Box<super::harm::Scars>>,
    // It holds pieces of a pack, which are read through JSON.
    #[serde(skip_serializing_if = "is_default", serialize_with = "fateloom_cbor::by_name")]
    pub fighter: Option<Box<super::combat::Fighter>>,
    #[serde(skip_serializing_if = "is_default")]
    pub venturer: Option<Box<super::activities::Venturer>>,
}

/// What really happened in an incident. Beliefs, files and causes share one copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub incident: u64,
    pub verb: VerbId,
    /// A stimulus may have nobody behind it.
    pub actor: Option<PersonId>,
    pub receiver: Option<PersonId>,
    pub object: Option<Name>,
    pub place: PlaceId,
    pub at: Time,
    /// `None` if it is no crime.
    pub severity: Option<f64>,
}
