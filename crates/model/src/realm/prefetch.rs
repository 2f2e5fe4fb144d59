//! Hints that ask the processor for someone's data shortly before their turn.
//!
//! In a large world it has all left the cache since their last one. Each hint reads only what the one
//! before it asked for, so with some work between them none has to wait. A hint changes nothing but speed.

use super::Realm;
use crate::defs::Profile;
use crate::id::{Id, PersonId, PlaceId};
use crate::state::{Due, Person, Social};

/// WebAssembly has no such hint, and should not pay for finding what to ask for.
const HAS_HINTS: bool = !cfg!(target_family = "wasm");
const CACHE_LINE: usize = 64;
/// In a larger crowd, the first would have left the cache again before the last was read.
const MOST_AT_ONCE: usize = 16;

/// Whom a step is about.
#[derive(Clone, Copy)]
pub enum Upcoming {
    /// Someone who will decide.
    Mind(PersonId),
    /// The first two in an exchange, which seldom has more.
    Talkers([PersonId; 2]),
    /// Nobody that is worth a hint.
    Other,
}

impl Realm {
    /// At the start of a step: the own fields of those whom the step after next is about, and what those of the next
    /// point to. Gives the latter.
    #[inline]
    pub fn prefetch_upcoming(&self) -> Upcoming {
        if !HAS_HINTS {
            return Upcoming::Other;
        }
        let [next, after] = self.state.queue.next_two().map(|due| self.upcoming(due));
        match after {
            Upcoming::Mind(who) => self.prefetch_rows(who),
            Upcoming::Talkers(both) => both.into_iter().for_each(|who| self.prefetch_rows(who)),
            Upcoming::Other => {}
        }
        match next {
            Upcoming::Mind(who) => self.prefetch_mind(who),
            Upcoming::Talkers(both) => both.into_iter().for_each(|who| self.prefetch_manner(who)),
            Upcoming::Other => {}
        }
        next
    }

    #[inline]
    fn upcoming(&self, due: Option<&Due>) -> Upcoming {
        match due {
            Some(Due::End(who, _) | Due::Check(who, ..)) => Upcoming::Mind(*who),
            Some(Due::Again(one, other)) => Upcoming::Talkers([*one, *other]),
            Some(Due::Turn(number)) => {
                match self.state.exchanges.live.get(number).map(|it| &it.members[..]) {
                    Some([one, other, ..]) => Upcoming::Talkers([one.who, other.who]),
                    _ => Upcoming::Other,
                }
            }
            _ => Upcoming::Other,
        }
    }

    /// At the end of that step: what those point to in turn.
    #[inline]
    pub fn prefetch_deeper(&self, upcoming: Upcoming) {
        match upcoming {
            Upcoming::Mind(who) => self.prefetch_surroundings(who),
            Upcoming::Talkers(both) => both.into_iter().for_each(|who| {
                self.prefetch_nature(who);
                self.prefetch_acquaintances(who);
            }),
            Upcoming::Other => {}
        }
    }

    /// On the hour people come in order, and most take little time, so each hint is several people ahead.
    #[inline]
    pub fn prefetch_upkeep(&self, index: usize) {
        if !HAS_HINTS {
            return;
        }
        self.prefetch_person(PersonId::new(index + 8));
        if let Some(person) = self.state.people.get(PersonId::new(index + 5)) {
            prefetch_belongings(person);
            prefetch(&person.profile.groups, 1);
        }
        if let Some(person) = self.state.people.get(PersonId::new(index + 2)) {
            prefetch(person.profile.groups.as_slice(), 1);
        }
    }

    #[inline]
    fn prefetch_person(&self, who: PersonId) {
        self.state.people.get(who).into_iter().for_each(|person| prefetch(person, size_of::<Person>()));
    }

    /// With what the social modules keep of them, and what a write to either checks.
    #[inline]
    fn prefetch_rows(&self, who: PersonId) {
        self.prefetch_person(who);
        self.state.people.sharers(who).into_iter().for_each(|count| prefetch(count, 1));
        if self.settings.modules.any_social() {
            prefetch(self.social(who), size_of::<Social>());
            self.state.social.sharers(who).into_iter().for_each(|count| prefetch(count, 1));
        }
    }

    #[inline]
    fn prefetch_mind(&self, who: PersonId) {
        let person = self.person(who);
        prefetch_belongings(person);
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

    /// Their nature, and the ways from where they will be.
    #[inline]
    fn prefetch_surroundings(&self, who: PersonId) {
        let person = self.person(who);
        self.prefetch_nature(who);
        prefetch(person.profile.instincts.as_slice(), 1);
        prefetch(self.routes.outlook(next_stop(person)), 320);
        prefetch(self.routes.neighbourhood(next_stop(person)), 384);
    }

    /// Last: the places that their free choice at `origin` will weigh, and the purse that they may pay from.
    #[inline]
    pub fn prefetch_outlook(&self, who: PersonId, origin: PlaceId) {
        if !HAS_HINTS {
            return;
        }
        for &group in &self.person(who).profile.groups {
            self.defs.groups.get(group).into_iter().for_each(|group| prefetch(&group.purse, 1));
            self.state.books.coffers.get(group).into_iter().for_each(|coffer| prefetch(coffer, 1));
        }
        self.routes.outlook(origin).iter().for_each(|stop| self.prefetch_place(stop.place));
    }

    /// All that a meeting will read. Each round asks for much at once, so that the waits overlap.
    pub fn prefetch_meeting(&self, newcomer: PersonId, other: PersonId) {
        if !HAS_HINTS {
            return;
        }
        self.prefetch_rows(other);
        self.prefetch_acquaintances(newcomer);
        self.prefetch_manner(other);
        self.prefetch_acquaintances(other);
        self.prefetch_nature(other);
    }

    fn prefetch_acquaintances(&self, who: PersonId) {
        let Social { psyche, circle, .. } = self.social(who);
        psyche.files.landmarks().chain(circle.ties.landmarks()).for_each(|key| prefetch(key, 1));
    }

    /// What a talk reads of someone.
    #[inline]
    fn prefetch_manner(&self, who: PersonId) {
        let person = self.person(who);
        prefetch(&*person.profile, size_of::<Profile>());
        prefetch(person.needs.as_slice(), 128);
        self.prefetch_humour(who);
        prefetch(self.social(who).dealings.pasts.as_slice(), 128);
    }

    #[inline]
    fn prefetch_nature(&self, who: PersonId) {
        let profile = &self.person(who).profile;
        prefetch(profile.traits.as_slice(), 192);
        prefetch(profile.values.as_slice(), 128);
        prefetch(profile.groups.as_slice(), 1);
    }

    /// What the conditions of an aimed action mostly ask about those whom it might be aimed at.
    pub fn prefetch_targets(&self, people: &[PersonId]) {
        if !HAS_HINTS {
            return;
        }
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
        self.state.places.get(place).into_iter().for_each(|changed| prefetch(&changed.stock, 1));
        prefetch(self.presence.rows().as_ptr().wrapping_add(place.index()), 1);
    }
}

/// What wishes are likely to ask about.
#[inline]
fn prefetch_belongings(Person { wishes, variables, skills, .. }: &Person) {
    prefetch(wishes.as_slice(), 1);
    prefetch(variables.as_slice(), 1);
    prefetch(skills.as_slice(), 1);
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
