//! Leaving an exchange, and what each member takes away from it.

use std::sync::Arc;

use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::collections::Recent;
use fateloom_model::defs::Role;
use fateloom_model::defs::exchanges::{END, ExchangeKind, LEFT, LONG, Landing, Parting, Side};
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::realm::exchanges::lean;
use fateloom_model::settings::Knob;
use fateloom_model::state::economy::Holder;
use fateloom_model::state::exchanges::{Encounter, Exchange, Member};
use fateloom_model::state::{Reason, Sentiment};

use super::{alter, facing, grudges, live, past_mut, starting};
use crate::core::incidents::{self, Visibility};
use crate::core::{Sim, activity, goods, needs, skills};
use crate::minds::psyche::feelings;
use crate::minds::psyche::memories::{self, Details};
use crate::minds::relations::ties;
use crate::minds::rumor;

/// Takes someone out of their exchange if they can no longer be in it.
pub fn check_on(sim: &mut Sim, who: PersonId) {
    let (realm, person) = (&sim.realm, sim.person(who));
    let Some(exchange) = realm.exchange_of(who) else { return };
    let lasts = &realm.defs.repertoire.kinds[exchange.kind].lasts_while;
    let still_holds = || {
        let cast = facing(who, exchange.after(who), exchange.place);
        lasts.is_empty() || realm.all_hold(lasts, cast, &mut person.stream(Purpose::Exchanging))
    };
    let is_broken_off = exchange.host.is_some_and(|(host, serial)| host == who && serial != person.serial);
    if !person.is_active() {
        withdraw(sim, who, Parting::Gone);
    } else if !realm.can_talk(who, exchange.place) || !still_holds() {
        withdraw(sim, who, Parting::Parted);
    } else if is_broken_off && sim.now() < exchange.until {
        withdraw(sim, who, Parting::Interrupted);
    }
}

/// Ends the exchange that someone is in, unless it is a group that can go on without them.
pub fn withdraw(sim: &mut Sim, who: PersonId, parting: Parting) {
    let Some(number) = sim.realm.social(who).dealings.exchange else { return };
    let exchange = live(sim, number);
    let has_spoken = exchange.member(who).is_some_and(|member| member.turns > 0);
    if exchange.members.len() > 2 && (sim.realm.defs.repertoire.kinds[exchange.kind].stays || !has_spoken) {
        drop_out(sim, number, who);
    } else {
        end(sim, number, parting, Some(who));
    }
}

/// At least two others must remain.
pub(super) fn drop_out(sim: &mut Sim, number: u64, who: PersonId) {
    let exchange = live(sim, number).clone();
    alter(sim, number, |exchange| {
        exchange.members.retain(|member| member.who != who);
        exchange.host.take_if(|(host, _)| *host == who);
        exchange.thread.take_if(|thread| thread.opener == who);
        exchange.thread.iter_mut().for_each(|thread| thread.rest.retain(|(speaker, _)| *speaker != who));
    });
    sim.social_mut(who).dealings.exchange = None;
    sim.emit(Happening::exchange_parted(who, exchange.kind, exchange.place, number));
    let record = record(&sim.realm, number, &exchange, Parting::Parted);
    exchange.member(who).into_iter().for_each(|member| take_away(sim, &exchange, &record, member, None));
    exchange.people().filter(|other| *other != who).for_each(|other| count(sim, &exchange, [who, other]));
}

/// Takes it off the books, with no results.
pub(super) fn dissolve(sim: &mut Sim, number: u64) -> Option<Arc<Exchange>> {
    let exchange = Arc::make_mut(&mut sim.realm.state.exchanges.live).remove(&number)?;
    exchange.people().for_each(|who| sim.social_mut(who).dealings.exchange = None);
    for who in exchange.people() {
        if sim.person(who).activity.layer == Layer::Fight {
            activity::stop(sim, who);
            sim.prompt(who, Occasion::Done);
        }
    }
    Some(exchange)
}

