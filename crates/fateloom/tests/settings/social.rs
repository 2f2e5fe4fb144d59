//! The cases of `psyche`, `relations` and `rumor`.

use serde_json::{Value, json};

use crate::cases::{Case, cases};
use crate::scenarios::{Scenario, TWO_DAYS};

/// All that the social views show.
fn inner_lives(world: &fateloom::World) -> Value {
    let of = |id: &str| {
        json!([
            world.psyche(id).unwrap(),
            world.relations(id).unwrap(),
            world.repute(id).unwrap(),
            world.friends(id, 3).unwrap(),
            world.news(id, "ann").unwrap()
        ])
    };
    let odds = [None, Some(50.0)].map(|bribe| world.silence_odds("ann", bribe).unwrap());
    json!([
        Vec::from_iter(world.people().iter().map(|person| of(&person.id))),
        world.reports(),
        world.metrics(),
        odds
    ])
}

/// Three people in three depths of gloom, who break, and do what they hold to be wrong.
static GLOOM: Scenario = Scenario {
    pack: r#"
        values = "faith"
        need.hunger = { start = 0.9, emotion = "irritable", urgent = 2 }
        settings.psyche = { need_weight = 0.01, breaks = 9 }
        person.ann.values.faith = 1
        person.bob = {}
        person.cat = {}
        feeling.gloom = { weight = -0.3, minutes = 9999, stack = 3, stress = 0.7 }
        feeling.despair = { weight = -0.45, minutes = 9999 }
        feeling.catharsis.weight = 0
        action = { hum.appeal = 1, poach = { appeal = 4, against = "faith" }, sulk.rank = -1 }
        break = { sulk.action = "sulk", weep = { action = "sulk", level = "major" }, rave = { action = "sulk", level = "extreme" } }
    "#,
    script: || {
        let feel = |who, feeling| json!([2, { "do": "feel", "person": who, "feeling": feeling }]);
        json!([
            feel("ann", "gloom"),
            feel("bob", "despair"),
            feel("cat", "gloom"),
            feel("cat", "gloom"),
            feel("cat", "gloom")
        ])
    },
    ask: inner_lives,
    minutes: 1500.0,
};

/// A break is cut short three quarters of the way through.
static INTERRUPTED_SULK: Scenario = Scenario {
    pack: "settings.psyche = { base = 0, breaks = 1000 }\naction.sulk = { rank = -1, minutes = 40 }\nbreak.sulk.action = 'sulk'",
    script: || json!([[50, { "do": "hold", "person": "ann" }]]),
    minutes: 60.0,
    ..TWO_DAYS
};

/// One person is given memories and beliefs, and dwells on them.
static REMINISCENCE: Scenario = Scenario {
    pack: "",
    script: || {
        let remember = |kind, importance| json!([2, { "do": "remember", "person": "ann", "kind": kind, "importance": importance }]);
        let believe = |key, source| json!([2, { "do": "believe", "person": "ann", "key": key, "value": 1, "source": source }]);
        let given = [
            remember("fire", json!(9)),
            remember("flood", json!(8)),
            json!([2, { "do": "remember", "person": "ann", "kind": "fair" }]),
            remember("rain", json!(2)),
        ];
        let recalls = std::iter::repeat_n(json!([3, { "do": "recall", "person": "ann" }]), 12);
        given.into_iter().chain([believe("seen", "saw"), believe("heard", "told")]).chain(recalls).collect()
    },
    ask: inner_lives,
    ..TWO_DAYS
};

static MUSING: Scenario = Scenario { pack: "need.hunger.start = 0.3", minutes: 5.0, ..REMINISCENCE };

/// Four people keep each other's company, and one does another some favours.
static COMPANY: Scenario = Scenario {
    pack: r#"
        values = "faith"
        settings.relations = { compat_spread = 0.2, compat_values = 0.5, meet_compat = 2, meet_mood = 5, meet_gain = 0.003, forget = 1 }
        person.ann.values.faith = 1
        person.ann.groups = "guild"
        person.ann.regard = { bob = 0.35, cat = -0.45, far = 0.02 }
        person.bob = { home = "house", values.faith = 1 }
        person.cat.home = "house"
        person.dan = { home = "house", age = 19, values.faith = 1, regard.ann = 0.1 }
        person.far = { home = "mill", player = true }
        feeling.spite = { weight = -1, minutes = 9999 }
        action.hum = { appeal = 1, minutes = [20, 200] }
        action.chat = { appeal = 1, tags = "social", target = true, minutes = [20, 200], then = "emit(foe, foe)" }
        verb.help = { regard = 0.05, fame = 0.2 }
        verb.greet.sentiment = "polite"
    "#,
    script: || {
        let deed = |verb| json!([5, { "do": "deed", "person": "cat", "verb": verb, "receiver": "ann", "witnesses": "bob" }]);
        json!([
            [2, { "do": "feel", "person": "cat", "feeling": "spite" }],
            deed("help"), deed("help"), deed("greet"),
        ])
    },
    ask: inner_lives,
    ..TWO_DAYS
};

