//! Harms done, what they leave in the mind, and the traps and taints that lie in wait.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Deed;
use super::economy::Holder;
use crate::collections::{Paged, Sparse};
use crate::defs::harm::{Malice, Way};
use crate::id::{CourseId, HarmKindId, ItemId, PersonId, PlaceId, RegionId, TrapId, WoundId};
use crate::time::Time;

/// The world's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Perils {
    /// Latest last.
    pub recent: Arc<VecDeque<Arc<Harm>>>,
    /// By outermost place, its traps and the taints of its pot and stock.
    pub laid: Paged<PlaceId, Vec<Hazard>>,
    /// The taints in people's goods and in pantries.
    pub carried: Arc<BTreeMap<Holder, Vec<Hazard>>>,
    /// The regions in which the game springs the traps.
    pub near: Vec<RegionId>,
}

/// One person's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scars {
    pub wrongs: Sparse<PersonId, Wrong>,
    /// By outermost place.
    pub wary: Sparse<PlaceId, f64>,
    /// Until when they want to get away.
    pub fleeing: Option<Time>,
    /// The last blow between them and a player.
    pub scuffle: Option<(PersonId, Time)>,
    /// The harms to them whose courses have not yet told.
    pub unnoticed: Vec<Arc<Harm>>,
    /// The traps and taints that are meant for them, so that a friend can give warning.
    pub marked: Vec<Arc<Plot>>,
}

/// What harm has left them with toward one person, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wrong {
    pub resentment: f64,
    pub fear: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub incident: u64,
    pub at: Time,
    pub place: PlaceId,
    pub to: PersonId,
    pub by: Option<PersonId>,
    pub kind: HarmKindId,
    pub severity: f64,
    pub via: Way,
    pub intent: Malice,
    pub means: Option<ItemId>,
    pub wound: Option<WoundId>,
    pub course: Option<CourseId>,
    /// The trap or taint behind it.
    pub plot: Option<Arc<Plot>>,
    /// If nobody saw who did it: those who were there, and those who served it.
    pub about: Vec<PersonId>,
    pub served: Vec<PersonId>,
}

/// The laying of a trap or a taint. Whoever has a belief about its deed knows of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub deed: Arc<Deed>,
    pub ploy: Ploy,
    pub severity: f64,
    /// The only one that it can harm, if it is meant for someone.
    pub victim: Option<PersonId>,
    /// Who was there.
    pub about: Vec<PersonId>,
    pub until: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ploy {
    Trap(TrapId),
    /// With no item, it is in a pot.
    Taint(CourseId, Option<ItemId>),
}

/// What is left of a plot with one holder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    pub plot: Arc<Plot>,
    /// For a trap or a pot, the stock of its place.
    pub holder: Holder,
    /// Uses, or servings.
    pub left: u32,
    /// For goods that have been bought, where.
    pub sold_at: Option<PlaceId>,
}

impl Plot {
    pub fn number(&self) -> u64 {
        self.deed.incident
    }

    pub fn is_trap(&self) -> bool {
        matches!(self.ploy, Ploy::Trap(_))
    }

    /// Whether it is a taint of this item, or with `None` of a pot.
    pub fn taints(&self, wanted: Option<ItemId>) -> bool {
        matches!(self.ploy, Ploy::Taint(_, item) if item == wanted)
    }

    pub fn threatens(&self, who: PersonId) -> bool {
        self.victim.is_none_or(|victim| victim == who)
    }
}
