//! The ventures that non-players settle in the course of their actions.

use fateloom_model::choice::Layer;
use fateloom_model::event::Happening;
use fateloom_model::id::{PersonId, VentureId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::activities::Bid;
use fateloom_model::state::Intent;
use fateloom_model::state::economy::{Holder, Party};

use super::outcomes::{self, Spoils};
use super::{runs, volunteers};
use crate::core::{Sim, goods, money, steps};

/// Draws one of the ventures that have the action in their `work`. If it does not suit, nothing comes of it.
#[inline(never)]
pub fn finished(sim: &mut Sim, who: PersonId, intent: &Intent, layer: Layer) {
    let (realm, person) = (&sim.realm, sim.person(who));
    let Some(ventures) = realm.defs.activities.work.get(intent.action) else { return };
    if !realm.settings.modules.activities || person.profile.player || !realm.remains(who) {
        return;
    }
    let mut stream = person.luck.key.of(Purpose::Volunteering).nth_stream(sim.now().0 as u64);
    let venture = ventures[stream.below(ventures.len())];
    if !realm.is_site(venture, intent.place) {
        return;
    }
    if !realm.template(venture).is_expedition() {
        settle(sim, who, venture, intent, layer);
    } else if matches!(layer, Layer::Free | Layer::Routine | Layer::Job) {
        volunteers::feel_the_urge(sim, who, venture, &mut stream);
    }
}

/// The action has taken the time, so it settles at once. On a shift the workplace finds the materials, pays
/// only the wage and keeps what is made, so there is nothing of their own to sell.
fn settle(sim: &mut Sim, who: PersonId, venture: VentureId, intent: &Intent, layer: Layer) {
    let realm = &sim.realm;
    let bid = Bid { place: intent.place, ..realm.bid(who, venture, None, None, intent.target) };
    let is_shift = steps::origin(realm, who, layer) == Layer::Job;
    if !realm.is_willing(&bid)
        || (is_shift && realm.template(venture).sells.is_some())
        || realm.admit_terms(&bid).is_err()
        || (!is_shift && realm.admit_means(venture, &[bid.member], bid.place).is_err())
    {
        return;
    }
    let mut run = runs::draft(&bid, sim.now());
    run.modifier = realm.modifier_for(who, venture, None).ok();
    if !is_shift {
        runs::charge(sim, &mut run);
    }
    let mut stream = sim.social_stream(who, Purpose::Settling);
    let Spoils { mut reckoning, items } = outcomes::roll(sim, &run, &mut stream);

    let (defs, holder) =
        (sim.realm.defs.clone(), if is_shift { Holder::Stock(bid.place) } else { Holder::Person(who) });
    for (item, count) in items {
        let room = sim.realm.settings.activities.shelf - sim.realm.held_by(holder, item);
        if room > 0.0 {
            goods::add(sim, holder, item, count.min(room));
        }
        reckoning.items.push((sim.realm.name(item), count));
    }
    reckoning.money = if is_shift { 0.0 } else { reckoning.money };
    if reckoning.money > 0.0 {
        money::pay(sim, Party::World, Party::Person(who), reckoning.money, &sim.realm.name(venture));
    }
    // Hours that the action itself counts as practice are not counted twice.
    let member = &mut run.members[0];
    member.skill = member.skill.filter(|skill| defs.actions[intent.action].trains.get(*skill).is_none());
    outcomes::train(sim, &run, defs.activities.ventures[venture].lasts.hours(), &mut stream);
    outcomes::follow_up(sim, &run, reckoning.ending);
    sim.emit(Happening::worked(who, venture, bid.place, Box::new(reckoning)));
}
