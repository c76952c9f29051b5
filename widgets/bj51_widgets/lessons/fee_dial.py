"""Set the fee for a look at the hole card, and see who would buy it."""

from functools import cache

from bj51.figures import hole_card_worth
from bj51.figures.prices import Look, looks
from bj51.rules import CENTS_PER_JBIT
from bj51.verdict import PEEK_FEE
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plots.chart_grid import face
from bj51_widgets.plots.units import percent
from bj51_widgets.presenter import Presenter, State

_MOST_CENTS = 60  # no look is worth as much
_NAMED = {("8 8", "T"), ("5 3", "T"), ("T 6", "A")}


@shown_in(Panel)
class FeeDial(Presenter):
    """What a look is worth at every first decision, against a fee that the reader slides."""

    script = "lessons/fee_dial.js"
    styles = ("plots/figure.css", "lessons/fee_dial.css")

    def __repr__(self) -> str:
        shown = _describe()
        return str(shown["fees"][shown["start"]]["words"])

    def describe(self) -> State:
        """The page is sent every fee at once, so that the slider never waits for an answer."""
        return _describe()


@cache
def _describe() -> State:
    plain = hole_card_worth().plain
    named = [look for look in looks() if (look.hand, look.up) in _NAMED]
    return {
        "fees": [_at_fee(cents / CENTS_PER_JBIT, plain) for cents in range(_MOST_CENTS + 1)],
        "start": round(PEEK_FEE * CENTS_PER_JBIT),
        "named": [_point(look) for look in named],
        "without": f"With no looks on sale, your edge is {percent(plain)}.",
    }


def _at_fee(fee: float, plain: float) -> State:
    choosing = plain + sum(look.chance * max(look.worth - fee, 0) for look in looks())
    always = plain + sum(look.chance * (look.worth - fee) for look in looks())
    share = _share_above(fee)
    return {
        "fee": fee,
        "share": share,
        "label": f"{fee:.2f}",
        "choosing": percent(choosing),
        "always": percent(always),
        "words": f"At a fee of {fee:.2f}, the look is worth buying at {share:.1%} of first decisions. "
        f"Buy only then, and your edge is {percent(choosing)}. Buy every time, and it is {percent(always)}.",
    }


def _point(look: Look) -> State:
    label = face(f"{look.hand} against {look.up}")
    return {"label": label, "share": _share_above(look.worth), "worth": look.worth}


def _share_above(fee: float) -> float:
    """The share of first decisions at which a look is worth more than `fee`."""
    buying = sum(look.chance for look in looks() if look.worth > fee)
    return round(buying / sum(look.chance for look in looks()), 4)
