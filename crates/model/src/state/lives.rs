//! Families, genomes, the departed and what they left open.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::collections::Sparse;
use crate::defs::lives::Heritable;
use crate::id::{
    AlleleId, DistrictId, GeneId, GroupId, JobId, LookId, PersonId, PlaceId, RoutineId, StageId,
};
use crate::name::Name;
use crate::spec::is_default;
use crate::time::Time;

/// One person's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Life {
    /// The one that they were in when last looked at.
    pub stage: Option<StageId>,
    /// Whether they will take a job that falls vacant.
    #[serde(skip_serializing_if = "is_default")]
    pub seeks_work: bool,
    /// In order of id, the departed included.
    #[serde(skip_serializing_if = "is_default")]
    pub children: Vec<PersonId>,
    /// Those of a household that they have moved out of, who stay kin.
    #[serde(skip_serializing_if = "is_default")]
    pub old_household: Vec<PersonId>,
    #[serde(skip_serializing_if = "is_default")]
    pub genome: Option<Arc<Genome>>,
    #[serde(skip_serializing_if = "is_default")]
    pub departure: Option<Arc<Departure>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    pub at: Time,
    pub age: f64,
    pub why: Name,
    pub fate: Fate,
    /// Who has their places now.
    pub heir: Option<PersonId>,
    /// Whether all that they no longer need has been let go.
    pub at_rest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Died,
    Left,
    /// By the game, with no grief or bequest.
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Genome {
    pub copies: Sparse<GeneId, Vec<AlleleId>>,
    /// As inherited.
    pub values: Sparse<Heritable, f64>,
    pub shows: Sparse<GeneId, Name>,
    /// As expressed. The other values are written to the profile.
    pub looks: Sparse<LookId, f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub mutations: Vec<Mutation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mutation {
    /// With the allele that came of it.
    Gene(GeneId, AlleleId),
    /// With how far it moved.
    Value(Heritable, f64),
}

/// The world's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lives {
    /// How many newborns have been given a numbered id, and how many newcomers.
    pub born: u64,
    pub arrived: u64,
    pub last_departure: Option<Time>,
    /// By grown district, with `None` for the pack's own town.
    pub openings: Arc<BTreeMap<Option<DistrictId>, Openings>>,
}

/// What nobody has taken over yet, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Openings {
    pub posts: Vec<Post>,
    /// Each with the household that lived there.
    pub homes: Vec<(PlaceId, Option<GroupId>)>,
}

/// A job, with what goes with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub job: JobId,
    pub work: Option<PlaceId>,
    pub routine: Option<RoutineId>,
    /// The authorities that its holder served.
    pub groups: Vec<GroupId>,
    pub holder: PersonId,
    pub since: Time,
}
