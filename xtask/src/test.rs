//! Every check that a change must pass.

use std::process::Command;
use std::{env, thread};

use crate::install::{self, npm};
use crate::shell::{Outcome, cargo, run, target_dir};
use crate::web;

pub fn everything() -> Outcome {
    install::linters()?;
    run(&mut cargo("fmt --all --check"))?;
    side_by_side(&[
        || run(&mut linted("build --locked --workspace --all-targets")),
        web::compile,
        || install::packages().and_then(|()| install::browser()),
    ])?;
    side_by_side(&[|| run(&mut linted("test --locked --workspace --no-fail-fast")), packages])
}

/// For chores that have long stretches which use one core, or only the network.
fn side_by_side(chores: &[fn() -> Outcome]) -> Outcome {
    thread::scope(|scope| {
        let running = Vec::from_iter(chores.iter().map(|chore| scope.spawn(chore)));
        running.into_iter().try_for_each(|chore| chore.join().expect("a chore reports its failure"))
    })
}

/// Has Clippy lint our crates as it compiles them. `cargo clippy` would go through every dependency a second time.
fn linted(args: &str) -> Command {
    let flags = env::var("RUSTFLAGS").unwrap_or_default() + " --deny warnings";
    let mut command = cargo(args);
    command.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("RUSTFLAGS", flags);
    command
}

fn packages() -> Outcome {
    web::assemble()?;
    run(&mut npm("run lint")?)?;
    run(npm("test")?.env("FATELOOM", target_dir().join("debug/fateloom")))
}
