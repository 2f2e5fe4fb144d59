//! Game time: whole milliseconds inside, minutes at the face.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// The latest minute that a world can reach, some 1,900 years in. Up to here a time survives the
/// trip to `f64` minutes and back.
pub const LAST_MINUTE: f64 = 1e9;

/// A moment, counted from midnight of day 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(pub i64);

/// A length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Span(pub i64);

impl Span {
    /// No time at all.
    pub const ZERO: Self = Self(0);
    /// One millisecond, the least by which two times can differ.
    pub const INSTANT: Self = Self(1);
    /// The unit of times in inputs, events and views.
    pub const MINUTE: Self = Self(60_000);
    /// How often upkeep comes round.
    pub const HOUR: Self = Self(60 * Self::MINUTE.0);
    /// Always 24 hours, though the lengths of a week and a year are settings.
    pub const DAY: Self = Self(24 * Self::HOUR.0);

    /// To the nearest millisecond, and no longer either way than [`LAST_MINUTE`].
    #[inline]
    pub fn from_minutes(minutes: f64) -> Self {
        let milliseconds = minutes.clamp(-LAST_MINUTE, LAST_MINUTE) * Self::MINUTE.0 as f64;
        Self((milliseconds + 0.5f64.copysign(milliseconds)) as i64)
    }

    /// Rounded and limited as by [`Span::from_minutes`].
    pub fn from_hours(hours: f64) -> Self {
        Self::from_minutes(hours * 60.0)
    }

    /// With the fraction, as the API gives lengths of time.
    pub fn minutes(self) -> f64 {
        self.0 as f64 / Self::MINUTE.0 as f64
    }

    /// With the fraction, for rates that go by the hour.
    pub fn hours(self) -> f64 {
        self.0 as f64 / Self::HOUR.0 as f64
    }

    /// With the fraction, for rates that go by the day.
    pub fn days(self) -> f64 {
        self.0 as f64 / Self::DAY.0 as f64
    }
}

impl Time {
    /// Later than any world runs, with room to add to it.
    pub const NEVER: Self = Self(1 << 60);

    /// From a minute as the API gives it, rounded and limited as by [`Span::from_minutes`].
    pub fn from_minutes(minutes: f64) -> Self {
        Self(Span::from_minutes(minutes).0)
    }

    /// Since midnight of day 0, with the fraction, as the API gives times.
    pub fn minutes(self) -> f64 {
        Span(self.0).minutes()
    }

    /// The minute, unless it never comes.
    pub fn minutes_if_ever(self) -> Option<f64> {
        (self < Self::NEVER).then(|| self.minutes())
    }

    /// The number of the day that it falls in. Before day 0, it is negative.
    pub fn day(self) -> i64 {
        self.0.div_euclid(Span::DAY.0)
    }

    /// The time of day, which is never negative.
    pub fn since_midnight(self) -> Span {
        Span(self.0.rem_euclid(Span::DAY.0))
    }

    /// The start of this day.
    pub fn midnight(self) -> Self {
        self - self.since_midnight()
    }

    /// The start of this hour.
    pub fn on_the_hour(self) -> Self {
        Self(self.0 - self.0.rem_euclid(Span::HOUR.0))
    }

    /// From 0, in a week of `week` days that starts on day 0. `week` must not be 0.
    pub fn weekday(self, week: u32) -> u32 {
        self.day().rem_euclid(week.into()) as u32
    }
}

impl Add<Span> for Time {
    type Output = Time;

    fn add(self, span: Span) -> Time {
        Time(self.0 + span.0)
    }
}

impl Sub<Span> for Time {
    type Output = Time;

    fn sub(self, span: Span) -> Time {
        Time(self.0 - span.0)
    }
}

impl Sub for Time {
    type Output = Span;

    fn sub(self, earlier: Time) -> Span {
        Span(self.0 - earlier.0)
    }
}

/// Part of every day, from its start up to but not including its end. It may run past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    /// Since midnight.
    pub start: Span,
    /// Above 0, and at most a day.
    pub length: Span,
}

impl Shift {
    /// Equal hours mean the whole day.
    pub fn between(from_hour: f64, to_hour: f64) -> Self {
        let (from, to) = (Span::from_hours(from_hour).0, Span::from_hours(to_hour).0);
        let length = (to - from - 1).rem_euclid(Span::DAY.0) + 1;
        Self { start: Span(from.rem_euclid(Span::DAY.0)), length: Span(length) }
    }

    /// When it last began, at or before `time`.
    pub fn began(self, time: Time) -> Time {
        time - self.elapsed(time.since_midnight())
    }

    /// Whether the time of day lies within it, on whatever day.
    pub fn contains(self, time: Time) -> bool {
        self.elapsed(time.since_midnight()) < self.length
    }

    /// How long after `time` it next starts or ends.
    pub fn next_edge(self, time: Time) -> Span {
        let elapsed = self.elapsed(time.since_midnight());
        Span(if elapsed < self.length { self.length.0 } else { Span::DAY.0 } - elapsed.0)
    }

    /// How long ago it last began, at this time of day.
    #[inline]
    fn elapsed(self, since_midnight: Span) -> Span {
        let elapsed = since_midnight.0 - self.start.0;
        Span(if elapsed < 0 { elapsed + Span::DAY.0 } else { elapsed })
    }
}

/// The parts of the day when something is allowed. None means always.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hours(pub SmallVec<[Shift; 1]>);

impl Hours {
    /// Whether `time` lies in any of them, or there are none.
    #[inline]
    pub fn allow(&self, time: Time) -> bool {
        self.0.is_empty() || self.0.iter().any(|shift| shift.elapsed(time.since_midnight()) < shift.length)
    }
}
