//! The project's own chores. It has no dependencies, so that it starts at once on a fresh machine.

mod shell;
mod speed;
mod test;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask TASK

  test    format, lints, tests, and the same hash from WebAssembly as natively
  wasm    only that last check
  speed   instructions per person per game day, at two sizes of town (needs valgrind)";

fn main() -> ExitCode {
    let outcome = match std::env::args().nth(1).as_deref() {
        Some("test") => test::everything(),
        Some("wasm") => test::wasm_matches_native(),
        Some("speed") => speed::report(),
        _ => Err(USAGE.into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
