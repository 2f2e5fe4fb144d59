//! Inputs about blows, traps and taints.

use fateloom_model::defs::harm::{Armory, Malice, Way};
use fateloom_model::id::{Id, ItemId, PersonId, PlaceId};
use fateloom_model::input::{Disarm, Harm, SetNear, SetTrap, SpringTrap, Strike, Taint};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::spec::List;
use fateloom_model::state::economy::Holder;
use fateloom_model::state::harm::Hazard;

use super::{Outcome, require_module};
use crate::core::Sim;
use crate::core::pools::Injury;
use crate::minds::harm::fights;
use crate::minds::harm::plots::{self, Dosing, Laying};
use crate::minds::harm::wounds::{self, Blow};

pub fn harm(sim: &mut Sim, input: &Harm) -> Outcome {
    let (armory, to) = (require_harm(sim)?, sim.find_active("person", &input.person)?);
    let injury = Injury {
        by: sim.maybe_person("by", &input.by)?,
        via: input.via.unwrap_or(Way::Blow),
        intent: input.intent,
        kind: maybe(sim, "kind", &input.kind)?,
        means: input.what.as_ref().map(|what| find_means(sim, armory, what)).transpose()?,
    };
    let blow = Blow {
        course: maybe(sim, "course", &input.course)?,
        place: sim.maybe_place("place", &input.place)?,
        seen_by: people(sim, "seen_by", &input.seen_by)?,
        ..Blow::new(to, input.severity.map_or(0.0, |severity| severity.0), injury)
    };
    wounds::inflict(sim, blow);
    Ok(())
}

pub fn strike(sim: &mut Sim, input: &Strike) -> Outcome {
    require_harm(sim)?;
    sim.find_standing(&input.person)?;
    let (who, other) = sim.find_pair(&input.person, "other", &input.other)?;
    sim.require_reach(who, other)?;
    fights::strike(sim, [who, other], input.intent.unwrap_or(Malice::Meant));
    Ok(())
}

pub fn set_trap(sim: &mut Sim, input: &SetTrap) -> Outcome {
    require_harm(sim)?;
    let (trap, by) = (sim.find("trap", &input.trap)?, find_doer(sim, &input.by)?);
    let laying = Laying {
        by,
        place: find_site(sim, &input.place, by)?,
        victim: sim.maybe_person("victim", &input.victim)?,
        seen_by: people(sim, "seen_by", &input.seen_by)?,
        about: people(sim, "about", &input.about)?,
    };
    plots::set_trap(sim, trap, laying);
    Ok(())
}

pub fn taint(sim: &mut Sim, input: &Taint) -> Outcome {
    require_harm(sim)?;
    let (course, by) = (sim.find("course", &input.course)?, find_doer(sim, &input.by)?);
    let holder = input.holder.as_ref().map(|holder| sim.find_active("holder", holder)).transpose()?;
    let place = find_site(sim, &input.place, holder.or(by))?;
    let goods = match (maybe(sim, "item", &input.item)?, holder) {
        (None, None) => None,
        (None, Some(_)) => {
            return Err(Mistake::from(Cause::Missing("item".into())).with_help("only a place has a pot"));
        }
        (Some(item), _) => Some((item, find_goods(sim, item, holder, place)?)),
    };
    let servings = input.servings.map_or(1, |servings| servings.0);
    if servings == 0 {
        return Err(Mistake::expected("1 or more servings", 0).under("servings"));
    }
    let (victim, seen_by) =
        (sim.maybe_person("victim", &input.victim)?, people(sim, "seen_by", &input.seen_by)?);
    let dosing = Dosing { course, goods, servings, severity: input.severity.map(|severity| severity.0) };
    plots::taint(sim, dosing, Laying { by, place, victim, seen_by, about: None });
    Ok(())
}

pub fn spring_trap(sim: &mut Sim, input: &SpringTrap) -> Outcome {
    let (hazard, who) = (find_hazard(sim, input.number)?, sim.find_active("person", &input.person)?);
    if !hazard.plot.is_trap() {
        return Err(Mistake::impossible(format!("{} is a taint, not a trap", input.number)).under("number"));
    }
    let (seen_by, about) = (people(sim, "seen_by", &input.seen_by)?, people(sim, "about", &input.about)?);
    plots::spring(sim, who, &hazard, seen_by, about);
    Ok(())
}

