"""The status line on a terminal."""

import os
import pty
import subprocess

from harness import PROGRAM, ROOT

SNAPSHOT = (ROOT / "tests/cases/production/snapshot.json").read_bytes()


def test_a_slow_read_shows_its_progress_and_leaves_the_report_clean():
    screen, terminal = pty.openpty()
    command = [PROGRAM, "--snapshot=-", "--timeout=40s"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": {"TERM": "xterm"}}
    with subprocess.Popen(command, stderr=terminal, **pipes) as check:
        os.close(terminal)
        check.stdin.write(SNAPSHOT[:-100])
        check.stdin.flush()
        shown = b""
        while b"Reading the cluster: 0 MB" not in shown:
            shown += os.read(screen, 4096)
        report, _ = check.communicate(SNAPSHOT[-100:])
    os.close(screen)
    piped = subprocess.run(command, input=SNAPSHOT, capture_output=True, env={"TERM": "xterm"})
    assert report == piped.stdout
    assert b"Reading the cluster" not in piped.stderr
