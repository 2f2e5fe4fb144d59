//! How people spend their time, from a look at them now and then.

use std::collections::BTreeMap;

use fateloom::{Name, World};

/// In a larger world, the first so many stand for everyone.
const PANEL: usize = 500;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Doing {
    Act(Name),
    Walk,
    Wait,
}

pub struct TimeUse {
    panel: Vec<Name>,
    seen: BTreeMap<Doing, u64>,
}

impl TimeUse {
    /// Of one person, or else of everyone.
    pub fn new(world: &World, person: Option<Name>) -> Self {
        let everyone = || world.people().into_iter().take(PANEL).map(|person| person.id).collect();
        Self { panel: person.map_or_else(everyone, |person| vec![person]), seen: BTreeMap::new() }
    }

    pub fn sample(&mut self, world: &World) {
        for body in self.panel.iter().filter_map(|person| world.body(person).ok()) {
            let idle = if body.walking_to.is_some() { Doing::Walk } else { Doing::Wait };
            *self.seen.entry(body.action.map_or(idle, Doing::Act)).or_default() += 1;
        }
    }

    /// Each pursuit and its share, largest first.
    pub fn shares(&self, world: &World) -> Vec<(String, f64)> {
        let total: u64 = self.seen.values().sum();
        let mut shares: BTreeMap<String, f64> = BTreeMap::new();
        for (doing, seen) in &self.seen {
            let label = match doing {
                Doing::Act(action) => world.label(action),
                Doing::Walk => "walking".to_owned(),
                Doing::Wait => "waiting".to_owned(),
            };
            *shares.entry(label).or_default() += *seen as f64 / total as f64;
        }
        let mut shares = Vec::from_iter(shares);
        shares.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        shares
    }
}
