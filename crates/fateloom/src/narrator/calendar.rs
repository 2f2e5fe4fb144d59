//! Times as a storyteller gives them.

use fateloom_model::time::Time;

use super::words::{Words, say};
use crate::world::World;

const PARTS: [&str; 6] = ["before dawn", "at daybreak", "morning", "afternoon", "evening", "night"];

#[derive(Clone, Copy)]
pub struct Calendar<'a> {
    pub world: &'a World,
    pub parts: [f64; 6],
}

pub fn day_of(minute: f64) -> i64 {
    moment(minute).day()
}

/// The stroke of midnight counts with the night before.
fn moment(minute: f64) -> Time {
    Time((Time::from_minutes(minute).0 - 1).max(0))
}

impl Calendar<'_> {
    /// The day, and which of its parts.
    pub fn stretch(self, minute: f64) -> (i64, usize) {
        let hour = minute / 60.0 - day_of(minute) as f64 * 24.0;
        (day_of(minute), self.parts.iter().rposition(|start| *start <= hour).unwrap_or(0))
    }

    /// "Monday", "Monday of week 2" or "Day 3".
    pub fn day(self, minute: f64) -> String {
        let (realm, day) = (self.world.realm(), day_of(minute));
        let week = realm.settings.core.week;
        match (realm.defs.weekdays.get(moment(minute).weekday(week) as usize), day / i64::from(week)) {
            (None, _) => format!("Day {day}"),
            (Some(weekday), 0) => weekday.to_string(),
            (Some(weekday), weeks) => format!("{weekday} of week {}", weeks + 1),
        }
    }

    /// "Monday morning", or "Day 3, morning".
    pub fn label(self, minute: f64) -> String {
        let day = self.day(minute);
        format!("{day}{} {}", if day.contains(' ') { "," } else { "" }, PARTS[self.stretch(minute).1])
    }

    /// What opens a sentence about `minute`, after one about `before`.
    pub fn lead(self, before: Option<f64>, minute: f64) -> Words {
        let ((day, part), name) = (self.stretch(minute), self.day(minute));
        let (gap, when) = (before.map(|before| day - day_of(before)), PARTS[part]);
        match (gap, part) {
            (Some(0), _) if before.is_some_and(|before| minute - before < 60.0) => {
                say!(["soon afterwards", "within the hour", "before long", "a little later"])
            }
            (Some(0), _) if before.is_some_and(|before| self.stretch(before).1 == part) => {
                say!(["later on", "some time later"])
            }
            (Some(0), 0 | 1) => when.into(),
            (Some(0), _) => say!("that {0}", when),
            (Some(1), 0) => "in the small hours".into(),
            (Some(1), 1) => "early the next day".into(),
            (Some(1), _) => say!(["the next {0}", "the following {0}"], when),
            (_, 0 | 1) => say!("{0} on {1}", when, name),
            _ if name.contains(' ') => say!("on the {0} of {1}", when, name),
            _ => say!("on {0} {1}", name, when),
        }
    }

    /// The same, for what had built up by then.
    pub fn deadline(self, before: Option<f64>, minute: f64) -> Words {
        const ENDS: [&str; 6] = ["dawn", "breakfast", "noon", "evening", "nightfall", "midnight"];
        match before.filter(|before| day_of(*before) == day_of(minute)) {
            Some(_) => say!("by {0}", ENDS[self.stretch(minute).1]),
            None => say!("by {0}", self.day(minute)),
        }
    }

    /// How long ago it was: "yesterday evening".
    pub fn ago(self, minute: f64) -> Words {
        let (now, (day, part)) = (self.world.minute(), self.stretch(minute));
        match (day_of(now) - day, part) {
            _ if now - minute < 60.0 => "just now".into(),
            (0, 0 | 1) => "early this morning".into(),
            (0, 5) => "tonight".into(),
            (0, _) => say!("this {0}", PARTS[part]),
            (1, 0 | 1) => "early yesterday".into(),
            (1, 5) => "last night".into(),
            (1, _) => say!("yesterday {0}", PARTS[part]),
            (days, _) => say!("{0} days ago", super::words::how_many(days as usize)),
        }
    }
}
