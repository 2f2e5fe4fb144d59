//! Adding up every way that an expedition can go.
//!
//! A way is how many encounters are lost in each phase. That fixes the tally, the cargo and the mean quality, and
//! leaves the members' tolls independent, so the work grows with the size of the party only in proportion.

use std::collections::BTreeMap;

use fateloom_model::defs::activities::{Ending, Leg};
use fateloom_model::id::PersonId;
use fateloom_model::realm::activities::{
    Crew, Haulage, breaking_point, hundredths, running_quality, unloaded, verdict,
};

/// Enough for twelve phases of one encounter, or five of four.
const MOST_WAYS: u32 = 4096;

/// A phase that is still to come.
pub struct Prospect<'a> {
    pub leg: &'a Leg,
    pub modifier: f64,
    /// The chance of each mix of weather and ritual, and of winning an encounter under it.
    pub fortunes: Vec<(f64, f64)>,
}

/// How the party stands now.
pub struct Start {
    pub tally: [u32; 2],
    pub cargo: f64,
    pub quality: Option<f64>,
    /// By member.
    pub tolls: Vec<u32>,
}

pub struct Sums {
    pub endings: [(Ending, f64); 4],
    /// The chance of getting to each phase.
    pub reached: Vec<f64>,
    pub quality: f64,
    /// The mean quality, with that of anything but a success as 0.
    pub paid_quality: f64,
    /// The chance of bringing home each number of loads, by its bits.
    loads: BTreeMap<u64, f64>,
}

/// A prospect, with all that does not depend on how the party got there.
struct Stretch<'a> {
    leg: &'a Leg,
    /// For each number of encounters lost, its chance and the phase's mean quality.
    results: Vec<(f64, f64)>,
    /// By member.
    perils: Vec<Peril>,
}

struct Peril {
    mishap: f64,
    /// For each encounter lost.
    blow: f64,
    wound: Toll,
}

/// The chance of each toll. The last place is for the breaking point and all that is past it.
#[derive(Clone)]
struct Toll(Vec<f64>);

/// A party that has come one way, and not turned back.
struct Way {
    chance: f64,
    tally: [u32; 2],
    cargo: f64,
    quality: Option<f64>,
    tolls: Vec<Toll>,
}

struct Walk<'a> {
    stretches: &'a [Stretch<'a>],
    haulage: Haulage,
    retreat: f64,
    mending: usize,
    sums: Sums,
}

/// `None` if there are too many ways.
pub fn add_up(crew: Crew<'_>, prospects: &[Prospect<'_>], start: &Start) -> Option<Sums> {
    // A phase with no encounter splits no way, but its mishaps are as much work.
    let times = |ways: u32, next: &Prospect<'_>| {
        Some(ways * (next.leg.encounters.max(1) + 1)).filter(|it| *it <= MOST_WAYS)
    };
    prospects.iter().try_fold(1, times)?;

    let limit = |who| breaking_point(&crew.resilience(who));
    let members = Vec::from_iter(crew.members.iter().map(|member| (member.person, limit(member.person))));
    let stretches = Vec::from_iter(prospects.iter().map(|prospect| stretch(crew, prospect, &members)));
    let mut walk = Walk {
        stretches: &stretches,
        haulage: crew.haulage(),
        retreat: crew.retreat().value,
        mending: hundredths(crew.mending().value) as usize,
        sums: Sums {
            endings: [Ending::Succeeded, Ending::Failed, Ending::Retreated, Ending::Routed]
                .map(|it| (it, 0.0)),
            reached: vec![0.0; prospects.len()],
            quality: 0.0,
            paid_quality: 0.0,
            loads: BTreeMap::new(),
        },
    };
    let tolls = start.tolls.iter().zip(&members).map(|(toll, (_, limit))| Toll::exactly(*toll, *limit));
    let Start { tally, cargo, quality, .. } = *start;
    walk.go(0, &Way { chance: 1.0, tally, cargo, quality, tolls: tolls.collect() });
    Some(walk.sums)
}

fn stretch<'a>(crew: Crew<'_>, prospect: &Prospect<'a>, members: &[(PersonId, u32)]) -> Stretch<'a> {
    let (leg, mut losses) = (prospect.leg, vec![0.0; prospect.leg.encounters as usize + 1]);
    for &(chance, win) in &prospect.fortunes {
        losses.iter_mut().zip(binomial(leg.encounters, 1.0 - win)).for_each(|(sum, it)| *sum += chance * it);
    }
    let result = |(lost, chance)| (chance, crew.mean_phase_quality(leg, lost, prospect.modifier));
    let peril = |&(who, limit): &(PersonId, u32)| {
        let [struck, block] = crew.blow(who).map(|figure| figure.value);
        let shares = [leg.damage.low, leg.damage.high].map(|rolled| crew.wound(rolled, who).1);
        let (mishap, blow) = (crew.mishap(leg, who).value, struck * (1.0 - block));
        Peril { mishap, blow, wound: Toll::between(shares, limit) }
    };
    Stretch {
        leg,
        results: (0..).zip(losses).map(result).collect(),
        perils: members.iter().map(peril).collect(),
    }
}

