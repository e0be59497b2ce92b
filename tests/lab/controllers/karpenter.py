"""Karpenter with its kwok cloud provider. The upgrade is a change to each NodePool's template."""

import json

from cluster import wait_for
from controllers.controller import Controller
from kubelet import is_ready, timestamp

API = "/apis/karpenter.sh/v1"
NODE_CLASS = {"group": "karpenter.kwok.sh", "kind": "KWOKNodeClass", "name": "default"}
INSTANCE_TYPE = "node.kubernetes.io/instance-type"
CORES = {"m.large": 2, "m.xlarge": 4, "m.2xlarge": 8}
ZONES = ("a", "b", "c")


def one_of(key: str, *values: str) -> dict:
    return {"key": key, "operator": "In", "values": list(values)}


def capacity(kind: str) -> dict:
    return {"cpu": str(CORES[kind]), "memory": f"{CORES[kind] * 4}Gi", "pods": "110"}


def allocatable(kind: str) -> dict:
    """Less what the kwok provider reserves."""
    return {"cpu": f"{CORES[kind] * 1000 - 100}m", "memory": f"{CORES[kind] * 4096 - 10}Mi", "pods": "110"}


def instance_type(kind: str) -> dict:
    on_demand = one_of("karpenter.sh/capacity-type", "on-demand")
    return {
        "name": kind,
        "architecture": "amd64",
        "operatingSystems": ["linux"],
        "resources": capacity(kind),
        "offerings": [
            {"Price": CORES[kind] / 20, "Requirements": [on_demand, one_of("topology.kubernetes.io/zone", zone)]}
            for zone in ZONES
        ],
    }


def claim_spec(pool: dict) -> dict:
    requirements = [one_of("kubernetes.io/os", "linux"), *pool.get("requirements", [])]
    if "types" in pool:
        requirements.append(one_of(INSTANCE_TYPE, *pool["types"]))
    return {"nodeClassRef": NODE_CLASS, "requirements": requirements, **pool.get("template", {})}


def node_pool(name: str, pool: dict) -> dict:
    # Consolidation would move pods between the snapshot and the upgrade.
    disruption = {"consolidateAfter": "Never", "budgets": pool.get("budgets", [{"nodes": "10%"}])}
    template = {"metadata": {"labels": pool.get("labels", {})}, "spec": claim_spec(pool)}
    return {
        "apiVersion": "karpenter.sh/v1",
        "kind": "NodePool",
        "metadata": {"name": name},
        "spec": {"template": template, "disruption": disruption, **pool.get("spec", {})},
    }


class Karpenter(Controller):
    def shape(self, name: str, shape: dict) -> dict:
        if "pool" not in shape:
            return shape
        pool, kind = self.description["pools"][shape["pool"]], shape.get("type", "m.xlarge")
        launched = {
            "karpenter.sh/nodepool": shape["pool"],
            "karpenter.sh/capacity-type": "on-demand",
            "karpenter.kwok.sh/kwoknodeclass": "default",
            "kubernetes.io/arch": "amd64",
            "kubernetes.io/os": "linux",
            "topology.kubernetes.io/zone": shape.get("zone", "a"),
            INSTANCE_TYPE: kind,
            **pool.get("labels", {}),
        }
        return {
            **allocatable(kind),
            "taints": pool.get("template", {}).get("taints", []),
            **shape,
            "launched": launched,
            "labels": {**launched, **shape.get("labels", {})},
        }

    def kubelet_facts(self, node: dict) -> dict:
        """The kwok provider reports the pods' requests as capacity, which would upset a NodePool's limits."""
        kind = node["metadata"]["labels"][INSTANCE_TYPE]
        return {"status": {"capacity": capacity(kind), "allocatable": allocatable(kind)}}

    def managed(self) -> list[str]:
        return [name for name, shape in self.nodes.items() if "pool" in shape]

    def install(self) -> None:
        self.define(self.source / "pkg/apis/crds", self.source / "kwok/apis/crds")
        self.cluster.create(
            {"apiVersion": "karpenter.kwok.sh/v1alpha1", "kind": "KWOKNodeClass", "metadata": {"name": "default"}},
            *(node_pool(name, pool) for name, pool in self.description["pools"].items()),
        )
        for name in self.managed():
            self._claim(name, self.nodes[name])
        types = self.cluster.home / "instance-types.json"
        types.write_text(json.dumps([instance_type(kind) for kind in CORES]))
        self.start("--disable-leader-election", "--log-level=debug", f"--instance-types-file-path={types}")
        wait_for("Karpenter to take over its nodes", self._is_at_rest)

    def _claim(self, name: str, shape: dict) -> None:
        """A NodeClaim just after its launch, so that the node keeps its name. Karpenter does the rest."""
        pool = self.cluster.call("GET", f"{API}/nodepools/{shape['pool']}")
        owner = {"apiVersion": pool["apiVersion"], "kind": "NodePool", "name": shape["pool"]}
        metadata = {
            "name": f"{shape['pool']}-{name}",
            "labels": shape["launched"],
            "ownerReferences": [{**owner, "uid": pool["metadata"]["uid"], "blockOwnerDeletion": True}],
        }
        claim = {"apiVersion": pool["apiVersion"], "kind": "NodeClaim", "metadata": metadata}
        claim = self.cluster.call("POST", f"{API}/nodeclaims", {**claim, "spec": pool["spec"]["template"]["spec"]})
        identity, sizes = {"providerID": f"kwok://{name}"}, self.kubelet_facts({"metadata": metadata})
        launched = {"type": "Launched", "status": "True", "reason": "Launched", "message": ""}
        status = {**identity, **sizes["status"], "conditions": [{**launched, "lastTransitionTime": timestamp()}]}
        self.cluster.call("PUT", f"{API}/nodeclaims/{metadata['name']}/status", {**claim, "status": status})
        self.cluster.call("PATCH", f"/api/v1/nodes/{name}", {"spec": identity})
        self.cluster.call("PATCH", f"/api/v1/nodes/{name}/status", sizes)

    def _is_at_rest(self) -> bool:
        items = self.cluster.items(f"{API}/nodeclaims") + self.cluster.items(f"{API}/nodepools")
        hashed = all("karpenter.sh/nodepool-hash" in item["metadata"].get("annotations", {}) for item in items)
        return hashed and all("status" in item and is_ready(item) for item in items)

    def arguments(self) -> list[str]:
        others = len(self.managed()) < len(self.nodes)
        return ["--profile", "karpenter", *(["--selector", "karpenter.sh/nodepool"] if others else [])]

    def upgrade(self) -> str:
        if "Drifted" in json.dumps([claim["status"] for claim in self.cluster.items(f"{API}/nodeclaims")]):
            raise RuntimeError("a node drifted before the upgrade: it does not suit its NodePool")
        for name in self.description["pools"]:
            self.patch("nodepool", name, {"spec": {"template": {"metadata": {"annotations": {"image": "next"}}}}})
        return self.watch()

    def not_upgraded(self) -> list[str]:
        present = {node["metadata"]["name"] for node in self.cluster.items("/api/v1/nodes")}
        return [name for name in self.managed() if name in present]
