//! Installs the tools that are missing.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::shell::{Outcome, command, read, root, run, target_dir, works};

pub const WASM: &str = "wasm32-unknown-unknown";

pub fn linters() -> Outcome {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !works("cargo", &format!("{subcommand} --version")) {
            run(&mut command("rustup", &format!("component add {component}")))?;
        }
    }
    Ok(())
}

pub fn wasm_target() -> Outcome {
    let libraries = read(&mut command("rustc", &format!("--print target-libdir --target {WASM}")))?;
    if Path::new(&libraries).exists() {
        Ok(())
    } else {
        run(&mut command("rustup", &format!("target add {WASM}")))
    }
}

/// The npm packages, and first Node itself from conda-forge if there is none that will do.
pub fn packages() -> Outcome {
    if !has_node()? {
        let installer = ["micromamba", "mamba", "conda"].into_iter().find(|it| works(it, "--version"));
        let installer = installer
            .ok_or("the npm packages need Node 20.19, 22.13, 24 or later, or micromamba to fetch it with")?;
        let create = "create --yes --override-channels --channel conda-forge nodejs --prefix";
        run(command(installer, create).arg(target_dir().join("node")))?;
    }
    let changed = |file| root().join("web").join(file).metadata().and_then(|it| it.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        run(&mut npm("ci --ignore-scripts --no-audit --no-fund")?)?;
    }
    Ok(())
}

/// Whether there is a version that Vite and ESLint run on.
fn has_node() -> Outcome<bool> {
    let Ok(output) = npm("version --json")?.output() else { return Ok(false) };
    let versions = String::from_utf8_lossy(&output.stdout);
    let node = versions.split_once(r#""node": ""#).unwrap_or_default().1;
    let parts = Vec::from_iter(node.split('.').map_while(|part| part.parse::<u32>().ok()));
    Ok(
        matches!(parts[..], [major, minor, ..] if matches!((major, minor), (20, 19..) | (22, 13..) | (24.., _))),
    )
}

/// Debian's Chromium where that can be had, or else Playwright's. `web/tools/browser.js` looks for them in this order.
pub fn browser() -> Outcome {
    let on_path = || {
        ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
            .iter()
            .any(|it| works(it, "--version"))
    };
    if env::var_os("CHROMIUM").is_some() || on_path() {
        return Ok(());
    }
    let is_root = read(&mut command("id", "-u")).is_ok_and(|user| user == "0");
    if is_root && works("apt-get", "--version") {
        run(&mut command("apt-get", "update -qq"))?;
        let mut install = command(
            "apt-get",
            "install -qq --yes --no-install-recommends chromium-headless-shell fonts-dejavu-core",
        );
        // Ubuntu has no such package.
        if read(install.env("DEBIAN_FRONTEND", "noninteractive")).is_ok() && on_path() {
            return Ok(());
        }
    }
    run(&mut npm("exec playwright-core install chromium")?)
}

pub fn npm(args: &str) -> Outcome<Command> {
    node(if cfg!(windows) { "npm.cmd" } else { "npm" }, args)
}

/// One of Node's programs, in `web`, with any Node that was fetched first on its path.
pub fn node(program: &str, args: &str) -> Outcome<Command> {
    let fetched = target_dir().join(if cfg!(windows) { "node" } else { "node/bin" });
    let path = env::join_paths(
        [fetched].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())),
    )?;
    let mut command = command(program, args);
    command.current_dir(root().join("web")).env("PATH", path);
    Ok(command)
}
