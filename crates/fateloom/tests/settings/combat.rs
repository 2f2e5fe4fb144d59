//! The cases of `combat`.

use serde_json::{Value, json};

use crate::cases::{Case, cases};
use crate::scenarios::Scenario;

pub fn cases() -> Vec<Case> {
    cases! {
        SPARRING {
            "combat.approve_criticals" = true,
            "combat.round_seconds" = 5,
            "combat.free_attacks" = 0,
            "combat.grid" = 20,
            "combat.gap" = 5,
            "combat.movement" = 1,
            "combat.levels_per_point" = 1,
            "combat.hit_at" = 15,
            "combat.vulnerable" = 1,
            "combat.flanking" = 1,
            "combat.spontaneous" = 1,
            "combat.hasty" = 1,
            "combat.blind" = 1,
            "combat.drawn" = 1,
            "combat.focus" = 1,
            "combat.surprised" = 1,
            "combat.after_haste" = 1,
            "combat.exhausted" = 1,
            "combat.grievous" = 0.9,
            "combat.magic_save" = 90,
            "modules.combat" = false,
        }
        MAULING {
            "combat.wounded_at" = 0.1,
            "combat.down_at" = 0,
            "combat.crawl" = 1,
            "combat.dying_die" = 100,
            "combat.down_minutes" = 5,
        }
        BOTS {
            "combat.most_rounds" = 1,
            "combat.flee_at" = 1,
        }
    }
}

const PACK: &str = r#"
    person.bob = { home = "house", player = true, level = 30, abilities.dexterity = 90, items = { rod = 1, wand = 1 } }
    person.cat = { home = "house", player = true, level = 30, items.wand = 1 }
    gear = { rod.damage = "9", wand = { damage = "8", magic = 1 } }
    critical.slip = { on = "attack_success", dice = "1", row = [
        { rolls = 1, text = "A scratch.", case = [
            { when = "grievous", text = "A gash.", effects = [{ do = "break", to = "foe" }, { do = "free_attack" }] },
        ] },
    ] }
"#;

fn start(manual: bool) -> Value {
    json!({ "do": "start_fight", "sides": { "a": "bob", "b": "cat" }, "manual": manual, "endless": manual })
}

/// Two rounds by hand, with every modifier in them.
static SPARRING: Scenario = Scenario {
    pack: PACK,
    script: || {
        let tactics = ["above", "spontaneous", "hasty", "blind"];
        let dice = json!({ "attack": [20, 2], "defense": 2, "test": 50 });
        json!([
            [1, start(true)],
            [1, { "do": "adjust", "person": "bob", "endurance": -100 }],
            [1, { "do": "attack", "person": "bob", "target": "cat", "approach": true, "weapon": "rod", "tactics": tactics, "dice": { "attack": 2 } }],
            [1, { "do": "attack", "person": "cat", "target": "bob", "tactics": "surprise", "dice": { "attack": 2 } }],
            [2, { "do": "end_turn", "person": "bob" }],
            [2, { "do": "defend", "person": "cat" }],
            [3, { "do": "attack", "person": "bob", "target": "cat", "weapon": "wand", "modifier": 10, "dice": dice }],
        ])
    },
    ask: |_| Value::Null,
    minutes: 4.0,
};

static MAULING: Scenario = Scenario {
    script: || {
        json!([
            [1, start(true)],
            [1, { "do": "damage", "person": "bob", "amount": "17" }],
            [1, { "do": "step_to", "person": "bob", "square": [1, 6] }],
            [1, { "do": "end_fight" }],
            [2, { "do": "damage", "person": "cat", "amount": "21" }],
        ])
    },
    ..SPARRING
};

static BOTS: Scenario = Scenario {
    script: || {
        let bot = |who| json!({ "do": "arrange", "person": who, "bot": true });
        json!([[1, start(false)], [1, bot("bob")], [1, bot("cat")]])
    },
    ..SPARRING
};
