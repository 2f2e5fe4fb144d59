//! A venture's exact odds, before it is tried.

use fateloom_model::defs::activities::{Aspect, Figure, Leg, Settling, Tier};
use fateloom_model::input::Undertake;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::activities::{Crew, Fortune, scaled};
use fateloom_model::realm::suffices;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// How a venture would go, as things stand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Outlook {
    /// The modifier that these odds are for.
    pub modifier: f64,
    /// The chance of success, if it settles by one.
    pub success: Option<f64>,
    /// The chance of each tier, worst first, if it makes something.
    pub tiers: Vec<(Tier, f64)>,
    /// What it would bring in.
    pub yields: Vec<YieldOdds>,
    /// The phases of an expedition that are still to come.
    pub phases: Vec<PhaseOutlook>,
    /// The working. In place of its roll, a quality has a base of 0.5 here, and a yield of 1.
    pub figures: Vec<Figure>,
}

/// How many of one thing a venture would bring in.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct YieldOdds {
    /// The item. None for work toward a project.
    pub item: Option<Name>,
    /// The mean count.
    pub mean: f64,
    /// Each count with its chance, lowest first.
    pub pmf: Vec<(f64, f64)>,
}

/// How one phase would go, if the party got that far.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PhaseOutlook {
    /// What it is called.
    pub label: Name,
    /// How many encounters it has.
    pub encounters: u32,
    /// The chance of winning each, over all weather and rituals.
    pub success: f64,
    /// The working. Its `success` is for fair weather and no ritual, and its `damage` for the middle roll.
    pub figures: Vec<Figure>,
}

impl World {
    /// A venture's odds at the input's score, or without one at the passive modifier.
    ///
    /// It need not be one that they can start now. For a member of a party they are the whole party's, with
    /// everyone at that modifier.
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
                let gone = run.filter(|run| !run.phases.is_empty());
                let mut supplies = gone.map_or(venture.supplies * members.len() as f64, |run| run.supplies);
                let legs = venture.phases.iter().skip(gone.map_or(0, |run| run.phases.len()));
                outlook.phases = legs.map(|leg| phase(crew, leg, &mut supplies, modifier)).collect();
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
    YieldOdds { item, mean: pmf.iter().map(|(count, chance)| count * chance).sum(), pmf }
}

fn phase(crew: Crew<'_>, leg: &Leg, supplies: &mut f64, modifier: f64) -> PhaseOutlook {
    let rules = &crew.realm.settings.activities;
    let (rations, storm, ritual) = (crew.rations(leg), crew.figure(Aspect::Storm, leg.storm), crew.ritual());
    let hunger = !suffices(*supplies, rations.value);
    *supplies = (*supplies - rations.value).max(0.0);

    let either = |chance: f64| [(false, 1.0 - chance), (true, chance)];
    let under = |storm, ritual| crew.success(Some((leg, Fortune { storm, hunger, ritual })), modifier);
    let casts = either(ritual.as_ref().map_or(0.0, |ritual| ritual.value));
    let in_weather =
        |storm| casts.iter().map(|(holds, chance)| chance * under(storm, *holds).value).sum::<f64>();
    let success = either(storm.value).iter().map(|(storm, chance)| chance * in_weather(*storm)).sum();

    let mut figures =
        vec![under(false, false), crew.modified(Aspect::Quality, 0.5, modifier), rations, storm];
    figures.extend(ritual.into_iter().chain([crew.capacity()]));
    let shared = [
        (Aspect::Time, leg.lasts.minutes()),
        (Aspect::Terrain, leg.terrain),
        (Aspect::Hazard, leg.hazard),
        (Aspect::Spoilage, rules.spoilage),
        (Aspect::Plunder, rules.plunder),
        (Aspect::Retreat, rules.retreat_chance),
        (Aspect::Mending, rules.mending),
    ];
    figures.extend(shared.map(|(aspect, base)| crew.figure(aspect, base)));
    let own = [
        (Aspect::Struck, rules.struck_chance),
        (Aspect::Block, rules.block_chance),
        (Aspect::Damage, leg.damage.middle()),
        (Aspect::Resilience, rules.resilience),
    ];
    for member in crew.members.iter().filter(|_| leg.damage.high > 0.0) {
        figures.extend(own.map(|(aspect, base)| crew.personal(aspect, base, member.person)));
    }
    figures.retain(|figure| figure.base > 0.0 || figure.aspect == Aspect::Success);
    PhaseOutlook { label: leg.label.clone(), encounters: leg.encounters, success, figures }
}
