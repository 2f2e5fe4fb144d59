//! A world at one moment, and everything that can be read from it.
//!
//! Readings take `&self` and settle nothing, so that looking never changes what happens.

pub mod activities;
mod bodies;
mod checks;
pub mod combat;
mod dialogue;
mod director;
mod economy;
mod eval;
pub mod exchanges;
mod exits;
pub mod harm;
mod illness;
mod journeys;
mod lines;
mod lives;
mod people;
mod places;
mod planner;
mod practices;
mod prefetch;
mod presence;
mod psyche;
mod relations;
mod rumor;
mod schedule;
mod social;
mod strangers;
mod terms;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use dialogue::Talkers;
pub use director::Holdup;
pub use economy::suffices;
pub use eval::Cast;
use fateloom_dice::OpenEnded;
pub use journeys::Leg;
pub use lines::{Prompt, Utterance};
pub use presence::Presence;
pub use relations::Membership;
use social::Roles;
pub use social::accuses;
pub use strangers::Passing;

use crate::collections::Filed;
use crate::defs::Defs;
use crate::id::{ActionId, Kind, PersonId};
use crate::map::{Layout, Reach, Routes};
use crate::name::Name;
use crate::settings::{Setting, Settings};
use crate::state::{Person, State};
use crate::time::Time;

/// Definitions, settings and state, with the indexes that follow from them.
#[derive(Clone, Debug)]
pub struct Realm {
    /// The compiled pack, which never changes in play.
    pub defs: Arc<Defs>,
    /// The defaults, then the pack's values, then the host's.
    pub declared: Settings,
    /// All that changes in play, and all that a snapshot holds.
    pub state: State,

    /// `declared`, with the state's tuning over it.
    pub settings: Settings,
    /// The pack's, with the state's edits over it.
    pub layout: Arc<Layout>,
    /// Of `layout`. After changing that, call [`Realm::reroute`].
    pub routes: Arc<Routes>,
    /// Whatever moves someone or changes their slot must keep this in step.
    pub presence: Presence,
    /// Whatever changes someone's groups must keep this in step.
    pub membership: Membership,
    /// The few who have ever been the speaker in a talk.
    pub speakers: BTreeSet<PersonId>,
    /// Listed once, so that a decision need not sift every action.
    pub free: FreeActions,
    /// By person, what `tune` has made their `barks.chatter`. It shapes only what is shown, so is not state.
    pub tuned_chatter: BTreeMap<Name, f64>,
    /// The names in the settings of `exchanges`, resolved afresh at each tuning.
    pub customs: exchanges::Customs,
    /// The names in the settings of `illness` and `harm`, resolved afresh at each tuning.
    pub usages: harm::Usages,
    roles: Roles,
    stages: lives::Stages,
    die: OpenEnded,
}

/// The actions that people think of by themselves.
#[derive(Clone, Debug)]
pub struct FreeActions {
    /// In order of id.
    pub actions: Vec<ActionId>,
    /// Among them, so that a decision can tell at once that none could win.
    pub highest_rank: f64,
}

impl Realm {
    /// Lays the state's tuning and map edits over the rest, and builds every index.
    pub fn new(defs: Arc<Defs>, declared: Settings, state: State) -> Self {
        let settings = tuned(&declared, &state);
        let layout = edited(&defs, &state);
        let routes = Arc::new(Routes::new(&layout, reach(&settings), defs.goals()));
        let presence = Presence::new(&state, &routes);
        let actions: Vec<_> =
            defs.actions.iter().filter(|(_, action)| action.is_free()).map(|(id, _)| id).collect();
        let highest_rank = actions.iter().map(|id| defs.actions[*id].rank).fold(0.0, f64::max);
        Self {
            die: die(&settings),
            customs: exchanges::Customs::new(&settings.exchanges, &state.names),
            usages: harm::Usages::new(&settings, &defs),
            roles: Roles::new(&state.names),
            stages: lives::Stages::new(&settings.lifecycle, &state.names),
            membership: Membership::new(&state),
            speakers: speakers(&state),
            tuned_chatter: BTreeMap::new(),
            defs,
            declared,
            state,
            settings,
            layout,
            routes,
            presence,
            free: FreeActions { actions, highest_rank },
        }
    }

    /// Puts another state in place, keeping the routes already worked out if the map is the same.
    pub fn restore(&mut self, state: State) {
        let same_map = state.map_edits == self.state.map_edits;
        self.state = state;
        self.membership = Membership::new(&self.state);
        self.speakers = speakers(&self.state);
        self.settle_settings();
        if !same_map {
            self.layout = edited(&self.defs, &self.state);
        }
        if same_map && self.routes.reach == reach(&self.settings) {
            self.presence = Presence::new(&self.state, &self.routes);
        } else {
            self.reroute();
        }
    }

    /// Brings `settings` up to date after a change to `declared` or to the tuning.
    pub fn retune(&mut self) {
        self.settle_settings();
        if self.routes.reach != reach(&self.settings) {
            self.reroute();
        }
    }

    /// Brings the indexes up to date after a change to `layout`.
    pub fn reroute(&mut self) {
        self.routes = Arc::new(Routes::new(&self.layout, reach(&self.settings), self.defs.goals()));
        self.presence = Presence::new(&self.state, &self.routes);
    }

    fn settle_settings(&mut self) {
        self.settings = tuned(&self.declared, &self.state);
        self.stages = lives::Stages::new(&self.settings.lifecycle, &self.state.names);
        self.die = die(&self.settings);
        self.usages = harm::Usages::new(&self.settings, &self.defs);
        self.customs = exchanges::Customs::new(&self.settings.exchanges, &self.state.names);
    }

    /// The world's clock, which every reading is as of.
    #[inline]
    pub fn now(&self) -> Time {
        self.state.now
    }

    /// Their row, which stays even once they have left for good.
    #[inline]
    pub fn person(&self, id: PersonId) -> &Person {
        &self.state.people[id]
    }
}

fn speakers(state: &State) -> BTreeSet<PersonId> {
    state.social.iter().filter(|(_, social)| social.talks.is_some()).map(|(who, _)| who).filed()
}

fn tuned(declared: &Settings, state: &State) -> Settings {
    let mut settings = declared.clone();
    for (key, value) in &state.tuning {
        // Each passed this check when it was tuned. Should a later version refuse one, the declared
        // value is the best there is.
        Setting::find(key).and_then(|setting| setting.set(&mut settings, value)).ok();
    }
    settings
}

fn edited(defs: &Defs, state: &State) -> Arc<Layout> {
    let mut layout = defs.layout.clone();
    if *state.map_edits != Default::default() {
        let layout = Arc::make_mut(&mut layout);
        layout.places.grow_to(state.names.count(Kind::Place));
        state.map_edits.apply_to(layout);
    }
    layout
}

fn reach(settings: &Settings) -> Reach {
    Reach { nearest: settings.core.places_per_action, obstacles: settings.modules.checks }
}

fn die(settings: &Settings) -> OpenEnded {
    // The two settings have the ranges that the die allows.
    OpenEnded::new(settings.checks.open_low, settings.checks.open_high).unwrap_or_default()
}
