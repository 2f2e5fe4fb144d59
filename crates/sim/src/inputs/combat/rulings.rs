//! What a game master does by hand: dice, criticals, damage and effects.

use std::ops::RangeInclusive;
use std::sync::Arc;

use fateloom_model::check::points;
use fateloom_model::defs::combat::{Dice, Expiry, RollKind, Situation, Trigger};
use fateloom_model::defs::harm::Way;
use fateloom_model::input::{AddEffect, Damage, EnterDice, LiftEffect, RollCritical, RuleCritical};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::state::combat::Effect;

use super::{find_fight, find_member, find_opponent, play, require_combat};
use crate::core::Sim;
use crate::inputs::{Outcome, illness};
use crate::rules::combat::{Force, Gain};

/// The most effects that inputs can pile on one person.
const MOST_TERMS: usize = 256;

pub fn enter_dice(sim: &mut Sim, input: &EnterDice) -> Outcome {
    let ((who, mut fight), throws) = (find_member(sim, "person", &input.person)?, input.dice.listed()?);
    for &(kind, shown) in &throws {
        if let Some(possible) = faces(sim, kind).filter(|possible| !possible.contains(&shown)) {
            let expected = format!("what those dice can show, {} to {}", possible.start(), possible.end());
            return Err(Mistake::expected(expected, shown).under(kind.name()).under("dice"));
        }
    }
    fight.entered.retain(|(whose, ..)| *whose != who);
    fight.entered.extend(throws.into_iter().map(|(kind, shown)| (who, kind, shown)));
    play(sim, fight, &None, |_| Ok(()))
}

/// What the dice of a kind of roll can show, where that is known before it is made.
fn faces(sim: &Sim, kind: RollKind) -> Option<RangeInclusive<i64>> {
    match kind {
        RollKind::Attack | RollKind::Defense => Some(1..=20),
        RollKind::Test => Some(1..=100),
        RollKind::Dying => Some(1..=sim.realm.settings.combat.dying_die.into()),
        RollKind::Critical => {
            let tables = sim.realm.defs.combat.tables.iter().map(|(_, table)| table.dice.faces());
            tables.reduce(|one, other| *one.start().min(other.start())..=*one.end().max(other.end()))
        }
        _ => None,
    }
}

pub fn roll_critical(sim: &mut Sim, input: &RollCritical) -> Outcome {
    let ((who, fight), table) =
        (find_member(sim, "person", &input.person)?, sim.find("table", &input.table)?);
    let foe = input.foe.as_ref().map(|name| find_opponent(sim, &fight, who, "foe", name)).transpose()?;
    let triggers = &sim.realm.defs.combat.triggers;
    let defends =
        [Trigger::DefenseSuccess, Trigger::DefenseFumble].iter().any(|it| triggers.get(*it) == Some(&table));
    let defender = if defends { Some(who) } else { foe };
    play(sim, fight, &input.dice, |bout| {
        let arms = [Some(who), foe].map(|each| match each? {
            each if Some(each) == defender => bout.guard(each),
            each => bout.sim.realm.held(&bout.fight, each).cloned(),
        });
        let circumstances = bout.circumstances(who, foe, &arms, input.situation.unwrap_or(Situation::Melee));
        bout.fight.free_attacks = 0;
        bout.roll_critical(table, who, foe, circumstances, arms);
        Ok(())
    })
}

pub fn rule_critical(sim: &mut Sim, input: &RuleCritical) -> Outcome {
    let waiting = sim.realm.state.fights.live.values().rfind(|fight| !fight.pending.is_empty());
    let fight = find_fight(sim, input.fight.or(waiting.map(|fight| fight.number)))?;
    if fight.pending.is_empty() {
        return Err(Mistake::impossible("no critical waits for a ruling"));
    }
    play(sim, fight, &input.dice, |bout| {
        bout.rule(input.ruling);
        Ok(())
    })
}

pub fn damage(sim: &mut Sim, input: &Damage) -> Outcome {
    require_combat(sim)?;
    let (who, by) = (sim.find_active("person", &input.person)?, sim.maybe_person("by", &input.by)?);
    let dice = Dice::parse(&input.amount).map_err(|mistake| mistake.under("amount"))?;
    if dice.high < 0 {
        let healing = Mistake::expected("damage of 0 or more", &input.amount).with_help("`adjust` heals");
        return Err(healing.under("amount"));
    }
    let force = match (input.light, input.piercing) {
        (true, _) => Force::Light,
        (_, true) => Force::Piercing,
        _ => Force::Heavy,
    };
    play(sim, sim.realm.fight_of(who).cloned().unwrap_or_default(), &input.dice, |bout| {
        let injury = bout.injury_by(by, who, if by.is_some() { Way::Cast } else { Way::Other }, None);
        bout.damage(who, &dice, RollKind::Damage, force, injury, input.label.clone());
        Ok(())
    })
}

pub fn add_effect(sim: &mut Sim, input: &AddEffect) -> Outcome {
    require_combat(sim)?;
    let who = sim.find_active("person", &input.person)?;
    let modifiers = [input.attack, input.defense];
    let effect = match (&input.effect, &input.with) {
        (Some(name), None) if modifiers == [None, None] => {
            Effect::Declared(illness::find_plain_effect(sim, name)?)
        }
        (Some(_), _) => {
            return Err(
                Mistake::impossible("give either `effect`, or `with` and its modifiers").under("effect")
            );
        }
        (None, Some(rules)) if rules.label.is_some() => Effect::Improvised(
            Arc::new(rules.clone()),
            modifiers.map(|it| it.map_or(0, |it| points(it.0).into())),
        ),
        (None, Some(_)) => return Err(Mistake::from(Cause::Missing("label".into())).under("with")),
        (None, None) => {
            return Err(Mistake::from(Cause::Missing("effect".into())).with_help("or make one up in `with`"));
        }
    };
    let count =
        input.count.as_deref().map(Dice::parse).transpose().map_err(|mistake| mistake.under("count"))?;
    if count.is_some() && !input.until.is_counted() {
        return Err(Mistake::impossible("only `rounds` and `minutes` are counted").under("count"));
    }
    if let Some(count) = count.as_ref().filter(|count| count.high < 0) {
        return Err(Mistake::expected("0 or more", &count.notation).under("count"));
    }
    let name = &sim.person(who).profile.name;
    if input.until == Expiry::Fight && !sim.realm.is_fighting(who) {
        return Err(Mistake::impossible(format!("{name} is not in a fight")).under("until"));
    }
    if sim.realm.terms(who).len() >= MOST_TERMS {
        return Err(Mistake::impossible(format!("{name} already has {MOST_TERMS} effects")));
    }
    play(sim, sim.realm.fight_of(who).cloned().unwrap_or_default(), &input.dice, |bout| {
        bout.gain(who, Gain { effect, expiry: input.until, count: count.as_ref(), critical: false });
        Ok(())
    })
}

pub fn lift_effect(sim: &mut Sim, input: &LiftEffect) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    if sim.realm.terms(who).iter().all(|term| term.number != input.number) {
        let name = &sim.person(who).profile.name;
        return Err(Mistake::impossible(format!("{name} has no effect {}", input.number)).under("number"));
    }
    play(sim, sim.realm.fight_of(who).cloned().unwrap_or_default(), &None, |bout| {
        bout.shed(who, input.number, false);
        Ok(())
    })
}