pub fn disarm(sim: &mut Sim, input: &Disarm) -> Outcome {
    let (hazard, by) = (find_hazard(sim, input.number)?, find_doer(sim, &input.by)?);
    plots::disarm(sim, by, &hazard);
    Ok(())
}

pub fn set_near(sim: &mut Sim, input: &SetNear) -> Outcome {
    require_harm(sim)?;
    sim.realm.state.perils.near = find_each(&input.regions, |region| sim.find("regions", region))?;
    Ok(())
}

impl Sim {
    pub(super) fn require_upright(&self, who: PersonId) -> Outcome {
        if self.realm.is_fighting(who) {
            return Err(Mistake::impossible(format!("{} is in a fight", self.person(who).profile.name)));
        }
        if self.realm.is_down(who) {
            let down = Mistake::impossible(format!("{} is down", self.person(who).profile.name));
            return Err(down.with_help("they get up when they come round, or are tended"));
        }
        Ok(())
    }

    pub(super) fn require_reach(&self, who: PersonId, other: PersonId) -> Outcome {
        if self.person(who).here().is_some_and(|here| self.realm.is_around(other, here)) {
            return Ok(());
        }
        let [who, other] = [who, other].map(|each| &self.person(each).profile.name);
        Err(Mistake::impossible(format!("{other} is not with {who}")))
    }
}

fn require_harm(sim: &Sim) -> Result<&Armory, Mistake> {
    require_module(sim.realm.settings.modules.harm, "harm")?;
    sim.realm.armory().ok_or_else(|| {
        Mistake::impossible("there is no harm in this pack").with_help("declare a means, a wound or a trap")
    })
}

fn maybe<I: Id>(sim: &Sim, field: &str, name: &Option<Name>) -> Result<Option<I>, Mistake> {
    name.as_ref().map(|name| sim.find(field, name)).transpose()
}

/// In order of id, and each once.
fn find_each<I: Id>(names: &[Name], find: impl Fn(&Name) -> Result<I, Mistake>) -> Result<Vec<I>, Mistake> {
    let mut found = names.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    found.sort_unstable();
    found.dedup();
    Ok(found)
}

fn people(sim: &Sim, field: &str, names: &Option<List<Name>>) -> Result<Option<Vec<PersonId>>, Mistake> {
    names.as_ref().map(|names| find_each(names, |name| sim.find_active(field, name))).transpose()
}

fn find_doer(sim: &Sim, name: &Option<Name>) -> Result<Option<PersonId>, Mistake> {
    let by = name.as_ref().map(|name| sim.find_active("by", name)).transpose()?;
    by.into_iter().try_for_each(|by| sim.require_upright(by)).map(|()| by)
}

fn find_site(sim: &Sim, place: &Option<Name>, near: Option<PersonId>) -> Result<PlaceId, Mistake> {
    let found = sim.maybe_place("place", place)?.or(near.map(|who| sim.person(who).footing(sim.now())));
    found.ok_or_else(|| Mistake::from(Cause::Missing("place".into())).with_help("say where, or by whom"))
}

fn find_means(sim: &Sim, armory: &Armory, name: &str) -> Result<ItemId, Mistake> {
    let names = &sim.realm.state.names;
    names.get(name).filter(|item| armory.means.get(*item).is_some()).ok_or_else(|| {
        Mistake::unknown("means", name, armory.means.iter().map(|(item, _)| names[item].as_str()))
            .under("what")
    })
}

/// Where someone keeps an item, or with nobody, the stock of a place. There must be some.
fn find_goods(sim: &Sim, item: ItemId, who: Option<PersonId>, place: PlaceId) -> Result<Holder, Mistake> {
    let realm = &sim.realm;
    let mut holders = who.map_or(vec![Holder::Stock(place)], |who| realm.larders(who).collect()).into_iter();
    holders.find(|holder| realm.held_by(*holder, item) > 0.0).ok_or_else(|| {
        let name = who.map_or(&realm.place(place).name, |who| &realm.person(who).profile.name);
        Mistake::impossible(format!("{name} has no {}", realm.item_label(item))).under("item")
    })
}

fn find_hazard(sim: &Sim, number: u64) -> Result<Hazard, Mistake> {
    require_harm(sim)?;
    let found = sim.realm.hazards().find(|hazard| hazard.plot.number() == number).cloned();
    found.ok_or_else(|| Mistake::impossible(format!("there is no trap or taint {number}")).under("number"))
}
