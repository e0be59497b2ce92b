//! Spares parsing a pod's spec, labels and owners where they are written like those of the pod before it.
//!
//! Lists are sorted by name, so replicas follow each other. Their specs are most of a large text,
//! and differ only in their node and in the random name of their token's volume. Those of a
//! DaemonSet also have an affinity for their own node.

use std::ops::Range;
use std::sync::Arc;

use memchr::memmem;

use super::members::{members, span_at, value_start};
use super::scan::split_value;
use crate::objects::{Labels, OwnerReference, Pod, PodSpec};

const TOKEN_VOLUME: &str = "\"kube-api-access-";
const LABELS: &str = "\"labels\"";
const OWNERS: &str = "\"ownerReferences\"";
const AFFINITY: &str = "\"affinity\"";
const NULL: &str = "null";

/// The pod that was last parsed whole, as it was written and as it is kept.
pub struct PreviousPod {
    labels: Option<(String, Arc<Labels>)>,
    owners: Option<(String, Arc<Vec<OwnerReference>>)>,
    /// That of its spec.
    text: String,
    /// Where a replica's text may differ, in order.
    blanks: Vec<(Range<usize>, Blank)>,
    kept: PodSpec,
}

#[derive(Clone, Copy)]
enum Blank {
    Affinity,
    Node,
    Token,
}

pub struct Replica {
    spec: PodSpec,
    /// It differs from the previous pod's, and so is not shared yet.
    pub has_own_affinity: bool,
    labels: Option<Arc<Labels>>,
    owners: Option<Arc<Vec<OwnerReference>>>,
    /// The pod's text, with `null` in the place of those.
    pub rest: String,
}

impl Replica {
    /// Gives the pod that `rest` came to its other parts. Returns whether all of them are shared already.
    pub fn complete(self, pod: &mut Pod) -> bool {
        let has_both = self.labels.is_some() && self.owners.is_some();
        pod.spec = self.spec;
        if let Some(labels) = self.labels {
            pod.metadata.labels = labels;
        }
        if let Some(owners) = self.owners {
            pod.metadata.owner_references = owners;
        }
        has_both
    }
}

impl PreviousPod {
    /// `parsed` is what `pod` came to.
    pub fn of(pod: &str, parsed: &Pod) -> Option<Self> {
        let Pod { metadata, spec: kept, .. } = parsed;
        let written = |key| {
            let text = &pod[span_at(pod, &["\"metadata\"", key])?];
            text.starts_with(['{', '[']).then(|| text.to_owned())
        };
        let labels = written(LABELS).map(|text| (text, metadata.labels.clone()));
        let owners = written(OWNERS).map(|text| (text, metadata.owner_references.clone()));
        let text = &pod[span_at(pod, &["\"spec\""])?];
        let name_at = |start: usize| start..start + leading_name(&text[start..]).len();
        let mut blanks: Vec<_> = memmem::find_iter(text.as_bytes(), TOKEN_VOLUME)
            .map(|at| (name_at(at + TOKEN_VOLUME.len()), Blank::Token))
            .collect();
        // The name may differ only if it is one name, and nothing that is kept mentions it.
        if let Some((first, _)) = blanks.first()
            && (blanks.iter().any(|(other, _)| text[other.clone()] != text[first.clone()])
                || serde_json::to_string(kept).ok()?.contains(TOKEN_VOLUME))
        {
            blanks.clear();
        }
        let node = value_start(text, "\"nodeName\"").filter(|at| text[*at..].starts_with('"'));
        let node = node.map(|quote| name_at(quote + 1));
        let node = node.filter(|name| text[name.end..].starts_with('"'));
        blanks.extend(node.map(|name| (name, Blank::Node)));
        let affinity = span_at(text, &[AFFINITY]).filter(|span| {
            let written = &text[span.clone()];
            written.contains("\"matchFields\"") && !written.contains(TOKEN_VOLUME)
        });
        blanks.extend(affinity.map(|span| (span, Blank::Affinity)));
        blanks.sort_by_key(|(name, _)| name.start);
        Some(Self { labels, owners, text: text.into(), blanks, kept: kept.clone() })
    }

