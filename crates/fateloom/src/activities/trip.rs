//! The odds of an expedition: of each phase, and of the whole.

use fateloom_model::defs::activities::{Aspect, Ending, Leg};
use fateloom_model::realm::activities::{Crew, Fortune};
use fateloom_model::state::activities::{Member, Run, Stage};

use super::odds::{Outlook, PhaseOutlook, TripOutlook, YieldOdds};
use super::ways::{self, Prospect, Start};

/// The odds for a crew whose players would all earn `played`. `run` is their party's, if they have formed one.
pub(super) fn outlook(
    crew: Crew<'_>,
    run: Option<&Run>,
    played: &dyn Fn(&Member) -> f64,
    reward: f64,
) -> Outlook {
    let (venture, size) = (crew.venture, crew.members.len() as f64);
    let gone = run.filter(|run| run.stage != Stage::Mustering);
    let mean = |of: &dyn Fn(&Member) -> f64| crew.members.iter().map(of).sum::<f64>() / size;
    let under_way = gone.filter(|run| run.stage == Stage::Running).and_then(|run| run.modifier);
    let next = under_way.unwrap_or_else(|| mean(&|member| member.modifier.unwrap_or_else(|| played(member))));
    let modifiers = [next].into_iter().chain(std::iter::repeat(mean(played)));

    let mut supplies = gone.map_or(venture.supplies * size, |run| run.supplies);
    let legs = venture.phases.iter().skip(gone.map_or(0, |run| run.phases.len())).zip(modifiers);
    let (phases, prospects): (Vec<_>, Vec<_>) =
        legs.map(|(leg, modifier)| phase(crew, leg, &mut supplies, modifier)).unzip();
    let mut outlook = Outlook { modifier: next, phases, ..Outlook::default() };

    let toll = |member: &Member| if gone.is_some() { member.toll } else { crew.first_toll(member.person) };
    let start = Start {
        tally: gone.map_or([0, 0], |run| run.tally),
        cargo: gone.map_or(venture.cargo, |run| run.cargo),
        quality: gone.and_then(Run::quality),
        tolls: crew.members.iter().map(toll).collect(),
    };
    let Some(sums) = ways::add_up(crew, &prospects, &start) else { return outlook };
    for (phase, reached) in outlook.phases.iter_mut().zip(&sums.reached) {
        phase.reached = Some(*reached);
    }
    let success = sums.chance(Ending::Succeeded);
    let brought = |(item, ends): &(_, _)| YieldOdds::new(Some(crew.realm.name(*item)), sums.counts(*ends));
    (outlook.success, outlook.yields) = (Some(success), venture.gives.iter().map(brought).collect());
    outlook.trip = Some(TripOutlook {
        endings: sums.endings.to_vec(),
        loads: sums.mean_loads(),
        quality: sums.quality,
        money: venture.pay * sums.paid_quality + reward * success,
    });
    outlook
}

fn phase<'a>(
    crew: Crew<'_>,
    leg: &'a Leg,
    supplies: &mut f64,
    modifier: f64,
) -> (PhaseOutlook, Prospect<'a>) {
    let (rations, hunger) = crew.eat(leg, supplies);
    let (storm, ritual, haulage) = (crew.figure(Aspect::Storm, leg.storm), crew.ritual(), crew.haulage());

    let either = |chance: f64| [(false, 1.0 - chance), (true, chance)];
    let under = |storm, ritual| crew.success(Some((leg, Fortune { storm, hunger, ritual })), modifier);
    let casts = either(ritual.as_ref().map_or(0.0, |ritual| ritual.value));
    let in_weather = |(storm, often): (bool, f64)| {
        casts.map(|(holds, chance)| (often * chance, under(storm, holds).value))
    };
    let fortunes = either(storm.value).map(in_weather).concat();
    let success = fortunes.iter().map(|(chance, win)| chance * win).sum();

    let mut figures =
        vec![under(false, false), crew.modified(Aspect::Quality, 0.5, modifier), rations, storm];
    figures.extend(ritual);
    figures.extend([
        haulage.capacity,
        crew.figure(Aspect::Time, leg.lasts.minutes()),
        crew.figure(Aspect::Terrain, leg.terrain),
        haulage.spoilage,
        haulage.plunder,
        crew.retreat(),
        crew.mending(),
    ]);
    for who in crew.members.iter().map(|member| member.person) {
        figures.push(crew.mishap(leg, who));
        if leg.damage.high > 0.0 {
            figures.extend(crew.blow(who));
            figures.extend([crew.wound(leg.damage.middle(), who).0, crew.resilience(who)]);
        }
    }
    figures.retain(|figure| figure.base > 0.0 || figure.aspect == Aspect::Success);
    let (label, encounters) = (leg.label.clone(), leg.encounters);
    (
        PhaseOutlook { label, reached: None, encounters, success, figures },
        Prospect { leg, modifier, fortunes },
    )
}
