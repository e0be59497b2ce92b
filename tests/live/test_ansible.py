"""The role and playbooks under real ansible-playbook, in front of a playbook that drains."""

import json
import re
import sys
from pathlib import Path

import pytest

from harness import BLOCKED_VERDICTS, ROOT, run


def environment(folder: Path) -> dict:
    return {
        "PWD": str(folder),
        "ANSIBLE_HOME": str(folder / "ansible"),
        "ANSIBLE_REMOTE_TMP": str(folder / "ansible/tmp"),
        "ANSIBLE_ROLES_PATH": str(ROOT / "ansible/roles"),
        "ANSIBLE_NOCOLOR": "1",
    }


def upgrade(lab, folder: Path, gate: str, nodes, *arguments: str, expect: int) -> str:
    hosts = "\n".join(nodes)
    local = f"ansible_connection=local\nansible_python_interpreter={sys.executable}"
    (folder / "hosts.ini").write_text(f"[kube_node]\n{hosts}\n[all:vars]\n{local}\n")
    playbooks = [ROOT / "ansible" / gate]
    if not gate.endswith("-upgrade.yml"):
        playbooks.append(ROOT / "tests/live/playbooks/drain.yml")
    command = ["ansible-playbook", "-i", "hosts.ini", *playbooks, *arguments]
    return lab.run(*command, env=environment(folder), cwd=folder, expect=expect).stdout


@pytest.mark.parametrize(
    "gate, arguments",
    [("preflight.yml", []), ("preflight.yml", ["--check"]), ("preflight.yml", ["-l", "plain"]), ("kubespray.yml", [])],
)
def test_a_blocked_cluster_stops_before_any_cordon(blocked, tmp_path, gate, arguments):
    output = upgrade(blocked, tmp_path, gate, BLOCKED_VERDICTS, *arguments, expect=2)
    assert "no-go" in output and "ledger" in output and "frontend-tier" in output
    assert max(map(len, output.splitlines())) < 300 and "Owners" in output
    assert "Cordon the node" not in output
    assert blocked.cordoned() == []
    assert "ledger" in (tmp_path / "drain-preflight.md").read_text()
    assert "pdb/ledger" in (tmp_path / "drain-preflight-plan.sh").read_text()


@pytest.mark.parametrize(
    "setting",
    [
        "drain_preflight_args='plain --timeout 49s'",
        """drain_preflight_args='["plain", "--timeout=49s"]'""",
        '{"drain_preflight_args": ["plain", "--timeout", "49s"]}',
    ],
)
def test_further_arguments_are_a_list_or_a_string(blocked, tmp_path, setting):
    upgrade(blocked, tmp_path, "preflight.yml", ["plain"], "--check", "-e", setting, expect=0)
    assert "--timeout=49s" in (tmp_path / "drain-preflight.md").read_text()


def test_the_kubespray_gate_stops_before_the_batch_that_is_blocked(healthy, tmp_path):
    def run_with(expect: int, **variables) -> str:
        variables["drain_preflight_upgrade_playbook"] = str(ROOT / "tests/live/playbooks/kubespray.yml")
        settings = ["-e", json.dumps({"drain_preflight_wait": "2s", "serial": 1, **variables})]
        return upgrade(healthy, tmp_path, "kubespray-upgrade.yml", ["n1", "n2"], *settings, expect=expect)

    output = run_with(2, upgrade_node_confirm=True)
    assert "-e outranks it" in output and "upgraded n1" not in output
    output = run_with(2, drain_preflight_confirm=True)
    assert "asked about n1" in output and "upgraded n1" in output
    assert "never allows an eviction" in output and "upgraded n2" not in output


@pytest.mark.parametrize("setting", ["drain_preflight_binary=not-installed", "drain_preflight_profile=not-installed"])
def test_a_check_that_cannot_run_stops_the_upgrade(blocked, tmp_path, setting):
    output = upgrade(blocked, tmp_path, "preflight.yml", ["plain"], "-e", setting, expect=2)
    (failure,) = re.findall("^fatal: .*", output, re.MULTILINE)
    assert "could not check the cluster" in failure and "not-installed" in failure
    assert blocked.cordoned() == []


