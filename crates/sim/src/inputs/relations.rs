//! Inputs that change what people think of each other, and what they belong to.

use std::sync::Arc;

use fateloom_model::id::{GroupId, PersonId};
use fateloom_model::input::{AddSentiment, AddStanding, AdjustTie, JoinGroup, LeaveGroup, SetPartner};
use fateloom_model::mistake::Mistake;
use fateloom_model::spec::check_id;
use fateloom_model::state::{Reason, Sentiment, Standing};
use fateloom_model::time::Span;

use super::{Outcome, require_module};
use crate::core::{Sim, roster};
use crate::minds::relations::{groups, ties};

pub fn adjust_tie(sim: &mut Sim, input: &AdjustTie) -> Outcome {
    require_on(sim)?;
    let (who, other) = sim.find_pair(&input.person, "other", &input.other)?;
    if input.attraction.0 != 0.0 && !sim.realm.may_court(who, other) {
        return Err(
            Mistake::impossible("there is no attraction with a child or between kin").under("attraction")
        );
    }
    ties::move_regard(sim, who, other, input.regard.0, input.reason.clone().map(Reason::Words));
    ties::move_attraction(sim, who, other, input.attraction.0);
    Ok(())
}

pub fn add_sentiment(sim: &mut Sim, input: &AddSentiment) -> Outcome {
    require_on(sim)?;
    let (who, other) = sim.find_pair(&input.person, "other", &input.other)?;
    let until = input.minutes.map(|minutes| sim.now() + Span::from_minutes(minutes.0));
    ties::add_sentiment(
        sim,
        who,
        other,
        Sentiment { label: input.label.clone(), amount: input.amount.0, until },
    );
    Ok(())
}

pub fn join_group(sim: &mut Sim, input: &JoinGroup) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    check_id(&input.group).map_err(|mistake| mistake.under("group"))?;
    let group = sim.coin(&input.group);
    set_member(sim, who, group, true);
    Ok(())
}

pub fn leave_group(sim: &mut Sim, input: &LeaveGroup) -> Outcome {
    set_member(sim, sim.find_person("person", &input.person)?, sim.find("group", &input.group)?, false);
    Ok(())
}

pub fn set_partner(sim: &mut Sim, input: &SetPartner) -> Outcome {
    require_on(sim)?;
    let who = sim.find_person("person", &input.person)?;
    let partner =
        input.partner.as_ref().map(|partner| sim.find_pair(&input.person, "partner", partner)).transpose()?;
    if let Some((one, other)) = partner {
        sim.realm.check_couple(one, other)?;
    }
    ties::set_partner(sim, who, partner.map(|(_, partner)| partner));
    Ok(())
}

pub fn add_standing(sim: &mut Sim, input: &AddStanding) -> Outcome {
    require_on(sim)?;
    let (who, group) = (sim.find_person("person", &input.person)?, sim.find("group", &input.group)?);
    groups::add_standing(sim, who, group, Standing { fame: input.fame.0, infamy: input.infamy.0 });
    Ok(())
}

fn set_member(sim: &mut Sim, who: PersonId, group: GroupId, is_member: bool) {
    let mut profile = sim.person(who).profile.clone();
    let groups = &mut Arc::make_mut(&mut profile).groups;
    groups.retain(|own| *own != group);
    groups.extend(is_member.then_some(group));
    groups.sort_unstable();
    roster::set_profile(sim, who, profile);
}

fn require_on(sim: &Sim) -> Outcome {
    require_module(sim.realm.settings.modules.relations, "relations")
}
