//! The solver, and writing what it found.

use fateloom::{Name, Pack, Setup, World};
use fateloom_lab::{Interval, Lab, Target, sets, with_settings};
use serde_json::{Value, json};

use crate::coins::lab;

/// Six neighbours who tire, learn and talk. Tiring takes time from the other two, so the three are tangled.
const NEIGHBOURS: &str = r#"
    include = "std/exchanges"
    place.yard = {}
    person = { a.home = "yard", b.home = "yard", c.home = "yard", d.home = "yard", e.home = "yard", f.home = "yard" }
    need.rest.rise = 0.1
    skill.carving = {}
    action.nap = { minutes = [20, 40], relieves.rest = 0.3 }
    action.carve = { minutes = [30, 90], appeal = 0.2, trains.carving = 1 }
    metric.naps = { events = "finished", with.action = "nap" }
    metric.skill.mean = "level.carving"
"#;
const METRICS: [&str; 3] = ["naps", "skill", "exchanges"];

/// By plain runs, on seeds that the lab never uses.
fn means(pack: &Pack, set: &[(Name, Value)]) -> [f64; 3] {
    let mut sums = [0.0; 3];
    for seed in 0..100 {
        let mut setup = Setup::default().seed(format!("oracle {seed}"));
        setup.settings = set.to_vec();
        let (mut world, mut naps) = (World::new(pack, setup).unwrap(), 0.0);
        let count = |event: fateloom::Event| naps += f64::from(json!(event)["action"] == "nap");
        world.advance(2880.0, &mut fateloom::only(&[fateloom::EventKind::Finished], count)).unwrap();
        let found = [naps, world.metrics()["skill"], world.metrics()["exchanges"]];
        sums.iter_mut().zip(found).for_each(|(sum, value)| *sum += value / 100.0);
    }
    sums
}

#[test]
fn three_hidden_knobs_are_found_again_from_what_they_give() {
    let pack = Pack::from_toml(NEIGHBOURS).unwrap();
    let hidden = [("core.needs", 0.6), ("core.learning", 0.4), ("exchanges.talk", 0.3)];
    let wanted = means(&pack, &hidden.map(|(key, value)| (key.into(), value.into())));
    let usual = means(&pack, &[]);
    assert!(
        usual.iter().zip(wanted).all(|(usual, wanted)| (usual / wanted - 1.0).abs() > 0.15),
        "{usual:?} {wanted:?}"
    );

    let targets =
        Vec::from_iter(METRICS.into_iter().zip(wanted).map(|(metric, value)| Target::new(metric, value)));
    let lab = Lab::new(&pack, Setup::default()).unwrap().days(2.0);
    let solution = lab.solve(&targets, &hidden.map(|(key, _)| Interval::new(key, 0.1, 4.0))).unwrap();
    assert!(solution.met, "{:?}", solution.report().rows);
    let found = means(&pack, &Vec::from_iter(solution.set));
    assert!(
        found.iter().zip(wanted).all(|(found, wanted)| (found / wanted - 1.0).abs() <= 0.05),
        "{found:?} {wanted:?}"
    );
}

#[test]
fn a_target_out_of_reach_gets_the_nearest_and_spoils_no_other() {
    let lab = lab("need.itch.rise = 0\nmetric.itch.mean = 'need.itch'");
    let targets = [Target::new("thirst", 0.9), Target::new("itch", 0.6)];
    let solution = lab
        .solve(&targets, &[Interval::new("core.needs", 0.5, 2.0), Interval::new("core.need_start", 0.0, 1.0)])
        .unwrap();
    let [thirst, itch] = ["thirst", "itch"].map(|metric| &solution.reached[metric]);
    assert_eq!((solution.met, thirst.met, itch.met), (false, false, true));
    assert!(
        (thirst.estimate.mean - 0.48).abs() < 0.015 && solution.at_limit == ["core.needs"],
        "{solution:?}"
    );
}

