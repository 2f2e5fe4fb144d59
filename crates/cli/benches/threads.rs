//! How much faster a sweep is on two threads than on one: `cargo bench --bench threads`.

#![allow(clippy::disallowed_methods, reason = "it is a benchmark")]

use std::error::Error;
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 5;
const SWEEP: &str =
    "sweep exchanges.talk=0.5,1,2 --metric exchanges --people 100 --seeds 16 --json --threads";

fn main() -> Result<(), Box<dyn Error>> {
    let sweep = |threads: &str| {
        let began = Instant::now();
        let output =
            Command::new(env!("CARGO_BIN_EXE_fateloom")).args(SWEEP.split(' ')).arg(threads).output();
        output.map(|output| (began.elapsed().as_secs_f64(), output))
    };
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let ((one, alone), (two, shared)) = (sweep("1")?, sweep("2")?);
        if !alone.status.success() || alone.stdout != shared.stdout {
            return Err("the two sweeps failed, or gave different results".into());
        }
        ratios.push(one / two);
    }
    ratios.sort_by(f64::total_cmp);
    println!(
        "two threads against one: {:.2} ({:.2} to {:.2})",
        ratios[ROUNDS / 2],
        ratios[0],
        ratios[ROUNDS - 1]
    );
    Ok(())
}
