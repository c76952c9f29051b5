"""What a simulation found, worked out from whole-number sums so that no order of adding can change it."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

from bj51.game.shuffle import Seed
from bj51.rules import CENTS_PER_JBIT
from bj51.simulation import kernel


@dataclass(frozen=True, repr=False)
class Estimate:
    """The player's results, for each jbit first staked."""

    rounds: int
    mean: float  # positive favours the player
    stderr: float  # of the mean, taken over shoes; NaN from a single shoe
    spread: float  # the standard deviation of one round; NaN from a single round
    correlation: float | None  # between two spots of a round; None for one spot, or if nothing varied
    shoes: int
    seed: Seed

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON can hold them, with None for NaN."""
        return {
            name: None if isinstance(value, float) and math.isnan(value) else value
            for name, value in asdict(self).items()
        }

    def __repr__(self) -> str:
        error = "too few shoes for an error bar" if math.isnan(self.stderr) else "one standard error"
        bar = "" if math.isnan(self.stderr) else f" ± {self.stderr:.3%}"
        lines = [
            f"player's edge  {self.mean:+.3%}{bar} ({error})",
            f"rounds         {self.rounds:,} from {self.shoes:,} shoe{'s' * (self.shoes > 1)}",
        ]
        if not math.isnan(self.spread):
            lines.append(f"spread         {self.spread:.3f} a round, for each jbit staked")
        if self.correlation is not None:
            lines.append(f"correlation    {self.correlation:+.3f} between spots")
        return "\n".join(lines)


def summarize(sums: Sequence[int], shoes: int, stakes: Sequence[int], seed: Seed) -> Estimate:
    rounds, net = sums[kernel.ROUNDS], sums[kernel.NET]
    staked = CENTS_PER_JBIT * sum(stakes)
    return Estimate(
        rounds=rounds,
        mean=net / (rounds * staked),
        stderr=_standard_error(sums) / staked,
        spread=_root(rounds * sums[kernel.NET_SQUARES] - net**2, rounds * (rounds - 1)) / staked,
        correlation=_correlation(sums),
        shoes=shoes,
        seed=seed,
    )


def _root(numerator: int, denominator: int) -> float:
    return math.sqrt(numerator / denominator) if denominator else math.nan


def _standard_error(sums: Sequence[int]) -> float:
    """Of net / rounds, where both vary from shoe to shoe: the usual error of a ratio."""
    rounds, net, shoes = sums[kernel.ROUNDS], sums[kernel.NET], sums[kernel.SHOES]
    # Over shoes, the sum of (shoe's net - mean * shoe's rounds)², times rounds².
    residuals = (
        rounds**2 * sums[kernel.SHOE_NET_SQUARES]
        - 2 * rounds * net * sums[kernel.SHOE_NET_BY_ROUNDS]
        + net**2 * sums[kernel.SHOE_ROUNDS_SQUARES]
    )
    return _root(residuals * shoes, rounds**4 * (shoes - 1))


def _correlation(sums: Sequence[int]) -> float | None:
    """Pooled over pairs of spots: the sum of their covariances over the most that it could be."""
    rounds, nets = sums[kernel.ROUNDS], sums[kernel.SPOT_NET :: 2]
    variances = [
        rounds * squares - net**2 for net, squares in zip(nets, sums[kernel.SPOT_SQUARES :: 2], strict=True)
    ]
    covariances = rounds * sums[kernel.UNIT_SQUARES] - sum(nets) ** 2 - sum(variances)
    most = 2 * math.fsum(math.sqrt(one * other) for one, other in combinations(variances, 2))
    return covariances / most if most else None
