"""Fills the lab's API server with the objects of a big snapshot."""

import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor

from cluster import Cluster, wait_for

ORDER = ["Node", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "PersistentVolume", "PersistentVolumeClaim"]
ORDER += ["Pod", "PodDisruptionBudget"]


def collection(item: dict) -> str:
    group = "/api/v1" if item["apiVersion"] == "v1" else f"/apis/{item['apiVersion']}"
    namespace = item["metadata"].get("namespace")
    return f"{group}{f'/namespaces/{namespace}' if namespace else ''}/{item['kind'].lower()}s"


def fill(cluster: Cluster, items: list[dict]) -> None:
    for name in (item["metadata"]["name"] for item in items if item["kind"] == "Namespace"):
        cluster.call("POST", "/api/v1/namespaces", {"metadata": {"name": name}})
        wait_for(name, lambda name=name: cluster.call("GET", f"/api/v1/namespaces/{name}/serviceaccounts/default"))
    # The controllers would evict the pods of nodes that no kubelet keeps alive.
    cluster.kill("kube-controller-manager")
    uids, local = {}, threading.local()

    def send(method: str, path: str, body: dict) -> dict:
        if not hasattr(local, "connection"):
            local.connection = http.client.HTTPSConnection("127.0.0.1", cluster.port, context=cluster.tls)
        headers = {"Authorization": f"Bearer {cluster.token}", "Content-Type": "application/json"}
        local.connection.request(method, path, json.dumps(body), headers)
        reply = local.connection.getresponse()
        answer = json.load(reply)
        if reply.status >= 400:
            raise RuntimeError(f"{method} {path}: {answer['message']}")
        return answer

    def create(item: dict) -> None:
        metadata = item["metadata"]
        old_uid = metadata.pop("uid")
        del metadata["resourceVersion"]
        for owner in metadata.get("ownerReferences", []):
            owner["uid"] = uids[owner["uid"]]
        made = send("POST", collection(item), item)
        uids[old_uid] = made["metadata"]["uid"]
        if item["kind"] in ("Pod", "PodDisruptionBudget", "Node"):
            made["status"] = {**made.get("status", {}), **item["status"]}
            send("PUT", f"{collection(item)}/{metadata['name']}/status", made)
        if item["kind"] == "Node":
            # Admission taints every new node as not ready.
            cluster.call(
                "PATCH", f"{collection(item)}/{metadata['name']}", {"spec": {"taints": item["spec"].get("taints")}}
            )

    with ThreadPoolExecutor(4) as pool:
        for kind in ORDER:
            list(pool.map(create, [item for item in items if item["kind"] == kind]))