/// The chance of each number of hits.
fn binomial(tries: u32, chance: f64) -> Vec<f64> {
    (0..tries).fold(vec![1.0], |odds, _| {
        let (same, one_fewer) = (odds.iter().chain(&[0.0]), [0.0].iter().chain(&odds));
        same.zip(one_fewer).map(|(same, fewer)| same * (1.0 - chance) + fewer * chance).collect()
    })
}

impl Walk<'_> {
    fn go(&mut self, index: usize, from: &Way) {
        let Stretch { leg, results, perils } = &self.stretches[index];
        self.sums.reached[index] += from.chance;
        // Nobody turns back from the last phase, so its wounds change nothing here.
        let is_last = index + 1 == self.stretches.len();
        let suffer = |tolls: &[Toll], chance: fn(&Peril) -> f64| {
            let each = tolls.iter().zip(perils).filter(|_| !is_last);
            Vec::from_iter(each.map(|(toll, peril)| toll.after(chance(peril), &peril.wound)))
        };
        let mut tolls = suffer(&from.tolls, |peril| peril.mishap);
        for (lost, &(chance, quality)) in (0..).zip(results) {
            if lost > 0 {
                tolls = suffer(&tolls, |peril| peril.blow);
            }
            let tally = [from.tally[0] + leg.encounters - lost, from.tally[1] + lost];
            let (chance, cargo) = (from.chance * chance, self.haulage.carry(from.cargo, leg, lost));
            let quality = running_quality(from.quality, quality);
            if is_last {
                self.sums.end(verdict(tally), chance, cargo, quality);
                continue;
            }
            let going = chance * tolls.iter().map(Toll::holds).product::<f64>();
            self.sums.end(Ending::Retreated, (chance - going) * self.retreat, cargo, quality);
            self.sums.end(Ending::Routed, (chance - going) * (1.0 - self.retreat), 0.0, quality);
            if going > 0.0 {
                let tolls = tolls.iter().map(|toll| toll.rested(self.mending)).collect();
                self.go(index + 1, &Way { chance: going, tally, cargo, quality: Some(quality), tolls });
            }
        }
    }
}

impl Sums {
    pub fn chance(&self, ending: Ending) -> f64 {
        self.endings.iter().filter(|(each, _)| *each == ending).map(|(_, chance)| chance).sum()
    }

    pub fn mean_loads(&self) -> f64 {
        self.loads.iter().map(|(loads, chance)| f64::from_bits(*loads) * chance).sum()
    }

    /// The chance of each count of an item of which a load gives from `low` to `high`, lowest first.
    pub fn counts(&self, [low, high]: [u32; 2]) -> Vec<(f64, f64)> {
        let mut counts = BTreeMap::<u64, f64>::new();
        for (loads, chance) in &self.loads {
            for each in low..=high {
                let count = unloaded(each, f64::from_bits(*loads));
                *counts.entry(count as u64).or_default() += chance / f64::from(high - low + 1);
            }
        }
        counts.into_iter().map(|(count, chance)| (count as f64, chance)).collect()
    }

    fn end(&mut self, ending: Ending, chance: f64, loads: f64, quality: f64) {
        if chance > 0.0 {
            self.endings.iter_mut().filter(|(each, _)| *each == ending).for_each(|(_, sum)| *sum += chance);
            *self.loads.entry(loads.to_bits()).or_default() += chance;
            self.quality += chance * quality;
            self.paid_quality += if ending == Ending::Succeeded { chance * quality } else { 0.0 };
        }
    }
}

impl Toll {
    fn exactly(toll: u32, limit: u32) -> Self {
        Self((0..=limit).map(|each| f64::from(each == toll.min(limit))).collect())
    }

    /// That of a wound which takes an evenly drawn share of health.
    fn between([low, high]: [f64; 2], limit: u32) -> Self {
        if low >= high {
            return Self::exactly(hundredths(low), limit);
        }
        let under = |toll: u32| match toll > limit {
            true => 1.0,
            false => (((f64::from(toll) - 0.5) / 100.0 - low) / (high - low)).clamp(0.0, 1.0),
        };
        Self((0..=limit).map(|toll| under(toll + 1) - under(toll)).collect())
    }

    /// With `chance` of one more wound.
    fn after(&self, chance: f64, wound: &Self) -> Self {
        let (limit, mut next) =
            (self.0.len() - 1, Vec::from_iter(self.0.iter().map(|it| it * (1.0 - chance))));
        for (toll, had) in self.0.iter().enumerate().filter(|(_, had)| *had * chance > 0.0) {
            for (more, takes) in wound.0.iter().enumerate() {
                next[(toll + more).min(limit)] += had * chance * takes;
            }
        }
        Self(next)
    }

    /// The chance that it is short of the breaking point.
    fn holds(&self) -> f64 {
        let (short, broken) = self.0.split_at(self.0.len() - 1);
        let short: f64 = short.iter().sum();
        // Dividing by the sum keeps a certainty exact, whatever rounding has done to the parts.
        short / (short + broken[0])
    }

    /// Given that it held, and after `mending` has come off it.
    fn rested(&self, mending: usize) -> Self {
        let (short, mut next) = (&self.0[..self.0.len() - 1], vec![0.0; self.0.len()]);
        let whole: f64 = short.iter().sum();
        short
            .iter()
            .enumerate()
            .for_each(|(toll, chance)| next[toll.saturating_sub(mending)] += chance / whole);
        Self(next)
    }
}
