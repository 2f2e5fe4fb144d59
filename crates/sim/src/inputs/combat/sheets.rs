//! Inputs that make combatants: from templates, and from character sheets.

use std::sync::Arc;

use fateloom_model::choice::Occasion;
use fateloom_model::defs::Profile;
use fateloom_model::defs::combat::Sheet;
use fateloom_model::event::Happening;
use fateloom_model::id::{FoeId, PersonId};
use fateloom_model::input::{SetSheet, Spawn};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::{PersonSpec, Resolver, SheetSpec, check_id};

use super::{find_fight, require_combat, setup};
use crate::core::agenda::Nudge;
use crate::core::{Sim, belongings, needs, roster};
use crate::inputs::{Outcome, cast};
use crate::minds;
use crate::rules::combat::Bout;

pub fn spawn(sim: &mut Sim, input: &Spawn) -> Outcome {
    require_combat(sim)?;
    let defs = sim.realm.defs.clone();
    let template: Option<FoeId> = match (&input.foe, &input.sheet) {
        (Some(foe), _) => Some(sim.find("foe", foe)?),
        (None, None) => Some(sim.find("id", &input.id)?),
        (None, Some(_)) => None,
    };
    let template = template.and_then(|foe| defs.combat.foes.get(foe)).map(|foe| &foe.sheet);
    let written = Vec::from_iter(template.into_iter().chain(&input.sheet));
    let sheet = Arc::new(resolve(sim, Sheet::default(), &written)?);
    let ids = fresh_ids(sim, &input.id, input.count.map_or(1, |count| count.0))?;

    let fight = input.side.as_ref().map(|_| find_fight(sim, input.fight)).transpose()?;
    if input.fight.is_some() && fight.is_none() {
        return Err(Mistake::impossible("to join a fight they need a `side`").under("fight"));
    }
    let place = sim.maybe_place("place", &input.place)?.or(fight.as_ref().map(|fight| fight.place));
    if let Some((fight, side)) = fight.as_ref().zip(input.side.as_ref()) {
        setup::require_room(&Bout::new(sim, fight.clone()), side, ids.len())?;
        if place.is_some_and(|place| place != fight.place) {
            return Err(Mistake::impossible("the fight is somewhere else").under("place"));
        }
    }
    let person = written.iter().fold(PersonSpec::default(), |person, sheet| sheet.personal(person));
    let profile = Profile { player: input.player, aged_at: sim.now(), ..Profile::named(&input.id) };
    let (mut newcomer, _) = cast::resolve(sim, profile, &person)?;
    newcomer.at = place;
    newcomer.items = sheet.gear.iter().filter_map(|gear| Some((gear.item?, 1.0))).collect();

    let (name, mut people) = (newcomer.profile.name.clone(), Vec::new());
    for (id, number) in ids {
        let who = sim.coin(&id);
        Arc::make_mut(&mut newcomer.profile).name =
            number.map_or(name.clone(), |n| format!("{name} {n}").into());
        roster::admit(sim, who, &newcomer);
        sim.person_mut(who).held = !input.player;
        sim.social_mut(who).fighter.get_or_insert_default().sheet = Some(sheet.clone());
        minds::introduce(sim, who, &newcomer);
        sim.emit(Happening::joined(who, sim.person(who).place));
        people.push(who);
    }
    if let Some((fight, side)) = fight.zip(input.side.as_ref()) {
        let mut bout = Bout::new(sim, fight);
        people.into_iter().for_each(|who| bout.admit(who, side));
        bout.close();
    }
    Ok(())
}

pub fn set(sim: &mut Sim, input: &SetSheet) -> Outcome {
    require_combat(sim)?;
    let who = sim.find_person("person", &input.person)?;
    let sheet = resolve(sim, sim.realm.sheet(who).clone(), &[&input.sheet])?;
    let (patched, _) =
        cast::resolve(sim, sim.realm.aged_profile(who), &input.sheet.personal(PersonSpec::default()))?;
    for item in sheet.gear.iter().filter(|gear| input.sheet.lists(&gear.id)).filter_map(|gear| gear.item) {
        belongings::set_items(sim, who, item, sim.person(who).items.or(item, 0.0).max(1.0));
    }
    sim.social_mut(who).fighter.get_or_insert_default().sheet = Some(Arc::new(sheet));
    roster::set_profile(sim, who, patched.profile);
    needs::rerate(sim, who);
    sim.nudge(who, Nudge::Changed);
    sim.prompt_in_turn(who, Occasion::Change);
    Ok(())
}

fn resolve(sim: &Sim, sheet: Sheet, written: &[&SheetSpec]) -> Result<Sheet, Mistake> {
    let (mut resolver, known) = (Resolver::new(sim.realm.state.names.clone()), &sim.realm.defs.combat.gear);
    let sheet =
        resolver.within("sheet", |r| written.iter().fold(sheet, |sheet, spec| spec.resolve(sheet, known, r)));
    resolver.finish().map(|_| sheet)
}

/// Ids that nobody has had, each with the number that makes it so.
fn fresh_ids(sim: &Sim, id: &Name, count: u32) -> Result<Vec<(Name, Option<u32>)>, Mistake> {
    check_id(id).map_err(|mistake| mistake.under("id"))?;
    if count == 0 {
        return Err(Mistake::expected("1 or more", 0).under("count"));
    }
    let numbered = (1..).map(|number| (Name::from(format!("{id}{number}")), Some(number)));
    let all = (count == 1).then(|| (id.clone(), None)).into_iter().chain(numbered);
    let free = all.filter(|(id, _)| sim.realm.state.names.get::<PersonId>(id).is_none());
    free.take(count as usize).map(|fresh| cast::check_new_id(sim, &fresh.0).map(|()| fresh)).collect()
}