#[test]
fn a_setting_is_written_where_it_stands_with_every_comment_kept() {
    let set = [(Name::from("rumor.report_delay"), json!(2)), (Name::from("core.needs"), json!(0.5))];
    let write = |toml: &str, at: usize| with_settings(toml, [(&set[at].0, &set[at].1)]).unwrap();
    for written in [
        "# Top.\n[settings] # Here.\n# Why.\ncore.needs   = 3 # Hungry.\n\n[place.a]\n",
        "[settings.core]\nneeds = 3 # Hungry.\n",
        "settings = { 'core.needs' = 3, core.top = 1 } # Hungry.\n",
        "settings.core.needs = 3\n",
    ] {
        assert!(sets(written, "core.needs") && !sets(written, "rumor.gossip"));
        assert_eq!(write(written, 1), written.replace('3', "0.5"));
    }
    assert_eq!(
        write("[settings]\nwormtongue.reportDelay = 3\n", 0),
        "[settings]\nwormtongue.reportDelay = 2\n"
    );

    assert_eq!(write("# Top.\ntitle = 'T'\n", 1), "# Top.\ntitle = 'T'\n\n[settings]\ncore.needs = 0.5\n");
    for other in [
        "[settings.rumor]\nlies = 2 # Kept.\n",
        "settings.core.top = 2 # Kept.\n[place.a]\n",
        "settings = { core = { top = 2 } } # Kept.",
    ] {
        let edited = write(other, 1);
        let world = World::new(&Pack::from_toml(&edited).unwrap(), Setup::default()).unwrap();
        assert!(world.setting("core.needs") == Ok(json!(0.5)) && edited.contains("# Kept."), "{edited}");
    }
}

#[test]
fn a_field_of_the_pack_is_solved_for_as_a_setting_is() {
    // 0.36 in 24 hours is 0.015 in each.
    let targets = [Target::new("thirst", 0.36)];
    let solution = lab("").solve(&targets, &[Interval::new("need.thirst.rise", 0.005, 0.03)]).unwrap();
    assert!(solution.met && (solution.set["need.thirst.rise"].as_f64().unwrap() - 0.015).abs() <= 0.00075);

    let town = Lab::new(&Pack::bundled("town").unwrap(), Setup::default()).unwrap();
    let values = |key: &str| town.axis(&Interval::new(key, 1.0, 2.0), 3).map(|axis| json!(axis.values));
    assert_eq!(values("foe.orc.attack").unwrap(), json!([1.0, 1.5, 2.0]));
    assert_eq!(values("venture.mine_ore.band").unwrap(), json!([1, 2]));
    for (key, hint) in
        [("foe.orx.attack", "`orc`"), ("foe.orc.atack", "`attack`"), ("fo.orc.attack", "setting")]
    {
        let refusal = values(key).unwrap_err().to_string();
        assert!(refusal.contains(hint), "{refusal}");
    }
}

#[test]
fn a_field_is_written_where_it_stands_or_else_into_its_entry() {
    let (key, value) = (Name::from("foe.orc.attack"), json!(9));
    let write = |toml: &str| with_settings(toml, [(&key, &value)]).unwrap();
    for written in ["[foe.orc]\nattack = 3 # Fierce.\n", "foe = { orc.attack = 3 }\n"] {
        assert!(sets(written, &key) && !sets(written, "foe.wolf.attack"));
        assert_eq!(write(written), written.replace('3', "9"));
    }
    assert_eq!(write("title = 'T'\n"), "title = 'T'\n\n[foe.orc]\nattack = 9\n");
    for other in
        ["foe.wolf.attack = 1", "foe = { orc.level = 1 }", "[foe.orc]\nlevel = 1", "[foe]\nwolf.level = 1"]
    {
        let edited = write(&format!("include = 'arena'\n{other}"));
        assert_eq!(Pack::from_toml(&edited).unwrap().field(&key), Some(json!(9.0)), "{edited}");
    }
}

#[test]
fn a_target_is_found_beside_a_long_flat_stretch() {
    // Thirst comes to 0.24 times the knob, and stops at 1.
    for (wanted, low, high) in [(0.9, 0.0, 10.0), (0.9, 0.0, 100.0), (0.9, 0.1, 100.0), (0.05, 0.0, 100.0)] {
        let intervals = [Interval::new("core.needs", low, high)];
        let solution = lab("").seeds(2).solve(&[Target::new("thirst", wanted)], &intervals).unwrap();
        let knob = solution.set["core.needs"].as_f64().unwrap();
        assert!(
            solution.met && (0.24 * knob / wanted - 1.0).abs() <= 0.05,
            "{wanted} in {low}..{high}: {knob}"
        );
    }
}

#[test]
fn a_setting_that_need_not_move_stays_as_it_is() {
    let intervals = [Interval::new("core.needs", 0.2, 3.0), Interval::new("rumor.gossip", 0.1, 10.0)];
    let solve = |thirst| lab("").solve(&[Target::new("thirst", thirst)], &intervals).unwrap().set;
    assert_eq!(json!(solve(0.24)), json!({ "core.needs": 1.0, "rumor.gossip": 1.0 }));
    assert_eq!(solve(0.48)["rumor.gossip"], 1.0);
}

#[test]
fn a_wait_is_not_met_by_never_happening() {
    let lab = lab("metric.never.first = 'false'");
    let refusal = lab.solve(&[Target::new("never", 1.0)], &[Interval::new("core.needs", 0.5, 2.0)]);
    assert!(refusal.unwrap_err().to_string().contains("too short"));
}
