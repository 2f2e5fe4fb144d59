//! What routines and jobs ask for now, and when that next changes.

use super::{Cast, Realm};
use crate::collections::is_listed;
use crate::defs::{Entry, Job, Variant};
use crate::id::PersonId;
use crate::random::Purpose;
use crate::state::Person;
use crate::time::{Span, Time};

impl Realm {
    /// The routine entry that holds now, and when it ends.
    pub fn routine_entry(&self, who: PersonId) -> Option<(&Entry, Time)> {
        let midnight = self.now().midnight();
        let entries = &self.variant(who, midnight)?.entries;
        let begun = entries.iter().take_while(|entry| midnight + entry.from <= self.now()).count();
        let entry = entries[..begun].last().or(entries.last())?;
        let until = entries.get(begun).map_or_else(
            || {
                // The night ends when tomorrow's variant says, so that people can lie in on a rest day.
                let tomorrow = midnight + Span::DAY;
                let first = self.variant(who, tomorrow).and_then(|variant| variant.entries.first());
                tomorrow + first.map_or(Span::ZERO, |first| first.from)
            },
            |next| midnight + next.from,
        );
        Some((entry, until))
    }

    /// When the routine should next be read again.
    pub fn next_routine_change(&self, who: PersonId) -> Option<Time> {
        self.person(who).profile.routine?;
        let (today, tomorrow) = (self.now().midnight(), self.now().midnight() + Span::DAY);
        let Some((_, until)) = self.routine_entry(who) else { return Some(tomorrow) };
        let variant = |day: Time| self.variant(who, day).map(std::ptr::from_ref);
        Some(if until > tomorrow && variant(today) != variant(tomorrow) { tomorrow } else { until })
    }

    /// The job whose shift is on now, and when the shift ends.
    pub fn shift(&self, person: &Person) -> Option<(&Job, Time)> {
        let job = &self.defs.jobs[person.profile.job?];
        let mut end = None;
        for shift in job.shifts.iter().filter(|shift| shift.contains(self.now())) {
            let began = shift.began(self.now());
            end = end.max(self.falls_on(&job.days, began).then(|| began + shift.length));
        }
        Some((job, end?))
    }

    /// When a shift next starts or ends, if that could be before the person's activity does.
    pub fn next_shift_change(&self, person: &Person) -> Option<Time> {
        let job = &self.defs.jobs[person.profile.job?];
        job.shifts.iter().find(|shift| self.now() + shift.next_edge(self.now()) < person.activity.end)?;
        let next_starts = job.shifts.iter().filter_map(|shift| {
            let began = shift.began(self.now());
            let days = 1..=i64::from(self.settings.core.week);
            days.map(|days| began + Span(days * Span::DAY.0)).find(|start| self.falls_on(&job.days, *start))
        });
        next_starts.chain(self.shift(person).map(|(_, end)| end)).min()
    }

    #[inline(always)]
    fn variant(&self, who: PersonId, day: Time) -> Option<&Variant> {
        let person = self.person(who);
        let variants = &self.defs.routines[person.profile.routine?].variants;
        let weekday = day.weekday(self.settings.core.week);
        let fits = |(variant, index): &(&Variant, u64)| {
            // One stream for the whole day, so that `chance(0.2)` picks days rather than moments.
            let stream = || person.luck.key.of(Purpose::Routine).nth(day.day() as u64).nth_stream(*index);
            is_among(&variant.days, weekday)
                && (variant.when.is_empty() || self.all_hold(&variant.when, Cast::of(who), &mut stream()))
        };
        variants.iter().zip(0..).find(fits).map(|(variant, _)| variant)
    }

    #[inline]
    fn falls_on(&self, days: &[u32], time: Time) -> bool {
        is_among(days, time.weekday(self.settings.core.week))
    }
}

/// No days at all stand for every day.
#[inline]
fn is_among(days: &[u32], weekday: u32) -> bool {
    days.is_empty() || is_listed(days, weekday)
}
