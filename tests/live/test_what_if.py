"""`--what-if` on a snapshot gives the answer that the cluster gives after a real `kubectl apply`."""

import json
import shutil
from collections.abc import Iterator

import pytest
import yaml

from cluster import wait_for
from harness import PROGRAM, ROOT, Lab, run, start_lab
from scenario import workload_manifest

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
HOST = "kubernetes.io/hostname"
# Whether replicas share a node is the scheduler's luck, and decides these.
BY_PLACEMENT = {"all-replicas-down", "waves-exceed-timeout", "slow-pod-moves-in", "quorum-lost"}


def app(replicas: int | None, **more) -> dict:
    manifest = workload_manifest({"name": "app", "replicas": replicas, "grace": 5, **more})
    del manifest["metadata"]["namespace"]
    return manifest


def of_kind(api_version: str, kind: str, **spec) -> dict:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": "app"}, "spec": spec}


def budget(name: str = "app", **limit) -> dict:
    manifest = of_kind("policy/v1", "PodDisruptionBudget", selector={"matchLabels": {"app": "app"}}, **limit)
    return manifest | {"metadata": {"name": name}}


def apart(**term) -> dict:
    peers = {"labelSelector": {"matchLabels": {"app": "app"}}, "topologyKey": HOST, **term}
    return {"affinity": {"podAntiAffinity": {REQUIRED: [peers]}}}


def autoscaler(least: int) -> dict:
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "app"}
    return of_kind("autoscaling/v2", "HorizontalPodAutoscaler", scaleTargetRef=target, minReplicas=least, maxReplicas=5)


ONE, KEEP_ONE = budget(maxUnavailable=1), budget(minAvailable=1)
NEWER = {"image": "registry.example/app:2.0"}
SET = {"kind": "StatefulSet"}
SCRATCH = {"volumes": [{"name": "tmp", "emptyDir": {}}]}
NEVER = "budget-never-allows"
# What is there, the change, and a rule that the change must bring. None where it must bring no blocker or risk.
CHANGES = {
    "tightened": ([app(3), ONE], [budget(maxUnavailable=0)], NEVER),
    "loosened": ([app(2), budget(minAvailable=2)], [KEEP_ONE], None),
    "single": ([], [app(1), KEEP_ONE], NEVER),
    "pair": ([], [app(2), ONE], None),
    "scaled-down": ([app(2), KEEP_ONE], [app(1)], NEVER),
    "scaled-up": ([app(1), KEEP_ONE], [app(2)], None),
    "overlap": ([app(2), ONE], [budget("second", minAvailable=1)], "budgets-overlap"),
    "slow": ([app(2)], [app(2, grace=600)], "grace-exceeds-timeout"),
    "scratch": ([app(2)], [app(2, pod=SCRATCH)], "empty-dir"),
    "bare": ([], [app(1, kind="Pod")], "unmanaged-pod"),
    "pinned": ([app(2), ONE], [app(2, pod={"nodeSelector": {"gpu": "yes"}})], "replacement-unschedulable"),
    "stuck": ([app(3, pod=apart())], [app(3, pod=apart(), container=NEWER)], None),
    "by-revision": (
        [app(3, pod=apart(matchLabelKeys=["pod-template-hash"]))],
        [app(3, pod=apart(matchLabelKeys=["pod-template-hash"]), container=NEWER)],
        None,
    ),
    "too-large": ([app(2), ONE], [app(2, cpu="20")], None),
    "autoscaled": ([app(None), autoscaler(3), budget(minAvailable=2)], [app(None, container=NEWER)], None),
    "autoscaler-raised": ([app(None), autoscaler(1), KEEP_ONE], [autoscaler(2)], None),
    "quota": ([app(2), ONE], [of_kind("v1", "ResourceQuota", hard={"pods": "1"})], "replacement-refused"),
    # The quota comes first, since it may not count a pod that is created at the same moment.
    "over-quota": ([of_kind("v1", "ResourceQuota", hard={"pods": "2"}), app(1)], [app(4)], None),
    "members": ([app(3, **SET), budget(minAvailable=2)], [app(2, **SET, container=NEWER)], NEVER),
    "daemons": ([], [app(None, kind="DaemonSet", pod={"nodeSelector": {"gpu": "yes"}})], None),
    "again": ([app(3), ONE, app(None, kind="DaemonSet", name="agent")], None, None),
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory) -> Iterator[Lab]:
    with start_lab("changes", tmp_path_factory.mktemp("changes")) as started:
        yield started


def pods(lab: Lab, namespace: str) -> list[tuple]:
    found = lab.cluster.items(f"/api/v1/namespaces/{namespace}/pods")
    return [(own["metadata"]["uid"], own["metadata"].get("deletionTimestamp"), own["status"]["phase"]) for own in found]


