//! What those nearby make of an exchange. They react once to each kind that it goes through.

use std::sync::Arc;

use fateloom_model::defs::exchanges::Landing;
use fateloom_model::event::Happening;
use fateloom_model::id::{ExchangeId, PersonId, PlaceId, VerbId};
use fateloom_model::random::Stream;
use fateloom_model::realm::Realm;
use fateloom_model::state::exchanges::{Encounter, Exchange};
use fateloom_model::state::{Belief, Claim, Deed, Matter, Reason, Source};

use super::{alter, facing, grudges, live};
use crate::core::Sim;
use crate::core::incidents::{self, Visibility};
use crate::minds::psyche::memories::{self, Details};
use crate::minds::psyche::{beliefs, feelings};
use crate::minds::relations::ties;
use crate::minds::rumor;

/// Hands a kind that is a crime to `rumor`, with the one who leads it as the culprit.
pub(super) fn break_out(sim: &mut Sim, number: u64, stream: &mut Stream) {
    let exchange = live(sim, number);
    let Some(verb) = sim.realm.defs.repertoire.kinds[exchange.kind].crime else { return };
    let (pair, place) = ([exchange.members[0].who, exchange.members[1].who], exchange.place);
    let witnesses = Some(witnesses(&sim.realm, exchange, pair[0], stream));
    let visibility = Visibility { witnesses, ..Visibility::of_act(&sim.realm) };
    incidents::deed(sim, verb, facing(pair[0], pair[1], place).into(), visibility);
    let deed = latest_deed(&sim.realm, verb, pair, place);
    alter(sim, number, |exchange| (exchange.seen, exchange.blamed) = (Some(deed), Some(pair[0])));
    grudges::spread(sim, pair);
}

/// Has them notice what the first of `pair` did to the second, unless someone is to blame already.
pub(super) fn notice(
    sim: &mut Sim,
    number: u64,
    mut pair: [PersonId; 2],
    landing: Landing,
    stream: &mut Stream,
) {
    let exchange = live(sim, number);
    let verb = sim.realm.defs.repertoire.kinds[exchange.kind].seen.filter(|_| exchange.seen.is_none());
    let Some(verb) = verb else { return };
    if exchange.blamed == Some(pair[1]) {
        pair.reverse();
    }
    let (kind, place, witnesses) =
        (exchange.kind, exchange.place, witnesses(&sim.realm, exchange, pair[0], stream));
    sim.realm.state.incidents += 1;
    let deed = latest_deed(&sim.realm, verb, pair, place);
    alter(sim, number, |exchange| exchange.seen = Some(deed.clone()));
    react(sim, (number, kind), &deed, landing, witnesses);
}

/// Adds those whom the game says saw an exchange that is under way.
pub fn name_for_live(sim: &mut Sim, number: u64, mut witnesses: Vec<PersonId>) {
    let exchange = live(sim, number);
    witnesses.retain(|who| exchange.member(*who).is_none());
    let blamed =
        exchange.blamed.filter(|who| exchange.member(*who).is_some()).unwrap_or(exchange.members[0].who);
    let (kind, landing) = (exchange.kind, sim.realm.landing(exchange.score.unwrap_or(0.0)));
    let (pair, place) = ([blamed, exchange.after(blamed)], exchange.place);
    if let Some(deed) = exchange.seen.clone().or_else(|| fresh_deed(sim, kind, pair, place)) {
        alter(sim, number, |exchange| exchange.seen = Some(deed.clone()));
        react(sim, (number, kind), &deed, landing, witnesses);
    }
}

/// The same for the one at this position on the record.
pub fn name_for_recent(sim: &mut Sim, index: usize, mut witnesses: Vec<PersonId>) {
    let record = sim.realm.state.exchanges.recent[index].clone();
    let Encounter { number, kind, place, outcome, ref people, .. } = *record;
    witnesses.retain(|who| !people.contains(who));
    let pair = if record.blamed == Some(people[1]) { [people[1], people[0]] } else { [people[0], people[1]] };
    if let Some(deed) = record.seen.clone().or_else(|| fresh_deed(sim, kind, pair, place)) {
        Arc::make_mut(&mut Arc::make_mut(&mut sim.realm.state.exchanges.recent)[index]).seen =
            Some(deed.clone());
        react(sim, (number, kind), &deed, outcome, witnesses);
    }
}

