//! Quantities, preStop hooks, label selectors, INI inventories, rules' conditions, profiles, fleet
//! files and baselines.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drain_preflight::fuzz::text(text));
