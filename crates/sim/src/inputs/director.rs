//! The inputs of `director`.

use fateloom_model::input::{Bump, DrawCard, Trigger};
use fateloom_model::mistake::Mistake;
use fateloom_model::spec::check_id;

use super::{Outcome, require_module};
use crate::core::Sim;
use crate::effects::storylets;
use crate::minds::director;

pub fn trigger(sim: &mut Sim, input: &Trigger) -> Outcome {
    require_on(sim)?;
    let (id, place) = (sim.find("storylet", &input.storylet)?, sim.maybe_place("place", &input.place)?);
    let (names, mut given) = (&sim.realm.state.names, Vec::new());
    let roles = || sim.realm.defs.director.storylets[id].cast.iter().map(|role| role.id);
    for (role, person) in input.cast.iter() {
        let unknown = || Mistake::unknown("role", role, roles().map(|id| names[id].as_str())).under("cast");
        let who = sim.find_active(role, person).map_err(|mistake| mistake.under("cast"))?;
        if given.iter().any(|(_, taken)| *taken == who) {
            return Err(Mistake::impossible(format!("`{person}` cannot have two roles")).under("cast"));
        }
        given.push((roles().find(|id| names[*id] == *role).ok_or_else(unknown)?, who));
    }
    storylets::fire(sim, id, place, &given, &mut director::next_stream(&sim.realm)).map_err(|role| {
        let unfilled = Mistake::impossible(format!("nobody fits the role `{}` now", sim.realm.name(role)));
        unfilled.with_help("name someone for it in `cast`")
    })?;
    director::spend_stream(sim);
    Ok(())
}

pub fn bump(sim: &mut Sim, input: &Bump) -> Outcome {
    require_on(sim)?;
    input.subject.as_deref().map_or(Ok(()), check_id).map_err(|mistake| mistake.under("subject"))?;
    let world = sim.realm.defs.director.world;
    let subject = input.subject.as_ref().map_or(world, |subject| sim.coin(subject));
    director::bump(sim, subject, input.by.0);
    Ok(())
}

pub fn draw_card(sim: &mut Sim, input: &DrawCard) -> Outcome {
    require_on(sim)?;
    let deck = sim.find("deck", &input.deck)?;
    let mut stream = director::spend_stream(sim);
    storylets::draw(sim, deck, &mut stream);
    Ok(())
}

fn require_on(sim: &Sim) -> Outcome {
    require_module(sim.realm.settings.modules.director, "director")
}