pub(super) fn awake(realm: &Realm, place: PlaceId) -> impl Iterator<Item = PersonId> {
    realm.people_around(place).iter().copied().filter(move |who| !realm.is_asleep(*who))
}

fn witnesses(realm: &Realm, exchange: &Exchange, blamed: PersonId, stream: &mut Stream) -> Vec<PersonId> {
    let seen_by = &realm.defs.repertoire.kinds[exchange.kind].seen_by;
    let others = awake(realm, exchange.place).filter(|who| exchange.member(*who).is_none());
    others.filter(|who| realm.all_hold(seen_by, facing(*who, blamed, exchange.place), stream)).collect()
}

fn fresh_deed(sim: &mut Sim, kind: ExchangeId, pair: [PersonId; 2], place: PlaceId) -> Option<Arc<Deed>> {
    let verb = sim.realm.defs.repertoire.kinds[kind].seen?;
    sim.realm.state.incidents += 1;
    Some(latest_deed(&sim.realm, verb, pair, place))
}

/// The deed of the incident that has just been opened.
fn latest_deed(realm: &Realm, verb: VerbId, pair: [PersonId; 2], place: PlaceId) -> Arc<Deed> {
    let ([actor, receiver], severity) = (pair.map(Some), realm.crime(verb).map(|crime| crime.severity));
    let (incident, at) = (realm.state.incidents, realm.now());
    Arc::new(Deed { incident, verb, actor, receiver, object: None, place, at, severity })
}

fn react(
    sim: &mut Sim,
    (number, kind): (u64, ExchangeId),
    deed: &Arc<Deed>,
    landing: Landing,
    mut witnesses: Vec<PersonId>,
) {
    let has_seen = |who: &PersonId| {
        let belief = sim.realm.social(*who).psyche.belief(Matter::Incident(deed.incident));
        belief.is_some_and(|belief| belief.source() == Source::Saw)
    };
    witnesses.retain(|who| !has_seen(who));
    let Some((blamed, other)) = deed.actor.zip(deed.receiver).filter(|_| !witnesses.is_empty()) else {
        return;
    };
    let (set, customs, sight) =
        (&sim.realm.settings.exchanges, &sim.realm.customs, sim.realm.defs.verbs[deed.verb].sight);
    let (strength, importance, feeling) = (set.witness_strength, set.witness_memory, customs.witness_feeling);
    let regard = customs.regard[landing as usize] * set.witness_regard;
    sim.following(Some(deed.incident), |sim| {
        if deed.severity.is_some() && sim.realm.settings.modules.rumor {
            return witnesses
                .iter()
                .for_each(|who| rumor::witness(sim, *who, deed, Some(blamed), strength, Some(sight)));
        }
        sim.emit(Happening::exchange_seen(blamed, other, kind, witnesses.clone(), deed.place, number));
        let claim = Claim::Deed { deed: deed.clone(), blamed: Some(blamed), denied: false };
        let sighting = Belief::first_hand(claim, Source::Saw, strength, sim.now());
        // It may be talked about now, and the one who bore it should not be told another version.
        beliefs::believe(sim, other, sighting.clone());
        for who in witnesses {
            beliefs::believe(sim, who, sighting.clone());
            if importance >= 1.0 {
                memories::remember(sim, who, sight, Details::of_deed(deed, Some(blamed), importance));
            }
            ties::move_regard(sim, who, blamed, regard, Some(Reason::Deed(deed.clone())));
            feeling.into_iter().for_each(|feeling| feelings::feel(sim, who, feeling, Some(blamed), None));
        }
    });
}
