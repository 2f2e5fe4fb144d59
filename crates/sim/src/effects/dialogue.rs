//! The effects of `dialogue`. With no target, or the module off, they do nothing.

use fateloom_model::expr::TalkEffect;
use fateloom_model::random::Stream;
use fateloom_model::realm::{Cast, Talkers};

use crate::core::Sim;
use crate::minds::dialogue;

pub fn apply(sim: &mut Sim, effect: &TalkEffect, cast: Cast<'_>, stream: &mut Stream) {
    let Some(pair) = Talkers::of(&cast).filter(|_| sim.realm.settings.modules.dialogue) else { return };
    match effect {
        TalkEffect::Learn(key, value) => {
            dialogue::learn(sim, pair, *key, sim.realm.to_store(value, &cast, stream))
        }
        TalkEffect::Promise(promise) => dialogue::promise(sim, pair, *promise),
        TalkEffect::Sore(thread, days) => {
            let days = days.as_ref().map(|days| sim.realm.number(days, &cast, stream));
            dialogue::make_sore(sim, pair, *thread, days);
        }
        TalkEffect::About(theme) => dialogue::touch_on(sim, pair, *theme),
    }
}

pub fn change_warmth(sim: &mut Sim, cast: Cast<'_>, wanted: impl Fn(f64) -> f64) {
    if let Some(talk) = Talkers::of(&cast).and_then(|pair| dialogue::talk_mut(sim, pair)) {
        talk.warmth = wanted(talk.warmth);
    }
}
