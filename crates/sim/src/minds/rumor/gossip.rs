//! Passing on news, true or not, and the secrets that get out that way.

use std::sync::Arc;

use fateloom_model::collections::is_listed;
use fateloom_model::defs::Role;
use fateloom_model::event::Happening;
use fateloom_model::fact::Fact;
use fateloom_model::id::{FactId, PersonId};
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::{Belief, Claim, Matter, Secret, Source, Telling};

use super::reports;
use crate::core::Sim;
use crate::minds::psyche::beliefs;

/// One side of a meeting may tell the other their best news. A player tells only when told to.
pub fn met(sim: &mut Sim, teller: PersonId, listener: PersonId) {
    let (realm, person) = (&sim.realm, sim.person(teller));
    if person.profile.player || realm.social(teller).psyche.beliefs.is_empty() {
        return;
    }
    let chance = realm.settings.rumor.gossip_chance
        * (0.5 + realm.nature(teller, Role::Talkative))
        * realm.knob(person, Knob::Gossip);
    if sim.social_stream(teller, Purpose::Rumor).chance(chance)
        && !(sim.realm.is_asleep(teller) || sim.realm.is_asleep(listener))
        && let Some(news) = sim.realm.news(teller, listener).cloned()
    {
        tell(sim, teller, listener, &news);
    }
}

/// Passes on a belief, or a lie in its place.
pub fn tell(sim: &mut Sim, teller: PersonId, listener: PersonId, belief: &Belief) {
    let (mut claim, mut telling) = (belief.claim.clone(), Telling { teller, at: sim.now(), shielded: None });
    if let Some((actor, scapegoat)) = opening_to_lie(&sim.realm, teller, listener, &claim) {
        let chance = sim.realm.settings.rumor.lie_chance * sim.realm.knob(sim.person(teller), Knob::Lies);
        if let (true, Claim::Deed { blamed, .. }) =
            (sim.social_stream(teller, Purpose::Rumor).chance(chance), &mut claim)
        {
            (*blamed, telling.shielded) = (Some(scapegoat), Some(actor));
            sim.realm.state.rumors.lies += 1;
        }
    }
    let strength = belief.strength * sim.realm.trust(listener, teller) * sim.realm.settings.rumor.told_keep;
    let told = Belief {
        claim,
        strength,
        at: telling.at,
        origin: belief.origin,
        chain: reports::passed_on(belief, telling),
        silenced: false,
    };
    let (deed, blamed, key) = match &told.claim {
        Claim::Deed { deed, blamed, .. } => (Some(deed), *blamed, None),
        Claim::Fact(key, _) => (None, None, Some(*key)),
    };
    sim.following(deed.map(|deed| deed.incident), |sim| {
        let (verb, receiver) = (deed.map(|deed| deed.verb), deed.and_then(|deed| deed.receiver));
        sim.emit(Happening::told(teller, listener, verb, blamed, receiver, key, telling.shielded.is_some()));
        if beliefs::believe(sim, listener, told.clone()) {
            hear_news(sim, teller, listener, &told);
        }
    });
}

/// Makes a fact someone's secret, which its `knowers` believe.
pub fn keep_secret(
    sim: &mut Sim,
    subject: PersonId,
    key: FactId,
    value: Fact,
    says: Option<Name>,
    knowers: &[PersonId],
) {
    let secret = Secret { subject, says, knowers: [].into(), exposed: false };
    Arc::make_mut(&mut sim.realm.state.rumors.secrets).insert(key, secret);
    for &knower in knowers {
        beliefs::believe(
            sim,
            knower,
            Belief::first_hand(Claim::fact(key, value.clone()), Source::Knew, 1.0, sim.now()),
        );
        let_in(sim, knower, key);
    }
}

fn hear_news(sim: &mut Sim, teller: PersonId, listener: PersonId, told: &Belief) {
    if let Matter::Fact(key) = told.claim.matter() {
        return let_in(sim, listener, key);
    }
    let authority = told.claim.accusation().and_then(|(deed, _)| reports::authority(&sim.realm, deed));
    if authority.is_some_and(|group| is_listed(&sim.person(listener).profile.groups, group)) {
        reports::make(sim, teller, told);
    }
}

/// Counts someone among those who know a secret, if `key` is one.
fn let_in(sim: &mut Sim, who: PersonId, key: FactId) {
    if !sim.realm.state.rumors.secrets.contains_key(&key) {
        return;
    }
    let Some(secret) = Arc::make_mut(&mut sim.realm.state.rumors.secrets).get_mut(&key) else { return };
    secret.knowers.insert(who);
    if secret.knowers.len() >= sim.realm.settings.rumor.exposed_at as usize
        && !std::mem::replace(&mut secret.exposed, true)
    {
        let subject = secret.subject;
        sim.emit(Happening::exposed(subject, key));
    }
}

/// Whom a liar blames for a deed, and whom they would rather see blamed.
fn opening_to_lie(
    realm: &Realm,
    teller: PersonId,
    listener: PersonId,
    claim: &Claim,
) -> Option<(PersonId, PersonId)> {
    let (rumor, (deed, actor)) = (&realm.settings.rumor, claim.accusation()?);
    let is_liar =
        realm.nature(teller, Role::Honesty) < rumor.liar_below && !realm.person(teller).profile.player;
    // Nobody spites a neighbour by giving them the credit for a kindness.
    let is_misdeed =
        deed.severity.is_some() || realm.defs.verbs.get(deed.verb).is_none_or(|verb| verb.regard <= 0.0);
    // Nor does anyone cover for what was done to them.
    if !is_liar
        || !is_misdeed
        || deed.receiver == Some(teller)
        || !realm.settings.modules.relations
        || realm.regard(teller, actor) >= rumor.lie_spite
    {
        return None;
    }
    let is_plausible = |other: PersonId| ![Some(actor), Some(listener), deed.receiver].contains(&Some(other));
    let others = realm.social(teller).circle.ties.iter().filter(|(other, _)| is_plausible(*other));
    let (scapegoat, regard) =
        others.map(|(other, tie)| (other, tie.regard(realm.now()))).min_by(|a, b| a.1.total_cmp(&b.1))?;
    (regard < rumor.scapegoat).then_some((actor, scapegoat))
}
