//! Starting a world, and carrying one over to an edited pack.

use std::sync::Arc;

use fateloom_model::choice::Occasion;
use fateloom_model::defs::Defs;
use fateloom_model::id::{GroupId, Id, Kind, PersonId, PlaceId};
use fateloom_model::random::{Key, Luck};
use fateloom_model::realm::Realm;
use fateloom_model::settings::Settings;
use fateloom_model::state::{Due, State};
use fateloom_model::time::{Span, Time};

use crate::clock;
use crate::core::{Sim, activity, drift, lingering, needs, roster};
use crate::minds;

/// A world at minute 0, in which nobody has yet decided anything.
pub fn found(mut defs: Defs, declared: Settings, seed: &str) -> Sim {
    // From here on the state says who everyone is, so a large town need not hold them twice.
    let (people, defs) = (std::mem::take(&mut defs.people), Arc::new(defs));
    let mut state =
        State { luck: Luck::new(Key::from_seed(seed)), names: defs.names.clone(), ..State::default() };
    state.queue.push(Time::default() + Span::HOUR, Due::Hour);
    for (fact, value) in &defs.facts {
        *state.facts.entry(*fact) = value.clone();
    }
    let mut sim = Sim::new(Realm::new(defs, declared, state));
    sim.is_founding = true;
    minds::economy::endow_groups(&mut sim, GroupId::new(0));
    drift::restart_everywhere(&mut sim);
    people.iter().for_each(|(who, newcomer)| roster::admit(&mut sim, *who, newcomer));
    people.iter().for_each(|(who, newcomer)| minds::introduce(&mut sim, *who, newcomer));
    sim.is_founding = false;
    sim.stirred.clear();
    sim
}

/// The state of `realm`, made ready for other definitions or settings.
///
/// What has built up so far is stored, so that new rates act only from now. A place that inputs have
/// changed takes the new pack's word for whatever they left alone.
pub fn wind_up(realm: Realm, next: &Defs) -> State {
    let mut sim = Sim::new(realm);
    minds::settle_everyone(&mut sim);
    let Realm { defs, mut state, .. } = sim.realm;
    for (id, place) in Arc::make_mut(&mut state.map_edits).places.iter_mut().filter(|(_, place)| place.exists)
    {
        if let Some((old, new)) = defs
            .layout
            .places
            .get(*id)
            .zip(next.layout.places.get(*id))
            .filter(|(old, new)| old.exists && new.exists)
        {
            place.rebase(old, new);
        }
    }
    state
}

/// Carries `state` over to definitions that were made from its own names.
///
/// People who are new in `defs` join if `welcome` says so. The map must still have a place.
pub fn adopt(
    defs: Arc<Defs>,
    declared: Settings,
    mut state: State,
    welcome: impl Fn(PersonId) -> bool,
) -> Sim {
    let (people_before, facts_before) = (state.people.len(), state.names.count(Kind::Fact));
    let first_new_group = GroupId::new(state.names.count(Kind::Group));
    state.names = defs.names.clone();
    for (fact, value) in defs.facts.iter().filter(|(fact, _)| fact.index() >= facts_before) {
        *state.facts.entry(*fact) = value.clone();
    }
    // Every name needs a row, even that of someone who is not let in.
    while state.people.len() < state.names.count(Kind::Person) {
        state.people.push(Default::default());
    }

    while state.social.len() < state.people.len() {
        state.social.push(Default::default());
    }

    let mut sim = Sim::new(Realm::new(defs.clone(), declared, state));
    let core = &sim.realm.settings.core;
    sim.realm.state.log.trim(core.log_size, core.story_size);
    for who in sim.realm.state.people.ids() {
        minds::illness::refit(&mut sim, who);
        rehouse(&mut sim, who);
        refit(&mut sim, who);
    }
    minds::economy::endow_groups(&mut sim, first_new_group);
    let newcomers = || defs.people.iter().filter(|(who, _)| who.index() >= people_before && welcome(*who));
    newcomers().for_each(|(who, newcomer)| roster::admit(&mut sim, *who, newcomer));
    newcomers().for_each(|(who, newcomer)| minds::introduce(&mut sim, *who, newcomer));
    drift::restart_everywhere(&mut sim);
    crate::rules::combat::refit(&mut sim);
    crate::rules::activities::refit(&mut sim);
    clock::work_off(&mut sim);
    sim.events.clear();
    sim.stirred.clear();
    sim
}

/// Someone whose home or workplace is gone takes the one that the pack now gives them, or makes do.
fn rehouse(sim: &mut Sim, who: PersonId) {
    let (realm, profile) = (&sim.realm, &sim.person(who).profile);
    let is_gone = |place: Option<PlaceId>| place.is_some_and(|place| !realm.has_place(place));
    if is_gone(profile.home) || is_gone(profile.work) {
        let written = realm.defs.people.binary_search_by_key(&who, |(who, _)| *who).ok();
        let written = written.map(|index| &realm.defs.people[index].1.profile);
        let home = realm
            .refuge([profile.home, written.and_then(|written| written.home)])
            .filter(|_| profile.home.is_some());
        let work =
            if is_gone(profile.work) { written.and_then(|written| written.work) } else { profile.work };
        let profile = Arc::make_mut(&mut sim.person_mut(who).profile);
        (profile.home, profile.work) = (home, work);
    }
}

/// Gives someone the new needs and rates, and takes away what refers to things that are gone.
fn refit(sim: &mut Sim, who: PersonId) {
    needs::settle(sim, who);
    let (mut person, names) = (sim.person(who).clone(), sim.realm.state.names.clone());
    needs::complete(&sim.realm, &mut person);
    person.wishes.retain(|held| names.is_live(held.wish));
    person.directive.take_if(|directive| !names.is_live(directive.action));
    let dropped: Vec<_> =
        person.lingering.iter().map(|(id, _)| id).filter(|id| !names.is_live(*id)).collect();
    *sim.person_mut(who) = person;
    sim.social_mut(who).psyche.feelings.retain(|held| names.is_live(held.feeling));
    dropped.into_iter().for_each(|effect| lingering::lift(sim, who, effect));
    needs::rerate(sim, who);

    let person = sim.person(who);
    let heading = person.activity.destination().unwrap_or(person.place);
    if !person.is_active() {
        return;
    }
    if !sim.realm.has_place(person.place) || !sim.realm.has_place(heading) {
        let refuge = sim.realm.refuge([Some(heading), Some(person.place), person.profile.home]);
        activity::stop(sim, who);
        refuge.into_iter().for_each(|refuge| activity::put(sim, who, refuge));
    }
    sim.prompt_in_turn(who, Occasion::Change);
}
