"""What the coach says before a choice: what each other choice gives up, and why."""

from collections.abc import Mapping

from bj51.game import rulings
from bj51.question import watches_both_hands
from bj51.text.money import in_100, signed
from bj51.verdict import PEEK_FEE, TIE, Verdict
from bj51.view import View
from bj51_widgets.presenter import State
from bj51_widgets.table.notices import value_name


def bars(values: Mapping[str, float], best: str) -> list[State]:
    """Each choice's exact value, as coach.js draws it."""
    return [
        {"action": choice, "value": value, "text": signed(value, 4), "best": choice == best}
        for choice, value in values.items()
    ]


def what_is_counted(remembered: int) -> str:
    earlier = f"the {remembered} cards of this shoe’s earlier rounds" if remembered else "no earlier round"
    return f"Figures are averages for a stake of 1 jbit, and count {earlier}."


def before(view: View, verdict: Verdict) -> State:
    assert view.active is not None
    remarks = (
        _other_spots(view, verdict),
        _memory(verdict),
        _late_blackjack(view),
        _on_the_peek(verdict),
        _on_the_market(verdict),
    )
    hands = "both hands of the split together" if watches_both_hands(view.rules) else "this hand alone"
    split = f" They count {hands}." if view.hands[view.active].split else ""
    return {
        "headline": f"Best play: {verdict.choice}",
        "summary": f"{verdict.choice} is best.",  # for a small screen
        "costs": [(action, _cost(verdict, action)) for action in verdict.values if action != verdict.choice],
        "remarks": [remark for remark in remarks if remark],
        "bars": bars(verdict.choices, verdict.choice),
        "unseen": [(value_name(value), count) for value, count in enumerate(verdict.unseen, 1)],
        "note": what_is_counted(verdict.remembered) + split,
    }


def _cost(verdict: Verdict, action: str) -> str:
    lost = verdict.choice_gives_up(action)
    return f"gives up {in_100(lost)}." if lost > TIE else "is just as good."


def _other_spots(view: View, verdict: Verdict) -> State | None:
    if verdict.given_up(verdict.action_alone) <= TIE or view.active is None:
        return None
    others = sorted({hand.spot for hand in view.hands} - {view.hands[view.active].spot})
    whose = f"Spot {others[0]}’s" if len(others) == 1 else "The other spots’"
    text = f"{whose} cards change the best play. Without seeing them you would {verdict.action_alone}."
    return {"text": text, "notable": True}


def _memory(verdict: Verdict) -> State | None:
    if verdict.choice_gives_up(verdict.choice_forgetting) <= TIE:
        return None
    text = f"Earlier rounds change the best play. Forgetting them, you would {verdict.choice_forgetting}."
    return {"text": text, "notable": True}


def _late_blackjack(view: View) -> State | None:
    up = view.round.dealer_cards[0].value
    may_make_one = any(rulings.is_natural([up, second]) for second in view.unseen)
    if view.rules.hole_card or view.phase == "insurance" or not may_make_one:
        return None
    raises = " or ".join(f"a {action}" for action in ("double", "split") if action in view.actions)
    takes = f", which would take {raises} too" if raises else ""
    text = f"With no hole card, Riemann may yet make blackjack{takes}. These figures allow for that."
    return {"text": text, "notable": False}


def _on_the_peek(verdict: Verdict) -> State | None:
    if verdict.peek_gain is None:
        return None
    worth, look = verdict.peek_gain > TIE, PEEK_FEE + verdict.peek_gain
    adds = f"adds {in_100(look)}, for {100 * PEEK_FEE:.0f} in fees" if look > TIE else "would change nothing"
    text = f"The peek is {'' if worth else 'not '}worth its fee: seeing the hole card {adds}."
    if worth and verdict.choice != "peek":
        return {"text": f"{text} But a {verdict.choice} is worth more.", "notable": False}
    return {"text": text, "notable": worth}


def _on_the_market(verdict: Verdict) -> State | None:
    if not verdict.tickets:
        return None
    if not (side := verdict.best_ticket):
        terms = "; ".join(f"{side} {_terms(verdict, side)}" for side in verdict.tickets)
        return {"text": f"By the cards counted, no ticket is underpriced: {terms}.", "notable": False}
    gain = verdict.tickets[side].value
    text = f"The {side} ticket is underpriced: it {_terms(verdict, side)}, so it adds {in_100(gain)}."
    if (hit_loses := verdict.given_up("hit")) > TIE:
        enough = "is more than" if gain > hit_loses else "does not make up for"
        text += f" It comes only with a hit, and that {enough} what hitting gives up."
    return {"text": text, "notable": True}


def _terms(verdict: Verdict, side: str) -> str:
    odds = verdict.tickets[side]
    return f"costs {odds.price:.2f} and is right {odds.chance:.1%} of the time"
