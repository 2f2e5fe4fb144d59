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

/// All that the pack gives `activities` to work with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActivityDefs {
    /// From `[activity.ID]`.
    pub types: Table<ActivityTypeId, ActivityType>,
    /// From `[venture.ID]`. Each has a copy of its gate, so settling one needs no look at its type.
    pub ventures: Table<VentureId, Venture>,
    /// From `[party_role.ID]`. A retired one may have no row.
    pub roles: Table<PartyRoleId, PartyRole>,
    /// In the order written.
    pub feeds: Vec<Feed>,
    /// For an item that comes in tiers, the item of each, worst first.
    pub grades: Sparse<ItemId, [ItemId; Tier::ALL.len()]>,
    /// The ventures of which a non-player tries one on finishing an action.
    pub work: Sparse<ActionId, Vec<VentureId>>,
}

/// A family of ventures, such as mining, that are gated and settled alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActivityType {
    /// What readers call it.
    pub label: Name,
    /// One, or for expeditions one for each category. None once it is retired.
    pub gates: Vec<Gate>,
}

/// What stands between someone and a venture, and how the venture then settles.
#[derive(Clone, Debug, PartialEq)]
pub struct Gate {
    /// The category of expedition that it is for. `None` in a type that has none.
    pub category: Option<Name>,
    /// `None` if it is ungated.
    pub minigame: Option<Minigame>,
    /// `None` if it has none, or for an expedition if it goes by each member's role.
    pub skill: Option<SkillId>,
    /// How the outcome is decided, and so which of a venture's fields are read.
    pub settles: Settling,
    /// Its type's and its category's, which passive skills go by.
    pub tags: Vec<TagId>,
}

/// One thing that can be gathered, made, tried or set out on. From `[venture.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Venture {
    /// As it would stand after "is": "mining ore".
    pub label: Name,
    /// The type that it is a template of.
    pub activity: ActivityTypeId,
    /// Its type's, with the venture's own tags added. `None` once it is retired.
    pub gate: Option<Gate>,
    /// Where it can be started; empty for anywhere.
    pub at: Vec<Goal>,
    /// What must hold for anyone to start it.
    pub when: Vec<Condition>,
    /// What a non-player asks, besides, before doing it unprompted.
    pub willing: Vec<Condition>,
    /// `Some` if it is done to someone.
    pub target: Option<Vec<Condition>>,
    /// The least band that may try it, from 0 to [`MASTER`].
    pub band: u8,
    /// From its start to its settlement, before passive skills. An expedition goes by its phases.
    pub lasts: Span,
    /// What starting costs each member, before passive skills.
    pub price: f64,
    /// What starting uses up, for each member. Any tier will do.
    pub uses: Vec<(ItemId, f64)>,
    /// The base chance of success, before skill, loadout and charts.
    pub chance: f64,
    /// What having each item to hand adds to that chance.
    pub loadout: Vec<(ItemId, f64)>,
    /// Whole numbers, both ends included.
    pub gives: Vec<(ItemId, [u32; 2])>,
    /// What the world pays on a success. For an expedition it is multiplied by the quality, and shared.
    pub pay: f64,
    /// The shares of its price that what is used fetches on a failure and on a success.
    pub sells: Option<[f64; 2]>,
    /// How well a success leaves them knowing the place.
    pub charts: Option<Charting>,
    /// The skills that a lesson can be in; empty for any that the teacher has.
    pub teaches: Vec<SkillId>,
    /// The hours of practice that a lesson is worth, before passive skills and the minigame.
    pub lesson: f64,
    /// The town project that its yield goes toward.
    pub project: Option<Project>,
    /// The pack's `order`. `None` if the world never posts it.
    pub posting: Option<Posting>,
    /// Run for each member on a success.
    pub success: Effects,
    /// Run for each member on anything but a success.
    pub failure: Effects,
    /// In order. Only an expedition has any, and it has at least one.
    pub phases: Vec<Leg>,
    /// The fewest and most members.
    pub party: [u32; 2],
    /// For each member.
    pub supplies: f64,
    /// The loads that the party sets out with.
    pub cargo: f64,
}