def settle(lab: Lab, namespace: str) -> None:
    def is_at_rest() -> bool:
        before = pods(lab, namespace)
        lab.scenario.wait(4)
        return before == pods(lab, namespace) and not any(deleted for _, deleted, _ in before)

    def have_scaled() -> bool:
        scalers = lab.cluster.items(f"/apis/autoscaling/v2/namespaces/{namespace}/horizontalpodautoscalers")
        return all(len(pods(lab, namespace)) >= own["spec"]["minReplicas"] for own in scalers)

    wait_for("the autoscalers", have_scaled)
    wait_for("the rollouts", is_at_rest)


def answer(report: dict, namespace: str) -> dict:
    findings = [own for own in report["findings"] if own["owner"] == namespace and own["rule"] not in BY_PLACEMENT]
    ready = {own["object"]["name"]: own["usualReady"] for own in report["impact"] if own["owner"] == namespace}
    return {"findings": {own["id"]: own["severity"] for own in findings}, "ready": ready}


@pytest.fixture(scope="module")
def answers(lab, tmp_path_factory) -> dict[str, tuple[dict, dict, dict]]:
    """For each change: the report before it, the predicted one, and the one after it."""
    folder = tmp_path_factory.mktemp("manifests")

    def check(*words) -> dict:
        return json.loads(lab.run(PROGRAM, "--timeout", "2m", "-o", "json", *words, expect=None).stdout)

    def apply(namespace: str, manifests: list[dict], path) -> None:
        path.write_text(yaml.safe_dump_all(manifests))
        if manifests:
            lab.cluster.kubectl("apply", "-n", namespace, "-f", str(path))

    found = {}
    for name, (there, change, _) in CHANGES.items():
        snapshot, manifests = folder / "before.json", folder / f"{name}.yaml"
        lab.scenario.namespace(name)
        apply(name, there, manifests)
        if there:
            settle(lab, name)
        lab.run(PROGRAM, "snapshot", snapshot)
        apply(name, change or there, manifests)
        before = check("--snapshot", snapshot)
        predicted = check("--snapshot", snapshot, "--what-if", manifests, "-n", name, "--only-new")
        settle(lab, name)
        found[name] = before, predicted, check()
        lab.cluster.kubectl("delete", "deploy,sts,ds,pdb,hpa,pods", "--all", "-n", name)
    return found


@pytest.mark.parametrize("name", CHANGES)
def test_what_if_tells_the_truth(answers, name):
    before, predicted, after = answers[name]
    _, change, brought = CHANGES[name]
    assert answer(predicted, name) == answer(after, name)
    assert (predicted["verdict"], predicted["cluster"]["pods"]) == (after["verdict"], after["cluster"]["pods"])
    new = {own["rule"] for own in predicted["findings"] if own["change"] != "old"}
    assert predicted["go"] == (brought is None) and (brought is None or brought in new)
    assert any("would not roll out" in note for note in predicted["whatIf"]["notes"]) == (
        name in ("stuck", "too-large", "over-quota")
    )
    if change is None:
        assert {own["fate"] for own in predicted["whatIf"]["objects"]} == {"unchanged"}
        assert predicted["nodes"] == before["nodes"]


def test_the_example_jobs_check_a_change_from_a_snapshot(lab, tmp_path):
    github, gitlab = (yaml.safe_load((ROOT / f"examples/ci/{name}.yml").read_text()) for name in ("github", "gitlab"))
    (tmp_path / "k8s").mkdir()
    shutil.copy(ROOT / "examples/change.yaml", tmp_path / "k8s")
    variables = {"PATH": lab.environment()["PATH"], "RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": "summary.md"}
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/drain-preflight").symlink_to(PROGRAM)
    variables |= {"PATH": f"{tmp_path}/bin:{variables['PATH']}", "FLAGS": github["env"]["FLAGS"]}

    def job(script: str, expect: int, **secrets) -> None:
        run("bash", "-ec", script, env=variables | secrets, cwd=tmp_path, expect=expect)

    job(github["jobs"]["snapshot"]["steps"][1]["run"], 0, READ_ONLY_KUBECONFIG=lab.cluster.kubeconfig.read_text())
    job(github["jobs"]["check"]["steps"][3]["run"], 1)
    assert "k8s/change.yaml" in (tmp_path / "drain-preflight.sarif").read_text()
    assert "NO-GO" in (tmp_path / "summary.md").read_text()
    job(gitlab["cluster-snapshot"]["script"][0], 0, READ_ONLY_KUBECONFIG=str(lab.cluster.kubeconfig))
    job(gitlab["drain-preflight"]["script"][1], 1)
    assert "<failure" in (tmp_path / "drain-preflight.xml").read_text()
