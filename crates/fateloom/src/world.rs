//! The world: making one, changing it and moving it forward.

use std::fmt;
use std::ops::Range;

use fateloom_model::event::{Event, EventKind};
use fateloom_model::id::PersonId;
use fateloom_model::input::Input;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::settings::Settings;
use fateloom_model::time::{LAST_MINUTE, Time};
use fateloom_pack::Pack;
use fateloom_sim::{Sim, clock, founding, inputs};
use schemars::JsonSchema;
use serde::Serialize;

use crate::error::Error;
use crate::hash::Hash;
use crate::setup::{Setup, overridden};
use crate::sink::Sink;
use crate::stage::Stage;
use crate::timeline::{Move, Position, Timeline};

/// A pack being lived in. Times are minutes since midnight of day 0.
///
/// Queries take `&self` and never change what happens. Cloning is cheap: the copy shares memory with
/// the original until they differ.
#[derive(Clone)]
pub struct World {
    pub(crate) pack: Pack,
    /// With the seed filled in.
    pub(crate) setup: Setup,
    /// The declared settings, before any change of pace.
    pub(crate) declared: Settings,
    pub(crate) sim: Sim,
    pub(crate) timeline: Timeline,
    pub(crate) stage: Stage,
    /// Events that came when there was no sink to hear them.
    pub(crate) outbox: Vec<Event>,
    /// The recorded inputs that recurred at this very point, and which the game may send again.
    pub(crate) echoes: Range<u64>,
    /// Minutes that `tick` has not yet covered.
    pub(crate) owed: f64,
}

/// What became of an input that was not refused.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Applied {
    /// Whether it is part of history. A change of pace is not, nor is setting a fact to the value it has.
    pub recorded: bool,
    /// The incident that it started, for finding what follows from it in the log.
    pub incident: Option<u64>,
}

impl World {
    /// A world at minute 0.
    ///
    /// # Errors
    /// If a setting is unknown or out of range, or there would be too many people.
    pub fn new(pack: &Pack, mut setup: Setup) -> Result<Self, Error> {
        overridden(Settings::default(), &setup.settings)?;
        let seed = setup.seed.get_or_insert_with(|| pack.seed().into()).clone();
        let defs = pack.define(&seed, setup.people, None)?;
        let declared = overridden(defs.settings.clone(), &setup.settings)?;
        fateloom_pack::late::check_settings(&defs, &declared)?;
        Ok(Self::around(founding::found(defs, declared, &seed), pack.clone(), setup))
    }

    /// A world whose history starts now.
    pub(crate) fn around(sim: Sim, pack: Pack, setup: Setup) -> Self {
        Self {
            pack,
            setup,
            declared: sim.realm.declared.clone(),
            timeline: Timeline::new(&sim.realm.state, &sim.realm.settings.timeline),
            sim,
            stage: Stage::default(),
            outbox: Vec::new(),
            echoes: 0..0,
            owed: 0.0,
        }
    }

