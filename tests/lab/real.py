"""LAB_NODES=real: each node is a real kubelet, containerd and runc, in namespaces of its own (see `real-node`).

The lab/ annotations of kubelet.py are carried out by the process in the container, which reads them through the
downward API, so a snapshot shows no more of them than before. There are two more:
  lab/stop.NAME  lab/stop for the container NAME alone
  lab/image-on   the only nodes that hold the pod's images, separated by spaces
"""

import ctypes
import hashlib
import io
import json
import math
import os
import re
import subprocess
import tarfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cluster import Cluster, binary, wait_for
from kubelet import Kubelets, is_ready, setting
from scenario import Scenario, pod_template, workload_manifest

ADDRESS = "10.77.0.1"
# A pod has a loopback of its own. These addresses lead nowhere outside the closed network.
SERVICE_RANGE = "10.79.0.0/16"
CLONE_NEWNET = 0x40000000
PAUSE = "registry.example/pause:1.0"
STUCK_AFTER = 60
UNITS = {"": 1, "m": 1e-3, "M": 1e6, "G": 1e9, "Mi": 2**20, "Gi": 2**30}
PROCESS = b"""#!/bin/sh
trap 'sleep ${STOP:-0}; exit 0' TERM
case $STATE in succeeded) exit 0;; failed|crashloop) exit 1;; esac
for port in $PORTS; do (sleep ${START:-0}; nc -ll -p $port -e /bin/answer) & done
while :; do sleep 3600 & wait $!; done
"""
ANSWER = b"""#!/bin/sh
while read -r line && [ ${#line} -gt 1 ]; do :; done
printf 'HTTP/1.0 200 OK\\r\\n\\r\\n'
"""
CONTAINERD = """version = 2
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs"]
grpc.address = "/var/lib/containerd.sock"
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "{pause}"
disable_cgroup = true
disable_apparmor = true
restrict_oom_score_adj = true
cni = {{bin_dir = "{root}/usr/lib/cni", conf_dir = "{home}/cni"}}
"""
KUBELET = {
    "apiVersion": "kubelet.config.k8s.io/v1beta1",
    "kind": "KubeletConfiguration",
    "containerRuntimeEndpoint": "unix:///var/lib/containerd.sock",
    "staticPodPath": "var/lib/static",
    "volumePluginDir": "/var/lib/kubelet/volume-plugins",
    "enableServer": False,
    "makeIPTablesUtilChains": False,
    "cgroupsPerQOS": False,
    "enforceNodeAllocatable": [],
    "failSwapOn": False,
    "oomScoreAdj": 0,
    "localStorageCapacityIsolation": False,
    "evictionHard": {"memory.available": "0%"},
    "imageGCHighThresholdPercent": 100,
}


def write_runtime_config(home: Path, root: Path, number: int) -> None:
    """Sets up containerd and the pod network for the node with this number."""
    (home / "containerd.toml").write_text(CONTAINERD.format(pause=PAUSE, root=root, home=home))
    network = {
        "cniVersion": "1.0.0",
        "name": "pods",
        "type": "bridge",
        "isDefaultGateway": True,
        "ipam": {"type": "host-local", "subnet": f"10.78.{number}.0/24"},
    }
    (home / "cni/pods.conf").write_text(json.dumps(network))


def quantity(value: str | float) -> float:
    number, unit = re.fullmatch(r"([\d.]+)(\w*)", str(value)).groups()
    return float(number) * UNITS[unit]


def archive(files: dict[str, bytes], links: dict[str, str]) -> bytes:
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode = len(content), 0o755
            tar.addfile(entry, io.BytesIO(content))
        for name, target in links.items():
            entry = tarfile.TarInfo(name)
            entry.type, entry.linkname = tarfile.SYMTYPE, target
            tar.addfile(entry)
    return buffer.getvalue()


def image(name: str, busybox: Path) -> bytes:
    files = {"bin/busybox": busybox.read_bytes(), "bin/process": PROCESS, "bin/answer": ANSWER}
    links = {f"bin/{tool}": "busybox" for tool in ("sh", "sleep", "nc", "true", "cat", "test")}
    return packed_image(name, files, links, {"Cmd": ["/bin/process"], "Labels": {"name": name}})


def packed_image(name: str, files: dict[str, bytes], links: dict[str, str], settings: dict) -> bytes:
    layer = archive(files, links)
    config = {
        "architecture": "amd64",
        "os": "linux",
        "config": settings,
        "rootfs": {"type": "layers", "diff_ids": [f"sha256:{hashlib.sha256(layer).hexdigest()}"]},
    }
    manifest = [
        {"Config": "config.json", "RepoTags": [name if ":" in name else f"{name}:latest"], "Layers": ["layer.tar"]}
    ]
    return archive(
        {
            "layer.tar": layer,
            "config.json": json.dumps(config).encode(),
            "manifest.json": json.dumps(manifest).encode(),
        },
        {},
    )


