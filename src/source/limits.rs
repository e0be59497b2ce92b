//! Bounds on input, each far above what a cluster of 5,000 nodes produces.

pub const MIB: usize = 1 << 20;

pub const NESTING: usize = 256;
/// The API server stores no object above 1.5 MiB.
pub const OBJECT_BYTES: usize = 32 * MIB;
/// With the next limit, that many small objects still fit in 1 GB.
pub const OBJECTS: usize = 1_000_000;
/// Each takes twice the memory of another object.
pub const PODS_AND_WORKLOADS: usize = 500_000;
pub const FILES: usize = 400_000;
/// What the anchors and aliases of one YAML file may copy.
pub const ALIAS_BYTES: usize = 64 * MIB;

/// Folders, archives and compression around one file.
pub const LAYERS: usize = 6;
pub const UNPACKED_BYTES: u64 = 32 << 30;
/// Applies past `UNPACKED_BYTES_AT_ANY_RATIO`. Deflate itself stops near 1,030.
pub const COMPRESSION_RATIO: u64 = 500;
pub const UNPACKED_BYTES_AT_ANY_RATIO: u64 = 64 << 20;
/// A zip file's index is at its end, so one that cannot be seeked in is held in memory.
pub const PIPED_ZIP_BYTES: usize = 512 * MIB;

pub const RESPONSE_BYTES: usize = 1024 * MIB;
pub const PAGES: usize = 10_000;
