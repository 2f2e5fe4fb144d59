//! Fuzzes each reader in turn, from the inputs in `fuzz/seeds`.

use std::fs;

use crate::shell::{Outcome, cargo, root, run, target_dir, works};

pub fn readers(mut args: impl Iterator<Item = String>) -> Outcome {
    let seconds: u32 = args.next().map_or(Ok(60), |it| it.parse().map_err(|_| "expected whole SECONDS"))?;
    let only = args.next();
    if !works("cargo", "fuzz --version") {
        run(&mut cargo("install cargo-fuzz --locked"))?;
    }
    for seeds in fs::read_dir(root().join("fuzz/seeds"))? {
        let seeds = seeds?;
        if only.as_ref().is_some_and(|only| seeds.file_name() != **only) {
            continue;
        }
        let corpus = target_dir().join("corpus").join(seeds.file_name());
        fs::create_dir_all(&corpus)?;
        // A sanitizer needs nightly Rust, and none of this code is unsafe.
        let mut fuzz = cargo("fuzz run fuzz --features libfuzzer-sys --sanitizer none --codegen-units 8");
        fuzz.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
        fuzz.env("READER", seeds.file_name()).arg(corpus).arg(seeds.path());
        run(fuzz.args(["--", "-timeout=20", &format!("-max_total_time={seconds}")]))?;
    }
    Ok(())
}
