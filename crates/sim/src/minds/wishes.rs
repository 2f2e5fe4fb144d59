//! Wishes and dreams: coming, pulling, coming true and fading.

use fateloom_model::collections::{Snug, is_listed};
use fateloom_model::defs::Wish;
use fateloom_model::event::Happening;
use fateloom_model::expr::Subject;
use fateloom_model::id::{Id, PersonId, WishId};
use fateloom_model::random::{Key, Purpose, Stream};
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::settings::Knob;
use fateloom_model::state::{Act, HeldWish, Intent, Person};
use fateloom_model::time::Span;

use smallvec::SmallVec;

use crate::core::Sim;

#[derive(Clone, Copy)]
enum Fate {
    Granted,
    Faded,
}

pub fn ended(sim: &mut Sim, who: PersonId, act: &Act, done: f64) {
    if done >= 1.0 {
        review(sim, who, Some(&act.intent));
    }
}

pub fn hourly(sim: &mut Sim, who: PersonId) {
    review(sim, who, None);
    let hour = (sim.now().since_midnight().0 / Span::HOUR.0) as u32;
    if is_listed(&sim.realm.settings.core.wish_hours, hour) && !sim.person(who).profile.player {
        invite(sim, who, false);
        invite(sim, who, true);
    }
}

/// The strongest pull toward `intent` of a wish, and that of a dream.
#[inline]
pub fn pulls(realm: &Realm, person: &Person, intent: &Intent) -> (f64, f64) {
    let (mut of_wish, mut of_dream) = (None::<f64>, 1.0);
    for held in &person.wishes {
        let wish = &realm.defs.wishes[held.wish];
        let aimed_elsewhere =
            || held.about().zip(intent.target).is_some_and(|(about, target)| about != target);
        if wish.toward.contains(intent.action) && !aimed_elsewhere() {
            let pull = wish.pull.unwrap_or(realm.settings.core.wish_pull);
            if wish.dream {
                of_dream = pull;
            } else {
                of_wish = Some(of_wish.map_or(pull, |other| other.max(pull)));
            }
        }
    }
    (of_wish.unwrap_or(1.0), of_dream)
}

/// What someone would hold on taking up a wish now. `None` if it needs a subject and finds none.
pub fn conceive(realm: &Realm, who: PersonId, id: WishId, about: Option<PersonId>) -> Option<HeldWish> {
    let subject = match (about, &realm.defs.wishes[id].subject) {
        (Some(about), _) => Some(Subject::Person(about)),
        (None, Some(expr)) => {
            Some(Subject::keep(realm.value(expr, &Cast::of(who), &mut stream(realm, who, id)))?)
        }
        (None, None) => None,
    };
    Some(HeldWish { wish: id, since: realm.now(), subject })
}

/// Whether the wish is neither held nor used up.
pub fn is_open(realm: &Realm, person: &Person, id: WishId) -> bool {
    let wish = &realm.defs.wishes[id];
    person.wish(id).is_none() && !((wish.once || wish.dream) && person.granted.get(id).is_some())
}

/// Gives a wish whatever the cap, or a dream in place of another, if it is open and finds a subject.
pub fn give(sim: &mut Sim, who: PersonId, id: WishId) {
    if sim.realm.settings.modules.wishes
        && is_open(&sim.realm, sim.person(who), id)
        && let Some(held) = conceive(&sim.realm, who, id, None)
    {
        take_up(sim, who, held);
    }
}

pub fn take_up(sim: &mut Sim, who: PersonId, held: HeldWish) {
    let wishes = &sim.realm.defs.wishes;
    let rival =
        sim.person(who).wishes.iter().find(|other| wishes[other.wish].dream && wishes[held.wish].dream);
    if let Some(rival) = rival {
        close(sim, who, rival.wish, Fate::Faded);
    }
    let subject = held.subject.as_ref().map(|subject| sim.realm.subject_name(subject));
    sim.emit(Happening::wished(who, held.wish, subject));
    let wishes = &mut sim.person_mut(who).wishes;
    wishes.squeeze_on(held);
}

pub fn grant(sim: &mut Sim, who: PersonId, id: WishId) {
    close(sim, who, id, Fate::Granted);
}

