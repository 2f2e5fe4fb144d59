//! The types of expressions, and what they know of a pack besides its names.

use std::collections::BTreeMap;

use fateloom_model::id::{ActionId, TagId};

use super::dice::Dice;

/// What an expression gives. Any of them may turn out to be null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Truth,
    Text,
    Person,
    Place,
    /// Not known until the world runs.
    Any,
}

impl Type {
    /// Whether `found` will do where this is wanted. True counts as 1, and a person as true.
    pub fn accepts(self, found: Self) -> bool {
        self == found
            || matches!(
                (self, found),
                (Self::Any, _) | (_, Self::Any) | (Self::Number, Self::Truth) | (Self::Truth, Self::Person)
            )
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Number => "a number",
            Self::Truth => "true or false",
            Self::Text => "text",
            Self::Person => "a person",
            Self::Place => "a place",
            Self::Any => "any value",
        }
    }
}

#[derive(Debug, Default)]
pub struct Vocabulary {
    pub actions_by_tag: BTreeMap<TagId, Vec<ActionId>>,

    pub dice: Dice,
    /// The pack's own metrics, where an expression may read them.
    pub metrics: Option<Vec<fateloom_model::name::Name>>,
    /// Other metrics, which stand for the values that they have as it is read.
    pub figures: std::collections::BTreeMap<fateloom_model::name::Name, f64>,
    /// The roles that have been cast by the time that what is being read runs.
    pub cast: Vec<fateloom_model::id::CastingId>,
    pub alleles: Vec<(fateloom_model::id::GeneId, fateloom_model::id::AlleleId)>,
    /// Whether a factor of might is being read.
    pub within_might: bool,
    /// Whether a role's own conditions are being read.
    pub within_role: bool,
    /// Of the goods that have one.
    pub prices: fateloom_model::collections::Sparse<fateloom_model::id::ItemId, f64>,
    /// Of the action being read, if one is.
    pub action_price: Option<f64>,
}

impl Vocabulary {
    pub fn tagged(&self, tag: TagId) -> Vec<ActionId> {
        self.actions_by_tag.get(&tag).cloned().unwrap_or_default()
    }
}
