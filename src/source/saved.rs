//! The file that `drain-preflight snapshot` writes: a `v1` `List` with a header.

use std::{collections::BTreeSet, sync::Arc};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Gap, Kind,
    objects::{ApiUse, Objects, Text, Time},
};

const VERSION: u64 = 1;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Header {
    version: u64,
    pub taken_at: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server_version: Option<String>,
    pub kinds: BTreeSet<Kind>,
    pub gaps: Vec<Gap>,
    pub api_uses: Vec<ApiUse>,
}

impl Header {
    pub fn parse(header: &Value) -> Result<Self> {
        if let Some(version) = header["version"].as_u64().filter(|version| *version > VERSION) {
            bail!(
                "the snapshot has format version {version}, and this release reads up to \
                 {VERSION}: upgrade drain-preflight"
            );
        }
        // Its text ends up in messages, where an escape sequence could rewrite the terminal.
        let is_printable = |header: &Self| {
            let gaps = header.gaps.iter().flat_map(|gap| gap.command.iter().chain([&gap.message]));
            !gaps.chain(&header.context).any(|text| text.contains(char::is_control))
        };
        (Self::deserialize(header).ok().filter(is_printable))
            .context("the `drainPreflight` header is damaged: take the snapshot again")
    }
}

/// One object to a line, so that `grep` and `diff` work on it.
pub fn to_bytes(objects: &Objects) -> Result<Vec<u8>> {
    let origin = &objects.origin;
    let header = Header {
        version: VERSION,
        taken_at: origin.taken_at,
        context: origin.context.clone(),
        server_version: origin.server_version.clone(),
        kinds: origin.collected.clone(),
        gaps: origin.gaps.clone(),
        api_uses: objects.api_uses.clone(),
    };
    let mut list = List(br#"{"apiVersion":"v1","kind":"List","drainPreflight":"#.to_vec());
    serde_json::to_writer(&mut list.0, &header)?;
    list.0.extend(br#","items":["#);
    list.add(Kind::Node, &objects.nodes)?;
    list.add(Kind::Namespace, &objects.namespaces)?;
    list.add(Kind::Pod, &objects.pods)?;
    list.add(Kind::PodDisruptionBudget, &objects.budgets)?;
    list.add_mixed(&objects.controllers, |controller| &controller.kind)?;
    list.add(Kind::PersistentVolumeClaim, &objects.claims)?;
    list.add(Kind::PersistentVolume, &objects.volumes)?;
    list.add(Kind::CsiNode, &objects.csi_nodes)?;
    list.add(Kind::PriorityClass, &objects.priority_classes)?;
    list.add(Kind::LimitRange, &objects.limit_ranges)?;
    list.add(Kind::Service, &objects.services)?;
    list.add(Kind::HorizontalPodAutoscaler, &objects.autoscalers)?;
    list.add(Kind::ResourceQuota, &objects.quotas)?;
    list.add_mixed(&objects.webhook_configurations, |configuration| &configuration.kind)?;
    list.0.extend(b"\n]}\n");
    Ok(list.0)
}

struct List(Vec<u8>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Item<'a, T> {
    api_version: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    #[serde(flatten)]
    object: &'a T,
}

impl List {
    fn add<T: Serialize>(&mut self, kind: Kind, objects: &[Arc<T>]) -> Result<()> {
        objects.iter().try_for_each(|object| {
            self.push(&Item { api_version: kind.api_version(), kind: Some(kind), object })
        })
    }

    /// For objects that write their own `kind`.
    fn add_mixed<T: Serialize>(&mut self, objects: &[Arc<T>], kind: fn(&T) -> &Text) -> Result<()> {
        objects.iter().try_for_each(|object| {
            let api_version = Kind::of("", kind(object)).map_or("v1", Kind::api_version);
            self.push(&Item { api_version, kind: None, object })
        })
    }

    fn push(&mut self, item: &impl Serialize) -> Result<()> {
        let separator = if self.0.ends_with(b"[") { "\n" } else { ",\n" };
        self.0.extend(separator.as_bytes());
        Ok(serde_json::to_writer(&mut self.0, item)?)
    }
}
