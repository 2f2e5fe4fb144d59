//! Inputs that change who is in the world.

use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::defs::{Newcomer, Profile};
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::input::{AddPerson, Follow, PatchPerson, Promote, RemovePerson, SendAway, SetOffline};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::spec::{PersonSpec, Resolver, check_id};
use fateloom_model::time::Span;

use super::Outcome;
use crate::core::{Sim, activity, following, needs, roster};
use crate::minds;

pub fn add(sim: &mut Sim, input: &AddPerson) -> Outcome {
    join(sim, &input.id, Profile::named(&input.id), &input.with)
}

pub fn promote(sim: &mut Sim, input: &Promote) -> Outcome {
    let stranger = sim.realm.find_stranger(&input.stranger).ok_or_else(|| {
        Mistake::impossible(format!("no stranger `{}` is to be seen now", input.stranger)).under("stranger")
    })?;
    let place = stranger.activity.destination().unwrap_or(stranger.place);

    let mut spec = input.with.clone();
    spec.tags.get_or_insert_default().0.push("promoted".into());
    spec.at.get_or_insert_with(|| sim.realm.name(place));
    if let Some(data) = spec.data.get_or_insert_with(|| serde_json::json!({})).as_object_mut() {
        data.insert("look".into(), stranger.look.into());
    }
    join(sim, &input.id, Profile { name: stranger.label, ..Profile::named(&input.id) }, &spec)?;
    sim.realm.state.promoted.insert(stranger.id);
    Ok(())
}

pub fn patch(sim: &mut Sim, input: &PatchPerson) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    let (patched, names) = resolve(sim, sim.realm.aged_profile(who), &input.with)?;
    if patched.profile.parents.contains(&who) {
        return Err(Mistake::impossible("nobody can be their own parent").under("parents").under("with"));
    }
    if patched.partner == Some(who) {
        return Err(Mistake::impossible("nobody can be their own partner").under("partner").under("with"));
    }
    sim.adopt_names(names);
    // What the old job or routine asked for ends here, and is paid for at the old wage.
    let (old, new) = (&sim.person(who).profile, &patched.profile);
    let outdated = match sim.person(who).activity.layer {
        Layer::Job => (old.job, old.work) != (new.job, new.work),
        Layer::Routine => old.routine != new.routine,
        _ => false,
    };
    if outdated {
        activity::stop(sim, who);
    }
    roster::endow(sim, who, &patched);
    roster::set_profile(sim, who, patched.profile.clone());
    minds::introduce(sim, who, &patched);
    needs::rerate(sim, who);

    if sim.person(who).is_active() {
        // Someone waiting on the game may just have been given a mind.
        if patched.at.is_some() || sim.person(who).activity.end.minutes_if_ever().is_none() {
            activity::stop(sim, who);
        }
        patched.at.into_iter().for_each(|place| activity::put(sim, who, place));
        sim.prompt_in_turn(who, Occasion::Change);
    }
    Ok(())
}

pub fn remove(sim: &mut Sim, input: &RemovePerson) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    roster::remove(sim, who, |_| Happening::removed(who));
    Ok(())
}

pub fn send_away(sim: &mut Sim, input: &SendAway) -> Outcome {
    let (who, to) = (sim.find_person("person", &input.person)?, sim.maybe_place("to", &input.to)?);
    if sim.realm.is_on_expedition(who) {
        let out = Mistake::impossible(format!("`{}` is away on an expedition", input.person));
        return Err(out.with_help("have them `abandon` it first").under("person"));
    }
    roster::send_away(sim, who, sim.now() + Span::from_minutes(input.minutes.0), to);
    Ok(())
}

pub fn set_offline(sim: &mut Sim, input: &SetOffline) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    if input.enabled && !sim.person(who).profile.player {
        let mistake = Mistake::impossible(format!("`{}` is no player", input.person));
        return Err(mistake.with_help("use `send_away`").under("person"));
    }
    if input.enabled {
        roster::go_offline(sim, who)
    } else {
        roster::come_online(sim, who)
    }
    Ok(())
}

pub fn follow(sim: &mut Sim, input: &Follow) -> Outcome {
    let (who, leader) =
        (sim.find_person("person", &input.person)?, sim.maybe_person("leader", &input.leader)?);
    let leaders: Vec<PersonId> = std::iter::successors(leader, |leader| sim.person(*leader).leader).collect();
    if let Some(last) = leaders.iter().position(|leader| *leader == who) {
        let circle = [who].iter().chain(&leaders[..=last]).map(|each| sim.realm.name(*each)).collect();
        return Err(Mistake::from(Cause::Cycle(circle)).under("leader"));
    }
    following::follow(sim, who, leader);
    Ok(())
}

fn join(sim: &mut Sim, id: &Name, profile: Profile, spec: &PersonSpec) -> Outcome {
    check_new_id(sim, id)?;
    let (newcomer, names) = resolve(sim, Profile { aged_at: sim.now(), ..profile }, spec)?;
    sim.adopt_names(names);
    let who = sim.coin(id);
    roster::admit(sim, who, &newcomer);
    minds::introduce(sim, who, &newcomer);
    sim.emit(Happening::joined(who, sim.person(who).place));
    Ok(())
}

/// Refuses an id that nobody can join under.
pub fn check_new_id(sim: &Sim, id: &Name) -> Outcome {
    check_id(id).map_err(|mistake| mistake.under("id"))?;
    if sim.realm.state.names.get::<PersonId>(id).is_some() {
        return Err(Mistake::taken("person", id).under("id"));
    }
    if sim.realm.refuge([]).is_none() {
        return Err(Mistake::impossible("there is no place to put anyone").with_help("add a place first"));
    }
    Ok(())
}

pub fn resolve(sim: &Sim, profile: Profile, spec: &PersonSpec) -> Result<(Newcomer, Names), Mistake> {
    let mut resolver = Resolver::new(sim.realm.state.names.clone());
    let newcomer = resolver.within("with", |resolver| {
        for (field, place) in [("home", &spec.home), ("work", &spec.work), ("at", &spec.at)] {
            if let Some(place) = place.as_ref().filter(|place| !place.is_empty()) {
                resolver.check(field, sim.realm.find_place(place));
            }
        }
        let newcomer = spec.resolve(profile, resolver);
        if let Some(partner) = newcomer.partner {
            let profiles = [&*newcomer.profile, &sim.realm.aged_profile(partner)];
            resolver.check("partner", sim.realm.settings.relations.check_grown(profiles));
        }
        for &(skill, level) in &newcomer.skills {
            let within_max = super::personal::check_level(&sim.realm, skill, level);
            resolver.within("skills", |resolver| resolver.check(&sim.realm.name(skill), within_max));
        }
        newcomer
    });
    Ok((newcomer, resolver.finish()?))
}
