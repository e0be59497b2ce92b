"""Gives a simulated kubelet to each node that a controller creates."""

import threading
import time
from collections.abc import Callable

from kubelet import LEASES, Kubelets, renewal, timestamp


class Newcomers(threading.Thread):
    def __init__(self, kubelets: Kubelets, facts: Callable[[dict], dict]):
        """`facts` gives the `metadata` and `status` that only the node's own kubelet would know."""
        super().__init__(daemon=True)
        self.kubelets, self.cluster, self.facts = kubelets, kubelets.cluster, facts
        self.known = {node["metadata"]["name"] for node in self.cluster.items("/api/v1/nodes")}
        self.adopted: list[str] = []

    def run(self) -> None:
        try:
            while True:
                new = [node for node in self.cluster.items("/api/v1/nodes") if self._is_new(node)]
                names = [node["metadata"]["name"] for node in new if self._adopt(node)]
                # A heartbeat under way may have seen them before they were Ready, and would void the run.
                time.sleep(1)
                self.kubelets.alive.update(names)
        except Exception as failure:
            self.kubelets.failure = failure

    def _is_new(self, node: dict) -> bool:
        return node["metadata"]["name"] not in self.known

    def _adopt(self, node: dict) -> bool:
        name, facts, now = node["metadata"]["name"], self.facts(node), timestamp()
        ready = {"type": "Ready", "status": "True", "reason": "KubeletReady"}
        status = {"conditions": [{**ready, "lastHeartbeatTime": now, "lastTransitionTime": now}]}
        patch = {**facts, "status": {**facts.get("status", {}), **status}}
        if not self.cluster.call("PATCH", f"/api/v1/nodes/{name}/status", patch):
            return False
        self.cluster.call("POST", LEASES, {"metadata": {"name": name}, "spec": {"holderIdentity": name, **renewal()}})
        self.known.add(name)
        self.adopted.append(name)
        return True
