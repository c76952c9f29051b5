"""A claim's failure, which is written for programmers, retold for a lesson's reader."""

import ast
import re
from typing import Any

from bj51.cards import CARD_BY_TEXT
from bj51.errors import either
from bj51.evidence import Result
from bj51.text.money import counted, jbits

_MISMATCH = re.compile(r"(?P<path>[^:]+) should be (?P<expected>.+) but is (?P<found>.+)$")
# What the start of a path in a view is about.
_SUBJECTS = {
    "view.balance_cents": "The bank",
    "view.dealer[": "One of Riemann’s cards",
    "view.dealer": "Riemann’s hand",
    "view.actions": "The choice on offer",
}
_SHUFFLES, _SOLVER = "shuffle", "figures"  # claims that are checked with no table


def how_soon(failed: Result) -> str:
    if rounds := failed.counts.get("rounds"):
        return f"Caught after {counted(rounds, 'round')}."
    if failed.name == _SHUFFLES:
        return f"Caught after {failed.counts['shoes']:,} shuffles, with no round played."
    if figures := len(failed.figures):
        return f"Caught after {counted(figures, 'published figure')}, with no round played."
    return "Caught at once, with no round played."


def in_words(failed: Result) -> str:
    """The first difference, or nothing if it is of a kind that has no plain wording."""
    if failed.name == "classic-pinned":
        return "The classic engine’s text has another fingerprint, so someone has changed it."
    if failed.name == _SHUFFLES:
        figure = failed.figures[-1]
        times = figure["found"] / figure["expected"]
        return f"Cards favour some places: a test of unevenness scores {times:.1f} times what chance gives."
    if failed.name == _SOLVER:
        figure = failed.figures[-1]
        what = figure["what"].partition(", ")[2].replace("T", "10")
        return f"For “{what}”, the figure should be {figure['expected']:.4f}, but is {figure['found']:.4f}."
    mismatch = _MISMATCH.search(failed.failure or "")
    if mismatch is None:
        return ""
    path = mismatch["path"].strip()
    expected, found = (_value(path, ast.literal_eval(mismatch[part])) for part in ("expected", "found"))
    return f"{_subject(path)} should be {expected}, but is {found}."


def _subject(path: str) -> str:
    for start, subject in _SUBJECTS.items():
        if path.startswith(start):
            return subject
    if path.endswith("outcome"):
        return "A hand’s outcome"
    if "cents" in path:
        return "What a hand won or lost"
    return "One of the player’s cards" if ".cards[" in path else "Something on the table"


def _value(path: str, value: Any) -> str:
    if isinstance(value, list):
        return either(value) if path == "view.actions" else " ".join(_value(path, part) for part in value)
    if value is None:
        return "(face down)"
    if "cents" in path:
        return jbits(value)
    return repr(CARD_BY_TEXT[value]) if value in CARD_BY_TEXT else str(value)
