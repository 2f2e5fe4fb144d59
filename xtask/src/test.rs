//! Every check that a change must pass.

use std::process::Command;
use std::{env, thread};

use crate::install::{self, node, npm};
use crate::shell::{Outcome, cargo, run, target_dir};
use crate::web;

/// The MiB that each process may take in the tests of the crates.
const CRATES_MEMORY: u32 = 512;
/// The same for the packages. V8 takes hundreds for its code before it runs any, in workerd and Chromium alike.
const PACKAGES_MEMORY: u32 = 2048;

pub fn everything() -> Outcome {
    install::linters()?;
    run(&mut cargo("fmt --all --check"))?;
    side_by_side(&[
        || run(&mut linted("build --locked --workspace --all-targets")),
        web::compile,
        || install::packages().and_then(|()| install::browser()),
    ])?;
    side_by_side(&[crates, packages])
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

/// What to put before a command for Linux to end it past so many MiB. Thus a limit that is checked too late fails a test.
fn capped(memory: u32) -> Option<[String; 3]> {
    // `-d` counts the memory that can be written, which mimalloc would otherwise ask for a GiB at a time.
    let script = format!(r#"ulimit -d {} && MIMALLOC_ARENA_EAGER_COMMIT=0 exec "$0" "$@""#, memory * 1024);
    cfg!(target_os = "linux").then(|| ["sh".into(), "-c".into(), script])
}

fn crates() -> Outcome {
    let mut test = linted("test --locked --workspace --no-fail-fast");
    if let Some(runner) = capped(CRATES_MEMORY) {
        test.arg("--config").arg(format!("target.'cfg(all())'.runner = {runner:?}"));
    }
    // The tests in a process share its memory, however many cores there are.
    let threads = thread::available_parallelism()?.get().min(4);
    run(test.env("RUST_TEST_THREADS", threads.to_string()))
}

fn packages() -> Outcome {
    web::assemble()?;
    run(&mut npm("run lint")?)?;
    let mut test = npm("test")?;
    if let Some([shell, script @ ..]) = capped(PACKAGES_MEMORY) {
        test = node(&shell, "")?;
        test.args(script).args(["npm", "test"]);
    }
    run(test.env("FATELOOM", target_dir().join("debug/fateloom")))
}
