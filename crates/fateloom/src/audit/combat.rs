//! The check on fights.

use std::collections::BTreeSet;

use fateloom_model::choice::Layer;
use fateloom_model::event::{Event, EventKind};
use fateloom_model::id::PersonId;
use fateloom_model::realm::Realm;
use fateloom_model::state::combat::Effect;

use super::Check;
use crate::world::World;

/// Fails if a fight and its combatants disagree, two share a square, or an effect or a death is overdue.
#[derive(Debug, Default)]
pub(super) struct Fights {
    /// Each fault is told once, however long it lasts.
    told: BTreeSet<(PersonId, &'static str)>,
}

impl Check for Fights {
    fn name(&self) -> &str {
        "fights"
    }

    fn listens_to(&self) -> &[EventKind] {
        &[]
    }

    fn sample(&mut self, world: &World, _: &[Event], failures: &mut Vec<String>) {
        let realm = world.realm();
        for (who, fault) in realm.state.people.ids().filter_map(|who| Some((who, fault(realm, who)?))) {
            if self.told.insert((who, fault)) {
                failures.push(format!("{}: {} {fault}", world.date(world.minute()), realm.name(who)));
            }
        }
    }
}

fn fault(realm: &Realm, who: PersonId) -> Option<&'static str> {
    let (fighter, person, now) = (realm.fighter(who)?, realm.person(who), realm.now());
    let post = realm.fight_of(who).and_then(|fight| Some((fight, fight.member(who)?.at)));
    let is_bare =
        |effect: &Effect| matches!(effect, Effect::Declared(id) if person.lingering.get(*id).is_none());
    let is_counted = fighter.fight.is_some() || fighter.round_ends.is_some_and(|end| end >= now);
    let mut terms = fighter.terms.iter();
    if fighter.fight.is_some() != post.is_some() || (post.is_some() && person.activity.layer != Layer::Fight)
    {
        Some("and their fight disagree about whether they are in it")
    } else if post.is_some_and(|(fight, at)| {
        fight.grid.obstacles.contains(&at)
            || fight.members.iter().any(|other| other.who != who && other.at == at)
    }) {
        Some("stands on a square that is taken")
    } else if fighter.dies_at.is_some_and(|at| at < now) {
        Some("should have died or been saved")
    } else if terms.clone().any(|term| is_bare(&term.effect)) {
        Some("has a term for an effect that is not on them")
    } else if terms
        .any(|term| term.until.is_some_and(|until| until < now) || (term.rounds.is_some() && !is_counted))
    {
        Some("has an effect that is not running out")
    } else {
        None
    }
}
