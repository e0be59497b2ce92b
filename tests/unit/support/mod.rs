//! Clusters for the unit tests: sketched by hand, or random.

pub mod prediction;
mod random;
mod sketch;

use std::sync::LazyLock;

use serde_json::{Value, json};

pub use random::random_items;
pub use sketch::Sketch;

use crate::check::{CheckContext, CheckResult, FailOn, FixRenderer, check};
use crate::objects::Objects;
use crate::plan::Kubectl;
use crate::report::{Format, Style, render};
use crate::rules::Rules;
use crate::scenario::options::DrainOptions;
use crate::scenario::{DrainRequest, NodeOrder, Scenario};
use crate::source::Wanted;
use crate::source::files::{self, Source};
use crate::view::View;

pub const HOST: &str = "kubernetes.io/hostname";
pub const ZONE: &str = "topology.kubernetes.io/zone";
pub const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
pub const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";
const THEN: &str = "2026-01-01T00:00:00Z";

pub static RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::load(&[], &crate::plan::actions()).unwrap());

pub fn read(items: &[Value]) -> Objects {
    let list =
        serde_json::to_vec(&json!({"apiVersion": "v1", "kind": "List", "items": items})).unwrap();
    files::read(&[Source::Embedded(list.leak())], &Wanted::default(), &[]).unwrap()
}

/// Drains every node, in the order of their names.
pub fn scenario(items: &[Value], options: &DrainOptions) -> Scenario {
    let objects = read(items);
    let nodes = objects.nodes.iter().map(|node| node.metadata.name.to_string()).collect();
    let node_order = NodeOrder { nodes, ..NodeOrder::default() };
    Scenario::new(
        objects,
        DrainRequest { options: options.clone(), node_order, ..DrainRequest::default() },
    )
}

pub fn report_on(scenario: &Scenario) -> CheckResult {
    let context = CheckContext {
        renderer: FixRenderer { rules: &RULES, kubectl: Kubectl::default() },
        now: Default::default(),
        hosts: None,
        waivers: &[],
        fail_on: FailOn::Risk,
        owner_label: None,
        overlay: None,
        baseline: None,
        only_new: false,
        explained_node: None,
        lasting_options: Vec::new(),
    };
    check(scenario, &context).unwrap()
}

pub fn random_scenario(seed: u64, nodes: usize) -> Scenario {
    scenario(&random_items(seed, nodes), &DrainOptions::default())
}

pub fn json_of(result: &CheckResult) -> String {
    render(&View::new(result, Default::default()), Format::Json, Style::default()).unwrap()
}
