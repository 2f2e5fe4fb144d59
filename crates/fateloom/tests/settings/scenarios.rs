//! Small worlds, each built to reach a family of settings.

use fateloom::World;
use serde_json::{Value, json};

pub struct Scenario {
    /// What it adds to [`HAMLET`].
    pub pack: &'static str,
    /// `[minute, input]` pairs, in order and from minute 1 on. The views are read after each.
    pub script: fn() -> Value,
    /// A query to make at the end, for a setting that the usual views do not show.
    pub ask: fn(&World) -> Value,
    pub minutes: f64,
}

pub const HAMLET: &str = r#"
    place.house.name = "the house"
    place.inn.name = "the inn"
    place.mill.name = "the mill"
    link = [
        { from = "house", to = "inn", minutes = 10 },
        { from = "inn", to = "mill", minutes = 20 },
    ]
    person.ann.home = "house"
"#;

pub const TWO_DAYS: Scenario =
    Scenario { pack: "", script: || json!([]), ask: |_| Value::Null, minutes: 2880.0 };

/// Three people with many things to choose from, and nothing required of them.
pub static LEISURE: Scenario = Scenario {
    pack: r#"
        traits = "merry"
        need.fun = { rise = 0.1, urgent = 2 }
        need.calm = { start = 0.01, curve = "inverse" }
        person.bob.home = "house"
        person.cat.home = "house"
        pastime.music = {}
        action.stroll = { at = ["house", "inn", "mill"], appeal = 0.5, minutes = [10, 30] }
        action.sing = { pastime = "music", appeal = 0.5, relieves.fun = 0.05 }
        action.breathe = { relieves.calm = [0.1, 0.5], appeal = 0.3, then = "need.calm = 0.01" }
        action.chat = { target = true, appeal = 0.5, minutes = [10, 30] }
        action.dance = { appeal = 1, relieves.fun = 0.05, considerations = [{ of = "trait.merry" }, { of = "0.5" }] }
    "#,
    ..TWO_DAYS
};

/// One choice made over and over, and the inspector's list of it.
pub static INSPECTED: Scenario =
    Scenario { pack: STEADY.pack, ask: |world| json!(world.decisions("ann").unwrap()), ..TWO_DAYS };

/// Something happens every half hour, for frames to work through and history to keep.
pub static STEADY: Scenario = Scenario { pack: "action.hum.appeal = 1", ..TWO_DAYS };

/// A routine, a job, an order and hunger, all competing for one person. Rank settles every choice,
/// because tuning `week` or a threshold has people think again, which would shift any later draw.
pub static DUTY: Scenario = Scenario {
    pack: r#"
        need.hunger.rise = 0.15
        person.ann.routine = "day"
        person.ann.job = "miller"
        routine.day.entries = [
            { hour = 0, do = "read", at = "home" },
            { hour = 9, do = "read", at = "home" },
            { hour = 20, do = "read", at = "inn" },
            { hour = 20.25, do = "read", at = "home" },
        ]
        job.miller = { at = "mill", action = "grind", shifts = [9, 18], days = [0] }
        action = { read.minutes = 60, grind = {}, guard = {}, eat.relieves.hunger = 0.8 }
    "#,
    script: || json!([[600, { "do": "direct", "person": "ann", "action": "guard" }]]),
    ..TWO_DAYS
};

/// Work that only a need at its very worst outranks.
pub static STARVING: Scenario = Scenario {
    pack: r#"
        settings.core.job_rank = 2.7
        need.hunger.rise = 0.2
        person.ann.job = "hand"
        job.hand = { action = "toil", shifts = [0, 12] }
        action = { toil = {}, eat.relieves.hunger = 0.8 }
    "#,
    minutes: 600.0,
    ..TWO_DAYS
};

/// At one o'clock a routine entry finds her busy with the slightly lesser of two things, and a shift
/// that she cannot work begins.
pub static SECOND_THOUGHTS: Scenario = Scenario {
    pack: r#"
        settings.core.top = 1
        person.ann.routine = "day"
        person.ann.job = "ghost"
        routine.day.entries = [{ hour = 0, do = "anything", at = "home" }, { hour = 1, do = "anything", at = "home" }]
        job.ghost = { action = "haunt", shifts = [1, 2] }
        action.haunt.when = "age > 100"
        action.hum = { appeal = 1, minutes = 600 }
        action.sing = { appeal = 1.1, when = "hour >= 1" }
    "#,
    minutes: 180.0,
    ..TWO_DAYS
};

/// The game stops both of the things there are to do.
pub static SETBACKS: Scenario = Scenario {
    pack: "action = { hum.appeal = 1, sing.appeal = 1 }",
    script: || json!([[10, { "do": "fail", "person": "ann" }], [10, { "do": "fail", "person": "ann" }]]),
    minutes: 180.0,
    ..TWO_DAYS
};

/// A player eats, with and without interruption, learns from it, and is rewarded and scolded.
pub static PRACTICE: Scenario = Scenario {
    pack: r#"
        person.ann.player = true
        need.hunger = { start = 1, rise = 1 }
        pastime.feasting = {}
        skill.cooking.decay = 0.1
        action.eat = { minutes = 60, relieves.hunger = [0.2, 0.8], pastime = "feasting", trains.cooking = 9 }
    "#,
    script: || {
        let eat = json!({ "do": "act", "person": "ann", "action": "eat" });
        let reward = |amount| json!({ "do": "reward", "person": "ann", "action": "eat", "amount": amount });
        json!([[1, eat], [31, eat], [100, eat], [200, reward(5)], [200, reward(-9)]])
    },
    minutes: 5.0 * 1440.0,
    ..TWO_DAYS
};