    pub fn replica(&self, pod: &str) -> Option<Replica> {
        let (before, mut rest) = pod.split_at(value_start(pod, "\"spec\"")?);
        let (mut compared, mut node, mut token) = (0, self.kept.node_name.as_str(), None);
        let mut affinity = None;
        for (place, blank) in &self.blanks {
            rest = rest.strip_prefix(self.text.get(compared..place.start)?)?;
            let written = match blank {
                Blank::Affinity => split_value(rest)?.0,
                Blank::Node | Blank::Token => leading_name(rest),
            };
            match blank {
                Blank::Affinity => affinity = Some(written),
                Blank::Node => node = written,
                Blank::Token if *token.get_or_insert(written) != written => return None,
                Blank::Token => {}
            }
            (rest, compared) = (&rest[written.len()..], place.end);
        }
        let after = rest.strip_prefix(&self.text[compared..])?;
        let mut spec = PodSpec { node_name: node.into(), ..self.kept.clone() };
        if let Some(written) = affinity {
            spec.affinity = serde_json::from_str(written).ok()?;
        }
        let mut replica = Replica {
            spec,
            has_own_affinity: affinity.is_some(),
            labels: None,
            owners: None,
            rest: String::with_capacity(before.len() + NULL.len() + after.len()),
        };
        let copied = self.cut_metadata(before, &mut replica);
        replica.rest.extend([&before[copied..], NULL, after]);
        Some(replica)
    }

    /// Copies the text up to the last of the labels and owners that it leaves out. Returns how far that is.
    fn cut_metadata(&self, pod: &str, replica: &mut Replica) -> usize {
        let Some(start) = value_start(pod, "\"metadata\"") else { return 0 };
        let mut copied = 0;
        for (name, at) in members(&pod[start..]) {
            let value = &pod[start + at..];
            let length = match (name, &self.labels, &self.owners) {
                (LABELS, Some((text, labels)), _) if value.starts_with(text) => {
                    replica.labels = Some(labels.clone());
                    text.len()
                }
                (OWNERS, _, Some((text, owners))) if value.starts_with(text) => {
                    replica.owners = Some(owners.clone());
                    text.len()
                }
                _ => continue,
            };
            replica.rest.extend([&pod[copied..start + at], NULL]);
            copied = start + at + length;
            if name == OWNERS {
                break;
            }
        }
        copied
    }
}

fn leading_name(text: &str) -> &str {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
    &text[..text.bytes().take_while(is_plain).count()]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;
    use crate::source::Wanted;
    use crate::source::parse::{Expected, Parser};

    fn pod([node, volume, mount, selected, source, app, owner, field]: [&str; 8]) -> String {
        let term = json!({field: [{"key": "metadata.name", "operator": "In", "values": [node]}]});
        let required = json!({"nodeSelectorTerms": [term]});
        let affinity = json!({"requiredDuringSchedulingIgnoredDuringExecution": required});
        let owners =
            Some(owner).filter(|name| !name.is_empty()).map(|name| json!([{"name": name}]));
        let metadata = json!({"labels": {"app": app}, "name": "p", "ownerReferences": owners});
        let sources = json!([{"secret": {"name": "s"}}]);
        let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {
            "affinity": (!field.is_empty()).then(|| json!({"nodeAffinity": affinity})),
            "containers": [{"name": "é", "volumeMounts": [{"name": mount}]}],
            "nodeName": node, "nodeSelector": {"nodeName": selected},
            "volumes": [{"name": volume, source: {"sources": sources}}],
        }, "status": {"phase": "Running"}});
        serde_json::to_string_pretty(&pod).unwrap()
    }

    fn last_pod(text: &str) -> Arc<Pod> {
        let part = Parser::new(&Wanted::default()).read(&mut text.as_bytes(), Expected::default());
        part.unwrap().objects.pods.last().unwrap().clone()
    }

    #[test]
    fn another_node_and_token_make_a_replica_also_of_a_daemon_set() {
        let of =
            |node, token| pod([node, token, token, "x", "projected", "a", "set", "matchFields"]);
        let (first, next) = (of("n1", "kube-api-access-aaaaa"), of("n10", "kube-api-access-bbbbb"));
        let replica = PreviousPod::of(&first, &last_pod(&first)).unwrap().replica(&next).unwrap();
        assert_eq!(replica.spec, last_pod(&next).spec);
        for key in ["spec", "labels", "ownerReferences"] {
            assert!(replica.rest.contains(&format!("\"{key}\": null")), "{}", replica.rest);
        }
    }

    fn pods() -> impl Strategy<Value = String> {
        let token = || select(&["kube-api-access-aaaaa", "kube-api-access-bbbbb"]);
        let nodes = select(&["n1", "", "n\"é", "kube-api-access-aaaaa"]);
        let (sources, owners) = (select(&["projected", "emptyDir"]), select(&["", "set", "set2"]));
        let (apps, fields) =
            (select(&["a", "ab"]), select(&["", "matchFields", "matchExpressions"]));
        (nodes, token(), token(), select(&["n1", "n2"]), sources, apps, owners, fields)
            .prop_map(|parts| pod(parts.into()))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), cases: 3000, ..Default::default()
        })]

        #[test]
        fn a_pod_reads_the_same_whatever_came_before(first in pods(), next in pods()) {
            prop_assert_eq!(last_pod(&format!("{first}{next}")), last_pod(&next));
        }
    }
}