pub fn end(sim: &mut Sim, number: u64, parting: Parting, by: Option<PersonId>) {
    let Some(exchange) = dissolve(sim, number).filter(|_| sim.realm.settings.modules.exchanges) else {
        return;
    };
    let (record, kept) =
        (record(&sim.realm, number, &exchange, parting), sim.realm.settings.exchanges.recent);
    let recent = Arc::make_mut(&mut sim.realm.state.exchanges.recent);
    recent.push_back(record.clone());
    recent.keep_latest(kept as usize);

    sim.following(exchange.seen.as_ref().map(|deed| deed.incident), |sim| {
        let Encounter { kind, place, outcome, spark, ref people, .. } = *record;
        let topic = spark.and_then(|spark| spark.topic).or(exchange.raised.first().copied());
        let (others, reason) = (people[1..].to_vec(), spark.map(|spark| spark.part));
        sim.emit(Happening::exchange_ended(
            people[0], others, kind, outcome, parting, by, topic, reason, place, number,
        ));
        let leaver = by.filter(|_| parting == Parting::Left);
        exchange.members.iter().for_each(|member| take_away(sim, &exchange, &record, member, leaver));
        for (index, one) in people.iter().enumerate() {
            people[index + 1..].iter().for_each(|other| count(sim, &exchange, [*one, *other]));
        }
        follow_through(sim, &exchange);
        if let (Parting::Done, &[one, other]) = (parting, &people[..]) {
            starting::plan_again(sim, [one, other]);
        }
    });
}

fn record(realm: &Realm, number: u64, exchange: &Exchange, parting: Parting) -> Arc<Encounter> {
    let Exchange { kind, was, place, spark, blamed, .. } = *exchange;
    let (people, outcome) = (exchange.people().collect(), realm.landing(exchange.score.unwrap_or(0.0)));
    let (ended, seen) = (realm.now(), exchange.seen.clone());
    Arc::new(Encounter { number, kind, was, people, place, ended, outcome, parting, spark, blamed, seen })
}

/// Adds it to a pair's past.
fn count(sim: &mut Sim, exchange: &Exchange, pair: [PersonId; 2]) {
    let had_a_row = |who: PersonId| {
        let heard = exchange.member(who).and_then(|member| member.heard);
        heard.is_some_and(|(score, from)| pair.contains(&from) && sim.realm.landing(score) == Landing::Row)
    };
    let row = pair.into_iter().any(had_a_row).then_some(sim.now());
    let past = past_mut(sim, pair[0], pair[1]);
    (past.count, past.row) = (past.count.saturating_add(1), row.map(Box::new).or(past.row.take()));
}

/// All that one member's own outcome does to them.
fn take_away(
    sim: &mut Sim,
    exchange: &Exchange,
    record: &Arc<Encounter>,
    member: &Member,
    leaver: Option<PersonId>,
) {
    let (who, defs) = (member.who, sim.realm.defs.clone());
    let took_part = (member.turns > 0 || member.heard.is_some()) && sim.realm.remains(who);
    let Some(outcome) = sim.realm.outcome_for(exchange, who).filter(|_| took_part) else { return };
    let (kind, leader) = (&defs.repertoire.kinds[exchange.kind], exchange.members[0].who);
    let other =
        member.heard.map_or(if who == leader { exchange.after(who) } else { leader }, |(_, from)| from);
    sim.social_mut(who).dealings.last = Some((exchange.kind, outcome));
    // It is explained by how it went for them, which may not be how it went as a whole.
    let own = if outcome == record.outcome {
        record.clone()
    } else {
        Arc::new(Encounter { outcome, ..(**record).clone() })
    };
    let reason = Reason::Exchange(own);

    move_ties(sim, exchange, kind, who, outcome, &reason);
    let (realm, set) = (&sim.realm, &sim.realm.settings.exchanges);
    let (left_regard, is_long) =
        (set.left_regard, member.turns >= set.long_turns && outcome <= Landing::Fine);
    let grudge = realm.customs.grudge[outcome as usize]
        * kind.grudge
        * (1.0 + lean(realm.nature(who, Role::Temper)) * set.grudge_temper)
        * (1.0 - lean(realm.nature(who, Role::Forgiveness)) * set.grudge_forgive)
        * realm.knob(sim.person(who), Knob::Grudges);
    let amends = kind.mends * realm.customs.mends[outcome as usize] * realm.forgiveness(who);
    grudges::add(sim, who, other, grudge, Some(reason.clone()));
    if who != leader || kind.mutual {
        grudges::mend(sim, who, other, amends, reason.clone());
    }
    if leaver == Some(who) {
        ties::shift(sim, who, other, left_regard, Some(reason));
    }

    let is_done = record.parting == Parting::Done;
    let share = if is_done {
        f64::from(member.turns) / f64::from(exchange.turn.max(1))
    } else {
        share_had(sim, exchange, member)
    };
    for &(need, relief) in &kind.relieves {
        needs::set(sim, who, need, sim.person(who).need(need, sim.now()) - relief * share);
    }
    let was_left = leaver.is_some_and(|leaver| leaver != who);
    let side = if who == leader { Side::Starter } else { Side::Other };
    for index in [Some(outcome as usize), is_long.then_some(LONG), was_left.then_some(LEFT), Some(END)]
        .into_iter()
        .flatten()
    {
        leave_with(sim, exchange, kind, index, side, [who, other]);
    }
}

