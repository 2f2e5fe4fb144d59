//! The cases of `dialogue`, and those of `rumor` that need it.

use fateloom::input::{Answer, Deed, StartTalk};
use fateloom::{EventKind, World};
use serde_json::{Value, json};

use crate::cases::{Case, cases};
use crate::scenarios::Scenario;

pub fn cases() -> Vec<Case> {
    cases! {
        TALKS {
            "dialogue.chatter" = 2,
            "dialogue.offers" = 1,
            "dialogue.choices" = 1,
            "dialogue.theirs" = 0,
            "dialogue.patience" = 2,
            "dialogue.fresh" = 0,
            "dialogue.strong" = 50,
            "dialogue.on_well" = ["warmth += 1"],
            "dialogue.on_badly" = ["warmth -= 1"],
            "dialogue.greet" = "other.well",
            "dialogue.bye" = "other.well",
            "dialogue.close" = "other.well",
            "dialogue.react" = "other",
            "dialogue.deed" = "rob",
            "dialogue.warmth_regard" = 0,
            "dialogue.warmth_min" = 3,
            "dialogue.warmth_max" = 0,
            "dialogue.familiar_talk" = 2,
            "dialogue.familiar_learned" = 2,
            "dialogue.familiar_land" = 0,
            "dialogue.familiar_land_max" = 0,
            "dialogue.recall_land" = 3,
            "dialogue.cooldown" = 1,
            "dialogue.sore_days" = 0,
            "dialogue.sore_weight" = 50,
            "dialogue.reveal_pull" = 0,
            "dialogue.salient_floor" = 5,
            "dialogue.variety" = 50,
            "dialogue.reshuffle" = true,
            "dialogue.follow_pull" = 50,
            "dialogue.promise_days" = 1,
            "dialogue.promise_keep" = 0,
            "rumor.familiar_report" = 0,
            "rumor.familiar_report_max" = 0,
            "modules.dialogue" = false,
        }
    }
}

static TALKS: Scenario = Scenario {
    pack: r#"
        settings = { dialogue.familiar_land = 0.5, dialogue.patience = 6, rumor.familiar_report = 1 }
        person.bob = { home = "house", player = true }
        person.ann.regard.bob = 0.5
        verb.rob.crime.severity = 0.5
        approach = { kind.base = 3, rude.base = -5 }
        learned.pet = {}
        promise.mend = {}
        line = { hi = { topic = "greet", priority = 1 }, ho.topic = "greet", ha.topic = "react.well", hm.topic = "other.well" }

        [thread]
        pets = { reveals = "pet", about = "home", approach = "kind", beat.a.then = ["learn(pet)", "promise(mend)"] }
        fleas = { recalls = "pet", approach = "rude", beat.a.then = "sore()" }
        roof = { about = "home", beat.a.answers = [{ text = "yes" }, { text = "no" }] }
        rain.beat.a = {}
        wind.beat.a = {}
        snow.beat.a = {}
        woes = { theirs = true, cooldown = 0, beat.a.text = "Alas." }
    "#,
    script: || json!([]),
    ask: talk_daily,
    minutes: 60.0,
};

/// A week of talks that always take the first option, and then some crimes that Ann may report.
fn talk_daily(world: &World) -> Value {
    let (mut world, mut seen) = (world.fork(), Vec::new());
    for _ in 0..7 {
        let mut goes_on = world.apply(StartTalk::new("bob", "ann")).is_ok();
        while goes_on {
            seen.push(json!(world.talk("bob").unwrap()));
            goes_on = world.apply(Answer::new("bob", 0u32)).is_ok();
        }
        world.advance(1440.0, &mut ()).unwrap();
        seen.push(json!([world.acquaintances("bob").unwrap(), world.promises("bob").unwrap()]));
    }
    (0..20).for_each(|_| _ = world.apply(Deed::new("bob", "rob").receiver("ann")).unwrap());
    world.advance(1440.0, &mut ()).unwrap();
    let counts = [EventKind::Deed, EventKind::Reported].map(|kind| world.counts().get(&kind).copied());
    json!([seen, counts])
}
