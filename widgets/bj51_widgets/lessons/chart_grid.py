"""A strategy chart as choices.js draws it, with the cells that differ from another marked."""

from collections.abc import Iterable

from bj51.chart import LOOKS, ROWS, UP_CARDS, Chart
from bj51_widgets.presenters.base import State

# Soft 12 is a pair of aces, which every best chart splits, so its row is never used.
USED_ROWS = tuple(row for row in ROWS if row != "soft 12")


def face(text: str) -> str:
    """Cards as people write them: "T 6" is "10 6"."""
    return text.replace("T", "10")


def grid(chart: Chart, other: Chart, rows: Iterable[str]) -> State:
    def cell(row: str, up: str) -> State:
        play = chart[row, up]
        letters, tint = LOOKS[play]
        return {"letters": letters, "tint": tint, "play": in_words(play), "marked": play != other[row, up]}

    lines = [{"row": row, "label": face(row), "cells": [cell(row, up) for up in UP_CARDS]} for row in rows]
    return {"ups": [face(up) for up in UP_CARDS], "rows": lines}


def in_words(play: str) -> str:
    return play.replace("/", ", else ")
