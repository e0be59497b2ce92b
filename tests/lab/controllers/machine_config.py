"""OpenShift's node controller and drain controller. The upgrade is a new rendered config for each pool."""

import time
from pathlib import Path

from cluster import wait_for
from controllers.controller import Controller

GROUP = "machineconfiguration.openshift.io"
POOLS = f"/apis/{GROUP}/v1/machineconfigpools"
ROLE = "node-role.kubernetes.io"
REBOOT_SECONDS = 8
DEFINITIONS = {
    "machineconfiguration": (
        "controllerconfigs-Default",
        "machineconfignodes-SelfManagedHA-Default",
        "machineconfigpools-SelfManagedHA",
        "machineconfigs",
        "machineosbuilds",
        "machineosconfigs",
        "osimagestreams-SelfManagedHA",
    ),
    "config": ("infrastructures-Default", "schedulers-SelfManagedHA-Default"),
    "operator": ("machineconfigurations",),
}
CONTROLLER_CONFIG = {
    **dict.fromkeys(("additionalTrustBundle", "cloudProviderCAData", "dns", "infra", "network", "proxy")),
    **dict.fromkeys(("baseOSContainerImage", "cloudProviderConfig", "clusterDNSIP", "releaseImage"), ""),
    **dict.fromkeys(("kubeAPIServerServingCAData", "rootCAData"), "AA=="),
    "images": {},
    "ipFamilies": "IPv4",
}


def resource(kind: str, name: str, spec: dict) -> dict:
    return {"apiVersion": f"{GROUP}/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def machine_config_pool(name: str, spec: dict) -> dict:
    selector = {"matchLabels": {f"{ROLE}/{name}": ""}}
    configuration = {"name": f"rendered-{name}-1"}
    return resource("MachineConfigPool", name, {"nodeSelector": selector, "configuration": configuration, **spec})


def notes_of(node: dict) -> dict:
    return {key.removeprefix(f"{GROUP}/"): value for key, value in node["metadata"]["annotations"].items()}


class MachineConfig(Controller):
    # A drain's attempt lasts 90 s and the next starts a minute later.
    patience = 180

    def shape(self, name: str, shape: dict) -> dict:
        roles = shape.get("roles", ["worker"])
        taints = [{"key": f"{ROLE}/master", "effect": "NoSchedule"}] if roles == ["master"] else []
        labels = {**{f"{ROLE}/{role}": "" for role in roles}, **shape.get("labels", {})}
        return {"taints": taints, **shape, "roles": roles, "labels": labels}

    def _definitions(self) -> list[Path]:
        api = self.source / "vendor/github.com/openshift/api"
        return [
            next(api.glob(f"{group}/v1/zz_generated.crd-manifests/*_{name}.crd.yaml"))
            for group, names in DEFINITIONS.items()
            for name in names
        ]

    def install(self) -> None:
        self.define(*self._definitions())
        pools = self.description["pools"]
        self.cluster.create(
            resource("ControllerConfig", "machine-config-controller", CONTROLLER_CONFIG),
            *(resource("MachineConfig", f"rendered-{name}-{version}", {}) for name in pools for version in (1, 2)),
            *(machine_config_pool(name, spec) for name, spec in pools.items()),
        )
        for name, shape in self.nodes.items():
            config = f"rendered-{shape['roles'][0]}-1"
            at_rest = dict.fromkeys(("desiredDrain", "lastAppliedDrain"), f"uncordon-{config}")
            self._note(name, currentConfig=config, desiredConfig=config, state="Done", **at_rest)
        self.back_at: dict[str, float] = {}
        self.start()
        wait_for("the pools' status", lambda: all("status" in pool for pool in self.cluster.items(POOLS)))

    def _note(self, node: str, **notes: str) -> None:
        annotations = {f"{GROUP}/{key}": value for key, value in notes.items()}
        self.cluster.call("PATCH", f"/api/v1/nodes/{node}", {"metadata": {"annotations": annotations}})

    def arguments(self) -> list[str]:
        return ["--profile", "openshift"]

    def upgrade(self) -> str:
        for name in self.description["pools"]:
            self.patch("machineconfigpool", name, {"spec": {"configuration": {"name": f"rendered-{name}-2"}}})
        return self.watch()

    def step(self) -> None:
        """Stands in for each node's daemon, which asks for a drain, reboots, and asks to be uncordoned."""
        for node in self.cluster.items("/api/v1/nodes"):
            name, notes = node["metadata"]["name"], notes_of(node)
            config = notes["desiredConfig"]
            if config == notes["currentConfig"] or notes["desiredDrain"] != notes["lastAppliedDrain"]:
                continue
            if notes["desiredDrain"] == f"uncordon-{config}":
                self._note(name, currentConfig=config, state="Done")
            elif notes["desiredDrain"] != f"drain-{config}":
                self._note(name, desiredDrain=f"drain-{config}", state="Working")
            elif time.monotonic() > self.back_at.setdefault(name, time.monotonic() + REBOOT_SECONDS):
                self._note(name, desiredDrain=f"uncordon-{config}")

    def not_upgraded(self) -> list[str]:
        nodes = self.cluster.items("/api/v1/nodes")
        return [node["metadata"]["name"] for node in nodes if notes_of(node)["currentConfig"].endswith("-1")]
