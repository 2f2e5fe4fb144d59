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
    /// By whom they blame, rightly or not. Each fades at midnight.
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
    /// What drives revenge. It fades faster in the forgiving, and doing harm in return eases it.
    pub resentment: f64,
    /// What drives flight, and shunning the places where the other is. It fades faster in the brave.
    pub fear: f64,
}

/// What really happened when someone was harmed, whatever anyone believes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    /// What beliefs about it are keyed by. The blows of one fight may share one.
    pub incident: u64,
    /// When it was done, which for a quiet course is before it is noticed.
    pub at: Time,
    /// Where it was done. For a bad serving, that is where it was taken.
    pub place: PlaceId,
    /// The victim.
    pub to: PersonId,
    /// `None` if it was nobody's doing, or the victim's own.
    pub by: Option<PersonId>,
    /// The one that was given, or else the first of its means, or else the plain one.
    pub kind: HarmKindId,
    /// From 0 to 1. For a loss of health, the share of their full health that went.
    pub severity: f64,
    /// How it reached them. The doer is plain to see only for the ways in `harm.direct`.
    pub via: Way,
    /// Unless one was given, it was meant if anyone did it, and else an accident.
    pub intent: Malice,
    /// The weapon, poison or other item that it was done with.
    pub means: Option<ItemId>,
    /// The first of the pack's that fits it, if any does.
    pub wound: Option<WoundId>,
    /// What it exposes them to: the one that was given, or else that of its means, or else its wound's.
    pub course: Option<CourseId>,
    /// The trap or taint behind it.
    pub plot: Option<Arc<Plot>>,
    /// Those who were there, as suspects. Unless they were given, it is empty if the doer was plain to see.
    pub about: Vec<PersonId>,
    /// For a bad serving, the owner and staff of the place where it was sold.
    pub served: Vec<PersonId>,
}

/// The laying of a trap or a taint. Whoever has a belief about its deed knows of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    /// The laying itself, which says by whom, where and when.
    pub deed: Arc<Deed>,
    /// What was laid.
    pub ploy: Ploy,
    /// That of each harm that it does.
    pub severity: f64,
    /// The only one that it can harm, if it is meant for someone.
    pub victim: Option<PersonId>,
    /// Who was there.
    pub about: Vec<PersonId>,
    /// When it loses its power, `harm.hazard_days` after it was laid.
    pub until: Time,
}

/// What a [`Plot`] lays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ploy {
    /// One of the pack's, set at a place.
    Trap(TrapId),
    /// With no item, it is in a pot.
    Taint(CourseId, Option<ItemId>),
}

/// What is left of a plot with one holder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    /// Shared with whatever else is left of it, as tainted goods may be split among holders.
    pub plot: Arc<Plot>,
    /// For a trap or a pot, the stock of its place.
    pub holder: Holder,
    /// Uses, or servings.
    pub left: u32,
    /// For goods that have been bought, where.
    pub sold_at: Option<PlaceId>,
}

impl Plot {
    /// What inputs and events know it by, which is the incident of its laying.
    pub fn number(&self) -> u64 {
        self.deed.incident
    }

    /// If not, it is a taint.
    pub fn is_trap(&self) -> bool {
        matches!(self.ploy, Ploy::Trap(_))
    }

    /// Whether it is a taint of this item, or with `None` of a pot.
    pub fn taints(&self, wanted: Option<ItemId>) -> bool {
        matches!(self.ploy, Ploy::Taint(_, item) if item == wanted)
    }

    /// Whether it is meant for them, or for anyone at all.
    pub fn threatens(&self, who: PersonId) -> bool {
        self.victim.is_none_or(|victim| victim == who)
    }
}
