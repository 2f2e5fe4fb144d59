//! Builds the npm packages.

use std::ffi::OsString;
use std::{env, fs};

use crate::install::{self, WASM, node, npm};
use crate::shell::{Outcome, cargo, command, read, root, run, target_dir};

/// A crate that becomes the WebAssembly of a package.
struct Module {
    krate: &'static str,
    /// The folder in `web` of each package that it goes into, with the host that it runs in there.
    packages: &'static [(&'static str, &'static str)],
    /// What its bindings are called.
    name: &'static str,
    /// The program that prints its types.
    schema: &'static str,
}

const MODULES: [Module; 2] = [
    Module {
        krate: "fateloom-wasm",
        packages: &[("fateloom", "browser"), ("worker", "worker")],
        name: "engine",
        schema: "engine-schema",
    },
    Module {
        krate: "fateloom-minigames-wasm",
        packages: &[("minigames", "browser")],
        name: "games",
        schema: "minigames-schema",
    },
];

pub fn build() -> Outcome {
    compile()?;
    let crates = MODULES.map(|module| format!("--package {}", module.krate)).join(" ");
    run(&mut cargo(&format!("build --locked --bins --package fateloom-bindgen {crates}")))?;
    install::packages()?;
    assemble()
}

pub fn workbench(args: impl Iterator<Item = OsString>) -> Outcome {
    eprintln!("Building the engine for the browser. The first time, this takes several minutes.");
    build()?;
    let program = root().join("web/fateloom/dist/command.js");
    run(node("node", "")?.arg(program).arg("workbench").args(args).current_dir(env::current_dir()?))
}

pub fn compile() -> Outcome {
    install::wasm_target()?;
    MODULES.iter().try_for_each(|Module { krate, .. }| {
        // Named here rather than in the crate, so that no native build links a library that nothing loads.
        let build = "rustc --quiet --locked --lib --crate-type cdylib --profile web";
        run(&mut cargo(&format!("{build} --target {WASM} --package {krate}")))
    })
}

/// From the modules and the native programs, once those are built.
pub fn assemble() -> Outcome {
    let program = |name| command(target_dir().join("debug").join(name), "");
    for Module { krate, packages, name, schema } in MODULES {
        let module = target_dir().join(WASM).join("web").join(krate.replace('-', "_")).with_extension("wasm");
        let schema = read(&mut program(schema))?;
        for (package, host) in packages {
            let generated = root().join("web").join(package).join("src/generated");
            run(program("bindgen").arg(host).arg(&module).arg(&generated).arg(name))?;
            fs::write(generated.join("schema.json"), &schema)?;
        }
    }
    run(&mut npm("run build")?)
}
