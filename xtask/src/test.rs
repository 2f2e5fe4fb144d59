//! Every check that a change must pass.

use std::path::{Path, PathBuf};

use crate::shell::{Outcome, cargo, command, read, run, target_dir, works};

const WASM: &str = "wasm32-unknown-unknown";

/// Prints the hash that the module named by the first argument gives.
const RUN_MODULE: &str = "
    const module = new WebAssembly.Module(require('node:fs').readFileSync(process.argv[1]));
    const hash = new WebAssembly.Instance(module).exports.smoke_hash();
    console.log(BigInt.asUintN(64, hash).toString(16).padStart(16, '0'));
";

pub fn everything() -> Outcome {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !works("cargo", &format!("{subcommand} --version")) {
            run(&mut command("rustup", &format!("component add {component}")))?;
        }
    }
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    run(&mut cargo("test --locked --workspace --no-fail-fast"))?;
    wasm_matches_native()
}

pub fn wasm_matches_native() -> Outcome {
    let libraries = read(&mut command("rustc", &format!("--print target-libdir --target {WASM}")))?;
    if !Path::new(&libraries).exists() {
        run(&mut command("rustup", &format!("target add {WASM}")))?;
    }
    let node = find_node()?;

    // With the whole workspace, so that it shares the tests' build of every dependency.
    run(&mut cargo("build --locked --workspace --bins --tests"))?;
    let native = read(&mut command(target_dir().join("debug/native-hash"), ""))?;
    run(&mut cargo(&format!(
        "build --locked --package fateloom-smoke --lib --profile smoke --target {WASM}"
    )))?;
    let module = target_dir().join(WASM).join("smoke/fateloom_smoke.wasm");
    let wasm = read(command(node, "--eval").arg(RUN_MODULE).arg(module))?;

    println!("native hash {native}\nwasm hash   {wasm}");
    if native == wasm { Ok(()) } else { Err("WebAssembly and native runs differ".into()) }
}

/// The Node on the path, or else one fetched from conda-forge into the target folder.
fn find_node() -> Outcome<PathBuf> {
    let prefix = target_dir().join("node");
    let fetched = prefix.join(if cfg!(windows) { "node.exe" } else { "bin/node" });
    if let Some(node) =
        [PathBuf::from("node"), fetched.clone()].into_iter().find(|node| works(node, "--version"))
    {
        return Ok(node);
    }
    let installer =
        ["micromamba", "mamba", "conda"].into_iter().find(|installer| works(installer, "--version"));
    let installer = installer.ok_or("the WebAssembly check needs Node, or micromamba to fetch it with")?;
    run(command(installer, "create --yes --override-channels --channel conda-forge nodejs --prefix")
        .arg(prefix))?;
    Ok(fetched)
}
