"""The claim about the shuffle: no card favours any position."""

import math
from collections import Counter

from bj51.evidence.trial import Trial
from bj51.rules import Rules

STANDARD_DEVIATIONS = 4  # a fair shuffle strays further about once in 10,000 tests


def check_shuffle(trial: Trial) -> None:
    deck = Rules().cards
    cards = len(deck)
    per_cell = 40 if trial.quick else 400
    shoes, freedom = per_cell * cards, (cards - 1) ** 2
    tolerance = STANDARD_DEVIATIONS * math.sqrt(2 * freedom)
    trial.extent = (
        f"card by position over {shoes:,} seeds, and over {shoes:,} shoes of one seed; "
        f"chi-square within {freedom:,} +/- {tolerance:.0f} ({STANDARD_DEVIATIONS} standard deviations)"
    )
    trial.seeds = f"0 to {shoes - 1}"
    series = {
        f"chi-square over shoe 0 of seeds {trial.seeds}": [(n, 0) for n in range(shoes)],
        f"chi-square over shoes {trial.seeds} of seed 51": [(51, n) for n in range(shoes)],
    }
    for what, arguments in series.items():
        landed: Counter[tuple[int, int]] = Counter()
        for seed, number in arguments:
            landed.update(enumerate(card.address for card in trial.engine.shuffle(deck, str(seed), number)))
            trial.counts["shoes"] += 1
            if trial.counts["shoes"] % 1000 == 0:
                trial.report(trial.counts["shoes"] / (2 * shoes))
        trial.record(sorted(landed.items()))
        pearson = sum(times**2 for times in landed.values()) / per_cell - shoes * cards
        # A shoe fills each row and column once, which makes Pearson's sum n/(n-1) times a chi-square.
        trial.require_close(what, pearson * (cards - 1) / cards, freedom, tolerance)
