//! A pod's volume, cut down to its type and what it refers to.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::wire::wire;
use super::{ClaimTemplate, Text, VolumeProjection};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Volume {
    /// Kept only where a report or a claim is named after it. Other names differ between replicas.
    pub name: Text,
    /// The field that holds its settings, such as `emptyDir` or `hostPath`.
    pub source: Text,
    pub details: VolumeDetails,
}

wire! {
    struct VolumeDetails {
        claim_name: Text,
        medium: Text,
        path: Text,
        r#type: Text,
        /// A ConfigMap's.
        name: Text,
        secret_name: Text,
        sources: Vec<VolumeProjection>,
        iqn: Text,
        pd_name: Text,
        #[serde(rename = "volumeID")]
        volume_id: Text,
        pool: Text,
        image: Text,
        /// An NFS volume's.
        server: Text,
        /// A CSI volume's.
        driver: Text,
        read_only: bool,
        /// The pod starts without it.
        optional: bool,
        volume_claim_template: Option<Box<ClaimTemplate>>,
    }
}

/// Of any other source, only the type is kept.
pub(super) fn has_details(source: &str) -> bool {
    matches!(
        source,
        "configMap"
            | "csi"
            | "nfs"
            | "emptyDir"
            | "ephemeral"
            | "hostPath"
            | "persistentVolumeClaim"
            | "projected"
            | "secret"
            | "awsElasticBlockStore"
            | "gcePersistentDisk"
            | "iscsi"
            | "rbd"
    )
}

/// Each pod's volumes are hashed as it is read, so this takes only the fields that mostly differ.
impl Hash for Volume {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let VolumeDetails { claim_name, name, secret_name, path, sources, .. } = &self.details;
        (&self.source, claim_name, name, secret_name, path, sources).hash(state);
    }
}

impl<'de> Deserialize<'de> for Volume {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields;
        impl<'de> Visitor<'de> for Fields {
            type Value = Volume;
            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a volume")
            }
            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Volume, A::Error> {
                let mut volume = Volume::default();
                while let Some(key) = map.next_key::<Text>()? {
                    match key.as_str() {
                        "name" => volume.name = map.next_value()?,
                        // Nearly every pod has this one, and it needs nothing that can be missing.
                        "projected" if volume.name.starts_with("kube-api-access-") => {
                            map.next_value::<IgnoredAny>()?;
                            volume.source = key;
                        }
                        source if has_details(source) => {
                            if let Some(details) = map.next_value()? {
                                (volume.source, volume.details) = (key, details);
                            }
                        }
                        _ => {
                            let is_set = map.next_value::<Option<IgnoredAny>>()?.is_some();
                            if is_set && volume.source.is_empty() {
                                volume.source = key;
                            }
                        }
                    }
                }
                Ok(volume)
            }
        }
        deserializer.deserialize_map(Fields)
    }
}

impl Serialize for Volume {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if !self.name.is_empty() {
            map.serialize_entry("name", &self.name)?;
        }
        map.serialize_entry(&self.source, &self.details)?;
        map.end()
    }
}