def test_the_kubespray_gate_passes_on_what_ansible_resolves(blocked, tmp_path):
    (tmp_path / "group_vars").mkdir()
    (tmp_path / "group_vars/all.yml").write_text("drain_timeout: 1s\nserial: 2\n")
    (tmp_path / "group_vars/k8s_cluster.yml").write_text("drain_timeout: '{{ 7 * 7 }}s'\n")
    output = upgrade(
        blocked, tmp_path, "kubespray.yml", ["plain", "spare"], "--check", "-v", "-e", "drain_grace_period=7", expect=0
    )
    report = (tmp_path / "drain-preflight.md").read_text()
    assert "--timeout=49s" in report and "--grace-period=7" in report
    assert r"\"serial\": 1" in output, "Ansible ignores the inventory's serial"


@pytest.mark.parametrize(
    "gate, variables",
    [
        ("kubespray.yml", "kube_version: '1.{{ 30 + 7 }}.0'"),
        ("preflight.yml", "{drain_preflight_profile: kubespray, kube_version: 1.37.0}"),
        ("preflight.yml", "{drain_preflight_profile: rke2, rke2_version: v1.37.0+rke2r1}"),
    ],
)
def test_the_tools_own_version_is_the_target(blocked, tmp_path, gate, variables):
    (tmp_path / "group_vars").mkdir()
    (tmp_path / "group_vars/all.yml").write_text(variables)
    upgrade(blocked, tmp_path, gate, ["plain"], "--check", expect=2)
    assert "skipped-minor-version" in (tmp_path / "drain-preflight.md").read_text()


def test_the_rke2_gate_checks_the_roles_own_drain_arguments(blocked, tmp_path):
    variables = {"drain_preflight_profile": "rke2", "rke2_drain_additional_args": "--force --timeout=49s"}
    upgrade(blocked, tmp_path, "preflight.yml", ["plain"], "--check", "-e", json.dumps(variables), expect=2)
    assert "--force --delete-emptydir-data --timeout=49s" in (tmp_path / "drain-preflight.md").read_text()


def test_a_healthy_cluster_is_drained_and_verified(healthy, tmp_path):
    def pods() -> set[str]:
        return {pod["metadata"]["name"] for pod in healthy.cluster.items("/api/v1/namespaces/default/pods")}

    before, nodes = pods(), ["n1", "n2"]
    output = upgrade(healthy, tmp_path, "preflight.yml", nodes, "--check", expect=0)
    assert "restarted n2" in output and re.search('"GO +All . nodes will drain', output)
    assert f"Report    {tmp_path}/drain-preflight.md" in output
    assert pods() == before
    assert "n2" in (tmp_path / "drain-preflight.md").read_text()

    assert "restarted n2" in upgrade(healthy, tmp_path, "kubespray.yml", nodes, expect=0)
    assert pods().isdisjoint(before)

    healthy.scenario.settle()
    undrained = '{"skip_drain": true, "drain_preflight_verify_wait": "1s"}'
    output = upgrade(healthy, tmp_path, "preflight.yml", nodes, "-e", undrained, expect=2)
    assert "could not be verified" in output and "web-" in output
    assert "restarted n1" not in output


@pytest.mark.parametrize("name", ["ini/inventory.ini", "yaml/hosts.yaml", "old-names/hosts", "folder/sources"])
def test_the_inventory_fixtures_expect_what_ansible_does(tmp_path, name):
    inventory = ROOT / "tests/inventories" / name
    playbook = ROOT / "tests/inventories/upgrade.yml"
    output = run("ansible-playbook", "--forks=1", "-i", inventory, playbook, env=environment(tmp_path)).stdout
    visits = [json.loads(text)["msg"] for text in re.findall(r"=> (\{\n.*?\n\})", output, re.DOTALL)]
    batches = {}
    for visit in visits:
        if not visit["isControlPlane"]:
            batches.setdefault(tuple(visit["batch"]), []).append(visit["node"])

    expected = json.loads(inventory.with_name("expected.json").read_text())
    assert [visit["node"] for visit in visits if visit["isControlPlane"]] == expected.pop("controlPlane")
    assert list(batches.values()) == expected.pop("batches")
    assert [visit["vars"] for visit in visits] == [expected] * len(visits)
