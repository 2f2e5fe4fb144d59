//! Definitions: a pack once its names are ids and its expressions compiled.
//!
//! Each table has a row for every id of its kind. A retired id has the `Default` row, which does
//! nothing, so a save from before it was retired still reads.

mod action;
pub mod activities;
mod barks;
pub mod combat;
mod dialogue;
pub mod director;
pub mod economy;
pub mod exchanges;
pub mod harm;
pub mod illness;
mod lingering;
pub mod lives;
mod person;
pub mod planner;
mod schedule;
mod social;
mod strangers;
mod wants;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use action::{Action, ActionSet, Goal, Slot, Spot};
pub use barks::{BarkDefs, Line, Practice, PracticeRole, Reply, Response, SocialAct};
pub use dialogue::{
    Answer, Approach, Beat, Destination, DialogueDefs, Etiquette, Learnable, Promise, Provocation, Reception,
    Remark, Route, Settlement, Thread, Voice, Wording,
};
pub use lingering::Lingering;
pub use person::{Newcomer, Profile};
pub use schedule::{Entry, Job, Plan, Routine, Variant};
pub use social::{Break, BreakLevel, Crime, Feeling, Group, MemoryKind, Role, Verb};
pub use strangers::{Errand, Region};
pub use wants::{Milestone, Need, Pastime, Skill, Wish};

use crate::collections::{Sparse, Table};
use crate::event::EventKind;
use crate::expr::Expr;
use crate::fact::Fact;
use crate::id::{
    ActionId, BreakId, DistrictId, FactId, FeelingId, GroupId, JobId, LingeringId, MemoryId, NeedId,
    PastimeId, PersonId, RegionId, RoutineId, SkillId, SlotId, VerbId, WishId,
};
use crate::map::Layout;
use crate::name::Name;
use crate::names::Names;
use crate::settings::Settings;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Defs {
    /// What the pack calls itself.
    pub title: Name,
    pub names: Names,
    /// The defaults, with the pack's own values over them.
    pub settings: Settings,
    /// What to call each day of the week; may be empty.
    pub weekdays: Vec<Name>,

    pub needs: Table<NeedId, Need>,
    pub actions: Table<ActionId, Action>,
    pub routines: Table<RoutineId, Routine>,
    pub jobs: Table<JobId, Job>,
    pub skills: Table<SkillId, Skill>,
    pub pastimes: Table<PastimeId, Pastime>,
    pub wishes: Table<WishId, Wish>,
    pub lingering: Table<LingeringId, Lingering>,
    pub feelings: Table<FeelingId, Feeling>,
    pub breaks: Table<BreakId, Break>,
    pub barks: BarkDefs,
    pub lives: lives::LifeDefs,
    pub heredity: lives::Heredity,
    pub director: director::DirectorDefs,
    pub dialogue: DialogueDefs,
    pub economy: economy::EconomyDefs,
    pub planner: planner::PlannerDefs,
    /// Inputs can coin more of these five, which then have no row.
    pub verbs: Table<VerbId, Verb>,
    pub memories: Table<MemoryId, MemoryKind>,
    pub groups: Table<GroupId, Group>,
    pub repertoire: exchanges::Repertoire,
    pub courses: Table<crate::id::CourseId, illness::Course>,
    pub armory: Option<harm::Armory>,
    pub combat: combat::CombatDefs,
    pub activities: activities::ActivityDefs,
    pub slots: Table<SlotId, Slot>,
    pub regions: Table<RegionId, Region>,
    /// The state never refers to a roll table, so these have no ids.
    pub tables: fateloom_dice::Tables,

    /// The first group of that kind, to which a crime that names none is reported.
    pub authority: Option<GroupId>,
    /// By one of the pack's groups and a grown district, the group that stands in for it there.
    pub local_groups: BTreeMap<(GroupId, DistrictId), GroupId>,

    pub layout: Arc<Layout>,
    /// Those who are there from the start, in order of id. Founding a world takes them.
    pub people: Vec<(PersonId, Newcomer)>,
    pub facts: Vec<(FactId, Fact)>,
    /// The pack's own weights for kinds of event in the story.
    pub story: Sparse<EventKind, f64>,
    pub metrics: Vec<Metric>,
}

impl Defs {
    /// What actions, routines and breaks search the map for.
    pub fn goals(&self) -> impl Iterator<Item = Goal> {
        let variants = self.routines.iter().flat_map(|(_, routine)| &routine.variants);
        let of_routines = variants.flat_map(|variant| &variant.entries).flat_map(|entry| &entry.at);
        let spots = self
            .actions
            .iter()
            .flat_map(|(_, action)| &action.at)
            .chain(of_routines)
            .chain(self.actions.iter().flat_map(|(_, task)| &task.methods).flat_map(planner::Method::spots))
            .chain(self.breaks.iter().flat_map(|(_, each)| &each.at));
        let trades = self.actions.iter().filter_map(|(_, action)| action.trade.as_deref());
        let stores = trades.flat_map(economy::Trade::stores).map(Goal::Place);
        spots.filter_map(|spot| if let Spot::Nearest(goal) = spot { Some(*goal) } else { None }).chain(stores)
    }
}

/// A figure of the pack's own, read over everyone who has not left.
#[derive(Clone, Debug, PartialEq)]
pub struct Metric {
    pub name: Name,
    pub of: Expr,
    /// The mean rather than the sum.
    pub mean: bool,
}

impl Metric {
    /// The engine's own metrics, and the names kept for its modules. A pack may use none of them.
    pub const RESERVED: &[&str] = &[
        "births",
        "breaks",
        "couples",
        "crimes",
        "deaths",
        "escalations",
        "exchanges",
        "friendships",
        "grudges",
        "harms",
        "infections",
        "killings",
        "lies_told",
        "money",
        "mood",
        "plans",
        "reports",
        "rumors_told",
        "storylets",
        "wishes",
    ];
}
