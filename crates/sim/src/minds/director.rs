//! Pacing, decks and casting. Firing a storylet runs effects, so that is in `effects::storylets`.

use std::sync::Arc;

use fateloom_model::defs::director::{Among, Casting, Pacing, Storylet};
use fateloom_model::event::Happening;
use fateloom_model::id::{CastingId, DeckId, Id, PersonId, PlaceId, PlotId, StoryletId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::Due;
use fateloom_model::state::director::{Direction, Tension};
use fateloom_model::time::Span;

use crate::core::{SHORTEST, Sim};

/// However large the world, a storylet gets no more chances than this in an hour.
const MOST_CHANCES: f64 = 10_000.0;

/// A new hour has begun: intensities decay, phases advance, and then each storylet has its chance.
pub fn strike(sim: &mut Sim) {
    for subject in Vec::from_iter(sim.realm.state.director.tensions.keys().copied()) {
        bump(sim, subject, -sim.realm.settings.director.decay);
        advance(sim, subject);
    }
    let (defs, now) = (sim.realm.defs.clone(), sim.now());
    for &id in &defs.director.order {
        let (realm, storylet) = (&sim.realm, &defs.director.storylets[id]);
        let Some(mtb) = storylet.mtb else { continue };
        let scale = realm.storylet_scale(storylet);
        let chances = scale.ceil().min(MOST_CHANCES);
        let rate = Span::HOUR.minutes() * realm.settings.director.events / mtb * scale / chances;
        // Keyed by its name and the hour, so that no other storylet's luck depends on it.
        let key = realm.state.luck.key.of(Purpose::Directing).named(&realm.state.names[id]);
        let (mut stream, chance) = (key.nth_stream(now.0 as u64), 1.0 - libm::exp(-rate));
        for _ in (0..chances as u32).filter(|_| stream.chance(chance)) {
            sim.schedule(now, Due::Storylet(id));
        }
    }
}

pub fn bump(sim: &mut Sim, subject: PlotId, by: f64) {
    let (now, peak_at) = (sim.now(), sim.realm.settings.director.peak_at);
    let tensions = &mut direction(sim).tensions;
    let tension = tensions.entry(subject).or_insert(Tension { since: now, ..Tension::default() });
    tension.intensity = (tension.intensity + by).clamp(0.0, 1.0);
    match tension.phase {
        Pacing::Build if tension.intensity == 0.0 => _ = tensions.remove(&subject),
        Pacing::Build if tension.intensity >= peak_at => enter(sim, subject, Pacing::Peak),
        _ => {}
    }
}

fn advance(sim: &mut Sim, subject: PlotId) {
    let (Tension { intensity, phase, since }, director) =
        (sim.realm.tension(subject), &sim.realm.settings.director);
    let minutes = (sim.now() - since).minutes();
    match phase {
        Pacing::Peak if minutes >= director.peak_minutes => enter(sim, subject, Pacing::Fade),
        Pacing::Fade if intensity < director.relax_at * director.peak_at || intensity == 0.0 => {
            enter(sim, subject, Pacing::Relax)
        }
        Pacing::Relax if minutes >= director.relax_minutes => enter(sim, subject, Pacing::Build),
        _ => {}
    }
}

fn enter(sim: &mut Sim, subject: PlotId, phase: Pacing) {
    let since = sim.now();
    direction(sim)
        .tensions
        .entry(subject)
        .and_modify(|tension| *tension = Tension { phase, since, ..*tension });
    sim.emit(Happening::paced(subject, phase));
}

/// Has a storylet fire in a moment, unless it is about to already. The wait keeps a loop of them from stopping the clock.
pub fn call_for(sim: &mut Sim, storylet: StoryletId) {
    if direction(sim).sequels.insert(storylet) {
        sim.schedule(sim.now() + SHORTEST, Due::Sequel(storylet));
    }
}

/// The next card. A deck is shuffled when it runs out, and never deals one card twice running.
pub fn deal(sim: &mut Sim, id: DeckId, stream: &mut Stream) -> Option<StoryletId> {
    let cards = sim.realm.defs.director.decks[id].clone();
    let deck = direction(sim).decks.entry(id).or_default();
    if cards.iter().all(|card| deck.drawn.contains(card)) {
        deck.drawn.clear();
    }
    let is_left =
        |card: &&StoryletId| !deck.drawn.contains(card) && (cards.len() == 1 || deck.last != Some(**card));
    let left = Vec::from_iter(cards.iter().filter(is_left));
    let card = **left.get(stream.below(left.len()))?;
    deck.drawn.push(card);
    deck.last = Some(card);
    Some(card)
}

/// Fills each role in turn, or else gives the first that nobody fits. It leaves the state as it was.
pub fn cast(
    sim: &mut Sim,
    storylet: &Storylet,
    given: &[(CastingId, PersonId)],
    place: Option<PlaceId>,
    stream: &mut Stream,
) -> Result<Vec<(CastingId, PersonId)>, CastingId> {
    let mut cast: Vec<(CastingId, PersonId)> = Vec::new();
    let filled = storylet.cast.iter().try_for_each(|role| {
        let is_free = |who| cast.iter().chain(given).all(|(_, taken)| *taken != who);
        let lead = cast.first().map(|(_, lead)| *lead);
        let named = given.iter().find(|(id, _)| *id == role.id).map(|(_, who)| *who);
        let who =
            named.or_else(|| audition(&sim.realm, role, lead, place, is_free, stream)).ok_or(role.id)?;
        cast.push((role.id, who));
        direction(sim).cast.set(role.id, who);
        Ok(())
    });
    direction(sim).cast = Default::default();
    filled.map(|()| cast)
}

fn audition(
    realm: &Realm,
    role: &Casting,
    lead: Option<PersonId>,
    place: Option<PlaceId>,
    is_free: impl Fn(PersonId) -> bool,
    stream: &mut Stream,
) -> Option<PersonId> {
    let is_here = |who: &PersonId| realm.person(*who).is_active();
    let mut pool: Vec<PersonId> = match (role.among, lead, place.or_else(|| realm.person(lead?).here())) {
        (Among::Known, Some(lead), _) => {
            realm.social(lead).circle.ties.iter().map(|(who, _)| who).filter(is_here).collect()
        }
        (Among::Here, _, place) => realm.people_around(place?).to_vec(),
        _ => {
            let rows = realm.state.people.len();
            let first = stream.below(rows);
            let everyone = (first..rows).chain(0..first).map(PersonId::new).filter(is_here);
            everyone.take(realm.settings.director.auditions as usize).collect()
        }
    };
    let mut untried = &mut pool[..];
    while let Some((&mut who, rest)) = stream.take(untried) {
        if is_free(who) && realm.all_hold(&role.when, Cast { target: lead, place, ..Cast::of(who) }, stream) {
            return Some(who);
        }
        untried = rest;
    }
    None
}

/// The stream for whatever the director does next. Take it with [`spend_stream`] once that is sure to happen.
pub fn next_stream(realm: &Realm) -> Stream {
    realm.state.luck.key.of(Purpose::Directing).nth_stream(realm.state.director.draws)
}

pub fn spend_stream(sim: &mut Sim) -> Stream {
    let stream = next_stream(&sim.realm);
    direction(sim).draws += 1;
    stream
}

pub fn direction(sim: &mut Sim) -> &mut Direction {
    Arc::make_mut(&mut sim.realm.state.director)
}
