//! Pairing, and having children.

use fateloom_model::collections::Ordered;
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::Sentiment;
use fateloom_model::time::Span;

use super::{arrivals, openings};
use crate::core::Sim;
use crate::minds::relations::ties;

const MY_PARTNER: &str = "my partner";

/// Pairs someone with the one they are most drawn to, of those they love and are loved by.
pub fn court(sim: &mut Sim, who: PersonId) {
    let realm = &sim.realm;
    if !realm.is_single(who) {
        return;
    }
    let drawn = realm.social(who).circle.ties.iter().filter(|(other, tie)| {
        loves(realm, who, tie.regard(realm.now()), tie.attraction)
            && loves(realm, *other, realm.regard(*other, who), realm.attraction(*other, who))
            && realm.are_a_match(who, *other)
    });
    if let Some((other, _)) = drawn.max_by(|a, b| a.1.attraction.total_cmp(&b.1.attraction)) {
        pair(sim, who, other);
    }
}

fn loves(realm: &Realm, who: PersonId, regard: f64, attraction: f64) -> bool {
    realm.settings.lifecycle.auto_pair.is_some_and(|needed| {
        let courtship = realm.knob(realm.person(who), Knob::Courtship);
        courtship > 0.0
            && attraction * courtship >= needed.attraction.0
            && regard * courtship >= needed.regard.0
    })
}

/// The caller has made sure that they may.
pub fn pair(sim: &mut Sim, one: PersonId, other: PersonId) {
    for (who, former) in [one, other].map(|who| (who, sim.realm.partner(who))) {
        for (who, former) in former.into_iter().flat_map(|former| [(who, former), (former, who)]) {
            sim.social_mut(who)
                .circle
                .ties
                .entry(former)
                .sentiments
                .edit(|all| all.retain(|it| it.label != MY_PARTNER));
        }
    }
    ties::set_partner(sim, one, Some(other));
    sim.emit(Happening::paired(one, other));
    let amount = sim.realm.settings.lifecycle.partner_sentiment;
    for (who, partner) in [(one, other), (other, one)] {
        ties::add_sentiment(sim, who, partner, Sentiment { label: MY_PARTNER.into(), amount, until: None });
    }
    if sim.realm.settings.lifecycle.move_in {
        set_up_house(sim, [one, other]);
    }
}

fn set_up_house(sim: &mut Sim, mut couple: [PersonId; 2]) {
    let realm = &sim.realm;
    let profile = |who| &realm.person(who).profile;
    // The game has put these where they are.
    let is_fixed = |who| profile(who).essential || profile(who).player;
    couple.order_by_key(|who| (profile(*who).home.is_none(), !is_fixed(*who), realm.housemates(*who).len()));
    let [host, guest] = couple;
    let Some(home) = profile(host).home.filter(|home| profile(guest).home != Some(*home) && !is_fixed(guest))
    else {
        return;
    };
    let (own, would_move) =
        ((home, realm.household(host)), !is_fixed(host) && !realm.housemates(host).is_empty());
    let empty = would_move.then(|| openings::claim_home(sim, home)).flatten();
    empty.into_iter().for_each(|empty| openings::move_house(sim, host, empty));
    openings::move_house(sim, guest, empty.unwrap_or(own));
}

/// A couple's daily chance, which falls to the one with the lower id.
pub fn try_for_child(sim: &mut Sim, who: PersonId) {
    let (realm, lifecycle) = (&sim.realm, &sim.realm.settings.lifecycle);
    let Some(partner) = realm.partner(who).filter(|partner| who < *partner) else { return };
    let ages = lifecycle.fertile[0].max(realm.settings.relations.adult)..=lifecycle.fertile[1];
    if ![who, partner]
        .into_iter()
        .all(|each| realm.person(each).is_active() && ages.contains(&realm.age_of(each)))
    {
        return;
    }
    let births = realm.knob(realm.person(who), Knob::Births) * realm.person(partner).knob(Knob::Births);
    let chance = lifecycle.fertility * births * Span::DAY.minutes() / lifecycle.year;
    if chance == 0.0 || !sim.social_stream(who, Purpose::Living).chance(chance) {
        return;
    }
    let realm = &sim.realm;
    let has_room = realm.housemates(who).len() + 1 < realm.settings.lifecycle.full_house as usize;
    if has_room && !realm.share_blood(who, partner) && arrivals::has_room(realm) {
        let id = arrivals::next_id(realm, arrivals::BORN);
        let child = arrivals::newborn(realm, &id, &[who, partner]);
        arrivals::deliver(sim, &id, child);
    }
}
