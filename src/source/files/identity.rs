//! Tells when files are of different clusters.

use anyhow::{Result, bail};
use rustc_hash::FxHashMap;

use crate::objects::{Metadata, Objects, Pod, Text};

/// The API server makes these once, and lets nobody delete them.
const LASTING_NAMESPACES: [&str; 3] = ["kube-system", "default", "kube-public"];

type Mark<'a> = (&'static str, &'a Text, &'a Text);

fn mark<'a>(kind: &'static str, metadata: &'a Metadata) -> Mark<'a> {
    (kind, &metadata.name, &metadata.uid)
}

/// It tells clusters apart where only nodes and pods were saved.
fn system_daemon_set(pod: &Pod) -> Option<Mark<'_>> {
    let is_lasting =
        pod.metadata.namespace == "kube-system" && pod.metadata.deletion_timestamp.is_none();
    let owner =
        pod.metadata.controller().filter(|owner| is_lasting && owner.kind == "DaemonSet")?;
    Some(("DaemonSet", &owner.name, &owner.uid))
}

/// `objects` still has every copy of each object.
pub fn ensure_one_cluster(objects: &Objects) -> Result<()> {
    let namespaces = objects.namespaces.iter().map(|own| mark("namespace", &own.metadata));
    let marks = (namespaces.filter(|(_, name, _)| LASTING_NAMESPACES.contains(&name.as_str())))
        .chain(objects.nodes.iter().map(|own| mark("node", &own.metadata)))
        .chain(objects.pods.iter().filter_map(|pod| system_daemon_set(pod)));
    let mut uids = FxHashMap::default();
    let is_second = |(kind, name, uid): &Mark<'_>| -> bool {
        !uid.is_empty()
            && *uids.entry((*kind, (*name).clone())).or_insert_with(|| (*uid).clone()) != **uid
    };
    match marks.filter(is_second).min_by_key(|(kind, name, _)| (*kind != "namespace", *name)) {
        Some((kind, name, _)) => bail!(
            "the objects are of different clusters, or of one that was rebuilt: {kind} `{}` is there \
             twice, with different uids. Check each cluster by itself",
            name.escape_debug()
        ),
        None => Ok(()),
    }
}
