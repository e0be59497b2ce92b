"""`watch` follows real drains, and what it records serves the next check."""

import json
import os
import pty
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from cluster import wait_for
from harness import PROGRAM, ROOT, Lab, start_lab, verdicts


class Watch:
    def __init__(self, process: subprocess.Popen, log: Path):
        self.process, self.log = process, log

    def says(self, words: str) -> None:
        wait_for(f"`{words}`", lambda: words in self.log.read_text() or self.process.poll() is not None)
        assert words in self.log.read_text()

    def end(self, stop: signal.Signals | None = None) -> int:
        if stop:
            self.process.send_signal(stop)
        code = self.process.wait(timeout=120)
        print(self.log.read_text())
        return code


@contextmanager
def watching(lab: Lab, *words) -> Iterator[Watch]:
    log = lab.cluster.home / "watch.log"
    with open(log, "w") as out:
        process = subprocess.Popen([PROGRAM, "watch", *words], env=lab.environment(), stdout=out, stderr=out)
    try:
        watch = Watch(process, log)
        watch.says("Watching")
        yield watch
    finally:
        process.kill()


def stops(file: Path) -> dict[str, dict]:
    return {workload["name"]: workload["stop"] for workload in json.loads(file.read_text())["workloads"]}


@pytest.mark.parametrize(("case", "is_quick"), [("grace-long-quick", True), ("grace-long-slow", False)])
def test_a_recorded_drain_settles_the_verdict_only_if_the_pod_was_quick(case, is_quick, tmp_path):
    before, times = tmp_path / "before.json", tmp_path / "times.json"
    check = ["n1", "--snapshot", before, "--timeout", "40s"]
    with start_lab(case, tmp_path / "cluster") as lab:
        lab.run(PROGRAM, "snapshot", before)
        assert verdicts(lab.report(*check, expect=1)) == {"n1": "at-risk"}
        with watching(lab, "n1", "--timeout", "40s", "--record", times) as watch:
            assert bool(lab.drain("n1", "--timeout=40s")) == is_quick
            if not is_quick:
                watch.says("cannot finish: The timeout of 40s has passed")
            assert watch.end(None if is_quick else signal.SIGINT) == (0 if is_quick else 1)
        lab.report(*check, "--measured", times, expect=0 if is_quick else 1)
    stop = stops(times)["worker"]
    assert stop["longestSeconds"] <= 3 if is_quick else stop["finished"] == 0 and stop["atLeastSeconds"] >= 38


def test_a_restart_of_the_api_server_loses_no_time_and_invents_none(tmp_path):
    times = tmp_path / "times.json"
    with start_lab("restart", tmp_path / "cluster") as lab, watching(lab, "n1", "--record", times) as watch:
        lab.drain("n1", "--timeout=4s")
        lab.cluster.restart_api_server(pause=10)
        assert watch.end() == 0
    assert "Disconnected" in watch.log.read_text() and "Reconnected" in watch.log.read_text()
    recorded = stops(times)
    assert set(recorded) == {"before", "during", "after"}
    for name, seconds in (("before", 1), ("during", 8), ("after", 40)):
        stop = recorded[name]
        assert stop["finished"] + stop.get("unfinished", 0) == 1
        if name == "during" and not stop["finished"]:
            # The kubelet was quicker to reach the new API server than the watch.
            assert 2 <= stop["atLeastSeconds"] <= seconds
        else:
            assert seconds <= stop["longestSeconds"] <= seconds + 4


def test_it_says_why_each_pod_is_left_and_what_mends_a_drain_that_cannot_finish(tmp_path):
    with start_lab("stuck", tmp_path / "cluster") as lab, watching(lab, "n1") as watch:
        lab.drain("n1", "--timeout=3s")
        for words in ("blocked by PDB web", "Insufficient cpu", "held by finalizer example.org/hold", "cannot finish"):
            watch.says(words)
        watch.says("patch pdb/web")

        screen, terminal = pty.openpty()
        with subprocess.Popen([PROGRAM, "watch", "n1"], env=lab.environment(), stdout=terminal) as drawing:
            drawn = b""
            while b"It cannot finish" not in drawn:
                drawn += os.read(screen, 65536)
            drawing.terminate()
        assert b"\x1b[A" in drawn and "\x1b" not in watch.log.read_text()

        lab.cluster.kubectl("uncordon", "n1")
        watch.says("uncordoned after")
        assert watch.end(signal.SIGTERM) == 1
        assert "blocked by PDB web" in watch.log.read_text().partition("FAILED")[2]


def test_it_tells_of_a_broken_broker_before_its_node_and_saves_its_times_at_a_hangup(tmp_path):
    times = tmp_path / "times.json"
    with start_lab("brokers", tmp_path / "cluster") as lab, watching(lab, "--timeout=40s", "--record", times) as watch:
        lab.cluster.kubectl("cordon", "n1")
        lab.cluster.kubectl("annotate", "pod/broker-2", "lab/state=crashloop")
        watch.says("n2  may not drain when its turn comes")
        assert "n2  is cordoned" not in watch.log.read_text()
        assert lab.drain("n1")
        watch.says("n1  is drained")
        watch.end(signal.SIGHUP)
    assert "WATCHED" in watch.log.read_text() and stops(times)["web"]["finished"] == 1


def test_it_needs_the_role_for_watching_and_no_other(healthy):
    for role in ("rbac", "rbac-operators"):
        healthy.cluster.kubectl("apply", "-f", str(ROOT / f"deploy/{role}.yaml"))
    account = ["--as", "system:serviceaccount:drain-preflight:drain-preflight"]
    assert "rbac-watch.yaml" in healthy.run(PROGRAM, "watch", "n1", *account, expect=2).stderr
    healthy.cluster.kubectl("apply", "-f", str(ROOT / "deploy/rbac-watch.yaml"))
    with watching(healthy, "n1", *account) as watch:
        assert healthy.drain("n1")
        assert watch.end() == 0
    assert "may not" not in watch.log.read_text()


@pytest.mark.slow
def test_the_bounds_from_a_rehearsal_hold_for_the_next_roll(tmp_path):
    times = tmp_path / "times.json"

    def roll() -> dict[str, float]:
        took = {}
        for node in ("n1", "n2", "n3"):
            took[node] = lab.drain(node, "--timeout=5m")
            lab.scenario.settle()
            lab.cluster.kubectl("uncordon", node)
        return took

    def bounds(*words) -> dict[str, int]:
        return {node["name"]: node["seconds"]["atMost"] for node in lab.report(*words, expect=0)["nodes"]}

    with start_lab("rehearsal", tmp_path / "cluster") as lab:
        with watching(lab, "--record", times) as watch:
            roll()
            assert watch.end() == 0
        lab.cluster.kubectl("rollout", "restart", "deployment/web", "deployment/worker", "deployment/proxy")
        lab.cluster.kubectl("rollout", "status", "deployment", "--timeout=3m")
        wait_for("the old pods", lambda: "Terminating" not in lab.cluster.kubectl("get", "pods").stdout)
        unaided, measured = bounds(), bounds("--measured", times)
        with watching(lab, "--record", times, "--measured", times) as watch:
            took = roll()
            assert watch.end() == 0
    print("Upper bounds", unaided, "and once measured", measured, "for drains of", took)
    assert all(seconds <= measured[node] <= 2 * seconds + 10 for node, seconds in took.items())
    recorded = json.loads(times.read_text())
    assert [node["out"]["finished"] for node in recorded["nodes"]] == [2, 2, 2]
    assert next(workload for workload in recorded["workloads"] if workload["name"] == "db")["volumeMove"]["finished"]
