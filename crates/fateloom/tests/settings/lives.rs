//! The cases of `lifecycle`, `genetics` and `director`.

use serde_json::json;

use crate::cases::{Case, cases};
use crate::scenarios::Scenario;

pub fn cases() -> Vec<Case> {
    cases! {
        YEARS {
            "lifecycle.courtship" = 0,
            "lifecycle.births" = 0,
            "lifecycle.deaths" = 0,
            "lifecycle.year" = 2000,
            "lifecycle.stages" = json!({ "child": 0, "adult": 21 }),
            "lifecycle.age_unknown" = 31,
            "lifecycle.lifespan" = json!([200, 300]),
            "lifecycle.past_lifespan" = 1,
            "lifecycle.auto_pair" = json!({ "regard": 1 }),
            "lifecycle.pair_stages" = json!(["elder"]),
            "lifecycle.pair_gap" = 1,
            "lifecycle.partner_sentiment" = 0.1,
            "lifecycle.move_in" = false,
            "lifecycle.fertility" = 1,
            "lifecycle.fertile" = json!([50, 60]),
            "lifecycle.full_house" = 2,
            "lifecycle.most_ever" = 0,
            "lifecycle.child_sentiment" = 0.1,
            "lifecycle.trait_spread" = 0.5,
            "lifecycle.grief_at" = 1,
            "modules.lifecycle" = false,
        }
        BROOD {
            "genetics.mutation" = 100,
            "genetics.variation" = 0,
            "genetics.jump" = json!({ "chance": 1, "by": 0.2 }),
            "genetics.gift" = json!({ "chance": 1, "by": 0.2 }),
            "genetics.trait_blend" = json!({ "noise": 0.3 }),
            "genetics.talent_blend" = json!({ "noise": 0.3 }),
            "genetics.instinct_blend" = json!({ "noise": 0.3 }),
            "genetics.look_blend" = json!({ "noise": 0.3 }),
            "modules.genetics" = false,
        }
        DRAMA {
            "director.events" = 0,
            "director.intensity" = 0.1,
            "director.bump" = 0.5,
            "director.decay" = 0.2,
            "director.peak_at" = 0.3,
            "director.peak_minutes" = 60,
            "director.relax_at" = 0.9,
            "director.relax_minutes" = 60,
            "director.auditions" = 1,
            "modules.director" = false,
        }
    }
}

/// A year to a day.
static YEARS: Scenario = Scenario {
    pack: r#"
        traits = "merry"
        settings.lifecycle = { year = 1440, fertility = 0.5, past_lifespan = 0 }
        person.bob = { home = "mill", age = 20, traits.merry = 0.5, regard.old = 0.9 }
        person.old = { home = "inn", age = 97, regard.bob = 0.5 }
    "#,
    script: || {
        json!([
            [2, { "do": "adjust_tie", "person": "ann", "other": "bob", "regard": 0.7, "attraction": 0.6 }],
            [2, { "do": "adjust_tie", "person": "bob", "other": "ann", "regard": 0.7, "attraction": 0.6 }],
        ])
    },
    ask: |world| json!(world.departed()),
    minutes: 20.0 * 1440.0,
};

static BROOD: Scenario = Scenario {
    pack: r#"
        traits = "merry"
        action.sit = {}
        person.bob = {}
        blend = { traits.merry = {}, talents.swim = {}, instincts.sit = {}, looks.height = {} }
    "#,
    script: || json!([[2, { "do": "birth", "parents": ["ann", "bob"] }]]),
    ask: |world| json!(world.genome("born1").unwrap()),
    minutes: 5.0,
};

static DRAMA: Scenario = Scenario {
    pack: r#"
        person.bob.money = 5
        person.cat = {}
        storylet.theft = { mtb = 30, phase = "build", cast.mark.when = "money > 0" }
    "#,
    script: || json!([]),
    ask: |world| json!(world.tension("world")),
    minutes: 2880.0,
};
