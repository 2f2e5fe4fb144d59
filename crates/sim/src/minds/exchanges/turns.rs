//! Who speaks next, about what, and how it lands.

use fateloom_model::collections::{Recent, Snug};
use fateloom_model::defs::exchanges::{ExchangeKind, Landing, Parting, Remark, ScorePart};
use fateloom_model::event::{EventKind, Happening};
use fateloom_model::id::{PersonId, TopicId};
use fateloom_model::random::Stream;
use fateloom_model::realm::exchanges::Utterance;
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::exchanges::{Exchange, Gist, Spark, Thread};
use fateloom_model::state::{Belief, Due, Telling};
use fateloom_model::time::Span;
use smallvec::SmallVec;

use super::{alter, ending, facing, live, onlookers, past_mut, quarrels, stream};
use crate::core::{SHORTEST, Sim};
use crate::minds::psyche::{beliefs, memories};
use crate::minds::rumor::gossip;

/// A turn that has been taken.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub spark: Spark,
    pub landing: Landing,
}

pub fn fall_due(sim: &mut Sim, number: u64) {
    let Some(exchange) = sim.realm.state.exchanges.live.get(&number) else { return };
    if !sim.realm.settings.modules.exchanges || !sim.realm.state.names.is_live(exchange.kind) {
        return drop(ending::dissolve(sim, number));
    }
    for who in SmallVec::<[PersonId; 8]>::from_iter(exchange.people()) {
        ending::check_on(sim, who);
    }
    if sim.realm.state.exchanges.live.contains_key(&number) {
        take(sim, number, None);
    }
}

/// Takes a turn, and queues the next or ends the exchange.
pub(super) fn take(sim: &mut Sim, number: u64, wanted: Option<TopicId>) {
    let (defs, leader) = (sim.realm.defs.clone(), live(sim, number).members[0].who);
    if sim.realm.is_fight(live(sim, number).kind) {
        return sim.notify(leader, crate::core::agenda::Notice::Bout(number));
    }
    let (kind, mut stream) = (&defs.repertoire.kinds[live(sim, number).kind], stream(sim, leader));
    let [least, most] = kind.gap.map_or(sim.realm.settings.exchanges.turn_gap, |gap| [gap.low, gap.high]);
    let next = sim.now() + Span::from_minutes(stream.between(least, most)).max(SHORTEST);
    let exchange = live(sim, number);
    let is_last = exchange.turn + 1 >= exchange.turns || next >= exchange.until;
    let is_conversation = !kind.topics.is_empty() || wanted.is_some() || !exchange.raised.is_empty();

    let (speaker, remark) = if is_conversation {
        converse(sim, number, kind, wanted, is_last, &mut stream)
    } else {
        in_rotation(exchange)
    };
    let turn = speak(sim, number, speaker, remark, &mut stream);
    close_topic(sim, number);

    let exchanges = &sim.realm.settings.exchanges;
    let (is_bad, is_noticed) = (turn.landing >= exchanges.escalate_at, turn.landing >= exchanges.seen_at);
    if is_bad || is_noticed {
        alter(sim, number, |exchange| _ = exchange.spark.get_or_insert(turn.spark));
    }
    let sequel =
        if is_bad { quarrels::take_badly(sim, number, turn, &mut stream) } else { quarrels::Sequel::Passes };
    if is_noticed {
        onlookers::notice(sim, number, [speaker, turn.spark.hearer], turn.landing, &mut stream);
    }
    match sequel {
        quarrels::Sequel::Ends(parting, by) => ending::end(sim, number, parting, Some(by)),
        quarrels::Sequel::Passes if remark == Remark::Bye || (is_last && !is_conversation) => {
            ending::end(sim, number, Parting::Done, None);
        }
        _ => sim.schedule(next, Due::Turn(number)),
    }
}

fn in_rotation(exchange: &Exchange) -> (PersonId, Remark) {
    let (turn, count) = (exchange.turn as usize, exchange.members.len());
    let remark = match (turn < count, turn % count == 0) {
        (true, true) => Remark::Open,
        (true, false) => Remark::Reply,
        (false, true) => Remark::More,
        (false, false) => Remark::Back,
    };
    (exchange.members[turn % count].who, remark)
}

