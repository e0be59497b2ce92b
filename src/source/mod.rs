//! Turns a live cluster or saved files into objects, with a record of what was not collected.

mod mask;
pub mod objects;
mod origin;

pub use mask::{FieldMask, RawFields};
pub use origin::{Gap, GapCertainty, Kind, Origin};
