"""Runs a workflow's job, and the steps of action.yml in it, as a GitHub runner would."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from harness import ROOT

REPOSITORY, ACTION_REPOSITORY, TOKEN = "acme/deploy", "OWNER/drain-preflight", "the-jobs-token"
# Stands in for GitHub's CLI, and answers from the folder $GITHUB.
GH = """
import json, os, pathlib, shutil, subprocess, sys

github, words = pathlib.Path(os.environ["GITHUB"]), sys.argv[1:]
given = lambda flag: [words[at + 1] for at, word in enumerate(words) if word == flag]
assert os.environ["GH_TOKEN"] == "the-jobs-token"
if words[:2] == ["release", "download"]:
    for name in given("--pattern"):
        shutil.copy(github / "releases" / given("--repo")[0] / words[2] / name, name)
elif words[:2] == ["run", "download"]:
    shutil.copytree(github / "runs" / words[2] / given("--name")[0], given("--dir")[0])
elif "repos/acme/deploy/actions/artifacts" in words:
    artifacts = json.loads((github / "artifacts.json").read_text())
    print(json.dumps({"artifacts": [own for own in artifacts if "name=" + own["name"] in given("-f")]}))
else:
    commits = words[1].removeprefix("repos/acme/deploy/compare/").split("?")[0].split("...")
    found = subprocess.check_output(["git", "-C", github / "origin", "merge-base", *commits], text=True)
    print(json.dumps({"merge_base_commit": {"sha": found.strip()}}))
