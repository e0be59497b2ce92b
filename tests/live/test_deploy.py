"""The manifests are applied, and the CronJob's arguments run with its service account's token."""

import json
import os
import re
import subprocess
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from cluster import free_port, wait_for
from harness import PROGRAM, ROOT, answer, readable_resources, run

NAME = "drain-preflight"


@pytest.fixture(scope="module")
def pod(blocked) -> dict:
    """The spec of a pod of the CronJob, which has passed the namespace's restricted policy."""
    blocked.cluster.kubectl("apply", "-k", str(ROOT / "deploy"))
    blocked.cluster.kubectl("-n", NAME, "create", "job", "tonight", f"--from=cronjob/{NAME}")
    pods = wait_for("the Job's pod", lambda: blocked.cluster.items(f"/api/v1/namespaces/{NAME}/pods"))
    blocked.scenario.settle()
    return pods[0]["spec"]


@pytest.fixture(scope="module")
def account(blocked, pod) -> dict:
    """An environment whose kubeconfig holds only the pod's token."""
    token = blocked.cluster.kubectl("-n", NAME, "create", "token", pod["serviceAccountName"]).stdout.strip()
    config = json.loads(blocked.cluster.kubeconfig.read_text())
    config["users"][0]["user"] = {"token": token}
    path = blocked.cluster.home / "account.kubeconfig"
    path.write_text(json.dumps(config))
    return {"KUBECONFIG": str(path)}


class Gateway(BaseHTTPRequestHandler):
    """Serves what was last pushed, as a Pushgateway does."""

    metrics = b""

    def do_PUT(self) -> None:
        Gateway.metrics = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200 if self.path == f"/metrics/job/{NAME}" else 404)
        self.end_headers()

    def do_GET(self) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.metrics)


@pytest.fixture
def gateway():
    with ThreadingHTTPServer(("127.0.0.1", 0), Gateway) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def alerts(target: str, folder: Path) -> set[tuple]:
    """What real Prometheus raises with the shipped rules."""
    config = {
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "rule_files": [str(ROOT / "deploy/alerts.yaml")],
        "scrape_configs": [{"job_name": "gateway", "static_configs": [{"targets": [target]}]}],
    }
    (folder / "prometheus.yml").write_text(json.dumps(config))
    address = f"127.0.0.1:{free_port()}"

    def once_scraped() -> set[tuple] | None:
        try:
            with urllib.request.urlopen(f"http://{address}/api/v1/alerts") as reply:
                labels = [alert["labels"] for alert in json.load(reply)["data"]["alerts"]]
        except OSError:
            return None
        raised = {(label["alertname"], label.get("node")) for label in labels}
        return None if ("DrainPreflightNotRunning", None) in raised else raised

    with subprocess.Popen([os.environ["PROMETHEUS"], f"--web.listen-address={address}"], cwd=folder) as prometheus:
        try:
            return wait_for("alerts from a fresh result", once_scraped)
        finally:
            prometheus.kill()


def test_the_nightly_check_alerts_on_the_blocked_nodes(blocked, pod, account, gateway, tmp_path):
    def arguments(container: dict) -> list[str]:
        words = [word.replace("/report/", f"{tmp_path}/") for word in container["args"]]
        return [word.replace("$(PUSHGATEWAY)", f"http://{gateway}") for word in words]

    assert "ledger" in blocked.run(PROGRAM, *arguments(pod["initContainers"][0]), env=account).stdout
    with (tmp_path / "metrics.prom").open("a") as metrics:
        metrics.write('drain_preflight_since_baseline{change="new"} 2\n')
    run("curl", *arguments(pod["containers"][0]))
    # The CronJob's profile has --force, so the bare pod is no blocker.
    blocked_nodes = {("NodeCannotBeDrained", "overlap"), ("NodeCannotBeDrained", "single")}
    assert alerts(gateway, tmp_path) == {*blocked_nodes, ("NewDrainBlocker", None)}


def test_the_role_sees_all_that_an_administrator_sees(blocked, account):
    restricted = blocked.run(PROGRAM, "-o", "json", env=account, expect=1)
    assert restricted.stderr == ""
    seen, expected = json.loads(restricted.stdout), blocked.report(expect=1)
    assert seen["notChecked"] == []
    assert answer(seen) == answer(expected)


def test_the_role_covers_the_kinds_that_are_read_and_no_others(blocked):
    kinds = map(str.lower, json.loads(blocked.run(PROGRAM, "snapshot").stdout)["drainPreflight"]["kinds"])
    plurals = (re.sub("y$", "ie", kind) + ("es" if kind.endswith("s") else "s") for kind in kinds)
    assert sorted(readable_resources()) == sorted(plurals)


