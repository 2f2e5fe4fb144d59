//! The cases of `barks`.

use fateloom::{EventKind, Focus, World, only};
use serde_json::{Value, json};

use crate::cases::{Case, cases};
use crate::scenarios::Scenario;

pub fn cases() -> Vec<Case> {
    cases! {
        COMPANY {
            "barks.practice_boost" = 20,
            "barks.social_done" = 0.9,
            "barks.acts_kept" = 0,
            "barks.room_empty" = 0.1,
            "modules.barks" = false,
        }
        IN_VIEW {
            "barks.bark_gap" = 5,
            "barks.bark_length" = 1,
            "barks.bark_cooldown" = 0,
        }
        OUT_OF_VIEW {
            "barks.chatter" = 2,
        }
    }
}

static COMPANY: Scenario = Scenario {
    pack: r#"
        person.bob.home = "house"
        action = { sing.appeal = 1, sit.appeal = 1, beg = { target = true, minutes = 10, social_act = "loan" } }
        practice.party = { at = "house", roles.guest.actions = "sing" }
        social_act.loan = {}
    "#,
    script: || {
        json!([
            [2, { "do": "act", "person": "ann", "action": "beg", "target": "bob" }],
            [9, { "do": "put", "person": "ann", "place": "house" }],
        ])
    },
    ask: |world| json!([world.social_acts(), world.room("mill").unwrap()]),
    minutes: 600.0,
};

static OUT_OF_VIEW: Scenario = Scenario { ask: |_| Value::Null, ..IN_VIEW };

static IN_VIEW: Scenario = Scenario {
    pack: r#"
        person.bob.home = "house"
        action.sit = { appeal = 1, minutes = [20, 40] }
        line.hello = { topic = "chat", reply = "hello" }
    "#,
    script: || json!([]),
    ask: overheard,
    minutes: 60.0,
};

fn overheard(world: &World) -> Value {
    let (mut world, mut barks) = (world.fork(), Vec::new());
    world.focus(Focus::default().people("ann")).unwrap();
    world.advance(300.0, &mut only(&[EventKind::Barked], |event| barks.push(event))).unwrap();
    json!(barks)
}
