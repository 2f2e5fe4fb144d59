//! A venture's exact odds, before it is tried.

use fateloom_model::defs::activities::{Aspect, Settling, Tier};
use fateloom_model::input::Undertake;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::activities::{Crew, scaled};
use fateloom_model::state::activities::Member;

use super::odds::{Outlook, YieldOdds};
use super::trip;
use crate::world::World;

impl World {
    /// A venture's odds at the input's score, or without one at the passive modifier.
    ///
    /// It need not be one that they can start now. For a member of a party they are the whole party's, from
    /// where it stands, with that score for each player's every result that is not yet handed in.
    ///
    /// # Errors
    /// If a name is unknown, or the score is not a number.
    pub fn outlook(&self, input: &Undertake) -> Result<Outlook, Mistake> {
        let (realm, played) = (self.realm(), self.modifier(input.score.map(|score| score.0))?);
        let bid = realm.find_bid(input)?;
        let (who, venture, alone) = (bid.member.person, realm.template(bid.venture), [bid.member]);
        let modifier = realm.modifier_for(who, bid.venture, None).unwrap_or(played);
        let run = realm.run_of(who).filter(|run| run.venture == bid.venture);
        let (members, place) = run.map_or((&alone[..], bid.place), |run| (&run.members, run.place));
        let crew = Crew { realm, venture, members, place };

        let mut outlook = Outlook { modifier, ..Outlook::default() };
        let given = |factor: f64, chance: f64| {
            let odds = |(item, ends): &(_, _)| yield_odds(Some(realm.name(*item)), *ends, factor, chance);
            Vec::from_iter(venture.gives.iter().map(odds))
        };
        match venture.settles() {
            Some(Settling::Quality) => {
                let quality = crew.modified(Aspect::Quality, 0.5, modifier);
                outlook.tiers = Tier::ALL
                    .into_iter()
                    .zip(realm.settings.activities.tier_odds(quality.factor()))
                    .collect();
                (outlook.yields, outlook.figures) = (given(1.0, 1.0), vec![quality]);
            }
            Some(Settling::Yield) => {
                let each = crew.modified(Aspect::Yield, 1.0, modifier);
                outlook.yields = given(each.factor(), 1.0);
                outlook
                    .yields
                    .extend(venture.project.iter().map(|it| yield_odds(None, it.share, each.factor(), 1.0)));
                outlook.figures.push(each);
            }
            Some(Settling::Lesson) => {
                outlook.figures.push(crew.modified(Aspect::Lesson, venture.lesson, modifier))
            }
            Some(Settling::Expedition) => {
                let own =
                    |member: &Member| realm.modifier_for(member.person, bid.venture, None).unwrap_or(played);
                let order = run.map_or(bid.order, |run| run.order);
                let order = order.and_then(|number| realm.state.ventures.orders.get(&number));
                outlook = trip::outlook(crew, run, &own, order.map_or(0.0, |order| order.reward));
            }
            _ => {
                let chance = crew.success(None, modifier);
                (outlook.success, outlook.yields) = (Some(chance.value), given(1.0, chance.value));
                outlook.figures.push(chance);
            }
        }
        if !venture.is_expedition() {
            outlook.figures.push(crew.figure(Aspect::Time, venture.lasts.minutes()));
        }
        if crew.cost() > 0.0 {
            outlook.figures.push(Crew { members: &alone, ..crew }.figure(Aspect::Cost, venture.price));
        }
        Ok(outlook)
    }
}

/// With `chance` that there is any yield at all.
fn yield_odds(item: Option<Name>, [low, high]: [u32; 2], factor: f64, chance: f64) -> YieldOdds {
    let mut pmf = Vec::from_iter((chance < 1.0).then_some((0.0, 1.0 - chance)));
    for count in (low..=high).map(|base| scaled(base, factor)) {
        let each = chance / f64::from(high - low + 1);
        match pmf.last_mut().filter(|(last, _)| *last == count) {
            Some((_, sum)) => *sum += each,
            None => pmf.push((count, each)),
        }
    }
    YieldOdds::new(item, pmf)
}
