"""The playing surface of any table, from a view alone: the felt, Riemann's words and the buttons."""

from collections.abc import Sequence

from bj51.game.market import SIDES
from bj51.game.rulebook import INSURANCE_ANSWERS
from bj51.text.money import amount
from bj51.view import View
from bj51_widgets.presenter import State
from bj51_widgets.table import notices, riemann, scene, terms

STYLES: tuple[str, ...] = (
    "cards.css",
    "table/felt.css",
    "table/table.css",
    "table/controls.css",
    "table/drawers.css",
    "table/coach.css",
    "table/terms.css",
)

_KEYS = {
    "hit": "H",
    "stand": "S",
    "double": "D",
    "split": "P",
    "surrender": "R",
    "insure": "I",
    "decline": "N",
}
_TICKET_LABELS = {"bust": "Hit, and bet it busts", "safe": "Hit, and bet it’s safe"}


def describe(
    view: View,
    *,
    stakes: Sequence[int] = (),
    why_not_deal: str | None = None,
    round_key: object = None,
    shoe_note: str = "",
    lettering: Sequence[str] = (),
    welcome: str = "",
) -> State:
    """`stakes` lie on the spots that have no cards. `welcome` is what Riemann says before the first deal."""
    prompt = welcome if welcome and view.phase == "betting" else view.prompt
    manner = riemann.manner(view)
    return {
        "felt": {
            **scene.felt(view.round, round_key, stakes),
            "marker": view.rules.marker,
            "shoe": {"left": view.cards_left, "note": shoe_note},
            "lettering": list(lettering),
            "unseen": _unseen(view),
            "prompt": prompt,
            **manner,
        },
        "spoken": f"{scene.spoken(view)} {manner['remark']}".rstrip() if view.hands else prompt,
        "buttons": {"deal": why_not_deal, **_refusals(view)},
        "controls": _controls(view),
        "hint": _hint(view),
        "terms": terms.glossary(view.rules),
    }


def _refusals(view: View) -> dict[str, str | None]:
    """For each button on show, why it is off, or None if it may be pressed."""
    actions = INSURANCE_ANSWERS + view.plays if view.phase == "insurance" else view.plays
    tickets = {side: view.why_not_ticket(side) for side in SIDES if view.rules.market}
    return {action: view.why_not(action) for action in actions} | tickets


def _controls(view: View) -> State:
    """Every button that these rules can call for. The page gives each a place of its own, and keeps it."""
    rules = view.rules
    fee = None if view.phase != "playing" or view.hole else view.peek_fee_cents
    return {
        "plays": [_button(play) for play in view.plays if play != "peek"],
        "answers": [_button(answer) for answer in INSURANCE_ANSWERS if notices.insures(rules)],
        "insurance": f"{notices.INSURANCE_TERMS.capitalize()} on his blackjack.",
        "tickets": [_ticket(view, side) for side in SIDES if rules.market],
        "peek": _button("peek", fee) if "peek" in view.plays else None,
    }


def _button(action: str, cents: int | None = None) -> State:
    return {
        "name": action,
        "label": action.capitalize(),
        "key": _KEYS.get(action),
        "price": cents and amount(cents),
        "send": {"action": action},
    }


def _ticket(view: View, side: str) -> State:
    terms = None
    if side in view.ticket_prices and view.active is not None:
        terms = f"{amount(view.ticket_prices[side])}, pays {amount(view.hands[view.active].stake_cents)}"
    return {
        "name": side,
        "label": _TICKET_LABELS[side],
        "price": terms,
        "send": {"action": "hit", "ticket": side},
    }


def _hint(view: View) -> str:
    """A sentence on each extra: before the first deal, and whenever it is on offer."""
    first = view.phase == "betting"
    peek = "peek" in (view.plays if first else view.actions)
    market = view.rules.market if first else bool(view.market)
    return " ".join([notices.PEEK_HINT] * peek + [notices.MARKET_HINT] * market)


def _unseen(view: View) -> list[tuple[str, int]] | None:
    if not view.rules.open_table:
        return None
    return [(notices.value_name(value), count) for value, count in view.unseen.items()]
