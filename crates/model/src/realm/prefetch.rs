//! Hints that ask the processor for someone's data shortly before their turn.
//!
//! In a large world it has all left the cache since their last one. Each hint reads only what the one
//! before it asked for, so with some work between them none has to wait. A hint changes nothing but speed.

use super::Realm;
use crate::defs::Profile;
use crate::id::{Id, PersonId, PlaceId};
use crate::state::{Person, Social};

const CACHE_LINE: usize = 64;
/// In a larger crowd, the first would have left the cache again before the last was read.
const MOST_AT_ONCE: usize = 16;

impl Realm {
    /// First: the person's own fields.
    #[inline]
    pub fn prefetch_person(&self, who: PersonId) {
        self.state.people.get(who).into_iter().for_each(|person| prefetch(person, size_of::<Person>()));
    }

    /// With it, before a decision or a talk: what the social modules keep of them.
    #[inline]
    pub fn prefetch_social(&self, who: PersonId) {
        if self.settings.modules.any_social() {
            prefetch(self.social(who), size_of::<Social>());
        }
    }

    /// Second, on the hour: what wishes are likely to ask about.
    #[inline]
    pub fn prefetch_belongings(&self, who: PersonId) {
        let Some(Person { wishes, variables, skills, .. }) = self.state.people.get(who) else { return };
        prefetch(wishes.as_slice(), 1);
        prefetch(variables.as_slice(), 1);
        prefetch(skills.as_slice(), 1);
    }

    /// Second, before a decision: all that their fields point to.
    #[inline]
    pub fn prefetch_mind(&self, who: PersonId) {
        self.prefetch_belongings(who);
        let person = self.person(who);
        // The sizes are those of a typical pack. Fixed ones need no loop, and a wrong one does no harm.
        prefetch(&*person.profile, size_of::<Profile>());
        prefetch(person.needs.as_slice(), 192);
        prefetch(person.habits.as_slice(), 640);
        prefetch(person.items.as_slice(), 1);
        prefetch(person.tolerances.as_slice(), 128);
        prefetch(person.cooling.as_slice(), 128);
        self.prefetch_humour(who);
        self.prefetch_place(next_stop(person));
        prefetch(self.routes.outlook_index(next_stop(person)), 128);
    }

    /// Third: their traits, and the ways from where they will be.
    #[inline]
    pub fn prefetch_surroundings(&self, who: PersonId) {
        let person = self.person(who);
        prefetch(person.profile.traits.as_slice(), 1);
        prefetch(person.profile.instincts.as_slice(), 1);
        prefetch(self.routes.outlook(next_stop(person)), 320);
        prefetch(self.routes.neighbourhood(next_stop(person)), 384);
    }

    /// Last: the places that a free choice at `origin` will weigh.
    #[inline]
    pub fn prefetch_outlook(&self, origin: PlaceId) {
        self.routes.outlook(origin).iter().for_each(|stop| self.prefetch_place(stop.place));
    }

    /// All that a talk will read of those in it. Each round asks for everyone at once, so that the waits overlap.
    pub fn prefetch_talkers(&self, people: &[PersonId]) {
        for &who in people {
            self.prefetch_person(who);
            self.prefetch_social(who);
        }
        for &who in people {
            let (person, social) = (self.person(who), self.social(who));
            prefetch(&*person.profile, size_of::<Profile>());
            prefetch(person.needs.as_slice(), 128);
            self.prefetch_humour(who);
            prefetch(social.circle.ties.as_slice(), 1);
            prefetch(social.dealings.pasts.as_slice(), 128);
        }
        for &who in people {
            let profile = &self.person(who).profile;
            prefetch(profile.traits.as_slice(), 192);
            prefetch(profile.values.as_slice(), 1);
        }
    }

    /// What the conditions of an aimed action mostly ask about those whom it might be aimed at.
    pub fn prefetch_targets(&self, people: &[PersonId]) {
        let people = || people.iter().take(MOST_AT_ONCE).map(|who| self.person(*who));
        for Person { activity, profile, variables, health_lost, .. } in people() {
            prefetch(&activity.doing, 1);
            prefetch(profile, 1);
            prefetch(variables, 1);
            prefetch(health_lost, 1);
        }
        for person in people() {
            prefetch(&person.profile.groups, 1);
            prefetch(person.variables.as_slice(), 1);
        }
    }

    #[inline]
    fn prefetch_humour(&self, who: PersonId) {
        if self.settings.modules.any_social() {
            let Social { draws, psyche, dealings, .. } = self.social(who);
            prefetch(draws.as_slice(), 1);
            prefetch(psyche.feelings.as_slice(), 128);
            prefetch(dealings.grudges.as_slice(), 1);
        }
    }

    #[inline]
    fn prefetch_place(&self, place: PlaceId) {
        prefetch(self.layout.places.as_slice().as_ptr().wrapping_add(place.index()), 1);
        prefetch(self.presence.rows().as_ptr().wrapping_add(place.index()), 1);
    }
}

#[inline]
fn next_stop(person: &Person) -> PlaceId {
    person.activity.destination().unwrap_or(person.place)
}

#[inline(always)]
fn prefetch<T: ?Sized>(start: *const T, bytes: usize) {
    for line in 0..bytes.div_ceil(CACHE_LINE) {
        branches::prefetch_read_data::<u8, 0>(start.cast::<u8>().wrapping_add(line * CACHE_LINE));
    }
}
