//! The stages of life, who is born or arrives, and what is inherited.

use serde::{Deserialize, Serialize};

use super::Newcomer;
use crate::collections::Table;
use crate::expr::{Effects, Expr};
use crate::id::{
    ActionId, AlleleId, GeneId, LookId, MemoryId, NewcomerId, RoutineId, SkillId, StageId, TagId, TraitId,
};
use crate::name::Name;
use crate::names::Names;
use crate::random::Range;
use crate::settings::Blending;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LifeDefs {
    /// A stage that the pack says nothing of may have no row.
    pub stages: Table<StageId, Stage>,
    pub newborn: Newcomer,
    pub newcomers: Table<NewcomerId, Option<Settler>>,
    /// Neither is empty.
    pub given_names: Vec<Name>,
    pub family_names: Vec<Name>,
    /// The tag of those born in play.
    pub born: TagId,
    /// The memory of someone who has died or left.
    pub loss: MemoryId,
}

/// What reaching a stage of life does to someone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    /// In the past tense: "came of age".
    pub says: Name,
    /// Carried for as long as it lasts.
    pub tags: Vec<TagId>,
    pub routine: Option<RoutineId>,
    pub health: Option<f64>,
    /// Whether they look for a job, or with `false` give theirs up.
    pub works: Option<bool>,
    pub then: Effects,
}

/// A kind of person whom an effect can bring in.
#[derive(Clone, Debug, PartialEq)]
pub struct Settler {
    pub ages: Range,
    pub template: Newcomer,
}

/// Both lists are in the order written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heredity {
    pub genes: Vec<Gene>,
    pub blends: Vec<Blend>,
}

impl Heredity {
    pub fn is_empty(&self) -> bool {
        self.genes.is_empty() && self.blends.is_empty()
    }

    pub fn gene(&self, id: GeneId) -> Option<&Gene> {
        self.genes.iter().find(|gene| gene.id == id)
    }

    pub fn blend(&self, of: Heritable) -> Option<&Blend> {
        self.blends.iter().find(|blend| blend.of == of)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gene {
    pub id: GeneId,
    /// Each with its weight, the most dominant first. Some weight is above 0.
    pub alleles: Vec<(AlleleId, f64)>,
    pub copies: usize,
    pub mutate: f64,
    /// Gives the text that shows, in place of dominance.
    pub express: Option<Expr>,
}

/// A number that can be inherited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heritable {
    Trait(TraitId),
    Talent(SkillId),
    Instinct(ActionId),
    Look(LookId),
}

impl Heritable {
    /// Its sort, and its own name.
    pub fn named(self, names: &Names) -> (&'static str, &Name) {
        match self {
            Self::Trait(id) => ("trait", &names[id]),
            Self::Talent(id) => ("talent", &names[id]),
            Self::Instinct(id) => ("instinct", &names[id]),
            Self::Look(id) => ("look", &names[id]),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blend {
    pub of: Heritable,
    pub blending: Blending,
    pub round: bool,
    /// Gives the person's value, with the inherited one as the topic.
    pub express: Option<Expr>,
}
