"""A cluster that kubeadm itself sets up, on the real nodes of real.py. `upgradelab` upgrades it."""

import hashlib
import json
import os
import re
import secrets
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import yaml

from cluster import binary, wait_for
from real import ANSWER, KUBELET, PAUSE, PROCESS, archive, closed_network, write_runtime_config

HERE, ROOT = Path(__file__).resolve().parent, Path(os.environ.get("NODE_ROOT", "/")).resolve()
REGISTRY, ENDPOINT, SOCKET = "registry.example", "10.77.0.2:6443", "/var/lib/containerd.sock"
LOADER = "lib64/ld-linux-x86-64.so.2"
ENVIRONMENT = {
    "PATH": f"/usr/local/bin:{ROOT}/usr/bin:{ROOT}/usr/sbin:/usr/bin:/usr/sbin:/bin:/sbin",
    "TMPDIR": "/run",
    "HOME": "/run",
    "KUBELET": str(HERE / "kubeadm-node"),
}
KUBECTL = "kubectl --kubeconfig /etc/kubernetes/admin.conf"
PATCHES, IGNORED = (
    {"directory": "/etc/patches"},
    ["SystemVerification", "FileExisting-conntrack", "FileExisting-iptables"],
)
# etcd 3.4, the newest that is packaged, has no /livez or /readyz.
ETCD_TAG = "3.4.16-0"
ETCD_PATCH = {
    "spec": {
        "containers": [
            {
                "name": "etcd",
                **{f"{kind}Probe": {"httpGet": {"path": "/health"}} for kind in ("liveness", "readiness", "startup")},
            }
        ]
    }
}
# Stands in for pause (`pause -v` is kubeadm's health check), CoreDNS, kube-proxy and the workloads.
STAND_IN = b'#!/bin/sh\n[ "$1" = -v ] || PORTS=$LISTEN exec /bin/process\n'


def image(name: str, release: Path) -> bytes:
    program = re.search(r"([\w-]+):", name)[1]
    if program in ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"):
        source = Path(binary("etcd")) if program == "etcd" else release / program
        layer = archive({f"bin/{program}": source.read_bytes(), LOADER: Path("/", LOADER).read_bytes()}, {})
    else:
        layer = archive(
            {
                "bin/busybox": (ROOT / "bin/busybox").read_bytes(),
                "bin/process": PROCESS,
                "bin/answer": ANSWER,
                f"usr/local/bin/{program}": STAND_IN,
            },
            {f"bin/{tool}": "busybox" for tool in ("sh", "sleep", "nc")},
        )
    environment = ["PATH=/bin:/usr/local/bin", f"LISTEN={'8080 8181' if program == 'coredns' else ''}"]
    config = {
        "architecture": "amd64",
        "os": "linux",
        "config": {"Entrypoint": [program], "Env": environment},
        "rootfs": {"type": "layers", "diff_ids": [f"sha256:{hashlib.sha256(layer).hexdigest()}"]},
    }
    manifest = [{"Config": "config.json", "RepoTags": [name], "Layers": ["layer.tar"]}]
    return archive(
        {
            "layer.tar": layer,
            "config.json": json.dumps(config).encode(),
            "manifest.json": json.dumps(manifest).encode(),
        },
        {},
    )


def config(kind: str, **fields: object) -> dict:
    return {"apiVersion": "kubeadm.k8s.io/v1beta4", "kind": kind, **fields}


