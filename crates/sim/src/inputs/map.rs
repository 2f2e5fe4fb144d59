//! Inputs by which a game with a map of its own keeps the world's in step.

use std::sync::Arc;

use fateloom_model::choice::Occasion;
use fateloom_model::collections::Filed;
use fateloom_model::event::Happening;
use fateloom_model::id::PlaceId;
use fateloom_model::input::{self, AddPlace, ChangePlace, Close, RemovePlace, Unlink};
use fateloom_model::map::{Exit, MapEdits, Place};
use fateloom_model::mistake::Mistake;
use fateloom_model::names::Names;
use fateloom_model::spec::{LinkSpec, PlaceSpec, Resolver, check_id};
use fateloom_model::state::PlaceState;

use super::Outcome;
use crate::core::{Sim, activity, belongings, drift};
use crate::rules::combat;

pub fn add(sim: &mut Sim, input: &AddPlace) -> Outcome {
    check_id(&input.id).map_err(|mistake| mistake.under("id"))?;
    if sim.realm.state.names.get(&input.id).is_some_and(|id| sim.realm.has_place(id)) {
        return Err(Mistake::taken("place", &input.id).under("id"));
    }
    let (place, mut names) = resolve(sim, Place::named(&input.id), &input.with)?;
    let id = names.declare(&input.id);
    check_parent(sim, id, &place, &names)?;
    sim.adopt_names(names);
    edit(sim, id, MapEdits { places: [(id, place)].into(), ..MapEdits::default() }, true);
    drift::restart(sim, id);
    Ok(())
}

pub fn change(sim: &mut Sim, input: &ChangePlace) -> Outcome {
    let id = sim.find_place("place", &input.place)?;
    let before = sim.realm.place(id);
    let (place, names) = resolve(sim, before.clone(), &input.with)?;
    check_parent(sim, id, &place, &names)?;
    let moved = (place.parent, place.district, place.sector)
        != (before.parent, before.district, before.sector)
        || place.goals(id).ne(before.goals(id));
    let new_current = place.current != before.current;

    sim.adopt_names(names);
    for (item, count) in input.with.stock.iter() {
        belongings::set_stock(sim, id, sim.find("stock", item)?, count.0);
    }
    edit(sim, id, MapEdits { places: [(id, place)].into(), ..MapEdits::default() }, moved);
    if new_current {
        drift::restart(sim, id);
    }
    Ok(())
}

pub fn remove(sim: &mut Sim, input: &RemovePlace) -> Outcome {
    let id = sim.find_place("place", &input.place)?;
    let layout = sim.realm.layout.clone();
    let others = || layout.places.iter().filter(|(other, place)| *other != id && place.exists);
    if let Some((inner, _)) = others().find(|(_, place)| place.parent == Some(id)) {
        let mistake = Mistake::impossible(format!("`{}` is inside `{}`", sim.realm.name(inner), input.place));
        return Err(mistake.with_help("remove that first"));
    }
    let (elsewhere, _) =
        others().next().ok_or_else(|| Mistake::impossible("this is the only place there is"))?;

    for who in sim.realm.state.people.ids() {
        // With no home at all they could neither eat nor sleep.
        if sim.person(who).profile.home == Some(id) {
            Arc::make_mut(&mut sim.person_mut(who).profile).home =
                layout.places[id].parent.or(Some(elsewhere));
        }
        let person = sim.person(who);
        let heading = person.activity.destination().unwrap_or(person.place);
        if person.is_active() && (person.place == id || heading == id) {
            let choices = [Some(heading), Some(person.place), layout.places[id].parent, person.profile.home];
            let refuge =
                choices.into_iter().flatten().find(|place| *place != id && sim.realm.has_place(*place));
            activity::stop(sim, who);
            activity::put(sim, who, refuge.unwrap_or(elsewhere));
            sim.prompt(who, Occasion::Change);
        }
    }
    *sim.realm.state.places.entry(id) = PlaceState::default();
    Arc::make_mut(&mut sim.realm.state.closed).remove(&id);
    let links =
        layout.links.keys().filter(|exit| exit.ends().contains(&id)).map(|exit| (*exit, None)).filed();
    // The name stays, for the log to use.
    let ruin = Place { name: layout.places[id].name.clone(), ..Place::default() };
    drop(layout);
    edit(sim, id, MapEdits { places: [(id, ruin)].into(), links }, true);
    combat::refit(sim);
    Arc::make_mut(&mut sim.realm.state.fights.litter).remove(&id);
    Ok(())
}

