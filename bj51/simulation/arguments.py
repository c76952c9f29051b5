"""Checks of the simulator's arguments."""

import os
import secrets
from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from numbers import Integral
from typing import NamedTuple

import numpy as np

from bj51.chart import Chart
from bj51.errors import Error, check_flag, either, quote, whole_number
from bj51.game.shuffle import Seed, seed_text
from bj51.indices import IndexPlay, check_plays
from bj51.rules import MOST_SPOTS, STAKES, Rules, check_rules
from bj51.tags import LARGEST_TRUE_COUNT, TRUE_COUNTS, Tags, read_tags
from bj51.view import View

Strategy = Callable[[View], str]
Bet = Callable[[View], int]
Ramp = dict[int, int]  # jbits at each of TRUE_COUNTS

MOST_BET = 10**9
MOST_THREADS = 256
MOST_BANKROLL = 10**18


class Conditions(NamedTuple):
    """What is dealt and counted, whoever plays it."""

    seed: Seed
    stakes: tuple[int, ...]
    rules: Rules
    shuffle_every_round: bool
    tags: Tags | None


def check_conditions(
    seed: object, stakes: object, rules: object, every_round: object, count: object = None
) -> Conditions:
    conditions = Conditions(
        check_seed(seed),
        check_stakes(stakes),
        check_rules(rules),
        check_flag(every_round, "shuffle_every_round"),
        None if count is None else read_tags(count),
    )
    if conditions.rules.one_spot and np.count_nonzero(conditions.stakes) > 1:
        raise Error(
            "The Ⅰ peek, the market and the open table are for one spot. Give stakes=(1,), or --stakes 1."
        )
    return conditions


def check_amount(amount: object, name: str, least: int, most: int) -> int:
    if isinstance(amount, float) and amount.is_integer() and abs(amount) <= most:
        amount = int(amount)  # people write 1e8, and divide cents by 100
    return whole_number(amount, name, least, most)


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


def check_strategy(strategy: Chart | Strategy | None, rules: Rules) -> Chart | Strategy:
    if strategy is None:
        from bj51.solver.strategy import basic_strategy  # which a caller with a chart need not load

        return basic_strategy(rules)
    if isinstance(strategy, Chart) or callable(strategy):
        return strategy
    raise Error(
        "strategy must be a chart, such as bj51.basic_strategy() gives, or a function of the view, "
        f"not {quote(strategy)}."
    )


def check_bet(bet: Bet | Mapping[int, int] | None, tags: Tags | None) -> Bet | Ramp | None:
    if bet is None or callable(bet):
        return bet
    if not isinstance(bet, Mapping) or not bet:
        raise Error(
            "bet must be a function of the view, such as lambda view: 5, or a ramp from true counts to "
            f"jbits, such as {{0: 1, 2: 4}}; not {quote(bet)}."
        )
    _check_counting(tags, "a ramp to bet by")
    steps = {
        _check_step(count): check_amount(jbits, "Each bet of a ramp", 0, MOST_BET)
        for count, jbits in bet.items()
    }
    return {
        count: steps[max((at for at in steps if at <= count), default=min(steps))] for count in TRUE_COUNTS
    }


def _check_step(count: object) -> int:
    if isinstance(count, Integral) and not isinstance(count, bool) and int(count) <= LARGEST_TRUE_COUNT:
        return int(count)
    raise Error(
        "Each bet of a ramp starts at a whole true count, and before a deal none is above "
        f"{LARGEST_TRUE_COUNT}; not {quote(count)}."
    )


def check_indices(indices: object, strategy: Chart | Strategy, tags: Tags | None) -> tuple[IndexPlay, ...]:
    plays = () if indices is None else check_plays(indices)
    if plays:
        _check_counting(tags, "indices")
        if not isinstance(strategy, Chart):
            raise Error("indices change a chart's cells. In a function, call bj51.indices.indexed_action.")
    return plays


def _check_counting(tags: Tags | None, wanted: str) -> None:
    if tags is None:
        raise Error(f"With {wanted}, say how cards are counted: count='hi-lo', or --count hi-lo.")


def check_threads(threads: object) -> int:
    if threads is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, MOST_THREADS)
    return whole_number(threads, "threads", 1, MOST_THREADS)