"""


def git(folder: Path, *words: str) -> str:
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    return subprocess.run(["git", "-C", folder, *identity, *words], check=True, capture_output=True, text=True).stdout


def evaluate(expression: str, contexts: dict):
    """Knows contexts, strings, `==`, `!=`, `&&` and `||`, which mean what they do in Python."""

    def value(name: re.Match) -> str:
        found = contexts
        for key in name[0].split("."):
            found = found.get(key, "") if found else ""
        return repr(found)

    python = re.sub(r"\b(github|inputs|runner|secrets)(\.\w+)+", value, expression)
    return eval(python.replace("&&", " and ").replace("||", " or "), {"__builtins__": {}})


def filled(text, contexts: dict) -> str:
    return re.sub(r"\$\{\{(.*?)\}\}", lambda hole: str(evaluate(hole[1].strip(), contexts)), str(text))


@dataclass
class JobResult:
    status: int
    log: str
    summary: str

    def annotations(self) -> list[dict]:
        """The workflow commands that the runner would act on."""
        found, resume = [], None
        for line in self.log.splitlines():
            command = re.fullmatch(r"\s*::([^ :]+) ?(.*?)::(.*)", line)
            assert resume or "##[" not in line
            if command and resume:
                resume = None if command[1] == resume else resume
            elif command and command[1] == "stop-commands":
                resume = command[3]
            elif command:
                properties = dict(pair.split("=", 1) for pair in command[2].split(",") if pair)
                found.append({"level": command[1], "message": command[3], **properties})
        assert resume is None
        return found


@dataclass
class GitHub:
    """One repository with its artifacts, and the action's releases."""

    folder: Path
    artifacts: list[dict] = field(default_factory=list)
    runs: int = 0

    def __post_init__(self) -> None:
        self.origin = self.folder / "origin"
        self.origin.mkdir(parents=True)
        git(self.origin, "init", "--initial-branch=main")
        git(self.origin, "config", "uploadpack.allowAnySHA1InWant", "true")
        (self.folder / "bin").mkdir()
        (self.folder / "bin/gh").write_text(f"#!{sys.executable}\n{GH}")
        (self.folder / "bin/gh").chmod(0o755)

    def commit(self, files: dict[str, str | None]) -> None:
        for name, text in files.items():
            (self.origin / name).parent.mkdir(parents=True, exist_ok=True)
            (self.origin / name).unlink() if text is None else (self.origin / name).write_text(text)
        git(self.origin, "add", "--all")
        git(self.origin, "commit", "--message=Change the manifests")

    def pull_request(self, files: dict[str, str | None], meanwhile: dict | None = None) -> None:
        """Leaves its merge commit on the branch `merge`. `meanwhile` lands on main first."""
        git(self.origin, "switch", "--force-create", "change", "main")
        self.commit(files)
        git(self.origin, "switch", "main")
        if meanwhile:
            self.commit(meanwhile)
        git(self.origin, "switch", "--force-create", "merge")
        git(self.origin, "merge", "--no-ff", "--message=Merge", "change")
        git(self.origin, "switch", "main")

    def upload(self, name: str, file: Path, head_repository_id: int = 1) -> None:
        self.runs += 1
        (self.folder / f"runs/{self.runs}/{name}").mkdir(parents=True)
        shutil.copy(file, self.folder / f"runs/{self.runs}/{name}/cluster.json")
        run = {"id": self.runs, "head_branch": "main", "repository_id": 1, "head_repository_id": head_repository_id}
        self.artifacts.append({"name": name, "expired": False, "created_at": f"{self.runs:04}", "workflow_run": run})

    def run(self, job: dict, event: str, secrets: dict | None = None) -> JobResult:
        self.runs += 1
        home = self.folder / f"runner-{self.runs}"
        workspace, temp, summary, paths = (home / name for name in ("workspace", "temp", "summary", "paths"))
        workspace.mkdir(parents=True), temp.mkdir(), summary.touch(), paths.touch()
        (self.folder / "artifacts.json").write_text(json.dumps(self.artifacts))
        github = {"event_name": event, "token": TOKEN, "action_repository": ACTION_REPOSITORY}
        github |= {"base_ref": "main" * (event == "pull_request"), "event": {"repository": {"default_branch": "main"}}}
        contexts = {"github": github, "runner": {"temp": str(temp)}, "secrets": secrets or {}}
        assert evaluate(job["if"], contexts)
        variables = {"HOME": home, "GITHUB": self.folder, "GITHUB_REPOSITORY": REPOSITORY, "GITHUB_PATH": paths}
        variables |= {"GITHUB_ACTION_PATH": ROOT, "GITHUB_STEP_SUMMARY": summary, "GITHUB_WORKSPACE": workspace}
        variables |= {"RUNNER_TEMP": temp, "RUNNER_OS": "Linux", "RUNNER_ARCH": "X64", "CI": "true"}

        *before, own = job["steps"]
        if before:
            assert [step["uses"].split("@")[0] for step in before] == ["actions/checkout"]
            git(workspace, "clone", "--depth=1", "--branch=merge", f"file://{self.origin}", ".")
        action = yaml.safe_load((ROOT / "action.yml").read_text())
        assert own["uses"].startswith(f"{ACTION_REPOSITORY}@") and own["with"].keys() <= action["inputs"].keys()
        given = {name: about["default"] for name, about in action["inputs"].items()} | own["with"]
        contexts["inputs"] = {name: filled(value, contexts) for name, value in given.items()}

        result = JobResult(0, "", "")
        for step in action["runs"]["steps"]:
            if result.status or not evaluate(step.get("if", "True"), contexts):
                continue
            if "uses" in step:
                assert step["uses"].startswith("actions/upload-artifact@")
                self.upload(filled(step["with"]["name"], contexts), Path(filled(step["with"]["path"], contexts)))
                continue
            assert "${{" not in step["run"], "an input in a script could be run as a command"
            path = os.pathsep.join([*paths.read_text().split(), str(self.folder / "bin"), os.environ["PATH"]])
            env = variables | {name: filled(value, contexts) for name, value in step["env"].items()} | {"PATH": path}
            command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
            done = subprocess.run(command, env=env, cwd=workspace, stdin=subprocess.DEVNULL, capture_output=True)
            result = JobResult(done.returncode, result.log + (done.stdout + done.stderr).decode(), summary.read_text())
        assert not list(temp.glob("drain-preflight.*")), "a kubeconfig could be left in there"
        return result
