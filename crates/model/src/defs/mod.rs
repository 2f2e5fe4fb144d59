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

/// A whole compiled pack. It never changes in play: editing the pack makes a new one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Defs {
    /// What the pack calls itself.
    pub title: Name,
    /// The names behind its ids. The state has its own, which inputs add to.
    pub names: Names,
    /// The defaults, with the pack's own values over them.
    pub settings: Settings,
    /// What to call each day of the week; may be empty.
    pub weekdays: Vec<Name>,

    /// From `[need.ID]`. Everyone has a level for each row.
    pub needs: Table<NeedId, Need>,
    /// From `[action.ID]` and `[task.ID]`: a task is an action with methods.
    pub actions: Table<ActionId, Action>,
    /// From `[routine.ID]`. A profile names the one that its person keeps.
    pub routines: Table<RoutineId, Routine>,
    /// From `[job.ID]`. A profile names the one that its person holds.
    pub jobs: Table<JobId, Job>,
    /// From `[skill.ID]`, with the built-in skills whether or not the pack lists them.
    pub skills: Table<SkillId, Skill>,
    /// From `[pastime.ID]`. Actions that name the same one pall together.
    pub pastimes: Table<PastimeId, Pastime>,
    /// From `[wish.ID]`, dreams included.
    pub wishes: Table<WishId, Wish>,
    /// From `[lingering.ID]`, and one named `course:phase` for each phase of a course.
    pub lingering: Table<LingeringId, Lingering>,
    /// From `[feeling.ID]`, with those of [`FeelingId::BUILT_IN`] whether or not the pack lists them.
    pub feelings: Table<FeelingId, Feeling>,
    /// From `[break.ID]`: what a low mood can drive people to.
    pub breaks: Table<BreakId, Break>,
    /// Lines, practices and social acts. Talks and exchanges take their words from these lines too.
    pub barks: BarkDefs,
    /// Stages of life, and the templates and names of those who are born or arrive in play.
    pub lives: lives::LifeDefs,
    /// From `[gene.ID]` and `[blend]`: what children get from their parents.
    pub heredity: lives::Heredity,
    /// Storylets and their decks.
    pub director: director::DirectorDefs,
    /// Threads, approaches, promises and things to learn, for talks that inputs lead.
    pub dialogue: DialogueDefs,
    /// Goods and chains. What an action costs and makes is in its own `trade`.
    pub economy: economy::EconomyDefs,
    /// What the planner needs to know of the actions, worked out once from them.
    pub planner: planner::PlannerDefs,
    /// What each kind of deed means. Inputs can coin more, which then have no row.
    pub verbs: Table<VerbId, Verb>,
    /// Kinds of memory. One that the pack does not describe, or that an input coins, may have no row.
    pub memories: Table<MemoryId, MemoryKind>,
    /// The pack's groups and growth's copies of them. Inputs can coin more, which then have no row.
    pub groups: Table<GroupId, Group>,
    /// Kinds of exchange, with their topics and manners.
    pub repertoire: exchanges::Repertoire,
    /// From `[course.ID]`: illnesses, wounds and poisons.
    pub courses: Table<crate::id::CourseId, illness::Course>,
    /// `None` in a pack with no means, wound or trap, where `harm` inflicts nothing.
    pub armory: Option<harm::Armory>,
    /// Gear, foes and critical tables, for fights on a grid.
    pub combat: combat::CombatDefs,
    /// Activity types, their ventures, and the passive skills that feed them.
    pub activities: activities::ActivityDefs,
    /// From `[slot.ID]`: who may take each kind.
    pub slots: Table<SlotId, Slot>,
    /// From `[region.ID]`: the strangers who pass through each.
    pub regions: Table<RegionId, Region>,
    /// The state never refers to a roll table, so these have no ids.
    pub tables: fateloom_dice::Tables,

    /// The first group of that kind, to which a crime that names none is reported.
    pub authority: Option<GroupId>,
    /// By one of the pack's groups and a grown district, the group that stands in for it there.
    pub local_groups: BTreeMap<(GroupId, DistrictId), GroupId>,

    /// The places and links as the pack has them. What changes in play is in the state's `map_edits`.
    pub layout: Arc<Layout>,
    /// Those who are there from the start, in order of id. Founding a world takes them.
    pub people: Vec<(PersonId, Newcomer)>,
    /// What facts start as. A loaded save takes only those that are new to it.
    pub facts: Vec<(FactId, Fact)>,
    /// The pack's own weights for kinds of event in the story.
    pub story: Sparse<EventKind, f64>,
    /// From `[metric.ID]`, in the order written.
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
    /// What follows `metric.` in an expression.
    pub name: Name,
    /// Gives one person's part of it.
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
