//! The rank and weight of one option.

use fateloom_model::choice::{Exclusion, Layer};
use fateloom_model::defs::Action;
use fateloom_model::expr::Consideration;
use fateloom_model::id::{ActionId, Id, NeedId};
use fateloom_model::map::Stop;
use fateloom_model::name::Name;
use fateloom_model::random::Stream;
use fateloom_model::realm::Cast;
use fateloom_model::state::{HeldWish, Intent};
use fateloom_model::time::{Span, Time};

use super::mind::{Demand, Mind};
use crate::core::gates::{self, Barred, Gate};
use crate::core::record::{Choice, Weighed};
use crate::minds;

/// An option on the scales.
struct Candidate<'a> {
    action: &'a Action,
    intent: &'a Intent,
    demand: &'a Demand,
    quality: f64,
    travel: Span,
    /// What the crossings on the way multiply its weight by.
    odds: f64,
}

/// Scores the option of doing `intent` after the walk to `stop`, and keeps it if it could win.
pub fn weigh(mind: &mut Mind<'_>, action: &Action, intent: &Intent, stop: Stop, demand: &Demand) {
    let Some(option) = Candidate::new(mind, action, intent, stop, demand) else {
        return mind.exclude(
            intent.action,
            Some(intent.place),
            intent.target,
            demand,
            Exclusion::Unreachable.into(),
        );
    };
    let (rank, layer) = option.rank(mind);
    let weight = if mind.notes.is_some() {
        option.weigh_aloud(mind, rank, layer)
    } else {
        option.weigh_quickly(mind, rank)
    };
    if let Some(weight) = weight.filter(|weight| *weight > 0.0 || layer == Layer::Input) {
        mind.keep(Choice { intent: *intent, rank, layer, weight: weight.min(f64::MAX) });
    }
}

/// Whether an aimed `intent` is too light to matter whoever its target, so that none need be sought.
pub fn is_hopeless(mind: &Mind<'_>, action: &Action, intent: &Intent, stop: Stop, demand: &Demand) -> bool {
    mind.notes.is_none()
        && Candidate::new(mind, action, intent, stop, demand).is_none_or(|option| {
            // With no target every wish pulls, and one that pulls the wrong way may not for some.
            let mut most = option.base(mind, |_, _| {}) * option.ceiling() * 1.000_001;
            option.leanings(mind, &mut |_, factor| most *= factor);
            let repels = |held: &HeldWish| {
                mind.realm.defs.wishes[held.wish].pull.unwrap_or(mind.realm.settings.core.wish_pull) < 1.0
            };
            !mind.has_room_for(option.rank(mind).0, most) && !mind.person.wishes.iter().any(repels)
        })
}

impl<'a> Candidate<'a> {
    /// `None` if the person cannot walk there.
    #[inline(always)]
    fn new(
        mind: &Mind<'_>,
        action: &'a Action,
        intent: &'a Intent,
        stop: Stop,
        demand: &'a Demand,
    ) -> Option<Self> {
        let (realm, routes) = (mind.realm, &mind.realm.routes);
        let is_far =
            stop.travel() > Span::ZERO || routes.outermost(mind.origin) != routes.outermost(intent.place);
        let (length, odds) = if stop.is_obstructed() {
            realm.venture(mind.person, mind.origin, stop)?
        } else {
            (stop.travel(), 1.0)
        };
        let travel = if is_far { realm.walk_time(mind.person, length)? } else { Span::ZERO };
        Some(Self { action, intent, demand, quality: realm.place(intent.place).quality, travel, odds })
    }

    /// The most that its considerations could multiply its weight by.
    fn ceiling(&self) -> f64 {
        self.action.considerations.iter().map(Consideration::ceiling).product()
    }

    /// Does the arithmetic first, and reads no condition for an option too light to matter.
    #[inline(always)]
    fn weigh_quickly(&self, mind: &Mind<'_>, rank: f64) -> Option<f64> {
        if !mind.could_win(rank) || self.gate(mind).is_timely(self.travel).is_err() {
            return None;
        }
        let mut weight = self.base(mind, |_, _| {});
        self.leanings(mind, &mut |_, factor| weight *= factor);
        if !(weight > 0.0 && mind.has_room_for(rank, weight * self.ceiling())) {
            return None;
        }
        let mut stream = self.stream(mind);
        self.admit(mind, &mut stream).ok()?;
        self.considerations(mind, &mut stream, &mut |_, factor| weight *= factor);
        Some(weight)
    }

