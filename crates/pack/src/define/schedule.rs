//! The week, and the jobs, routines and errands that fill it.

use std::collections::BTreeSet;

use fateloom_model::collections::Ordered;
use fateloom_model::defs::{Entry, Errand, Job, Plan, Region, Routine, Variant};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::spec::Resolver;
use fateloom_model::time::{Hours, Span};

use super::fields::{conditions, each, goal, label, noted, number, optional, range, spots};
use crate::language::Vocabulary;
use crate::spec::{Day, Departures, EntrySpec, JobSpec, RegionSpec, RoutineSpec};

pub struct Week<'a> {
    length: u32,
    /// One for each day, or none.
    names: &'a [Name],
}

impl<'a> Week<'a> {
    pub fn new(resolver: &mut Resolver, length: u32, names: &'a [Name]) -> Self {
        if !names.is_empty() && names.len() != length as usize {
            let uneven =
                Mistake::expected(format!("a name for each of the week's {length} days"), names.len());
            let help = format!("for a week of that length, set `core.week = {}` in [settings]", names.len());
            resolver.report(uneven.with_help(help).under("weekdays"));
        }
        let mut seen = BTreeSet::new();
        each(resolver, "weekdays", names, |resolver, name| {
            let taken = || Mistake::taken("weekday", name);
            noted(resolver, seen.insert(name.to_lowercase()).then_some(()).ok_or_else(taken))
        });
        Self { length, names }
    }

    fn days(&self, resolver: &mut Resolver, written: &[Day]) -> Vec<u32> {
        let mut days = each(resolver, "days", written, |resolver, day| noted(resolver, self.day(day)));
        days.sort_unstable();
        days.dedup();
        days
    }

    fn day(&self, day: &Day) -> Result<u32, Mistake> {
        match day {
            Day::Number(day) if day.0 < self.length => Ok(day.0),
            Day::Number(day) => {
                Err(Mistake::expected(format!("a weekday from 0 to {}", self.length - 1), day.0)
                    .with_help("days count from 0, and `core.week` says how many there are"))
            }
            Day::Named(name) => {
                let wanted = name.to_lowercase();
                let found = self.names.iter().position(|day| day.to_lowercase() == wanted);
                found.map(|day| day as u32).ok_or_else(|| {
                    let mut unknown = Mistake::unknown("weekday", name, self.names.iter().map(Name::as_str));
                    unknown
                        .help
                        .get_or_insert_with(|| "name the days in `weekdays`, or number them from 0".into());
                    unknown
                })
            }
        }
    }
}

pub fn job(week: &Week, resolver: &mut Resolver, id: &str, spec: &JobSpec) -> Job {
    let shifts = spec.shifts.as_ref().map(Hours::from).unwrap_or_default().0.to_vec();
    if shifts.is_empty() {
        resolver.report(Mistake::expected("hours such as [8, 17]", "none").under("shifts"));
    }
    Job {
        label: label(&spec.label, id),
        at: optional(resolver, "at", &spec.at),
        action: resolver.find("action", &spec.action).unwrap_or_default(),
        shifts,
        days: week.days(resolver, &spec.days),
        wage: number(spec.wage).unwrap_or(0.0),
    }
}

pub fn routine(
    week: &Week,
    vocabulary: &mut Vocabulary,
    resolver: &mut Resolver,
    spec: &RoutineSpec,
) -> Routine {
    let mut variants = each(resolver, "variants", &spec.variants, |resolver, variant| {
        let mut entries = entries(resolver, &variant.entries);
        if entries.is_empty() {
            entries.push(Entry::default());
        }
        let when = conditions(vocabulary, resolver, "when", &variant.when);
        Some(Variant { days: week.days(resolver, &variant.days), when, entries })
    });
    if !spec.entries.is_empty() {
        variants.push(Variant { entries: entries(resolver, &spec.entries), ..Variant::default() });
    }
    Routine { variants }
}

fn entries(resolver: &mut Resolver, written: &[EntrySpec]) -> Vec<Entry> {
    let mut taken = BTreeSet::new();
    let mut entries = each(resolver, "entries", written, |resolver, spec| {
        let from = Span(Span::from_hours(spec.hour.0).0 % Span::DAY.0);
        if !taken.insert(from) {
            let twice = Mistake::impossible(format!("two entries begin at hour {}", from.hours()));
            resolver
                .report(twice.with_help("each holds until the next, so give one a later hour").under("hour"));
        }
        Some(Entry {
            from,
            plan: plan(resolver, spec),
            at: spots(resolver, &spec.at),
            rank: number(spec.rank),
            companion: optional(resolver, "with", &spec.with),
        })
    });
    entries.order_by_key(|entry| entry.from);
    entries
}

fn plan(resolver: &mut Resolver, spec: &EntrySpec) -> Plan {
    match spec.action.as_deref() {
        None | Some("free") => Plan::Free,
        Some("anything") => {
            if spec.at.is_empty() {
                let missing = Mistake::from(Cause::Missing("at".into()));
                resolver.report(
                    missing.with_help("`anything` means whatever can be done at some place").under("at"),
                );
            }
            Plan::Anything
        }
        Some(text) => {
            resolver.find("do", text.strip_prefix("action:").unwrap_or(text)).map_or(Plan::Free, Plan::Do)
        }
    }
}

pub fn region(resolver: &mut Resolver, spec: &RegionSpec) -> Region {
    let departures = match &spec.strangers {
        None => [0.0; 24],
        Some(Departures::Steady(count)) => [count.0; 24],
        Some(Departures::Hourly(counts)) => counts.map(|count| count.0),
    };
    let errands = each(resolver, "errands", &spec.errands, |resolver, errand| {
        let from = resolver.check("from", goal(resolver, &errand.from));
        let to = resolver.check("to", goal(resolver, &errand.to));
        Some(Errand {
            label: label(&errand.label, "a stranger"),
            weight: number(errand.weight).unwrap_or(1.0),
            action: optional(resolver, "action", &errand.action),
            stay: errand.stay.map(|stay| range(resolver, "stay", stay)).unwrap_or_default(),
            hours: errand.hours.as_ref().map(Into::into).unwrap_or_default(),
            from: from?,
            to: to?,
        })
    });
    Region { departures, errands }
}