/// Wishes come, tip a close choice and fade.
pub static LONGING: Scenario = Scenario {
    pack: r#"
        settings.core = { top = 1, repeat = 1 }
        action = { hum.appeal = 1.2, sing.appeal = 1 }
        wish = { song.toward = "sing", tune.toward = "sing", air.toward = "sing" }
    "#,
    minutes: 6.0 * 1440.0,
    ..TWO_DAYS
};

/// Someone joins, someone goes away, and someone is badly hurt.
pub static FORTUNES: Scenario = Scenario {
    pack: "need.hunger.rise = 0.5\nperson.bob.home = 'inn'",
    script: || {
        json!([
            [5, { "do": "add_person", "id": "cat", "with": {} }],
            [10, { "do": "send_away", "person": "ann", "minutes": 100 }],
            [20, { "do": "adjust", "person": "bob", "health": -22, "endurance": -10 }],
        ])
    },
    minutes: 120.0,
    ..TWO_DAYS
};

/// Events of several weights, and room for them in the story.
pub static CHRONICLE: Scenario = Scenario {
    pack: "settings.core.story_size = 5\naction.hum.appeal = 1",
    script: || json!([[5, { "do": "log", "text": "one" }], [6, { "do": "log", "text": "two" }]]),
    minutes: 120.0,
    ..TWO_DAYS
};

/// Strangers who stay for hours.
pub static TRAFFIC: Scenario = Scenario {
    pack: "region.world = { strangers = 5, errands = { from = 'house', to = 'inn', stay = 600 } }",
    minutes: 600.0,
    ..TWO_DAYS
};

/// A player tries everything that takes a check, often enough for every sort of margin to come up.
pub static ATTEMPTS: Scenario = Scenario {
    pack: r#"
        settings.checks.endurance_recovery = 0
        person.pat = { at = "house", player = true, level = 3, health = 9999, endurance = 99999 }
        person.pike = { at = "house", tags = "fish" }
        person.frog = { at = "house", tags = "amphibian" }
        person.crab = { at = "house", tags = "arthropod" }
        place.race = { sector = "water_swim", current.direction = "east" }
    "#,
    script: || {
        let link = |to, direction, climb| json!({ "do": "link", "from": "house", "to": to, "minutes": 1, "direction": direction, "climb": climb });
        let mut inputs = vec![link("race", "west", false), link("mill", "up", true)];
        inputs.extend(
            ["pike", "frog", "crab"].map(|who| json!({ "do": "check", "person": who, "skill": "swim" })),
        );
        let cellar = json!({ "do": "link", "from": "house", "to": "inn", "minutes": 1, "direction": "down", "door": "locked", "hidden": true });
        let attempt = |verb, exit| json!({ "do": verb, "person": "pat", "exit": exit });
        inputs.push(cellar);
        for _ in 0..20 {
            let flee = json!({ "do": "flee", "person": "pat", "opponent": "ann" });
            for input in [
                attempt("search", "down"),
                attempt("pick", "down"),
                attempt("climb", "up"),
                attempt("swim", "west"),
                flee,
            ] {
                inputs.extend([json!({ "do": "put", "person": "pat", "place": "house" }), input]);
            }
        }
        inputs.push(json!({ "do": "put", "person": "pat", "place": "race" }));
        inputs.into_iter().map(|input| json!([2, input])).collect()
    },
    minutes: 5.0,
    ..TWO_DAYS
};

/// A bruised miller, with a wall between her and her work.
pub static SHORT_CUT: Scenario = Scenario {
    pack: r#"
        person.ann.skills.climb = 20
        person.ann.health = 1000
        action.grind = { at = "mill", appeal = 1, when = "at(home) and minute > 5" }
        action.rest = { at = "home", appeal = 1, when = "at(mill)" }
    "#,
    script: || {
        json!([
            [2, { "do": "link", "from": "house", "to": "mill", "minutes": 1, "climb": true, "difficulty": 10 }],
            [2, { "do": "adjust", "person": "ann", "health": -100 }],
        ])
    },
    minutes: 900.0,
    ..TWO_DAYS
};

/// Five people are hurt and tired, and each spends the time another way.
pub static CONVALESCENCE: Scenario = Scenario {
    pack: r#"
        place.lake.sector = "water_swim"
        person.bob = { at = "lake", player = true }
        person.cat.player = true
        person.dan.player = true
        person.eve.player = true
        action = { sleep.tags = "sleep", sew = {} }
    "#,
    script: || {
        let hurt = |who| json!([2, { "do": "adjust", "person": who, "health": -9, "endurance": -99 }]);
        let busy = [
            json!([2, { "do": "act", "person": "cat", "action": "sleep" }]),
            json!([2, { "do": "act", "person": "dan", "action": "sew" }]),
            json!([2, { "do": "go", "person": "eve", "place": "mill" }]),
        ];
        ["ann", "bob", "cat", "dan", "eve"].map(hurt).into_iter().chain(busy).collect()
    },
    minutes: 5.0,
    ..TWO_DAYS
};

/// A player goes from the house into one place of each sector.
pub static RAMBLE: Scenario = Scenario {
    pack: "settings.checks.even = 0\nperson.ann.player = true\nperson.ann.endurance = 999\nperson.ann.skills.swim = 100",
    script: || {
        let sectors = "inside city field forest hills mountain desert swamp water_swim water_sail under_water snow slush ice";
        let visit = |sector: &str| {
            [
                json!({ "do": "change_place", "place": "inn", "with": { "sector": sector } }),
                json!({ "do": "put", "person": "ann", "place": "house" }),
                json!({ "do": if sector.contains("water") { "swim" } else { "move" }, "person": "ann", "exit": "inn" }),
            ]
        };
        sectors.split(' ').flat_map(visit).map(|input| json!([2, input])).collect()
    },
    minutes: 3.0,
    ..TWO_DAYS
};
