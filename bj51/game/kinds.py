"""The kinds of table: where each gets its rules, what it lets a spot stake, and what it scores."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import ClassVar

from bj51.errors import Error, either, quote
from bj51.game.funds import Funds
from bj51.game.round import Round
from bj51.rules import CENTS_PER_JBIT, MOST_SPOTS, STAKES, WEEK, Rules, check_day
from bj51.text.money import jbits

DAILY_NAME = "daily"


@dataclass(frozen=True)
class Kind:
    """An ordinary table. It plays the rules that it is given, for chips."""

    daily: ClassVar[bool] = False
    chips: ClassVar[tuple[int, ...] | None] = STAKES  # None where any whole stake is taken

    def next_rules(self, chosen: Rules) -> Rules:
        """The rules of the next deal, at a table whose owner last chose these."""
        return chosen

    def check_rules_may_be_chosen(self) -> None:
        """Raise if this kind of table sets its own rules."""

    def ever_plays(self, rules: Rules) -> bool:
        return True

    def least_stake(self, funds: Funds) -> int:
        """The fewest jbits that a playing spot may stake."""
        return STAKES[0]

    def scored(self, funds: Funds, round_: Round) -> Funds:
        """The bank's scores after a call here. Only a settled round has a net."""
        return funds

    def check_stakes(
        self,
        stakes: Sequence[object],
        funds: Funds,
        rules: Rules,
        why_not_fresh_batch: Callable[[], str | None] = lambda: None,
    ) -> tuple[int, ...]:
        """The jbits for each spot, if the table takes them and the bank covers them all."""
        if not 1 <= len(stakes) <= MOST_SPOTS:
            raise Error(f"Give a stake for each of 1 to {MOST_SPOTS} spots, not {len(stakes)}.")
        checked = tuple([self._check_stake(spot, stake, funds) for spot, stake in enumerate(stakes, 1)])
        playing = len(checked) - checked.count(0)
        if not playing:
            raise Error("Every spot sits out. Put a stake on at least one.")
        if playing > 1 and rules.one_spot:
            raise Error(
                f"The Ⅰ peek, the market and the open table are for one spot, and {playing} have a stake. "
                "Stake on just one."
            )
        needed = sum(checked) * CENTS_PER_JBIT
        if needed > funds.balance_cents:
            remedy = "Stake less."
            if funds.fresh_batch_allowed:
                remedy = why_not_fresh_batch() or "Take a fresh batch."
            raise Error(
                f"That stakes {jbits(needed)}, and the bank holds {jbits(funds.balance_cents)}. {remedy}"
            )
        return checked

    def _check_stake(self, spot: int, stake: object, funds: Funds) -> int:
        whole = _whole(stake)
        if whole == 0 or whole in STAKES:
            return whole
        raise Error(f"Spot {spot} may stake {either(STAKES)} jbits, or 0 to sit out, not {quote(stake)}.")


@dataclass(frozen=True)
class Daily(Kind):
    """The casino table. It plays the rules of `day`, or else of today, and its wins raise its minimum bet."""

    day: datetime.date | None = None

    daily: ClassVar[bool] = True
    chips: ClassVar[None] = None

    def __post_init__(self) -> None:
        check_day(self.day)

    def next_rules(self, chosen: Rules) -> Rules:
        return Rules.daily(self.day)

    def check_rules_may_be_chosen(self) -> None:
        raise Error("The daily table takes its rules from the day. Choose rules at a table of another name.")

    def ever_plays(self, rules: Rules) -> bool:
        return rules in WEEK.values()

    def least_stake(self, funds: Funds) -> int:
        return funds.minimum_bet_cents // CENTS_PER_JBIT

    def scored(self, funds: Funds, round_: Round) -> Funds:
        return funds.after_daily_round(round_.net_cents or 0)

    def _check_stake(self, spot: int, stake: object, funds: Funds) -> int:
        whole, minimum = _whole(stake), jbits(funds.minimum_bet_cents)
        if whole is None or not 0 <= whole < 2**63:
            raise Error(
                f"Spot {spot} may stake a whole number from {minimum} up to what the bank holds, "
                f"or 0 to sit out, not {quote(stake)}."
            )
        if 0 < whole < self.least_stake(funds):
            raise Error(
                f"Spot {spot}'s stake of {whole} is below the minimum bet of {minimum}. Raise it, or sit out."
            )
        return whole


def kind_saved_as(name: str) -> Kind:
    """Saved files record a table's kind by its name: a bank has one daily table, and its name is reserved."""
    return Daily() if name == DAILY_NAME else Kind()


def _whole(stake: object) -> int | None:
    return int(stake) if isinstance(stake, int | Integral) and not isinstance(stake, bool) else None
