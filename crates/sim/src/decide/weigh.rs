//! The rank and weight of one option.

use fateloom_model::choice::{Exclusion, Layer};
use fateloom_model::defs::Action;
use fateloom_model::id::{ActionId, Id, NeedId, PersonId, PlaceId};
use fateloom_model::map::Stop;
use fateloom_model::name::Name;
use fateloom_model::random::{Key, Stream};
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::{Intent, Person};
use fateloom_model::time::{Span, Time};
use smallvec::SmallVec;

use crate::core::gates::{self, Barred};
use crate::core::record::{Choice, Weighed};
use crate::minds;

/// What asks for an option.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub layer: Layer,
    pub rank: f64,
    pub until: Option<Time>,
    pub stretch: bool,
    pub target: Option<PersonId>,
}

impl Demand {
    /// Nothing does: the option's own action and the person's needs give it its rank.
    pub const FREE: Self = Self { layer: Layer::Free, rank: 0.0, until: None, stretch: false, target: None };

    pub fn new(layer: Layer, rank: f64, until: Option<Time>) -> Self {
        Self { layer, rank, until, stretch: true, target: None }
    }

    fn is_required(&self) -> bool {
        self.layer != Layer::Free
    }
}

/// A need as it stands at the moment of deciding.
#[derive(Clone, Copy, Debug)]
struct Felt {
    level: f64,
    /// Per hour of walking.
    rise: f64,
    /// The rank that it gives its remedies, if it is urgent.
    lift: Option<(f64, Layer)>,
}

/// One person in the middle of one decision.
pub struct Mind<'a> {
    pub realm: &'a Realm,
    pub who: PersonId,
    pub person: &'a Person,
    pub origin: PlaceId,
    pub key: Key,
    /// The options that could be taken, all of the highest rank so far.
    pub choices: Vec<Choice>,
    /// Every option, if the person is watched.
    pub notes: Option<Vec<Weighed>>,
    needs: SmallVec<[Felt; 8]>,
    /// Whether any need is urgent.
    pressed: bool,
    /// The least rank that could still win.
    floor: f64,
}

impl<'a> Mind<'a> {
    pub fn new(realm: &'a Realm, who: PersonId, key: Key, mut choices: Vec<Choice>, watched: bool) -> Self {
        let (person, core) = (realm.person(who), &realm.settings.core);
        let feel = |(id, _)| {
            let (level, [urgent, desperate]) = (person.need(id, realm.now()), realm.thresholds(id));
            // By the level now, not on arrival: that would rank the farthest remedy highest.
            let lift = if level >= desperate {
                Some((core.desperate_rank + (level - core.desperate) * core.desperate_slope, Layer::Desperate))
            } else {
                (level >= urgent).then_some((core.urgent_rank, Layer::Urgent))
            };
            Felt { level, rise: realm.resting_rise(person, id), lift }
        };
        let needs: SmallVec<[Felt; 8]> = person.needs.iter().map(feel).collect();
        choices.clear();
        Self {
            realm,
            who,
            person,
            origin: person.footing(realm.now()),
            key,
            choices,
            notes: watched.then(Vec::new),
            pressed: needs.iter().any(|need| need.lift.is_some()),
            needs,
            floor: f64::MIN,
        }
    }

    /// The choices, and the notes if any were taken.
    pub fn finish(self) -> (Vec<Choice>, Vec<Weighed>) {
        (self.choices, self.notes.unwrap_or_default())
    }

    /// Leaves out every option that does not outrank `rank`.
    pub fn only_above(&mut self, rank: f64) {
        self.floor = rank.next_up();
    }

    /// Whether an option of this rank is worth weighing. For someone watched, all are.
    pub fn could_win(&self, rank: f64) -> bool {
        rank >= self.floor || self.notes.is_some()
    }

    #[inline]
    pub fn could_win_freely(&self, action: &Action) -> bool {
        let lifted = |(need, _): &(NeedId, _)| {
            self.needs[need.index()].lift.is_some_and(|(rank, _)| rank >= self.floor)
        };
        self.could_win(action.rank) || (self.pressed && action.relieves.iter().any(lifted))
    }

