//! Storylets, as written.

use derive_setters::Setters;
use fateloom_model::defs::director::{Among, Pacing};
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, List, Named, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::Minutes;

/// Something that happens of its own accord, or when it is called for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct StoryletSpec {
    /// What it is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Ways to tell of it, as whole sentences in the past tense. `{place}` and each role are filled in.
    #[serde(skip_serializing_if = "is_default")]
    pub says: List<Name>,
    /// Mean minutes between firings while it is eligible. Default: it never fires by itself.
    #[serde(skip_serializing_if = "is_default")]
    pub mtb: Option<Bounded<1, 1_000_000_000>>,
    /// The number of people that `mtb` and `cooldown` are for. Default: a world of any size.
    #[serde(skip_serializing_if = "is_default")]
    pub per: Option<Bounded<1, 1_000_000>>,
    /// Conditions on the world, read without a person.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// Minutes after firing in which it is not eligible.
    #[serde(skip_serializing_if = "is_default")]
    pub cooldown: Option<Minutes>,
    /// The phases of its subject in which it is eligible. Default: any.
    #[serde(skip_serializing_if = "is_default")]
    pub phase: List<Pacing>,
    /// Whose intensity it raises. Subjects exist by being used. Default: `world`.
    #[serde(skip_serializing_if = "is_default")]
    pub subject: Option<Name>,
    /// By how much. Default: `director.bump`.
    #[serde(skip_serializing_if = "is_default")]
    pub bump: Option<Bounded<-1, 1>>,
    /// A deck from which it draws a card, to fire in its stead.
    #[serde(skip_serializing_if = "is_default")]
    pub deck: Option<Name>,
    /// A tag. It happens at a place with that tag which nobody is in.
    #[serde(skip_serializing_if = "is_default")]
    pub unseen: Option<Name>,
    /// Its roles, by id, all of which must be filled. The first is the lead.
    #[serde(skip_serializing_if = "is_default")]
    pub cast: Named<CastSpec>,
    /// Its effects, for the lead with the second role as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
}

/// Who can have a role in a storylet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CastSpec {
    /// Whom it is cast from. Default: `anyone`.
    #[serde(skip_serializing_if = "is_default")]
    pub among: Among,
    /// Conditions on them, with the lead as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
}
