"""cluster-autoscaler with its kwok cloud provider. The upgrade is a roll of `kubectl drain` beside it."""

import json

from cluster import wait_for
from controllers.controller import Controller

GROUP = "cluster-autoscaler.kwok.nodegroup"
POOL_LABEL = "eks.amazonaws.com/nodegroup"
STATUS = "/api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-status"
# The autoscaler looks every ten seconds, and a simulated node is Ready within five more.
NODE_START = "20s"


def config_map(name: str, data: dict) -> dict:
    return {
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "metadata": {"name": name, "namespace": "kube-system"},
        "data": data,
    }


def labels_of(name: str, group: dict) -> dict:
    zone = {"topology.kubernetes.io/zone": group["zone"]} if "zone" in group else {}
    return {POOL_LABEL: name, "kubernetes.io/os": "linux", **zone, **group.get("labels", {})}


def node_template(name: str, group: dict) -> dict:
    room = {"cpu": str(group.get("cpu", 4)), "memory": group.get("memory", "16Gi"), "pods": "110"}
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {
            "name": name,
            "labels": labels_of(name, group),
            "annotations": {f"{GROUP}/max-count": str(group["max"])},
        },
        "spec": {"taints": group.get("taints", [])},
        "status": {"capacity": room, "allocatable": room},
    }


class Autoscaler(Controller):
    def shape(self, name: str, shape: dict) -> dict:
        if "group" not in shape:
            return shape
        group = self.description["groups"][shape["group"]]
        return {**group, **shape, "labels": {**labels_of(shape["group"], group), **shape.get("labels", {})}}

    def install(self) -> None:
        for name, shape in self.nodes.items():
            if "group" in shape:
                member = {"annotations": {f"{GROUP}/name": shape["group"]}}
                identity = {"providerID": f"kwok:{name}"}
                self.cluster.call("PATCH", f"/api/v1/nodes/{name}", {"metadata": member, "spec": identity})
        templates = [node_template(name, group) for name, group in self.description["groups"].items()]
        config = {
            "apiVersion": "v1alpha1",
            "readNodesFrom": "configmap",
            "configmap": {"name": "kwok-provider-templates"},
            "nodegroups": {"fromNodeLabelKey": POOL_LABEL},
            "nodes": {"skipTaint": True},
        }
        listed = {"apiVersion": "v1", "kind": "List", "items": templates}
        self.cluster.create(
            config_map("kwok-provider-config", {"config": json.dumps(config)}),
            config_map("kwok-provider-templates", {"templates": json.dumps(listed)}),
        )
        flags = ["--cloud-provider=kwok", *self.description.get("autoscaler", [])]
        self._show_deployment(flags)
        local = [f"--kubeconfig={self.cluster.kubeconfig}", "--leader-elect=false", "--address=127.0.0.1:8085", "-v=2"]
        self.start(*flags, *local, KWOK_PROVIDER_MODE="local", POD_NAMESPACE="kube-system")
        wait_for("the autoscaler's status", lambda: "nodeGroups" in json.dumps(self.cluster.call("GET", STATUS)))

    def _show_deployment(self, flags: list[str]) -> None:
        """In a real cluster its flags can be read from its pod, so a simulated one has them, on the first node."""
        self.scenario.workload(
            {
                "name": "cluster-autoscaler",
                "namespace": "kube-system",
                "replicas": 1,
                "container": {
                    "image": "registry.example/autoscaling/cluster-autoscaler:1.0",
                    "command": ["./cluster-autoscaler", *flags],
                },
                "pod": {"nodeSelector": {"kubernetes.io/hostname": next(iter(self.nodes))}}
                | {"tolerations": [{"key": "CriticalAddonsOnly", "operator": "Exists"}]},
            }
        )

    def arguments(self) -> list[str]:
        flags = self.description["flags"].split()
        return [*flags, "--allowance", f"node-start={NODE_START}", *self.description["roll"]]

    def upgrade(self) -> str:
        self.left = list(self.description["roll"])
        while self.left:
            node = self.left[0]
            if self.cluster.kubectl("drain", node, *self.description["flags"].split(), check=False).returncode:
                return "failed"
            self.left.pop(0)
            self.scenario.settle()
            self.cluster.kubectl("uncordon", node)
            self.scenario.wait(3)
            self.scenario.settle()
        return "finished"

    def not_upgraded(self) -> list[str]:
        return self.left
