//! The cases of `exchanges`.

use fateloom::World;
use serde_json::{Value, json};

use crate::cases::{Case, cases};
use crate::scenarios::Scenario;

pub fn cases() -> Vec<Case> {
    cases! {
        PARLOUR {
            "modules.exchanges" = false,
            "exchanges.warmth" = 0,
            "exchanges.quarrels" = 0,
            "exchanges.escalation" = 0,
            "exchanges.grudges" = 0,
            "exchanges.forgiveness" = 0,
            "exchanges.talk" = 0,
            "exchanges.strike" = 0,
            "exchanges.again" = 5,
            "exchanges.quiet" = ["idle"],
            "exchanges.need_pull" = 50,
            "exchanges.traits" = json!({ "temper": "bile" }),
            "exchanges.scale" = [9, 8, 7, 6, 5],
            "exchanges.spread" = 5,
            "exchanges.regard_weight" = 0,
            "exchanges.compat_weight" = 0,
            "exchanges.mood_weight" = 0,
            "exchanges.stress_weight" = 0,
            "exchanges.need_weight" = 0,
            "exchanges.attract_weight" = 0,
            "exchanges.grudge_weight" = 0,
            "exchanges.room_weight" = 0,
            "exchanges.topic_weight" = 0,
            "exchanges.manner_weight" = 0,
            "exchanges.sway" = 0,
            "exchanges.regard" = json!({ "fine": 0.3, "row": -0.3 }),
            "exchanges.attraction" = json!({ "warm": 0.3, "fine": 0.3 }),
            "exchanges.grudge" = json!({ "fine": 0.3 }),
            "exchanges.mends" = json!({ "warm": 0, "good": 0 }),
            "exchanges.feel" = json!({ "end": "grief" }),
            "exchanges.memory" = json!({ "end": 5 }),
            "exchanges.group_share" = 0,
            "exchanges.long_turns" = 1,
            "exchanges.left_regard" = 0,
            "exchanges.teach_over" = 1,
            "exchanges.bonds" = [-1, -1, -1, -1],
            "exchanges.rival_at" = 0.01,
            "exchanges.talkative_turns" = 20,
            "exchanges.low_mood" = 1,
            "exchanges.turns_jitter" = 9,
            "exchanges.min_turns" = 9,
            "exchanges.max_turns" = 1,
            "exchanges.quick_turns" = 5,
            "exchanges.group_turns" = 0,
            "exchanges.turn_gap" = [1, 1],
            "exchanges.topic_pull" = 50,
            "exchanges.topic_cooldown" = 0,
            "exchanges.topic_memory" = 0,
            "exchanges.share_window" = 100000,
            "exchanges.recent_minutes" = 0,
            "exchanges.like_above" = 9,
            "exchanges.share_fit" = 0,
            "exchanges.manner_jitter" = 50,
            "exchanges.group_max" = 2,
            "exchanges.join_chance" = 0,
            "exchanges.join_regard" = 1,
            "exchanges.escalate_at" = "fine",
            "exchanges.escalate_base" = 1,
            "exchanges.leave_base" = -1,
            "exchanges.grudge_temper" = 0,
            "exchanges.grudge_forgive" = 0,
            "exchanges.fade" = 0,
            "exchanges.forgive_base" = 0,
            "exchanges.forgive_trait" = 0,
            "exchanges.grudge_floor" = 1,
            "exchanges.grudge_cap" = 1,
            "exchanges.feud_at" = 0,
            "exchanges.feud_fade" = 0,
            "exchanges.feud_mends" = 0,
            "exchanges.avoid_from" = 1,
            "exchanges.avoid_place" = 0,
            "exchanges.avoid_target" = 0,
            "exchanges.avoid_floor" = 1,
            "exchanges.hostile_pull" = 0,
            "exchanges.reconcile_label" = "friends again",
            "exchanges.reconcile_sentiment" = 0,
            "exchanges.reconcile_feeling" = "grief",
            "exchanges.reconcile_memory" = 0,
            "exchanges.seen_at" = "fine",
            "exchanges.witness_strength" = 0,
            "exchanges.witness_memory" = 0,
            "exchanges.witness_regard" = 0,
            "exchanges.witness_feeling" = "grief",
            "exchanges.recent" = 1,
            "exchanges.pair_days" = 0.001,
            "exchanges.pair_cap" = 1,
        }
        SOURED {
            "exchanges.row_weight" = 0,
            "exchanges.row_minutes" = 1,
            "exchanges.turns" = json!({ "partner": 12, "kin": 12, "friend": 12, "rival": 12 }),
            "exchanges.low_mood_turns" = 0,
            "exchanges.tell_at" = "row",
            "exchanges.escalate_stress" = 5,
            "exchanges.escalate_grudge" = 5,
            "exchanges.escalate_regard" = 5,
            "exchanges.escalate_temper" = 5,
            "exchanges.calm_base" = 1,
            "exchanges.calm_patience" = 5,
            "exchanges.calm_regard" = 5,
            "exchanges.step_in_base" = 1,
            "exchanges.step_in_regard" = 5,
            "exchanges.step_in_courage" = 5,
            "exchanges.step_in_from" = 1,
            "exchanges.mediate_regard" = 0,
            "exchanges.mediate_mends" = 0,
            "exchanges.leave_sour" = 5,
            "exchanges.leave_regard" = 5,
            "exchanges.leave_temper" = 5,
            "exchanges.feud_spread" = 0.5,
        }
        UNRUMOURED {
            "exchanges.trust" = 0.2,
        }
    }
}

