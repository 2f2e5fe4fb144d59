//! Inputs that start and end exchanges, grudges and feuds.

use fateloom_model::defs::exchanges::Parting;
use fateloom_model::id::{ExchangeId, GroupId, PersonId, TopicId};
use fateloom_model::input::{
    AddGrudge, EndExchange, JoinExchange, Reconcile, SeeExchange, SetFeud, StartExchange, StrikeUp,
};
use fateloom_model::mistake::Mistake;
use fateloom_model::state::Reason;
use fateloom_model::state::exchanges::Foes;

use super::{Outcome, require_module};
use crate::core::Sim;
use crate::minds::exchanges::starting::{self, Opening};
use crate::minds::exchanges::{ending, grudges, onlookers};

pub fn start(sim: &mut Sim, input: &StartExchange) -> Outcome {
    let pair = together(sim, &input.person, &input.other)?;
    let kind: ExchangeId = sim.find("exchange", &input.exchange)?;
    let topic = input.topic.as_ref().map(|topic| sim.find::<TopicId>("topic", topic)).transpose()?;
    let repertoire = &sim.realm.defs.repertoire;
    let is_romantic =
        repertoire.kinds[kind].romantic || topic.is_some_and(|id| repertoire.topics[id].romantic);
    if is_romantic && !sim.realm.may_court(pair[0], pair[1]) {
        return Err(
            Mistake::impossible("there is no romance with a child or within a household").under("other")
        );
    }
    let turns = input.turns.map(|turns| turns.0);
    if turns == Some(0) {
        return Err(Mistake::expected("1 or more", 0).under("turns"));
    }
    starting::begin(sim, Opening { topic, turns, ..Opening::of(kind, pair) });
    Ok(())
}

pub fn strike_up(sim: &mut Sim, input: &StrikeUp) -> Outcome {
    starting::prompted(sim, together(sim, &input.person, &input.other)?);
    Ok(())
}

pub fn join(sim: &mut Sim, input: &JoinExchange) -> Outcome {
    let [who, other] = together(sim, &input.person, &input.other)?;
    let number = exchange_of(sim, "other", other)?;
    let exchange = &sim.realm.state.exchanges.live[&number];
    if exchange.member(who).is_some() {
        return Err(
            Mistake::impossible(format!("{} is in it already", sim.person(who).profile.name)).under("person")
        );
    }
    if !starting::has_room(&sim.realm, exchange) {
        let kind = &sim.realm.state.names[exchange.kind];
        return Err(
            Mistake::impossible(format!("there is no room for another in this `{kind}`")).under("other")
        );
    }
    starting::join(sim, number, who);
    Ok(())
}

pub fn end(sim: &mut Sim, input: &EndExchange) -> Outcome {
    require_on(sim)?;
    let number = exchange_of(sim, "person", sim.find_person("person", &input.person)?)?;
    ending::end(sim, number, Parting::Ended, None);
    Ok(())
}

pub fn see(sim: &mut Sim, input: &SeeExchange) -> Outcome {
    require_on(sim)?;
    let who = sim.find_person("person", &input.person)?;
    let mut witnesses: Vec<PersonId> =
        input.witnesses.iter().map(|name| sim.find_person("witnesses", name)).collect::<Result<_, _>>()?;
    witnesses.sort_unstable();
    witnesses.dedup();
    let (exchanges, kinds) = (&sim.realm.state.exchanges, &sim.realm.defs.repertoire.kinds);
    let check_seen = |kind: ExchangeId| match kinds[kind].seen.or(kinds[kind].crime) {
        Some(_) => Ok(()),
        None => Err(Mistake::impossible(format!("`{}` is not a kind that is seen", sim.realm.name(kind)))
            .under("person")),
    };
    if let Some(number) = sim.realm.social(who).dealings.exchange {
        check_seen(exchanges.live[&number].kind)?;
        onlookers::name_for_live(sim, number, witnesses);
    } else {
        let none =
            || Mistake::impossible(format!("{} has no exchange on record", sim.person(who).profile.name));
        let index = exchanges.recent.iter().rposition(|record| record.people.contains(&who));
        let index = index.ok_or_else(|| none().under("person"))?;
        check_seen(exchanges.recent[index].kind)?;
        onlookers::name_for_recent(sim, index, witnesses);
    }
    Ok(())
}

pub fn add_grudge(sim: &mut Sim, input: &AddGrudge) -> Outcome {
    require_on(sim)?;
    let (who, other) = sim.find_pair(&input.person, "other", &input.other)?;
    grudges::add(sim, who, other, input.amount.0, input.reason.clone().map(Reason::Words));
    Ok(())
}

pub fn set_feud(sim: &mut Sim, input: &SetFeud) -> Outcome {
    require_on(sim)?;
    let foes = if input.groups {
        Foes::Groups(sim.find::<GroupId>("one", &input.one)?, sim.find("other", &input.other)?)
    } else {
        Foes::People(sim.find_person("one", &input.one)?, sim.find_person("other", &input.other)?)
    };
    if input.one == input.other {
        return Err(Mistake::impossible("a feud takes two different sides").under("other"));
    }
    grudges::set_feud(sim, foes, input.strength.0, input.reason.clone());
    Ok(())
}

pub fn reconcile(sim: &mut Sim, input: &Reconcile) -> Outcome {
    require_on(sim)?;
    let (who, other) = sim.find_pair(&input.person, "other", &input.other)?;
    grudges::reconcile(sim, who, other);
    Ok(())
}

fn together(sim: &Sim, person: &str, other: &str) -> Result<[PersonId; 2], Mistake> {
    require_on(sim)?;
    let pair: [PersonId; 2] = sim.find_pair(person, "other", other)?.into();
    let place = sim.person(sim.find_standing(person)?).place;
    for (field, who) in
        ["person", "other"].into_iter().zip(pair).filter(|(_, who)| !sim.realm.can_talk(*who, place))
    {
        let (name, at) = (&sim.person(who).profile.name, &sim.realm.place(place).name);
        let why = if sim.realm.is_around(who, place) {
            "in no state to talk".to_owned()
        } else {
            format!("not at {at}")
        };
        Err(Mistake::impossible(format!("{name} is {why}")).under(field))?;
    }
    Ok(pair)
}

fn exchange_of(sim: &Sim, field: &str, who: PersonId) -> Result<u64, Mistake> {
    let none = || {
        Mistake::impossible(format!("{} is not in an exchange", sim.person(who).profile.name)).under(field)
    };
    sim.realm.social(who).dealings.exchange.ok_or_else(none)
}

fn require_on(sim: &Sim) -> Outcome {
    require_module(sim.realm.settings.modules.exchanges, "exchanges")
}
