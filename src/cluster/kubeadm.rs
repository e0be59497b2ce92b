//! Whether the upgrade begins with `kubeadm upgrade apply`, and the pod that it then starts.

use serde_json::json;

use super::{Cluster, Template, TemplateId, Workload, pod_builder, requests};
use crate::objects::{CRI_SOCKET_ANNOTATION, Pod, SYSTEM_NAMESPACE};
use crate::scenario::Scenario;
use crate::scenario::options::Afterwards;

/// The pod of the Job by which kubeadm tests that the cluster can run a workload.
#[derive(Clone, Copy)]
pub struct HealthCheck {
    pub template: TemplateId,
    /// A webhook may change it before it is judged.
    pub is_mutated: bool,
}

/// Each takes a look at every node, and rules ask for them at every node.
pub struct KubeadmSigns {
    /// The cluster shows kubeadm, or the upgrade tool runs it. Cluster API joins new nodes instead.
    pub does_upgrade: bool,
    /// Some node has the annotation that names its runtime's socket.
    pub annotates_sockets: bool,
}

impl KubeadmSigns {
    pub(super) fn of(Scenario { objects, request, .. }: &Scenario) -> Self {
        let (procedure, nodes) = (&request.options.procedure, &objects.nodes);
        let is_run = procedure.runs_kubeadm && nodes.iter().any(|node| node.is_control_plane());
        Self {
            does_upgrade: procedure.afterwards != Afterwards::Replaced
                && (is_run || objects.shows_kubeadm()),
            annotates_sockets: nodes
                .iter()
                .any(|node| node.metadata.annotations.get(CRI_SOCKET_ANNOTATION).is_some()),
        }
    }
}

/// Upstream: cmd/kubeadm/app/phases/upgrade/health.go, createJob.
fn health_check_pod() -> serde_json::Result<Pod> {
    let name = "upgrade-health-check";
    serde_json::from_value(json!({
        "metadata": {
            "name": name,
            "namespace": SYSTEM_NAMESPACE,
            "labels": {"job-name": name, "batch.kubernetes.io/job-name": name},
            "ownerReferences": [{"apiVersion": "batch/v1", "kind": "Job", "name": name, "controller": true}],
        },
        "spec": {
            "containers": [{"name": name, "image": "registry.k8s.io/pause:3.10", "imagePullPolicy": "IfNotPresent"}],
            "securityContext": {"runAsUser": 999, "runAsNonRoot": true},
            "tolerations": [
                {"key": "node-role.kubernetes.io/control-plane", "effect": "NoSchedule"},
                // Its releases up to 1.24 tolerate this one too.
                {"key": "node-role.kubernetes.io/master", "effect": "NoSchedule"},
            ],
        },
    }))
}

impl Cluster<'_> {
    /// Only the first control plane node runs `apply`. The others run `upgrade node`, which checks less.
    pub fn has_applied_upgrade(&self) -> bool {
        let (request, nodes) = (&self.scenario.request, &self.objects.nodes);
        let newest_kubelet = nodes.iter().filter_map(|node| node.release()).max();
        let control_plane = nodes.iter().filter(|node| node.is_control_plane());
        let newest_api_server = control_plane
            .filter_map(|node| self.objects.api_server_release(&node.metadata.name))
            .max();
        if newest_api_server.is_some() && newest_api_server < newest_kubelet {
            return false;
        }
        let is_control_plane = |name: &String| {
            self.node_named(name).is_some_and(|id| self.nodes[id].object.is_control_plane())
        };
        if let Some(done) = &request.node_order.done {
            if done.nodes.iter().any(is_control_plane) {
                return true;
            }
            // A new API server does not show that `apply` has ended, and `upgrade node` would go back
            // to the version in kubeadm's ConfigMap. `apply` is safe to repeat.
            if request.node_order.nodes.iter().any(is_control_plane) {
                return false;
            }
        }
        request.target.is_some_and(|target| Some(target) == self.version)
            && self
                .nodes
                .iter()
                .any(|node| node.kubelet_version().is_some_and(|own| Some(own) < self.version))
    }

    pub(super) fn link_health_check(&mut self) {
        let request = &self.scenario.request;
        let is_upgrade = request.target.is_some() || request.options.procedure.runs_kubeadm;
        if !is_upgrade || !self.kubeadm.does_upgrade || self.has_applied_upgrade() {
            return;
        }
        let Ok(mut pod) = health_check_pod() else { return };
        pod.spec = pod_builder::build(self.objects, pod.spec, SYSTEM_NAMESPACE, false, None);
        let pod = self.scenario.keep(pod);
        let workload = self.workloads.push(Workload { kind: "Job", ..Workload::of(pod, None) });
        let template = Template::new(self, pod, workload, requests(&pod.spec, None));
        let is_mutated = self.mutators().into_iter().any(|id| self.would_mutate(id, &pod.metadata));
        self.health_check =
            Some(HealthCheck { template: self.templates.push(template), is_mutated });
    }
}

#[test]
fn the_pod_of_the_health_check_is_well_formed() {
    assert_eq!(health_check_pod().unwrap().spec.tolerations.len(), 2);
}
