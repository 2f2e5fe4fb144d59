//! The settings that a study turns.

use std::collections::BTreeSet;

use fateloom::view::SettingView;
use fateloom::{Mistake, Name, World};
use serde_json::Value;

use crate::error::Error;
use crate::fields;

/// No field is turned further from 0.
const FARTHEST: f64 = 1e12;

/// Settings and fields by key, in the order that they apply.
pub type Changes = Vec<(Name, Value)>;

/// A setting, and the values of it to try.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Axis {
    /// That of a setting, or the path of a field of the pack, such as `foe.bandit.attack`.
    pub key: Name,
    /// Any that it takes.
    pub values: Vec<Value>,
}

/// A setting that is a number, and how far it may be moved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// That of a setting, or the path of a field of the pack, such as `foe.bandit.attack`.
    pub key: Name,
    /// The least.
    pub low: f64,
    /// The most.
    pub high: f64,
}

/// An interval that has been checked against its setting.
#[derive(Clone, Debug)]
pub struct Dial {
    pub key: Name,
    low: f64,
    high: f64,
    now: Option<f64>,
    is_whole: bool,
    /// The least and the most that the setting can be.
    range: [f64; 2],
    /// Above 1, more of the dial's travel is spent near its low end.
    bend: f64,
}

impl Axis {
    /// These values of a setting.
    pub fn new(key: impl Into<Name>, values: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        Self { key: key.into(), values: values.into_iter().map(Into::into).collect() }
    }
}

impl Interval {
    /// From `low` to `high`, both included.
    pub fn new(key: impl Into<Name>, low: f64, high: f64) -> Self {
        Self { key: key.into(), low, high }
    }
}

impl Dial {
    pub fn new(world: &World, Interval { key, low, high }: &Interval) -> Result<Self, Error> {
        let key = fields::spelling(world.pack(), key)?;
        let refuse = |mistake: Mistake| Err(mistake.under(&key).into());
        let (now, Some([least, most])) = standing(world, &key) else {
            return refuse(Mistake::impossible("it is not a single number, so it has no interval"));
        };
        if !((least..=most).contains(low) && (least..=most).contains(high)) {
            return refuse(Mistake::expected(
                format!("an interval within {least}..{most}"),
                format!("{low}..{high}"),
            ));
        }
        let is_whole = match fields::is_field(&key) {
            true => fields::is_whole(world.pack(), &key, *low, *high)?,
            false => !now.is_f64(),
        };
        let (from, to) = if is_whole { (low.ceil(), high.floor()) } else { (*low, *high) };
        if from >= to {
            return refuse(Mistake::impossible(format!(
                "the interval {low}..{high} leaves nothing to choose from"
            )));
        }
        Ok(Self { key, low: from, high: to, now: now.as_f64(), is_whole, range: [least, most], bend: 1.0 })
    }

    /// Bent so that a present value near the low end lies in the middle. A search then has room on both sides of it.
    pub fn centred(self) -> Self {
        let start = self.start();
        let bend = if start > 0.0 && start < 0.25 && !self.is_wide() { -libm::log2(start) } else { 1.0 };
        Self { bend, ..self }
    }

    /// The value so far along it, from 0 to 1, to three figures. A wide interval goes by ratios, as knobs multiply.
    pub fn value_at(&self, share: f64) -> Value {
        let share = libm::pow(share.clamp(0.0, 1.0), self.bend);
        let exact = match self.is_wide() {
            true => self.low * libm::pow(self.high / self.low, share),
            false => self.low + (self.high - self.low) * share,
        };
        // A narrow interval needs more figures, if it is to have a hundred values.
        let finest = if self.is_wide() { exact } else { exact.abs().min(self.high - self.low) };
        let decimals = (2.0 - libm::log10(finest.max(1e-9)).floor()).max(0.0) as usize;
        let rounded = format!("{exact:.decimals$}").parse().unwrap_or(exact).clamp(self.low, self.high);
        self.value(rounded)
    }

    /// What the setting is now, or the middle if that is outside.
    pub fn present(&self) -> Value {
        self.inside().map_or_else(|| self.value_at(0.5), |now| self.value(now))
    }

    /// How far along it the setting is now, or the middle if it is outside.
    pub fn start(&self) -> f64 {
        match self.inside() {
            None => 0.5,
            Some(now) if self.is_wide() => libm::log(now / self.low) / libm::log(self.high / self.low),
            Some(now) => libm::pow((now - self.low) / (self.high - self.low), 1.0 / self.bend),
        }
    }

    /// Whether a value is at an end of the interval that could be moved further out.
    pub fn is_hemmed_in(&self, value: &Value) -> bool {
        let [low, high] = [0.03, 0.97].map(|share| self.value_at(share).as_f64());
        (value.as_f64() <= low && self.low > self.range[0])
            || (value.as_f64() >= high && self.high < self.range[1])
    }

    fn value(&self, number: f64) -> Value {
        if self.is_whole { (number.round() as i64).into() } else { number.into() }
    }

    fn inside(&self) -> Option<f64> {
        self.now.filter(|now| (self.low..=self.high).contains(now))
    }

    fn is_wide(&self) -> bool {
        self.low > 0.0 && self.high >= 10.0 * self.low
    }
}

/// The value that a setting or a field has, and its range if it can be one number. A field's is checked by the pack.
pub fn standing(world: &World, key: &str) -> (Value, Option<[f64; 2]>) {
    match world.settings().into_iter().find(|setting| setting.key == key) {
        Some(SettingView { value, range, .. }) => {
            let range = range.filter(|_| value.is_number());
            (value, range)
        }
        None => (world.pack().field(key).unwrap_or_default(), Some([-FARTHEST, FARTHEST])),
    }
}

/// One setting twice would silently be the later of the two.
pub fn require_distinct<'a>(names: impl Iterator<Item = &'a Name>) -> Result<(), Mistake> {
    let mut seen = BTreeSet::new();
    names.into_iter().try_for_each(|name| match seen.insert(name) {
        true => Ok(()),
        false => Err(Mistake::impossible(format!("`{name}` is given twice"))),
    })
}
