"""What every controller's run has in common."""

import json
import subprocess
import time
from abc import ABC, abstractmethod
from pathlib import Path

from cluster import Cluster
from controllers.newcomers import Newcomers
from scenario import Scenario


class Controller(ABC):
    # Seconds without progress after which a roll counts as stalled. A scenario's `patience` outranks it.
    patience = 90

    def __init__(self, cluster: Cluster, description: dict, binary: Path, source: Path):
        self.cluster, self.description, self.binary, self.source = cluster, description, binary, source
        self.nodes = {name: self.shape(name, shape or {}) for name, shape in description["nodes"].items()}
        self.scenario = Scenario(cluster, {**description, "nodes": self.nodes})
        self.log = cluster.home / "controller.log"

    @abstractmethod
    def shape(self, name: str, shape: dict) -> dict:
        """A scenario's node, with what this tool's nodes have besides."""

    @abstractmethod
    def install(self) -> None:
        """Creates the controller's resources, starts it, and waits until it is at rest."""

    @abstractmethod
    def arguments(self) -> list[str]:
        """The arguments with which drain-preflight predicts this upgrade."""

    @abstractmethod
    def upgrade(self) -> str:
        """Starts the upgrade, and returns `finished`, `failed` or `still waiting`."""

    @abstractmethod
    def not_upgraded(self) -> list[str]:
        """The first nodes that have yet to be drained or replaced."""

    def kubelet_facts(self, node: dict) -> dict:
        return {"metadata": {"labels": {"kubernetes.io/hostname": node["metadata"]["name"]}}}

    def step(self) -> None:  # noqa: B027
        """Runs each second of the upgrade, for a stand-in that the controller waits for."""

    def prepare(self) -> None:
        self.scenario.build()
        self.newcomers = Newcomers(self.scenario.kubelets, self.kubelet_facts)
        self.newcomers.start()
        self.install()
        self.scenario.settle()
        if self.newcomers.adopted:
            raise RuntimeError("the controller added a node before the upgrade: the scenario is not at rest")

    def define(self, *files: Path) -> None:
        self.cluster.kubectl("create", *(f"--filename={file}" for file in files))
        self.cluster.kubectl("wait", "--for=condition=Established", "crd", "--all", "--timeout=60s")

    def patch(self, kind: str, name: str, change: dict, *flags: str) -> None:
        """Custom resources refuse the strategic patches that `Cluster.call` sends."""
        self.cluster.kubectl("patch", kind, name, "--type=merge", f"--patch={json.dumps(change)}", *flags)

    def start(self, *flags: str, **variables: str) -> None:
        """The environment is bare, so that the controller can find no cluster or cloud but the lab's."""
        environment = {"HOME": str(self.cluster.home), "KUBECONFIG": str(self.cluster.kubeconfig), **variables}
        with self.log.open("w") as log:
            process = subprocess.Popen([self.binary, *flags], env=environment, stdout=log, stderr=log)
        self.cluster.processes.append(process)

    def check_health(self) -> None:
        if self.scenario.kubelets.failure:
            raise self.scenario.kubelets.failure

    def watch(self) -> str:
        """Waits until every node is upgraded, or none has been for too long."""
        left, patience = None, self.description.get("patience", self.patience)
        while now_left := self.not_upgraded():
            self.check_health()
            self.step()
            if now_left != left:
                left, deadline = now_left, time.monotonic() + patience
            if time.monotonic() > deadline:
                return "still waiting"
            time.sleep(1)
        return "finished"

    def evidence(self) -> str:
        """Controllers give their reasons for doing nothing in ordinary events, and in their logs."""
        events = self.cluster.kubectl("get", "events", "-A", "--field-selector=reason!=Scheduled").stdout
        return events + (self.log.read_text() if self.log.exists() else "")
