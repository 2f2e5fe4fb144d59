//! Inputs that start ventures, form parties and keep the board.

use fateloom_model::defs::activities::{Denial, Venture};
use fateloom_model::id::{PersonId, SkillId, VentureId};
use fateloom_model::input::{
    Abandon, AwaitRulings, CancelOrder, JoinParty, Muster, PostOrder, SetPassive, SettlePhase, SettleVenture,
    Undertake,
};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::realm::activities::deny;
use fateloom_model::realm::{Realm, suffices};
use fateloom_model::spec::{Count, Named};
use fateloom_model::state::activities::{Order, OrderStatus, Run, Stage};
use fateloom_model::time::Span;

use super::{Outcome, require_module};
use crate::core::Sim;
use crate::rules::activities::{self, board, parties, rulings, runs, venturer};

pub fn undertake(sim: &mut Sim, input: &Undertake) -> Outcome {
    let bid = sim.realm.find_bid(input)?;
    let admitted = if input.regardless { sim.realm.admit_regardless(&bid) } else { sim.realm.admit(&bid) };
    let (who, party) = (bid.member.person, admitted?.cloned());
    let modifier = sim.realm.modifier_for(who, bid.venture, input.score.map(|score| score.0))?;

    // Only a game that was played brings a new deal.
    if sim.realm.template(bid.venture).minigame().is_some() && !sim.realm.is_passive(who) {
        venturer(sim, who).played += 1;
    }
    let run = party.unwrap_or_else(|| runs::open(sim, &bid));
    if sim.realm.template(bid.venture).is_expedition() {
        parties::hand_in(sim, run, who, modifier);
    } else {
        runs::begin(sim, run, modifier);
    }
    Ok(())
}

pub fn muster(sim: &mut Sim, input: &Muster) -> Outcome {
    let mut asked = Undertake::new(&input.person, &input.venture);
    asked.role = input.role.clone();
    let bid = sim.realm.find_bid(&asked)?;
    if !sim.realm.template(bid.venture).is_expedition() {
        let alone = Mistake::impossible(format!("`{}` is no expedition, and takes no party", input.venture));
        return Err(alone.with_help("use `undertake`").under("venture"));
    }
    if !(input.regardless && sim.realm.admit_regardless(&bid) == Ok(None)) {
        sim.realm.admit_order(&bid)?;
        sim.realm.admit_member(&bid)?;
    }

    let run = runs::open(sim, &bid);
    parties::join(sim, run, bid.member);
    Ok(())
}

pub fn join_party(sim: &mut Sim, input: &JoinParty) -> Outcome {
    require_activities(sim)?;
    let (who, other) = sim.find_pair(&input.person, "other", &input.other)?;
    let role = input.role.as_ref().map(|role| sim.find("role", role)).transpose()?;
    let (realm, name) = (&sim.realm, &sim.person(other).profile.name);
    let Some(run) = realm.run_of(other).filter(|run| realm.template(run.venture).is_expedition()).cloned()
    else {
        return Err(deny(Denial::ActivityNotFound, format!("{name} is in no party")));
    };
    if run.stage != Stage::Mustering {
        return Err(deny(Denial::ActivityUnavailable, "that party has set out"));
    }
    if run.members.len() >= realm.template(run.venture).party[1] as usize {
        return Err(deny(Denial::ActivityUnavailable, "that party is full"));
    }
    let bid = realm.bid(who, run.venture, None, role, None);
    if !input.regardless || realm.run_of(who).is_some() {
        realm.admit_member(&bid)?;
    }

    parties::join(sim, run, bid.member);
    Ok(())
}

pub fn abandon(sim: &mut Sim, input: &Abandon) -> Outcome {
    let (who, _) = find_run(sim, &input.person)?;
    parties::leave(sim, who);
    Ok(())
}

pub fn await_rulings(sim: &mut Sim, input: &AwaitRulings) -> Outcome {
    activities::await_rulings(sim, input.enabled);
    Ok(())
}

pub fn settle_venture(sim: &mut Sim, input: &SettleVenture) -> Outcome {
    let (run, wounds) = find_ruled(sim, &input.person, &input.wounds)?;
    let skill = input.skill.as_ref().map(|skill| sim.find("skill", skill)).transpose()?;
    let items = input.items.iter().map(|(item, count)| Ok((sim.find("items", item)?, count.0)));
    let items = items.collect::<Result<_, Mistake>>()?;
    if skill.is_some() != input.lesson.is_some() {
        return Err(Cause::Missing(if skill.is_some() { "lesson" } else { "skill" }.into()).into());
    }
    rulings::end_venture(sim, run, input, (items, skill, wounds));
    Ok(())
}

pub fn settle_phase(sim: &mut Sim, input: &SettlePhase) -> Outcome {
    let (run, wounds) = find_ruled(sim, &input.person, &input.wounds)?;
    if run.phases.len() + 1 >= sim.realm.template(run.venture).phases.len() {
        return Err(Mistake::impossible("no phase comes after this one").with_help("use `settle_venture`"));
    }
    rulings::end_phase(sim, run, input, wounds);
    Ok(())
}

