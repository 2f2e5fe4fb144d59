//! Tasks, methods, searches and plans set aside.

use fateloom::input::{Act, Direct, Dismiss, Restock};
use fateloom::{Exclusion, Pack, Setup};
use serde_json::json;

use crate::play::{HOUR, Play, near};

const BREAD: &str = r#"
    traits = "honesty"
    items = "bread"
    place.inn.stock.bread = 5
    action.buy = { at = "inn", price = 10, buys.bread = 1, minutes = 10 }
    action.filch = { at = "inn", buys.bread = 1, minutes = 2, tags = "illegal" }
    action.eat = { at = "home", uses.bread = 1, minutes = 5 }
    task.dine.methods = [{ name = "bread", do = ["get:bread", "eat"] }]
"#;

fn directed(pack: &str, task: &str) -> Play {
    let mut play = Play::new(pack);
    play.apply(Direct::new("ann", task));
    play
}

fn mistake(pack: &str) -> String {
    Pack::from_toml(pack).expect_err("the pack was taken").to_string()
}

#[test]
fn a_purchase_costs_its_minutes_its_walk_and_its_price() {
    let mut play = Play::steered(&format!("person.ann.money = 40\n{BREAD}"));
    play.send(json!({ "do": "link", "from": "house", "to": "inn", "minutes": 5 }));
    // 10 + 5 + 10 × 1 × (0.5 + 0.5) × (1 + 10/40)
    near(play.cost_of("ann", "buy").unwrap().cost.unwrap(), 27.5);
    // 2 + 5 + 60 + 0.5 × 300
    let routes = play.ways_to_get("ann", "bread").unwrap();
    assert_eq!(Vec::from_iter(routes.iter().map(|route| route.cost)), [Some(27.5), Some(217.0)]);
    assert_eq!(play.providers("bread").unwrap(), ["buy", "filch"]);
}

#[test]
fn the_penniless_steal_unless_they_are_honest() {
    let mut play = directed(&format!("person.ann.traits.honesty = 0.2\n{BREAD}"), "dine");
    let plan = play.why("ann").unwrap().plan.unwrap();
    let routes = Vec::from_iter(plan.routes.iter().map(|route| (&*route.action, route.excluded)));
    assert_eq!(routes, [("filch", None), ("buy", Some(Exclusion::Unaffordable))]);
    play.to(HOUR);
    assert_eq!(
        play.diary("ann"),
        "0 to inn, 10 start filch, 12 finish filch, 12 to house, 22 start eat, 27 finish eat"
    );
    assert_eq!((play.all("plan_ended", "ending"), play.ann().directive), (json!(["done"]), None));
    assert_eq!(play.metrics()["plans"], 1.0);

    let mut play =
        directed(&format!("person.ann.traits.honesty = 0.8\nsettings.planner.scruples = 0\n{BREAD}"), "dine");
    assert_eq!(play.why("ann").unwrap().person, "ann");
    assert_eq!(play.ways_to_get("ann", "bread").unwrap()[1].excluded, Some(Exclusion::Unthinkable));
    assert_eq!(play.all("plan_ended", "why"), json!(["no_route"]));
    assert_eq!(play.all("felt", "feeling"), json!(["frustrated"]));
    assert_eq!(play.to(3.0 * HOUR).times("planned"), [0.0, 120.0]);
}

#[test]
fn a_false_belief_that_a_place_is_open_wastes_a_trip() {
    for step in ["drink", "go:inn"] {
        let pack = format!(
            "place.inn.hours = [12, 20]\naction.drink.at = 'inn'\naction.sulk.minutes = 5
            task.night_out.methods = [{{ do = '{step}' }}, {{ do = 'sulk' }}]"
        );
        assert_eq!(directed(&pack, "night_out").diary("ann"), "0 start sulk");

        let mut play = Play::new(&pack);
        play.send(json!({ "do": "believe", "person": "ann", "key": "open:inn", "value": true }));
        play.apply(Direct::new("ann", "night_out")).to(12.0);
        assert_eq!((play.doing("ann"), play.times("replanned")), ("sulk at inn".into(), vec![10.0]));
        let belief = json!(play.psyche("ann").unwrap().beliefs[0]);
        assert_eq!((&belief["value"], &belief["source"]), (&json!(false), &json!("saw")), "{belief}");
    }
}

