//! Activity types, the ventures that are their templates, and what passive skills feed.

mod reports;
mod words;

pub use fateloom_minigames::Game as Minigame;
pub use reports::{Figure, Reckoning};
pub use words::{Aspect, Charting, Denial, Ending, Settling, Tier};

use super::Goal;
use crate::collections::{Sparse, Table};
use crate::expr::{Condition, Effects};
use crate::id::{ActionId, ActivityTypeId, ItemId, PartyRoleId, SkillId, TagId, VentureId};
use crate::name::Name;
use crate::random::Range;
use crate::time::Span;

/// The last band.
pub const MASTER: u8 = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActivityDefs {
    pub types: Table<ActivityTypeId, ActivityType>,
    pub ventures: Table<VentureId, Venture>,
    pub roles: Table<PartyRoleId, PartyRole>,
    /// In the order written.
    pub feeds: Vec<Feed>,
    /// For an item that comes in tiers, the item of each, worst first.
    pub grades: Sparse<ItemId, [ItemId; Tier::ALL.len()]>,
    /// The ventures of which a non-player tries one on finishing an action.
    pub work: Sparse<ActionId, Vec<VentureId>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActivityType {
    pub label: Name,
    /// One, or for expeditions one for each category. None once it is retired.
    pub gates: Vec<Gate>,
}

/// What stands between someone and a venture, and how the venture then settles.
#[derive(Clone, Debug, PartialEq)]
pub struct Gate {
    pub category: Option<Name>,
    /// `None` if it is ungated.
    pub minigame: Option<Minigame>,
    /// `None` if it has none, or for an expedition if it goes by each member's role.
    pub skill: Option<SkillId>,
    pub settles: Settling,
    pub tags: Vec<TagId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Venture {
    pub label: Name,
    pub activity: ActivityTypeId,
    /// Its type's, with the venture's own tags added. `None` once it is retired.
    pub gate: Option<Gate>,
    pub at: Vec<Goal>,
    pub when: Vec<Condition>,
    /// What a non-player asks, besides, before doing it unprompted.
    pub willing: Vec<Condition>,
    /// `Some` if it is done to someone.
    pub target: Option<Vec<Condition>>,
    pub band: u8,
    pub lasts: Span,
    pub price: f64,
    pub uses: Vec<(ItemId, f64)>,
    pub chance: f64,
    pub loadout: Vec<(ItemId, f64)>,
    /// Whole numbers, both ends included.
    pub gives: Vec<(ItemId, [u32; 2])>,
    pub pay: f64,
    /// The shares of its price that what is used fetches on a failure and on a success.
    pub sells: Option<[f64; 2]>,
    pub charts: Option<Charting>,
    pub teaches: Vec<SkillId>,
    pub lesson: f64,
    pub project: Option<Project>,
    pub posting: Option<Posting>,
    pub success: Effects,
    pub failure: Effects,
    pub phases: Vec<Leg>,
    /// The fewest and most members.
    pub party: [u32; 2],
    /// For each member.
    pub supplies: f64,
    pub cargo: f64,
}

/// One phase of an expedition.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leg {
    pub label: Name,
    pub lasts: Span,
    pub encounters: u32,
    pub chance: f64,
    pub terrain: f64,
    pub storm: f64,
    pub hazard: f64,
    pub damage: Range,
    /// For each encounter won.
    pub cargo: f64,
    /// For each member.
    pub rations: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Project {
    pub share: [u32; 2],
    pub needs: f64,
    pub then: Effects,
}

/// How the world puts a venture on the board by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posting {
    /// Each midnight.
    pub chance: f64,
    pub reward: f64,
    pub lasts: Span,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PartyRole {
    pub skills: Vec<SkillId>,
    pub arcane: bool,
}

/// One thing that a passive skill does.
#[derive(Clone, Debug, PartialEq)]
pub struct Feed {
    pub skill: SkillId,
    pub aspect: Aspect,
    /// The share that it adds at the last band, or if negative takes off.
    pub by: f64,
    /// The venture must have one of them.
    pub on: Vec<TagId>,
    pub when: Vec<Condition>,
    pub arcane: bool,
    pub shared: bool,
    pub together: bool,
}

impl ActivityDefs {
    /// The items that count as `item`, worst first.
    pub fn grades_of<'a>(&'a self, item: &'a ItemId) -> &'a [ItemId] {
        self.grades.get(*item).map_or(std::slice::from_ref(item), |grades| grades)
    }

    pub fn is_arcane(&self, role: Option<PartyRoleId>) -> bool {
        role.and_then(|role| self.roles.get(role)).is_some_and(|role| role.arcane)
    }
}

impl Venture {
    pub fn settles(&self) -> Option<Settling> {
        self.gate.as_ref().map(|gate| gate.settles)
    }

    pub fn is_expedition(&self) -> bool {
        self.settles() == Some(Settling::Expedition)
    }

    /// Whether the skill that counts goes by each member's role.
    pub fn has_roles(&self) -> bool {
        self.is_expedition() && self.skill().is_none()
    }

    pub fn skill(&self) -> Option<SkillId> {
        self.gate.as_ref()?.skill
    }

    pub fn minigame(&self) -> Option<Minigame> {
        self.gate.as_ref()?.minigame
    }
}
