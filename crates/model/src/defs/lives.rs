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

/// What `lifecycle` takes from the pack. The ages of the stages are in its settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LifeDefs {
    /// A stage that the pack says nothing of may have no row.
    pub stages: Table<StageId, Stage>,
    /// The pack's `[newborn]`, from which every child born in play starts.
    pub newborn: Newcomer,
    /// Those whom `arrive` can bring in. A retired kind is `None`, or has no row.
    pub newcomers: Table<NewcomerId, Option<Settler>>,
    /// For those who are born or arrive in play. Never empty.
    pub given_names: Vec<Name>,
    /// For those who arrive in play. Never empty.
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
    /// The routine that they take up, unless they keep a job.
    pub routine: Option<RoutineId>,
    /// Their full health until the next stage.
    pub health: Option<f64>,
    /// Whether they look for a job, or with `false` give theirs up.
    pub works: Option<bool>,
    /// Run for them on reaching it.
    pub then: Effects,
}

/// A kind of person whom an effect can bring in.
#[derive(Clone, Debug, PartialEq)]
pub struct Settler {
    /// In years. One is drawn for each arrival.
    pub ages: Range,
    /// The pack's `with`: what they all have in common. It has no age, parents or partner.
    pub template: Newcomer,
}

/// What children get from their parents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heredity {
    /// In the order written.
    pub genes: Vec<Gene>,
    /// Traits, talents, instincts and then looks, each in the order written.
    pub blends: Vec<Blend>,
}

impl Heredity {
    /// Whether the pack has nothing to inherit.
    pub fn is_empty(&self) -> bool {
        self.genes.is_empty() && self.blends.is_empty()
    }

    /// `None` once it is retired.
    pub fn gene(&self, id: GeneId) -> Option<&Gene> {
        self.genes.iter().find(|gene| gene.id == id)
    }

    /// `None` for a number that the pack does not have children inherit.
    pub fn blend(&self, of: Heritable) -> Option<&Blend> {
        self.blends.iter().find(|blend| blend.of == of)
    }
}

/// Something that comes in kinds, of which a child has a copy from each parent. From `[gene.ID]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Gene {
    /// Kept here because the list of genes is not indexed by it.
    pub id: GeneId,
    /// Each with its weight, the most dominant first. Some weight is above 0.
    pub alleles: Vec<(AlleleId, f64)>,
    /// How many each person carries: 1 or 2.
    pub copies: usize,
    /// The chance that one copy in a child turns into another allele.
    pub mutate: f64,
    /// Gives the text that shows, in place of dominance.
    pub express: Option<Expr>,
}

/// A number that can be inherited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heritable {
    /// From `blend.traits`: one of the profile's traits.
    Trait(TraitId),
    /// From `blend.talents`: how fast they learn this skill.
    Talent(SkillId),
    /// From `blend.instincts`: their factor on this action's weight.
    Instinct(ActionId),
    /// From `blend.looks`: a number such as height, for the game to draw them by.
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

/// How one number is drawn for founders and passed on to children.
#[derive(Clone, Debug, PartialEq)]
pub struct Blend {
    /// Which number. No two blends have the same.
    pub of: Heritable,
    /// What it leaves out comes from the setting for its sort, such as `genetics.trait_blend`.
    pub blending: Blending,
    /// Whether it is kept to a whole number.
    pub round: bool,
    /// Gives the person's value, with the inherited one as the topic.
    pub express: Option<Expr>,
}
