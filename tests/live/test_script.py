"""The plan's script, against a real API server and a real kubectl."""

import json
import os
import pty
import signal
import subprocess
import time

import pytest

from harness import PROGRAM, start_lab

KINDS = "deployments,pdb,resourcequotas,namespaces,priorityclasses,validatingwebhookconfigurations"
# Each object as one line, without what changes by itself.
SHAPE = "{range .items[*]}{.kind} {.metadata.name} {.metadata.labels} {.spec} {.webhooks}{'\\n'}{end}"


@pytest.fixture
def lab(tmp_path):
    with start_lab("every-step", tmp_path / "cluster") as lab:
        (tmp_path / "plan.sh").write_text(lab.run(PROGRAM, "n1", "-o", "script", expect=1).stdout)
        yield lab


def state(lab) -> str:
    objects = lab.cluster.kubectl("get", KINDS, "-A", "-o", f"jsonpath={SHAPE}").stdout
    return objects + lab.cluster.kubectl("get", "pod/shell", "-o", "jsonpath={.metadata.deletionTimestamp}").stdout


def cache_limit(lab) -> str:
    return lab.cluster.kubectl("get", "pdb/cache", "-o", "jsonpath={.spec.maxUnavailable}").stdout


def test_prepare_and_restore_know_every_field_and_leave_each_object_as_it_was(lab, tmp_path):
    def script(*words) -> str:
        return lab.run("bash", "plan.sh", *words, cwd=tmp_path).stderr

    before = state(lab)
    assert "SKIPPED" not in script("restore") and state(lab) == before
    first = script("prepare", "--allow-data-loss")
    assert "SKIPPED" not in first and "so already" not in first
    lab.scenario.settle()
    lab.run(PROGRAM, "n1", expect=0)
    changes = first.count("==> (") - first.count("wait until")
    assert changes >= 8 and script("prepare", "--allow-data-loss").count("so already") == changes
    assert "SKIPPED" not in script("restore") and state(lab) == before

    lab.cluster.kubectl("patch", "pdb/cache", "--type=merge", "-p", '{"spec":{"maxUnavailable":"10%"}}')
    assert "found maxUnavailable=10%" in script("prepare") and "found maxUnavailable=10%" in script("restore")
    assert cache_limit(lab) == "10%"


def test_resume_finds_what_prepare_changed_until_it_is_restored(lab, tmp_path):
    def unrestored() -> list[dict]:
        report = json.loads(lab.run(PROGRAM, "--resume", "-o", "json", expect=None).stdout)
        return report["resume"]["unrestored"]

    before = state(lab)
    assert unrestored() == []
    lab.run("bash", "plan.sh", "prepare", "--allow-data-loss", cwd=tmp_path)
    assert {"istiod", "cache", "gold", "team", "default"} <= {found["object"]["name"] for found in unrestored()}
    lab.run("bash", "plan.sh", "restore", cwd=tmp_path)
    assert unrestored() == []

    lab.run("bash", "plan.sh", "prepare", cwd=tmp_path)
    for found in unrestored():
        lab.run("bash", "-c", found["command"])
    assert unrestored() == [] and state(lab) == before


def test_on_a_terminal_it_asks_and_restore_mends_an_interrupted_run(lab, tmp_path):
    before = state(lab)
    keyboard, terminal = pty.openpty()

    def start(*words) -> subprocess.Popen:
        options = {"cwd": tmp_path, "stdin": terminal, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(["bash", "plan.sh", *words], env=lab.environment(), start_new_session=True, **options)

    os.write(keyboard, b"n\n" * 3)
    said = start("prepare").communicate(timeout=120)[1]
    assert said.count("you declined it") == 3 and cache_limit(lab) == "0"

    os.write(keyboard, b"y\n" * 3)
    running = start("prepare", "--allow-data-loss")
    while not lab.cluster.kubectl("get", "pod/shell", "-o", "jsonpath={.metadata.deletionTimestamp}").stdout:
        assert running.poll() is None
        time.sleep(0.1)
    os.killpg(running.pid, signal.SIGINT)
    running.communicate()
    assert cache_limit(lab) == "1"
    lab.run("bash", "plan.sh", "restore", cwd=tmp_path)
    assert state(lab) == before


def test_prepare_brings_a_budget_up_to_date_that_would_never_catch_up(tmp_path):
    with start_lab("stale-budget", tmp_path / "cluster") as lab:
        path = "/apis/policy/v1/poddisruptionbudgets"
        by_allowance = {own["status"]["disruptionsAllowed"]: own["metadata"] for own in lab.cluster.items(path)}
        assert set(by_allowance) == {0, 1}
        lab.cluster.kubectl("delete", "pdb", by_allowance[1]["name"])
        assert [found["rule"] for found in lab.report("n1", expect=1)["findings"]].count("budget-status-stale") == 1
        assert lab.drain("n1", "--timeout=8s", "--dry-run=server") is None

        lab.run(PROGRAM, "n1", "-o", f"script={tmp_path / 'plan.sh'}", expect=1)
        lab.run("timeout", "60", "bash", tmp_path / "plan.sh", "prepare")
        lab.run(PROGRAM, "n1", expect=0)
        (budget,) = lab.cluster.items(path)
        assert budget["metadata"].get("annotations") == by_allowance[0].get("annotations")
        assert lab.drain("n1", "--timeout=60s") is not None


def test_it_refuses_another_cluster(healthy, tmp_path):
    healthy.run(PROGRAM, "--demo", "-o", f"script={tmp_path / 'plan.sh'}", expect=1)
    assert "another cluster" in healthy.run("bash", tmp_path / "plan.sh", "prepare", expect=2).stderr
