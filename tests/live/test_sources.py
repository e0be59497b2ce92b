"""One cluster gives one answer, however it is read."""

import json
import os

import pytest

from cluster import binary
from harness import BLOCKED_VERDICTS, PROGRAM, answer, readable_resources, verdicts


@pytest.fixture(scope="module")
def live(blocked) -> dict:
    return answer(blocked.report(expect=1))


def test_the_live_cluster_gives_the_planted_verdicts(live):
    assert verdicts(live) == BLOCKED_VERDICTS


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_kubectl_output_gives_the_live_answer(blocked, live, tmp_path, form):
    saved = tmp_path / f"cluster.{form}"
    saved.write_text(blocked.cluster.kubectl("get", ",".join(readable_resources()), "-A", "-o", form).stdout)
    assert answer(blocked.report("--snapshot", saved, expect=1)) == live


def test_a_snapshot_gives_the_live_answer(blocked, live, tmp_path):
    saved = tmp_path / "snapshot.json"
    blocked.run(PROGRAM, "snapshot", saved)
    assert answer(blocked.report("--snapshot", saved, expect=1)) == live


def test_kubectl_runs_it_as_a_plugin(blocked, live, tmp_path):
    (tmp_path / "kubectl-drain_preflight").symlink_to(PROGRAM)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    done = blocked.run(binary("kubectl"), "drain-preflight", "-o", "json", env={"PATH": path}, expect=1)
    assert answer(json.loads(done.stdout)) == live
