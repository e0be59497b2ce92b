"""`--wait` holds each drain back until it is a go."""

import subprocess
import time

import pytest

from cluster import wait_for
from harness import PROGRAM, ROOT, Lab, start_lab

ACCOUNT = ["--as", "system:serviceaccount:drain-preflight:drain-preflight"]


def allow(lab: Lab, pods: int) -> None:
    lab.cluster.kubectl("patch", "pdb/web", "--type=merge", f'--patch={{"spec": {{"maxUnavailable": {pods}}}}}')


def lists_of_budgets(lab: Lab) -> int:
    metrics = lab.cluster.kubectl("get", "--raw", "/metrics").stdout.splitlines()
    words = ("apiserver_request_total{", 'resource="poddisruptionbudgets"', 'scope="cluster"', 'verb="LIST"')
    return sum(int(line.split()[-1]) for line in metrics if all(word in line for word in words))


def start(lab: Lab, *command, **options) -> tuple[subprocess.Popen, callable]:
    log = lab.cluster.home / "gate.log"
    with open(log, "w") as out:
        process = subprocess.Popen(command, env=lab.environment(), stdout=out, stderr=out, **options)

    def says(words: str) -> None:
        wait_for(f"`{words}`", lambda: words in log.read_text() or process.poll() is not None)
        assert words in log.read_text(), log.read_text()

    return process, says


def test_it_watches_in_place_of_listing_and_rides_out_a_restart_of_the_api_server(healthy):
    allow(healthy, 0)
    assert "The time is up" in healthy.run(PROGRAM, "n1", "--wait=2s", expect=1).stderr

    gate, says = start(healthy, PROGRAM, "n1", "--wait=5m")
    says("never allows an eviction")
    time.sleep(4)
    before = lists_of_budgets(healthy)
    time.sleep(8)
    assert 0 < before == lists_of_budgets(healthy)

    healthy.cluster.restart_api_server(pause=8)
    says("The API server is not available")
    assert gate.poll() is None
    allow(healthy, 1)
    assert gate.wait(timeout=90) == 0
    says("Nothing is left to wait for")


def test_a_user_who_may_only_list_is_not_kept_waiting(healthy):
    for role in ("rbac", "rbac-operators"):
        healthy.cluster.kubectl("apply", "-f", str(ROOT / f"deploy/{role}.yaml"))
    allow(healthy, 0)
    gate, says = start(healthy, PROGRAM, "n1", "--wait=5m", *ACCOUNT)
    says("never allows an eviction")
    allow(healthy, 1)
    assert gate.wait(timeout=60) == 0


def test_a_blocker_that_appears_half_way_holds_the_script_with_no_node_cordoned(healthy, tmp_path):
    healthy.report("--timeout=40s", "--wait-for-pods", "-o", f"script={tmp_path}/plan.sh", expect=0)
    upgrade = """[ "$0" != n1 ] || kubectl patch pdb/web --type=merge --patch '{"spec": {"maxUnavailable": 0}}'"""
    roll, says = start(healthy, "bash", "plan.sh", "roll", "bash", "-c", upgrade, cwd=tmp_path)
    says("never allows an eviction")
    for _ in range(10):
        assert healthy.cordoned() == [] and roll.poll() is None
        time.sleep(0.5)
    allow(healthy, 1)
    assert roll.wait(timeout=120) == 0
    says("Every node is upgraded")


@pytest.mark.slow
def test_a_loop_that_waits_for_nothing_else_gets_past_brokers_that_start_slowly(tmp_path):
    with start_lab("next-node-meets-starting-broker", tmp_path / "cluster") as lab:
        lab.report("--timeout=40s", "--node-time=5s", expect=1)
        for node in ("n1", "n2", "n3"):
            said = lab.run(PROGRAM, node, "--timeout=40s", "--wait=5m").stderr
            assert ("broker" in said and "still starting" in said) == (node != "n1"), said
            assert lab.cordoned() == [] and lab.drain(node, "--timeout=40s")
            time.sleep(5)
            lab.cluster.kubectl("uncordon", node)