class Node:
    def __init__(self, name: str, number: int, home: Path, cgroup: Path):
        self.name, self.address, self.home = name, f"10.77.0.{number}", home
        self.is_control_plane = name.startswith("cp")
        (home / "cni").mkdir(parents=True)
        cgroup.mkdir()
        write_runtime_config(home, ROOT, number)
        with open(home / "init.log", "w") as log:
            self.process = subprocess.Popen(
                [
                    "setpriv",
                    "--pdeathsig=KILL",
                    "unshare",
                    "--net",
                    HERE / "real-node",
                    *map(str, (name, number, 4, 2**24, cgroup)),
                ],
                cwd=home,
                env=ENVIRONMENT,
                stdout=log,
                stderr=log,
            )

    def boot(self) -> None:
        """No command runs before the node has its own /etc and /var/lib."""
        children = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children")
        self.init: str = wait_for(
            f"{self.name} (see {self.home})",
            lambda: next(
                (pid for pid in children.read_text().split() if os.path.exists(f"/proc/{pid}/root/run/booted")), None
            ),
        )

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def run(self, command: str, stdin: bytes = b"", check: bool = True) -> tuple[int, str]:
        done = subprocess.run(
            [
                "nsenter",
                f"--target={self.init}",
                "--mount",
                "--uts",
                "--ipc",
                "--net",
                "--pid",
                "--cgroup",
                "sh",
                "-ec",
                command,
            ],
            input=stdin,
            env=ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        if check and done.returncode:
            raise RuntimeError(f"{self.name}: {command}: {done.stdout.decode()}")
        return done.returncode, done.stdout.decode()

    def write(self, path: str, *documents: dict) -> None:
        self.run(f"mkdir -p {Path(path).parent}; cat > {path}", yaml.safe_dump_all(documents).encode())

    def install(self, release: Path, *programs: str) -> None:
        self.run(shlex.join(["ln", "-sf", *(str(release / program) for program in programs), "/usr/local/bin"]))

    def load(self, name: str, release: Path) -> None:
        self.run(f"ctr --address {SOCKET} --namespace k8s.io images import -", image(name, release))

    def prepare(self, release: Path) -> str:
        """Installs this release's kubeadm, and the images that it would pull. Returns its version."""
        self.install(release, "kubeadm")
        version = self.run("kubeadm version -o short")[1].strip()
        listed = self.run(f"kubeadm config images list --kubernetes-version {version} --image-repository {REGISTRY}")[1]
        for name in re.findall(f"^{REGISTRY}/.*", re.sub("etcd:.*", f"etcd:{ETCD_TAG}", listed), re.MULTILINE):
            if self.is_control_plane or re.search("pause|proxy|coredns", name):
                self.load(name, release)
        return version


def set_up(nodes: list[Node], release: Path, scenario: dict) -> None:
    token, key = f"{secrets.token_hex(3)}.{secrets.token_hex(8)}", secrets.token_hex(32)
    for node in nodes:
        node.boot()
        node.load(PAUSE, release)
        node.install(release, "kubelet", "kubectl")
        version = node.prepare(release)
        node.write("/etc/patches/etcd.yaml", ETCD_PATCH)
        own = {"localAPIEndpoint": {"advertiseAddress": node.address}, "certificateKey": key}
        common = {
            "patches": PATCHES,
            "nodeRegistration": {
                "criSocket": f"unix://{SOCKET}",
                "imagePullPolicy": "Never",
                "ignorePreflightErrors": IGNORED,
            },
        }
        if node is nodes[0]:
            node.write(
                "/etc/kubeadm.yaml",
                config("InitConfiguration", **common, **own, bootstrapTokens=[{"token": token}]),
                config(
                    "ClusterConfiguration",
                    kubernetesVersion=version,
                    imageRepository=REGISTRY,
                    controlPlaneEndpoint=ENDPOINT,
                    **{"etcd": {"local": {"imageTag": ETCD_TAG}}, **scenario.get("cluster", {})},
                ),
                {
                    **KUBELET,
                    "staticPodPath": "/etc/kubernetes/manifests",
                    "cgroupDriver": "cgroupfs",
                    "enableServer": True,
                    "enforceNodeAllocatable": ["none"],
                    **scenario.get("kubelet", {}),
                },
            )
            node.run("kubeadm init --config /etc/kubeadm.yaml --upload-certs")
        else:
            discovery = {
                "bootstrapToken": {"apiServerEndpoint": ENDPOINT, "token": token, "unsafeSkipCAVerification": True}
            }
            node.write(
                "/etc/kubeadm.yaml",
                config(
                    "JoinConfiguration",
                    **common,
                    discovery=discovery,
                    **({"controlPlane": own} if node.is_control_plane else {}),
                ),
            )
            node.run("kubeadm join --config /etc/kubeadm.yaml")


@contextmanager
def machines(home: Path, names: list[str]) -> Iterator[tuple[list[Node], Path]]:
    """Yields the nodes and their cgroup, and leaves neither behind."""
    with closed_network() as cgroup, ExitStack() as stack:
        nodes: list[Node] = []
        for number, name in enumerate(names, 2):
            nodes.append(Node(name, number, home / name, cgroup / name))
            stack.callback(nodes[-1].stop)
        yield nodes, cgroup
