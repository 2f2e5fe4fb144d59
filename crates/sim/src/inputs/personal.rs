//! Inputs that change what someone has, wants or suffers.

use fateloom_model::expr::Pool;
use fateloom_model::id::SkillId;
use fateloom_model::input::{
    Adjust, Cue, Give, GiveWish, GrantWish, Lift, Linger, Reward, SetNeed, SetSkill, SetVariable, Train,
};
use fateloom_model::mistake::Mistake;
use fateloom_model::realm::Realm;

use super::Outcome;
use crate::core::{Sim, belongings, lingering, needs, pools, skills};
use crate::minds::{habits, wishes};

pub fn set_variable(sim: &mut Sim, input: &SetVariable) -> Outcome {
    let (who, variable) = (sim.find_person("person", &input.person)?, sim.find("variable", &input.variable)?);
    belongings::set_variable(sim, who, variable, input.value.0);
    Ok(())
}

pub fn set_need(sim: &mut Sim, input: &SetNeed) -> Outcome {
    let (who, need) = (sim.find_person("person", &input.person)?, sim.find("need", &input.need)?);
    needs::set(sim, who, need, input.level.0);
    Ok(())
}

pub fn set_skill(sim: &mut Sim, input: &SetSkill) -> Outcome {
    let (who, skill) = (sim.find_person("person", &input.person)?, sim.find("skill", &input.skill)?);
    check_level(&sim.realm, skill, input.level.0).map_err(|mistake| mistake.under("level"))?;
    skills::set_level(sim, who, skill, input.level.0);
    Ok(())
}

pub fn check_level(realm: &Realm, skill: SkillId, level: f64) -> Outcome {
    let max = realm.defs.skills[skill].max;
    if level <= max { Ok(()) } else { Err(Mistake::expected(format!("a level from 0 to {max}"), level)) }
}

pub fn give(sim: &mut Sim, input: &Give) -> Outcome {
    let (who, item) = (sim.find_person("person", &input.person)?, sim.find("item", &input.item)?);
    belongings::set_items(sim, who, item, sim.person(who).items.or(item, 0.0) + input.count.0);
    Ok(())
}

pub fn train(sim: &mut Sim, input: &Train) -> Outcome {
    let (who, skill) = (sim.find_person("person", &input.person)?, sim.find("skill", &input.skill)?);
    skills::practise(sim, who, skill, input.hours.0);
    Ok(())
}

pub fn reward(sim: &mut Sim, input: &Reward) -> Outcome {
    let (who, action) = (sim.find_person("person", &input.person)?, sim.find("action", &input.action)?);
    switched_on(sim.realm.settings.modules.habits, "habits")?;
    habits::reward(sim, who, action, input.amount.0);
    Ok(())
}

pub fn give_wish(sim: &mut Sim, input: &GiveWish) -> Outcome {
    let (who, wish) = (sim.find_person("person", &input.person)?, sim.find("wish", &input.wish)?);
    let about = sim.maybe_person("about", &input.about)?;
    switched_on(sim.realm.settings.modules.wishes, "wishes")?;
    if !wishes::is_open(&sim.realm, sim.person(who), wish) {
        return Err(Mistake::impossible(format!("`{}` has or has had `{}`", input.person, input.wish)));
    }
    let held = wishes::conceive(&sim.realm, who, wish, about).ok_or_else(|| {
        Mistake::impossible(format!("`{}` finds no subject now", input.wish)).with_help("give one as `about`")
    })?;
    wishes::take_up(sim, who, held);
    Ok(())
}

pub fn grant_wish(sim: &mut Sim, input: &GrantWish) -> Outcome {
    let (who, wish) = (sim.find_person("person", &input.person)?, sim.find("wish", &input.wish)?);
    if sim.person(who).wish(wish).is_none() {
        return Err(Mistake::impossible(format!("`{}` does not hold `{}`", input.person, input.wish)));
    }
    wishes::grant(sim, who, wish);
    Ok(())
}

pub fn adjust(sim: &mut Sim, input: &Adjust) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    for (pool, change) in [(Pool::Endurance, input.endurance.0), (Pool::Health, input.health.0)] {
        pools::set(sim, who, pool, sim.realm.left(sim.person(who), pool) + change);
    }
    Ok(())
}

pub fn linger(sim: &mut Sim, input: &Linger) -> Outcome {
    lingering::apply(sim, sim.find_person("person", &input.person)?, sim.find("effect", &input.effect)?);
    Ok(())
}

pub fn lift(sim: &mut Sim, input: &Lift) -> Outcome {
    lingering::lift(sim, sim.find_person("person", &input.person)?, sim.find("effect", &input.effect)?);
    Ok(())
}

pub fn cue(sim: &mut Sim, input: &Cue) -> Outcome {
    lingering::cue(sim, sim.find_person("person", &input.person)?, sim.find("cue", &input.cue)?);
    Ok(())
}

fn switched_on(on: bool, module: &str) -> Outcome {
    if on { Ok(()) } else { Err(Mistake::impossible(format!("`modules.{module}` is off"))) }
}
