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
    /// `None` unless `genetics` is on and the pack has something to inherit.
    #[serde(skip_serializing_if = "is_default")]
    pub genome: Option<Arc<Genome>>,
    /// `None` while they remain, or if they went while `lifecycle` was off.
    #[serde(skip_serializing_if = "is_default")]
    pub departure: Option<Arc<Departure>>,
}

/// The record of someone's going for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    /// When they went. They are laid to rest at the first midnight that is a day or more later.
    pub at: Time,
    /// In years, as they went.
    pub age: f64,
    /// The reason in words, such as "old age" or "killed".
    pub why: Name,
    /// Whether they died, left or were removed.
    pub fate: Fate,
    /// Who has their places now.
    pub heir: Option<PersonId>,
    /// Whether all that they no longer need has been let go.
    pub at_rest: bool,
}

/// How someone went for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// Of whatever cause. They are mourned, and leave a bequest.
    Died,
    /// Alive, but with the same grief and bequest as a death.
    Left,
    /// By the game, with no grief or bequest.
    Removed,
}

/// What someone has inherited, or was drawn as a founder, and what it comes to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Genome {
    /// For each gene, the allele of each copy that they carry.
    pub copies: Sparse<GeneId, Vec<AlleleId>>,
    /// As inherited.
    pub values: Sparse<Heritable, f64>,
    /// For each gene, the text that its `express` gives, or else the name of the dominant allele.
    pub shows: Sparse<GeneId, Name>,
    /// As expressed. The other values are written to the profile.
    pub looks: Sparse<LookId, f64>,
    /// Those that arose at their own birth.
    #[serde(skip_serializing_if = "is_default")]
    pub mutations: Vec<Mutation>,
}

/// A way in which a child differs from what its parents passed on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mutation {
    /// With the allele that came of it.
    Gene(GeneId, AlleleId),
    /// With the size of the leap, before bounds and rounding.
    Value(Heritable, f64),
}

/// The world's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lives {
    /// How many newborns have been given a numbered id.
    pub born: u64,
    /// How many newcomers have. The next one's id counts on from it.
    pub arrived: u64,
    /// When anyone last went for good. Only for a day after it do people look for whom to let go of.
    pub last_departure: Option<Time>,
    /// By grown district, with `None` for the pack's own town.
    pub openings: Arc<BTreeMap<Option<DistrictId>, Openings>>,
}

/// What nobody has taken over yet, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Openings {
    /// The jobs of those who have retired or gone.
    pub posts: Vec<Post>,
    /// Each with the household that lived there.
    pub homes: Vec<(PlaceId, Option<GroupId>)>,
}

/// A job, with what goes with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    /// What a successor takes up.
    pub job: JobId,
    /// The workplace that its holder had of their own, if any.
    pub work: Option<PlaceId>,
    /// Its holder's, which a successor takes in place of their own.
    pub routine: Option<RoutineId>,
    /// The authorities that its holder served.
    pub groups: Vec<GroupId>,
    /// Who last had it. A child of theirs prefers it to other posts.
    pub holder: PersonId,
    /// When it fell vacant.
    pub since: Time,
}
