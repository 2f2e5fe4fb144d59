//! Inputs about heat, favours, news and keeping it quiet.

use fateloom_model::id::{PersonId, VariableId};
use fateloom_model::input::{AddHeat, Bribe, Owe, Report, Secret, Tell, Threaten, Warn};
use fateloom_model::mistake::Mistake;
use fateloom_model::spec::check_id;

use super::psyche::find_belief;
use super::{Outcome, require_module};
use crate::core::Sim;
use crate::minds::rumor::{self, gossip, reports};

pub fn add_heat(sim: &mut Sim, input: &AddHeat) -> Outcome {
    require_module(sim.realm.settings.modules.rumor, "rumor")?;
    rumor::add_heat(sim, sim.find_person("person", &input.person)?, input.amount.0);
    Ok(())
}

pub fn owe(sim: &mut Sim, input: &Owe) -> Outcome {
    require_module(sim.realm.settings.modules.rumor, "rumor")?;
    let (debtor, creditor) = sim.find_pair(&input.person, "creditor", &input.creditor)?;
    rumor::owe(sim, debtor, creditor, input.count.0);
    Ok(())
}

pub fn bribe(sim: &mut Sim, input: &Bribe) -> Outcome {
    let (who, witness) = find_two(sim, &input.person, "witness", &input.witness)?;
    let (person, amount) = (sim.person(who), input.amount.0);
    let money = person.variables.or(VariableId::MONEY, 0.0);
    if amount <= 0.0 {
        return Err(Mistake::expected("a sum above 0", amount).under("amount"));
    }
    if amount > money {
        return Err(Mistake::impossible(format!("{} has only {money}", person.profile.name)).under("amount"));
    }
    rumor::silence(sim, who, witness, Some(amount));
    Ok(())
}

pub fn threaten(sim: &mut Sim, input: &Threaten) -> Outcome {
    let (who, witness) = find_two(sim, &input.person, "witness", &input.witness)?;
    rumor::silence(sim, who, witness, None);
    Ok(())
}

pub fn tell(sim: &mut Sim, input: &Tell) -> Outcome {
    let (who, listener) = find_two(sim, &input.person, "listener", &input.listener)?;
    let news = match (&input.key, input.incident) {
        (None, None) => sim.realm.news(who, listener).cloned().ok_or_else(|| {
            let [teller, listener] = [who, listener].map(|each| &sim.person(each).profile.name);
            Mistake::impossible(format!("{teller} has no news for {listener}"))
        })?,
        (key, incident) => find_belief(sim, who, key, incident)?,
    };
    gossip::tell(sim, who, listener, &news);
    Ok(())
}

pub fn report(sim: &mut Sim, input: &Report) -> Outcome {
    require_beliefs(sim)?;
    let who = sim.find_active("person", &input.person)?;
    let belief = find_belief(sim, who, &None, Some(input.incident))?;
    let refusal = |why| Mistake::impossible(why).under("incident");
    let (_, accused) = (belief.claim.accusation().filter(|(deed, _)| deed.severity.is_some()))
        .ok_or_else(|| refusal("a report needs a crime, and someone to name for it"))?;
    if sim.realm.has_reported(who, accused, input.incident) {
        return Err(refusal("they have reported that already"));
    }
    reports::lodge(sim, who, &belief);
    Ok(())
}

pub fn secret(sim: &mut Sim, input: &Secret) -> Outcome {
    require_beliefs(sim)?;
    let subject = sim.find_person("subject", &input.subject)?;
    let knowers = input
        .knowers
        .iter()
        .map(|knower| sim.find_person("knowers", knower))
        .collect::<Result<Vec<_>, _>>()?;
    check_id(&input.key).map_err(|mistake| mistake.under("key"))?;
    let key = sim.coin(&input.key);
    gossip::keep_secret(sim, subject, key, input.value.clone(), input.says.clone(), &knowers);
    Ok(())
}

pub fn warn(sim: &mut Sim, input: &Warn) -> Outcome {
    let ((who, other), verb) =
        (find_two(sim, &input.person, "other", &input.other)?, sim.find("verb", &input.verb)?);
    if sim.realm.settings.rumor.repeat_days == 0.0 {
        return Err(Mistake::impossible("nobody keeps count").with_help("raise `rumor.repeat_days`"));
    }
    reports::count(sim, who, other, verb, true);
    Ok(())
}

fn find_two(sim: &Sim, person: &str, field: &str, other: &str) -> Result<(PersonId, PersonId), Mistake> {
    require_beliefs(sim)?;
    sim.find_active("person", person).and(sim.find_active(field, other))?;
    sim.find_pair(person, field, other)
}

fn require_beliefs(sim: &Sim) -> Outcome {
    require_module(sim.realm.settings.modules.rumor, "rumor")?;
    require_module(sim.realm.settings.modules.psyche, "psyche")
}
