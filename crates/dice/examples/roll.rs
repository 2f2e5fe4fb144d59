//! Rolls each expression given, and sums up its odds: `cargo run --example roll -- 4d6kh3 "2d20kh + 5"`.

use fateloom_dice::{Error, Expr};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

fn main() {
    let mut rng = Pcg32::seed_from_u64(std::process::id().into());
    for text in std::env::args().skip(1) {
        if let Err(error) = show(&text, &mut rng) {
            eprintln!("{error}");
        }
    }
}

fn show(text: &str, rng: &mut Pcg32) -> Result<(), Error> {
    let expr = Expr::parse(text)?;
    println!("{}", expr.roll(rng)?);
    let odds = expr.odds()?;
    println!(
        "  mean {}, and 9 rolls in 10 from {} to {}",
        odds.mean(),
        odds.quantile(0.05),
        odds.quantile(0.95)
    );
    Ok(())
}
