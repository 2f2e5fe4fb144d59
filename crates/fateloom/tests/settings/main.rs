//! Every setting does something. Each is changed in turn, in a scenario built to reach it, and what
//! a game could see must differ. A new setting fails here until `cases` has a row for it.

mod activities;
mod barks;
mod cases;
mod combat;
mod dialogue;
mod economy;
mod exchanges;
mod harm;
mod lives;
mod scenarios;
mod social;
mod watch;

use std::collections::BTreeMap;
use std::ptr;
use std::rc::Rc;

use fateloom::view::{KnobScope, SettingView};
use fateloom::{Pack, Setup, World};

use crate::cases::Case;
use crate::watch::{Change, Seen};

fn cases() -> Vec<Case> {
    [
        cases::of_core,
        social::cases,
        barks::cases,
        dialogue::cases,
        exchanges::cases,
        harm::cases,
        combat::cases,
        activities::cases,
        economy::cases,
        lives::cases,
    ]
    .iter()
    .flat_map(|list| list())
    .collect()
}

fn registry() -> Vec<SettingView> {
    World::new(&Pack::from_toml("place.field = {}").unwrap(), Setup::default()).unwrap().settings()
}

/// Each setting's run with its usual value and its run with another, made the same way.
fn runs(change: Change) -> impl Iterator<Item = (SettingView, Rc<Seen>, Seen)> {
    let (registry, mut usual_runs) = (registry(), BTreeMap::new());
    cases().into_iter().filter_map(move |Case { key, value, scenario }| {
        let setting = registry.iter().find(|setting| setting.key == key).expect(key).clone();
        let applies = change != Change::Personal || setting.knob == Some(KnobScope::Person);
        let run = |value| watch::run(scenario, change, key, value);
        // A run in which nothing is declared is the same for every setting.
        let alike = (ptr::from_ref(scenario), (change != Change::Declared).then_some(key));
        applies.then(|| {
            let usual = usual_runs.entry(alike).or_insert_with(|| Rc::new(run(None)));
            (setting, usual.clone(), run(Some(value)))
        })
    })
}

fn each_has_its_effect(change: Change) {
    let mut faults = Vec::new();
    for (SettingView { key, pace, .. }, usual, changed) in runs(change) {
        let (in_play, in_pace) = (usual.play != changed.play, usual.pace != changed.pace);
        if pace && !in_pace {
            faults.push(format!("`{key}` changes neither frames nor history"));
        }
        if pace && (in_play || usual.hash != changed.hash) {
            faults.push(format!("`{key}` is only for pace, yet changes what happens"));
        }
        if !pace && !in_play {
            faults.push(format!("`{key}` changes nothing that can be seen"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_setting_has_a_scenario() {
    let cases = cases();
    let keys = registry().into_iter().map(|setting| setting.key);
    // Only a server reads these, and `crates/service/tests` holds it to the same rule.
    let keys = keys.filter(|key| !key.starts_with("online.") && *key != "activities.verify");
    let missing = Vec::from_iter(keys.filter(|key| cases.iter().all(|case| case.key != *key)));
    assert!(missing.is_empty(), "add a case for each of {missing:?}");
}

#[test]
fn every_setting_has_an_effect_when_declared() {
    each_has_its_effect(Change::Declared);
}

#[test]
fn every_setting_has_an_effect_when_tuned_in_play() {
    each_has_its_effect(Change::Tuned);
}

#[test]
fn every_personal_knob_has_an_effect_when_tuned_for_people() {
    each_has_its_effect(Change::Personal);
}

/// Otherwise the mere act of changing a setting would pass for its effect.
#[test]
fn a_setting_that_a_scenario_does_not_reach_shows_nothing() {
    use scenarios::{LEISURE, STARVING, STEADY};
    let unreached = [(&LEISURE, "core.job_rank"), (&STARVING, "core.week"), (&STEADY, "core.urgent")];
    for change in [Change::Declared, Change::Tuned] {
        for (scenario, key) in unreached {
            let [usual, changed] =
                [None, Some(2.into())].map(|value| watch::run(scenario, change, key, value));
            assert!(usual.play == changed.play, "{key}");
        }
    }
}
