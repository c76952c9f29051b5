"""Time and memory of the solver's hardest questions, each from empty caches in a process of its own.

`python benchmarks/solver.py --search` first looks for harder ones than those listed here.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations_with_replacement, product
from multiprocessing import get_context
from typing import NamedTuple

from bj51 import Error, Rules, action_values, basic_strategy, chart_edge, joint_values
from bj51.solver import dealer, own_values

EIGHT = Rules(decks=8, marker=False, hits_soft_17=True, surrender=True)
SIX = Rules(decks=6, marker=False)
PEEK = Rules(marker_peek=True)
CASINO_PEEK = Rules.casino(marker_peek=True)
ACES = Rules(decks=6, hit_split_aces=True)
FOUR = EIGHT.changed(split_hands=4, resplit_aces=True, hit_split_aces=True)
FOUR_PEEK = FOUR.changed(marker_peek=True)


class Case(NamedTuple):
    name: str
    ask: Callable[[], object]
    goal_seconds: float
    goal_megabytes: int | None = None


CASES = [
    Case("no pair, 51 cards: T 6 against T", partial(action_values, "T 6", "T"), 0.015),
    Case("no pair, 51 cards: A 2 against 2", partial(action_values, "A 2", "2"), 0.015),
    Case("no pair, eight decks: A 2 against 2", partial(action_values, "A 2", "2", rules=EIGHT), 0.015),
    Case("split, 51 cards: 3 3 against 2", partial(action_values, "3 3", "2"), 0.5),
    Case("split, 51 cards: 2 2 against A", partial(action_values, "2 2", "A"), 0.5),
    Case("split, six decks: 2 2 against 2", partial(action_values, "2 2", "2", rules=SIX), 4, 500),
    Case("peek, no pair, 51 cards: T 6 against T", partial(action_values, "T 6", "T", rules=PEEK), 0.05),
    Case("peek, no pair, 51 cards: A 2 against 2", partial(action_values, "A 2", "2", rules=PEEK), 0.05),
    Case("peek, split, 51 cards: 3 3 against 2", partial(action_values, "3 3", "2", rules=PEEK), 1),
    Case("peek, split, 51 cards: 2 2 against A", partial(action_values, "2 2", "A", rules=PEEK), 1),
    Case(
        "peek, split, six decks: 2 2 against 2",
        partial(action_values, "2 2", "2", rules=CASINO_PEEK),
        10,
        500,
    ),
    Case("four hands, eight decks: 2 2 against 2", partial(action_values, "2 2", "2", rules=FOUR), 0.3),
    Case("four hands, eight decks: A A against 2", partial(action_values, "A A", "2", rules=FOUR), 0.3),
    Case("peek, four hands: A A against 2", partial(action_values, "A A", "2", rules=FOUR_PEEK), 0.3),
    Case("split aces hit, six decks: A A against 2", partial(action_values, "A A", "2", rules=ACES), 4, 500),
    Case("joint, no pair: A 2 and A 3 against T", partial(joint_values, "A 2", "A 3", "T"), 1),
    Case("joint, one pair: 3 3 and A 2 against T", partial(joint_values, "3 3", "A 2", "T"), 20, 1000),
    Case("joint, one pair: A 2 and 3 3 against T", partial(joint_values, "A 2", "3 3", "T"), 20, 1000),
    Case("joint, two pairs: 9 9 and 9 9 against T", partial(joint_values, "9 9", "9 9", "T"), 20, 1000),
    Case("basic strategy, eight decks", partial(basic_strategy, EIGHT), 2),
    Case("its edge, eight decks less a five", partial(chart_edge, None, EIGHT, without="5"), 2),
]


def seconds_for(ask: Callable[[], object]) -> float:
    # Not processor time, which also counts BLAS's idle threads: they spin for a while after NumPy loads.
    began = time.perf_counter()
    ask()
    return time.perf_counter() - began


def measure(ask: Callable[[], object]) -> tuple[float, float]:
    """Seconds, and the whole process's peak megabytes."""
    import resource

    seconds = seconds_for(ask)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def report(case: Case) -> None:
    runs = []
    for _ in range(1 if case.goal_seconds > 4 else 3 if case.goal_seconds > 0.1 else 7):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            runs.append(process.submit(measure, case.ask).result())
    seconds, megabytes = (statistics.median(figures) for figures in zip(*runs, strict=True))
    met = seconds <= case.goal_seconds and megabytes <= (case.goal_megabytes or megabytes)
    goal = f"{case.goal_seconds:g} s" + (f", {case.goal_megabytes} MB" if case.goal_megabytes else "")
    print(f"{case.name:42}{seconds:7.3f} s{megabytes:5.0f} MB  (goal {goal}: {'met' if met else 'MISSED'})")


def search() -> None:
    """Time every first decision, and name the slowest of each kind."""
    for name, rules, pairs in (
        ("no pair, eight decks", EIGHT, False),
        ("split, 51 cards", Rules(), True),
        ("split, four hands", FOUR, True),
        ("peek, no pair, 51 cards", PEEK, False),
        ("peek, split, 51 cards", PEEK, True),
    ):
        timed = []
        for hand, up in product(combinations_with_replacement(range(1, 11), 2), range(1, 11)):
            if (hand[0] == hand[1]) == pairs:
                dealer._draws.cache_clear()
                own_values.own_values.cache_clear()
                try:
                    timed.append((seconds_for(partial(action_values, hand, up, rules=rules)), hand, up))
                except Error:  # a natural
                    continue
        slowest = "; ".join(f"{hand} against {up} {s:.3f} s" for s, hand, up in sorted(timed)[:-4:-1])
        print(f"{name}: median {statistics.median(s for s, _, _ in timed):.3f} s; slowest {slowest}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", action="store_true", help="time every first decision")
    if parser.parse_args().search:
        search()
    for case in CASES:
        report(case)
