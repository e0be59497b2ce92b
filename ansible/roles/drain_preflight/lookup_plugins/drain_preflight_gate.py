"""Runs `drain-preflight --wait` where only a variable can be put, and shows what it waits for."""

from __future__ import annotations

import shlex
import subprocess
import tempfile
from typing import Any

from ansible.errors import AnsibleError
from ansible.plugins.lookup import LookupBase
from ansible.utils.display import Display

DOCUMENTATION = """
name: drain_preflight_gate
short_description: Wait until the drain of some nodes is a go
description:
  - Returns true once the command exits 0, and fails the task otherwise.
options:
  _terms:
    description: The names of the nodes.
  command:
    description: The command line, without the nodes.
    type: str
    required: true
  chdir:
    description: The folder in which it runs.
    type: str
    required: true
"""


def wait(command: list[str], folder: str) -> None:
    with tempfile.TemporaryFile("w+") as report:
        with subprocess.Popen(
            command, cwd=folder, stdout=report, stderr=subprocess.PIPE, text=True
        ) as check:
            for line in check.stderr or []:
                Display().display(f"drain-preflight: {line.rstrip()}")
        if check.returncode != 0:
            report.seek(0)
            Display().display(report.read())
            outcome = "says no-go" if check.returncode == 1 else "could not check"
            raise AnsibleError(
                f"drain-preflight {outcome}, for the reasons above. No node of this batch is cordoned."
            )


class LookupModule(LookupBase):
    def run(
        self, terms: list[str], variables: Any = None, **options: Any
    ) -> list[bool]:
        self.set_options(var_options=variables, direct=options)
        if terms:
            batch = [f"--max-unavailable={len(terms)}", "--", *terms]
            command = shlex.split(self.get_option("command")) + batch
            wait(command, self.get_option("chdir"))
        return [True]
