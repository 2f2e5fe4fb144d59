//! What follows a bad turn: escalating, calming, stepping in and walking off.

use fateloom_model::collections::Ordered;
use fateloom_model::defs::Role;
use fateloom_model::defs::exchanges::Parting;
use fateloom_model::event::Happening;
use fateloom_model::id::{ExchangeId, PersonId};
use fateloom_model::random::Stream;
use fateloom_model::realm::Realm;
use fateloom_model::realm::exchanges::lean;
use fateloom_model::settings::Knob;
use fateloom_model::state::Reason;
use fateloom_model::state::exchanges::{Exchange, Spark};
use fateloom_model::time::Time;

use super::turns::Turn;
use super::{alter, ending, grudges, is_player, live, onlookers, starting};
use crate::core::Sim;
use crate::minds::relations::ties;

pub(super) enum Sequel {
    Passes,
    Escalated,
    Ends(Parting, PersonId),
}

pub(super) fn take_badly(sim: &mut Sim, number: u64, turn: Turn, stream: &mut Stream) -> Sequel {
    let (Spark { speaker, hearer, .. }, earlier) = (turn.spark, live(sim, number).bad_turns);
    alter(sim, number, |exchange| exchange.bad_turns += 1);
    let (realm, exchange, set) = (&sim.realm, live(sim, number), &sim.realm.settings.exchanges);
    if is_player(realm, hearer) {
        return Sequel::Passes;
    }
    let (kind, temper, regard) = (
        &realm.defs.repertoire.kinds[exchange.kind],
        realm.nature(hearer, Role::Temper),
        realm.regard(hearer, speaker),
    );
    let anger = set.escalate_base
        + set.escalate_temper * lean(temper)
        + set.escalate_stress * realm.stress(hearer)
        + set.escalate_grudge * realm.animosity(hearer, speaker)
        - set.escalate_regard * regard;
    let chance = anger * kind.escalation * realm.knob(realm.person(hearer), Knob::Escalation);
    let pair = [hearer, speaker];
    let next = kind
        .escalates_to
        .filter(|next| starting::is_possible(realm, *next, pair) && !spares(realm, *next, pair));
    let Some(next) = next.filter(|_| stream.chance(chance)) else {
        let huff = set.leave_base + set.leave_temper * temper - set.leave_regard * regard
            + set.leave_sour * f64::from(earlier);
        let leaves = exchange.members.len() == 2 && stream.chance(huff);
        return if leaves { Sequel::Ends(Parting::Left, hearer) } else { Sequel::Passes };
    };

    let calm = set.calm_base
        + set.calm_patience * realm.nature(speaker, Role::Patience)
        + set.calm_regard * realm.regard(speaker, hearer);
    if !is_player(realm, speaker) && stream.chance(calm) {
        sim.emit(Happening::calmed(speaker, hearer, exchange.kind, exchange.place, number));
        Sequel::Passes
    } else if let Some(peacemaker) = peacemaker(realm, exchange, [speaker, hearer], stream) {
        mediate(sim, peacemaker, [speaker, hearer]);
        Sequel::Ends(Parting::SteppedIn, peacemaker)
    } else {
        escalate(sim, number, next, turn, stream);
        Sequel::Escalated
    }
}

/// A quarrel with a child does not come to blows.
fn spares(realm: &Realm, kind: ExchangeId, pair: [PersonId; 2]) -> bool {
    (realm.is_fight(kind) || realm.defs.repertoire.kinds[kind].crime.is_some())
        && pair.into_iter().any(|who| !realm.is_grown(who))
}

/// The fondest bystander, if they dare.
pub(super) fn peacemaker(
    realm: &Realm,
    exchange: &Exchange,
    pair: [PersonId; 2],
    stream: &mut Stream,
) -> Option<PersonId> {
    let set = &realm.settings.exchanges;
    let about =
        onlookers::awake(realm, exchange.place).filter(|who| !pair.contains(who) && !is_player(realm, *who));
    let fond = about.map(|who| (who, realm.regard(who, pair[0]).max(realm.regard(who, pair[1]))));
    let (who, regard) =
        fond.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, regard)| *regard >= set.step_in_from)?;
    let chance = set.step_in_base
        + set.step_in_regard * regard
        + set.step_in_courage * lean(realm.nature(who, Role::Courage));
    stream.chance(chance).then_some(who)
}

pub(super) fn mediate(sim: &mut Sim, peacemaker: PersonId, [one, other]: [PersonId; 2]) {
    let set = &sim.realm.settings.exchanges;
    let (thanks, mends) = (set.mediate_regard, set.mediate_mends);
    for (who, foe) in [(one, other), (other, one)] {
        ties::shift(sim, who, peacemaker, thanks, Some(Reason::Words("keeping the peace".into())));
        grudges::mend(sim, who, foe, mends, Reason::Words("someone stepping in".into()));
    }
}

/// Narrows it to the two, with the hearer in the lead and to blame.
fn escalate(sim: &mut Sim, number: u64, next: ExchangeId, turn: Turn, stream: &mut Stream) {
    let Spark { speaker, hearer, topic, part } = turn.spark;
    let others = Vec::from_iter(live(sim, number).people().filter(|who| ![speaker, hearer].contains(who)));
    others.into_iter().for_each(|who| ending::drop_out(sim, number, who));
    let Exchange { kind, place, .. } = *live(sim, number);
    let turns =
        starting::length(&sim.realm, &sim.realm.defs.repertoire.kinds[next], [hearer, speaker], stream);
    alter(sim, number, |exchange| {
        exchange.members.order_by_key(|member| member.who != hearer);
        exchange.members.iter_mut().for_each(|member| (member.turns, member.waiting) = (0, false));
        exchange.was.get_or_insert(kind);
        (exchange.kind, exchange.turn, exchange.turns, exchange.bad_turns) = (next, 0, turns, 0);
        (exchange.thread, exchange.raised, exchange.seen) = (None, Vec::new(), None);
        (exchange.blamed, exchange.host, exchange.until) = (Some(hearer), None, Time::NEVER);
    });
    sim.emit(Happening::escalated(hearer, speaker, kind, next, topic, part, place, number));
    onlookers::break_out(sim, number, stream);
    onlookers::notice(sim, number, [hearer, speaker], turn.landing, stream);
}
