import os

import pytest

from harness import BLOCKED_VERDICTS, start_lab, verdicts

pytestmark = pytest.mark.slow


def conclusions(report: dict) -> list[tuple]:
    """Without the messages, since pods get other names in each cluster."""
    return sorted((finding["rule"], finding["severity"], finding["nodes"]) for finding in report["findings"])


def test_an_old_control_plane_gives_the_same_answers(tmp_path, monkeypatch):
    with start_lab("blocked", tmp_path / "new") as lab:
        new, new_minor = lab.report(expect=1), lab.cluster.minor

    monkeypatch.setenv("KUBE_BIN", os.environ["OLD_KUBE_BIN"])
    with start_lab("blocked", tmp_path / "old") as lab:
        assert lab.cluster.minor < new_minor
        old = lab.report(expect=1)
        assert verdicts(old) == verdicts(new) == BLOCKED_VERDICTS
        assert conclusions(old) == conclusions(new)

        for node, verdict in BLOCKED_VERDICTS.items():
            timeout = "--timeout=2m" if verdict == "drains" else "--timeout=8s"
            drain = lab.cluster.kubectl("drain", node, "--ignore-daemonsets", timeout, check=False)
            # kubectl 1.17 exits 0 and leaves a pod without a controller running, so the pods are what counts.
            pods = lab.cluster.items(f"/api/v1/pods?fieldSelector=spec.nodeName%3D{node}")
            is_empty = all(pod["metadata"]["name"].startswith("kube-proxy") for pod in pods)
            assert is_empty == (verdict == "drains"), f"{node}: {drain.stderr}"
            lab.cluster.kubectl("uncordon", node)
