//! Hints that ask the processor for someone's data shortly before their turn.
//!
//! In a large world it has all left the cache since their last one. A hint changes nothing but speed.

use super::{Person, State};
use crate::id::PersonId;

const CACHE_LINE: usize = 64;

impl State {
    /// Asks for the person's own fields. This reads none of them, so it does not wait.
    #[inline]
    pub fn prefetch_person(&self, who: PersonId) {
        self.people.get(who).into_iter().for_each(prefetch);
    }

    /// Asks for what their fields point to. Call it a while after [`State::prefetch_person`].
    #[inline]
    pub fn prefetch_belongings(&self, who: PersonId, will_decide: bool) {
        let Some(person) = self.people.get(who) else { return };
        let Person { profile, needs, wishes, variables, items, skills, habits, tolerances, cooling, .. } =
            person;
        prefetch_start(wishes);
        prefetch_start(variables.as_slice());
        prefetch_start(skills.as_slice());
        if will_decide {
            prefetch(&**profile);
            prefetch(needs.as_slice());
            prefetch(habits.as_slice());
            prefetch_start(items.as_slice());
            prefetch(tolerances.as_slice());
            prefetch(cooling.as_slice());
        }
    }
}

#[inline]
fn prefetch<T: ?Sized>(data: &T) {
    let start = std::ptr::from_ref(data).cast::<u8>();
    for line in 0..size_of_val(data).div_ceil(CACHE_LINE) {
        branches::prefetch_read_data::<u8, 0>(start.wrapping_add(line * CACHE_LINE));
    }
}

#[inline]
fn prefetch_start<T>(list: &[T]) {
    if let Some(first) = list.first() {
        branches::prefetch_read_data::<T, 0>(first);
    }
}