#[test]
fn a_search_gets_what_its_providers_need_and_stops_at_circles() {
    let pack = r#"
        items = ["fish", "rod", "worm", "egg", "hen"]
        action.angle = { at = "mill", requires = "has.rod >= 1", uses.worm = 2, gives.fish = 1, minutes = 30 }
        action.borrow = { at = "inn", gives.rod = 1, minutes = 5, cost = 7 }
        action.dig = { gives.worm = 1, minutes = 3 }
        action.lay = { uses.hen = 1, gives.egg = 1 }
        action.hatch = { uses.egg = 1, gives.hen = 1 }
        task.supper.methods.do = "get:fish"
    "#;
    let mut play = directed(pack, "supper");
    assert_eq!(play.all("route_found", "actions"), json!([["dig", "dig", "borrow", "angle"]]));
    // 3 + 3, 10 + 5 + 7, 20 + 30
    assert_eq!(play.all("route_found", "cost"), json!([78.0]));
    assert_eq!(play.to(2.0 * HOUR).ann().items["fish"], 1.0);
    assert_eq!(play.ways_to_get("ann", "egg").unwrap()[0].excluded, Some(Exclusion::NoRoute));
}

#[test]
fn a_failure_climbs_to_the_outer_task_until_the_tries_run_out() {
    let pack = r#"
        action.never.requires = "false"
        action.rest.minutes = 50
        task.inner.methods = [{ do = "never" }, { when = "false", do = "rest" }, { do = ["wait:5", "never"] }]
        task.outer.methods = [{ do = "inner" }, { name = "last", do = { action = "rest", at = "inn", minutes = 7 } }]
    "#;
    let mut play = directed(pack, "outer");
    assert_eq!(play.to(HOUR).all("replanned", "method"), json!(["way 3", "last"]));
    assert_eq!(play.diary("ann"), "5 to inn, 15 start rest, 22 finish rest");

    let mut play = directed(&format!("person.ann.tune.'planner.persistence' = 0.5\n{pack}"), "outer");
    assert_eq!(
        (play.to(HOUR).times("plan_ended"), play.all("plan_ended", "ending")),
        (vec![5.0], json!(["gave_up"]))
    );
}

