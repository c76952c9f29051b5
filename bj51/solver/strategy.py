"""Charts by totals: the exact edge of any chart off the top of a shoe, and the best chart."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bj51.chart import VALUE_NAMES, Chart, check_chart
from bj51.errors import Error
from bj51.game import rulings
from bj51.game.odds import Counts, take_out, two_cards, whole_shoe
from bj51.rules import Rules
from bj51.solver.chart_game import PLAYS, ChartGame, played
from bj51.solver.shoes import VALUES, check_solvable
from bj51.solver.spots import ROUNDING, most_hands
from bj51.text.reader import TypedCards, read_cards

_MOST_SWEEPS = 20  # three or four settle a chart


def basic_strategy(rules: Rules | None = None, *, without: TypedCards = "") -> Chart:
    """The best chart by totals for one spot, off the top of the shoe less the cards `without`.

    >>> basic_strategy()["hard 11", 6]
    'double/hit'
    """
    rules = check_solvable(rules)
    chart = _best_chart(_read_shoe(without, rules), rules.shaping("chart")).copy()
    chart.rules = rules
    return chart


def chart_edge(chart: Chart | None = None, rules: Rules | None = None, *, without: TypedCards = "") -> float:
    """The player's exact net for each jbit staked on one spot, off the top of the shoe less `without`.

    With no chart, it is that of the basic strategy for the same shoe.

    >>> round(chart_edge(Chart.copy_riemann()), 3)
    -0.056
    """
    rules = check_solvable(rules)
    chart = basic_strategy(rules, without=without) if chart is None else check_chart(chart)
    return played(_read_shoe(without, rules), chart, rules).net()


class CostlyCell(NamedTuple):
    row: str
    up: str
    mine: str
    best: str
    gain: float  # what the edge gains if this cell alone is mended


class ChartCost(NamedTuple):
    edge: float
    best_edge: float
    cells: tuple[CostlyCell, ...]  # the largest gain first

    @property
    def cost(self) -> float:
        """It can be a little below 0, since a chart may give a pair a play that its total does not have."""
        return self.best_edge - self.edge


def chart_cost(chart: Chart, rules: Rules | None = None) -> ChartCost:
    """What a chart gives up against the best one by totals, and in which cells. `rules` default to its own.

    >>> chart = basic_strategy()
    >>> chart["hard 11", 6] = "H"
    >>> [cell[:4] for cell in chart_cost(chart).cells]
    [('hard 11', '6', 'hit', 'double/hit')]
    """
    best = basic_strategy(rules or check_chart(chart).rules)
    gains = gains_by_cell(check_chart(chart), best, best.rules)
    cells = [CostlyCell(*at, chart[at], best[at], gain) for at, gain in gains.items() if gain > ROUNDING]
    cells.sort(key=lambda cell: -cell.gain)
    return ChartCost(chart_edge(chart, best.rules), chart_edge(best, best.rules), tuple(cells))


def gains_by_cell(chart: Chart, other: Chart, rules: Rules) -> dict[tuple[str, str], float]:
    """For each cell where they differ, what `chart_edge` gains if `chart` takes that one from `other`."""
    worths, gains = played(whole_shoe(check_solvable(rules)), chart, rules).play_worths(), {}
    for row, up, mine, theirs in chart.differences(other):
        by_play = worths[row][:, list(VALUE_NAMES.values()).index(up)]
        gains[row, up] = float(by_play[PLAYS.index(theirs)] - by_play[PLAYS.index(mine)])
    return gains


def first_values(rules: Rules) -> dict[tuple[tuple[int, int], int], dict[str, float]]:
    """For each two cards and up card, the value of each action when the best chart plays on after it."""
    shoe = whole_shoe(rules)
    values = _best_played(rules).first_values()
    return {
        (hand, up): {play: values[play][hand[0] - 1, hand[1] - 1, up - 1].item() for play in plays}
        for up in VALUE_NAMES
        for hand, _ in two_cards(take_out(shoe, [up]))
        if (plays := rulings.plays(hand, 1, up, rules))
    }


def later_values(rules: Rules, up: int) -> Iterator[tuple[tuple[int, ...], float, dict[str, float]]]:
    """Each longer hand that the best chart meets against `up`, commonest first: its chance and values."""
    counts, chances, values = _best_played(rules).later_values()
    for hand in (-chances[:, up - 1]).argsort(kind="stable"):
        if (chance := chances[hand, up - 1].item()) > 0:
            cards = tuple(VALUES.repeat(counts[:, hand]).tolist())
            yield cards, chance, {action: nets[hand, up - 1].item() for action, nets in values.items()}


@lru_cache(maxsize=1)
def _best_played(rules: Rules) -> ChartGame:
    return played(whole_shoe(rules), basic_strategy(rules), rules)


def _read_shoe(without: TypedCards, rules: Rules) -> Counts:
    shoe = take_out(whole_shoe(rules), (card.value for card in read_cards(without, rules)))
    # Every hand but one busts, the last wants a card, and Riemann holds two.
    most_used = 30 * (max(most_hands(card, rules) for card in VALUE_NAMES) - 1) + 20 + 10 + 10
    if VALUES @ shoe <= most_used:
        raise Error(
            f"Without those cards the shoe could run out in one round. Leave more than {most_used} "
            "points in it, counting aces as 1."
        )
    return shoe


@lru_cache(maxsize=64)
def _best_chart(shoe: Counts, rules: Rules) -> Chart:
    # A cell that no hand can reach keeps its play, so a smaller shoe starts from the whole shoe's chart.
    whole = whole_shoe(rules)
    game = ChartGame(shoe, Chart() if shoe == whole else _best_chart(whole, rules), rules)
    for _ in range(_MOST_SWEEPS):
        if not game.work_back(improve=True):
            break
    return game.chart()
