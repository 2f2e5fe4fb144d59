//! `fateloom why`

use std::collections::BTreeMap;

use fateloom::view::{Decision, OptionView, WhyNot};
use fateloom::{Name, World};
use serde_json::json;

use super::social::{Opinion, write_beliefs};
use crate::failure::{Failure, Result};
use crate::options::{SavedWorld, amount};
use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::people;
use crate::reply::{Format, Reply};
use crate::words::{count, joined, number, percent};

/// How many options are shown without `--all`, unless more than that were in the draw.
const SHOWN: usize = 8;
/// A need that makes up less of a base than this goes unmentioned.
const SLIGHT: f64 = 0.01;

#[derive(clap::Args)]
pub struct Args {
    /// An id, a name or a first name
    person: String,
    /// Ask what stands in this action's way, if they were free to choose
    #[arg(long, value_name = "ACTION")]
    not: Option<String>,
    /// Ask what they think and believe of this person, and how they came to
    #[arg(long, value_name = "PERSON", conflicts_with_all = ["not", "all"])]
    about: Option<String>,
    /// Ask how they came by each of their beliefs
    #[arg(long, conflicts_with_all = ["not", "all", "about"])]
    beliefs: bool,
    /// Ask about an earlier minute, within the save's history
    #[arg(long, value_name = "MINUTE", value_parser = amount, allow_negative_numbers = true)]
    at: Option<f64>,
    /// Show every option, and the condition behind each that was ruled out
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    world: SavedWorld,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let mut world = self.world.open()?;
        let person = people::find(&world, &self.person)?;
        let (earliest, now) = (world.history().earliest, world.minute());
        let minute = self.at.unwrap_or(now);
        if !(earliest..=now).contains(&minute) {
            return Err(Failure::new(format!(
                "--at {minute}: the save's history runs from minute {earliest} to {now}"
            )));
        }
        if self.not.is_none() && self.about.is_none() && !self.beliefs {
            let decision = world.why_at(&person, minute)?;
            return Ok(format.reply(&decision, |page| self.write_decision(page, &world, &decision)));
        }
        world.advance_to(minute, &mut ())?;
        if let Some(action) = &self.not {
            let answer = world.why_not(&person, action)?;
            return Ok(format.reply(&answer, |page| write_why_not(page, &world, &answer)));
        }
        if let Some(other) = &self.about {
            let opinion = Opinion::of(&world, &person, &people::find(&world, other)?)?;
            return Ok(format.reply(&opinion, |page| opinion.write(page)));
        }
        let beliefs = world.psyche(&person)?.beliefs;
        Ok(format.reply(&json!({ "person": person, "beliefs": beliefs }), |page| match &beliefs[..] {
            [] => page.line(format!("{} believes nothing in particular.", people::name(&world, &person))),
            beliefs => write_beliefs(page, beliefs),
        }))
    }

    fn write_decision(&self, page: &mut Page, world: &World, decision: &Decision) {
        write_outcome(page, world, decision);
        let (weighed, ruled_out): (Vec<_>, Vec<_>) =
            decision.options.iter().partition(|option| option.excluded.is_none());
        let in_draw = weighed.iter().rposition(|option| option.chance > 0.0).map_or(0, |last| last + 1);
        let shown = if self.all { weighed.len() } else { in_draw.max(SHOWN).min(weighed.len()) };
        write_weighed(page, "Weighed", &weighed[..shown]);
        if shown < weighed.len() {
            page.gap();
            let rest = count(weighed.len() - shown, "lesser option", "lesser options");
            page.line(format!("--all shows {rest} as well."));
        }
        write_ruled_out(page, &ruled_out, self.all);
    }
}

pub(super) fn write_outcome(page: &mut Page, world: &World, decision: &Decision) {
    let outcome = match &decision.picked {
        Some(action) if decision.carried_on => format!("carried on with {action}"),
        Some(action) => format!("chose {action}"),
        None => "found nothing to do".to_owned(),
    };
    page.heading(format!("{} {outcome}", people::name(world, &decision.person)));
    let when = format!("{} (minute {})", world.date(decision.minute), number(decision.minute));
    page.line(format!("{when}, {}. {}", decision.occasion, decision.reason));
    decision.plan.iter().for_each(|plan| super::livelihood::write_plan(page, plan));
}

fn write_why_not(page: &mut Page, world: &World, answer: &WhyNot) {
    let name = people::name(world, &answer.person);
    page.heading(format!("{name} and {}, {}", answer.action, world.date(world.minute())));
    page.line(&answer.reason);
    let (mut weighed, ruled_out): (Vec<_>, Vec<_>) =
        answer.options.iter().partition(|option| option.excluded.is_none());
    if !weighed.is_empty() {
        weighed.extend(&answer.rival);
        write_weighed(page, "Beside the best other option", &weighed);
    }
    // A lone option's fate is in the reason already.
    if answer.options.len() > 1 {
        write_ruled_out(page, &ruled_out, true);
    }
}

pub(super) fn write_weighed(page: &mut Page, heading: &str, options: &[&OptionView]) {
    if options.is_empty() {
        return;
    }
    page.heading(heading);
    let row = |option: &&OptionView| {
        let odds = if option.chance > 0.0 { percent(option.chance) } else { "-".to_owned() };
        [
            format!("{} {odds:>4}", if option.picked { ">" } else { " " }),
            title(option),
            format!("{} {}", number(option.rank), option.layer),
            number(option.weight),
            factors(option),
        ]
    };
    page.table(
        [Right("odds"), Left("option"), Left("rank"), Left("weight"), Left("made of")],
        options.iter().map(row),
    );
}

fn write_ruled_out(page: &mut Page, options: &[&OptionView], in_full: bool) {
    let mut by_reason: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for option in options {
        let because = option.because.as_ref().map_or(String::new(), |because| format!(" ({because})"));
        let text = if in_full { title(option) + &because } else { option.action.to_string() };
        let group = by_reason.entry(joined(option.excluded)).or_default();
        if !group.contains(&text) {
            group.push(text);
        }
    }
    let lines = by_reason.into_iter().flat_map(|(reason, group)| {
        let lines = if in_full { group } else { vec![joined(group)] };
        std::iter::once(reason).chain(std::iter::repeat(String::new())).zip(lines)
    });
    page.section("Ruled out", lines);
}

fn title(option: &OptionView) -> String {
    let after =
        |word: &str, id: &Option<Name>| id.as_ref().map_or(String::new(), |id| format!(" {word} {id}"));
    format!("{}{}{}", option.action, after("with", &option.target), after("at", &option.place))
}

/// "0.4 (hunger 0.35) × habit 1.2 × travel 0.9"
fn factors(option: &OptionView) -> String {
    let named = |(name, amount): &(Name, f64)| format!("{name} {}", number(*amount));
    let Some(((_, base), factors)) = option.parts.split_first() else { return String::new() };
    let needs = joined(option.needs.iter().filter(|(_, worth)| worth.abs() >= base * SLIGHT).map(named));
    let base = if needs.is_empty() { number(*base) } else { format!("{} ({needs})", number(*base)) };
    factors.iter().fold(base, |product, factor| format!("{product} × {}", named(factor)))
}