#[test]
fn a_step_that_fails_on_arrival_leads_to_the_next_method() {
    let pack =
        format!("person.ann.money = 40\n{BREAD}").replace(r#""eat"] }]"#, r#""eat"] }, { do = "go:mill" }]"#);
    let mut play = directed(&pack, "dine");
    play.to(5.0).apply(Restock::new("inn", "bread", -5)).to(HOUR);
    assert_eq!(play.diary("ann"), "0 to inn, 10 fail out_of_stock, 10 to mill");
}

#[test]
fn an_outranked_plan_is_resumed_at_the_broken_step() {
    let pack = r#"
        action = { one.minutes = 10, two.minutes = 10, sneeze.minutes = 3, idle.appeal = 1 }
        task.chores.methods.do = ["one", "two"]
    "#;
    let mut play = Play::new(pack);
    play.apply(Act::new("ann", "chores")).to(15.0).apply(Direct::new("ann", "sneeze").rank(99));
    assert_eq!(play.plans("ann").unwrap().aside[0].methods[0].step, 1);
    play.to(20.0);
    assert_eq!(play.why("ann").unwrap().picked.unwrap(), "chores");
    let diary = play.to(29.0).diary("ann");
    assert!(diary.ends_with(
        "15 drop two, 15 start sneeze, 18 finish sneeze, 18 start two, 28 finish two, 28 start idle"
    ));
    assert_eq!((play.times("plan_set_aside"), play.times("plan_resumed")), (vec![15.0], vec![18.0]));
}

#[test]
fn a_task_with_no_method_backs_off_and_one_that_takes_no_time_does_not_spin() {
    let pack = "action.rest = { appeal = 0.001, minutes = 1 }\nsettings.core.backoff = 20\n";
    let mut play = Play::new(&format!(
        "{pack}task.dream = {{ appeal = 9, methods = {{ when = 'false', do = 'rest' }} }}"
    ));
    assert_eq!(
        (play.doing("ann"), play.obstacle("dream")),
        ("rest at house".into(), Some(Exclusion::Shelved))
    );
    assert_eq!(play.to(45.0).times("no_plan"), [0.0, 20.0, 40.0]);

    let mut play = Play::new(&format!("{pack}task.stay = {{ appeal = 9, methods.do = 'go:home' }}"));
    assert_eq!(play.to(45.0).times("planned"), [0.0, 20.0, 40.0]);
}

#[test]
fn a_job_a_routine_or_a_break_can_name_a_task() {
    let round =
        "action.knock.minutes = 30\ntask.round = { cooldown = 600, methods.do = ['knock', 'knock'] }\n";
    let mut play = Play::new(&format!(
        "{round}person.ann.job = 'crier'\njob.crier = {{ action = 'round', shifts = [1, 1.75], wage = 4 }}"
    ));
    assert_eq!(
        play.to(3.0 * HOUR).diary("ann"),
        "60 start knock, 90 finish knock, 90 start knock, 105 drop knock"
    );
    assert_eq!((play.money("ann"), play.all("plan_ended", "ending")), (3.0, json!(["lapsed"])));

    let mut play = Play::new(&format!(
        "{round}person.ann.routine = 'r'\nroutine.r.entries = [{{ hour = 0 }}, {{ hour = 2, do = 'round' }}]"
    ));
    assert_eq!(play.to(6.0 * HOUR).times("plan_ended"), [180.0]);

    let setup = Setup::default().set("psyche.base", 0).set("psyche.breaks", 1000);
    let mut play = Play::with(&format!("{round}break.roam.action = 'round'"), setup);
    let broke = play.to(HOUR).times("broke")[0];
    play.to(broke + HOUR);
    assert_eq!(
        (play.times("plan_ended"), play.all("felt", "feeling")),
        (vec![broke + HOUR], json!(["catharsis"]))
    );
}

#[test]
fn an_aimed_task_follows_its_target_and_ends_with_its_directive() {
    let pack = r#"
        person.bob = { home = "mill", player = true }
        action.greet = { target = true, minutes = 5 }
        task.visit = { target = true, appeal = 1, methods.do = ["go:target", "greet", "wait:90"] }
    "#;
    let mut play = Play::new(pack);
    assert_eq!(play.count("planned"), 0);
    play.apply(Direct::new("ann", "visit").target("bob")).to(40.0).apply(Dismiss::new("ann"));
    assert_eq!(
        (play.all("finished", "target"), play.all("plan_ended", "ending")),
        (json!(["bob"]), json!(["lapsed"]))
    );
}

#[test]
fn a_player_can_be_told_to_do_a_task() {
    let mut play = Play::steered(&format!("person.ann.money = 40\n{BREAD}"));
    play.apply(Act::new("ann", "dine")).to(HOUR);
    assert_eq!((play.all("finished", "action"), play.money("ann")), (json!(["buy", "eat"]), 30.0));
}

#[test]
fn a_task_that_expands_into_itself_is_refused_with_its_chain() {
    let text = mistake("[task]\na.methods.do = 'b'\nb.methods.do = ['wait:1', 'c']\nc.methods.do = 'a'");
    let chain =
        text.lines().next().unwrap().chars().filter(|letter| !letter.is_whitespace()).collect::<String>();
    assert!(chain.replace('`', "").contains("a→b→c→a"), "{text}");
    assert!(mistake("task.a.methods = []").contains("one or more methods"));
    assert!(mistake("task.a.methods.do = 'wait:soon'").contains("minutes from 0.1"));
    assert!(mistake("items = 'bread'\ntask.a.methods.do = 'get:bred'").contains("did you mean `bread`?"));
    assert!(mistake("action.a = {}\ntask.a.methods.do = 'wait:1'").contains("`a`"));
}
