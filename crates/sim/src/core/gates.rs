//! Whether someone can do something. Deciding asks, and arriving asks again.

use fateloom_model::choice::Exclusion;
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

/// The tests that depend on neither place nor target.
#[inline(always)]
pub fn eligible<'a>(
    realm: &'a Realm,
    who: PersonId,
    id: ActionId,
    stream: &mut Stream,
) -> Result<(), Barred<'a>> {
    let (person, action) = (realm.person(who), &realm.defs.actions[id]);
    require(action.jobs.is_empty() || holds_job_for(person, action), Exclusion::WrongJob)?;
    if let Some(unmet) = realm.first_unmet(&action.when, Cast::of(who), stream) {
        return Err(Barred(Exclusion::Ineligible, Some(&unmet.text)));
    }
    if action.cooldown > Span::ZERO {
        let rested = person.cooling.get(id).is_none_or(|ended| *ended + action.cooldown <= realm.now());
        require(rested, Exclusion::CoolingDown)?;
    }
    match realm.lingering(person).find(|effect| effect.bans.contains(id)) {
        Some(effect) => Err(Barred(Exclusion::Banned, Some(&effect.label))),
        None => Ok(()),
    }
}

/// Whether the act could start after a walk of `cast.travel`, slots aside.
#[inline(always)]
pub fn admits<'a>(
    realm: &'a Realm,
    cast: Cast<'_>,
    intent: &Intent,
    stream: &mut Stream,
) -> Result<(), Barred<'a>> {
    let (person, action) = (realm.person(cast.person), &realm.defs.actions[intent.action]);
    let arrival = realm.now() + cast.travel;
    require(action.hours.allow(arrival), Exclusion::OutsideHours)?;
    let open = realm.is_open(intent.place, arrival) || has_key(realm, person, intent.action, intent.place);
    require(open, Exclusion::Closed)?;
    if let Some(unmet) = realm.first_unmet(&action.requires, cast, stream) {
        return Err(Barred(Exclusion::CannotStart, Some(&unmet.text)));
    }
    require(intent.target.is_none_or(|target| realm.is_around(target, intent.place)), Exclusion::TargetAbsent)
}

/// Whether the action's slot is to be had now.
#[inline(always)]
pub fn seats<'a>(
    realm: &'a Realm,
    cast: Cast<'_>,
    intent: &Intent,
    stream: &mut Stream,
) -> Result<(), Barred<'a>> {
    let Some(slot) = realm.defs.actions[intent.action].slot else { return Ok(()) };
    if let Some(unmet) =
        realm.defs.slots.get(slot).and_then(|slot| realm.first_unmet(&slot.when, cast, stream))
    {
        return Err(Barred(Exclusion::SlotBarred, Some(&unmet.text)));
    }
    let person = realm.person(cast.person);
    let holds_one =
        person.place == intent.place && person.activity.act().is_some_and(|act| act.slot == Some(slot));
    require(holds_one || realm.free_slots(intent.place, slot) != Some(0), Exclusion::SlotFull)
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

fn holds_job_for(person: &Person, action: &Action) -> bool {
    person.profile.job.is_some_and(|job| action.jobs.contains(&job))
}

/// Closing does not keep workers from their work, nor stop those inside from passing the time.
fn has_key(realm: &Realm, person: &Person, id: ActionId, place: PlaceId) -> bool {
    let action = &realm.defs.actions[id];
    let is_work = holds_job_for(person, action)
        || person.profile.job.is_some_and(|job| realm.defs.jobs[job].action == id);
    let at_work = || realm.workplace(person).is_some_and(|work| realm.is_inside(place, work));
    let staying = person.here() == Some(place) && action.at.contains(&Spot::Here);
    realm.has_place(place) && (staying || (is_work && at_work()))
}
