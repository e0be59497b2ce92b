"""Predictions, held against drains and an upgrade of real kubelets and containers."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from harness import ROOT, run

pytestmark = pytest.mark.slow

LAB = ROOT / "tests/lab"


def obstacle() -> str | None:
    if not os.environ.get("NODE_ROOT"):
        return "Debian's containerd, runc, CNI plugins and busybox could not be fetched into NODE_ROOT"
    if not all(map(shutil.which, ("ip", "unshare", "nsenter"))):
        return "ip, unshare or nsenter is not installed"
    if run("unshare", "--net", "--mount", "--pid", "--fork", "true", expect=None).returncode:
        return "this user may not make namespaces"
    if " cgroup2 rw" not in Path("/proc/mounts").read_text():
        return "there is no writable cgroup2 mount"
    return None


@pytest.mark.parametrize("name", ["real-healthy-cluster", "real-configmap-deleted"])
def test_a_fresh_drain_of_real_containers_is_predicted(name, tmp_path):
    if reason := obstacle():
        pytest.skip(f"no real container was drained: {reason}")
    case = tmp_path / name
    case.mkdir()
    shutil.copy(ROOT / "tests/cases" / name / "scenario.yaml", case)
    run(sys.executable, LAB / "drainlab", "record", case)
    # That test program takes one filter at a time.
    for test in (f"recording::{name}", "score::Designed"):
        score = ["cargo", "test", "--locked", "--test", "recorded", "--", "--exact", test]
        assert "1 passed" in run(*score, cwd=ROOT, env={"RECORDINGS": str(tmp_path)}).stdout


def test_the_nightly_check_runs_from_its_image_and_tells_what_is_new(tmp_path):
    if reason := obstacle():
        pytest.skip(f"no real container ran the check: {reason}")
    binary = os.environ.get("STATIC_BINARY") or run(ROOT / "deploy/release/static-binary").stdout.strip()
    run(ROOT / "deploy/release/image", binary, tmp_path / "image.tar")
    first, second = json.loads(run(sys.executable, LAB / "nightlylab", tmp_path / "image.tar").stdout)
    assert (first["succeeded"], second["succeeded"]) == (1, 1), first["log"] + second["log"]
    assert 'verdict="blocked"} 1' not in first["metrics"] and "drain_preflight_not_checked{" not in first["metrics"]
    assert 'drain_preflight_node_verdict{node="n1",verdict="blocked"} 1' in second["metrics"]
    assert 'drain_preflight_since_baseline{change="new"} 1' in second["metrics"]
    assert "PodDisruptionBudget default/web never allows" in second["log"]


def test_a_real_kubeadm_upgrade_that_the_check_passes_finishes(tmp_path):
    if reason := obstacle():
        pytest.skip(f"no real cluster was upgraded: {reason}")
    shutil.copy(ROOT / "tests/upgrades/pod-security-forbids-probe-host/scenario.yaml", tmp_path)
    releases = {"OLD_BIN": os.environ["UPGRADE_FROM"], "KUBE_BIN": os.environ["UPGRADE_TO"]}
    run(sys.executable, LAB / "upgradelab", "--repaired", tmp_path, os.environ["DRAIN_PREFLIGHT"], env=releases)
    outcome = json.loads((tmp_path / "repaired-outcome.json").read_text())
    (check,) = (step for step in outcome["steps"] if step["ran"].startswith("drain-preflight"))
    assert (check["exit"], outcome["result"]) == (0, "upgraded")
    assert "flags and feature gates" in " ".join(" ".join(check["said"]).split()).partition("Passed:")[2]
