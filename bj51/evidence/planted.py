"""Playing with a fault planted: what an average shows of it, and what one set deal shows."""

import html
import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bj51.chart import Chart, check_chart
from bj51.errors import Error, either, whole_number
from bj51.evidence.audit import Discrepancy, require_shown
from bj51.evidence.faults import FAULTS, Fault, engine_with, find_fault
from bj51.evidence.simulator import play_by_chart
from bj51.evidence.sittings import take
from bj51.figures.charts import chart_and_edge
from bj51.game.shuffle import Seed
from bj51.rules import CENTS_PER_JBIT
from bj51.table import Table
from bj51.view import View

MOST_ROUNDS = 100_000


def planted_table(fault: Fault | str | None, *, opening_jbits: int = 100, **options: Any) -> Table:
    """A table with this fault (None for none), on a bank of its own. It takes seed, rules, stack and shoe.

    >>> planted_table("six-to-five", stack="A 9 K 9").deal(1).net_cents
    120
    """
    if unknown := options.keys() - {"seed", "rules", "stack", "shoe"}:
        raise Error(
            f"A planted table takes seed, rules, stack, shoe or opening_jbits, not {either(sorted(unknown))}."
        )
    return engine_with(None if fault is None else find_fault(fault)).table(opening_jbits, **options)


@dataclass(frozen=True, repr=False)
class Exposure:
    """The same set deal at a sound table and at a faulty one."""

    fault: Fault
    sound: View
    faulty: View
    difference: str

    def __repr__(self) -> str:
        return f"Sound table\n{self.sound!r}\n\nWith {self.fault!r}\n{self.faulty!r}\n\n{self.difference}"

    def _repr_html_(self) -> str:
        return (
            f"<p><b>Sound table</b></p>{self.sound._repr_html_()}"
            f"<p><b>With {html.escape(repr(self.fault))}</b></p>{self.faulty._repr_html_()}"
            f"<p>{html.escape(self.difference)}</p>"
        )


def expose(fault: Fault | str) -> Exposure:
    """Play the fault's set deal without it and with it.

    >>> exposure = expose("lost-cent")
    >>> exposure.sound.net_cents, exposure.faulty.net_cents
    (0, -1)
    """
    fault = find_fault(fault)
    if fault.deal is None:
        raise Error(
            f"{fault.name} has no set deal. Try {either(other.name for other in FAULTS if other.deal)}."
        )
    stack, stakes, choices, rules = fault.deal
    tables = [planted_table(planted, seed=51, stack=stack, rules=rules) for planted in (None, fault)]
    for table in tables:
        table.deal(*stakes)
        for choice in choices:
            take(table, choice)
    sound, faulty = (table.view for table in tables)
    try:
        require_shown(sound.to_dict(), faulty.to_dict(), "view")
    except Discrepancy as discrepancy:
        return Exposure(fault, sound, faulty, str(discrepancy))
    return Exposure(fault, sound, faulty, "no difference")


@dataclass(frozen=True, repr=False)
class Average:
    rounds: int
    mean: float  # the player's net for each jbit first staked
    stderr: float  # over rounds, which is close enough for one spot

    def __repr__(self) -> str:
        return f"{self.mean:+.2%} ± {self.stderr:.2%} (one standard error) over {self.rounds:,} rounds"


def average(
    fault: Fault | str | None,
    rounds: int = 2_000,
    *,
    seed: Seed = 51,
    strategy: Chart | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Average:
    """One spot's result at a table with this fault (None for none), by default with basic strategy.

    >>> average("six-to-five", 50).mean < average(None, 50).mean
    True
    """
    rounds = whole_number(rounds, "rounds", 2, MOST_ROUNDS)
    table = planted_table(fault, opening_jbits=10 * MOST_ROUNDS, seed=seed)
    if strategy is None:
        strategy, _ = chart_and_edge(table.rules)
    chart, nets = check_chart(strategy), []
    for done in range(1, rounds + 1):
        nets.append((play_by_chart(table, chart, [1]).net_cents or 0) / CENTS_PER_JBIT)
        if progress and (done % 100 == 0 or done == rounds):
            progress(done, rounds)
    return Average(rounds, statistics.fmean(nets), statistics.stdev(nets) / math.sqrt(rounds))
