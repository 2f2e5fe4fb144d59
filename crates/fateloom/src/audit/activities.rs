//! The check on ventures and the board.

use std::collections::BTreeSet;

use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::state::activities::{OrderStatus, Stage};

use super::Check;
use crate::world::World;

/// Fails if a venture is overdue or has lost a member, an order outlives its deadline or its taker, or a
/// settlement passes a cap.
#[derive(Debug, Default)]
pub(super) struct Ventures {
    /// What has been reported already.
    told: BTreeSet<String>,
}

impl Check for Ventures {
    fn name(&self) -> &str {
        "ventures"
    }

    fn listens_to(&self) -> &[EventKind] {
        &[EventKind::VentureSettled, EventKind::PhaseSettled, EventKind::Worked]
    }

    fn sample(&mut self, world: &World, events: &[Event], failures: &mut Vec<String>) {
        let (realm, mut faults) = (world.realm(), Vec::new());
        let (ventures, now) = (&realm.state.ventures, realm.now());
        for (number, run) in ventures.live.iter() {
            if run.due.map_or(run.stage == Stage::Running, |due| due < now) {
                faults.push(format!("venture {number}, `{}`, is overdue", realm.name(run.venture)));
            }
            let is_in =
                |who| realm.remains(who) && realm.run_of(who).is_some_and(|own| own.number == *number);
            for who in run.members.iter().map(|member| member.person).filter(|who| !is_in(*who)) {
                faults.push(format!("venture {number} still counts on {}", realm.name(who)));
            }
        }
        for (number, order) in ventures.orders.iter() {
            let is_held = || ventures.live.values().any(|run| run.order == Some(*number));
            match order.status {
                OrderStatus::Open if order.deadline < now => {
                    faults.push(format!("order {number} is past its deadline"))
                }
                OrderStatus::Taken if !is_held() => faults.push(format!("order {number} is taken by nobody")),
                _ => {}
            }
        }
        for event in events {
            let (Happening::VentureSettled { venture, reckoning, .. }
            | Happening::PhaseSettled { venture, reckoning, .. }
            | Happening::Worked { venture, reckoning, .. }) = &event.what
            else {
                continue;
            };
            let wild =
                reckoning.figures.iter().filter(|it| !(0.0..=it.cap.unwrap_or(f64::MAX)).contains(&it.value));
            faults.extend(
                wild.map(|figure| format!("the {} of `{venture}` is out of range", figure.aspect.name())),
            );
        }
        let fresh = faults.into_iter().filter(|fault| self.told.insert(fault.clone()));
        failures.extend(fresh.map(|fault| format!("{}: {fault}", world.date(world.minute()))));
    }
}

#[cfg(test)]
mod tests {
    use fateloom_model::input::{PostOrder, Undertake};

    use super::*;
    use crate::sink::only;
    use crate::{Pack, Setup};

    #[test]
    fn a_wild_figure_and_an_order_without_its_taker_are_caught() {
        let pack = "place.yard = {}
            person.ann = { home = 'yard', player = true }
            activity.chore = {}
            venture.sweep.activity = 'chore'";
        let mut world = World::new(&Pack::from_toml(pack).unwrap(), Setup::default()).unwrap();
        let (mut check, mut events, mut failures) = (Ventures::default(), Vec::new(), Vec::new());
        world.apply(Undertake::new("ann", "sweep")).unwrap();
        world.advance(60.0, &mut only(check.listens_to(), |event| events.push(event))).unwrap();
        world.apply(PostOrder::new(60).venture("sweep")).unwrap();
        world.apply(Undertake::new("ann", "order:1")).unwrap();
        check.sample(&world, &events, &mut failures);
        assert!(failures.is_empty());

        world.sim.realm.state.ventures.live = Default::default();
        let Happening::VentureSettled { reckoning, .. } = &mut events[0].what else { panic!("{events:?}") };
        reckoning.figures[0].value = 0.96;
        check.sample(&world, &events, &mut failures);
        assert_eq!(
            failures,
            [
                "Day 0 01:00: order 1 is taken by nobody",
                "Day 0 01:00: the success of `sweep` is out of range"
            ]
        );
    }
}
