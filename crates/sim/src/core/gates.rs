//! Whether someone can do something. Deciding asks, and arriving asks again.

use fateloom_model::choice::Exclusion;
use fateloom_model::collections::is_listed;
use fateloom_model::defs::{Action, Spot};
use fateloom_model::id::{ActionId, PersonId, PlaceId};
use fateloom_model::name::Name;
use fateloom_model::random::Stream;
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::{Intent, Person};
use fateloom_model::time::Span;

/// Why not, with the condition or lingering effect at fault if there is one.
#[derive(Clone, Copy, Debug)]
pub struct Barred<'a>(pub Exclusion, pub Option<&'a Name>);

impl From<Exclusion> for Barred<'_> {
    fn from(why: Exclusion) -> Self {
        Self(why, None)
    }
}

fn require<'a>(holds: bool, otherwise: Exclusion) -> Result<(), Barred<'a>> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// One person and one action, to put the questions to.
#[derive(Clone, Copy)]
pub struct Gate<'a> {
    pub realm: &'a Realm,
    pub who: PersonId,
    pub person: &'a Person,
    pub id: ActionId,
    pub action: &'a Action,
}

impl<'a> Gate<'a> {
    pub fn new(realm: &'a Realm, who: PersonId, id: ActionId) -> Self {
        Self { realm, who, person: realm.person(who), id, action: &realm.defs.actions[id] }
    }

    /// The tests that depend on neither place nor target.
    #[inline(always)]
    pub fn eligible(self, stream: impl FnOnce() -> Stream) -> Result<(), Barred<'a>> {
        let Self { realm, person, id, action, .. } = self;
        require(action.jobs.is_empty() || self.holds_its_job(), Exclusion::WrongJob)?;
        if let Some(unmet) = realm.first_unmet_lazily(person, &action.when, || (Cast::of(self.who), stream()))
        {
            return Err(Barred(Exclusion::Ineligible, Some(&unmet.text)));
        }
        if action.cooldown > Span::ZERO {
            let rested = person.cooling.get(id).is_none_or(|ended| *ended + action.cooldown <= realm.now());
            require(rested, Exclusion::CoolingDown)?;
        }
        if action.is_task() {
            require(realm.settings.modules.planner, Exclusion::Unplannable)?;
            require(!realm.has_shelved(self.who, id), Exclusion::Shelved)?;
        }
        match realm.lingering(person).find(|effect| effect.bans.contains(id)) {
            Some(effect) => Err(Barred(Exclusion::Banned, Some(&effect.label))),
            None => Ok(()),
        }
    }

    /// Whether the act could start after a walk of `travel`, slots aside.
    pub fn admits(self, intent: &Intent, travel: Span, stream: &mut Stream) -> Result<(), Barred<'a>> {
        self.is_timely(travel)?;
        self.lets_in(intent, travel, stream)
    }

    /// The half of [`Gate::admits`] that is quick to ask.
    #[inline(always)]
    pub fn is_timely(self, travel: Span) -> Result<(), Barred<'a>> {
        require(self.action.hours.allow(self.realm.now() + travel), Exclusion::OutsideHours)
    }

    /// The other half.
    #[inline(always)]
    pub fn lets_in(self, intent: &Intent, travel: Span, stream: &mut Stream) -> Result<(), Barred<'a>> {
        // A task's steps find their own places and people.
        if self.action.is_task() {
            return Ok(());
        }
        require(self.finds_open(intent.place, travel), Exclusion::Closed)?;
        self.welcomes(intent, travel, stream)
    }

    #[inline(always)]
    pub fn finds_open(self, place: PlaceId, travel: Span) -> bool {
        self.realm.is_open(place, self.realm.now() + travel) || self.has_key(place)
    }

    /// All of [`Gate::lets_in`] but whether the place is open.
    #[inline(always)]
    pub fn welcomes(self, intent: &Intent, travel: Span, stream: &mut Stream) -> Result<(), Barred<'a>> {
        let (realm, cast) = (self.realm, Cast { travel, ..cast_for(self.who, intent) });
        if let Some(unmet) = realm.first_unmet_by(self.person, &self.action.requires, cast, stream) {
            return Err(Barred(Exclusion::CannotStart, Some(&unmet.text)));
        }
        if let Some((why, item)) =
            self.action.trade.as_ref().and_then(|trade| realm.hitch(self.who, trade, intent.place))
        {
            return Err(Barred(why, item.map(|item| &realm.state.names[item])));
        }
        require(
            intent.target.is_none_or(|target| realm.is_around(target, intent.place)),
            Exclusion::TargetAbsent,
        )
    }

    /// Whether the intent's target, if it has one, qualifies.
    #[inline(always)]
    pub fn aims(self, intent: &Intent, stream: &mut Stream) -> Result<(), Barred<'a>> {
        let conditions = self.action.target.as_deref().filter(|_| intent.target.is_some()).unwrap_or(&[]);
        let unmet = self.realm.first_unmet_by(self.person, conditions, cast_for(self.who, intent), stream);
        unmet.map_or(Ok(()), |unmet| Err(Barred(Exclusion::TargetAbsent, Some(&unmet.text))))
    }

    /// Whether the action's slot is to be had now.
    #[inline(always)]
    pub fn seats(self, intent: &Intent, travel: Span, stream: &mut Stream) -> Result<(), Barred<'a>> {
        let Self { realm, person, .. } = self;
        let Some(slot) = self.action.slot else { return Ok(()) };
        let (conditions, cast) = (realm.defs.slots.get(slot), Cast { travel, ..cast_for(self.who, intent) });
        if let Some(unmet) = conditions.and_then(|slot| realm.first_unmet(&slot.when, cast, stream)) {
            return Err(Barred(Exclusion::SlotBarred, Some(&unmet.text)));
        }
        let holds_one =
            person.place == intent.place && person.activity.act().is_some_and(|act| act.slot == Some(slot));
        require(holds_one || realm.free_slots(intent.place, slot) != Some(0), Exclusion::SlotFull)
    }

    fn holds_its_job(self) -> bool {
        self.person.profile.job.is_some_and(|job| is_listed(&self.action.jobs, job))
    }

    /// Closing does not keep workers from their work, nor stop those inside from passing the time.
    fn has_key(self, place: PlaceId) -> bool {
        let Self { realm, person, .. } = self;
        let is_work = self.holds_its_job()
            || person.profile.job.is_some_and(|job| realm.defs.jobs[job].action == self.id);
        let at_work = || realm.workplace(person).is_some_and(|work| realm.is_inside(place, work));
        let staying = person.here() == Some(place) && self.action.at.contains(&Spot::Here);
        realm.has_place(place) && (staying || (is_work && at_work()))
    }
}

/// Whether they failed at this, there, too short a while ago.
pub fn backing_off(realm: &Realm, person: &Person, intent: &Intent) -> bool {
    person.setbacks.iter().any(|setback| {
        (setback.action, setback.place) == (intent.action, intent.place)
            && realm.now() < setback.at + Span::from_minutes(realm.settings.core.backoff)
    })
}

/// The roles that an intent's conditions and effects see.
pub fn cast_for(who: PersonId, intent: &Intent) -> Cast<'static> {
    Cast { target: intent.target, place: Some(intent.place), ..Cast::of(who) }
}
