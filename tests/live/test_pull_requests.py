"""The example jobs for GitHub and GitLab, from the nightly snapshot to the check of a pull request."""

import copy
import os
import shutil
import tomllib
from collections.abc import Iterator
from pathlib import Path

import pytest
import yaml

from harness import PROGRAM, ROOT, Lab, run, start_lab
from runner import ACTION_REPOSITORY, GitHub, git
from scenario import workload_manifest

JOBS = yaml.safe_load((ROOT / "examples/ci/github.yml").read_text())["jobs"]
VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]["version"]
ARCHIVE = "drain-preflight-x86_64-unknown-linux-musl.tar.gz"
BUDGET = """apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: default}
spec:
  selector: {matchLabels: {app: web}}
  minAvailable: 1
"""
TIGHT = BUDGET.replace("minAvailable: 1", "minAvailable: 2")


def deployment(name: str, replicas: int = 2, **more) -> str:
    return yaml.safe_dump(workload_manifest({"name": name, "replicas": replicas, "grace": 5, **more}))


MAIN = {"k8s/web.yaml": deployment("web"), "k8s/budget.yaml": BUDGET}


@pytest.fixture(scope="module")
def lab(tmp_path_factory) -> Iterator[Lab]:
    with start_lab("changes", tmp_path_factory.mktemp("pull-requests")) as started:
        file = tmp_path_factory.mktemp("main") / "main.yaml"
        file.write_text("---\n".join(MAIN.values()))
        started.cluster.kubectl("apply", "-f", str(file))
        started.cluster.kubectl("wait", "--for=jsonpath={.status.disruptionsAllowed}=1", "pdb/web", "--timeout=120s")
        yield started


@pytest.fixture(scope="module")
def releases(tmp_path_factory) -> Path:
    folder = tmp_path_factory.mktemp("releases")
    release = folder / ACTION_REPOSITORY / f"v{VERSION}"
    run(ROOT / "deploy/release/archive", PROGRAM, "x86_64-unknown-linux-musl", release)
    (release / "SHA256SUMS").write_text(run("sha256sum", ARCHIVE, cwd=release).stdout)
    return folder


@pytest.fixture
def github(lab, releases, tmp_path) -> GitHub:
    github = GitHub(tmp_path)
    (tmp_path / "releases").symlink_to(releases)
    github.commit(MAIN)
    saved = github.run(JOBS["snapshot"], "schedule", {"READ_ONLY_KUBECONFIG": lab.cluster.kubeconfig.read_text()})
    assert saved.status == 0, saved.log
    return github


def check(github: GitHub, **inputs):
    job = copy.deepcopy(JOBS["check"])
    job["steps"][-1]["with"] |= inputs
    return github.run(job, "pull_request")


def errors(result) -> list[str]:
    found = [own for own in result.annotations() if own["level"] == "error"]
    return [f"{own['file']}:{own['line']}" if "file" in own else own["message"] for own in found]


def test_the_example_uses_this_release():
    assert {job["steps"][-1]["uses"] for job in JOBS.values()} == {f"{ACTION_REPOSITORY}@v{VERSION}"}


def test_a_blocker_is_shown_on_its_line_and_an_image_bump_passes(github):
    github.pull_request({"k8s/budget.yaml": TIGHT})
    result = check(github)
    assert (result.status, errors(result)) == (1, ["k8s/budget.yaml:6"]), result.log
    assert "NO-GO" in result.summary and "k8s/budget.yaml:6" in result.summary

    # Main has gained a blocker since the snapshot, for which this change is not to blame.
    bump = deployment("web", container={"image": "registry.example/app:2.0"})
    github.pull_request({"k8s/web.yaml": bump}, meanwhile={"k8s/budget.yaml": TIGHT})
    result = check(github)
    assert (result.status, errors(result)) == (0, []), result.log
    assert "still has 1 blocker" in result.summary


def test_a_deleted_manifest_and_a_refused_one_are_seen(github):
    github.pull_request({"k8s/budget.yaml": None})
    result = check(github)
    assert result.status == 0 and "Deleted: PodDisruptionBudget default/web" in result.summary, result.log

    github.pull_request({"k8s/budget.yaml": BUDGET.replace(": 1", ': "1"').replace("name: web", "name: '##[x]'")})
    result = check(github)
    assert (result.status, errors(result)) == (2, ["k8s/budget.yaml:6"]), result.log
    assert "a number in quotes" in result.summary


def test_rendered_manifests_are_traced_to_their_files(github):
    github.pull_request({"k8s/budget.yaml": TIGHT})
    result = check(
        github, manifests="", render="for file in k8s/*; do echo ---; cat $file; done", args="-o 'sarif=a b'"
    )
    assert (result.status, errors(result)) == (1, ["k8s/budget.yaml:6"]), result.log
    assert len(list(github.folder.glob("runner-*/workspace/a b"))) == 1
    assert check(github, manifests="", render="cat k8s/web.yaml; false").status == 2


def test_a_forks_snapshot_and_a_damaged_download_are_refused(github, releases):
    github.pull_request({"k8s/budget.yaml": TIGHT})
    github.upload("other", ROOT / "examples/demo.json", head_repository_id=2)
    result = check(github, artifact="other")
    assert result.status == 2 and "no snapshot has been saved" in errors(result)[0]

    (github.folder / "releases").unlink()
    shutil.copytree(releases, github.folder / "releases")
    with next(github.folder.glob(f"releases/*/*/*/{ARCHIVE}")).open("ab") as archive:
        archive.write(b"\0")
    result = check(github)
    assert result.status == 2 and "checksum" in errors(result)[0]


def test_the_gitlab_jobs_check_a_change_from_a_snapshot(lab, tmp_path):
    gitlab, server = yaml.safe_load((ROOT / "examples/ci/gitlab.yml").read_text()), GitHub(tmp_path)
    server.commit(MAIN)
    server.pull_request({"k8s/budget.yaml": TIGHT})
    git(tmp_path, "clone", "--depth=1", "--branch=change", f"file://{server.origin}", "project")
    (tmp_path / "bin/drain-preflight").symlink_to(PROGRAM)
    (tmp_path / "bin/apk").symlink_to(shutil.which("true"))
    variables = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "READ_ONLY_KUBECONFIG": str(lab.cluster.kubeconfig)}
    variables |= {"CI_MERGE_REQUEST_DIFF_BASE_SHA": git(server.origin, "rev-parse", "main").strip()}
    variables |= gitlab[".drain-preflight"]["variables"]
    script = "\n".join([gitlab["cluster-snapshot"]["script"][0], *gitlab["drain-preflight"]["script"][1:]])
    run("sh", "-ec", script, env=variables, cwd=tmp_path / "project", expect=1)
    assert "<failure" in (tmp_path / "project/drain-preflight.xml").read_text()
