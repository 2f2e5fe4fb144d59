//! Running into people.

use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::random::Purpose;
use fateloom_model::time::Span;
use smallvec::SmallVec;

use crate::core::Sim;
use crate::core::agenda::Notice;

/// In a larger crowd, only this many are looked at, so that a full arena costs no more than a full inn.
const IN_SIGHT: usize = 64;

pub fn hear(sim: &mut Sim, who: PersonId, notice: Notice) {
    let (Notice::Started, Some(_)) = (notice, sim.person(who).activity.act()) else { return };
    let (place, end) = (sim.person(who).place, sim.person(who).activity.end);
    if sim.realm.people_around(place).len() < 2 {
        return;
    }
    let mut stream = sim.person_mut(who).luck.draw(Purpose::Meeting).stream();
    let realm = &sim.realm;
    let around = realm.people_around(place);
    let (before, after) = around.split_at(stream.below(around.len()));
    let busy_here = |other: &PersonId| {
        let person = realm.person(*other);
        *other != who && person.activity.act().is_some() && realm.is_inside(person.place, place)
    };
    let mut others: SmallVec<[PersonId; IN_SIGHT]> =
        after.iter().chain(before).take(IN_SIGHT + 1).copied().filter(busy_here).take(IN_SIGHT).collect();

    let least = Span::from_minutes(realm.settings.core.meet_minutes);
    for &other in stream.pick(&mut others, realm.settings.core.meet_max as usize) {
        let overlap = end.min(sim.person(other).activity.end) - sim.now();
        if overlap >= least {
            sim.emit(Happening::met(who, other, place, overlap.minutes()));
        }
    }
}
