"""A block of a chart, or an index play, as the sentence that a player would learn."""

from collections.abc import Sequence
from itertools import groupby

from bj51.chart import UP_CARDS, VALUE_NAMES, Chart
from bj51.indices import INSURANCE, IndexPlay
from bj51.rules import Rules
from bj51.tags import Tags
from bj51.text.money import signed

_VERBS = {"stand": "stand on", "no split": "don’t split"}
_FACES = {"T": "10", "A": "ace"}


def chart_rule(play: str, rows: Sequence[str], ups: Sequence[str]) -> str:
    """For neighbouring rows of one kind, and neighbouring up cards. Only the play's first action is named.

    >>> chart_rule("stand", ["hard 13", "hard 14", "hard 15", "hard 16"], "23456")
    'Stand on 13 to 16 against a 2 to 6'
    >>> chart_rule("no split", ["pair T"], UP_CARDS)
    'Never split 10s'
    """
    action = play.split("/")[0]
    doing = f"{_VERBS.get(action, action)} {_hands(rows, splitting='split' in action)}"
    if len(ups) == len(UP_CARDS):
        return f"always {doing}".replace("always don’t", "never").capitalize()
    article = "an" if ups[0] in "8A" else "a"
    return f"{doing} against {article} {_faces(ups)}".capitalize()


def index_rule(play: IndexPlay, chart: Chart, ups: Sequence[str] = ()) -> str:
    """What to do instead of `chart`, but not when. `ups` may name neighbours that share the play.

    >>> index_rule(IndexPlay("pair T", 5, "split", 5), Chart(), "56")
    'Split 10s against a 5 or 6'
    """
    if play.row == INSURANCE:
        return "Take insurance"
    first, _, otherwise = play.play.partition("/")
    charted, ups = chart[play.row, play.up].split("/"), ups or [play.up]
    if first == charted[0]:
        return f"{chart_rule(otherwise, [play.row], ups)} (if you may not {first})"
    changed = otherwise not in ("", charted[-1])
    return chart_rule(first, [play.row], ups) + (f" (or else {otherwise})" if changed else "")


def index_counts(play: IndexPlay) -> str:
    """The true counts at which it holds.

    >>> index_counts(IndexPlay("hard 13", 2, "hit", -1, above=False))
    'below −1'
    """
    return f"{signed(play.index, 0)} or more" if play.above else f"below {signed(play.index, 0)}"


def describe_count(tags: Tags, rules: Rules) -> str:
    """How to keep this count.

    >>> describe_count((-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), Rules.casino()).split(". ")[0]
    'Count each card seen: +1 for 2 to 6; −1 for 10 or ace'
    """
    by_face = dict(zip(VALUE_NAMES.values(), tags, strict=True))
    runs = [
        f"{signed(tag, 0)} for {_faces(list(run))}"
        for tag, run in groupby(UP_CARDS, by_face.__getitem__)
        if tag
    ]
    aside = ", and any 2♣ held aside" if rules.marker else ""
    return (
        f"Count each card seen{aside}: {'; '.join(runs)}. "
        "The true count is that sum over the decks not yet seen, rounded down."
    )


def _faces(names: Sequence[str]) -> str:
    return _span([_FACES.get(name, name) for name in names])


def _hands(rows: Sequence[str], splitting: bool) -> str:
    kind, faces = rows[0].split()[0], [_FACES.get(row.split()[1], row.split()[1]) for row in rows]
    if kind == "pair":
        return ("" if splitting else "a pair of ") + " and ".join(f"{face}s" for face in faces)
    totals = _span(faces)
    if rows[1:] and (faces[0] == "4" or faces[-1] == "20"):
        totals = f"{faces[-1]} or less" if faces[0] == "4" else f"{faces[0]} or more"
    return totals if kind == "hard" else f"soft {totals}"


def _span(names: Sequence[str]) -> str:
    return " or ".join(names) if len(names) <= 2 else f"{names[0]} to {names[-1]}"
