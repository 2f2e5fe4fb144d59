//! Ventures under way and settled, and what people have to show for them.

use fateloom_model::defs::activities::{Charting, Reckoning};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::state::activities::{Member, Run, Stage};
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// One go at a venture.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RunView {
    /// Its number, which is never used again.
    pub number: u64,
    /// What to give as the `venture` of an input.
    pub reference: Name,
    /// The venture.
    pub venture: Name,
    /// Its activity type.
    pub activity: Name,
    /// How far it has got.
    pub status: Stage,
    /// The leader first.
    pub members: Vec<MemberView>,
    /// Whom it is done to.
    pub target: Option<Name>,
    /// Where, or where from.
    pub place: Name,
    /// The minute when it began.
    pub began: f64,
    /// The minute when this stage ends by itself, or when it settled.
    pub due: Option<f64>,
    /// The modifier of the latest phase to have begun.
    pub modifier: Option<f64>,
    /// An expedition's supplies.
    pub supplies: f64,
    /// Its cargo, in loads.
    pub cargo: f64,
    /// Its phases that are over.
    pub phases: Vec<Reckoning>,
    /// What came of it, once it has settled.
    pub outcome: Option<Reckoning>,
}

/// Someone at a venture.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MemberView {
    /// Who.
    pub person: Name,
    /// Their role in a fighting party.
    pub role: Option<Name>,
    /// The skill whose band counts for them.
    pub skill: Option<Name>,
    /// Whether the next phase needs a result from them.
    pub awaited: bool,
    /// What an expedition has taken out of them, as a share of their full health.
    pub toll: f64,
}

/// What `activities` has on one person.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct VenturerView {
    /// Whether they play no minigames.
    pub passive: bool,
    /// The venture that they are at, or else their last if it is still kept.
    pub latest: Option<RunView>,
    /// The places that they have scouted, surveyed or charted.
    pub charts: Vec<(Name, Charting)>,
}

/// A town project that has been begun.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ProjectView {
    /// The venture that works toward it.
    pub venture: Name,
    /// Where it stands.
    pub place: Name,
    /// The work done.
    pub done: f64,
    /// The work that it takes in all.
    pub needs: f64,
}

impl World {
    /// A venture by its number, while it is under way or among the `activities.history` that are kept.
    pub fn venture(&self, number: u64) -> Option<RunView> {
        find(self.realm(), number).map(|run| view(self.realm(), run))
    }

    /// The ventures under way, oldest first.
    pub fn ventures(&self) -> Vec<RunView> {
        self.realm().state.ventures.live.values().map(|run| view(self.realm(), run)).collect()
    }

    /// Someone's Passive Mode, latest venture and charts.
    ///
    /// # Errors
    /// If there never was such a person.
    pub fn venturer(&self, person: &str) -> Result<VenturerView, Mistake> {
        let (realm, who) = (self.realm(), self.realm().state.names.find(person)?);
        let own = realm.venturer(who);
        let latest = own.and_then(|own| find(realm, own.latest?)).filter(|run| run.member(who).is_some());
        let charts = own.into_iter().flat_map(|own| own.charts.iter());
        Ok(VenturerView {
            passive: realm.is_passive(who),
            latest: latest.map(|run| view(realm, run)),
            charts: charts.map(|(place, stage)| (realm.name(place), *stage)).collect(),
        })
    }

    /// The town projects that have been begun.
    pub fn projects(&self) -> Vec<ProjectView> {
        let realm = self.realm();
        let projects = realm.state.ventures.projects.iter().filter_map(|(&(venture, place), &done)| {
            let needs = realm.template(venture).project.as_ref()?.needs;
            Some(ProjectView { venture: realm.name(venture), place: realm.name(place), done, needs })
        });
        projects.collect()
    }
}

fn find(realm: &Realm, number: u64) -> Option<&Run> {
    let ventures = &realm.state.ventures;
    let found =
        ventures.live.get(&number).or_else(|| ventures.settled.iter().rfind(|run| run.number == number));
    found.map(|run| &**run)
}

fn view(realm: &Realm, run: &Run) -> RunView {
    let awaited = realm.awaited(run);
    let member = |member: &Member| MemberView {
        person: realm.name(member.person),
        role: member.role.map(|role| realm.name(role)),
        skill: member.skill.map(|skill| realm.name(skill)),
        awaited: awaited.contains(&member.person),
        toll: f64::from(member.toll) / 100.0,
    };
    RunView {
        number: run.number,
        reference: realm.reference(run.venture, run.order),
        venture: realm.name(run.venture),
        activity: realm.name(realm.template(run.venture).activity),
        status: run.stage,
        members: run.members.iter().map(member).collect(),
        target: run.target.map(|target| realm.name(target)),
        place: realm.name(run.place),
        began: run.began.minutes(),
        due: run.due.map(|due| due.minutes()),
        modifier: run.modifier,
        supplies: run.supplies,
        cargo: run.cargo,
        phases: run.phases.clone(),
        outcome: run.outcome.clone(),
    }
}
