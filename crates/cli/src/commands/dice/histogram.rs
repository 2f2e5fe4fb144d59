//! The chance of every total, in few enough rows to take in at a glance.

use fateloom_dice::Number;

use super::percent;
use crate::page::{Column, Page};

/// Not counting a row for each tail.
const MOST_ROWS: usize = 30;
/// A long tail with no more chance than this gets a single row.
const TAIL: f64 = 0.0005;
const LONGEST_BAR: f64 = 30.0;

type Outcome = (Number, f64);

/// `pmf` is every total with its chance, lowest first.
pub fn write(page: &mut Page, pmf: &[Outcome]) {
    let rows = rows(pmf);
    let likeliest = rows.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    let mut lines = Vec::new();
    let mut at_least = 0.0;
    for (index, (totals, chance)) in rows.iter().enumerate().rev() {
        at_least += chance;
        // Every row can happen, and only the first is certain to be reached, however floats round.
        let shown =
            |chance: f64, certain| percent(if certain { 1.0 } else { chance.clamp(1e-9, 1.0 - 1e-9) });
        let bar = "█".repeat((chance / likeliest * LONGEST_BAR).round() as usize);
        lines.push([totals.clone(), shown(*chance, rows.len() == 1), shown(at_least, index == 0), bar]);
    }
    page.table(
        [Column::Right("total"), Column::Right("chance"), Column::Right("at least"), Column::Left("")],
        lines.into_iter().rev(),
    );
}

/// The totals that each row stands for, and their chance together.
fn rows(pmf: &[Outcome]) -> Vec<(String, f64)> {
    let (low, rest) = pmf.split_at(tail_length(pmf.iter()));
    let (body, high) = rest.split_at(rest.len() - tail_length(pmf.iter().rev()));
    let row =
        |totals: String, outcomes: &[Outcome]| (totals, outcomes.iter().map(|(_, chance)| chance).sum());

    let mut rows = Vec::from_iter(low.last().map(|(total, _)| row(format!("{total} or less"), low)));
    rows.extend(bands(body).into_iter().map(|band| match band {
        [(first, _), .., (last, _)] => row(format!("{first} to {last}"), band),
        _ => row(band[0].0.to_string(), band),
    }));
    rows.extend(high.first().map(|(total, _)| row(format!("{total} or more"), high)));
    rows
}

/// How many outcomes at one end are better gathered into a row.
fn tail_length<'a>(outcomes: impl ExactSizeIterator<Item = &'a Outcome>) -> usize {
    let all = outcomes.len();
    let mut so_far = 0.0;
    let unlikely = outcomes.take_while(|(_, chance)| {
        so_far += chance;
        so_far <= TAIL
    });
    let length = unlikely.count();
    // One that would fit in a row anyway, as the ends of a d10000 do, is no tail.
    if all > MOST_ROWS && length > all / MOST_ROWS { length } else { 0 }
}

/// Each outcome by itself if they are few, and otherwise in bands of one round width.
fn bands(outcomes: &[Outcome]) -> Vec<&[Outcome]> {
    if outcomes.len() <= MOST_ROWS {
        return outcomes.chunks(1).collect();
    }
    // Counted in the least step between totals, the bands of `1d100*3` all hold as many.
    let steps = outcomes.windows(2).map(|pair| distance(pair[0].0, pair[1].0));
    let step = steps.fold(f64::INFINITY, f64::min).max(1e-30);
    let steps_up = |outcome: &Outcome| (distance(outcomes[0].0, outcome.0) / step).round();
    let span = steps_up(&outcomes[outcomes.len() - 1]);
    let powers = std::iter::successors(Some(1.0), |power| Some(power * 10.0)).take(300);
    let mut widths = powers.flat_map(|power: f64| [1.0, 2.0, 5.0].map(|n| n * power));
    let width = widths.find(|width| span < width * MOST_ROWS as f64).unwrap_or(f64::MAX);
    let band = |outcome: &Outcome| (steps_up(outcome) / width).floor();
    outcomes.chunk_by(|a, b| band(a) == band(b)).collect()
}

/// Subtracts the whole parts exactly, since floats cannot tell very large neighbours apart.
fn distance(from: Number, to: Number) -> f64 {
    let fraction = |n: Number| n.numerator().rem_euclid(n.denominator()) as f64 / n.denominator() as f64;
    (i128::from(to.floor()) - i128::from(from.floor())) as f64 + (fraction(to) - fraction(from))
}
