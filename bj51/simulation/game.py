"""A game ready for the compiled code, and its rounds played in batches of shoes on several threads."""

import sys
from collections import deque
from collections.abc import Callable, Generator
from functools import cache

import numpy as np

from bj51.chart import Chart
from bj51.game.shuffle import Seed, seed_key
from bj51.rules import Rules
from bj51.simulation import kernel
from bj51.simulation.kernel import NEXT_SHOE, ROUNDS, Array
from bj51.simulation.machine import build_machine

# Some milliseconds of work: long enough to hide Python's share, short enough that Ctrl-C is prompt.
CARDS_PER_BATCH = 750_000
_NO_LAST_SHOE = 2**63 - 1
IN_BROWSER = sys.platform == "emscripten"  # which has neither Numba nor threads


@cache
def compiled_kernel() -> Callable[..., None]:
    """`kernel.play` in the form that is fast here."""
    if IN_BROWSER:
        from bj51.simulation.wasm import in_browser

        return in_browser()
    from bj51.simulation.compiler import native

    return native()


class Game:
    def __init__(
        self, seed: Seed, stakes: tuple[int, ...], rules: Rules, shuffle_every_round: bool, chart: Chart
    ) -> None:
        self.stakes = [stake for stake in stakes if stake]
        spots, size = len(self.stakes), len(rules.cards)
        fresh_below = size if shuffle_every_round else rules.fresh_shoe_below(spots)
        self._arguments = (
            np.array([kernel.WIDTH * card.address + card.value for card in rules.cards], np.uint16),
            kernel.moduli_for(size),
            *build_machine(rules, tuple(chart)),
            np.array(self.stakes, np.int64),
            fresh_below,
            np.uint64(seed_key(seed)),
        )
        cards_per_round = 3 * (spots + 1)  # roughly; only the pace depends on it
        cards = CARDS_PER_BATCH * (5 if IN_BROWSER else 1)  # where each batch is also copied in and out
        self._batch_shoes = cards // (max(size - fresh_below, 0) + cards_per_round) + 1
        self._batch_rounds = cards // cards_per_round

    def _play(self, first_shoe: int, stop: int, most_rounds: int, results: Array | None = None) -> list[int]:
        if results is None:
            results = np.empty((0, len(self.stakes)), np.int32)
        shoe, swaps, hands, sums = kernel.workspace(len(self.stakes))
        compiled_kernel()(*self._arguments, first_shoe, stop, most_rounds, results, shoe, swaps, hands, sums)
        return list(sums.tolist())

    def results(self, rounds: int) -> Array:
        """Net cents for each round and playing spot."""
        results = np.empty((rounds, len(self.stakes)), np.int32)
        self._play(0, _NO_LAST_SHOE, rounds, results)
        return results

    def batches(self, rounds: int, threads: int) -> Generator[list[int], None, None]:
        """The kernel's sums for the first `rounds` rounds, batch by batch and in order."""
        return self._in_turn(rounds) if threads == 1 or IN_BROWSER else self._on_threads(rounds, threads)

    def _in_turn(self, rounds: int) -> Generator[list[int], None, None]:
        shoe = done = 0
        while done < rounds:
            sums = self._play(shoe, shoe + self._batch_shoes, rounds - done)
            shoe, done = sums[NEXT_SHOE], done + sums[ROUNDS]
            yield sums

    def _on_threads(self, rounds: int, threads: int) -> Generator[list[int], None, None]:
        from concurrent.futures import Future, ThreadPoolExecutor

        self._play(0, 0, 0)  # compile on this thread, which Ctrl-C can reach
        ahead: deque[tuple[int, Future[list[int]]]] = deque()
        shoe = planned = 0
        pool = ThreadPoolExecutor(threads, "bj51-simulate")
        try:
            while rounds:
                while len(ahead) < min(4 * threads, rounds // self._batch_rounds + 1):
                    stop = planned + self._batch_shoes
                    ahead.append((planned, pool.submit(self._play, planned, stop, rounds)))
                    planned = stop
                first, future = ahead.popleft()
                sums = future.result()
                # A batch begun early is wrong if a continuation shoe took its first number, or if it
                # ran past the last round.
                if first != shoe or sums[ROUNDS] > rounds:
                    sums = self._play(shoe, first + self._batch_shoes, rounds)
                shoe, rounds = sums[NEXT_SHOE], rounds - sums[ROUNDS]
                yield sums
        finally:
            pool.shutdown(cancel_futures=True)
