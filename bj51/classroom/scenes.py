"""The openings that each scene sets.

Hand-ins are replayed from a scene's name and seed. So a scene must deal the same for ever: to change one,
give it a new name.
"""

import hashlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from bj51.rules import Rules

if TYPE_CHECKING:
    from bj51.figures.census import Row

CHALLENGE = "challenge"
SHUFFLED = "shuffled"
OWN = "own-"  # begins the name of a teacher's own scene
RULES = Rules()  # of every other
_CLEAR_GAIN = 0.02  # of a stake; a smaller change is too near a tie to ask about
# Valuing these splits takes most of a review's time, and a whole class asks for its reviews at once.
_SLOW_PAIRS = {f"{value} {value}" for value in "23456789"}


class Opening(NamedTuple):
    """Cards as they are typed, such as "T 6"."""

    spot1: str = ""
    spot2: str = ""
    riemann: str = ""  # his up card, and perhaps his hole card
    later: str = ""  # the next out of the shoe


class Scene(NamedTuple):
    title: str
    about: str
    deals: int
    openings: tuple[Opening, ...] = ()
    rules: Rules = RULES

    @property
    def stacked(self) -> bool:
        """Whether any card is set that a student cannot see when the deal opens."""
        return any(opening.later or " " in opening.riemann for opening in self.openings)

    @property
    def about_seed(self) -> str:
        if self.openings:
            return "These openings are set. A new seed changes only the cards and suits that were left open."
        return "A new seed gives other deals, so one class cannot tell the next."


def _set(title: str, about: str, *openings: str) -> Scene:
    return Scene(title, about, len(openings), tuple(Opening(*text.split(", ")) for text in openings))


SCENES = {
    CHALLENGE: Scene(
        "The ten-deal challenge",
        "Ten close calls. In half of them, spot 2’s cards change the best way to play spot 1.",
        10,
    ),
    SHUFFLED: Scene(
        "Twenty shuffled deals",
        "No card is chosen: each deal comes from a fresh shuffle, the same for everyone.",
        20,
    ),
    "sixteen": _set(
        "Sixteen against a ten",
        "The worst hand in the game, four times. Watch which cards lie on spot 2.",
        *("T 6, T 9, T", "T 6, 5 4, T", "9 7, 5 3, T", "9 7, T 8, T"),
    ),
    "twelve": _set(
        "Twelve and thirteen",
        "Only a big card can bust you. How many of them are already on the table?",
        *("T 2, 9 8, 6", "T 2, T T, 6", "T 3, T T, 3", "T 3, 6 5, 3"),
    ),
    "soft": _set(
        "Soft hands",
        "A good hand with an ace in it. Keep it, or double it?",
        *("A 8, T 9, 6", "A 8, 5 4, 6", "A 7, 6 4, 3", "A 7, A 9, 2"),
    ),
    "pairs": _set(
        "Pairs",
        "Every hand may be split. Not every hand should be.",
        *("8 8, T T, 6", "A A, 5 5, 9", "9 9, 7 7, 7"),
    ),
}


def draw_challenge(seed: str) -> list[Opening]:
    """Five deals of the census in which spot 2 clearly changes the best play, and five where it does not.

    Both kinds come from the same close calls, so spot 1's cards alone do not tell them apart.
    """
    from bj51.figures.census import load

    rows = [row for row in load().rows if not {row.spot1, row.spot2} & _SLOW_PAIRS]
    changed = [row for row in rows if row.gain >= _CLEAR_GAIN]
    close_calls = {(row.spot1, row.up) for row in changed}
    unchanged = [row for row in rows if not row.changed and (row.spot1, row.up) in close_calls]

    chosen: dict[tuple[object, str], Row] = {}
    for candidates in (changed, unchanged):
        kinds: set[object] = set()
        for row in _in_seeded_order(candidates, f"pick {seed}"):
            kind = _kind_of_hand(row.spot1)
            if (
                len(kinds) < SCENES[CHALLENGE].deals // 2
                and kind not in kinds
                and (kind, row.up) not in chosen
            ):
                kinds.add(kind)
                chosen[kind, row.up] = row
    return [Opening(*row[:3]) for row in _in_seeded_order(chosen.values(), f"order {seed}")]


def _in_seeded_order(rows: Iterable["Row"], seed: str) -> list["Row"]:
    return sorted(rows, key=lambda row: hashlib.sha256(f"{seed} {row.stack}".encode()).digest())


def _kind_of_hand(hand: str) -> object:
    """Hard hands of one total ask the same question, so they count as one kind."""
    return hand if "A" in hand else sum(10 if value == "T" else int(value) for value in hand.split())
