"""The outputs stored in the lessons are a test of the engine."""

import os
import subprocess
import sys
from pathlib import Path

import nbformat

LESSON = Path(__file__).parents[2] / "notebooks" / "01-the-rules.ipynb"
A_CENT_SHORT = """
from bj51.game.rulebook import Rulebook

sound = Rulebook.payout_cents
Rulebook.payout_cents = lambda self, hand, rules: sound(self, hand, rules) - (hand.outcome == "push")
"""


def test_changing_a_payout_fails_nbval(tmp_path):
    lesson = nbformat.read(LESSON, as_version=4)
    lesson.cells.insert(0, nbformat.v4.new_code_cell(A_CENT_SHORT, execution_count=0))
    nbformat.write(lesson, tmp_path / LESSON.name)

    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--exitfirst", "--color=no", LESSON.name],
        cwd=tmp_path,
        env={**os.environ, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 1, run.stdout + run.stderr
    assert "Cell outputs differ" in run.stdout and "−0.01" in run.stdout, run.stdout
