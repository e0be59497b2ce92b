//! Spares parsing the pod spec in a template that makes no pods.
//!
//! A Deployment's pods come from its ReplicaSets, and up to ten of those are old and scaled to zero.

use memchr::memmem;

use super::members::{span_at, value_start};
use crate::objects::{Kind, RetainedProgram};

/// A spec with one of these is parsed: its node is kept, an escape could hide any word, and a kind
/// may be that of an object which damage has swallowed.
const SIGNS_OF_USE: [&str; 3] = ["\"nodeName\"", "\\", "\"kind\""];

/// The controller's text with `null` for that spec. `None` where something of it may be kept.
pub fn without_pod_spec(kind: Kind, text: &str, programs: &[RetainedProgram]) -> Option<String> {
    if !matches!(kind, Kind::Deployment | Kind::ReplicaSet) {
        return None;
    }
    let (before, spec) = text.split_at(value_start(text, "\"spec\"")?);
    if kind == Kind::ReplicaSet && &spec[span_at(spec, &["\"replicas\""])?] != "0" {
        return None;
    }
    let unused = span_at(spec, &["\"template\"", "\"spec\""])?;
    let images = programs.iter().filter(|_| kind == Kind::Deployment).map(|kept| &*kept.program);
    let mentions = |word: &str| memmem::find(spec[unused.clone()].as_bytes(), word.as_bytes());
    if SIGNS_OF_USE.into_iter().chain(images).any(|word| mentions(word).is_some()) {
        return None;
    }
    Some([before, &spec[..unused.start], "null", &spec[unused.end..]].concat())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn controller(replicas: i64, pod_spec: Value) -> Value {
        json!({"metadata": {"name": "spec"}, "status": {"replicas": 0}, "spec": {
            "replicas": replicas,
            "template": {"metadata": {"labels": {"spec": "é"}}, "spec": pod_spec},
        }})
    }

    fn shortened(kind: Kind, replicas: i64, pod_spec: Value) -> Option<Value> {
        let programs = [RetainedProgram { program: "kured".into(), settings: Vec::new() }];
        let text = format!("{:#}", controller(replicas, pod_spec));
        without_pod_spec(kind, &text, &programs).map(|text| serde_json::from_str(&text).unwrap())
    }

    #[test]
    fn only_a_spec_of_which_nothing_is_kept_is_left_out() {
        let of_image = |image| json!({"containers": [{"image": image}]});
        for (kind, replicas) in [(Kind::Deployment, 3), (Kind::ReplicaSet, 0)] {
            let without = Some(controller(replicas, Value::Null));
            assert_eq!(shortened(kind, replicas, of_image("web")), without);
            assert_eq!(shortened(kind, replicas, json!({"nodeName": "n1"})), None);
        }
        assert_eq!(shortened(Kind::ReplicaSet, 10, of_image("web")), None);
        assert_eq!(shortened(Kind::StatefulSet, 0, of_image("web")), None);
        assert_eq!(shortened(Kind::Deployment, 1, of_image("kubereboot/kured:1")), None);
    }
}
