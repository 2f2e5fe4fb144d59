//! The cases of `activities`.

use serde_json::json;

use crate::cases::{Case, cases};
use crate::scenarios::Scenario;

pub fn cases() -> Vec<Case> {
    cases! {
        CRAFTING {
            "activities.modifier_floor" = 0.2,
            "activities.modifier_ceiling" = 2,
            "activities.max_chance" = 0.1,
            "activities.band_levels" = 5,
            "activities.skill_bonus" = 0,
            "activities.chart_bonus" = 0.2,
            "activities.passive_practice" = 9,
            "activities.anywhere" = true,
            "activities.common_from" = 0.1,
            "activities.good_from" = 0.4,
            "activities.fine_from" = 0.6,
            "activities.exceptional_from" = 0.8,
            "activities.masterwork_from" = 0.9,
            "activities.max_orders" = 0,
            "activities.history" = 0,
            "modules.activities" = false,
        }
        WORKING {
            "activities.passive_modifier" = 2,
            "activities.shelf" = 1,
        }
        VOLUNTEERING {
            "activities.first_pick" = 10,
            "activities.board_readers" = 0,
            "activities.outing_chance" = 1,
        }
        RAIDING {
            "activities.phase_wait" = 5,
            "activities.storm_penalty" = 0,
            "activities.hunger_penalty" = 0,
            "activities.ritual_chance" = 0.9,
            "activities.ritual_bonus" = 0.4,
            "activities.struck_chance" = 0.1,
            "activities.block_chance" = 0.9,
            "activities.resilience" = 0.01,
            "activities.retreat_chance" = 0,
            "activities.mending" = 0.5,
            "activities.spoilage" = 0.5,
            "activities.plunder" = 0.9,
            "activities.capacity" = 1,
        }
    }
}

static CRAFTING: Scenario = Scenario {
    pack: r#"
        items = "nail"
        person.ann.player = true
        person.ann.skills = { scouting = 40, luck = 20 }
        skill = { scouting = {}, luck = {} }
        passive.luck = { feeds = "success", by = 0.3, on = "looking" }
        activity.scout = { minigame = "spot", skill = "scouting", tags = "looking" }
        activity.craft = { minigame = "sequence", settles = "quality" }
        venture.scout = { activity = "scout", chance = 0.9, charts = "scouted", minutes = 5 }
        venture.peer = { activity = "scout", chance = 0.2 }
        venture.forge = { activity = "craft", at = "mill", gives.nail = 1 }
    "#,
    script: || {
        json!([
            [2, { "do": "undertake", "person": "ann", "venture": "scout", "score": 0.5 }],
            [10, { "do": "undertake", "person": "ann", "venture": "forge", "score": 0.5 }],
            [11, { "do": "post_order", "venture": "peer", "minutes": 5 }],
        ])
    },
    ask: |world| {
        let outlook = |venture: &str| world.outlook(&fateloom::input::Undertake::new("ann", venture)).ok();
        json!([outlook("peer"), outlook("forge"), world.venture(1)])
    },
    minutes: 100.0,
};

static WORKING: Scenario = Scenario {
    pack: r#"
        items = "ore"
        action.dig.appeal = 1
        activity.gather = { minigame = "whack", settles = "yield" }
        venture.dig = { activity = "gather", gives.ore = 2, work = "dig" }
    "#,
    script: || json!([]),
    ask: |_| json!(null),
    minutes: 100.0,
};

static VOLUNTEERING: Scenario = Scenario {
    pack: r#"
        action.stroll.appeal = 1
        activity.chore = {}
        activity.trip.categories.patrol.skill = "scouting"
        skill.scouting = {}
        venture.sweep.activity = "chore"
        venture.patrol = { activity = "trip", category = "patrol", work = "stroll", phases = { minutes = 5 } }
    "#,
    script: || json!([[2, { "do": "post_order", "venture": "sweep", "minutes": 2000 }]]),
    ask: |_| json!(null),
    minutes: 1000.0,
};

/// Ann leads, and Bob never plays.
static RAIDING: Scenario = Scenario {
    pack: r#"
        person.bob = { home = "house", player = true }
        skill.spells = {}
        party_role.mage = { skills = "spells", arcane = true }
        activity.trip.categories.raid.minigame = "rhythm"
        [venture.raid]
        activity = "trip"
        category = "raid"
        supplies = 0
        cargo = 9
        phases = [
            { encounters = 4, chance = 0.4, storm = 0.9, damage = 1 },
            { encounters = 20, chance = 0.4, storm = 0.9, damage = 4 },
            { storm = 0.5 },
        ]
    "#,
    script: || {
        json!([
            [2, { "do": "muster", "person": "ann", "venture": "raid" }],
            [2, { "do": "join_party", "person": "bob", "other": "ann" }],
            [2, { "do": "undertake", "person": "ann", "venture": "raid" }],
        ])
    },
    ask: |world| json!(world.outlook(&fateloom::input::Undertake::new("ann", "raid")).ok()),
    minutes: 5000.0,
};
