"""What the claims put to the test. A planted fault is a subclass that overrides one method."""

from importlib.resources import files
from typing import Any

import bj51
from bj51.game.rulebook import Rulebook


class Engine(Rulebook):
    """The table's rulings, with the solver's answers and the classic engine's text.

    Only a table made by `table` follows a subclass, so a fault reaches no other, and needs no undoing.
    """

    def table(self, opening_jbits: int = 100, **options: Any) -> bj51.Table:
        """A table with a bank of its own in memory, so that a fault never touches saved play."""
        return bj51.Table(bank=bj51.Bank(opening_jbits=opening_jbits), rulebook=self, **options)

    def dealer_outcomes(self, up: str, rules: bj51.Rules) -> dict[int | str, float]:
        return bj51.dealer_outcomes(up, rules=rules)

    def action_values(self, hand: str, up: str, rules: bj51.Rules) -> dict[str, float]:
        return bj51.action_values(hand, up, rules=rules)

    def classic_source(self) -> str:
        return read_source("classic.py")


def read_source(file: str) -> str:
    """The text of a file in this package, with LF line ends whatever the checkout has."""
    return files("bj51.evidence").joinpath(file).read_text(encoding="utf-8")
