//! The rules of an expedition's phase. The settlement rolls them, and the odds add up every way they can fall.
//!
//! Two things keep that sum small. Each member is rolled for apart, so that their wounds do not depend on one
//! another's; and nothing depends on the order in which a phase's encounters were won.

use super::Crew;
use crate::defs::activities::{Aspect, Ending, Figure, Leg};
use crate::expr::Pool;
use crate::id::PersonId;
use crate::realm::suffices;

/// What wears a party's cargo down.
pub struct Haulage {
    /// The share of it that each lost encounter costs.
    pub plunder: Figure,
    /// The share of it that is lost in each phase.
    pub spoilage: Figure,
    /// The most loads that the whole party can carry.
    pub capacity: Figure,
}

impl Haulage {
    /// The loads left after a phase that began with `cargo`, and in which `lost` encounters were lost.
    pub fn carry(&self, cargo: f64, leg: &Leg, lost: u32) -> f64 {
        let gained = cargo + leg.cargo * f64::from(leg.encounters - lost);
        let kept = (0..lost).fold(gained, |loads, _| loads * (1.0 - self.plunder.value));
        (kept * (1.0 - self.spoilage.value)).min(self.capacity.value)
    }
}

/// How a trip ends, by its count of encounters. A tie is a success.
pub fn verdict([won, lost]: [u32; 2]) -> Ending {
    if won >= lost { Ending::Succeeded } else { Ending::Failed }
}

/// The latest phase weighs half.
pub fn running_quality(so_far: Option<f64>, latest: f64) -> f64 {
    so_far.map_or(latest, |so_far| (so_far + latest) / 2.0)
}

/// The items that `loads` come to, at `each` a load.
pub fn unloaded(each: u32, loads: f64) -> f64 {
    (f64::from(each) * loads).round()
}

/// A share of someone's health, as a toll counts it.
pub fn hundredths(share: f64) -> u32 {
    (share * 100.0).round() as u32
}

/// The toll at which a member with this `resilience` can go no further.
pub fn breaking_point(resilience: &Figure) -> u32 {
    hundredths(resilience.value).max(1)
}

impl Crew<'_> {
    /// Takes a phase's rations from `supplies`. Gives them, and whether the party goes hungry.
    pub fn eat(&self, leg: &Leg, supplies: &mut f64) -> (Figure, bool) {
        let rations = self.figure(Aspect::Supplies, leg.rations * self.size());
        let hunger = !suffices(*supplies, rations.value);
        *supplies = (*supplies - rations.value).max(0.0);
        (rations, hunger)
    }

    /// The chance that a ritual takes hold, if there is a mage to cast one.
    pub fn ritual(&self) -> Option<Figure> {
        let has_mage = self.members.iter().any(|member| self.realm.defs.activities.is_arcane(member.role));
        has_mage.then(|| self.figure(Aspect::Ritual, self.realm.settings.activities.ritual_chance))
    }

    /// One member's chance of a mishap on the way.
    pub fn mishap(&self, leg: &Leg, who: PersonId) -> Figure {
        Figure { about: Some(self.realm.name(who)), ..self.figure(Aspect::Hazard, leg.hazard / self.size()) }
    }

    /// One member's chance of being struck at in a lost encounter, and then of blocking the blow.
    pub fn blow(&self, who: PersonId) -> [Figure; 2] {
        let rules = &self.realm.settings.activities;
        [
            self.personal(Aspect::Struck, rules.struck_chance / self.size(), who),
            self.personal(Aspect::Block, rules.block_chance, who),
        ]
    }

    /// The toll that a member sets out with: the health that they already lack.
    pub fn first_toll(&self, who: PersonId) -> u32 {
        let (realm, person) = (self.realm, self.realm.person(who));
        hundredths(1.0 - realm.left(person, Pool::Health) / realm.full(person, Pool::Health))
    }

    /// The damage that a roll does to a member, and the share of their health that this is.
    pub fn wound(&self, rolled: f64, who: PersonId) -> (Figure, f64) {
        let damage = self.personal(Aspect::Damage, rolled, who);
        let share = damage.value / self.realm.full(self.realm.person(who), Pool::Health);
        (damage, share)
    }

    /// The share of their health that a member can lose before the party turns back.
    pub fn resilience(&self, who: PersonId) -> Figure {
        self.personal(Aspect::Resilience, self.realm.settings.activities.resilience, who)
    }

    /// The chance that a party turns back in time, and keeps its cargo.
    pub fn retreat(&self) -> Figure {
        self.figure(Aspect::Retreat, self.realm.settings.activities.retreat_chance)
    }

    /// The share of their full health that members get back between phases.
    pub fn mending(&self) -> Figure {
        self.figure(Aspect::Mending, self.realm.settings.activities.mending)
    }

    /// The settings for cargo, under this party's size and passive skills.
    pub fn haulage(&self) -> Haulage {
        let rules = &self.realm.settings.activities;
        Haulage {
            plunder: self.figure(Aspect::Plunder, rules.plunder),
            spoilage: self.figure(Aspect::Spoilage, rules.spoilage),
            capacity: self.figure(Aspect::Capacity, rules.capacity * self.size()),
        }
    }

    /// A phase's quality: half `luck`, which is from 0 to 1, and half the share of its encounters that were won.
    pub fn phase_quality(&self, leg: &Leg, lost: u32, luck: f64, modifier: f64) -> Figure {
        let won = if lost == 0 { 1.0 } else { f64::from(leg.encounters - lost) / f64::from(leg.encounters) };
        self.modified(Aspect::Quality, (luck + won) / 2.0, modifier)
    }

    /// Its mean over all luck. It rises in a straight line until it reaches 1.
    pub fn mean_phase_quality(&self, leg: &Leg, lost: u32, modifier: f64) -> f64 {
        let [worst, best] = [0.0, 1.0].map(|luck| self.phase_quality(leg, lost, luck, modifier));
        let factor = worst.factor();
        let (low, high, knee) = (worst.base, best.base, (1.0 / factor).clamp(worst.base, best.base));
        (factor * (knee * knee - low * low) / 2.0 + (high - knee)) / (high - low)
    }

    fn size(&self) -> f64 {
        self.members.len() as f64
    }
}
