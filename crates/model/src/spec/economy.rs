//! A place's deliveries and rent, as written.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Count, Whole};
use super::resolver::Resolver;
use super::{PlaceSpec, is_default};
use crate::map::{Place, Recurring};
use crate::mistake::Mistake;

/// An amount of a good that is delivered to a place by the clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RestockSpec {
    /// How much comes each time.
    pub amount: Count,
    /// From one delivery to the next. Default: 24.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hours: Option<Whole<1_000_000>>,
}

/// What those who live in a place pay its owner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RentSpec {
    /// How much each time.
    pub amount: Count,
    /// From one rent day to the next. Default: 7.
    #[serde(default, skip_serializing_if = "is_default")]
    pub days: Option<Whole<100_000>>,
}

impl RestockSpec {
    /// `amount` every `hours`.
    pub fn new(amount: impl Into<Count>, hours: u32) -> Self {
        Self { amount: amount.into(), hours: Some(hours.into()) }
    }
}

impl RentSpec {
    /// `amount` every `days`.
    pub fn new(amount: impl Into<Count>, days: u32) -> Self {
        Self { amount: amount.into(), days: Some(days.into()) }
    }
}

#[doc(hidden)]
impl PlaceSpec {
    /// Writes its owner, deliveries and rent over those of `place`.
    pub(super) fn resolve_business(&self, place: &mut Place, resolver: &mut Resolver) {
        if let Some(owner) = &self.owner {
            let is_person = resolver.names.get::<crate::id::PersonId>(owner).is_some();
            place.owning_group = resolver.names.get(owner).filter(|_| !is_person);
            match place.owning_group {
                Some(_) => place.owner = None,
                None => resolver.refer("owner", &self.owner, &mut place.owner),
            }
        }
        resolver.within("restock", |resolver| {
            for (name, spec) in self.restock.iter() {
                let hours = spec.hours.map_or(24, |hours| hours.0);
                let delivery = resolver.check(name, recurring(spec.amount, "hours", hours));
                place.restock.extend(resolver.find(name, name).zip(delivery));
            }
        });
        if let Some(spec) = self.rent {
            let rent = recurring(spec.amount, "days", spec.days.map_or(7, |days| days.0));
            place.rent = resolver.check("rent", rent).filter(|rent| rent.amount > 0.0);
        }
    }
}

fn recurring(amount: Count, unit: &str, every: u32) -> Result<Recurring, Mistake> {
    if every == 0 {
        return Err(Mistake::expected(format!("1 or more {unit}"), 0).under(unit));
    }
    Ok(Recurring { amount: amount.0, every })
}
