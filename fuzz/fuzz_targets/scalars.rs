//! Resource quantities and preStop hooks.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drain_preflight::fuzz::scalars(text));
