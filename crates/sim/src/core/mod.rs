//! The changes that everything else is built from.

pub mod activity;
pub mod agenda;
pub mod belongings;
mod checkpoint;
pub mod directives;
pub mod drift;
pub mod following;
pub mod gates;
pub mod goods;
pub mod hazards;
pub mod incidents;
pub mod lingering;
pub mod money;
pub mod needs;
pub mod pools;
pub mod record;
pub mod recovery;
pub mod roster;
pub mod skills;
pub mod steps;
pub mod trade;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use fateloom_model::choice::Occasion;
use fateloom_model::defs::Etiquette;
use fateloom_model::event::{ById, Event, EventKind, Happening};
use fateloom_model::expr::Effects;
use fateloom_model::id::{Id, PersonId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::Realm;
use fateloom_model::settings::Dialogue;
use fateloom_model::state::{Due, Person, Social};
use fateloom_model::time::{Span, Time};

use self::agenda::{Agenda, Notice, Nudge, Roles, Work};
use self::record::{Record, Scratch};

/// No act or lingering effect is shorter than this, so that no pack can stop the clock.
pub const SHORTEST: Span = Span(6_000);

/// A world being run. Between steps, all that matters to what happens next is in `realm`.
#[derive(Clone, Debug)]
pub struct Sim {
    /// The state, with the definitions and settings that it is read by.
    pub realm: Realm,
    /// Events since the host last took them.
    pub events: Vec<Event<ById>>,
    /// By kind, the events that the host has no use for, and that `events` may leave out.
    pub unheard: [bool; EventKind::ALL.len()],
    /// Those whose activity has changed since the host last took them.
    pub stirred: Vec<PersonId>,
    /// The people whose decisions are recorded, with the latest last.
    pub watched: BTreeMap<PersonId, VecDeque<Record>>,

    pub(crate) agenda: Agenda,
    /// The incident that what happens now follows from.
    pub(crate) incident: Option<u64>,
    /// Whether the world is still being set up, when what people are given is no news.
    pub(crate) is_founding: bool,
    /// Lent to each decision, so that deciding allocates nothing.
    pub(crate) scratch: Scratch,
    /// The settings of `dialogue` when they were last resolved, and what they came to.
    pub(crate) etiquette: Option<Box<(Dialogue, Arc<Etiquette>)>>,
}

impl Sim {
    /// With nobody watched and every kind of event heard.
    pub fn new(realm: Realm) -> Self {
        Self {
            realm,
            events: Vec::new(),
            unheard: [false; EventKind::ALL.len()],
            stirred: Vec::new(),
            watched: BTreeMap::new(),
            agenda: Agenda::default(),
            incident: None,
            is_founding: false,
            scratch: Scratch::default(),
            etiquette: None,
        }
    }

    #[inline]
    pub(crate) fn now(&self) -> Time {
        self.realm.now()
    }

    #[inline]
    pub(crate) fn person(&self, who: PersonId) -> &Person {
        self.realm.person(who)
    }

    #[inline]
    pub(crate) fn person_mut(&mut self, who: PersonId) -> &mut Person {
        &mut self.realm.state.people[who]
    }

    #[inline]
    pub(crate) fn social_mut(&mut self, who: PersonId) -> &mut Social {
        &mut self.realm.state.social[who]
    }

    /// A fresh stream for one of the social modules.
    pub(crate) fn social_stream(&mut self, who: PersonId, purpose: Purpose) -> Stream {
        let key = self.person(who).luck.key.of(purpose);
        let drawn = self.social_mut(who).draws.entry(purpose);
        *drawn = drawn.wrapping_add(1);
        key.nth_stream((*drawn).into())
    }

    /// The id of `name`, which is new if need be.
    pub(crate) fn coin<I: Id>(&mut self, name: &str) -> I {
        let state = &mut self.realm.state;
        if state.names.get::<I>(name).is_none() {
            state.coined = state.coined.named(I::KIND.noun()).named(name);
        }
        state.names.declare(name)
    }

    /// Has what `happen` emits follow from an earlier incident, if there is one.
    pub(crate) fn following(&mut self, incident: Option<u64>, happen: impl FnOnce(&mut Self)) {
        let outer = self.incident;
        self.incident = incident.or(outer);
        happen(self);
        self.incident = outer;
    }

    pub(crate) fn schedule(&mut self, at: Time, due: Due) {
        self.realm.state.queue.push(at, due);
    }

    /// Counts an event, logs it and hands it to the host.
    #[inline]
    pub(crate) fn emit(&mut self, what: Happening<ById>) {
        let kind = what.kind();
        let event = Event::new(self.now().minutes(), self.incident, what);
        self.realm.state.tally.add(kind);
        if !self.unheard[kind as usize] || self.realm.settings.core.story_size > 0 {
            self.pass_on(&event);
        }
        if kind.weight().is_some() {
            self.realm.state.log.add(event, self.realm.settings.core.log_size);
        }
    }

    /// Copies an event to the host, and to the story if it is weighty enough.
    fn pass_on(&mut self, event: &Event<ById>) {
        let (Realm { state, settings, defs, .. }, kind) = (&mut self.realm, event.what.kind());
        let weight =
            kind.weight().filter(|_| settings.core.story_size > 0).map(|weight| defs.story.or(kind, weight));
        if let Some(weight) = weight.filter(|weight| *weight >= settings.core.story_min) {
            state.log.story.push((weight, event.clone()));
            state.log.trim(settings.core.log_size, settings.core.story_size);
        }
        if !self.unheard[kind as usize] {
            self.events.push(event.clone());
        }
    }

    /// Has `effects` run before the next step.
    pub(crate) fn run(&mut self, effects: &Effects, roles: Roles) {
        if !effects.is_empty() {
            self.agenda.add(self.incident, Work::Run(effects.clone(), roles));
        }
    }

    /// Has the modules hear of something before the next step.
    pub(crate) fn notify(&mut self, who: PersonId, notice: Notice) {
        self.agenda.add(self.incident, Work::Hear(who, notice));
    }

    /// Has `combat` hear of something before the next step, if it has ever had to do with them.
    pub(crate) fn nudge(&mut self, who: PersonId, nudge: Nudge) {
        if self.realm.fighter(who).is_some() {
            self.agenda.add(self.incident, Work::Nudge(who, nudge));
        }
    }

    /// Has someone think before the next step, unless they have started something else by then.
    pub(crate) fn prompt(&mut self, who: PersonId, occasion: Occasion) {
        self.agenda.add_thinker(who, self.person(who).serial, occasion);
    }

    /// Has someone think in a step of their own, for when a great many must at once.
    pub(crate) fn prompt_in_turn(&mut self, who: PersonId, occasion: Occasion) {
        self.schedule(self.now(), Due::Check(who, self.person(who).serial, occasion));
    }
}