    /// Each option has a stream of its own, so that passing over one changes nothing for the others.
    #[inline]
    pub fn stream(&self, action: ActionId, place: Option<PlaceId>, target: Option<PersonId>) -> Stream {
        let place = place.map_or(0, |place| place.index() as u64 + 1);
        let target = target.map_or(0, |target| target.index() as u64 + 1);
        self.key.nth(((action.index() as u64) << 48) ^ (place << 24) ^ target).stream()
    }

    /// Scores the option of doing `intent` after the walk to `stop`, and keeps it if it could win.
    pub fn weigh(&mut self, intent: Intent, stop: Stop, demand: &Demand) {
        let (rank, layer) =
            if demand.is_required() { (demand.rank, demand.layer) } else { self.lift(&intent) };
        if !self.could_win(rank) {
            return;
        }
        let mut stream = self.stream(intent.action, Some(intent.place), intent.target);
        let cast = match self.admit(&intent, stop, demand, &mut stream) {
            Ok(cast) => cast,
            Err(barred) => {
                return self.exclude(intent.action, Some(intent.place), intent.target, demand, barred);
            }
        };

        let weight = if self.notes.is_some() {
            self.weigh_aloud(
                &intent,
                cast,
                &Demand { rank, layer, ..*demand },
                demand.is_required(),
                &mut stream,
            )
        } else {
            let mut weight = self.base(&intent, cast.travel, demand.is_required(), |_, _| {});
            if weight > 0.0 {
                self.factors(&intent, cast, demand.is_required(), &mut stream, &mut |_, factor| {
                    weight *= factor
                });
            }
            weight.min(f64::MAX)
        };
        if (weight > 0.0 || layer == Layer::Input) && rank >= self.floor {
            if rank > self.floor {
                self.choices.clear();
                self.floor = rank;
            }
            self.choices.push(Choice { intent, rank, layer, weight });
        }
    }

    /// Notes, for someone watched, an option that cannot be taken.
    #[inline]
    pub fn exclude(
        &mut self,
        action: ActionId,
        place: Option<PlaceId>,
        target: Option<PersonId>,
        demand: &Demand,
        Barred(why, detail): Barred<'_>,
    ) {
        if let Some(notes) = &mut self.notes {
            let rank = if demand.is_required() { demand.rank } else { self.realm.defs.actions[action].rank };
            let note = blank_note(action, place, target, &Demand { rank, ..*demand }, demand.is_required());
            notes.push(Weighed { excluded: Some((why, detail.cloned())), ..note });
        }
    }

    /// The rank of a free option: its action's, unless it would remedy an urgent need.
    fn lift(&self, intent: &Intent) -> (f64, Layer) {
        let action = &self.realm.defs.actions[intent.action];
        let own = (action.rank, Layer::Free);
        if !self.pressed {
            return own;
        }
        let (quality, least) = (self.realm.place(intent.place).quality, self.realm.settings.core.lift_relief);
        let remedied = action.relieves.iter().filter(|(_, relief)| relief.middle() * quality >= least);
        let lifts = remedied.filter_map(|(need, _)| self.needs[need.index()].lift);
        lifts.fold(own, |best, lift| if lift.0 > best.0 { lift } else { best })
    }

    fn admit(
        &self,
        intent: &Intent,
        stop: Stop,
        demand: &Demand,
        stream: &mut Stream,
    ) -> Result<Cast<'a>, Barred<'a>> {
        let (realm, routes) = (self.realm, &self.realm.routes);
        if demand.layer != Layer::Input && gates::backing_off(realm, self.person, intent) {
            return Err(Exclusion::BackingOff.into());
        }
        let travel = if routes.outermost(self.origin) == routes.outermost(intent.place) {
            Span::ZERO
        } else {
            realm.walk_time(self.person, stop.travel()).ok_or(Exclusion::Unreachable)?
        };
        let cast = Cast { travel, ..gates::cast_for(self.who, intent) };
        gates::admits(realm, cast, intent, stream)?;
        gates::seats(realm, cast, intent, stream)?;
        Ok(cast)
    }

