//! Times `fateloom-dice` beside `tyche` and `icepool` in one run, and prints Markdown tables.
//!
//! `PYTHON` names an interpreter that has `icepool`; the default is `python3`.

use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use fateloom_dice::Expr;
use rand_core::SeedableRng;
use rand_pcg::Pcg64Mcg;
use tyche::dice::roller::FastRand;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The rivals take turns and each keeps its best round, so that a busy machine favours neither.
const ROUNDS: usize = 25;

fn main() -> Outcome<()> {
    println!("| Total of | fateloom-dice | tyche | Ratio |\n|---|--:|--:|--:|");
    for (ours, theirs) in [("1d20+5", "1d20+5"), ("4d6kh3", "4d6kh3"), ("10d6!", "10d6x")] {
        totals(ours, theirs)?;
    }
    println!("\n| Odds of | fateloom-dice | icepool | Ratio |\n|---|--:|--:|--:|");
    for text in ["100d6", "50d20kh10", "10d6!"] {
        odds(text)?;
    }
    let (seconds, _) = our_odds("100d100kh50")?;
    println!("| `100d100kh50` | {:.0} ms | not run | |", seconds * 1e3);
    Ok(())
}

/// The seconds that one call takes, over `calls` of them, and the mean of their results.
#[expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]
fn time(calls: u32, mut call: impl FnMut() -> Outcome<f64>) -> Outcome<(f64, f64)> {
    let start = Instant::now();
    let sum: f64 = (0..calls).map(|_| call()).sum::<Outcome<f64>>()?;
    Ok((start.elapsed().as_secs_f64() / f64::from(calls), sum / f64::from(calls)))
}

/// The best time of each rival. Their results must agree, or they are not doing the same job.
fn race(
    tolerance: f64,
    mut ours: impl FnMut() -> Outcome<(f64, f64)>,
    mut theirs: impl FnMut() -> Outcome<(f64, f64)>,
) -> Outcome<(f64, f64)> {
    (0..ROUNDS).try_fold((f64::MAX, f64::MAX), |best, _| {
        let ((our_time, our_mean), (their_time, their_mean)) = (ours()?, theirs()?);
        if (our_mean / their_mean - 1.0).abs() > tolerance {
            return Err(format!("the means differ: {our_mean} and {their_mean}").into());
        }
        Ok((best.0.min(our_time), best.1.min(their_time)))
    })
}

fn totals(our_text: &str, their_text: &str) -> Outcome<()> {
    let (mut our_rng, mut their_rng) = (Pcg64Mcg::seed_from_u64(1), FastRand::with_seed(1));
    let mut ours = |expr: &Expr| Ok(expr.total(&mut our_rng)?.to_f64());
    let mut theirs = |expr: &tyche::Expr| Ok(f64::from(expr.eval(&mut their_rng)?.calc()?));
    let report = |how: &str, (ours, theirs): (f64, f64)| {
        println!(
            "| `{our_text}`, {how} | {:.0} ns | {:.0} ns | {:.1} |",
            ours * 1e9,
            theirs * 1e9,
            theirs / ours
        );
    };

    let (our_expr, their_expr) = (our_text.parse()?, their_text.parse()?);
    let parsed = race(
        0.02,
        || time(50_000, || ours(black_box(&our_expr))),
        || time(50_000, || theirs(black_box(&their_expr))),
    );
    report("parsed before", parsed?);
    let parsing = race(
        0.05,
        || time(5_000, || ours(&black_box(our_text).parse()?)),
        || time(5_000, || theirs(&black_box(their_text).parse()?)),
    );
    report("with parsing", parsing?);
    Ok(())
}

fn odds(text: &str) -> Outcome<()> {
    let (ours, theirs) = race(1e-6, || our_odds(text), || icepool_odds(text))?;
    println!("| `{text}` | {:.3} ms | {:.2} ms | {:.0} |", ours * 1e3, theirs * 1e3, theirs / ours);
    Ok(())
}

fn our_odds(text: &str) -> Outcome<(f64, f64)> {
    time(1, || Ok(Expr::parse(black_box(text))?.odds()?.mean()))
}

/// icepool remembers its answers, so each round has a process of its own. Starting it is not timed.
fn icepool_odds(text: &str) -> Outcome<(f64, f64)> {
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".into());
    let output = Command::new(python).args(["-c", include_str!("../icepool_odds.py"), text]).output()?;
    let printed = String::from_utf8(output.stdout)?;
    let failure = || format!("icepool failed; is it installed?\n{}", String::from_utf8_lossy(&output.stderr));
    let (seconds, mean) = printed.trim().split_once(' ').ok_or_else(failure)?;
    Ok((seconds.parse()?, mean.parse()?))
}