def equipped(container: dict, annotations: dict[str, str]) -> dict:
    """Points the process at its annotations and its probes' ports. Only a probe can show a slow start."""
    container = {"imagePullPolicy": "IfNotPresent", **container}
    if "lab/start" in annotations and not {"readinessProbe", "startupProbe"} & set(container):
        container["readinessProbe"] = {"tcpSocket": {"port": 8080}, "periodSeconds": 1}
    probes = [probe for key, probe in container.items() if key.endswith("Probe")]
    ports = {str(probe[kind]["port"]) for probe in probes for kind in ("tcpSocket", "httpGet") if kind in probe}
    stop = own if (own := f"lab/stop.{container['name']}") in annotations else "lab/stop"
    settings = [
        {"name": name, "valueFrom": {"fieldRef": {"fieldPath": f"metadata.annotations['{key}']"}}}
        for name, key in (("START", "lab/start"), ("STOP", stop), ("STATE", "lab/state"))
    ]
    return {**container, "env": [*container.get("env", []), *settings, {"name": "PORTS", "value": " ".join(ports)}]}


class RealKubelets(Kubelets):
    def __init__(self, cluster: Cluster, cgroup: Path):
        super().__init__(cluster)
        self.cgroup, self.root = cgroup, Path(os.environ.get("NODE_ROOT", "/")).resolve()
        self.numbers: dict[str, int] = {}
        self.process_ids: dict[str, int] = {}
        self.environment = {
            "PATH": f"{self.root}/usr/bin:{self.root}/usr/sbin:/usr/bin:/usr/sbin:/bin:/sbin",
            "KUBELET": binary("kubelet"),
            "TMPDIR": "/run",
        }

    def register(self, name: str, shape: dict) -> None:
        number = self.numbers[name] = len(self.numbers) + 2
        home, cpu = self.cluster.home / name, quantity(shape.get("cpu", 4))
        for folder in (home / "cni", home / "var/lib/static", self.cgroup / name):
            folder.mkdir(parents=True)
        write_runtime_config(home, self.root, number)
        (home / "kubelet.json").write_text(
            json.dumps(
                {
                    **KUBELET,
                    "maxPods": shape.get("pods", 110),
                    "registerWithTaints": shape.get("taints", []),
                    "systemReserved": {"cpu": f"{round(1000 * (math.ceil(cpu) - cpu))}m"},
                    **shape.get("kubelet", {}),
                }
            )
        )
        size = math.ceil(cpu), int(quantity(shape.get("memory", "16Gi")) / 1024)
        with open(home / "init.log", "w") as log:
            self.cluster.processes.append(
                subprocess.Popen(
                    [
                        "setpriv",
                        "--pdeathsig=KILL",
                        "unshare",
                        "--net",
                        Path(__file__).resolve().with_name("real-node"),
                        *map(str, (name, number, *size, self.cgroup / name)),
                    ],
                    cwd=home,
                    env=self.environment,
                    stdout=log,
                    stderr=log,
                )
            )
        self.process_ids[name] = self.cluster.processes[-1].pid
        path = f"/api/v1/nodes/{name}"
        wait_for(f"{name} (see {home})", lambda: (node := self.cluster.call("GET", path)) and is_ready(node))
        zone = {"topology.kubernetes.io/zone": shape["zone"]} if "zone" in shape else {}
        self.cluster.call("PATCH", path, {"metadata": {"labels": {**zone, **shape.get("labels", {})}}})
        extra = shape.get("resources", {})
        self.cluster.call("PATCH", f"{path}/status", {"status": {"capacity": extra, "allocatable": extra}})
        self.load(PAUSE, name)
        self.alive.add(name)

    def route_pods(self, node: str) -> None:
        """Lets the node's pods reach the lab's own addresses."""
        number, inside = self.numbers[node], ["nsenter", "--net", f"--target={self.process_ids[node]}"]
        subprocess.run([*inside, "ip", "route", "add", "default", "via", ADDRESS], check=True)
        subprocess.run(["ip", "route", "add", f"10.78.{number}.0/24", "via", f"10.77.0.{number}"], check=True)

    def load(self, name: str, node: str) -> None:
        self.import_image(image(name, self.root / "bin/busybox"), node)

    def import_image(self, content: bytes, node: str) -> None:
        subprocess.run(
            [
                "ctr",
                f"--address={self.cluster.home}/{node}/var/lib/containerd.sock",
                "--namespace=k8s.io",
                "images",
                "import",
                "-",
            ],
            input=content,
            env=self.environment,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def is_settled(self) -> bool:
        return all(
            self._has_settled(pod)
            for pod in self.cluster.items("/api/v1/pods")
            if pod["spec"].get("nodeName") in self.alive and "deletionTimestamp" not in pod["metadata"]
        )

    def _has_settled(self, pod: dict) -> bool:
        """A real pod can also be refused by its kubelet, or wait for ever for a volume."""
        status, state = pod["status"], setting(pod, "state", "running")
        return (
            status["phase"] in ("Succeeded", "Failed")
            or "BackOff" in json.dumps(status)
            or (state == "running" and is_ready(pod))
            or (status["phase"] == "Pending" and self._seconds_since("bound", pod) > STUCK_AFTER)
        )

    def run(self) -> None:
        """A lost node or controller fails drains that would succeed, so it voids the run."""
        try:
            while all(process.poll() is None for process in self.cluster.processes) and all(
                is_ready(node) for node in self.cluster.items("/api/v1/nodes") if node["metadata"]["name"] in self.alive
            ):
                time.sleep(2)
            raise RuntimeError("a node or part of the control plane was lost: run the case again")
        except Exception as failure:
            self.failure = failure


class RealScenario(Scenario):
    def __init__(self, cluster: Cluster, description: dict, cgroup: Path):
        super().__init__(cluster, description)
        self.kubelets = RealKubelets(cluster, cgroup)

    def runnable(self, workload: dict) -> dict:
        """The same workload with containers that act it out, and their images on the nodes."""
        if "unmount" in workload:
            raise SystemExit("`unmount` needs a CSI driver: run this case with simulated kubelets")
        template, state = pod_template(workload), workload.get("state")
        spec, annotations = template["spec"], template["metadata"]["annotations"]
        spec["containers"] = [equipped(container, annotations) for container in spec["containers"]]
        spec["initContainers"] = [
            equipped(c, annotations) if "restartPolicy" in c else {"command": ["true"], **equipped(c, {})}
            for c in spec.get("initContainers", [])
        ]
        if state in ("succeeded", "failed"):
            spec["restartPolicy"] = "Never"
        holders = [] if state == "image-pull" else annotations.get("lab/image-on", "").split() or self.kubelets.numbers
        for node in holders:
            for name in {container["image"] for container in spec["containers"] + spec["initContainers"]}:
                self.kubelets.load(name, node)
        return {**workload, "pod": spec}

    def workload(self, workload: dict) -> None:
        super().workload(self.runnable(workload))

    def static(self, pod: dict) -> None:
        manifest = workload_manifest(self.runnable({**pod, "kind": "Pod", "namespace": "kube-system"}))
        for node in pod["at"]:
            (self.cluster.home / node / f"var/lib/static/{pod['name']}.json").write_text(json.dumps(manifest))
            wait_for(
                "a mirror pod",
                lambda node=node: self.cluster.call("GET", f"/api/v1/namespaces/kube-system/pods/{pod['name']}-{node}"),
            )

    def volume(self, volume: dict) -> None:
        if "node" in volume:
            (self.cluster.home / volume["node"] / "mnt" / volume["claim"]).mkdir()
        super().volume(volume)

    def unreachable(self, node: str) -> None:
        self.settle()
        subprocess.run(["ip", "link", "set", f"node{self.kubelets.numbers[node]}", "down"], check=True)
        super().unreachable(node)


@contextmanager
def closed_network() -> Iterator[Path]:
    """Moves this process into a network with no way out. Yields a cgroup for the nodes, and removes it."""
    if ctypes.CDLL(None).unshare(CLONE_NEWNET):
        raise SystemExit("real nodes need root, to make namespaces")
    for line in (
        "link set lo up",
        "link add lab up address 02:00:00:00:00:01 type bridge",
        f"address add {ADDRESS}/24 dev lab",
    ):
        subprocess.run(["ip", *line.split()], check=True)
    cgroup = Path(re.search(r"(\S+) cgroup2 rw", Path("/proc/mounts").read_text())[1], f"drainlab-{os.getpid()}")
    cgroup.mkdir()
    try:
        yield cgroup
    finally:
        wait_for("the nodes to end", lambda: "populated 0" in (cgroup / "cgroup.events").read_text())
        for folder, _, _ in os.walk(cgroup, topdown=False):
            os.rmdir(folder)


@contextmanager
def real_scenario(home: Path, description: dict) -> Iterator[Scenario]:
    with closed_network() as cgroup, Cluster(home, ADDRESS, SERVICE_RANGE) as cluster:
        yield RealScenario(cluster, description, cgroup)
