//! Inputs that have someone say a line, or ask something of another.

use fateloom_model::input::{Resolve, Say};
use fateloom_model::mistake::Mistake;

use super::{Outcome, require_module};
use crate::core::Sim;
use crate::minds::barks;

pub fn say(sim: &mut Sim, input: &Say) -> Outcome {
    require_module(sim.realm.settings.modules.barks, "barks")?;
    let (who, listener, line) = sim.realm.line_for(input)?;
    let silent = || Mistake::impossible(format!("{} has no line that fits", sim.person(who).profile.name));
    let line = line.ok_or_else(silent)?;
    barks::say(sim, who, listener, line);
    Ok(())
}

pub fn resolve(sim: &mut Sim, input: &Resolve) -> Outcome {
    require_module(sim.realm.settings.modules.barks, "barks")?;
    let (asker, asked) = sim.find_pair(&input.person, "other", &input.other)?;
    sim.find_active("person", &input.person)?;
    sim.find_active("other", &input.other)?;
    barks::resolve(sim, sim.find("act", &input.act)?, asker, asked);
    Ok(())
}
