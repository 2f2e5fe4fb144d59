//! Non-players who take an order from the board, or set out on an expedition, with nobody telling them to.

use fateloom_model::choice::Layer;
use fateloom_model::id::{Id, PersonId, VentureId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::Realm;
use fateloom_model::realm::activities::Bid;
use fateloom_model::state::activities::{Member, Order, OrderStatus};
use fateloom_model::time::Span;

use super::{parties, runs};
use crate::core::Sim;

/// How many of those around a leader are asked along, for each place in the party. A crowd then costs no more.
const ASKED: usize = 3;

/// On the hour, a few people look at the orders that players have passed over. It is as few in any size of
/// world, since there is only the one board.
pub fn read_board(sim: &mut Sim) {
    let (realm, now) = (&sim.realm, sim.now());
    let (rules, people) = (&realm.settings.activities, realm.state.people.len());
    let stale = now - Span::from_minutes(rules.first_pick);
    let orders = realm.state.ventures.orders.iter();
    let left = orders.filter(|(_, order)| {
        order.status == OrderStatus::Open && order.posted <= stale && covers_its_costs(realm, order)
    });
    let mut left = Vec::from_iter(left.map(|(number, order)| (*number, order.venture, order.poster)));
    if left.is_empty() || people == 0 || !realm.settings.modules.activities {
        return;
    }
    let mut stream = realm.state.luck.key.of(Purpose::Volunteering).nth_stream(now.0 as u64);
    let first = stream.below(people);
    for index in (first..).take(people.min(rules.board_readers as usize)) {
        let who = PersonId::new(index % people);
        if is_spare(&sim.realm, who) && is_at_leisure(&sim.realm, who) {
            let taken = left.iter().position(|&(number, venture, poster)| {
                let bid = sim.realm.bid(who, venture, Some(number), None, None);
                poster != Some(who) && volunteer(sim, &bid, &mut stream)
            });
            taken.map(|at| left.remove(at));
        }
    }
}

/// Nobody fills another person's order for nothing, or for less than it costs or than its goods would fetch.
fn covers_its_costs(realm: &Realm, order: &Order) -> bool {
    let venture = realm.template(order.venture);
    let worth = |&(item, count): &(_, f64)| count * realm.defs.economy.price(item).unwrap_or(0.0);
    let each = venture.price + venture.uses.iter().map(worth).sum::<f64>();
    let most = if venture.is_expedition() { venture.party[1] } else { 1 };
    let goods =
        venture.gives.iter().map(|(item, [least, _])| worth(&(*item, f64::from(*least)))).sum::<f64>();
    order.poster.is_none() || (order.reward > 0.0 && order.reward >= goods.max(each * f64::from(most)))
}

/// Someone has finished an action that is in an expedition's `work`.
pub fn feel_the_urge(sim: &mut Sim, who: PersonId, venture: VentureId, stream: &mut Stream) {
    if stream.chance(sim.realm.settings.activities.outing_chance) && is_spare(&sim.realm, who) {
        let bid = sim.realm.bid(who, venture, None, None, None);
        volunteer(sim, &bid, stream);
    }
}

/// Starts it if they would and a player in their place could. Says whether they did.
fn volunteer(sim: &mut Sim, bid: &Bid, stream: &mut Stream) -> bool {
    let (realm, who) = (&sim.realm, bid.member.person);
    let venture = realm.template(bid.venture);
    if venture.gate.is_none() || !would_go(realm, bid) || realm.admit_order(bid).is_err() {
        return false;
    }
    let (is_expedition, modifier) = (venture.is_expedition(), realm.modifier_for(who, bid.venture, None));
    let party = if is_expedition { gather(realm, bid, stream) } else { Some(vec![bid.member]) };
    let Some((members, modifier)) = party.zip(modifier.ok()) else { return false };

    let mut run = runs::open(sim, bid);
    run.unprompted = true;
    if is_expedition {
        members.into_iter().for_each(|member| parties::enlist(sim, &mut run, member));
        parties::hand_in(sim, run, who, modifier);
    } else {
        runs::begin(sim, run, modifier);
    }
    true
}

/// The leader and those around who will come, up to a size that is drawn. `None` if they are too few.
fn gather(realm: &Realm, leader: &Bid, stream: &mut Stream) -> Option<Vec<Member>> {
    let [fewest, most] = realm.template(leader.venture).party.map(|size| size as usize);
    let (wanted, around) = (fewest + stream.below(most - fewest + 1), realm.people_around(leader.place));
    let poster = leader.order.and_then(|number| realm.state.ventures.orders.get(&number)?.poster);
    let mut members = vec![leader.member];
    let (before, after) = around.split_at(stream.below(around.len().max(1)));
    for &who in after.iter().chain(before).filter(|who| **who != leader.member.person).take(ASKED * wanted) {
        if members.len() < wanted && Some(who) != poster && is_spare(realm, who) && is_at_leisure(realm, who)
        {
            let bid = realm.bid(who, leader.venture, None, None, None);
            members.push(bid.member);
            if !would_go(realm, &bid) || realm.admit_means(leader.venture, &members, leader.place).is_err() {
                members.pop();
            }
        }
    }
    (members.len() >= fewest).then_some(members)
}

fn would_go(realm: &Realm, bid: &Bid) -> bool {
    let speaks_to_them = |who| realm.live_talk(who).is_some_and(|talk| talk.partner == bid.member.person);
    realm.is_site(bid.venture, bid.place)
        && realm.is_willing(bid)
        && realm.admit_member(bid).is_ok()
        && !realm.speakers.iter().copied().any(speaks_to_them)
}

/// Whether they are a grown non-player, free to walk off, on whom neither the game nor anyone else has a claim.
fn is_spare(realm: &Realm, who: PersonId) -> bool {
    let person = realm.person(who);
    person.thinks()
        && !person.profile.essential
        && person.directive.is_none()
        && person.leader.is_none()
        && person.followers.is_empty()
        && realm.is_grown(who)
        && realm.walk_time(person, Span::MINUTE).is_some()
        && !realm.is_afloat(person)
        && !realm.is_fleeing(who)
        && realm.social(who).dealings.exchange.is_none()
        && realm.undertaking(who).is_none()
        && realm.live_talk(who).is_none()
}

/// Whether they are standing about, or awake at something of their own choosing.
fn is_at_leisure(realm: &Realm, who: PersonId) -> bool {
    let person = realm.person(who);
    matches!(person.activity.layer, Layer::Idle | Layer::Free)
        && person.here().is_some()
        && !realm.is_asleep(who)
}