def test_the_role_cannot_write_or_read_secrets(blocked, account):
    def can(*action: str) -> bool:
        return blocked.run("kubectl", "auth", "can-i", *action, env=account, expect=None).stdout.strip() == "yes"

    assert can("list", "pods", "-A")
    for action in [
        "get secrets",
        "list secrets",
        "list configmaps",
        "patch nodes",
        "delete pods",
        "create pods --subresource=eviction",
    ]:
        assert not can(*action.split()), action


def test_the_api_servers_metrics_are_an_opt_in(blocked, account):
    def not_checked() -> list:
        target = f"--to-version=1.{blocked.cluster.minor + 1}"
        return json.loads(blocked.run(PROGRAM, target, "-o", "json", env=account, expect=1).stdout)["notChecked"]

    assert "/metrics" in str(not_checked())
    blocked.cluster.kubectl("apply", "-f", str(ROOT / "deploy/rbac-metrics.yaml"))
    wait_for("access to the metrics", lambda: not_checked() == [])


def test_references_are_an_opt_in_and_only_their_names_are_kept(blocked, account):
    def header() -> dict:
        saved = blocked.run(PROGRAM, "snapshot", "--check-references", env=account).stdout
        assert "aHVudGVyMg" not in saved
        return json.loads(saved)["drainPreflight"]

    blocked.cluster.kubectl("create", "secret", "generic", "login", "--from-literal=password=hunter2")
    assert "secrets" in str(header()["gaps"])
    blocked.cluster.kubectl("apply", "-f", str(ROOT / "deploy/rbac-references.yaml"))
    wait_for("access to the names", lambda: {"ConfigMap", "Secret"} <= set(header()["kinds"]))


def test_a_gate_gives_no_go_that_a_refused_kind_could_overturn(healthy):
    healthy.cluster.kubectl("apply", "-f", str(ROOT / "deploy/rbac.yaml"))
    check = [PROGRAM, "--as", f"system:serviceaccount:{NAME}:{NAME}"]
    wait_for("the role", lambda: healthy.run(*check, "--require-complete", expect=None).returncode == 0)

    target = f"--to-version=1.{healthy.cluster.minor + 1}"
    for strictness in ([], ["--require-complete"]):
        error = healthy.run(*check, target, *strictness, expect=2).stderr
        missing = error.rpartition("--allow-missing ")[2].strip()
        assert "apiservices.apiregistration.k8s.io" in missing
        healthy.run(*check, target, *strictness, "--allow-missing", missing)


def test_the_role_gets_an_operators_resources_and_only_the_named_config_maps(blocked, account):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    blocked.cluster.create(
        {
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {"name": "nodepools.karpenter.sh"},
            "spec": {
                "group": "karpenter.sh",
                "scope": "Cluster",
                "names": {"plural": "nodepools", "kind": "NodePool"},
                "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
            },
        }
    )
    blocked.cluster.kubectl("wait", "--for=condition=Established", "crd/nodepools.karpenter.sh")
    pool = {"limits": {"cpu": "64"}, "unread": "hunter2"}
    container = {"name": "main", "image": "cluster-autoscaler:v1", "args": ["--max-nodes-total=9", "--token=hunter2"]}
    template = {"metadata": {"labels": {"app": "scaler"}}, "spec": {"containers": [container]}}
    named = {"namespace": "kube-system", "name": "cluster-autoscaler-status"}
    blocked.cluster.create(
        {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "general"}, "spec": pool},
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": named, "data": {"status": "seen", "key": "hunter2"}},
        {
            "apiVersion": "apps/v1",
            "kind": "Deployment",
            "metadata": {"namespace": "kube-system", "name": "scaler"},
            "spec": {"replicas": 0, "selector": {"matchLabels": {"app": "scaler"}}, "template": template},
        },
    )

    saved = blocked.run(PROGRAM, "snapshot", env=account).stdout
    assert "hunter2" not in saved
    assert all(kept in saved for kept in ['"limits":{"cpu":"64"}', '"data":{"status":"seen"}', "max-nodes-total"])
    other = ["kubectl", "-n", "kube-system", "get", "configmap", "kube-root-ca.crt"]
    assert "Forbidden" in blocked.run(*other, env=account, expect=1).stderr

    blocked.cluster.kubectl("delete", "-f", str(ROOT / "deploy/rbac-operators.yaml"))

    def gaps() -> str:
        return str(json.loads(blocked.run(PROGRAM, "-o", "json", env=account, expect=1).stdout)["notChecked"])

    wait_for("the stated gaps", lambda: "nodepools.karpenter.sh" in gaps() and "cluster-autoscaler-status" in gaps())
