//! Storylets and decks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::collections::Table;
use crate::expr::{Condition, Effects};
use crate::id::{CastingId, DeckId, PlotId, StoryletId, TagId};
use crate::name::Name;
use crate::time::Span;

/// All that the director can make happen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DirectorDefs {
    /// From `[storylet.ID]`. A retired one never fires by itself.
    pub storylets: Table<StoryletId, Storylet>,
    /// The storylets in the order written.
    pub order: Vec<StoryletId>,
    /// No card is in a deck twice, or draws from a deck itself.
    pub decks: Table<DeckId, Vec<StoryletId>>,
    /// The subject of whatever names none.
    pub world: PlotId,
}

/// Something that happens of its own accord.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Storylet {
    /// What readers call it.
    pub label: Name,
    /// Whole sentences in the past tense, with a blank for each role and for the place.
    pub says: Vec<Name>,
    /// Mean minutes between firings. `None` if it never fires by itself.
    pub mtb: Option<f64>,
    /// The number of people that `mtb` and `cooldown` are for, if they scale with the world.
    pub per: Option<f64>,
    /// Must all hold for it to be eligible. Read with no person or place.
    pub when: Vec<Condition>,
    /// For how long after firing it is not eligible.
    pub cooldown: Span,
    /// Empty for any.
    pub phases: Vec<Pacing>,
    /// Whose intensity it raises, and whose pacing `phases` is read against.
    pub subject: PlotId,
    /// What firing adds to that intensity, from −1 to 1. `None` for `director.bump`.
    pub bump: Option<f64>,
    /// If it has one, it draws a card from it to fire in its stead.
    pub deck: Option<DeckId>,
    /// If it has one, it happens at a place with this tag which nobody is in.
    pub unseen: Option<TagId>,
    /// The first is the lead.
    pub cast: Vec<Casting>,
    /// Run for the lead, with the second role as target.
    pub then: Effects,
}

/// A role, and who can fill it.
#[derive(Clone, Debug, PartialEq)]
pub struct Casting {
    /// The role's name, by which `says` and later expressions refer to whoever fills it.
    pub id: CastingId,
    /// Where candidates come from. Never `Known` for the lead.
    pub among: Among,
    /// Read for each candidate, with the lead as their target.
    pub when: Vec<Condition>,
}

/// Whom a role in a storylet is cast from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Among {
    /// Everyone in the world.
    #[default]
    Anyone,
    /// Those whom the lead knows.
    Known,
    /// Those at the storylet's place, or else where the lead is.
    Here,
}

/// The phases that a subject's intensity goes round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pacing {
    /// Until intensity reaches `director.peak_at`.
    #[default]
    Build,
    /// For `director.peak_minutes`.
    Peak,
    /// Until intensity is under `director.relax_at` of the peak.
    Fade,
    /// For `director.relax_minutes`.
    Relax,
}

impl Pacing {
    /// As a pack spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Build => "build",
            Self::Peak => "peak",
            Self::Fade => "fade",
            Self::Relax => "relax",
        }
    }
}
