"""`--what-if` on a snapshot gives the answer that the cluster gives after a real `kubectl apply`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from changes import BY_MODE, CHANGES, NEVER, ONE, REFUSED, THERE, of_kind
from cluster import wait_for
from harness import PROGRAM, Lab, start_lab

# Whether replicas share a node is the scheduler's luck, and decides these.
BY_PLACEMENT = {"all-replicas-down", "waves-exceed-timeout", "slow-pod-moves-in", "quorum-lost"}
STUCK = {"stuck", "too-large", "over-quota", "pod-limit", "pull-policy"}
CUSTOM_KINDS = {
    "Rollout": "argoproj.io/v1alpha1",
    "Prometheus": "monitoring.coreos.com/v1",
    "Cluster": "postgresql.cnpg.io/v1",
    "HelmRelease": "helm.toolkit.fluxcd.io/v2",
}


def definition(kind: str, api_version: str) -> dict:
    (group, version), plural = api_version.split("/"), f"{kind.lower()}s"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {"group": group, "scope": "Namespaced", "names": {"kind": kind, "plural": plural}}
    spec["versions"] = [{"name": version, "served": True, "storage": True, "schema": schema}]
    head = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition"}
    return head | {"metadata": {"name": f"{plural}.{group}"}, "spec": spec}


@dataclass
class Applier:
    lab: Lab
    folder: Path
    is_server_side: bool

    def file(self, name: str, manifests: list[dict], namespace: str | None) -> Path:
        """The pods get a label by which a check can leave those of the other changes alone."""
        path, manifests = self.folder / f"{name}.yaml", json.loads(json.dumps(manifests))
        for own in manifests:
            if pod := own if own["kind"] == "Pod" else own.get("spec", {}).get("template"):
                pod["metadata"]["labels"]["change"] = namespace or "none"
        path.write_text(yaml.safe_dump_all(manifests))
        return path

    def apply(self, namespace: str | None, manifests: list[dict], check: bool = True):
        flags = ["--server-side", "--force-conflicts"] * self.is_server_side + ["-n", namespace] * bool(namespace)
        if manifests:
            return self.lab.cluster.kubectl(
                "apply", *flags, "-f", str(self.file("applied", manifests, namespace)), check=check
            )

    def pods(self, namespace: str | None = None) -> list[tuple]:
        found = self.lab.cluster.items(f"/api/v1/namespaces/{namespace}/pods" if namespace else "/api/v1/pods")
        return [
            (own["metadata"]["uid"], own["metadata"].get("deletionTimestamp"), own["status"]["phase"]) for own in found
        ]

    def settle(self) -> None:
        def is_at_rest() -> bool:
            before = self.pods()
            self.lab.scenario.wait(6)
            return before == self.pods() and not any(deleted for _, deleted, _ in before)

        def have_scaled() -> bool:
            scalers = self.lab.cluster.items("/apis/autoscaling/v2/horizontalpodautoscalers")
            return all(len(self.pods(own["metadata"]["namespace"])) >= own["spec"]["minReplicas"] for own in scalers)

        wait_for("the autoscalers", have_scaled)
        wait_for("the rollouts", is_at_rest)

    def check(self, *words):
        return self.lab.run(PROGRAM, "--timeout", "2m", "-o", "json", *words, expect=None)


@pytest.fixture(scope="module", params=["client-side", "server-side"])
def applier(request, tmp_path_factory) -> Iterator[Applier]:
    """With what is there before each change, in a namespace of its own, and a snapshot of that."""
    with start_lab("changes", tmp_path_factory.mktemp("changes")) as lab:
        own = Applier(lab, tmp_path_factory.mktemp("manifests"), request.param == "server-side")
        own.apply(None, [definition(*kind) for kind in CUSTOM_KINDS.items()])
        for name, there in [("refused", THERE), *((name, change.there) for name, change in CHANGES.items())]:
            lab.scenario.namespace(name)
            own.apply(name, there)
        for name, change in CHANGES.items():
            if change.by_hand:
                lab.cluster.kubectl("-n", name, *change.by_hand)
        own.settle()
        lab.run(PROGRAM, "snapshot", own.folder / "before.json")
        yield own


@pytest.fixture(scope="module")
def added_pods(applier) -> dict[str, int]:
    """Applies each change, and saves the cluster as it is then."""
    counts = {name: len(applier.pods(name)) for name in CHANGES}
    for name, change in CHANGES.items():
        applier.apply(name, change.manifests)
        applier.apply(name, change.later)
        for gone in [own for own in change.there if change.prunes and own not in change.manifests]:
            applier.lab.cluster.kubectl("-n", name, "delete", gone["kind"], gone["metadata"]["name"])
    applier.settle()
    applier.lab.run(PROGRAM, "snapshot", applier.folder / "after.json")
    return {name: len(applier.pods(name)) - counts[name] for name in CHANGES}


def answer(report: dict, namespace: str) -> dict:
    findings = [own for own in report["findings"] if own["owner"] == namespace and own["rule"] not in BY_PLACEMENT]
    ready = {own["object"]["name"]: own["usualReady"] for own in report["impact"] if own["owner"] == namespace}
    return {"findings": {own["id"]: own["severity"] for own in findings}, "ready": ready}


def what_if(applier: Applier, name: str | None, manifests: list[dict], *words):
    words += ("--what-if", applier.file("change", manifests, name), *["-n", name] * bool(name))
    return applier.check("--snapshot", applier.folder / "before.json", *words)


@pytest.mark.parametrize("name", CHANGES)
def test_what_if_tells_the_truth(applier, added_pods, name):
    change, own_pods = CHANGES[name], f"--pod-selector=change={name}"
    words = ["--what-if-base", applier.file("base", change.there, name)] * change.prunes
    # The pods that an operator would make have no such label.
    others = ",".join(other for other in [*CHANGES, "refused"] if other != name)
    words.append(f"--pod-selector=change notin ({others})")
    gated = json.loads(what_if(applier, name, change.manifests, *words, "--only-new").stdout)
    after = json.loads(applier.check("--snapshot", applier.folder / "after.json", own_pods).stdout)
    brings = change.brings if change.brings != BY_MODE else (None if applier.is_server_side else NEVER)
    new = {own["rule"] for own in gated["findings"] if own["change"] != "old"}
    assert gated["go"] == (brings is None) and (brings is None or brings in new), new
    assert any("would not roll out" in note for note in gated["whatIf"]["notes"]) == (name in STUCK)
    if change.later:
        blocked = answer(after, name)["findings"]
        assert [id.split(":")[0] for id, severity in blocked.items() if severity == "blocker"] == [NEVER]
        return
    # Under --only-new, a change that moves no pod is taken to roll out.
    predicted = json.loads(what_if(applier, name, change.manifests, *words).stdout) if name in STUCK else gated
    assert (answer(predicted, name), predicted["verdict"]) == (answer(after, name), after["verdict"])
    assert predicted["cluster"]["pods"] - after["cluster"]["pods"] == added_pods[name] - sum(added_pods.values())
    if change.manifests == change.there:
        assert {own["fate"] for own in predicted["whatIf"]["objects"]} == {"unchanged"}
    if name == "webhook":
        assert "webhook/app" in gated["answers"]["service"]
        refused = applier.lab.cluster.kubectl("-n", name, "run", "one", "--image=app", check=False)
        assert "failed calling webhook" in refused.stderr


@pytest.mark.parametrize("words", REFUSED)
def test_it_refuses_what_the_api_server_refuses(applier, words):
    namespace = None if "namespace" in REFUSED[words]["metadata"] else "refused"
    assert applier.apply(namespace, [REFUSED[words]], check=False).returncode == 1
    done = what_if(applier, "refused", [REFUSED[words]])
    assert done.returncode == 2 and words in done.stderr and "change.yaml:" in done.stderr, done.stderr


def test_it_gives_no_answer_where_an_apply_shows_nothing(applier):
    release = of_kind(CUSTOM_KINDS["HelmRelease"], "HelmRelease", interval="1h")
    for manifest, words in [(release, "helm template"), (ONE, "as with -n")]:
        done = what_if(applier, None, [manifest])
        assert done.returncode == 2 and words in done.stderr, done.stderr
        applier.apply(None, [manifest])
    applier.lab.cluster.kubectl("wait", "--for=jsonpath={.status.observedGeneration}=1", "pdb/app")
    budget = applier.lab.cluster.call("GET", "/apis/policy/v1/namespaces/default/poddisruptionbudgets/app")
    assert (budget["status"]["expectedPods"], applier.pods("default")) == (0, [])
