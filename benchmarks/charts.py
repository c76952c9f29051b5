"""A best chart with its edge, from empty caches, beside the whole table of possibly-wrong/blackjack.

Give the path of that project's `strategy` program. The two take turns.
"""

import argparse
import statistics
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from pathlib import Path

from harness import report

from bj51 import Rules, chart_edge
from solver import seconds_for

TURNS = 5


def ours(rules: Rules) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(seconds_for, partial(chart_edge, rules=rules)).result()


def theirs(program: Path, rules: Rules) -> float:
    # With no resplits its simplest play after a split also brings a distribution, which takes seconds more.
    splitting = "y n y" if rules.split_hands > 2 else "n n y"
    answers = f"{rules.decks} n y y n y {splitting} n 1.5 table.txt 0 0\n"
    with tempfile.TemporaryDirectory() as folder:
        run = partial(subprocess.run, input=answers, cwd=folder, text=True, capture_output=True, check=True)
        return seconds_for(partial(run, [program]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    program = parser.parse_args().program.resolve()
    for hands, decks in product((2, 4), (1, 6)):
        rules = Rules(decks, marker=False, split_hands=hands)
        turns = [(ours(rules), theirs(program, rules)) for _ in range(TURNS)]
        mine, other = map(statistics.median, zip(*turns, strict=True))
        report(
            f"decks {decks}, hands {hands}: {mine:.3f} s against {other:.3f} s", mine / other, "times", most=1
        )