/// One phase of an expedition.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leg {
    /// "phase 1", "phase 2" and so on, unless the pack names it.
    pub label: Name,
    /// Before passive skills. Unless the pack says, as long as the venture's `lasts`.
    pub lasts: Span,
    /// How many are rolled for. The phase succeeds if at least half are won.
    pub encounters: u32,
    /// The base chance of winning each.
    pub chance: f64,
    /// What the ground takes off that chance.
    pub terrain: f64,
    /// The chance of being caught in one.
    pub storm: f64,
    /// The chance of a mishap that does `damage`. A party's members split it evenly.
    pub hazard: f64,
    /// The health that a blow or a mishap takes. At 0, a lost encounter brings no blow.
    pub damage: Range,
    /// For each encounter won.
    pub cargo: f64,
    /// For each member.
    pub rations: f64,
}

/// Work that adds up, at one place, until something is built.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Project {
    /// The least and most that one go does, in whole numbers, before passive skills and the minigame.
    pub share: [u32; 2],
    /// How much work it takes in all. Above 0.
    pub needs: f64,
    /// Run once it is finished, for whoever finished it.
    pub then: Effects,
}

/// How the world puts a venture on the board by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posting {
    /// Each midnight.
    pub chance: f64,
    /// The money that filling the order pays.
    pub reward: f64,
    /// How long the order stays open.
    pub lasts: Span,
}

/// A part to take in an expedition whose gate names no skill.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PartyRole {
    /// The best of these gives a member's band.
    pub skills: Vec<SkillId>,
    /// Whether it is a mage's, for whom arcane passive skills count.
    pub arcane: bool,
}

/// One thing that a passive skill does.
#[derive(Clone, Debug, PartialEq)]
pub struct Feed {
    /// The passive skill, whose band says how much of `by` counts.
    pub skill: SkillId,
    /// The number that it multiplies: the pack's `feeds`.
    pub aspect: Aspect,
    /// The share that it adds at the last band, or if negative takes off.
    pub by: f64,
    /// The venture must have one of them.
    pub on: Vec<TagId>,
    /// What must hold of the member who has the skill.
    pub when: Vec<Condition>,
    /// Whether it counts only in an arcane role.
    pub arcane: bool,
    /// Whether it also feeds the other members' own numbers, such as their damage.
    pub shared: bool,
    /// Whether it counts only in a party of two or more.
    pub together: bool,
}

impl ActivityDefs {
    /// The items that count as `item`, worst first.
    pub fn grades_of<'a>(&'a self, item: &'a ItemId) -> &'a [ItemId] {
        self.grades.get(*item).map_or(std::slice::from_ref(item), |grades| grades)
    }

    /// False for no role, or a retired one.
    pub fn is_arcane(&self, role: Option<PartyRoleId>) -> bool {
        role.and_then(|role| self.roles.get(role)).is_some_and(|role| role.arcane)
    }
}

impl Venture {
    /// `None` once it is retired.
    pub fn settles(&self) -> Option<Settling> {
        self.gate.as_ref().map(|gate| gate.settles)
    }

    /// Whether a party goes through its phases. False once it is retired.
    pub fn is_expedition(&self) -> bool {
        self.settles() == Some(Settling::Expedition)
    }

    /// Whether the skill that counts goes by each member's role.
    pub fn has_roles(&self) -> bool {
        self.is_expedition() && self.skill().is_none()
    }

    /// The one whose band counts, and which it trains. `None` if there is none, or it goes by roles.
    pub fn skill(&self) -> Option<SkillId> {
        self.gate.as_ref()?.skill
    }

    /// `None` if it is ungated or retired.
    pub fn minigame(&self) -> Option<Minigame> {
        self.gate.as_ref()?.minigame
    }
}
