//! Declares the part of an API object that a check uses.

use serde::{Deserialize, Deserializer};

/// A struct in the API's JSON shape. Any field may be absent or `null`, and an empty one is not
/// written. A saved snapshot is made of these structs, so a field that is not declared cannot leak.
macro_rules! wire {
    ($($(#[$about:meta])* struct $name:ident { $($(#[$note:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
        #[serde(rename_all = "camelCase")]
        pub struct $name {$(
            $(#[$note])*
            #[serde(
                default,
                deserialize_with = "super::wire::or_default",
                skip_serializing_if = "super::wire::is_default"
            )]
            pub $field: $kind,
        )*}
    )*};
}
pub(super) use wire;

pub fn or_default<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
