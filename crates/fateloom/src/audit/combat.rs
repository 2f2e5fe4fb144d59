//! The check on fights.

use std::collections::BTreeSet;

use fateloom_model::choice::Layer;
use fateloom_model::event::{Event, EventKind};
use fateloom_model::id::PersonId;
use fateloom_model::input::{BeginFight, Spawn, StartFight, Tune};
use fateloom_model::realm::Realm;
use fateloom_model::spec::Named;
use fateloom_model::state::combat::Effect;

use super::Check;
use crate::error::Error;
use crate::world::World;

/// The most kinds of foe in the staged fight, and the width and height of its grid.
const MOST_FOES: usize = 50;
const GRID: u8 = 20;

/// Fails if a fight and its combatants disagree, two share a square, or an effect or a death is overdue.
///
/// Only inputs start fights, so it also stages one between the pack's foes, on a copy of the world.
#[derive(Debug, Default)]
pub(super) struct Fights {
    /// Each fault is told once, however long it lasts.
    told: BTreeSet<(PersonId, &'static str)>,
    has_staged: bool,
}

impl Check for Fights {
    fn name(&self) -> &str {
        "fights"
    }

    fn listens_to(&self) -> &[EventKind] {
        &[]
    }

    fn sample(&mut self, world: &World, _: &[Event], failures: &mut Vec<String>) {
        self.inspect(world, failures);
        let is_possible = world.realm().settings.modules.combat && !world.places().is_empty();
        if is_possible && !std::mem::replace(&mut self.has_staged, true) {
            let refused = self.stage(world.fork(), failures).err();
            failures.extend(refused.map(|why| format!("the pack's foes cannot fight: {why}")));
        }
    }
}

impl Fights {
    fn inspect(&mut self, world: &World, failures: &mut Vec<String>) {
        let realm = world.realm();
        for (who, fault) in realm.state.people.ids().filter_map(|who| Some((who, fault(realm, who)?))) {
            if self.told.insert((who, fault)) {
                failures.push(format!("{}: {} {fault}", world.date(world.minute()), realm.name(who)));
            }
        }
    }

    /// Has one of each foe on either side fight it out, and looks after every round.
    fn stage(&mut self, mut world: World, failures: &mut Vec<String>) -> Result<(), Error> {
        let foes = Vec::from_iter(world.foes().into_iter().take(MOST_FOES));
        if foes.is_empty() {
            return Ok(());
        }
        world.apply(Tune::new([("combat.approve_criticals", false)]))?;
        world.apply(StartFight::new(Named::default()).size([GRID; 2]).wait(true))?;
        for side in ["first", "second"] {
            foes.iter().try_for_each(|foe| world.apply(Spawn::new(&foe.id).side(side)).map(drop))?;
        }
        world.apply(BeginFight::new())?;
        let number = Some(world.realm().state.fights.begun);
        while let Ok(end) = world.realm().find_fight(number).map(|fight| fight.round_ends) {
            world.advance_to(end.minutes(), &mut ())?;
            self.inspect(&world, failures);
        }
        Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Pack, Setup};

    #[test]
    fn a_combatant_whom_their_fight_has_lost_is_caught() {
        let mut world = World::new(&Pack::bundled("arena").unwrap(), Setup::default()).unwrap();
        world.apply(Spawn::new("orc").count(2)).unwrap();
        world.apply(StartFight::new([("a", ["orc1"]), ("b", ["orc2"])]).manual(true)).unwrap();
        let mut failures = Vec::new();
        Fights::default().inspect(&world, &mut failures);
        assert!(failures.is_empty());

        world.sim.realm.state.fights.live.clear();
        Fights::default().inspect(&world, &mut failures);
        assert_eq!(failures[0], "Day 0 00:00: orc1 and their fight disagree about whether they are in it");
    }
}
