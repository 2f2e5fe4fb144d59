//! The project's own chores. It has no dependencies, so that it starts at once on a fresh machine.

mod fuzz;
mod install;
mod shell;
mod speed;
mod test;
mod web;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask TASK

  test       every linter and test, of the crates and of the npm packages
  web        builds the npm packages in web/
  workbench  builds them and opens the workbench, for the town or the PACK that follows
  speed      instructions per person per game day, at two sizes of town (needs valgrind)
  fuzz       fuzzes each reader, or only READER, for 60 or so many SECONDS: fuzz [SECONDS [READER]]";

fn main() -> ExitCode {
    let outcome = match std::env::args().nth(1).as_deref() {
        Some("test") => test::everything(),
        Some("web") => web::build(),
        Some("workbench") => web::workbench(std::env::args_os().skip(2)),
        Some("speed") => speed::report(),
        Some("fuzz") => fuzz::readers(std::env::args().skip(2)),
        _ => Err(USAGE.into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
