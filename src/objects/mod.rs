//! The API objects that a check keeps, with only the fields that it uses, and what was not read.

mod catalog;
mod custom;
mod hook;
mod kind;
mod list;
mod mask;
mod meta;
mod origin;
mod pod;
mod quantity;
mod reference;
mod scalar;
pub mod selector;
mod shapes;
mod version;
mod volume;
mod wire;

pub use catalog::{Item, Kind, Objects};
pub use custom::{CustomKind, CustomObject};
pub use hook::Hook;
pub use list::{Object, find};
pub use mask::{FieldMask, RawFields};
pub use meta::*;
pub use origin::{ApiUse, Gap, GapCertainty, Origin};
pub use pod::*;
pub use quantity::{Quantity, Resources};
pub use reference::ObjectRef;
pub use scalar::{Amount, Labels, Pairs, Text, Time};
pub use shapes::*;
pub use version::Version;
pub use volume::Volume;
