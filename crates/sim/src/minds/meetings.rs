//! Running into people.

use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::time::Span;
use smallvec::SmallVec;

use crate::core::Sim;
use crate::core::agenda::Notice;

/// In a larger crowd, only this many are looked at, so that a full arena costs no more than a full inn.
const IN_SIGHT: usize = 64;

pub fn started(sim: &mut Sim, who: PersonId) {
    let (place, end) = (sim.person(who).place, sim.person(who).activity.end);
    if sim.realm.people_around(place).len() < 2 || sim.person(who).activity.act().is_none() {
        return;
    }
    let mut stream = sim.person(who).stream(Purpose::Meeting);
    let mut in_sight = in_sight(sim.realm.people_around(place), &mut stream);
    let core = &sim.realm.settings.core;
    let (mut wanted, least) = (core.meet_max, Span::from_minutes(core.meet_minutes));

    let mut unseen = &mut in_sight[..];
    while wanted > 0
        && let Some((&mut other, rest)) = stream.take(unseen)
    {
        unseen = rest;
        let person = sim.person(other);
        if other != who && person.activity.act().is_some() && sim.realm.is_inside(person.place, place) {
            wanted -= 1;
            let overlap = end.min(person.activity.end) - sim.now();
            if overlap >= least {
                sim.emit(Happening::met(who, other, place, overlap.minutes()));
                if sim.realm.settings.modules.any_social()
                    || sim.realm.has_illness()
                    || sim.realm.usages.harms
                {
                    sim.notify(who, Notice::Met(other, overlap.minutes()));
                }
            }
        }
    }
}

fn in_sight(crowd: &[PersonId], stream: &mut Stream) -> SmallVec<[PersonId; IN_SIGHT]> {
    if crowd.len() <= IN_SIGHT {
        return SmallVec::from_slice(crowd);
    }
    crowd.iter().cycle().skip(stream.below(crowd.len())).take(IN_SIGHT).copied().collect()
}