/// Goes on with the topic, raises another, or says goodbye, though never before the first reply.
fn converse(
    sim: &mut Sim,
    number: u64,
    kind: &ExchangeKind,
    wanted: Option<TopicId>,
    is_last: bool,
    stream: &mut Stream,
) -> (PersonId, Remark) {
    let exchange = live(sim, number);
    let (thread, may_end) = (exchange.thread.as_ref(), exchange.turn >= 2);
    let pending = thread.and_then(|thread| thread.rest.last().copied());
    let opener = thread.map_or(exchange.members[0].who, |thread| exchange.after(thread.opener));
    if let Some(next) = pending.filter(|_| !(is_last && may_end)) {
        alter(sim, number, |exchange| exchange.thread.iter_mut().for_each(|thread| _ = thread.rest.pop()));
        return next;
    }
    // With nothing to open on, there is still a greeting and its answer.
    let is_stuck = exchange.turn == 1 && thread.is_none();
    let fresh = if (is_last && may_end) || is_stuck {
        None
    } else {
        raise(&sim.realm, exchange, kind, opener, wanted, stream)
    };
    let next = match fresh {
        Some(_) => (opener, Remark::Open),
        None if may_end => (pending.map_or(opener, |(who, _)| who), Remark::Bye),
        None => in_rotation(exchange),
    };
    if let Some(thread) = &fresh {
        note_topic(sim, [opener, exchange.after(opener)], thread.topic);
    }
    alter(sim, number, |exchange| {
        exchange.members.iter_mut().for_each(|member| member.waiting = false);
        exchange.raised.extend(fresh.as_ref().map(|thread| thread.topic));
        exchange.thread = fresh;
    });
    next
}

fn raise(
    realm: &Realm,
    exchange: &Exchange,
    kind: &ExchangeKind,
    opener: PersonId,
    wanted: Option<TopicId>,
    stream: &mut Stream,
) -> Option<Thread> {
    let hearer = exchange.after(opener);
    let open = |id: TopicId, is_ordered: bool, stream: &mut Stream| {
        let topic = &realm.defs.repertoire.topics[id];
        let may_court = || exchange.members.len() == 2 && realm.may_court(opener, hearer);
        let gist = || topic.subject.and_then(|source| realm.gist(source, opener, hearer));
        let is_fit = (!topic.romantic || may_court())
            && (is_ordered || realm.all_hold(&topic.when, facing(opener, hearer, exchange.place), stream));
        let gist =
            is_fit.then(gist).filter(|gist| is_ordered || gist.is_some() || topic.subject.is_none())?;
        Some(Thread { topic: id, opener, gist, rest: script(exchange, opener, topic.steps) })
    };
    let first = wanted.or(kind.opens_with.filter(|id| exchange.turn == 0 && !exchange.raised.contains(id)));
    if let Some(thread) = first.and_then(|id| open(id, wanted.is_some(), stream)) {
        return Some(thread);
    }
    // A subject takes some finding, so only the topic that is drawn is tried for one.
    let unraised = kind.topics.iter().copied().filter(|id| !exchange.raised.contains(id));
    let mut left: SmallVec<[(TopicId, f64); 16]> = unraised
        .map(|id| (id, pull(realm, id, facing(opener, hearer, exchange.place), hearer, stream)))
        .collect();
    while let Some(drawn) = stream.weighted(left.iter().copied().filter(|(_, pull)| *pull > 0.0)) {
        if let Some(thread) = open(drawn, false, stream) {
            return Some(thread);
        }
        left.retain(|(id, _)| *id != drawn);
    }
    None
}

fn pull(realm: &Realm, id: TopicId, cast: Cast<'_>, hearer: PersonId, stream: &mut Stream) -> f64 {
    let (topic, exchanges) = (&realm.defs.repertoire.topics[id], &realm.settings.exchanges);
    let last =
        realm.past(cast.person, hearer).and_then(|past| past.topics.iter().find(|(each, _)| *each == id));
    let freshness = last
        .filter(|_| exchanges.topic_cooldown > 0.0)
        .map_or(1.0, |(_, at)| 1.0 - libm::exp(-(realm.now() - *at).minutes() / exchanges.topic_cooldown));
    topic.weight * freshness * (1.0 + realm.sum_rules(&topic.taste, cast, stream) * exchanges.topic_pull)
}

/// The turns of a topic after its opening, the next last.
fn script(exchange: &Exchange, opener: PersonId, steps: u32) -> Vec<(PersonId, Remark)> {
    let others =
        exchange.people().cycle().skip_while(|who| *who != opener).skip(1).take(exchange.members.len() - 1);
    let closing = [(opener, Remark::More), (exchange.after(opener), Remark::Back)];
    let closing = closing.into_iter().take(steps.saturating_sub(2) as usize);
    let mut script = Vec::from_iter(others.map(|who| (who, Remark::Reply)).chain(closing));
    script.reverse();
    script
}

fn note_topic(sim: &mut Sim, [one, other]: [PersonId; 2], topic: TopicId) {
    let (now, kept) = (sim.now(), sim.realm.settings.exchanges.topic_memory as usize);
    let topics = &mut past_mut(sim, one, other).topics;
    topics.retain(|(each, _)| *each != topic);
    topics.squeeze_on((topic, now));
    topics.keep_latest(kept);
}

