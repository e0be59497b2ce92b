"""Each way to install gives a binary that works away from its sources."""

import hashlib
import json
import os
import re
import shutil
import tarfile
from pathlib import Path

import pytest
import yaml

from harness import PROGRAM, ROOT, run

pytestmark = pytest.mark.slow

CARGO = os.environ.get("CARGO", "cargo")
# Debug builds in the usual target folder reuse the dependencies that `cargo test` built.
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")


def assert_runs_the_demo(program: Path, folder: Path) -> None:
    report = json.loads(run(program, "--demo", "--profile=rke2", "-o", "json", cwd=folder, expect=1).stdout)
    assert report["verdict"] == "blocked"


def install(folder: Path, *source) -> Path:
    run(CARGO, "install", "--locked", "--debug", "--target-dir", TARGET, "--root", folder, *source, cwd=ROOT)
    return folder / "bin/drain-preflight"


def test_cargo_install_from_a_package(tmp_path):
    run(CARGO, "package", "--locked", "--no-verify", "--allow-dirty", "--target-dir", tmp_path, cwd=ROOT)
    (crate,) = tmp_path.glob("package/*.crate")
    shutil.unpack_archive(crate, tmp_path / "source", "gztar", filter="data")
    program = install(tmp_path, "--path", tmp_path / "source" / crate.stem)
    shutil.rmtree(tmp_path / "source")
    assert_runs_the_demo(program, tmp_path)


def test_cargo_install_from_git(tmp_path):
    # A repository of its own, as the checkout may be shallow.
    source = tmp_path / "source"
    run("git", "checkout-index", "--all", f"--prefix={source}/", cwd=ROOT)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "--all"], [*identity, "commit", "--message=Import"]):
        run("git", *step, cwd=source)
    program = install(tmp_path, "--git", source.as_uri(), "drain-preflight")
    shutil.rmtree(source)
    assert_runs_the_demo(program, tmp_path)


def test_the_release_scripts_make_archives_that_krew_and_homebrew_name(tmp_path):
    workflow = yaml.safe_load((ROOT / ".github/workflows/release.yml").read_text())
    targets = [build["target"] for build in workflow["jobs"]["build"]["strategy"]["matrix"]["include"]]
    for target in targets:
        run(ROOT / "deploy/release/archive", PROGRAM, target, tmp_path)
    manifest, formula = (
        run(ROOT / "deploy/release/fill", template, "https://example.com/repo", "v1.2.3", tmp_path).stdout
        for template in ("krew.yaml", "homebrew.rb")
    )
    assert "${" not in manifest + formula and 'version "1.2.3"' in formula

    release = "https://example.com/repo/releases/download/v1.2.3/"
    archives = {release + path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in tmp_path.iterdir()}
    platforms = yaml.safe_load(manifest)["spec"]["platforms"]
    assert {platform["uri"]: platform["sha256"] for platform in platforms} == archives

    with tarfile.open(tmp_path / platforms[0]["uri"].removeprefix(release)) as archive:
        archive.extractall(tmp_path, filter="data")
    assert_runs_the_demo(tmp_path / platforms[0]["bin"], tmp_path)
    bottles = dict(re.findall(r'url "(.*)"\s+sha256 "(.*)"', formula))
    assert len(bottles) == 4 and bottles.items() <= archives.items()
    assert all((tmp_path / name).is_file() for name in re.findall(r'\.install "(.*?)"', formula))
    assert ".TH " in (tmp_path / "drain-preflight.1").read_text()
    assert "--profile" in (tmp_path / "completions/drain-preflight.bash").read_text()
