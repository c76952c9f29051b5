"""What a simulation found."""

import math
from dataclasses import asdict, dataclass, field, replace
from numbers import Real
from typing import Any

from bj51.errors import Error, quote
from bj51.game.shuffle import Seed
from bj51.rules import CENTS_PER_JBIT, Rules
from bj51.simulation.arguments import MOST_BANKROLL
from bj51.simulation.kernel import Array
from bj51.simulation.totals import Sums, Totals
from bj51.text.display import name_rules
from bj51.text.money import counted, jbits

ENOUGH_SAMPLES = 1000  # at one stake, so many measure their own error to about 2%


@dataclass(frozen=True)
class AtCount:
    """The results of the rounds that were dealt at one true count, for each jbit first staked."""

    rounds: int
    mean: float
    stderr: float  # NaN from a single round, as is the spread
    spread: float


@dataclass(frozen=True, repr=False)
class Estimate:
    """The player's results, for each jbit first staked."""

    rounds: int
    mean: float  # positive favours the player; NaN if nothing was staked
    stderr: float  # of the mean; NaN from a single shoe
    spread: float  # the standard deviation of one round; NaN from a single round
    correlation: float | None  # between two spots of a round; None for one spot, or if nothing varied
    shoes: int
    seed: Seed
    rules: Rules
    net_cents: int = 0
    staked_cents: int = 0  # all that was first staked
    deviation: float = math.nan  # of a round's net in jbits, whatever was staked on it
    ruined: bool = False  # the run ended early, at a deal that the bankroll could not cover
    by_count: dict[int, AtCount] | None = field(default=None, hash=False)
    history: dict[str, Array] | None = field(
        default=None, compare=False
    )  # columns, with a row for each round

    @property
    def win_rate(self) -> float:
        """Jbits won in 100 rounds, counting those that were sat out."""
        return 100 * self.net_cents / (CENTS_PER_JBIT * self.rounds) if self.rounds else math.nan

    @property
    def n0(self) -> float:
        """The rounds after which the average gain, or loss, is as large as one standard deviation of luck."""
        return (100 * self.deviation / self.win_rate) ** 2 if self.win_rate else math.inf

    @property
    def score(self) -> float:
        """A million over `n0`, or 0 for a loser: the win in 100 rounds on 10,000 jbits, betting by Kelly."""
        if self.net_cents <= 0:
            return 0.0
        return 10**6 / self.n0 if self.n0 else math.inf

    def risk_of_ruin(self, bankroll: float) -> float:
        """About the chance of ever losing this many jbits, playing on for ever.

        It is an approximation, which takes winnings to move smoothly, and this run's `win_rate` to be exact.

        >>> import bj51
        >>> bj51.simulate(10**5, seed=51, rules=bj51.Rules(blackjack_pays="1:1")).risk_of_ruin(1000)
        1.0
        """
        if isinstance(bankroll, bool) or not isinstance(bankroll, Real) or not 0 <= bankroll <= MOST_BANKROLL:
            raise Error(f"A bankroll is from 0 to {MOST_BANKROLL:,} jbits, not {quote(bankroll)}.")
        if self.net_cents <= 0:
            return 1.0
        return math.exp(-2 * self.win_rate / 100 * bankroll / self.deviation**2) if self.deviation else 0.0

    def to_dict(self) -> dict[str, Any]:
        """All but the history, as JSON can hold it: None for NaN or infinity, and true counts as text."""
        found = asdict(replace(self, history=None), dict_factory=_finite)
        del found["history"]
        found |= _finite([(name, getattr(self, name)) for name in ("win_rate", "n0", "score")])
        if self.by_count is not None:
            found["by_count"] = {str(count): results for count, results in found["by_count"].items()}
        return found

    def __repr__(self) -> str:
        if not self.rounds:
            return "ruined: the bankroll did not cover the first deal"
        if math.isnan(self.mean):
            return f"sat out all of {counted(self.rounds, 'round')}"
        error = "too few shoes for an error bar" if math.isnan(self.stderr) else "one standard error"
        lines = [
            f"player's edge  {self.mean:+.3%}{_error_bar(self.stderr)} ({error})",
            f"rounds         {self.rounds:,} from {counted(self.shoes, 'shoe')}",
        ]
        if not math.isnan(self.spread):
            lines.append(f"spread         {self.spread:.3f} a round, for each jbit staked")
        if self.correlation is not None:
            lines.append(f"correlation    {self.correlation:+.3f} between spots")
        if self.by_count and not math.isnan(self.stderr):
            luck = 100 * self.stderr * self.staked_cents / (CENTS_PER_JBIT * self.rounds)
            lines += [
                f"win rate       {self.win_rate:+,.3f} ± {luck:,.3f} jbits in 100 rounds",
                f"N0             {self.n0:,.0f} rounds until the edge is as large as the luck",
                f"SCORE          {self.score:,.1f}",
            ]
        lines.append(f"rules          {name_rules(self.rules)}")
        if self.ruined:
            lines.append(f"ruined         at {jbits(self.net_cents, signed=True)}, short of the next deal")
        if self.by_count:
            lines.append(f"true count {'rounds':>17}  player's edge")
            for count, found in self.by_count.items():
                lines.append(f"{count:+10} {found.rounds:17,} {found.mean:+9.3%}{_error_bar(found.stderr)}")
        return "\n".join(lines)


def summarize(totals: Totals, seed: Seed, rules: Rules) -> Estimate:
    by_count = {
        count: AtCount(sums.samples, sums.mean, _stderr(sums, sums, totals.flat), sums.spread)
        for count, sums in sorted((totals.by_count or {}).items())
    }
    return Estimate(
        rounds=totals.rounds.samples,
        mean=totals.rounds.mean,
        stderr=_stderr(totals.shoes, totals.rounds, totals.flat),
        spread=totals.rounds.spread,
        correlation=totals.spots.correlation(totals.rounds.samples),
        shoes=totals.shoes_started,
        seed=seed,
        rules=rules,
        net_cents=totals.rounds.net,
        staked_cents=totals.rounds.stake,
        deviation=math.sqrt(totals.rounds.net_variance) / CENTS_PER_JBIT,
        ruined=totals.ruined,
        by_count=None if totals.by_count is None else by_count,
        history=totals.history,
    )


def _stderr(samples: Sums, rounds: Sums, flat: Sums) -> float:
    """The error that independent samples show, but no less than the luck that their rounds' stakes risked.

    A few samples may agree by chance, and a martingale's all agree until its rare large loss. But a stake is
    fixed before its deal, so each round risks its stake times the usual swing, however it turned out.
    """
    shown = samples.ratio_error
    steady = rounds.stake_squares * rounds.samples == rounds.stake**2
    if math.isnan(shown) or (steady and samples.samples >= ENOUGH_SAMPLES):
        return shown
    # Measured from zero, and with one more round that loses its stake, so that no streak can shrink it.
    swing_squared = (flat.net_squares / flat.stake_squares * flat.samples + 1) / (flat.samples + 1)
    return max(shown, math.sqrt(swing_squared * rounds.stake_squares) / rounds.stake)


def _error_bar(stderr: float) -> str:
    return "" if math.isnan(stderr) else f" ± {stderr:.3%}"


def _finite(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {
        name: None if isinstance(value, float) and not math.isfinite(value) else value
        for name, value in fields
    }