const PEOPLE: [&str; 6] = ["ann", "bob", "cat", "dan", "eve", "fay"];

/// Six people of two households, who talk all day and often fall out.
static PARLOUR: Scenario = Scenario {
    pack: r#"
        traits = ["temper", "bile", "courage", "forgiveness", "talkative"]
        need.company.rise = 0.05
        skill.whittling = {}
        person.bob = { home = "house", traits = { temper = 0.9, talkative = 0.9, forgiveness = 0.2 }, regard = { cat = 0.6, ann = 0.5 }, instincts.sit = 1.5 }
        person.cat = { home = "house", traits = { temper = 0.2, courage = 0.9, forgiveness = 0.8 }, regard = { bob = 0.7, dan = 0.6 }, skills.whittling = 60 }
        person.dan = { home = "house", traits = { temper = 0.7, courage = 0.2 }, regard = { eve = 0.6, fay = 0.4 } }
        person.eve = { home = "house", traits = { courage = 0.7 }, regard = { dan = 0.5, ann = 0.6 } }
        person.fay = { home = "house", traits = { temper = 0.8 }, regard = { eve = 0.5, bob = 0.5 } }
        group.ours = { kind = "household", members = ["ann", "bob", "dan"] }
        group.theirs = { kind = "household", members = ["cat", "eve", "fay"] }
        action.sit = { at = ["house", "inn"], tags = "idle", appeal = 1, minutes = [40, 90] }
        action.visit = { target = true, tags = "social", appeal = 0.5, minutes = 40 }
        action.taunt = { target = true, tags = "hostile", appeal = 0.4, minutes = 40 }
        verb.brawl.crime.severity = 0.2
        exchange.chat = { weight = 4, topics = "any", group = true, relieves.company = 0.2, escalates_to = "spat" }
        exchange.spat = { tags = "hostile", base = -2.5, escalates_to = "fight" }
        exchange.fight = { weight = 0, base = -4, crime = "brawl" }
        exchange.woo = { tags = "romantic", base = 2 }
        exchange.teach = { base = 3, teaches = 5 }
        exchange.sorry = { when = "grudged > 0", weight = 2, base = 4, mends = 0.3 }
        topic.rain.taste.add = 1
        topic.news = { subject = "news", weight = 3 }
        topic.past.subject = "shared"
        topic.today.subject = "recent"
        topic.hobby.subject = "loved"
        topic.work.subject = "doing"
        manner.plain.base = 0.3
        manner.gruff = { roles.temper = 1, lands.add = -0.5 }
    "#,
    script: || {
        json!([
            [1, { "do": "set_feud", "one": "ours", "other": "theirs", "groups": true, "strength": 0.1 }],
            [2, { "do": "add_grudge", "person": "ann", "other": "fay", "amount": 0.5 }],
            [2, { "do": "add_grudge", "person": "fay", "other": "ann", "amount": 0.4 }],
        ])
    },
    ask,
    minutes: 4400.0,
};

/// The same people, who now take most things badly and yet think no worse of each other.
static SOURED: Scenario = Scenario {
    script: || {
        let set = json!({
            "exchanges.scale": [5, 4, 2, 1.5, -1],
            "exchanges.quarrels": 0,
            "exchanges.grudges": 0.3,
            "exchanges.low_mood": 0.6,
            "exchanges.leave_base": 0.1,
        });
        json!([[1, { "do": "tune", "set": set }]])
    },
    ..PARLOUR
};

static UNRUMOURED: Scenario =
    Scenario { script: || json!([[1, { "do": "tune", "set": { "modules.rumor": false } }]]), ..PARLOUR };

fn ask(world: &World) -> Value {
    let of = |who| {
        let bonds = PEOPLE.map(|other| world.bond(who, other).unwrap());
        json!([world.grudges(who).unwrap(), world.relations(who).unwrap(), world.psyche(who).unwrap(), bonds])
    };
    json!([PEOPLE.map(of), world.feuds(), world.encounters()])
}