    /// What the option is worth before any factor. `each` hears what each need adds.
    #[inline]
    fn base(&self, intent: &Intent, travel: Span, required: bool, mut each: impl FnMut(NeedId, f64)) -> f64 {
        let (realm, action) = (self.realm, &self.realm.defs.actions[intent.action]);
        let (quality, hours) = (realm.place(intent.place).quality, travel.hours());
        let mut base = action.appeal;
        for &(need, relief) in &action.relieves {
            let felt = &self.needs[need.index()];
            let level = (felt.level + felt.rise * hours).min(1.0);
            let useful = (relief.middle() * quality).min(level.max(realm.settings.core.relief_floor));
            let worth = realm.urgency(need, level) * useful;
            each(need, worth);
            base += worth;
        }
        if required { base.max(0.0) + 1.0 } else { base }
    }

    /// Gives `factor` each name and number that multiplies the base.
    #[inline]
    fn factors(
        &self,
        intent: &Intent,
        cast: Cast<'_>,
        required: bool,
        stream: &mut Stream,
        factor: &mut impl FnMut(&str, f64),
    ) {
        let (realm, person) = (self.realm, self.person);
        let (action, core) = (&realm.defs.actions[intent.action], &realm.settings.core);
        for consideration in &action.considerations {
            factor(
                &consideration.name,
                realm.consider(consideration, action.considerations.len(), cast, stream),
            );
        }
        factor("instinct", person.profile.instincts.or(intent.action, 1.0));
        minds::sway(realm, person, intent, factor);
        factor("distance", 1.0 / (1.0 + cast.travel.minutes() / core.travel_scale));

        let just_done = |(last, ended): (ActionId, Time)| {
            last == intent.action && realm.now() < ended + Span::from_minutes(core.repeat_window)
        };
        if !required
            && person.last_act.is_some_and(just_done)
            && action.pastime.is_none()
            && !action.is_sleep()
        {
            factor("repetition", core.repeat);
        }
        if person
            .activity
            .intent()
            .is_some_and(|now| (now.action, now.place) == (intent.action, intent.place))
        {
            factor("continuing", core.inertia);
        }
        for effect in realm.lingering(person) {
            factor(&effect.label, effect.weights.or(intent.action, 1.0));
        }
    }

    /// Finds the same weight as `weigh` does by itself, and notes how.
    #[cold]
    fn weigh_aloud(
        &mut self,
        intent: &Intent,
        cast: Cast<'_>,
        demand: &Demand,
        required: bool,
        stream: &mut Stream,
    ) -> f64 {
        let mut note = blank_note(intent.action, Some(intent.place), intent.target, demand, required);
        let base = self.base(intent, cast.travel, required, |need, worth| note.needs.push((need, worth)));
        if base > 0.0 {
            note.parts.push(("base".into(), base));
            self.factors(intent, cast, required, stream, &mut |name, factor| {
                note.parts.extend((factor != 1.0).then(|| (Name::from(name), factor)));
            });
            note.weight = note.parts.iter().map(|(_, factor)| factor).product::<f64>().min(f64::MAX);
        }
        if note.weight <= 0.0 {
            let veto = note.parts.iter().find(|(_, factor)| *factor <= 0.0).map(|(name, _)| name.clone());
            note.excluded = Some((if base > 0.0 { Exclusion::Vetoed } else { Exclusion::Pointless }, veto));
        }
        let weight = note.weight;
        self.notes.get_or_insert_default().push(note);
        weight
    }
}

fn blank_note(
    action: ActionId,
    place: Option<PlaceId>,
    target: Option<PersonId>,
    demand: &Demand,
    required: bool,
) -> Weighed {
    let Demand { rank, layer, .. } = *demand;
    let (weight, chance, parts, needs, excluded) = Default::default();
    Weighed { action, place, target, rank, layer, required, weight, chance, parts, needs, excluded }
}