pub fn set_passive(sim: &mut Sim, input: &SetPassive) -> Outcome {
    require_activities(sim)?;
    let who = sim.find_person("person", &input.person)?;
    if !sim.person(who).profile.player {
        let always = format!("`{}` is no player, and so is always passive", input.person);
        return Err(Mistake::impossible(always).under("person"));
    }
    venturer(sim, who).passive = input.enabled;
    if let Some(run) = sim.realm.run_of(who).cloned() {
        parties::go_on_if_ready(sim, run);
    }
    Ok(())
}

pub fn post_order(sim: &mut Sim, input: &PostOrder) -> Outcome {
    require_activities(sim)?;
    let skill = input.skill.as_ref().map(|skill| sim.find("skill", skill)).transpose()?;
    let named = input.venture.as_ref().map(|venture| sim.find("venture", venture)).transpose()?;
    let (poster, reward) = (sim.maybe_person("poster", &input.poster)?, input.reward.map_or(0.0, |it| it.0));
    let venture = filling(&sim.realm, skill, named)?;
    let lasts = Span::from_minutes(input.minutes.0);
    if lasts <= Span::ZERO {
        return Err(Mistake::expected("some time for it to stay open", 0).under("minutes"));
    }
    if let Some(poster) =
        poster.filter(|poster| reward > 0.0 && !suffices(sim.realm.spendable(*poster), reward))
    {
        return Err(Mistake::impossible(format!("{} cannot pay that", sim.person(poster).profile.name))
            .under("reward"));
    }
    if !board::has_room(sim) {
        return Err(Mistake::impossible("the board is full").with_help("raise `activities.max_orders`"));
    }
    let (skill, deadline) = (skill.or(sim.realm.template(venture).skill()), sim.now() + lasts);
    let (posted, status) = (sim.now(), OrderStatus::Open);
    board::post(sim, Order { venture, skill, poster, reward, posted, deadline, status });
    Ok(())
}

pub fn cancel_order(sim: &mut Sim, input: &CancelOrder) -> Outcome {
    let number = u64::from(input.order.0);
    match sim.realm.state.ventures.orders.get(&number).map(|order| order.status) {
        Some(OrderStatus::Open) => board::mark(sim, number, OrderStatus::Cancelled),
        Some(OrderStatus::Expired) => {
            return Err(deny(Denial::BoardOrderExpired, format!("order {number} has expired")));
        }
        Some(OrderStatus::Taken | OrderStatus::Filled) => {
            return Err(deny(Denial::ActivityUnavailable, format!("order {number} has been taken")));
        }
        _ => {
            return Err(deny(Denial::ActivityNotFound, format!("there is no order `{number}` on the board")));
        }
    }
    Ok(())
}

fn find_run(sim: &Sim, person: &str) -> Result<(PersonId, Run), Mistake> {
    let who = sim.find_person("person", person)?;
    let idle =
        || deny(Denial::ActivityNotFound, format!("{} is on no venture", sim.person(who).profile.name));
    Ok((who, sim.realm.run_of(who).cloned().ok_or_else(idle)?))
}

/// A venture that has begun, and the wounds of those who are at it.
fn find_ruled(sim: &Sim, person: &str, wounds: &Named<Count>) -> Result<(Run, rulings::Wounds), Mistake> {
    let (_, run) = find_run(sim, person)?;
    if run.stage == Stage::Mustering {
        return Err(deny(Denial::ActivityUnavailable, "that party has not set out"));
    }
    let wound = |(name, damage): (&Name, &Count)| {
        let who = sim.find_person("wounds", name)?;
        let stranger = || Mistake::impossible(format!("`{name}` is not in the party")).under("wounds");
        run.member(who).map(|_| (who, damage.0)).ok_or_else(stranger)
    };
    let wounds = wounds.iter().map(wound).collect::<Result<_, _>>()?;
    Ok((run, wounds))
}

/// The venture that fills an order. One that goes by roles takes any role's skill, which is how arcana gets there.
fn filling(realm: &Realm, skill: Option<SkillId>, named: Option<VentureId>) -> Result<VentureId, Mistake> {
    let Some(skill) = skill else {
        return named.ok_or_else(|| Mistake::from(Cause::Missing("skill".into())).under("skill"));
    };
    let defs = &realm.defs.activities;
    let is_of_role = defs.roles.iter().any(|(_, role)| role.skills.contains(&skill));
    let fits = |venture: &Venture| venture.skill() == Some(skill) || (is_of_role && venture.has_roles());
    let mut ventures = defs.ventures.iter().filter(|(id, _)| named.is_none_or(|named| named == *id));
    ventures.find(|(_, venture)| fits(venture)).map(|(id, _)| id).ok_or_else(|| {
        let why = match named {
            Some(named) => format!("`{}` does not go by `{}`", realm.name(named), realm.name(skill)),
            None => format!("no venture goes by `{}`", realm.name(skill)),
        };
        deny(Denial::ActivityNotFound, why).under("skill")
    })
}

fn require_activities(sim: &Sim) -> Outcome {
    require_module(sim.realm.settings.modules.activities, "activities")
}