/// Of an exchange that was cut short, the share that a member had: by time for an action's, and else by turns.
fn share_had(sim: &Sim, exchange: &Exchange, member: &Member) -> f64 {
    let turns = f64::from(member.turns);
    if exchange.turns == u32::MAX {
        let time = (sim.now() - exchange.began).minutes() / (exchange.until - exchange.began).minutes();
        time.min(1.0) * turns / f64::from(exchange.turn.max(1))
    } else {
        (turns / f64::from(exchange.turns)).min(1.0)
    }
}

fn move_ties(
    sim: &mut Sim,
    exchange: &Exchange,
    kind: &ExchangeKind,
    who: PersonId,
    outcome: Landing,
    reason: &Reason,
) {
    let (realm, person) = (&sim.realm, sim.person(who));
    let share = if exchange.members.len() > 2 { realm.settings.exchanges.group_share } else { 1.0 };
    let (warmth, quarrels) = (realm.knob(person, Knob::Warmth), realm.knob(person, Knob::Quarrels));
    let regard = realm.customs.regard[outcome as usize] * kind.regard * share;
    let regard = regard * if regard > 0.0 { warmth } else { quarrels };
    let attraction =
        if kind.romantic { realm.customs.attraction[outcome as usize] * kind.attraction } else { 0.0 };
    let attraction = attraction * if attraction > 0.0 { warmth } else { 1.0 };
    for other in exchange.people().filter(|other| *other != who) {
        // What merely passed the time explains nothing.
        ties::move_regard(sim, who, other, regard, (outcome != Landing::Fine).then(|| reason.clone()));
        ties::move_attraction(sim, who, other, attraction);
    }
}

/// Gives the first of a pair what one of the kind's upshots, or else the settings, have for them.
fn leave_with(
    sim: &mut Sim,
    exchange: &Exchange,
    kind: &ExchangeKind,
    index: usize,
    side: Side,
    [who, other]: [PersonId; 2],
) {
    let (upshot, customs) = (&kind.on[index], &sim.realm.customs);
    let own = Some(upshot).filter(|upshot| upshot.only.is_none_or(|only| only == side));
    let feeling = own.and_then(|own| own.feeling).unwrap_or(customs.feel[index]);
    let importance = own.and_then(|own| own.importance).unwrap_or(customs.memory[index]);
    feeling.into_iter().for_each(|feeling| feelings::feel(sim, who, feeling, Some(other), None));
    if importance >= 1.0 {
        let (importance, about, place) = (Some(importance), Some(other), Some(exchange.place));
        memories::remember(
            sim,
            who,
            upshot.memory,
            Details { importance, about, place, ..Details::default() },
        );
    }
    let Some(own) = own else { return };
    if let Some((label, amount, lasts)) = own.sentiment.clone() {
        ties::add_sentiment(
            sim,
            who,
            other,
            Sentiment { label, amount, until: lasts.map(|lasts| sim.now() + lasts) },
        );
    }
    sim.run(&own.then, facing(who, other, exchange.place).into());
}

/// The deed, gift, favour and lesson, which take a willing other.
fn follow_through(sim: &mut Sim, exchange: &Exchange) {
    let (defs, [who, other]) = (sim.realm.defs.clone(), [0, 1].map(|index| exchange.members[index].who));
    let kind = &defs.repertoire.kinds[exchange.kind];
    let is_welcome = sim.realm.outcome_for(exchange, other).is_some_and(|outcome| outcome <= Landing::Fine);
    if !is_welcome || !sim.realm.remains(who) || !sim.realm.remains(other) {
        return;
    }
    if let Some(item) = starting::present(&sim.realm, kind, who) {
        goods::transfer(sim, Holder::Person(who), Holder::Person(other), item, 1.0);
    }
    if let Some(skill) = (kind.teaches > 0.0).then(|| starting::lesson(&sim.realm, who, other)).flatten() {
        skills::practise(sim, other, skill, kind.teaches);
    }
    rumor::owe(sim, who, other, kind.owes);
    if let Some(verb) = kind.deed {
        incidents::deed(sim, verb, facing(who, other, exchange.place).into(), Visibility::of_act(&sim.realm));
    }
}