    /// Comes to the same weight, and notes how or why not.
    #[cold]
    fn weigh_aloud(&self, mind: &mut Mind<'_>, rank: f64, layer: Layer) -> Option<f64> {
        let Intent { action, place, target, .. } = *self.intent;
        let mut stream = self.stream(mind);
        self.gate(mind)
            .is_timely(self.travel)
            .and_then(|()| self.admit(mind, &mut stream))
            .map_err(|why| mind.exclude(action, Some(place), target, self.demand, why))
            .ok()?;

        let mut note = Weighed { rank, layer, ..self.demand.note(action, Some(place), target) };
        let base = self.base(mind, |need, worth| note.needs.push((need, worth)));
        if base > 0.0 {
            note.parts.push(("base".into(), base));
            let mut part = |name: &str, factor: f64| {
                note.parts.extend((factor != 1.0).then(|| (Name::from(name), factor)))
            };
            self.leanings(mind, &mut part);
            let mut considered = 0;
            self.considerations(mind, &mut stream, &mut |name, factor| {
                considered += usize::from(factor != 1.0);
                part(name, factor);
            });
            note.weight = note.parts.iter().map(|(_, factor)| factor).product::<f64>().min(f64::MAX);
            // They are multiplied in last, but a reader looks for the pack's own factors first.
            note.parts[1..].rotate_right(considered);
        }
        if note.weight <= 0.0 {
            let veto = note.parts.iter().find(|(_, factor)| *factor <= 0.0).map(|(name, _)| name.clone());
            note.excluded = Some((if base > 0.0 { Exclusion::Vetoed } else { Exclusion::Pointless }, veto));
        }
        let weight = note.weight;
        mind.notes.get_or_insert_default().push(note);
        Some(weight)
    }

    /// A free option has its action's rank, unless it would remedy an urgent need.
    #[inline(always)]
    fn rank(&self, mind: &Mind<'_>) -> (f64, Layer) {
        if self.demand.is_required() {
            return (self.demand.rank, self.demand.layer);
        }
        let least = mind.realm.settings.core.lift_relief;
        let remedies = |need: NeedId| {
            self.action
                .relieves
                .iter()
                .any(|(relieved, relief)| *relieved == need && relief.middle() * self.quality >= least)
        };
        mind.pressing.iter().fold((self.action.rank, Layer::Free), |best, &(need, rank, layer)| {
            if rank > best.0 && remedies(need) { (rank, layer) } else { best }
        })
    }

    #[inline(always)]
    fn admit(&self, mind: &Mind<'a>, stream: &mut Stream) -> Result<(), Barred<'a>> {
        if self.demand.layer != Layer::Input && gates::backing_off(mind.realm, mind.person, self.intent) {
            return Err(Exclusion::BackingOff.into());
        }
        let gate = self.gate(mind);
        gate.lets_in(self.intent, self.travel, stream)?;
        gate.seats(self.intent, self.travel, stream)
    }

    /// What the option is worth before any factor. `each` hears what each need adds.
    #[inline(always)]
    fn base(&self, mind: &Mind<'_>, mut each: impl FnMut(NeedId, f64)) -> f64 {
        let (hours, floor) = (self.travel.hours(), mind.realm.settings.core.relief_floor);
        let mut base = self.action.appeal;
        for &(need, relief) in &self.action.relieves {
            let felt = &mind.needs[need.index()];
            let level = lesser(felt.level + felt.rise * hours, 1.0);
            let useful = lesser(relief.middle() * self.quality, if level > floor { level } else { floor });
            let worth = mind.realm.defs.needs[need].urgency(level, &mind.realm.settings.core) * useful;
            each(need, worth);
            base += worth;
        }
        if self.demand.is_required() { base.max(0.0) + 1.0 } else { base }
    }

    /// Gives `factor` each name and number that multiplies the base, apart from considerations.
    #[inline(always)]
    fn leanings(&self, mind: &Mind<'_>, factor: &mut impl FnMut(&str, f64)) {
        let (realm, person, intent) = (mind.realm, mind.person, self.intent);
        let core = &realm.settings.core;
        factor("instinct", person.profile.instincts.or(intent.action, 1.0));
        minds::sway(realm, (mind.who, person), self.action, intent, factor);
        factor("distance", 1.0 / (1.0 + self.travel.minutes() / core.travel_scale));
        factor("risky crossing", self.odds);

        let just_done = |(last, ended): (ActionId, Time)| {
            last == intent.action && (realm.now() - ended).minutes() < core.repeat_window
        };
        let exempt = || self.demand.is_required() || self.action.pastime.is_some() || self.action.is_sleep();
        if person.last_act.is_some_and(just_done) && !exempt() {
            factor("repetition", core.repeat);
        }
        if person
            .activity
            .intent()
            .is_some_and(|now| (now.action, now.place) == (intent.action, intent.place))
        {
            factor("continuing", core.inertia);
        }
        for (id, held) in person.lingering.iter() {
            let effect = &realm.defs.lingering[id];
            factor(&effect.label, held.deepen(effect.weights.or(intent.action, 1.0)));
        }
    }

    #[inline(always)]
    fn considerations(&self, mind: &Mind<'_>, stream: &mut Stream, factor: &mut impl FnMut(&str, f64)) {
        let all = &self.action.considerations;
        for each in all {
            factor(&each.name, mind.realm.consider(each, all.len(), self.cast(mind), stream));
        }
    }

    fn gate(&self, mind: &Mind<'a>) -> Gate<'a> {
        mind.gate(self.intent.action, self.action)
    }

    fn cast(&self, mind: &Mind<'_>) -> Cast<'static> {
        Cast { travel: self.travel, ..gates::cast_for(mind.who, self.intent) }
    }

    fn stream(&self, mind: &Mind<'_>) -> Stream {
        mind.stream(self.intent.action, Some(self.intent.place), self.intent.target)
    }
}

// `f64::min` spends five instructions on NaN, which cannot occur here.
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
