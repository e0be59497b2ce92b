//! Manifests: their validation, field ownership, rollouts, deletions, and the lines of their fields.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drain_preflight::fuzz::change(text));
