//! The cases of `illness` and `harm`.

use fateloom::World;
use serde_json::{Value, json};

use crate::cases::{Case, cases};
use crate::scenarios::Scenario;

pub fn cases() -> Vec<Case> {
    cases! {
        WARD {
            "modules.illness" = false,
            "illness.contagion" = 0,
            "illness.duration" = 2,
            "illness.onset" = 0,
            "illness.sev_at" = 0.9,
            "illness.sev_stretch" = 1,
            "illness.sev_depth" = 0,
            "illness.tend_base" = 1,
            "illness.tend_skill" = "physic",
            "illness.tend_hasten" = 0,
        }
        BLOWS {
            "modules.harm" = false,
            "core.down_at" = 15,
            "harm.lethality" = 0,
            "harm.healing" = 2,
            "harm.down_at" = 0.3,
            "harm.down_minutes" = [5, 5],
            "harm.down_rank" = -1,
            "harm.down" = "swoon",
            "harm.kill_at" = 5,
            "harm.death_chance" = 0,
            "harm.direct" = ["shoot"],
            "harm.intents" = json!({ "meant": 0.5 }),
            "harm.grudge" = 0.5,
            "harm.regard" = 0,
            "harm.fear" = 0,
            "harm.fear_courage" = 0,
            "harm.wary" = 0,
            "harm.fade" = 0,
            "harm.anger_at" = 0,
            "harm.shaken_at" = 1,
            "harm.memory" = 1,
            "harm.memory_severity" = 1,
            "harm.feud" = 1,
            "harm.sated" = 0,
            "harm.witness_strength" = 0.4,
            "harm.witness_memory" = 5,
            "harm.witness_regard" = 0,
            "harm.crimes" = json!({ "meant": "assault" }),
            "harm.cared" = 0.3,
            "harm.recent" = 1,
            "harm.traits" = json!({ "courage": "grit" }),
            "harm.player_might" = "brawn",
            "harm.respond" = json!({ "fight": 0 }),
            "harm.help_from" = 2,
            "harm.fight_gap" = 0,
        }
        BOUTS {
            "harm.fights" = json!([]),
            "harm.fighting" = "swoon",
            "harm.fight_rank" = -1,
            "harm.blows" = 1,
            "harm.might" = ["size"],
            "harm.fist" = 0.2,
            "harm.fist_kind" = "cut",
            "harm.means_blow" = 0,
            "harm.means_might" = 9,
            "harm.hurt_might" = 0,
            "harm.blow_spread" = 0,
            "harm.yield_at" = 0.05,
            "harm.yield_courage" = 2,
            "harm.walk_off" = 1,
        }
        PLOTS {
            "harm.catch" = 0,
            "harm.careful" = 1,
            "harm.seen_catch" = 0,
            "harm.warn_at" = 1,
            "harm.eats" = json!([]),
            "harm.dose" = 0.1,
            "harm.plot_seen" = 0,
            "harm.hazard_days" = 0,
        }
        WHODUNIT {
            "harm.suspicion" = 0,
            "harm.suspect" = 0,
            "harm.suspect_told" = 0,
            "harm.suspect_served" = 9,
            "harm.suspect_grudge" = 0,
            "harm.suspect_about" = 0,
            "harm.suspect_spite" = 0,
            "harm.suspect_loyal" = 0,
            "harm.suspect_strength" = 0.3,
            "harm.suspect_max" = 0.12,
            "harm.suspect_floor" = 1,
        }
        AFTERMATH {
            "harm.violence" = 2,
            "harm.vengeance" = 2,
            "harm.caution" = 0,
            "harm.harm_tag" = "odd",
            "harm.flee_tag" = "odd",
            "harm.care_tag" = "odd",
            "harm.avenge" = "nurse",
            "harm.venge_at" = 9,
            "harm.venge_temper" = 0,
            "harm.venge_pull" = 2,
            "harm.flee_at" = 2,
            "harm.flee_minutes" = 0,
            "harm.flee_place" = 0,
            "harm.flee_pull" = 0,
            "harm.caution_place" = 0,
            "harm.care_pull" = 0,
            "harm.floor" = 1,
        }
    }
}

/// Four people at the house, and a wound for any harm.
macro_rules! household {
    ($more:literal) => {
        concat!(
            r#"
            traits = ["courage", "temper", "careful", "grit"]
            person.bob = { home = "house", traits = { courage = 0.1, temper = 0.6, grit = 1, careful = 1 } }
            person.cat = { home = "house", regard = { bob = 0.5, ann = -0.5, dan = 0.4 } }
            person.dan = { home = "house", traits.courage = 1 }
            course.bruise = { again = "worsen", phase.sore.minutes = 3000 }
            wound.any.course = "bruise"
            "#,
            $more
        )
    };
}

fn minds(world: &World) -> Value {
    let of = |who| json!([world.hurts(who).ok(), world.psyche(who).ok(), world.relations(who).ok()]);
    json!([
        (["ann", "bob", "cat", "dan"].map(of)),
        world.harms(),
        world.hazards(),
        world.stances("dan", "pip").ok()
    ])
}

static WARD: Scenario = Scenario {
    pack: r#"
        need.rest.rise = 0.01
        skill.physic = {}
        person.bob = { home = "house", skills.physic = 80 }
        action.sit = { appeal = 1, minutes = [50, 70] }
        course.flu = { contagion.chance = 0.9, phase.sick = { minutes = 400, rates.rest = 2 } }
        course.gout = { onset = 1, phase.sore.minutes = 60 }
    "#,
    script: || {
        json!([
            [2, { "do": "afflict", "person": "ann", "course": "flu", "severity": 0.8 }],
            [100, { "do": "tend", "person": "ann", "by": "bob" }],
        ])
    },
    ask: |_| Value::Null,
    minutes: 1500.0,
};

