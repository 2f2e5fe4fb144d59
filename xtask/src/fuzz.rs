//! Fuzzes each reader in turn, from the inputs in `fuzz/seeds`.

use std::fs;

use crate::shell::{Outcome, cargo, root, run, target_dir, works};

pub fn readers(mut args: impl Iterator<Item = String>) -> Outcome {
    let seconds: u32 = args.next().map_or(Ok(60), |it| it.parse().map_err(|_| "expected whole SECONDS"))?;
    let mut readers = Vec::new();
    for seeds in fs::read_dir(root().join("fuzz/seeds"))? {
        readers.push(seeds?.file_name().to_string_lossy().into_owned());
    }
    readers.sort();
    if let Some(only) = args.next() {
        if !readers.contains(&only) {
            return Err(format!("there is no reader `{only}`; try one of {}", readers.join(", ")).into());
        }
        readers = vec![only];
    }
    if !works("cargo", "fuzz --version") {
        run(&mut cargo("install cargo-fuzz --locked"))?;
    }
    for reader in readers {
        let corpus = target_dir().join("corpus").join(&reader);
        fs::create_dir_all(&corpus)?;
        // A sanitizer needs nightly Rust, and none of this code is unsafe.
        let mut fuzz = cargo("fuzz run fuzz --features libfuzzer-sys --sanitizer none --codegen-units 8");
        fuzz.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
        fuzz.env("READER", &reader).arg(corpus).arg(root().join("fuzz/seeds").join(&reader));
        run(fuzz.args(["--", "-timeout=20", &format!("-max_total_time={seconds}")]))?;
    }
    Ok(())
}
