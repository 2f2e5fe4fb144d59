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
    /// What readers call them, which need not be their id.
    pub name: Name,
    /// A line about them for readers. No rule reads it.
    pub about: Name,
    /// In years, as of `aged_at`.
    pub age: f64,
    /// When `age` was true. Their age now is worked out from the time since.
    #[serde(skip_serializing_if = "is_default")]
    pub aged_at: Time,
    /// Whether they were given no age.
    #[serde(skip_serializing_if = "is_default")]
    pub ageless: bool,
    /// At most [`Self::MOST_PARENTS`].
    #[serde(skip_serializing_if = "is_default")]
    pub parents: Vec<PersonId>,
    // Others ask about these two all day, so they lie in the profile and cost no further trip to memory.
    /// Labels for conditions to test, those of their stage of life included.
    pub tags: SmallVec<[TagId; 4]>,
    /// The households, guilds and the like that they belong to.
    pub groups: SmallVec<[GroupId; 4]>,
    /// Where they live, and where they enter the world unless told otherwise.
    pub home: Option<PlaceId>,
    /// Says when they are due at work, and for what wage.
    pub job: Option<JobId>,
    /// Overrides the job's place.
    pub work: Option<PlaceId>,
    /// With none, all their time off shift is free.
    pub routine: Option<RoutineId>,
    /// Whether their choices come from inputs instead of a mind.
    pub player: bool,
    /// Whether the story needs them, so that nothing in the simulation can kill them.
    pub essential: bool,
    /// Their full health, not what is left. `None` for `core.health`.
    pub health: Option<f64>,
    /// Their full endurance, not what is left. `None` for `core.endurance`.
    pub endurance: Option<f64>,
    /// Their level as a character. `None` for `checks.level`.
    pub level: Option<f64>,
    /// Such as `brain`, on the scale of skills.
    pub abilities: Sparse<AbilityId, f64>,
    /// From 0 to 1. One that is not listed is `core.trait_default`.
    pub traits: Sparse<TraitId, f64>,
    /// How much they care about each, from 0 to 1. One that is not listed is 0.
    pub values: Sparse<ValueId, f64>,
    /// Multiplies how fast they learn each skill.
    pub talents: Sparse<SkillId, f64>,
    /// Multiplies the weight of each action for them.
    pub instincts: Sparse<ActionId, f64>,
    /// The pack's `tune`: factors on the world's knobs. The `tune` input overrides them in `Person::tuned`.
    pub knobs: Sparse<Knob, f64>,
    /// Whatever the game wants back with their body, such as a sprite. No rule reads it.
    pub data: serde_json::Value,
}

impl Profile {
    /// Packs and inputs that name more are refused.
    pub const MOST_PARENTS: usize = 2;

    /// Someone of whom nothing is known but an id.
    pub fn named(id: &Name) -> Self {
        Self { name: id.clone(), age: 30.0, ageless: true, ..Self::default() }
    }
}

/// Someone about to join, with what they bring.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Newcomer {
    /// Becomes the person's own, and is shared until either changes it.
    pub profile: Arc<Profile>,
    /// Where they start. `None` for their home.
    pub at: Option<PlaceId>,
    /// Starting levels. A skill that is not listed is 0.
    pub skills: Vec<(SkillId, f64)>,
    /// Starting levels, from 0 to 1. A need that is not listed is where it starts for anyone.
    pub needs: Vec<(NeedId, f64)>,
    /// Starting values, their money among them.
    pub variables: Vec<(VariableId, f64)>,
    /// How many of each they carry.
    pub items: Vec<(ItemId, f64)>,
    /// What they think of others to begin with, from −1 to 1. It goes one way.
    pub regard: Vec<(PersonId, f64)>,
    /// Who has them as a partner in turn.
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
