"""The exercises of "Which day should you play?"."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from typing import Any

import bj51
from bj51.figures import edge
from bj51.rules import WEEK
from bj51.view import View
from bj51_widgets.lessons.exercise import Exercise, Puzzle
from bj51_widgets.lessons.exercises.bets import deep_shoe_views, in_words, surplus_of_tens
from bj51_widgets.lessons.marking import Wrong, shown
from bj51_widgets.plots.units import percent

_FAIR = 0.0003
_SATURDAY = WEEK["Saturday"]
_PRICED: dict[str, tuple[Any, ...]] = {
    "decks": (6, 4, 8, 2, 1),
    "hits_soft_17": (False, True),
    "surrender": (False, True),
    "blackjack_pays": ("3:2", "6:5"),
}
_GAMES = [
    replace(_SATURDAY, **dict(zip(_PRICED, values, strict=True))) for values in product(*_PRICED.values())
]


def _added(rules: bj51.Rules, left_out: str = "") -> float:
    changed = (replace(_SATURDAY, **{name: getattr(rules, name)}) for name in _PRICED if name != left_out)
    return edge(_SATURDAY) + sum(edge(one_change) - edge(_SATURDAY) for one_change in changed)


def _worst_error() -> str:
    worst = max(abs(_added(game) - edge(game)) for game in _GAMES)
    return f"Over these {len(_GAMES)} games, adding the prices is never out by more than {worst:.3%}."


estimate = Exercise(
    _added,
    _GAMES,
    mistakes={
        "That is the change alone. Add Saturday's own edge.": lambda rules: _added(rules) - edge(_SATURDAY),
        "That is the exact edge. Price one rule at a time, and add.": edge,
        **{f"It leaves out the price of {name}.": partial(_added, left_out=name) for name in _PRICED},
    },
    praise=_worst_error,
    within=1e-6,  # the stored edges are rounded
    describe=lambda rules: "With " + ", ".join(f"{name}={getattr(rules, name)!r}" for name in _PRICED),
)


def _offers(random: Random) -> Iterator[View]:
    """Off the top of a shoe, where the line is near with one deck, and then from deep in one."""
    for decks, spots in product((1, 1, 1, 1, 2, 8), range(1, 6)):
        stack = random.sample([*range(2, 10)] * 4 + [10] * 6, 2 * spots + 1)
        stack.insert(spots, 1)
        rules = bj51.Rules(decks, marker=False, insurance=True)
        yield bj51.Table(seed=51, rules=rules, stack=stack).deal(*[1] * spots)
    yield from (view for view in deep_shoe_views() if view.phase == "insurance")


agent = Exercise(
    lambda view: surplus_of_tens(view) > 0,
    _offers,
    mistakes={
        "At exactly one in three the bet only breaks even.": lambda view: surplus_of_tens(view) >= 0,
        "It never insures in these deals. The bet pays 2 to 1, so one in three is the line.": lambda _: False,
        "It insures in every one of these deals.": lambda _: True,
    },
    praise="It reads the shoe and not the hand, so it works on the last round before a shuffle too.",
    describe=in_words,
)


@Puzzle
def fair(rules: object) -> str:
    if not isinstance(rules, bj51.Rules):
        raise Wrong(f"Pass a bj51.Rules, such as bj51.Rules(decks=2, marker=False), not {shown(rules)}.")
    if rules.marker:
        raise Wrong("Use ordinary decks: marker=False.")
    found = edge(rules)
    result = f"Your game has an edge of {percent(found, 3)}."
    if rules.blackjack_pays != "3:2":
        raise Wrong(f"{result} No other rule wins back what a {rules.blackjack_pays} natural costs.")
    if abs(found) > _FAIR:
        raise Wrong(f"{result} That is too kind to the {'player' if found > 0 else 'house'}.")
    return f"{result} It would take many millions of rounds to tell it from a fair one."
