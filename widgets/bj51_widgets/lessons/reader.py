"""A guided reading of the classic engine, from its own source."""

import ast
import textwrap
from functools import cache
from typing import NamedTuple

from bj51.evidence.engine import read_source
from bj51_widgets.lessons.source import coloured
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State


class Passage(NamedTuple):
    title: str
    gloss: str
    names: tuple[str, ...]  # what it quotes from the classic engine; none means the whole file

    @property
    def source(self) -> str:
        return "\n".join(map(_definition, self.names)) or read_source("classic.py")


PASSAGES = (
    Passage(
        "When Riemann draws",
        "He draws below 17. On exactly 17 he draws only if the hand is soft and the table has that rule, "
        "which ours does not.",
        ("Game._dealer_hits",),
    ),
    Passage(
        "Counting a hand",
        "Add up the cards with every ace as 1. If there is an ace and room for it, add 10 more.",
        ("is_soft", "total"),
    ),
    Passage(
        "The peek",
        "If Riemann’s two cards make 21, a natural pushes and any other hand loses. If only yours do, "
        "you have a blackjack.",
        ("Game._peek",),
    ),
    Passage(
        "What you may do",
        "Hit and stand are always on offer. The rest need a hand of just two cards, and a double or a split "
        "needs a bank that covers it.",
        ("Game._offers_to",),
    ),
    Passage(
        "Who wins",
        "Riemann draws only while some hand is still standing. Then each such hand is compared with his.",
        ("Game._settle",),
    ),
    Passage(
        "What is paid",
        "Your stake left the bank at the deal, so a win brings back twice the stake and a push brings it "
        "back once. Only a blackjack gets better odds.",
        ("Game._payout",),
    ),
    Passage(
        "The shuffle",
        "The seed starts a stream of numbers. Each number picks which of the remaining cards comes next.",
        ("shuffle",),
    ),
    Passage("The whole file", "There is nothing else: it borrows no code from the main engine.", ()),
)


@shown_in(Panel)
class ClassicReader(Presenter):
    """The classic engine a passage at a time, each with its meaning in plain words."""

    script = "lessons/reader.js"
    styles = ("lessons/source.css",)

    def __init__(self) -> None:
        super().__init__()
        self._at = 0

    def __repr__(self) -> str:
        passage = PASSAGES[self._at]
        return f"{passage.title}. {passage.gloss}\n\n{passage.source}"

    def do_open(self, message: Message) -> None:
        self._at = message.number("passage", 0, len(PASSAGES) - 1)

    def describe(self) -> State:
        passage = PASSAGES[self._at]
        return {
            "titles": [known.title for known in PASSAGES],
            "passage": self._at,
            "gloss": passage.gloss,
            "lines": coloured(passage.source),
        }


@cache
def _definition(dotted_name: str) -> str:
    source = read_source("classic.py")
    body = ast.parse(source).body
    for name in dotted_name.split("."):
        (found,) = (
            node for node in body if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name == name
        )
        body = found.body
    return textwrap.dedent("".join(source.splitlines(keepends=True)[found.lineno - 1 : found.end_lineno]))
