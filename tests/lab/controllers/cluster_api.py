"""Cluster API's core controllers, on a cluster that manages itself. The upgrade is a new machine template."""

import base64
import subprocess

import yaml

from cluster import wait_for
from controllers.controller import Controller

CORE = "cluster.x-k8s.io"
INFRASTRUCTURE = f"infrastructure.{CORE}"
MACHINES = f"/apis/{CORE}/v1beta2/machines"
LAB_MACHINES = f"/apis/{INFRASTRUCTURE}/v1beta2/namespaces/default/labmachines"
MEMBER = {f"{CORE}/cluster-name": "lab"}
WEBHOOKS = "https://127.0.0.1:9443"
# A Machine is not available until its node has reported these.
NO_PRESSURE = [{"type": f"{kind}Pressure", "status": "False"} for kind in ("Memory", "Disk", "PID")]


def encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


def resource(group: str, kind: str, name: str, spec: dict, labels: dict = MEMBER) -> dict:
    metadata = {"name": name, "namespace": "default", "labels": labels}
    return {"apiVersion": f"{group}/v1beta2", "kind": kind, "metadata": metadata, "spec": spec}


def provider_definition(kind: str) -> dict:
    plural, anything = f"{kind.lower()}s", {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{INFRASTRUCTURE}", "labels": {f"{CORE}/v1beta2": "v1beta2"}},
        "spec": {
            "group": INFRASTRUCTURE,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1beta2", "served": True, "storage": True, "schema": {"openAPIV3Schema": anything}}],
        },
    }


def machine_spec(kind: str, name: str) -> dict:
    reference = {"apiGroup": INFRASTRUCTURE, "kind": kind, "name": name}
    return {"clusterName": "lab", "bootstrap": {"dataSecretName": "unused"}, "infrastructureRef": reference}


class ClusterApi(Controller):
    """A scenario's first node is the control plane, and the others belong to one MachineDeployment."""

    def shape(self, name: str, shape: dict) -> dict:
        role = "node-role.kubernetes.io/control-plane"
        if name == next(iter(self.description["nodes"])):
            return {"labels": {role: ""}, "taints": [{"key": role, "effect": "NoSchedule"}], **shape}
        return {**self.description.get("machine", {}), **shape}

    def workers(self) -> list[str]:
        return list(self.nodes)[1:]

    def install(self) -> None:
        self.cluster.create(*map(provider_definition, ("LabMachine", "LabMachineTemplate")))
        self.define(self.source / "config/crd/bases")
        self._start_with_webhooks()
        self.unclaimed = list(self.nodes)
        self._create_cluster()
        self.step()
        template = {**machine_spec("LabMachineTemplate", "old"), "deletion": self.description.get("deletion")}
        spec = {"clusterName": "lab", "replicas": len(self.workers()), "selector": {"matchLabels": {"pool": "workers"}}}
        spec["template"] = {"metadata": {"labels": {"pool": "workers"}}, "spec": template}
        self.cluster.create(
            *(
                resource(INFRASTRUCTURE, "LabMachineTemplate", n, {"template": {"spec": {"image": n}}})
                for n in ("old", "new")
            ),
            resource(CORE, "MachineDeployment", "workers", spec),
        )
        wait_for("each node's Machine", self._is_at_rest)

    def _start_with_webhooks(self) -> None:
        """Its own webhooks fill in the defaults, such as a surge of one. Those that validate would want providers."""
        home = self.cluster.home
        request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.crt -subj /CN=lab -addext"
        subprocess.run([*request.split(), "subjectAltName=IP:127.0.0.1"], cwd=home, check=True, capture_output=True)
        self.start(f"--webhook-cert-dir={home}", "--health-addr=127.0.0.1:9440", "--diagnostics-address=0")
        wait_for("the webhooks", lambda: "Serving webhook server" in self.log.read_text())
        authority = encoded((home / "tls.crt").read_bytes())
        configurations = yaml.safe_load_all((self.source / "config/webhook/manifests.yaml").read_text())
        defaults = next(found for found in configurations if found["kind"] == "MutatingWebhookConfiguration")
        for hook in defaults["webhooks"]:
            hook["clientConfig"] = {"url": WEBHOOKS + hook["clientConfig"]["service"]["path"], "caBundle": authority}
        self.cluster.create(defaults)

    def _create_cluster(self) -> None:
        kubeconfig = self.cluster.kubectl("config", "view", "--flatten").stdout
        control_plane = {**MEMBER, f"{CORE}/control-plane": ""}
        self.cluster.create(
            {
                "apiVersion": "v1",
                "kind": "Secret",
                "type": f"{CORE}/secret",
                "metadata": {"name": "lab-kubeconfig", "namespace": "default", "labels": MEMBER},
                "stringData": {"value": kubeconfig},
            },
            resource(
                CORE, "Cluster", "lab", {"controlPlaneEndpoint": {"host": "127.0.0.1", "port": self.cluster.port}}
            ),
            resource(INFRASTRUCTURE, "LabMachine", "control-plane", {}),
            resource(CORE, "Machine", "control-plane", machine_spec("LabMachine", "control-plane"), control_plane),
        )

    def _is_at_rest(self) -> bool:
        self.step()
        phases = [machine.get("status", {}).get("phase") for machine in self.cluster.items(MACHINES)]
        return phases == ["Running"] * len(self.nodes)

    def step(self) -> None:
        """Stands in for an infrastructure provider. The first machines get the scenario's nodes, the rest new ones."""
        for machine in self.cluster.items(LAB_MACHINES):
            if "providerID" in machine["spec"]:
                continue
            name = machine["metadata"]["name"]
            node = self.unclaimed.pop(0) if self.unclaimed else name
            if node not in self.nodes:
                self.scenario.kubelets.register(node, self.description.get("machine", {}))
            identity = {"spec": {"providerID": f"lab://{node}"}}
            self.cluster.call("PATCH", f"/api/v1/nodes/{node}", identity)
            self.cluster.call("PATCH", f"/api/v1/nodes/{node}/status", {"status": {"conditions": NO_PRESSURE}})
            self.patch("labmachine", name, {**identity, "status": {"initialization": {"provisioned": True}}})

    def arguments(self) -> list[str]:
        seconds = self.description.get("deletion", {}).get("nodeDrainTimeoutSeconds")
        return ["--profile", "cluster-api", *([f"--timeout={seconds}s"] if seconds else []), *self.workers()]

    def upgrade(self) -> str:
        self.patch(
            "machinedeployment", "workers", {"spec": {"template": {"spec": {"infrastructureRef": {"name": "new"}}}}}
        )
        return self.watch()

    def not_upgraded(self) -> list[str]:
        present = {node["metadata"]["name"] for node in self.cluster.items("/api/v1/nodes")}
        return [name for name in self.workers() if name in present]