static BLOWS: Scenario = Scenario {
    pack: household!(
        r#"
        settings.harm.lethality = 2
        facts.brawn = 9
        person.eve.home = "mill"
        person.pip = { home = "house", player = true }
        group = { ours = { kind = "household", members = "ann" }, theirs = { kind = "household", members = "bob" } }
        verb.assault.crime.severity = 0.5
        need.rest = { start = 0, rise = 1 }
        action = { swoon.rank = -1, nap = { relieves.rest = 1, minutes = 5 } }
        "#
    ),
    script: || {
        json!([
            [2, { "do": "harm", "person": "bob", "by": "ann", "severity": 0.4 }],
            [3, { "do": "harm", "person": "ann", "by": "bob", "severity": 0.05 }],
            [4, { "do": "harm", "person": "cat", "severity": 0.85 }],
            [5, { "do": "set_need", "person": "cat", "need": "rest", "level": 1 }],
            [6, { "do": "harm", "person": "eve", "severity": 1 }],
            [7, { "do": "harm", "person": "dan", "by": "pip", "severity": 0.1 }],
            [8, { "do": "harm", "person": "dan", "by": "pip", "severity": 0.1 }],
            [9, { "do": "adjust", "person": "ann", "health": -6 }],
            [10, { "do": "tend", "person": "bob", "by": "dan" }],
        ])
    },
    ask: minds,
    minutes: 1500.0,
};

static BOUTS: Scenario = Scenario {
    pack: household!(
        r#"
        settings = { harm.walk_off = 0.1, exchanges.step_in_from = 1 }
        person.eve = { home = "house", items.knife = 1 }
        means.knife = { kinds = "cut", severity = 0.3 }
        might.size = { of = "trait.courage", to = [0.1, 9] }
        exchange.fight = { weight = 0, base = -4 }
        need.rest = { start = 0, rise = 0 }
        action = { swoon.rank = -1, nap = { at = "inn", when = "need.rest > 0.5", relieves.rest = 1 } }
        "#
    ),
    script: || {
        json!([
            [2, { "do": "start_exchange", "person": "ann", "other": "dan", "exchange": "fight" }],
            [2, { "do": "start_exchange", "person": "eve", "other": "bob", "exchange": "fight" }],
            [2.1, { "do": "set_need", "person": "ann", "need": "rest", "level": 0.86 }],
            [100, { "do": "start_exchange", "person": "cat", "other": "dan", "exchange": "fight" }],
        ])
    },
    ask: minds,
    minutes: 200.0,
};

static PLOTS: Scenario = Scenario {
    pack: household!(
        r#"
        settings = { core.trait_default = 1, harm.seen_catch = 1 }
        trap = { pit = { severity = 0.05, uses = 9 }, rake = { severity = 0.05, catch = 1, hidden = false, uses = 9 } }
        action.eat = { tags = "food", appeal = 1, minutes = [10, 20] }
        "#
    ),
    script: || {
        json!([
            [2, { "do": "set_trap", "trap": "pit", "by": "ann", "seen_by": [] }],
            [2, { "do": "set_trap", "trap": "pit", "by": "ann", "seen_by": [] }],
            [2, { "do": "set_trap", "trap": "rake", "by": "ann", "seen_by": [] }],
            [2, { "do": "set_trap", "trap": "pit", "by": "ann", "place": "mill", "victim": "bob", "seen_by": "cat" }],
            [3, { "do": "taint", "course": "bruise", "by": "ann", "victim": "dan", "seen_by": [] }],
            [300, { "do": "set_trap", "trap": "pit", "by": "dan" }],
        ])
    },
    ask: minds,
    minutes: 320.0,
};

static WHODUNIT: Scenario = Scenario {
    pack: household!(
        r#"
        person.eve.home = "inn"
        place.house.owner = "eve"
        trap.pit = { severity = 0.01, uses = 20 }
        action.eat = { tags = "food", rank = -1, minutes = 1 }
        "#
    ),
    script: || {
        let setting = [
            json!([2, { "do": "set_trap", "trap": "pit", "by": "ann", "place": "mill", "seen_by": "eve" }]),
            json!([2, { "do": "tell", "person": "eve", "listener": "dan", "incident": 1 }]),
            json!([2, { "do": "add_grudge", "person": "dan", "other": "bob", "amount": 0.3 }]),
            json!([2, { "do": "taint", "course": "bruise", "place": "house", "servings": 9, "severity": 0.01 }]),
        ];
        let harms = (1..9).flat_map(|round| {
            [
                json!([round * 5, { "do": "spring_trap", "number": 1, "person": "bob", "seen_by": ["cat", "dan"] }]),
                json!([round * 5, { "do": "act", "person": "bob", "action": "eat" }]),
            ]
        });
        setting.into_iter().chain(harms).collect()
    },
    ask: minds,
    minutes: 60.0,
};

static AFTERMATH: Scenario = Scenario {
    pack: household!(
        r#"
        tags = "odd"
        action.sit = { appeal = 1, minutes = [10, 20] }
        action.shove = { tags = "harm", target = true, appeal = 0.1 }
        action.avenge = { target = true, appeal = 0.1 }
        action.nurse = { tags = "care", target = true, appeal = 0.1 }
        action.hide = { tags = "flee", appeal = 0.1 }
        "#
    ),
    script: || json!([[2, { "do": "harm", "person": "bob", "by": "ann", "severity": 0.6 }]]),
    ask: |world| {
        json!((["bob", "cat"].map(|who| ["sit", "shove", "avenge", "nurse", "hide"].map(|it| world.why_not(who, it).ok()))))
    },
    minutes: 200.0,
};
