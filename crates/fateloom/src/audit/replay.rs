//! The checks that a world replays, rewinds and reloads to the byte.

use fateloom_model::event::Event;

use super::Check;
use crate::error::Error;
use crate::save::Reload;
use crate::world::World;

const REWIND_MINUTES: f64 = 6.0 * 60.0;
const RUN_ON_MINUTES: f64 = 3.0 * 60.0;

/// `twin` is a second world made as the audited one was.
pub fn checks<'a>(twin: World) -> [Box<dyn Check + 'a>; 3] {
    [Box::new(Determinism(twin)), Box::new(AtEnd("timeline", rewinds)), Box::new(AtEnd("save", reloads))]
}

struct Determinism(World);

impl Check for Determinism {
    fn name(&self) -> &str {
        "determinism"
    }

    // Kept in step, so that the audit's progress is even.
    fn sample(&mut self, world: &World, _: &[Event], failures: &mut Vec<String>) {
        failures.extend(self.0.advance_to(world.minute(), &mut ()).err().map(|error| error.to_string()));
    }

    fn end(&mut self, world: &World, failures: &mut Vec<String>) {
        failures.extend(differs(world, &self.0, "a second run from the same seed"));
    }
}

/// A check that experiments on copies of the world as it ends.
struct AtEnd(&'static str, fn(&World) -> Result<Option<String>, Error>);

impl Check for AtEnd {
    fn name(&self) -> &str {
        self.0
    }

    fn end(&mut self, world: &World, failures: &mut Vec<String>) {
        failures.extend(self.1(world).unwrap_or_else(|error| Some(error.to_string())));
    }
}

fn rewinds(world: &World) -> Result<Option<String>, Error> {
    let mut copy = world.clone();
    copy.seek((world.minute() - REWIND_MINUTES).max(world.history().earliest), &mut ())?;
    copy.advance_to(world.minute(), &mut ())?;
    Ok(differs(world, &copy, "going back 6 hours and forward again"))
}

fn reloads(world: &World) -> Result<Option<String>, Error> {
    let (mut original, mut copy) = (world.clone(), World::load(&world.save(), Reload::default())?.world);
    let at_once = differs(&original, &copy, "saving and loading");
    original.advance(RUN_ON_MINUTES, &mut ())?;
    copy.advance(RUN_ON_MINUTES, &mut ())?;
    Ok(at_once.or_else(|| differs(&original, &copy, "running on for 3 hours after loading")))
}

fn differs(world: &World, copy: &World, how: &str) -> Option<String> {
    let (expected, found) = (world.hash(), copy.hash());
    (expected != found).then(|| format!("{how} gave the hash {found}, not {expected}"))
}

#[cfg(test)]
mod tests {
    use fateloom_model::id::{Id, PersonId};
    use fateloom_pack::Pack;

    use super::*;
    use crate::Setup;

    fn failures(world: &World, twin: World) -> Vec<usize> {
        Vec::from_iter(checks(twin).map(|mut check| {
            let mut failures = Vec::new();
            check.sample(world, &[], &mut failures);
            check.end(world, &mut failures);
            failures.len()
        }))
    }

    #[test]
    fn each_check_fails_when_a_world_is_changed_behind_its_back() {
        let mut world = World::new(&Pack::bundled("town").unwrap(), Setup::default()).unwrap();
        let twin = world.clone();
        world.advance(600.0, &mut ()).unwrap();
        assert_eq!(failures(&world, twin.clone()), [0, 0, 0]);

        // Not recorded, so no replay has it; and not saved, so no load has it.
        world.sim.realm.state.people[PersonId::new(0)].margin = 1;
        world.sim.realm.settings.core.needs = 9.0;
        assert_eq!(failures(&world, twin), [1, 1, 1]);
    }
}