/// A pickpocket, a liar, a watchman and their neighbours, with a secret among them.
static SCANDAL: Scenario = Scenario {
    pack: r#"
        traits = "honesty"
        settings.relations.friendship = 0
        settings.rumor.repeat_days = 1
        group.watch = { kind = "authority", members = "wat" }
        person.ann.groups = "guild"
        person.ann.regard.rafe = 0.6
        person.rafe.home = "house"
        person.lia = { home = "house", traits.honesty = 0.1, regard = { rafe = -0.5, bob = -0.3 } }
        person.bob = { home = "inn", regard.lia = -0.5 }
        person.cat = { home = "inn", regard.bob = 0.9 }
        person.wat.home = "inn"
        action.idle = { at = ["house", "inn"], appeal = 1, minutes = [20, 60] }
        action.filch = { at = "house", when = "id == 'rafe'", appeal = 1, cooldown = 180, deed = "steal" }
        action.whistle = { when = "id == 'cat'", appeal = 1, cooldown = 180, deed = "whistle" }
        verb = { steal.crime.severity = 0.5, whistle = {} }
    "#,
    script: || {
        json!([
            [2, { "do": "stimulus", "name": "a crash", "person": "cat", "perceivers": ["ann", "lia", "rafe"] }],
            [2, { "do": "stimulus", "name": "a glint", "place": "inn", "clarity": 0.1, "perceivers": "wat" }],
            [2, { "do": "secret", "subject": "rafe", "key": "born_noble", "value": true, "knowers": ["lia", "rafe", "ann"] }],
            [2, { "do": "tell", "person": "lia", "listener": "cat", "key": "born_noble" }],
            [2, { "do": "believe", "person": "bob", "key": "rain", "value": true }],
            [2, { "do": "add_heat", "person": "bob", "amount": 1 }],
            [900, { "do": "threaten", "person": "rafe", "witness": "cat" }],
        ])
    },
    ask: inner_lives,
    ..TWO_DAYS
};

static SCANDAL_AMONG_STRANGERS: Scenario = Scenario {
    pack: "settings.modules.relations = false\nperson.bob = {}",
    script: || json!([[2, { "do": "believe", "person": "ann", "key": "rain", "value": true }], [2, { "do": "tell", "person": "ann", "listener": "bob" }]]),
    ask: inner_lives,
    minutes: 5.0,
};

/// Ann, of the guild, sees a friend steal time and again, and then two strangers.
static SPREE: Scenario = Scenario {
    pack: r#"
        person.ann.groups = "guild"
        person.ann.regard.rafe = 0.9
        person.rafe.home = "mill"
        person.bob.home = "mill"
        person.cat.home = "mill"
        verb.steal = { regard = -0.01, crime.severity = 0.1 }
    "#,
    script: || {
        let theft = |who| json!([2, { "do": "deed", "person": who, "verb": "steal", "receiver": "ann" }]);
        let stress = json!([2, { "do": "add_stress", "person": "cat", "amount": 0.3 }]);
        std::iter::repeat_n("rafe", 20).chain(["bob", "cat"]).map(theft).chain([stress]).collect()
    },
    ask: inner_lives,
    minutes: 100.0,
};

