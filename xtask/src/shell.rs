//! Running other programs.

use std::env;
use std::error::Error;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Where cargo puts what it builds.
pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A command that runs at the top of the workspace, with `args` split at spaces.
pub fn command(program: impl AsRef<OsStr>, args: &str) -> Command {
    let mut command = Command::new(program);
    command.args(args.split_whitespace()).current_dir(root());
    command
}

pub fn cargo(args: &str) -> Command {
    eprintln!("\n$ cargo {args}");
    command(env::var_os("CARGO").unwrap_or("cargo".into()), args)
}

pub fn run(command: &mut Command) -> Outcome {
    read(command.stdout(Stdio::inherit())).map(drop)
}

/// Runs a command that must succeed, and gives what it printed.
pub fn read(command: &mut Command) -> Outcome<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("cannot run {program}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed ({})", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

pub fn works(program: impl AsRef<OsStr>, args: &str) -> bool {
    command(program, args).output().is_ok_and(|output| output.status.success())
}
