//! What someone can start, the board, and the minigame that they must play first.

use fateloom_minigames::{Band, Challenge, Game};
use fateloom_model::input::Undertake;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::realm::activities::Bid;
use fateloom_model::state::activities::OrderStatus;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// A venture or an order as it stands for one person.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Offer {
    /// What to give as the `venture` of an input: a venture's id, or `order:N`.
    pub reference: Name,
    /// The venture.
    pub venture: Name,
    /// Its activity type.
    pub activity: Name,
    /// Its category of expedition.
    pub category: Option<Name>,
    /// What is played for it, by anyone who is not passive.
    pub minigame: Option<Game>,
    /// The skill whose band counts for them.
    pub skill: Option<Name>,
    /// That band, from 0 to 6.
    pub band: u8,
    /// Their role in a fighting party.
    pub role: Option<Name>,
    /// Whom it would be done to.
    pub target: Option<Name>,
    /// The phase that their result would be for, from 0.
    pub phase: u32,
    /// The minute when an order expires.
    pub deadline: Option<f64>,
    /// What an order pays.
    pub reward: Option<f64>,
}

/// An order on the board.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OrderView {
    /// Its number.
    pub number: u64,
    /// What to give as the `venture` of an input.
    pub reference: Name,
    /// The venture that fills it.
    pub venture: Name,
    /// The skill that it calls for.
    pub skill: Option<Name>,
    /// Who posted it. None for the world.
    pub poster: Option<Name>,
    /// What filling it pays.
    pub reward: f64,
    /// The minute when it expires.
    pub deadline: f64,
    /// Where it stands.
    pub status: OrderStatus,
}

impl World {
    /// What someone can start now, or the phase that they can play for.
    ///
    /// # Errors
    /// If there is no such person.
    pub fn offers(&self, person: &str) -> Result<Vec<Offer>, Mistake> {
        let (realm, who) = (self.realm(), self.realm().find_person(person)?);
        let ventures = realm.defs.activities.ventures.iter().map(|(id, _)| (id, None));
        let orders = realm.state.ventures.orders.iter().filter(|(_, order)| order.status.is_live());
        let all = ventures.chain(orders.map(|(number, order)| (order.venture, Some(*number))));
        let live =
            all.filter(|(id, _)| realm.settings.modules.activities && realm.template(*id).gate.is_some());
        Ok(live
            .filter_map(|(id, order)| admitted(realm, realm.bid(who, id, order, None, None)).ok())
            .map(|(offer, _)| offer)
            .collect())
    }

    /// What an input would start, once it has a score.
    ///
    /// # Errors
    /// Whatever the input would be refused with, other than `minigame_required`.
    pub fn offer(&self, input: &Undertake) -> Result<Offer, Mistake> {
        admitted(self.realm(), self.realm().find_bid(input)?).map(|(offer, _)| offer)
    }

    /// The minigame to play for an input's score. None if the venture is ungated or the person passive.
    ///
    /// The deal stays the same until they hand a result in, and tells nothing of the world's dice.
    ///
    /// # Errors
    /// As for [`World::offer`].
    pub fn challenge(&self, input: &Undertake) -> Result<Option<Challenge>, Mistake> {
        let realm = self.realm();
        let (offer, Bid { member, .. }) = admitted(realm, realm.find_bid(input)?)?;
        let Some(game) = offer.minigame.filter(|_| !realm.is_passive(member.person)) else { return Ok(None) };
        let played = realm.venturer(member.person).map_or(0, |own| own.played);
        let key =
            realm.person(member.person).luck.key.of(Purpose::Playing).nth(played).named(&offer.reference);
        let (seed, band) = (key.stream().below(i32::MAX as usize) as i32, Band::ALL[usize::from(offer.band)]);
        Ok(Some(Challenge::new(game, seed, band).with_mage(realm.defs.activities.is_arcane(member.role))))
    }

    /// The orders on the board and those lately closed, oldest first.
    pub fn board(&self) -> Vec<OrderView> {
        let realm = self.realm();
        let orders = realm.state.ventures.orders.iter().map(|(&number, order)| OrderView {
            number,
            reference: realm.reference(order.venture, Some(number)),
            venture: realm.name(order.venture),
            skill: order.skill.map(|skill| realm.name(skill)),
            poster: order.poster.map(|poster| realm.name(poster)),
            reward: order.reward,
            deadline: order.deadline.minutes(),
            status: order.status,
        });
        orders.collect()
    }
}

/// The offer, and the bid with the role that they already have if they are in the party.
fn admitted(realm: &Realm, mut bid: Bid) -> Result<(Offer, Bid), Mistake> {
    let party = realm.admit(&bid)?;
    bid.member = party.and_then(|run| run.member(bid.member.person)).copied().unwrap_or(bid.member);
    let (venture, member) = (realm.template(bid.venture), bid.member);
    let order = bid.order.and_then(|number| realm.state.ventures.orders.get(&number));
    let offer = Offer {
        reference: realm.reference(bid.venture, bid.order),
        venture: realm.name(bid.venture),
        activity: realm.name(venture.activity),
        category: venture.gate.as_ref().and_then(|gate| gate.category.clone()),
        minigame: venture.minigame(),
        skill: member.skill.map(|skill| realm.name(skill)),
        band: member.skill.map_or(0, |skill| realm.band(member.person, skill)),
        role: member.role.map(|role| realm.name(role)),
        target: bid.target.map(|target| realm.name(target)),
        phase: party.map_or(0, |run| run.phases.len() as u32),
        deadline: order.map(|order| order.deadline.minutes()),
        reward: order.map(|order| order.reward),
    };
    Ok((offer, bid))
}
