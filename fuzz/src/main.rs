//! Fuzzes the reader that `READER` names. They are one program, since each would link the whole engine.

#![no_main]

use std::sync::LazyLock;

use fateloom_fuzz::{Reader, reader};

static READER: LazyLock<Reader> = LazyLock::new(|| reader(&std::env::var("READER").unwrap_or_default()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
