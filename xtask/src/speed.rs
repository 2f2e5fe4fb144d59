//! Counts instructions, which unlike times do not depend on what else the machine is doing.

use std::fs;

use crate::shell::{Outcome, cargo, command, read, run, target_dir};

pub fn report() -> Outcome {
    run(&mut cargo("build --locked --release --package fateloom-cli"))?;
    println!("people  instructions per person per game day");
    for people in [1_000, 10_000] {
        // Four days less two leaves out reading the pack, building the town and hashing it.
        let two_days = instructions(people, 4)? - instructions(people, 2)?;
        println!("{people:>6}  {}", two_days / 2 / people);
    }
    Ok(())
}

fn instructions(people: u64, days: u32) -> Outcome<u64> {
    let counts = target_dir().join("cachegrind.out");
    let mut valgrind = command("valgrind", "--quiet --tool=cachegrind --cache-sim=no");
    valgrind
        .arg(format!("--cachegrind-out-file={}", counts.display()))
        .arg(target_dir().join("release/fateloom"));
    read(valgrind.args(["run", "--json", "--people", &people.to_string(), "--days", &days.to_string()]))?;

    let counts = fs::read_to_string(counts)?;
    let total =
        counts.lines().find_map(|line| line.strip_prefix("summary:")).ok_or("cachegrind gave no summary")?;
    Ok(total.trim().parse()?)
}
