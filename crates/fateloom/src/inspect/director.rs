//! Storylets and pacing.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::defs::director::Pacing;
use fateloom_model::id::PlotId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Holdup;
use fateloom_model::state::director::Tension;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// A storylet as things stand.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct StoryletView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub label: Name,
    /// The minute when it last fired.
    pub last: Option<f64>,
    /// Why it is not eligible, or `None` if it is. It may still find nobody for a role.
    pub held_up: Option<String>,
}

/// One time that a storylet fired.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FiringView {
    /// Which.
    pub storylet: Name,
    /// When.
    pub minute: f64,
    /// Where.
    pub place: Option<Name>,
    /// By role, who had it.
    pub cast: BTreeMap<Name, Name>,
}

/// How tense a subject is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TensionView {
    /// From 0 to 1.
    pub intensity: f64,
    /// Its phase.
    pub phase: Pacing,
    /// The minute when that began.
    pub since: f64,
}

impl World {
    /// Every storylet in the order written, and whether it could fire now.
    pub fn storylets(&self) -> Vec<StoryletView> {
        let (realm, mut stream) = (self.realm(), self.realm().state.luck.peek(Purpose::Query).stream());
        Vec::from_iter(realm.defs.director.order.iter().map(|&id| {
            let storylet = &realm.defs.director.storylets[id];
            let held_up = realm.holdup(id, &mut stream).map(|holdup| match holdup {
                Holdup::Cooling(until) => format!("it is cooling down until {}", self.date(until.minutes())),
                Holdup::OutOfPhase => {
                    format!("the phase is `{}`", realm.tension(storylet.subject).phase.name())
                }
                Holdup::Unmet(condition) => format!("`{}` does not hold", condition.text),
            });
            let last = realm.state.director.fired.get(&id).map(|at| at.minutes());
            StoryletView { id: realm.name(id), label: storylet.label.clone(), last, held_up }
        }))
    }

    /// The latest hundred firings, oldest first.
    pub fn firings(&self) -> Vec<FiringView> {
        let realm = self.realm();
        Vec::from_iter(realm.state.director.history.iter().map(|firing| FiringView {
            storylet: realm.name(firing.storylet),
            minute: firing.at.minutes(),
            place: firing.place.map(|place| realm.name(place)),
            cast: firing.cast.iter().map(|(role, who)| (realm.name(*role), realm.name(*who))).filed(),
        }))
    }

    /// The intensity and phase of a subject, such as `world`. One that nothing has bumped is building from 0.
    pub fn tension(&self, subject: &str) -> TensionView {
        let found = self.realm().state.names.get::<PlotId>(subject).map(|id| self.realm().tension(id));
        let Tension { intensity, phase, since } = found.unwrap_or_default();
        TensionView { intensity, phase, since: since.minutes() }
    }

    /// A place with this tag that nobody is in and that is out of focus, for staging something unseen.
    ///
    /// # Errors
    /// If the tag is unknown.
    pub fn unseen_place(&self, tag: &str) -> Result<Option<Name>, Mistake> {
        let (realm, mut stream) = (self.realm(), self.realm().state.luck.peek(Purpose::Query).stream());
        let is_unwatched = |place| !self.stage.shows_region(&realm.state.names[realm.region(place)]);
        Ok(realm
            .empty_place(realm.state.names.find(tag)?, &mut stream, is_unwatched)
            .map(|place| realm.name(place)))
    }
}
