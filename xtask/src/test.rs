//! Every check that a change must pass.

use std::thread;

use crate::install::{self, npm};
use crate::shell::{Outcome, cargo, run, target_dir};
use crate::web;

pub fn everything() -> Outcome {
    install::linters()?;
    run(&mut cargo("fmt --all --check"))?;
    side_by_side(&[lint_and_build, web::compile, || install::packages().and_then(|()| install::browser())])?;
    side_by_side(&[|| run(&mut cargo("test --locked --workspace --no-fail-fast")), packages])
}

/// For chores that have long stretches which use one core, or only the network.
fn side_by_side(chores: &[fn() -> Outcome]) -> Outcome {
    thread::scope(|scope| {
        let running = Vec::from_iter(chores.iter().map(|chore| scope.spawn(chore)));
        running.into_iter().try_for_each(|chore| chore.join().expect("a chore reports its failure"))
    })
}

fn lint_and_build() -> Outcome {
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    // With the tests, so that the programs share their build of every dependency.
    run(&mut cargo("build --locked --workspace --bins --tests"))
}

fn packages() -> Outcome {
    web::assemble()?;
    run(&mut npm("run lint")?)?;
    run(npm("test")?.env("FATELOOM", target_dir().join("debug/fateloom")))
}
