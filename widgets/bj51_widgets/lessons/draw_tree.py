"""The tree of Riemann's draws, open along one path."""

import random
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from math import prod

from bj51.cards import Card, total_of_values
from bj51.errors import Error, quote, whole_number
from bj51.game.odds import take_out, whole_shoe
from bj51.game.rulings import is_natural, riemann_draws
from bj51.rules import Rules
from bj51.text.reader import TypedCards, read_cards
from bj51_widgets.lessons.batches import FIGURE_STYLES
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State

Path = tuple[int, ...]  # the values of his cards so far, up card first

_RULES = Rules()
_ENDINGS = ("17", "18", "19", "20", "21", "bust")


def _draws(path: Path) -> bool:
    return riemann_draws(*total_of_values(path), _RULES)


def _ways(path: Path) -> dict[int, int]:
    """How many cards of each value can come next. He has peeked, so none makes a blackjack."""
    unseen = enumerate(take_out(whole_shoe(_RULES), path), 1)
    return {value: count for value, count in unseen if count and not is_natural([*path, value])}


def _endings(path: Path) -> Mapping[str, float]:
    return _endings_in_any_order(tuple(sorted(path)))


@cache
def _endings_in_any_order(hand: Path) -> Mapping[str, float]:
    if not _draws(hand):
        points = total_of_values(hand).points
        return {"bust" if points > 21 else str(points): 1}
    ways, chances = _ways(hand), defaultdict[str, float](float)
    for value, count in ways.items():
        for ending, chance in _endings((*hand, value)).items():
            chances[ending] += chance * count / sum(ways.values())
    return dict(chances)


@shown_in(Panel)
class DrawTree(Presenter):
    """The reader picks an up card, at first `up`, and follows Riemann's draws from the rest of the deck.

    >>> DrawTree(up="6")
    Riemann shows 6. His hole card:...
    """

    script = "lessons/moving/draw_tree.js"
    styles = (*FIGURE_STYLES, "lessons/moving/draw_tree.css")

    def __init__(self, up: TypedCards = "6") -> None:
        super().__init__()
        cards = read_cards(up, _RULES)
        if len(cards) != 1:
            raise Error(f"Riemann shows one up card, such as '6', not {len(cards)}.")
        self._path: Path = (cards[0].value,)
        self._luck = random.Random(51)

    def __repr__(self) -> str:
        root = self._path[:1]
        branches = [
            f"  {branch['fraction']:>5}  {branch['spoken']}" for branch in _branches(root) if branch["chance"]
        ]
        return "\n".join([f"Riemann shows {_faces(root)}. His hole card:", *branches, _spoken_endings(root)])

    def do_open(self, message: Message) -> None:
        """The whole path is sent, so that a tap means the same however late it comes."""
        up, *drawn = message.get("path", list) or [None]
        path: Path = (whole_number(up, "The up card", 1, 10),)
        for value in drawn:
            if not _draws(path) or whole_number(value, "A card", 1, 10) not in _ways(path):
                raise Error(f"After {_faces(path)}, he cannot draw {quote(value)}. Choose another branch.")
            path += (value,)
        self._path = path

    def do_play(self, message: Message) -> None:
        """He plays the open path out, or starts afresh if it has ended."""
        path = self._path if _draws(self._path) else self._path[:1]
        while _draws(path):
            ways = _ways(path)
            path += tuple(self._luck.choices(list(ways), list(ways.values())))
        self._path = path

    def describe(self) -> State:
        path = self._path
        forks = [path[:length] for length in range(1, len(path) + 1) if _draws(path[:length])]
        chances = _endings(forks[-1])
        return {
            "path": list(path),
            "root": {"face": _faces(path[:1]), "bust": _endings(path[:1])["bust"]},
            "forks": [
                {"from": list(fork), "label": _label(fork), "branches": _branches(fork)} for fork in forks
            ],
            "caption": f"From {_faces(forks[-1])}, he ends on",
            "endings": [
                {"name": name, "chance": chances.get(name, 0), "text": _percent(chances.get(name, 0))}
                for name in _ENDINGS
            ],
            "finding": _finding(path),
        }


def _branches(path: Path) -> list[State]:
    ways = _ways(path)
    return [_branch((*path, value), ways.get(value, 0), sum(ways.values())) for value in range(1, 11)]


def _branch(path: Path, ways: int, out_of: int) -> State:
    face, total = _faces(path[-1:]), total_of_values(path)
    branch = {"face": face, "chance": ways / out_of, "fraction": f"{ways}/{out_of}"}
    if not ways:
        why = "ruled out by his peek" if is_natural(path) else "none is left"
        return {**branch, "total": "–", "bust": 0, "opens": False, "spoken": f"{face}: {why}"}
    bust, opens = _endings(path).get("bust", 0), _draws(path)
    then = (
        f"he draws on, and busts {_percent(bust)} of the time" if opens else "bust" if bust else "he stands"
    )
    shown = "bust" if total > 21 else f"={total.points}"
    return {**branch, "total": shown, "bust": bust, "opens": opens, "spoken": f"{face} makes {total}: {then}"}


def _label(fork: Path) -> str:
    return "His hole card" if len(fork) == 1 else f"His draw to {total_of_values(fork)}"


def _finding(path: Path) -> str:
    if len(path) == 1:
        busts = _percent(_endings(path)["bust"])
        return f"With {_faces(path)} up, he busts {busts} of the time. Tap a hole card to follow its branch."
    steps = [(_ways(path[:place]), path[place]) for place in range(1, len(path))]
    fractions = [(ways[value], sum(ways.values())) for ways, value in steps]
    product = " × ".join(f"{ways}/{out_of}" for ways, out_of in fractions)
    chance, total = prod(ways / out_of for ways, out_of in fractions), total_of_values(path)
    odds = f"= {_percent(chance)}" if chance >= 0.001 else f"≈ 1 in {round(1 / chance):,}"
    if _draws(path):
        then = f"He must draw, and from here he busts {_percent(_endings(path).get('bust', 0))} of the time."
    else:
        then = "He is bust." if total > 21 else "He stands."
    return f"{_faces(path)} makes {total}. {then} The chance of this path is {product} {odds}."


def _spoken_endings(path: Path) -> str:
    return f"He ends on {', '.join(f'{name} ({_percent(_endings(path)[name])})' for name in _ENDINGS)}."


def _faces(path: Path) -> str:
    return " + ".join(Card(value, 0).face for value in path)


def _percent(chance: float) -> str:
    return f"{chance:.1%}" if 0 < chance < 1 else f"{chance:.0%}"