fn speak(sim: &mut Sim, number: u64, speaker: PersonId, remark: Remark, stream: &mut Stream) -> Turn {
    alter(sim, number, |exchange| exchange.remark = remark);
    let (realm, exchange) = (&sim.realm, live(sim, number));
    let thread = exchange.thread.as_ref();
    let opener = thread.map(|thread| thread.opener).filter(|opener| *opener != speaker);
    let hearer = opener.unwrap_or_else(|| exchange.after(speaker));
    let said = Utterance {
        kind: exchange.kind,
        speaker,
        hearer,
        place: exchange.place,
        room: exchange.room,
        manner: exchange.member(speaker).and_then(|member| member.manner),
        topic: thread.map(|thread| thread.topic),
        gist: thread.and_then(|thread| thread.gist.as_ref()),
    };
    let luck = (stream.unit() + stream.unit() - 1.0) * realm.settings.exchanges.spread;
    let parts = realm.score(&said, stream);
    let score = parts.iter().map(|(_, points)| points).sum::<f64>() + luck;
    let worst = parts
        .into_iter()
        .fold((ScorePart::Luck, luck), |worst, part| if part.1 < worst.1 { part } else { worst });
    let (landing, sway) = (realm.landing(score), realm.settings.exchanges.sway);

    let is_heard = !sim.unheard[EventKind::ExchangeTurn as usize];
    let subject = said.gist.filter(|_| is_heard).map(|gist| realm.gist_words(gist));
    let words = is_heard.then(|| realm.words(exchange, &said)).flatten();
    let Utterance { kind, topic, manner, .. } = said;
    let gist = said.gist.filter(|_| remark == Remark::Open).cloned();
    sim.emit(Happening::exchange_turn(
        speaker, hearer, kind, number, remark, topic, subject, manner, landing, score, words, None,
    ));

    alter(sim, number, |exchange| {
        let swayed = |so_far: Option<f64>| so_far.map_or(score, |so_far| so_far + (score - so_far) * sway);
        (exchange.turn, exchange.score) = (exchange.turn + 1, Some(swayed(exchange.score)));
        for member in exchange.members.iter_mut().filter(|member| !member.waiting || member.who == hearer) {
            member.turns += 1;
            if member.who == hearer {
                member.heard = Some((swayed(member.heard.map(|(heard, _)| heard)), speaker));
            }
        }
    });
    gist.into_iter().for_each(|gist| share(sim, number, [speaker, hearer], gist, landing));
    Turn { spark: Spark { speaker, hearer, topic, part: worst.0 }, landing }
}

/// News goes round the members, and a memory comes back to both.
fn share(sim: &mut Sim, number: u64, [speaker, hearer]: [PersonId; 2], gist: Gist, landing: Landing) {
    match gist {
        Gist::News(news) if landing <= sim.realm.settings.exchanges.tell_at => {
            let is_for = |who: &PersonId| *who != speaker && sim.realm.would_tell(speaker, *who, &news);
            for listener in Vec::from_iter(live(sim, number).people().filter(is_for)) {
                tell(sim, speaker, listener, &news);
            }
        }
        Gist::Memory(memory) => {
            let window = Span::from_minutes(sim.realm.settings.exchanges.share_window);
            let when = memory.at - window..=memory.at + window;
            for who in [speaker, hearer] {
                memories::recall(sim, who, 1, |own| own.kind == memory.kind && when.contains(&own.at));
            }
        }
        _ => {}
    }
}

fn tell(sim: &mut Sim, teller: PersonId, listener: PersonId, news: &Belief) {
    if sim.realm.settings.modules.rumor {
        return gossip::tell(sim, teller, listener, news);
    }
    let (at, strength) = (sim.now(), news.strength * sim.realm.settings.exchanges.trust);
    let chain = news.chain.iter().copied().chain([Telling { teller, at, shielded: None }]).collect();
    beliefs::believe(
        sim,
        listener,
        Belief { chain, ..Belief::first_hand(news.claim.clone(), news.origin, strength, at) },
    );
}

/// Runs a topic's effects, if that was its last turn.
fn close_topic(sim: &mut Sim, number: u64) {
    let exchange = live(sim, number);
    let Some(thread) = exchange.thread.as_ref().filter(|thread| thread.rest.is_empty()) else { return };
    let effects = &sim.realm.defs.repertoire.topics[thread.topic].then;
    if effects.is_empty() {
        return;
    }
    let (effects, topic, place) = (effects.clone(), sim.realm.topic_subject(thread.topic), exchange.place);
    let other = |who| if who == thread.opener { exchange.after(who) } else { thread.opener };
    let present = exchange.members.iter().filter(|member| !member.waiting);
    for (who, other) in Vec::from_iter(present.map(|member| (member.who, other(member.who)))) {
        sim.run(&effects, Cast { topic: Some(&topic), ..facing(who, other, place) }.into());
    }
}
