//! Quantities, preStop hooks, label selectors, INI inventories and rules' conditions.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drain_preflight::fuzz::text(text));
