"""The games whose charts and edges are stored. Any other's take a moment to work out."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from bj51.errors import Error
from bj51.rules import PRESETS, WEEK, Rules, settings

ORDINARY = Rules(marker=False)


def preset_games() -> list[Rules]:
    return [Rules(), *map(Rules.preset, PRESETS)]


def neighbours(rules: Rules) -> dict[tuple[str, Any], Rules]:
    """By a setting that shapes the edge and one of its values, `rules` with that value, if it may have it."""
    found = {}
    for name, setting in settings("chart", "edge").items():
        for value in setting.values:
            with suppress(Error):
                found[name, value] = rules.shaping("edge").changed(**{name: value})
    return found


def charted_games() -> Iterator[Rules]:
    yield from WEEK.values()
    for rules in preset_games():
        yield from neighbours(rules).values()


def priced_games() -> Iterator[Rules]:
    """Those that are charted, and those that lessons compare."""
    yield from charted_games()
    both = (False, True)
    yield from neighbours(WEEK["Saturday"]).values()
    for decks, hits, surrender, pays in product((1, 2, 4, 6, 8), both, both, ("3:2", "6:5")):
        yield ORDINARY.changed(decks=decks, hits_soft_17=hits, surrender=surrender, blackjack_pays=pays)
    for decks, marker, hits, doubles in product((1, 2, 6), both, both, both):
        yield Rules(decks, marker, hits_soft_17=hits, double_after_split=doubles)
