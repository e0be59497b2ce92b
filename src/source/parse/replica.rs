//! Spares parsing a pod's spec, labels and owners where they are written like those of the pod before it.
//!
//! Lists are sorted by name, so replicas follow each other. Their specs are most of a large text,
//! and differ only in their node and in the random name of their token's volume.

use std::ops::Range;
use std::sync::Arc;

use memchr::memmem;

use super::scan::split_value;
use crate::objects::{Labels, OwnerReference, Pod, PodSpec};

const TOKEN_VOLUME: &str = "\"kube-api-access-";
const LABELS: &str = "\"labels\"";
const OWNERS: &str = "\"ownerReferences\"";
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
    Node,
    Token,
}

pub struct Replica {
    spec: PodSpec,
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
        let (Pod { metadata, spec: kept, .. }, start) = (parsed, value_start(pod, "\"metadata\"")?);
        let written = |key| {
            let (text, _) = split_value(&pod[start + value_start(&pod[start..], key)?..])?;
            text.starts_with(['{', '[']).then(|| text.to_owned())
        };
        let labels = written(LABELS).map(|text| (text, metadata.labels.clone()));
        let owners = written(OWNERS).map(|text| (text, metadata.owner_references.clone()));
        let (text, _) = split_value(&pod[value_start(pod, "\"spec\"")?..])?;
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
        blanks.sort_by_key(|(name, _)| name.start);
        Some(Self { labels, owners, text: text.into(), blanks, kept: kept.clone() })
    }

    pub fn replica(&self, pod: &str) -> Option<Replica> {
        let (before, mut rest) = pod.split_at(value_start(pod, "\"spec\"")?);
        let (mut compared, mut node, mut token) = (0, self.kept.node_name.as_str(), None);
        for (place, blank) in &self.blanks {
            rest = rest.strip_prefix(self.text.get(compared..place.start)?)?;
            let name = leading_name(rest);
            match blank {
                Blank::Node => node = name,
                Blank::Token if *token.get_or_insert(name) != name => return None,
                Blank::Token => {}
            }
            (rest, compared) = (&rest[name.len()..], place.end);
        }
        let after = rest.strip_prefix(&self.text[compared..])?;
        let mut replica = Replica {
            spec: PodSpec { node_name: node.into(), ..self.kept.clone() },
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

/// The name of each of the object's own members, with its quotes, and where its value starts.
fn members(object: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut last_value = None;
    std::iter::from_fn(move || {
        let rest = match last_value {
            None => object.strip_prefix('{')?,
            Some(value) => split_value(value)?.1.trim_ascii_start().strip_prefix(',')?,
        };
        let (name, after) = split_value(rest.trim_ascii_start())?;
        let value = after.trim_ascii_start().strip_prefix(':')?.trim_ascii_start();
        last_value = Some(value);
        Some((name, object.len() - value.len()))
    })
}

fn value_start(object: &str, key: &str) -> Option<usize> {
    members(object).find(|(name, _)| *name == key).map(|(_, start)| start)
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

    fn pod([node, volume, mount, selected, source, app, owner]: [&str; 7]) -> String {
        let owners =
            Some(owner).filter(|name| !name.is_empty()).map(|name| json!([{"name": name}]));
        let metadata = json!({"labels": {"app": app}, "name": "p", "ownerReferences": owners});
        let sources = json!([{"secret": {"name": "s"}}]);
        let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {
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
    fn another_node_and_token_make_a_replica() {
        let of = |node, token| pod([node, token, token, "x", "projected", "a", "set"]);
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
        (nodes, token(), token(), select(&["n1", "n2"]), sources, select(&["a", "ab"]), owners)
            .prop_map(|parts| pod(parts.into()))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), cases: 1000, ..Default::default()
        })]

        #[test]
        fn a_pod_reads_the_same_whatever_came_before(first in pods(), next in pods()) {
            prop_assert_eq!(last_pod(&format!("{first}{next}")), last_pod(&next));
        }
    }
}
