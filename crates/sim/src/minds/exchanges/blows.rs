//! The part that `exchanges` plays in a fight that goes blow by blow. The blows themselves are `harm`'s.

use fateloom_model::defs::exchanges::{Parting, Remark};
use fateloom_model::event::{EventKind, Happening};
use fateloom_model::id::PersonId;
use fateloom_model::random::Stream;
use fateloom_model::realm::exchanges::Utterance;
use fateloom_model::state::Due;
use fateloom_model::state::exchanges::Exchange;
use fateloom_model::time::{Span, Time};

use super::{alter, ending, live, onlookers, quarrels};
use crate::core::{SHORTEST, Sim};

/// The least and the most minutes between its turns.
pub fn gap(sim: &Sim, number: u64) -> [f64; 2] {
    let kind = &sim.realm.defs.repertoire.kinds[live(sim, number).kind];
    kind.gap.map_or(sim.realm.settings.exchanges.turn_gap, |gap| [gap.low, gap.high])
}

/// Narrows it to the first two, and frees it of the action and the time limit that it began with.
pub fn square_up(sim: &mut Sim, number: u64) {
    for who in Vec::from_iter(live(sim, number).people().skip(2)) {
        ending::drop_out(sim, number, who);
    }
    let turns = sim.realm.settings.harm.blows;
    alter(sim, number, |exchange| {
        (exchange.host, exchange.until, exchange.turns) = (None, Time::NEVER, turns)
    });
}

/// Counts a blow as a turn that landed as badly as the kind's `base`, and has onlookers notice.
pub fn land(
    sim: &mut Sim,
    number: u64,
    [speaker, hearer]: [PersonId; 2],
    severity: f64,
    stream: &mut Stream,
) {
    let (realm, exchange) = (&sim.realm, live(sim, number));
    let (&Exchange { kind, place, room, .. }, leader) = (exchange, exchange.members[0].who);
    let remark = match (exchange.turn < 2, speaker == leader) {
        (true, true) => Remark::Open,
        (true, false) => Remark::Reply,
        (false, true) => Remark::More,
        (false, false) => Remark::Back,
    };
    let score = realm.defs.repertoire.kinds[kind].base;
    let landing = realm.landing(score);
    alter(sim, number, |exchange| {
        (exchange.remark, exchange.turn, exchange.score) = (remark, exchange.turn + 1, Some(score));
        for member in &mut exchange.members {
            member.turns += 1;
            member.heard = Some((score, if member.who == hearer { speaker } else { hearer }));
        }
    });
    let said = Utterance { kind, speaker, hearer, place, room, manner: None, topic: None, gist: None };
    let is_heard = !sim.unheard[EventKind::ExchangeTurn as usize];
    let (words, blow) =
        (is_heard.then(|| sim.realm.words(live(sim, number), &said)).flatten(), Some(severity));
    sim.emit(Happening::exchange_turn(
        speaker, hearer, kind, number, remark, None, None, None, landing, score, words, blow,
    ));
    onlookers::notice(sim, number, [leader, live(sim, number).after(leader)], landing, stream);
}

/// Queues the next blow, unless that was the last or a bystander parts the two.
pub fn go_on(sim: &mut Sim, number: u64, pair: [PersonId; 2], stream: &mut Stream) {
    let (exchange, [least, most]) = (live(sim, number), gap(sim, number));
    if exchange.turn >= exchange.turns {
        ending::end(sim, number, Parting::Done, None);
    } else if let Some(peacemaker) = quarrels::peacemaker(&sim.realm, exchange, pair, stream) {
        quarrels::mediate(sim, peacemaker, pair);
        ending::end(sim, number, Parting::SteppedIn, Some(peacemaker));
    } else {
        let next = sim.now() + Span::from_minutes(stream.between(least, most)).max(SHORTEST);
        sim.schedule(next, Due::Turn(number));
    }
}
