"""An empty table, at its full size, for a page that does not yet know whose it is."""

from bj51 import Rules
from bj51.game.set_deal import empty_view
from bj51_widgets.presenter import State
from bj51_widgets.table import surface

_WAIT = "Taking your seat…"


def describe(rules: Rules, spots: int, score: str) -> State:
    """`rules` say which buttons to leave room for."""
    empty = surface.describe(empty_view(rules), stakes=[1] * spots, why_not_deal=_WAIT, welcome=_WAIT)
    # Deal may be pressed already, and plays the visitor's own stakes, so no others are shown.
    unstaked = [{**spot, "stake": "…"} for spot in empty["felt"]["spots"]]
    return {
        **empty,
        "felt": {**empty["felt"], "shoe": None, "spots": unstaked},
        "buttons": dict.fromkeys(empty["buttons"], _WAIT),
        "scores": [{"label": score, "value": "…"}],
        "waiting": True,
    }