    /// The pack that it runs.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> &str {
        self.setup.seed.as_ref().map_or("", Name::as_str)
    }

    /// The time now.
    pub fn minute(&self) -> f64 {
        self.realm().now().minutes()
    }

    /// The next minute at which anything is due, for a host that sleeps between events.
    pub fn next_minute(&self) -> Option<f64> {
        clock::next_time(&self.sim).minutes_if_ever()
    }

    /// Equal for two worlds in which the same has happened, on any platform.
    ///
    /// It covers all state, tuning included. It leaves out the pack, the declared settings, the
    /// history, the focus and inputs that are still ahead.
    pub fn hash(&self) -> Hash {
        Hash::of(&self.realm().state)
    }

    /// Carries out an input now, and records it. Its events go to the next sink that the world is given.
    ///
    /// In the past, it replaces the future that was recorded; [`World::fork`] first to keep both. If it
    /// is what was recorded at this very point, it counts as that input, and the future stands.
    ///
    /// # Errors
    /// If it is malformed, names something unknown or cannot be done now. Nothing is then changed.
    pub fn apply(&mut self, input: impl Into<Input>) -> Result<Applied, Mistake> {
        let mut whose = None;
        let (input, pace) = match input.into().checked()? {
            Input::Tune(tune) => {
                let person = tune.person.as_ref().map(|name| self.realm().find_person(name));
                whose = person.transpose().map_err(|mistake| mistake.under("person"))?;
                inputs::split_off_pace(&tune).map(|(rest, pace)| (rest.map(Input::from), pace))?
            }
            other => (Some(other), Vec::new()),
        };
        let incidents = self.realm().state.incidents;
        let recorded = input.map_or(Ok(false), |input| self.apply_recorded(input))?;
        match whose {
            _ if pace.is_empty() => {}
            Some(who) => self.change_chatter(who, &pace),
            None => self.change_pace(pace)?,
        }
        Ok(Applied {
            recorded,
            incident: (self.realm().state.incidents > incidents).then_some(incidents + 1),
        })
    }

    /// Runs everything due in the next `minutes`, however long that takes.
    ///
    /// # Errors
    /// If `minutes` is negative or not a number, or would pass minute 1,000,000,000.
    pub fn advance(&mut self, minutes: f64, sink: &mut impl Sink) -> Result<(), Error> {
        let span = time_of(minutes)? - Time::default();
        self.advance_to((self.realm().now() + span).minutes(), sink)
    }

    /// Runs everything due up to and at `minute`. If that is past, it [seeks](World::seek).
    ///
    /// # Errors
    /// If `minute` is not from 0 to 1,000,000,000, or is past and the world keeps no history.
    pub fn advance_to(&mut self, minute: f64, sink: &mut impl Sink) -> Result<(), Error> {
        let time = time_of(minute)?;
        if time < self.realm().now() {
            return self.seek(minute, sink).map(drop);
        }
        self.run(Position::end_of(time), sink, || true);
        Ok(())
    }

    pub(crate) fn realm(&self) -> &Realm {
        &self.sim.realm
    }

    pub(crate) fn position(&self) -> Position {
        self.timeline.position(&self.realm().state)
    }

    /// Moves toward `goal` for as long as `may_go_on` says so before each move.
    pub(crate) fn run(&mut self, goal: Position, sink: &mut impl Sink, mut may_go_on: impl FnMut() -> bool) {
        self.empty_outbox(sink);
        self.tell_sim_what_is_wanted(sink);
        let reached = loop {
            if sink.interrupts() {
                break false;
            }
            let Some(next) = self.timeline.tape.next_move(&self.sim, self.timeline.applied, goal) else {
                break true;
            };
            if !may_go_on() {
                break false;
            }
            match next {
                Move::Step(at) => {
                    let realm = &self.sim.realm;
                    self.timeline.before_step(&realm.state, at, &realm.settings.timeline);
                    clock::step(&mut self.sim);
                    self.echoes = 0..0;
                }
                Move::Replay(recorded) => {
                    let first = self.timeline.applied;
                    let continues = recorded.at == self.sim.realm.now() && !self.echoes.is_empty();
                    recorded.replay(&mut self.sim);
                    self.timeline.applied += 1;
                    self.echoes = if continues { self.echoes.start } else { first }..first + 1;
                }
            }
            self.publish(sink);
        };
        if reached && goal.time > self.realm().now() {
            self.sim.realm.state.now = goal.time;
            self.echoes = 0..0;
        }
        self.timeline.frontier = self.timeline.frontier.max(self.realm().now());
    }

    pub(crate) fn empty_outbox(&mut self, sink: &mut impl Sink) {
        for event in self.outbox.drain(..) {
            if sink.wants(event.what.kind()) {
                sink.hear(event);
            }
        }
    }

    fn tell_sim_what_is_wanted(&mut self, sink: &impl Sink) {
        for &kind in EventKind::ALL {
            // The stage listens for changes to the map, whatever the sink does.
            self.sim.unheard[kind as usize] = !sink.wants(kind) && kind != EventKind::MapChanged;
        }
        // Barks are made from meetings.
        self.sim.unheard[EventKind::Met as usize] &=
            !(self.stage.has_focus() && sink.wants(EventKind::Barked));
    }

    /// Hands over what the last step or input did.
    #[inline]
    fn publish(&mut self, sink: &mut impl Sink) {
        for event in &self.sim.events {
            if sink.wants(event.what.kind()) {
                sink.hear(event.named(&self.sim.realm.state.names));
            }
        }
        self.stage.keep_up(&self.sim, sink);
        self.sim.events.clear();
        self.sim.stirred.clear();
    }

    /// Says whether the input is now part of history.
    fn apply_recorded(&mut self, input: Input) -> Result<bool, Mistake> {
        let (tape, present) = (&self.timeline.tape, self.position());
        let recorded_here = |count: u64| {
            tape.after(count).is_some_and(|next| {
                (next.at, next.steps, &next.input) == (present.time, present.steps, &input)
            })
        };
        if !self.echoes.is_empty() && recorded_here(self.echoes.start) {
            self.echoes.start += 1;
            return Ok(true);
        }
        // A game may send its facts every frame, and that must not cost it the future.
        if matches!(&input, Input::SetFact(set) if self.fact(&set.fact) == set.value) {
            return Ok(false);
        }

        let is_next = recorded_here(present.inputs);
        self.tell_sim_what_is_wanted(&Vec::new());
        inputs::apply(&mut self.sim, &input)?;
        if is_next {
            self.timeline.applied += 1;
        } else {
            self.timeline.record(&self.sim.realm.state, input);
        }
        self.echoes = 0..0;
        let mut outbox = std::mem::take(&mut self.outbox);
        self.publish(&mut outbox);
        self.outbox = outbox;
        Ok(true)
    }

    /// `barks.chatter` is the one setting of pace that a person can have their own of.
    fn change_chatter(&mut self, who: PersonId, pace: &inputs::Pace) {
        let (name, realm) = (self.realm().name(who), &mut self.sim.realm);
        realm.tuned_chatter.remove(&name);
        realm.tuned_chatter.extend(pace.last().and_then(|(_, value)| Some((name, value.as_f64()?))));
    }

    fn change_pace(&mut self, pace: inputs::Pace) -> Result<(), Mistake> {
        let realm = &mut self.sim.realm;
        let had_history = realm.settings.timeline.enabled;
        for (setting, value) in pace {
            let value = if value.is_null() { setting.get(&self.declared) } else { value };
            setting.set(&mut realm.declared, &value)?;
        }
        realm.retune();
        if realm.settings.timeline.enabled != had_history {
            self.timeline = Timeline::new(&realm.state, &realm.settings.timeline);
            self.echoes = 0..0;
        }
        self.timeline.reconsider_spacing();
        Ok(())
    }
}

pub(crate) fn time_of(minute: f64) -> Result<Time, Mistake> {
    if (0.0..=LAST_MINUTE).contains(&minute) {
        Ok(Time::from_minutes(minute))
    } else {
        Err(Mistake::expected(format!("minutes from 0 to {LAST_MINUTE}"), minute))
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut world = f.debug_struct("World");
        world.field("pack", &self.pack.title()).field("seed", &self.seed()).field("minute", &self.minute());
        world.finish_non_exhaustive()
    }
}
