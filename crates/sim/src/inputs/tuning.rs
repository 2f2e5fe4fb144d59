//! Changing settings during play.

use fateloom_model::choice::Occasion;
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::input::Tune;
use fateloom_model::mistake::Mistake;
use fateloom_model::settings::{Setting, Settings};
use serde_json::Value;

use super::Outcome;
use crate::core::{Sim, drift, needs};
use crate::minds;

/// A new value for a setting, already checked; null to restore the declared one.
type Change = (&'static Setting, Value);

/// Changes to settings that shape only pace, which are neither recorded nor hashed.
pub type Pace = Vec<Change>;

/// Checks a `tune` input, and parts it into what is to be recorded, if anything, and what is not.
pub fn split_off_pace(input: &Tune) -> Result<(Option<Tune>, Pace), Mistake> {
    let (pace, rules): (Vec<_>, Vec<_>) =
        changes(input)?.into_iter().partition(|(setting, _)| setting.is_pace());
    let mut recorded = input.clone();
    recorded.set = rules.into_iter().map(|(setting, value)| (&setting.key, value)).collect();
    Ok((Some(recorded).filter(|recorded| !recorded.set.is_empty()), pace))
}

pub fn tune(sim: &mut Sim, input: &Tune) -> Outcome {
    let (person, changes) = (sim.maybe_person("person", &input.person)?, changes(input)?);
    check_names(sim, &changes).map_err(|mistake| mistake.under("set"))?;
    match person {
        Some(who) => tune_person(sim, who, &changes),
        None => tune_world(sim, &changes),
    }
    for (setting, value) in changes {
        sim.emit(Happening::tuned(setting.key.as_str().into(), person, Box::new(value)));
    }
    Ok(())
}

/// Some settings name things of the pack's, which must exist.
fn check_names(sim: &Sim, changes: &[Change]) -> Outcome {
    let mut trial = Settings::default();
    for (setting, value) in changes.iter().filter(|(_, value)| !value.is_null()) {
        setting.set(&mut trial, value)?;
    }
    fateloom_pack::late::check_settings(&sim.realm.defs, &trial)
}

fn tune_person(sim: &mut Sim, who: PersonId, changes: &[Change]) {
    minds::psyche::settle(sim, who);
    minds::exchanges::grudges::settle(sim, who);
    for (knob, value) in changes.iter().filter_map(|(setting, value)| Some((setting.knob()?, value))) {
        let tuned = &mut sim.person_mut(who).tuned;
        tuned.remove(knob);
        tuned.extend(value.as_f64().map(|value| (knob, value)));
    }
    needs::rerate(sim, who);
}

fn tune_world(sim: &mut Sim, changes: &[Change]) {
    // What has built up so far did so under the old settings.
    minds::settle_everyone(sim);
    let (before, had_checks) = (sim.realm.settings.core.clone(), sim.realm.settings.modules.checks);
    for (setting, value) in changes {
        let tuning = &mut sim.realm.state.tuning;
        tuning.remove(setting.key.as_str());
        tuning.extend((!value.is_null()).then(|| (setting.key.as_str().into(), value.clone())));
    }
    sim.realm.retune();
    if !had_checks {
        drift::restart_everywhere(sim);
    }

    let (now, after) = (sim.now(), sim.realm.settings.core.clone());
    sim.realm.state.log.trim(after.log_size, after.story_size);
    if after.crowds != before.crowds {
        sim.realm.state.past_crowds.push((now, before.crowds));
    }
    // These move the moments at which people think again, perhaps into the past.
    let rethink =
        (after.week, after.urgent, after.desperate) != (before.week, before.urgent, before.desperate);
    for who in sim.realm.state.people.ids() {
        minds::illness::refit(sim, who);
        needs::rerate(sim, who);
        if rethink && sim.person(who).thinks() {
            sim.prompt_in_turn(who, Occasion::Change);
        }
    }
    crate::rules::combat::refit(sim);
    crate::rules::activities::refit(sim);
}

fn changes(input: &Tune) -> Result<Vec<Change>, Mistake> {
    let mut changes = Vec::new();
    for (key, value) in input.set.iter() {
        let tunable = |setting: &&Setting| input.person.is_none() || setting.knob().is_some();
        let module = Setting::all().iter().filter(|setting| setting.is_in(key));
        if value.is_null() && module.clone().next().is_some() {
            changes.extend(module.filter(tunable).map(|setting| (setting, Value::Null)));
        } else {
            changes.push(change(key, value, input.person.is_some()).map_err(|mistake| mistake.under("set"))?);
        }
    }
    Ok(changes)
}

fn change(key: &str, value: &Value, personal: bool) -> Result<Change, Mistake> {
    let setting = Setting::find(key)?;
    if personal {
        Setting::find_knob(key)?;
    }
    if value.is_null() {
        return Ok((setting, Value::Null));
    }
    // Read back, so that 3 and 3.0 leave the same state.
    let mut trial = Settings::default();
    setting.set(&mut trial, value)?;
    Ok((setting, setting.get(&trial)))
}
