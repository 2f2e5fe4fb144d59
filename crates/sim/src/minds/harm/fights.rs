//! Blows, the fights that are made of them, and a character's answer to a player's.

use fateloom_model::choice::Layer;
use fateloom_model::defs::exchanges::Parting;
use fateloom_model::defs::harm::{Malice, Stance, Usage};
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::Realm;
use fateloom_model::state::Intent;
use fateloom_model::state::harm::Harm;
use fateloom_model::time::Span;

use super::wounds::{self, Blow, Setting};
use super::{choices, plots, scars_mut};
use crate::core::agenda::Motive;
use crate::core::pools::Injury;
use crate::core::{SHORTEST, Sim, activity};
use crate::minds::exchanges::{blows, ending};

/// Has the first of `pair` land one blow on the second.
pub fn strike(sim: &mut Sim, pair: [PersonId; 2], intent: Malice) {
    if sim.realm.armory().is_some() {
        let mut stream = sim.social_stream(pair[0], Purpose::Harming);
        deliver(sim, pair[0], swing(&sim.realm, pair, intent, &mut stream));
    }
}

fn swing(realm: &Realm, [by, to]: [PersonId; 2], intent: Malice, stream: &mut Stream) -> Blow {
    let (set, bare) = (&realm.settings.harm, wounds::by_hand(by, intent));
    let injury = match realm.weapon(by) {
        Some((item, means)) => {
            Injury { means: Some(item), via: means.usage.way().unwrap_or(bare.via), ..bare }
        }
        None => Injury { kind: Some(realm.usages.fist_kind), ..bare },
    };
    let usual = set.fist + realm.weapon_severity(by) * set.means_blow;
    Blow::new(to, (usual * (1.0 + stream.between(-1.0, 1.0) * set.blow_spread)).min(1.0), injury)
}

/// A weapon's blow also brings whatever its wielder has to coat it with.
fn deliver(sim: &mut Sim, by: PersonId, blow: Blow) {
    let coats = sim.realm.means_held(by).filter(|(_, means)| means.usage == Usage::Coat);
    let coat =
        coats.map(|(item, means)| (item, means.severity)).next().filter(|_| blow.injury.means.is_some());
    wounds::inflict(sim, blow.clone());
    if let Some((item, severity)) = coat {
        plots::use_up(sim, by, item);
        let (severity, injury) =
            (severity.unwrap_or(sim.realm.settings.harm.dose), Injury { means: Some(item), ..blow.injury });
        // The blow has been seen and answered, and this is no second one.
        wounds::inflict(
            sim,
            Blow { severity, injury, seen_by: Some(Vec::new()), setting: Setting::Fight, ..blow },
        );
    }
}

/// The next blow of the fight with this number, if it is still on.
pub(super) fn take_turn(sim: &mut Sim, number: u64) {
    let Some(exchange) = sim.realm.state.exchanges.live.get(&number).cloned() else { return };
    let pair @ [starter, other] = [0, 1].map(|index| exchange.members[index].who);
    if exchange.turn == 0 && pair.iter().all(|who| sim.realm.can_talk(*who, exchange.place)) {
        blows::square_up(sim, number);
        [[starter, other], [other, starter]].into_iter().for_each(|sides| hold(sim, number, sides));
    }
    if let Some(leaver) = pair.into_iter().find(|who| sim.person(*who).activity.layer != Layer::Fight) {
        return ending::end(sim, number, Parting::Left, Some(leaver));
    }
    let mut stream = sim.social_stream(starter, Purpose::Harming);
    let (sides @ [by, struck], intent) = if stream.chance(sim.realm.fighting_odds(starter, other)) {
        (pair, Malice::Meant)
    } else {
        ([other, starter], Malice::Defense)
    };
    let blow = Blow {
        seen_by: Some(Vec::new()),
        setting: Setting::Fight,
        ..swing(&sim.realm, sides, intent, &mut stream)
    };
    blows::land(sim, number, sides, blow.severity, &mut stream);
    let incident = sim.realm.exchange_of(by).and_then(|exchange| Some(exchange.seen.as_ref()?.incident));
    sim.following(incident, |sim| deliver(sim, by, blow));

    let realm = &sim.realm;
    let (hurt, limit, chooses) =
        (realm.hurt(struck), realm.yield_point(struck), !realm.person(struck).profile.player);
    if !realm.state.exchanges.live.contains_key(&number) {
        // They went down.
    } else if chooses && hurt >= limit {
        ending::end(sim, number, Parting::Yielded, Some(struck));
    } else if chooses && stream.chance(realm.settings.harm.walk_off * hurt / limit) {
        ending::end(sim, number, Parting::Left, Some(struck));
    } else {
        blows::go_on(sim, number, sides, &mut stream);
    }
}

/// Keeps someone in a fight for longer than it can last. Its ending lets them go.
fn hold(sim: &mut Sim, number: u64, [who, foe]: [PersonId; 2]) {
    activity::stop(sim, who);
    let ([one, other], set) = (blows::gap(sim, number), &sim.realm.settings.harm);
    let longest = Span::from_minutes(one.max(other).max(SHORTEST.minutes()) * f64::from(set.blows + 1));
    let (action, place, motive) = (
        sim.realm.usages.fighting,
        sim.person(who).place,
        Motive { rank: set.fight_rank, layer: Layer::Fight },
    );
    let intent = Intent { action, place, target: Some(foe), until: None, stretch: false };
    activity::act(sim, who, intent, None, sim.now() + longest, motive);
}

/// Has a character who has struck a player, or been struck by one, choose what to do next.
pub(super) fn respond(sim: &mut Sim, harm: &Harm) {
    let (realm, now) = (&sim.realm, sim.now());
    let Some(by) = harm.by.filter(|_| realm.settings.harm.direct.contains(&harm.via)) else { return };
    let (who, player) = match [harm.to, by].map(|who| realm.person(who).profile.player) {
        [false, true] => (harm.to, by),
        [true, false] => (by, harm.to),
        _ => return,
    };
    if ![who, player].iter().all(|each| realm.person(*each).is_active()) || realm.is_down(who) {
        return;
    }
    let gap = realm.settings.harm.fight_gap;
    let last = scars_mut(sim, who).scuffle.replace((player, now));
    let start = last.is_none_or(|(foe, at)| foe != player || (now - at).minutes() >= gap);
    let stances = sim.realm.stances(who, player);
    let Some(answer) = sim.social_stream(who, Purpose::Harming).weighted(stances.into_iter()) else { return };
    let helper = sim.realm.helper(who, player).filter(|_| answer == Stance::Help);
    sim.emit(Happening::responded(who, player, answer, helper, start));
    if answer == Stance::Flee {
        choices::flee(sim, who);
    }
}
