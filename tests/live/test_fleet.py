"""One run checks three real clusters, and a context whose server is gone."""

import json
from contextlib import ExitStack

from cluster import free_port
from harness import PROGRAM, answer, run, start_lab

SCENARIOS = {"eu": "blocked", "us": "blocked", "lab": "healthy"}


def one_kubeconfig(labs: dict) -> dict:
    merged = {"apiVersion": "v1", "kind": "Config", "clusters": [], "users": [], "contexts": []}
    for name, lab in [*labs.items(), ("gone", labs["lab"])]:
        own = json.loads(lab.cluster.kubeconfig.read_text())
        merged["clusters"].append(own["clusters"][0] | {"name": name})
        merged["users"].append(own["users"][0] | {"name": name})
        merged["contexts"].append({"name": name, "context": {"cluster": name, "user": name}})
    merged["clusters"][-1]["cluster"]["server"] = f"https://127.0.0.1:{free_port()}"
    return merged


def test_three_clusters_and_one_that_cannot_be_reached(tmp_path):
    with ExitStack() as stack:
        labs = {name: stack.enter_context(start_lab(own, tmp_path / name)) for name, own in SCENARIOS.items()}
        (tmp_path / "kubeconfig").write_text(json.dumps(one_kubeconfig(labs)))
        clusters = [{"name": name, "context": name} for name in ["gone", *labs]]
        (tmp_path / "fleet.yaml").write_text(json.dumps({"version": 1, "clusters": clusters}))
        env = labs["eu"].environment() | {"KUBECONFIG": "kubeconfig"}
        done = run(PROGRAM, "fleet", "fleet.yaml", "-o", "json", "--reports", "out", env=env, cwd=tmp_path, expect=2)

        report = json.loads(done.stdout)
        members = {own["name"]: own for own in report["clusters"]}
        assert {name: own["exitCode"] for name, own in members.items()} == {"gone": 2, "eu": 1, "us": 1, "lab": 0}
        assert "127.0.0.1" in members["gone"]["error"]
        assert len({members[name]["report"]["cluster"]["uid"] for name in labs}) == 3
        for name in labs:
            alone = run(PROGRAM, "--context", name, "-o", "json", env=env, cwd=tmp_path, expect=None)
            assert answer(members[name]["report"]) == answer(json.loads(alone.stdout))
        shared = [own["clusters"] for own in report["causes"] if own["rule"] == "budget-never-allows"]
        assert shared == [["eu", "us"]]

        # The name eu now leads to the other cluster.
        swapped = one_kubeconfig(labs | {"eu": labs["us"]})
        (tmp_path / "kubeconfig").write_text(json.dumps(swapped))
        refused = run("bash", "out/eu.sh", "prepare", "--dry-run", env=env, cwd=tmp_path, expect=2)
        assert "cluster" in refused.stderr
        own = run("bash", "out/us.sh", "prepare", "--dry-run", "--yes", env=env, cwd=tmp_path, expect=None)
        assert own.returncode < 2 and "--context us" in own.stdout + own.stderr
