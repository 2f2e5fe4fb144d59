//! Inputs that change what someone has, wants or suffers.

use fateloom_model::event::Happening;
use fateloom_model::expr::{Pool, Subject};
use fateloom_model::fact::Fact;
use fateloom_model::id::{ItemId, PersonId, SkillId};
use fateloom_model::input::{
    Adjust, Cue, DropItem, Give, GiveWish, GrantWish, Lift, Linger, Reward, SetNeed, SetSkill, SetVariable,
    TakeItem, Train,
};
use fateloom_model::mistake::Mistake;
use fateloom_model::realm::Realm;
use fateloom_model::state::economy::Holder;

use super::{Outcome, require_module};
use crate::core::agenda::Roles;
use crate::core::incidents::{self, Visibility};
use crate::core::{Sim, belongings, goods, lingering, needs, pools, skills};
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
    require_module(sim.realm.settings.modules.habits, "habits")?;
    habits::reward(sim, who, action, input.amount.0);
    Ok(())
}

pub fn give_wish(sim: &mut Sim, input: &GiveWish) -> Outcome {
    let (who, wish) = (sim.find_person("person", &input.person)?, sim.find("wish", &input.wish)?);
    let about = sim.maybe_person("about", &input.about)?;
    require_module(sim.realm.settings.modules.wishes, "wishes")?;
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
    lingering::apply(
        sim,
        sim.find_person("person", &input.person)?,
        super::illness::find_plain_effect(sim, &input.effect)?,
    );
    Ok(())
}

pub fn lift(sim: &mut Sim, input: &Lift) -> Outcome {
    lingering::lift(
        sim,
        sim.find_person("person", &input.person)?,
        super::illness::find_plain_effect(sim, &input.effect)?,
    );
    Ok(())
}

pub fn cue(sim: &mut Sim, input: &Cue) -> Outcome {
    lingering::cue(sim, sim.find_person("person", &input.person)?, sim.find("cue", &input.cue)?);
    Ok(())
}

pub fn take_item(sim: &mut Sim, input: &TakeItem) -> Outcome {
    let who = sim.find_standing(&input.person)?;
    let (realm, place) = (&sim.realm, sim.person(who).place);
    let theft = input.theft.as_ref().map(|verb| super::world::find_verb(sim, "theft", verb)).transpose()?;
    let (name, owner) = (
        &realm.place(place).name,
        realm.owner(place).filter(|_| !realm.is_party_to(who, realm.proprietor(place))),
    );
    if let (Some(owner), None) = (owner, theft) {
        return Err(Mistake::impossible(format!(
            "what is at {name} belongs to {}",
            realm.person(owner).profile.name
        )));
    }
    if !realm.is_open(place, realm.now()) {
        return Err(Mistake::impossible(format!("{name} is closed")));
    }
    let item = pick_up(sim, who, &input.item, input.count.map_or(1.0, |count| count.0))?;
    if let (Some(_), Some(verb)) = (owner, theft) {
        let topic = Some(Subject::Plain(Fact::Text(sim.realm.item_label(item).into())));
        incidents::deed(
            sim,
            verb,
            Roles { person: who, target: owner, place: None, topic },
            Visibility::of_act(&sim.realm),
        );
    }
    Ok(())
}

pub fn drop_item(sim: &mut Sim, input: &DropItem) -> Outcome {
    let who = sim.find_standing(&input.person)?;
    pick_up(sim, who, &input.item, -input.count.map_or(1.0, |count| count.0)).map(drop)
}

/// Moves items from the place where someone is to them, or with a negative count the other way.
fn pick_up(sim: &mut Sim, who: PersonId, item: &str, count: f64) -> Result<ItemId, Mistake> {
    let item = sim.find("item", item)?;
    let (realm, person) = (&sim.realm, sim.person(who));
    let (place, carried, lying) = (person.place, person.items.or(item, 0.0), realm.stock(person.place, item));
    let (holder, held) =
        if count > 0.0 { (&realm.place(place).name, lying) } else { (&person.profile.name, carried) };
    if count == 0.0 {
        return Err(Mistake::expected("a count above 0", 0).under("count"));
    }
    if held < count.abs() {
        let held = if held > 0.0 { format!("only {held}") } else { "no".to_owned() };
        return Err(Mistake::impossible(format!("{holder} has {held} {}", realm.item_label(item))));
    }

    let (stock, own) = (Holder::Stock(place), Holder::Person(who));
    let (from, to) = if count > 0.0 { (stock, own) } else { (own, stock) };
    goods::transfer(sim, from, to, item, count.abs());
    let event = if count > 0.0 { Happening::item_taken } else { Happening::item_dropped };
    sim.emit(event(who, item, count.abs(), place));
    Ok(item)
}
