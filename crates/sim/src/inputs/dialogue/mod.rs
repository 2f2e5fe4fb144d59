//! Inputs that start a talk, take an option in it and end it.

mod flow;

use fateloom_model::input::{Answer, EndTalk, StartTalk};
use fateloom_model::mistake::Mistake;
use fateloom_model::realm::Talkers;
use fateloom_model::state::{Farewell, Talk};

use self::flow::Flow;
use super::{Outcome, require_module};
use crate::core::Sim;
use crate::minds::dialogue;

pub fn start(sim: &mut Sim, input: &StartTalk) -> Outcome {
    require_module(sim.realm.settings.modules.dialogue, "dialogue")?;
    let (speaker, partner) = sim.find_pair(&input.person, "other", &input.other)?;
    sim.find_active("person", &input.person)?;
    sim.find_active("other", &input.other)?;
    if sim.realm.is_asleep(partner) {
        return Err(Mistake::impossible(format!("{} is asleep", sim.person(partner).profile.name)));
    }
    dialogue::end(sim, speaker, Farewell::Left);
    Flow::new(sim, Talkers { speaker, partner }).start();
    Ok(())
}

pub fn answer(sim: &mut Sim, input: &Answer) -> Outcome {
    let (pair, talk) = find_talk(sim, &input.person)?;
    if !sim.realm.are_present(pair) {
        dialogue::end(sim, pair.speaker, Farewell::Gone);
        return Ok(());
    }
    let Some(offer) = talk.options.get(input.option.0 as usize) else {
        let expected = format!("an option from 0 to {}", talk.options.len().saturating_sub(1));
        return Err(Mistake::expected(expected, input.option.0).under("option"));
    };
    if let Some(gate) = &offer.needs {
        return Err(Mistake::impossible(format!("that answer needs `{gate}`")).under("option"));
    }
    let pick = offer.pick;
    Flow::new(sim, pair).take(pick);
    Ok(())
}

pub fn end(sim: &mut Sim, input: &EndTalk) -> Outcome {
    let (pair, _) = find_talk(sim, &input.person)?;
    dialogue::end(sim, pair.speaker, Farewell::Left);
    Ok(())
}

fn find_talk<'a>(sim: &'a Sim, person: &str) -> Result<(Talkers, &'a Talk), Mistake> {
    require_module(sim.realm.settings.modules.dialogue, "dialogue")?;
    let speaker = sim.find("person", person)?;
    let alone = || Mistake::impossible(format!("{} is talking to nobody", sim.person(speaker).profile.name));
    let talk = sim.realm.live_talk(speaker).ok_or_else(alone)?;
    Ok((Talkers { speaker, partner: talk.partner }, talk))
}
