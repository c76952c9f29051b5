"""Checks of the simulator's arguments."""

import os
import secrets
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from numbers import Integral

import numpy as np

import bj51
from bj51.chart import Chart
from bj51.errors import Error, either, quote, whole_number
from bj51.game.shuffle import Seed, seed_text
from bj51.rules import MOST_SPOTS, STAKES, Rules

MOST_THREADS = 256


def check_rounds(rounds: object, most: int) -> int:
    if isinstance(rounds, float) and rounds.is_integer() and abs(rounds) <= most:
        rounds = int(rounds)  # people write 1e8
    return whole_number(rounds, "rounds", 1, most)


def check_seed(seed: object) -> Seed:
    if seed is None:
        return secrets.randbits(48)  # short enough to retype, and exact in any JSON reader
    text = seed_text(seed)
    return text if isinstance(seed, str) else int(text)


def check_stakes(stakes: object) -> tuple[int, ...]:
    listed = stakes.tolist() if isinstance(stakes, np.ndarray) else stakes
    if isinstance(listed, Iterable) and not isinstance(listed, str | bytes | Mapping | Set):
        given = list(islice(listed, MOST_SPOTS + 1))
        whole = all(isinstance(stake, Integral) and not isinstance(stake, bool) for stake in given)
        if whole and len(given) <= MOST_SPOTS and any(given) and set(given) <= {0, *STAKES}:
            return tuple(map(int, given))
    raise Error(
        f"stakes must list 1 to {MOST_SPOTS} spots, such as (1,) or (2, 4), each with {either(STAKES)} jbits "
        f"or 0 to sit out, and at least one playing; not {quote(stakes)}."
    )


def check_strategy(strategy: object, rules: Rules) -> Chart:
    if not isinstance(strategy, Chart | None):
        raise Error(f"strategy must be a chart, such as bj51.basic_strategy() gives, not {quote(strategy)}.")
    return bj51.basic_strategy(rules) if strategy is None else strategy


def check_threads(threads: object) -> int:
    if threads is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, MOST_THREADS)
    return whole_number(threads, "threads", 1, MOST_THREADS)