pub fn cases() -> Vec<Case> {
    cases! {
        GLOOM {
            "modules.psyche" = false,
            "psyche.breaks" = 0,
            "psyche.feelings" = 0.5,
            "psyche.stress" = 2,
            "psyche.base" = 0.9,
            "psyche.need_weight" = 0.1,
            "psyche.stack_mul" = 0.1,
            "psyche.emotion_floor" = 9,
            "psyche.need_emotion" = 1,
            "psyche.need_emotion_weight" = 0,
            "psyche.feeling_stress" = 2,
            "psyche.stress_short" = 9,
            "psyche.stress_long" = 9,
            "psyche.stress_long_weight" = 0.1,
            "psyche.stress_carry" = 0.9,
            "psyche.strain_at" = 9,
            "psyche.strain" = 0.5,
            "psyche.minor" = [0, 1],
            "psyche.major" = [0, 1],
            "psyche.extreme" = [0, 1],
            "psyche.break_rank" = 0,
            "psyche.catharsis_keep" = 0.1,
            "psyche.against_pull" = 0,
            "psyche.against_floor" = 1,
            "psyche.against_stress" = 0,
        }
        INTERRUPTED_SULK {
            "psyche.break_done" = 0.9,
        }
        REMINISCENCE {
            "psyche.forgetting" = 3,
            "psyche.memory_cap" = 1,
            "psyche.memory_importance" = 1,
            "psyche.memory_decay" = 0.9,
            "psyche.memory_floor" = 3,
            "psyche.core_cap" = 1,
            "psyche.core_recalls" = 99,
            "psyche.core_importance" = 10,
            "psyche.core_chance" = 0,
            "psyche.belief_decay" = 0.5,
            "psyche.saw_decay" = 0.5,
            "psyche.belief_floor" = 0.95,
            "psyche.belief_cap" = 1,
        }
        COMPANY {
            "modules.relations" = false,
            "psyche.file_deeds" = 1,
            "relations.friendship" = 2,
            "relations.romance" = 2,
            "relations.fading" = 2,
            "relations.meet_gain" = 0.001,
            "relations.meet_compat" = 1,
            "relations.meet_mood" = 1,
            "relations.meet_min" = 0,
            "relations.meet_max" = 0.001,
            "relations.compat_spread" = 0.1,
            "relations.compat_values" = 0.2,
            "relations.attract_at" = 1,
            "relations.attract_gain" = 1,
            "relations.adult" = 21,
            "relations.imitate_at" = 1,
            "relations.imitation" = 0.5,
            "relations.decay" = 0.1,
            "relations.forget" = 0,
            "relations.forget_below" = 0,
            "relations.sentiments" = 0,
            "relations.causes" = 1,
            "relations.slight_cause" = 1,
            "relations.friend_at" = 0.05,
            "relations.foe_at" = 1,
            "relations.like_above" = 0.9,
            "relations.social_regard" = 9,
            "relations.social_compat" = 9,
            "relations.social_min" = 2,
            "relations.social_max" = 0.2,
            "relations.deed_sentiment" = 0.5,
            "relations.witness_regard" = 1,
            "relations.bands" = [0.9, 0.9, 0.9],
            "relations.labels" = vec![["x"; 4]; 4],
        }
        SCANDAL {
            "modules.rumor" = false,
            "rumor.gossip" = 0,
            "rumor.reporting" = 0,
            "rumor.heat" = 2,
            "rumor.cooling" = 2,
            "rumor.lies" = 0,
            "rumor.crime_seen" = 0.1,
            "rumor.recognize_stranger" = 0,
            "rumor.saw_strength" = 0.9,
            "rumor.crime_memory" = 1,
            "rumor.severity_memory" = 1,
            "rumor.plain_memory" = 1,
            "rumor.report_chance" = 0.1,
            "rumor.fear_weight" = 1,
            "rumor.repeat_days" = 0,
            "rumor.repeat_report" = 9,
            "rumor.report_delay" = [1, 2],
            "rumor.heat_per_severity" = 1,
            "rumor.heat_decay" = 0.1,
            "rumor.heat_floor" = 5,
            "rumor.infamy_authority" = 0.01,
            "rumor.told_authority" = 0.1,
            "rumor.reports_kept" = 1,
            "rumor.report_days" = 0.1,
            "rumor.bribe_base" = 0,
            "rumor.bribe_greed" = 0,
            "rumor.bribe_money" = 0,
            "rumor.bribe_full" = 50,
            "rumor.bribe_honesty" = 0,
            "rumor.scare_base" = 0,
            "rumor.scare_fear" = 0.5,
            "rumor.scare_honesty" = 0,
            "rumor.scare_regard" = -0.9,
            "rumor.gossip_chance" = 0.01,
            "rumor.max_hops" = 1,
            "rumor.juicy_crime" = 0,
            "rumor.juicy_deed" = 0,
            "rumor.gossip_recency" = 0,
            "rumor.news_days" = 0,
            "rumor.told_keep" = 0.1,
            "rumor.trust_base" = 0.9,
            "rumor.trust_regard" = 0,
            "rumor.trust_min" = 0.9,
            "rumor.trust_max" = 0.3,
            "rumor.liar_below" = 0,
            "rumor.lie_spite" = -1,
            "rumor.scapegoat" = -1,
            "rumor.lie_chance" = 0,
            "rumor.secret_spite" = 2,
            "rumor.exposed_at" = 99,
        }
        SPREE {
            "psyche.stress_short_weight" = 0.1,
            "psyche.file_cap" = 1,
            "relations.known" = 2,
            "rumor.loyalty" = 0,
            "rumor.infamy_groups" = 0.01,
        }
        MUSING {
            "modules.llm" = false,
            "llm.wants" = 0,
            "llm.memories" = 0,
            "llm.beliefs" = 0,
            "llm.timeout_ms" = 1,
        }
        SCANDAL_AMONG_STRANGERS {
            "rumor.trust_alone" = 0.1,
        }
    }
}
