//! Who someone is, apart from what has happened to them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::collections::Sparse;
use crate::id::{
    AbilityId, ActionId, GroupId, ItemId, JobId, NeedId, PersonId, PlaceId, RoutineId, SkillId, TagId,
    TraitId, ValueId, VariableId,
};
use crate::name::Name;
use crate::settings::Knob;
use crate::spec::is_default;
use crate::time::Time;

/// A person's definition. Unlike the other definitions it is saved with them, and wins over the pack's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: Name,
    pub about: Name,
    /// In years, as of `aged_at`.
    pub age: f64,
    #[serde(skip_serializing_if = "is_default")]
    pub aged_at: Time,
    /// Whether they were given no age.
    #[serde(skip_serializing_if = "is_default")]
    pub ageless: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub parents: Vec<PersonId>,
    // Others ask about these two all day, so they lie in the profile and cost no further trip to memory.
    pub tags: SmallVec<[TagId; 4]>,
    pub groups: SmallVec<[GroupId; 4]>,
    pub home: Option<PlaceId>,
    pub job: Option<JobId>,
    /// Overrides the job's place.
    pub work: Option<PlaceId>,
    pub routine: Option<RoutineId>,
    pub player: bool,
    pub essential: bool,
    pub health: Option<f64>,
    pub endurance: Option<f64>,
    pub level: Option<f64>,
    pub abilities: Sparse<AbilityId, f64>,
    pub traits: Sparse<TraitId, f64>,
    pub values: Sparse<ValueId, f64>,
    pub talents: Sparse<SkillId, f64>,
    pub instincts: Sparse<ActionId, f64>,
    pub knobs: Sparse<Knob, f64>,
    pub data: serde_json::Value,
}

impl Profile {
    pub const MOST_PARENTS: usize = 2;

    /// Someone of whom nothing is known but an id.
    pub fn named(id: &Name) -> Self {
        Self { name: id.clone(), age: 30.0, ageless: true, ..Self::default() }
    }
}

/// Someone about to join, with what they bring.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Newcomer {
    pub profile: Arc<Profile>,
    pub at: Option<PlaceId>,
    pub skills: Vec<(SkillId, f64)>,
    pub needs: Vec<(NeedId, f64)>,
    pub variables: Vec<(VariableId, f64)>,
    pub items: Vec<(ItemId, f64)>,
    pub regard: Vec<(PersonId, f64)>,
    pub partner: Option<PersonId>,
}

impl Newcomer {
    /// Puts over this one that was resolved from its profile. Both lists of groups count.
    pub fn overlay(&mut self, mut over: Self) {
        Arc::make_mut(&mut over.profile).groups.extend_from_slice(&self.profile.groups);
        (self.profile, self.at, self.partner) = (over.profile, over.at.or(self.at), over.partner);
        self.skills.extend(over.skills);
        self.needs.extend(over.needs);
        self.variables.extend(over.variables);
        self.items.extend(over.items);
        self.regard.extend(over.regard);
    }
}