pub fn close(sim: &mut Sim, input: &Close) -> Outcome {
    belongings::set_closed(sim, sim.find_place("place", &input.place)?, input.closed);
    Ok(())
}

pub fn link(sim: &mut Sim, input: &input::Link) -> Outcome {
    let (from, _) = (sim.find_place("from", &input.from)?, sim.find_place("to", &input.to)?);
    let mut resolver = Resolver::new(sim.realm.state.names.clone());
    let exits = LinkSpec::from(input.clone()).resolve(&mut resolver);
    resolver.finish()?;
    let rivals = exits.iter().flat_map(|(exit, _)| sim.realm.layout.rivals(*exit)).map(|rival| (rival, None));
    let links = rivals.chain(exits.iter().map(|(exit, link)| (*exit, Some(link.clone())))).collect();
    edit(sim, from, MapEdits { links, ..MapEdits::default() }, true);
    Ok(())
}

pub fn unlink(sim: &mut Sim, input: &Unlink) -> Outcome {
    let (from, to) = (sim.find_place("from", &input.from)?, sim.find_place("to", &input.to)?);
    let directions = [Some((from, to)), (!input.one_way).then_some((to, from))].into_iter().flatten();
    let linked = directions.flat_map(|(from, to)| sim.realm.layout.rivals(Exit::between(from, to)));
    let edits = MapEdits { links: linked.map(|exit| (exit, None)).collect(), ..MapEdits::default() };
    if edits.links.is_empty() {
        return Err(Mistake::impossible(format!("no link leads from `{}` to `{}`", input.from, input.to)));
    }
    edit(sim, from, edits, true);
    Ok(())
}

fn resolve(sim: &Sim, place: Place, spec: &PlaceSpec) -> Result<(Place, Names), Mistake> {
    let mut resolver = Resolver::new(sim.realm.state.names.clone());
    let place = resolver.within("with", |resolver| {
        if let Some(parent) = spec.parent.as_ref().filter(|parent| !parent.is_empty()) {
            resolver.check("parent", sim.realm.find_place(parent));
        }
        // Facts need no declaring once the world runs.
        resolver.refer_or_coin("closed_by", &spec.closed_by, &mut place.closed_by.clone());
        spec.resolve(place, resolver)
    });
    Ok((place, resolver.finish()?))
}

fn check_parent(sim: &Sim, id: PlaceId, place: &Place, names: &Names) -> Outcome {
    let checked = place.parent.map_or(Ok(()), |parent| sim.realm.layout.check_parent(id, parent, names));
    checked.map_err(|mistake| mistake.under("parent").under("with"))
}

/// Routes are worked out afresh only if the edit `moves` something, as that is slow on a large map.
fn edit(sim: &mut Sim, place: PlaceId, edits: MapEdits, moves: bool) {
    edits.apply_to(Arc::make_mut(&mut sim.realm.layout));
    // A link that is made anew has its door as it says.
    Arc::make_mut(&mut sim.realm.state.doors).retain(|exit, _| !edits.links.contains_key(exit));
    let kept = Arc::make_mut(&mut sim.realm.state.map_edits);
    kept.places.extend(edits.places);
    kept.links.extend(edits.links);
    if moves {
        sim.realm.reroute();
    }
    sim.emit(Happening::map_changed(place));
}
