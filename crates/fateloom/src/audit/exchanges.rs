//! The check on exchanges and grudges.

use std::collections::BTreeSet;

use super::Check;
use crate::world::World;

/// No exchange should go on for more minutes than this.
const LONGEST: f64 = 360.0;

/// None for a pack that has no exchanges.
pub fn check<'a>(world: &World) -> Option<Box<dyn Check + 'a>> {
    (!world.realm().defs.repertoire.kinds.is_empty()).then(|| Box::new(Exchanges::default()) as _)
}

#[derive(Default)]
struct Exchanges {
    /// The numbers of those already reported as too long.
    overlong: BTreeSet<u64>,
}

impl Check for Exchanges {
    fn name(&self) -> &str {
        "exchanges"
    }

    fn sample(&mut self, world: &World, _: &[fateloom_model::event::Event], failures: &mut Vec<String>) {
        let (realm, date, mut talking) = (world.realm(), world.date(world.minute()), BTreeSet::new());
        for exchange in world.exchanges() {
            if world.minute() - exchange.began > LONGEST && self.overlong.insert(exchange.number) {
                let (leader, kind) = (&exchange.people[0], &exchange.exchange);
                failures.push(format!("{date}: {leader}'s `{kind}` has gone on for over 6 hours"));
            }
            let twice = exchange.people.into_iter().filter(|who| !talking.insert(who.clone()));
            failures.extend(twice.map(|who| format!("{date}: {who} is in two exchanges at once")));
        }
        for who in realm.remaining() {
            let grudges = realm.social(who).dealings.grudges.iter();
            for (other, grudge) in grudges.filter(|(_, grudge)| !(0.0..=1.0).contains(&grudge.strength)) {
                let (who, other) = (realm.name(who), realm.name(other));
                failures.push(format!("{date}: {who}'s grudge against {other} is {}", grudge.strength));
            }
        }
    }
}
