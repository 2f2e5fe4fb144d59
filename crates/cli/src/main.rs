//! The `fateloom` command.
//!
//! A command turns its arguments into a [`Reply`](reply::Reply) or a [`Failure`](failure::Failure),
//! and only this file prints either. So a command that fails has printed nothing of its answer, and
//! one whose reader has gone still finishes its work. The exceptions are `play` and `serve`.

mod commands;
mod failure;
mod files;
mod model;
mod options;
mod page;
mod people;
mod progress;
mod reply;
mod terminal;
mod watching;
mod words;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::reply::{Format, Status};

/// Runs living role-playing worlds, and explains what happens in them.
#[derive(Parser)]
#[command(
    name = "fateloom",
    bin_name = "fateloom",
    version,
    after_help = "Start with `fateloom run`, for a week in a small town."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON value instead of text
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

// A large town waits on memory more than it computes. Its many small lists lie closer with this allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let format = if json { Format::Json } else { Format::Text };
    let outcome = command.run(format).and_then(|reply| terminal::print(&reply.text).map(|()| reply.status));
    let status = outcome.unwrap_or_else(|failure| {
        terminal::report(&failure);
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
