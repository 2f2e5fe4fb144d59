//! Doors, locks and hidden exits.

use std::sync::Arc;

use fateloom_model::check::Trial;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::{PersonId, SkillId};
use fateloom_model::map::{DoorState, Exit};
use fateloom_model::name::Name;

use super::{lose, roll};
use crate::core::Sim;

/// Changes a door, as seen from both sides if the way back has one too.
pub fn set(sim: &mut Sim, who: PersonId, exit: Exit, door: DoorState) {
    let Some(was) = sim.realm.door(exit) else { return };
    for side in [Some(exit), sim.realm.layout.way_back(exit)].into_iter().flatten() {
        let start = sim.realm.link(side).door.map(|door| door.start);
        let doors = Arc::make_mut(&mut sim.realm.state.doors);
        doors.remove(&side);
        doors.extend(start.filter(|start| *start != door).map(|_| (side, door)));
    }
    sim.emit(Happening::door_changed(who, exit.from, exit.to, exit.direction, was, door));
}

pub fn pick(sim: &mut Sim, who: PersonId, exit: Exit) {
    lose(sim, who, Pool::Endurance, sim.realm.settings.checks.pick_cost);
    if roll(sim, who, &Trial::new(SkillId::PICK, sim.realm.link(exit).difficulty)) > 0 {
        set(sim, who, exit, DoorState::Closed);
    }
}

/// With nothing there to find, there is no check, but the cost is the same.
pub fn search(sim: &mut Sim, who: PersonId, sought: &Name) {
    lose(sim, who, Pool::Endurance, sim.realm.settings.checks.search_cost);
    let (realm, person) = (&sim.realm, sim.person(who));
    let place = person.place;
    let hidden =
        realm.exits(place).find(|exit| !realm.knows(person, *exit) && realm.answers_to(*exit, sought));
    let found = hidden
        .filter(|exit| roll(sim, who, &Trial::new(SkillId::SEARCH, sim.realm.link(*exit).difficulty)) > 0);
    let person = sim.person_mut(who);
    person.found = person.found.iter().copied().chain(found).collect();
    sim.emit(Happening::searched(who, place, sought.clone(), found.map(|exit| exit.to)));
}
