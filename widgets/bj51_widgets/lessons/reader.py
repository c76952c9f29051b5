"""A guided reading of the classic engine, from its own source."""

import inspect
import io
import keyword
import textwrap
import tokenize
from functools import reduce
from typing import ClassVar, NamedTuple

from bj51.errors import whole_number
from bj51.evidence import classic
from bj51_widgets.old_panel import Message, Panel, State


class Passage(NamedTuple):
    title: str
    gloss: str
    names: tuple[str, ...]  # what it quotes from the classic engine; none means the whole file

    @property
    def source(self) -> str:
        parts = [reduce(getattr, name.split("."), classic) for name in self.names] or [classic]
        return "\n".join(textwrap.dedent(inspect.getsource(part)) for part in parts)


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


class ClassicReader(Panel):
    """The classic engine a passage at a time, each with its meaning in plain words."""

    script = "lessons/reader.js"
    styles: ClassVar[tuple[str, ...]] = ("lessons/reader.css",)

    def __init__(self) -> None:
        super().__init__()
        self._at = 0
        self._publish()

    def __repr__(self) -> str:
        passage = PASSAGES[self._at]
        return f"{passage.title}. {passage.gloss}\n\n{passage.source}"

    def _do_open(self, message: Message) -> None:
        self._at = whole_number(message.get("passage", int), "The passage", 0, len(PASSAGES) - 1)

    def _describe(self) -> State:
        passage = PASSAGES[self._at]
        return {
            "titles": [known.title for known in PASSAGES],
            "passage": self._at,
            "gloss": passage.gloss,
            "lines": _coloured(passage.source),
        }


def _coloured(source: str) -> list[list[tuple[str, str]]]:
    """Each line as runs of text, with a kind for each: "keyword", "remark", "text" or none."""
    lines = source.splitlines()
    runs: list[list[tuple[str, str]]] = [[] for _ in lines]
    done = [0] * len(lines)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if kind := _kind(token):
            for row in range(token.start[0] - 1, token.end[0]):
                start = token.start[1] if row == token.start[0] - 1 else 0
                end = token.end[1] if row == token.end[0] - 1 else len(lines[row])
                runs[row] += [("", lines[row][done[row] : start]), (kind, lines[row][start:end])]
                done[row] = end
    return [[*runs[row], ("", line[done[row] :])] for row, line in enumerate(lines)]


def _kind(token: tokenize.TokenInfo) -> str:
    if token.type == tokenize.COMMENT or token.string.startswith('"""'):
        return "remark"
    if token.type == tokenize.STRING:
        return "text"
    return "keyword" if token.type == tokenize.NAME and keyword.iskeyword(token.string) else ""
