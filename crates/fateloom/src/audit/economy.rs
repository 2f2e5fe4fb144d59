//! The checks on money and plans.

use std::collections::BTreeSet;

use fateloom_model::choice::Layer;
use fateloom_model::event::Event;
use fateloom_model::id::PersonId;

use super::Check;
use crate::world::World;

/// The share of all money by which rounding may put the books out.
const ROUNDING: f64 = 1e-6;
/// No plan should run for more days than this.
const LONGEST: f64 = 3.0;

/// Fails if people and groups hold more or less than the world has paid in, or a plan runs for days.
#[derive(Debug, Default)]
pub(super) struct Livelihoods {
    /// Those already reported.
    stuck: BTreeSet<PersonId>,
    is_out: bool,
}

impl Check for Livelihoods {
    fn name(&self) -> &str {
        "livelihoods"
    }

    fn sample(&mut self, world: &World, _: &[Event], failures: &mut Vec<String>) {
        let (realm, date) = (world.realm(), world.date(world.minute()));
        let (held, paid_in) = (realm.money_held(), realm.state.books.from_world);
        if (held - paid_in).abs() > ROUNDING * (1.0 + held.abs())
            && !std::mem::replace(&mut self.is_out, true)
        {
            failures
                .push(format!("{date}: people and groups hold {held}, but the world has paid in {paid_in}"));
        }
        for who in realm.remaining().filter(|who| realm.person(*who).activity.layer == Layer::Plan) {
            let overlong = realm.undertaking(who).filter(|plan| (realm.now() - plan.began).days() > LONGEST);
            if let Some(plan) = overlong.filter(|_| self.stuck.insert(who)) {
                let (who, task) = (realm.name(who), realm.name(plan.task));
                failures.push(format!("{date}: {who} has been at `{task}` for over {LONGEST} days"));
            }
        }
    }
}
