//! The framing of JSON, YAML and archives, and the round trip through a saved snapshot.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    drain_preflight::fuzz::snapshot(bytes);
});
