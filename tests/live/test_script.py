"""The plan's script, against a real API server and a real kubectl."""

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
EVERYTHING = ["--yes", "--allow-data-loss"]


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


def script(lab, folder, *words: str, expect: int = 0) -> str:
    return lab.run("bash", "plan.sh", *words, cwd=folder, expect=expect).stderr


def unrestored(lab) -> list[dict]:
    return lab.report(expect=None)["unrestored"]


def test_prepare_and_restore_know_every_field_and_leave_each_object_as_it_was(lab, tmp_path):
    before = state(lab)
    assert "Nothing to undo" in script(lab, tmp_path, "restore")
    assert "patch pdb/cache" in script(lab, tmp_path, "prepare", *EVERYTHING, "--dry-run")
    assert (state(lab), unrestored(lab)) == (before, [])

    first = script(lab, tmp_path, "prepare", *EVERYTHING)
    assert "Already done" not in first
    lab.scenario.settle()
    lab.run(PROGRAM, "n1", expect=0)
    changes = first.count("==> (") - first.count("Wait until")
    assert changes >= 8
    assert script(lab, tmp_path, "prepare", *EVERYTHING).count("Already done") == changes
    assert [found["ours"] for found in unrestored(lab)] == [True] * changes
    script(lab, tmp_path, "restore")
    assert (state(lab), unrestored(lab)) == (before, [])


def test_without_a_terminal_it_does_no_harm_and_says_what_is_left(lab, tmp_path):
    left = script(lab, tmp_path, "prepare", expect=1).partition("This is left")[2]
    assert all(words in left for words in ("PDB default/cache", "weakens", "shell"))
    assert cache_limit(lab) == "0"
    assert "restricted" in lab.cluster.kubectl("get", "namespace/strict", "--show-labels").stdout

    script(lab, tmp_path, "prepare", "--yes", expect=1)
    lab.cluster.kubectl("patch", "pdb/cache", "--type=merge", "-p", '{"spec":{"maxUnavailable":"10%"}}')
    said = script(lab, tmp_path, "restore", expect=1)
    assert "found maxUnavailable=10%" in said.partition("This is left")[2]
    assert "Done" not in said
    assert cache_limit(lab) == "10%"
    assert [found["object"]["name"] for found in unrestored(lab)] == ["cache"]


def test_the_undo_outlives_the_script_and_its_folder(lab, tmp_path):
    before, retry = state(lab), tmp_path / "retry"
    retry.mkdir()
    script(lab, tmp_path, "prepare", "--yes", expect=1)
    assert cache_limit(lab) == "1"
    lab.run(PROGRAM, "n1", "-o", "script=plan.sh", cwd=retry, expect=1)
    script(lab, retry, "restore")
    assert (state(lab), unrestored(lab)) == (before, [])

    lab.scenario.settle()
    lab.run(PROGRAM, "n1", "-o", "script=plan.sh", cwd=tmp_path, expect=1)
    lab.run(PROGRAM, "n2", "-o", "script=plan.sh", cwd=retry, expect=None)
    script(lab, tmp_path, "prepare", *EVERYTHING)
    assert "was changed by another script" in script(lab, retry, "restore", expect=1)
    for found in unrestored(lab):
        lab.run("bash", "-c", found["command"], cwd=tmp_path)
    assert (state(lab), unrestored(lab)) == (before, [])


def test_a_later_script_brings_back_the_pod_that_an_earlier_one_deleted(lab, tmp_path):
    before = state(lab)
    script(lab, tmp_path, "prepare", *EVERYTHING)
    lab.run(PROGRAM, "n1", "-o", "script=plan.sh", cwd=tmp_path, expect=None)
    script(lab, tmp_path, "restore")
    assert (state(lab), unrestored(lab)) == (before, [])


def test_a_cordoned_node_stays_so_until_somebody_names_it(tmp_path):
    with start_lab("place-others-cordoned", tmp_path / "cluster") as lab:
        cordoned = lab.cordoned()
        lab.run(PROGRAM, "n1", "--timeout=45s", "-o", "script=plan.sh", cwd=tmp_path, expect=1)
        for option in ("--safe-only", "--yes"):
            assert "--confirm uncordon/n2" in script(lab, tmp_path, "prepare", option, expect=1)
        assert lab.cordoned() == cordoned
        script(lab, tmp_path, "prepare", "--confirm", "uncordon/n2")
        assert "n2" not in lab.cordoned()

        forged = 'drain-preflight/prepared={"merge":{"spec":{"taints":null}}}'
        lab.cluster.kubectl("annotate", "node/n1", forged)
        lab.cluster.kubectl("taint", "node", "n1", "disk=bad:PreferNoSchedule")
        lab.run(PROGRAM, "n1", "-o", "script=plan.sh", cwd=tmp_path)
        assert "that no plan wrote" in script(lab, tmp_path, "restore")
        assert lab.cordoned() == cordoned
        assert "bad" in lab.cluster.kubectl("get", "node/n1", "-o", "jsonpath={.spec.taints}").stdout


def test_on_a_terminal_it_asks_and_restore_mends_an_interrupted_run(lab, tmp_path):
    before = state(lab)
    keyboard, terminal = pty.openpty()

    def start(*words) -> subprocess.Popen:
        options = {"cwd": tmp_path, "stdin": terminal, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(["bash", "plan.sh", *words], env=lab.environment(), start_new_session=True, **options)

    os.write(keyboard, b"n\n" * 3)
    said = start("prepare").communicate(timeout=120)[1]
    assert said.count("SKIPPED, because you declined it") == 3
    assert cache_limit(lab) == "0"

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
    assert "a different cluster" in healthy.run("bash", tmp_path / "plan.sh", "prepare", expect=2).stderr
