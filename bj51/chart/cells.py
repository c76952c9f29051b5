"""A chart's rows, columns and plays, and how people write them."""

import operator
import re
from collections.abc import Collection

from bj51.cards import Card, total_of_values
from bj51.errors import Error, either, quote
from bj51.rules import Rules

VALUE_NAMES = dict(enumerate("A23456789T", 1))
UP_CARDS = tuple("23456789TA")
TOTAL_ROWS = (*(f"hard {n}" for n in range(4, 21)), *(f"soft {n}" for n in range(12, 21)))
PAIR_ROWS = tuple(f"pair {name}" for name in VALUE_NAMES.values())
ROWS = TOTAL_ROWS + PAIR_ROWS
TOTAL_PLAYS = ("hit", "stand", "double/hit", "double/stand", "surrender/hit", "surrender/stand")
PAIR_PLAYS = ("split", "surrender/split", "no split")  # a pair's cell may also hold one of TOTAL_PLAYS

# Letters carry the meaning. The tints, of the Okabe-Ito hues, only repeat it.
LOOKS = {
    "hit": ("H", "#ffffff"),
    "stand": ("S", "#f5ec8a"),
    "double/hit": ("Dh", "#8fcdf0"),
    "double/stand": ("Ds", "#8fcdf0"),
    "surrender/hit": ("Rh", "#eb9a5c"),
    "surrender/stand": ("Rs", "#eb9a5c"),
    "split": ("P", "#66c5ab"),
    "surrender/split": ("Rp", "#eb9a5c"),
    "no split": ("-", "#e8e8e8"),
}

_SPELLINGS = {
    "hit": "h",
    "stand": "s st",
    "double": "d db dbl dd",
    "split": "p sp spl y yes",
    "surrender": "r u su sr sur surr",
    "no split": "- – — n no nosplit",
}
_ACTIONS = {word: action for action, words in _SPELLINGS.items() for word in (action, *words.split())}
# Two actions are written as "D/S", "double, else stand" or "Ds". A whole word wins: "Sp" is split.
_WISHES: dict[str, tuple[str, ...]] = {
    first + between + second: (_ACTIONS[first], _ACTIONS[second])
    for first in _ACTIONS
    for between, seconds in (("", "hsdp"), ("/", _ACTIONS))
    for second in seconds
} | {word: (action,) for word, action in _ACTIONS.items()}
_OTHER_VALUE_NAMES = {"1": "A", "ACE": "A", "10": "T", "TEN": "T", "J": "T", "Q": "T", "K": "T"}


def total_row(points: int, soft: bool) -> str:
    return f"{'soft' if soft else 'hard'} {points}"


def row_of(values: Collection[int]) -> str:
    """The row of these cards' total, even if they are a pair."""
    return total_row(*total_of_values(values))


TOTALS_OF_PAIRS = {f"pair {name}": row_of([value, value]) for value, name in VALUE_NAMES.items()}


def read_face(typed: str) -> str:
    name = typed.strip().upper()
    return _OTHER_VALUE_NAMES.get(name, name)


def read_cell(cell: object) -> tuple[str, str]:
    if not isinstance(cell, tuple) or len(cell) != 2:
        raise Error(f"A cell is a row and an up card, as in chart['hard 16', 'T'], not {quote(cell)}.")
    return read_row(cell[0]), read_up(cell[1])


def read_row(typed: object) -> str:
    text = typed[:40].strip() if isinstance(typed, str) else ""
    if text in ROWS:
        return text
    if match := re.fullmatch(r"(hard|soft|pair)(?: of)?[\s_-]*(\w+?)s?", text.lower()):
        kind, rest = match.groups()
        row = f"{kind} {read_face(rest) if kind == 'pair' else rest}"
        if row in ROWS:
            return row
    raise Error(
        f"{quote(typed)} is not a row. Rows are 'hard 4' to 'hard 20', 'soft 12' to 'soft 20', "
        "and 'pair A', 'pair 2' to 'pair T'."
    )


def read_up(typed: object) -> str:
    if isinstance(typed, str):
        name = read_face(typed)
    elif isinstance(typed, Card):
        name = VALUE_NAMES[typed.value]
    elif hasattr(typed, "__index__") and not isinstance(typed, bool):
        name = VALUE_NAMES.get(operator.index(typed), "")
    else:
        name = ""
    if name not in UP_CARDS:
        raise Error(f"{quote(typed)} is not an up card. Use A (or 1), 2 to 9, or T (or 10).")
    return name


def wishes_in(text: str) -> tuple[str, ...]:
    """The one or two actions that a cell's text names, or none."""
    return _WISHES.get("".join(re.sub(r",? else ", "/", text[:40].lower().rstrip(".")).split()), ())


def read_play(row: str, typed: object, rules: Rules) -> str:
    """A play in words, or in a printed chart's letters. There "Ph" splits only if a split hand may double."""
    allowed = TOTAL_PLAYS + PAIR_PLAYS if row in PAIR_ROWS else TOTAL_PLAYS
    text = typed if isinstance(typed, str) else ""
    if text in allowed:
        return text
    wishes = wishes_in(text)
    if len(wishes) == 2 and wishes[0] == "split" and row in PAIR_ROWS:
        wishes = wishes[:1] if rules.double_after_split else wishes[1:]
    if wishes in (("double",), ("surrender",)):
        wishes += (_fallback(row, wishes[0]),)
    if (play := "/".join(wishes)) not in allowed:
        choices = either(f"{play!r} ({LOOKS[play][0]})" for play in allowed)
        raise Error(f"A cell of {row} is {choices}, not {quote(typed)}.")
    return play


def _fallback(row: str, action: str) -> str:
    """What a bare "double" or "surrender" does when it is not allowed, as printed charts have it."""
    kind, points = row.split()
    if kind == "pair":  # cards surrender 8, 8 and else split it, but play on with 7, 7
        return "split" if action == "surrender" and points != "7" else "stand" if points in "9T" else "hit"
    stands_from = 18 if kind == "soft" else 12 if action == "double" else 17
    return "stand" if int(points) >= stands_from else "hit"
