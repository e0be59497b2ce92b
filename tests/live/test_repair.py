"""The fix plan, carried out for real, lets kubectl drain the nodes."""

import sys

import pytest

from harness import PROGRAM, ROOT, run

CASES = ["pdb-single-replica", "pdb-overlap", "rke2-bare-pod", "pdb-all-crashing", "place-others-cordoned"]


@pytest.mark.parametrize("case", CASES)
def test_the_plan_repairs(case):
    done = run(sys.executable, ROOT / "tests/lab/drainlab", "repair", ROOT / "tests/cases" / case, PROGRAM)
    assert done.stdout.endswith(f"{case} repaired\n")
