//! A venture's odds, its settlement and its progress, as text.

use fateloom::activities::{
    Aspect, Figure, Outlook, Reckoning, RunView, Stage, TripOutlook, VenturerView, YieldOdds,
};
use fateloom::{Name, World};

use crate::page::Page;
use crate::people::{name, place_name};
use crate::words::{count, joined};

pub fn percent(chance: f64) -> String {
    format!("{}%", (chance * 1e4).round() / 100.0)
}

/// The most counts of a yield that are listed, each with its chance.
const MOST_COUNTS: usize = 8;

pub fn write_outlook(page: &mut Page, world: &World, outlook: &Outlook) {
    let success = match &outlook.trip {
        Some(trip) => trip_rows(trip),
        None if outlook.phases.is_empty() => {
            Vec::from_iter(outlook.success.map(|it| ("chance".into(), percent(it))))
        }
        None => vec![("whole trip".into(), "too many ways to go to add up".into())],
    };
    let tiers = outlook.tiers.iter().map(|(tier, chance)| (tier.name().to_owned(), percent(*chance)));
    let yields = outlook.yields.iter().map(|each| {
        (each.item.as_ref().map_or("work".to_owned(), |item| world.item_label(item)), counts(each))
    });
    let odds = [("modifier".to_owned(), figure(outlook.modifier))]
        .into_iter()
        .chain(success)
        .chain(tiers)
        .chain(yields);
    page.list(odds.chain(outlook.figures.iter().map(|figure| row(world, figure))));
    for phase in &outlook.phases {
        let encounters = count(phase.encounters as usize, "encounter", "encounters");
        let reached = phase.reached.map(percent).filter(|chance| chance != "100%");
        let reached = reached.map_or(String::new(), |chance| format!(", reached {chance} of the time"));
        let title =
            format!("{}{reached}: {encounters}, won {} of the time", phase.label, percent(phase.success));
        // The rest are only the settings.
        let is_telling = |it: &&Figure| {
            !it.passives.is_empty()
                || [Aspect::Success, Aspect::Storm, Aspect::Hazard, Aspect::Time].contains(&it.aspect)
        };
        page.section(&title, phase.figures.iter().filter(is_telling).map(|figure| row(world, figure)));
    }
}

fn trip_rows(trip: &TripOutlook) -> Vec<(String, String)> {
    let endings = trip.endings.iter().map(|(ending, chance)| (ending.name().to_owned(), percent(*chance)));
    let means = [("quality", trip.quality), ("money", trip.money), ("loads", trip.loads)];
    let means = means.into_iter().filter(|(_, mean)| *mean > 0.0);
    endings
        .chain(means.map(|(what, mean)| (what.to_owned(), format!("{} on average", figure(mean)))))
        .collect()
}

fn counts(odds: &YieldOdds) -> String {
    match &odds.pmf[..] {
        [(least, _), .., (most, _)] if odds.pmf.len() > MOST_COUNTS => {
            format!("{least} to {most}, {} on average", figure(odds.mean))
        }
        pmf => Vec::from_iter(pmf.iter().map(|(count, chance)| format!("{count} ({})", percent(*chance))))
            .join(", "),
    }
}

/// Why each of its phases, and then the whole, came out as it did.
pub fn write_working(page: &mut Page, world: &World, run: &RunView) {
    let rows =
        |reckoning: &Reckoning| Vec::from_iter(reckoning.figures.iter().map(|figure| row(world, figure)));
    for (index, phase) in run.phases.iter().enumerate() {
        page.section(&format!("Phase {}: {}", index + 1, phase.ending.name()), rows(phase));
    }
    if let Some(outcome) = &run.outcome {
        let tier = outcome.tier.map(|tier| ("tier".to_owned(), tier.name().to_owned()));
        let running = outcome.quality.filter(|_| tier.is_none()).map(|it| ("quality".to_owned(), figure(it)));
        let title = format!(
            "{}: {}",
            crate::words::capitalised(&world.venture_label(&run.venture)),
            outcome.ending.name()
        );
        page.section(&title, rows(outcome).into_iter().chain(tier).chain(running));
    }
}

/// For `show`.
pub fn write_venturer(page: &mut Page, world: &World, venturer: &VenturerView) {
    let live = venturer.latest.iter().filter(|run| run.outcome.is_none());
    let charts =
        venturer.charts.iter().map(|(place, stage)| format!("{} {}", stage.name(), place_name(world, place)));
    page.section(
        "Ventures",
        [("now", joined(live.map(|run| progress(world, run)))), ("has", joined(charts))],
    );
    venturer.latest.iter().for_each(|run| write_working(page, world, run));
}

pub fn progress(world: &World, run: &RunView) -> String {
    let awaited =
        run.members.iter().filter(|member| member.awaited).map(|member| name(world, &member.person));
    let stands = match (run.status, run.due) {
        (Stage::Mustering, _) => format!("a party of {} is forming", run.members.len()),
        (Stage::Waiting, _) => format!("phase {} waits for {}", run.phases.len() + 1, joined(awaited)),
        (_, due) => format!("until {}", world.date(due.unwrap_or_default())),
    };
    format!("{}, {stands}", world.venture_label(&run.venture))
}

/// "0.65 (chance 0.5, skill 0.15) × 1.1 leadership × 1.26 modifier = 0.901; rolled 0.42: yes"
fn row(world: &World, it: &Figure) -> (String, String) {
    let about = |id: &Name| if it.aspect == Aspect::Yield { world.item_label(id) } else { name(world, id) };
    let title = it
        .about
        .as_ref()
        .map_or(it.aspect.name().to_owned(), |id| format!("{}, {}", it.aspect.name(), about(id)));
    let mut text = figure(it.base);
    if it.terms.len() > 1 {
        let terms = Vec::from_iter(it.terms.iter().map(|(term, value)| format!("{term} {}", figure(*value))));
        text += &format!(" ({})", terms.join(", "));
    }
    for (cause, factor) in it
        .passives
        .iter()
        .map(|(skill, by)| (skill.as_str(), *by))
        .chain(it.modifier.map(|by| ("modifier", by)))
    {
        text += &format!(" × {} {cause}", figure(factor));
    }
    if !it.passives.is_empty() || it.modifier.is_some() || it.value != it.base {
        text += &format!(" = {}", figure(it.value));
    }
    if it.cap.is_some_and(|cap| it.base * it.factor() > cap) {
        text += " (the cap)";
    }
    if let Some(roll) = it.roll {
        text += &format!("; rolled {}: {}", figure(roll), if it.came_about() { "yes" } else { "no" });
    }
    (title, if it.aspect == Aspect::Time { text + " minutes" } else { text })
}

fn figure(value: f64) -> String {
    ((value * 1000.0).round() / 1000.0).to_string()
}
