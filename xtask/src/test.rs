//! Every check that a change must pass.

use std::thread;

use crate::install::{self, npm};
use crate::shell::{Outcome, cargo, run, target_dir};
use crate::web;

pub fn everything() -> Outcome {
    install::linters()?;
    run(&mut cargo("fmt --all --check"))?;
    // Side by side, since each has long stretches that use one core, or only the network.
    thread::scope(|scope| {
        let others = [
            scope.spawn(web::compile),
            scope.spawn(|| install::packages().and_then(|()| install::browser())),
        ];
        crates()?;
        others.into_iter().try_for_each(|other| other.join().expect("a chore reports its failure"))
    })?;
    packages()
}

fn crates() -> Outcome {
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    // With the tests, so that the programs share their build of every dependency.
    run(&mut cargo("build --locked --workspace --bins --tests"))?;
    run(&mut cargo("test --locked --workspace --no-fail-fast"))
}

fn packages() -> Outcome {
    web::assemble()?;
    run(&mut npm("run lint")?)?;
    run(npm("test")?.env("FATELOOM", target_dir().join("debug/fateloom")))
}
