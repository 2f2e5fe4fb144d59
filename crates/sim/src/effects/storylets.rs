//! Firing storylets, and the effects of `director`.

use fateloom_model::collections::Recent;
use fateloom_model::event::Happening;
use fateloom_model::expr::{DirectorEffect, Effect, Reliance, SocialEffect};
use fateloom_model::id::{CastingId, DeckId, PersonId, PlaceId, StoryletId};
use fateloom_model::random::Stream;
use fateloom_model::realm::Cast;
use fateloom_model::state::director::Firing;

use crate::core::{Sim, incidents};
use crate::minds::director::{self, direction};

/// How many firings are kept.
const HISTORY: usize = 100;

pub(super) fn apply(sim: &mut Sim, effect: &DirectorEffect, cast: Cast<'_>, stream: &mut Stream) {
    match effect {
        _ if !sim.realm.settings.modules.director => {}
        DirectorEffect::Bump(subject, by) => {
            let by = sim.realm.number(by, &cast, stream);
            director::bump(sim, subject.unwrap_or(sim.realm.defs.director.world), by);
        }
        DirectorEffect::Trigger(storylet) => director::call_for(sim, *storylet),
    }
}

/// Its chance has come up. It fires, or a card does in its stead, if it is eligible and can be cast.
pub fn chance(sim: &mut Sim, id: StoryletId) {
    if !is_on(sim, id) {
        return;
    }
    let mut stream = director::spend_stream(sim);
    let fired = sim.realm.holdup(id, &mut stream).is_none()
        && match sim.realm.defs.director.storylets[id].deck {
            Some(deck) => draw(sim, deck, &mut stream),
            None => fire(sim, id, None, &[], &mut stream).is_ok(),
        };
    if fired {
        let (now, direction) = (sim.now(), direction(sim));
        direction.fired.insert(id, now);
        direction.unprompted += 1;
    }
}

/// An effect called for it.
pub fn sequel(sim: &mut Sim, id: StoryletId) {
    direction(sim).sequels.remove(&id);
    if is_on(sim, id) {
        let mut stream = director::spend_stream(sim);
        // With nobody for a role, it does not happen.
        fire(sim, id, None, &[], &mut stream).ok();
    }
}

/// Says whether the card fired.
pub fn draw(sim: &mut Sim, deck: DeckId, stream: &mut Stream) -> bool {
    let card = director::deal(sim, deck, stream).filter(|card| sim.realm.holdup(*card, stream).is_none());
    card.is_some_and(|card| fire(sim, card, None, &[], stream).is_ok())
}

/// Fires it whether or not it is eligible. If a role cannot be filled, gives that and changes nothing.
pub fn fire(
    sim: &mut Sim,
    id: StoryletId,
    place: Option<PlaceId>,
    given: &[(CastingId, PersonId)],
    stream: &mut Stream,
) -> Result<(), CastingId> {
    let (defs, at) = (sim.realm.defs.clone(), sim.now());
    let storylet = &defs.director.storylets[id];
    let place = place.or_else(|| sim.realm.empty_place(storylet.unseen?, stream, |_| true));
    let cast = director::cast(sim, storylet, given, place, stream)?;
    let mut people = cast.iter().map(|(_, who)| *who);
    let (lead, others) = (people.next(), Vec::from_iter(people));
    let place = place.or_else(|| Some(sim.person(lead?).footing(at)).filter(|_| storylet.unseen.is_none()));

    let record = direction(sim);
    record.fired.insert(id, at);
    record.history.push_back(Firing { storylet: id, at, place, cast: cast.clone() });
    record.history.keep_latest(HISTORY);
    record.cast = cast.into_iter().collect();
    let (settings, scale) = (&sim.realm.settings.director, sim.realm.storylet_scale(storylet).max(1.0));
    // What happens ten times as often in a city is a tenth as much to it.
    director::bump(
        sim,
        storylet.subject,
        storylet.bump.unwrap_or(settings.bump) * settings.intensity / scale,
    );

    incidents::open(sim, |sim| {
        sim.emit(Happening::storylet(id, storylet.label.clone(), lead, others.clone(), place));
        for effect in
            storylet.then.iter().filter(|effect| place.is_some() || !Reliance::of_effect(effect).place)
        {
            match (lead, sim.realm.impersonal(place)) {
                (Some(lead), _) => super::apply(
                    sim,
                    effect,
                    Cast { target: others.first().copied(), place, ..Cast::of(lead) },
                    stream,
                ),
                (None, Some(occasion)) => apply_impersonal(sim, effect, occasion, stream),
                (None, None) => {}
            }
        }
    });
    direction(sim).cast = Default::default();
    Ok(())
}

/// Keeps the one who stands in for nobody out of what happens.
fn apply_impersonal(sim: &mut Sim, effect: &Effect, cast: Cast<'_>, stream: &mut Stream) {
    match effect {
        Effect::If(condition, effect) => {
            if sim.realm.value(condition, &cast, stream).holds() {
                apply_impersonal(sim, effect, cast, stream);
            }
        }
        Effect::As(whose, effect) => {
            if let Some(person) = sim.realm.value(whose, &cast, stream).person() {
                super::apply(sim, effect, Cast::of(person), stream);
            }
        }
        Effect::Log(phrases) => {
            let text = super::note(&sim.realm, phrases, cast, stream);
            sim.emit(Happening::note(None, text.into()));
        }
        Effect::Emit(name, value) => {
            let data = Box::new(sim.realm.to_store(value, &cast, stream).into());
            sim.emit(Happening::signal(name.clone(), None, data));
        }
        // These go ahead even if the stand-in has gone.
        Effect::Social(SocialEffect::Director(effect)) => apply(sim, effect, cast, stream),
        Effect::Social(SocialEffect::Life(effect)) => super::lives::apply(sim, effect, cast),
        _ => super::apply(sim, effect, cast, stream),
    }
}

/// An edit to the pack may have dropped it since it was queued.
fn is_on(sim: &Sim, id: StoryletId) -> bool {
    sim.realm.settings.modules.director && sim.realm.state.names.is_live(id)
}