/// Grants what has come true, after a `finished` act or on the hour. On the hour, it lets the rest fade.
#[inline(always)]
fn review(sim: &mut Sim, who: PersonId, finished: Option<&Intent>) {
    let realm = &sim.realm;
    let mut fates = SmallVec::<[_; 4]>::new();
    for held in &realm.person(who).wishes {
        let wish = &realm.defs.wishes[held.wish];
        let lasts = wish.minutes.unwrap_or(realm.settings.core.wish_minutes);
        if has_come_true(realm, who, held, wish, finished) {
            fates.push((held.wish, Fate::Granted));
        } else if finished.is_none()
            && !wish.dream
            && lasts > 0.0
            && (realm.now() - held.since).minutes() >= lasts
        {
            fates.push((held.wish, Fate::Faded));
        }
    }
    fates.iter().for_each(|(id, fate)| close(sim, who, *id, *fate));
}

fn has_come_true(
    realm: &Realm,
    who: PersonId,
    held: &HeldWish,
    wish: &Wish,
    finished: Option<&Intent>,
) -> bool {
    let by_act = |intent: &Intent| {
        wish.granted_by.contains(intent.action)
            && held.about().is_none_or(|about| intent.target == Some(about))
    };
    let (cast, stream) = (|| Cast::about(who, held.subject.as_ref()), || stream(realm, who, held.wish));
    let by_progress = |progress| realm.number(progress, &cast(), &mut stream()) >= 1.0;
    let by_conditions =
        || realm.first_unmet_lazily(realm.person(who), &wish.granted_when, || (cast(), stream())).is_none();
    finished.is_some_and(by_act)
        || (!wish.granted_when.is_empty() && by_conditions())
        || (finished.is_none() && wish.progress.as_ref().is_some_and(by_progress))
}

fn close(sim: &mut Sim, who: PersonId, id: WishId, fate: Fate) {
    let Some(index) = sim.person(who).wishes.iter().position(|held| held.wish == id) else { return };
    let held = sim.person_mut(who).wishes.remove(index);
    let (defs, roles) = (sim.realm.defs.clone(), Cast::about(who, held.subject.as_ref()).into());
    let (wish, subject) =
        (&defs.wishes[id], held.subject.as_ref().map(|subject| sim.realm.subject_name(subject)));
    match fate {
        Fate::Granted => {
            let times = sim.person_mut(who).granted.entry(id);
            *times = times.saturating_add(1);
            sim.emit(Happening::wish_granted(who, id, subject));
            sim.run(&wish.then, roles);
            wish.next.into_iter().for_each(|next| give(sim, who, next));
        }
        Fate::Faded => {
            sim.emit(Happening::wish_faded(who, id, subject));
            sim.run(&wish.faded, roles);
        }
    }
}

/// Lets a wish or a dream come by chance, if there is room for one.
fn invite(sim: &mut Sim, who: PersonId, dream: bool) {
    let (realm, person) = (&sim.realm, sim.person(who));
    let held = realm.wishes_held(person, dream);
    let room = if dream { 1 } else { realm.settings.core.wish_max as usize };
    let moment = moment(realm, who);
    let mut luck = moment.nth_stream(u64::MAX - u64::from(dream));
    if held >= room || !luck.chance(realm.settings.core.wish_chance * realm.knob(person, Knob::Wishes)) {
        return;
    }
    let mut weighed = SmallVec::<[_; 32]>::new();
    for (id, wish) in
        realm.defs.wishes.iter().filter(|(id, wish)| wish.dream == dream && is_open(realm, person, *id))
    {
        let (cast, stream) = (Cast::of(who), &mut moment.nth_stream(id.index() as u64));
        if realm.first_unmet_by(person, &wish.when, cast, stream).is_none() {
            weighed.push((id, wish.weight * realm.consider_all(&wish.considerations, cast, stream)));
        }
    }
    if let Some(held) = luck.weighted(weighed.iter().copied()).and_then(|id| conceive(realm, who, id, None)) {
        sim.realm.state.wishes_come += 1;
        take_up(sim, who, held);
    }
}

// Keyed by the time rather than counted, so that the hourly look at everyone writes to nobody.
fn moment(realm: &Realm, who: PersonId) -> Key {
    realm.person(who).luck.key.of(Purpose::Wishing).nth(realm.now().0 as u64)
}

fn stream(realm: &Realm, who: PersonId, wish: WishId) -> Stream {
    moment(realm, who).nth_stream(wish.index() as u64)
}
