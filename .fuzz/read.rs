//! Feeds bytes to the reader that the variable `READER` names.
#![no_main]

use std::env;
use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| env::var("READER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| unchoose::fuzz(&READER, bytes));
