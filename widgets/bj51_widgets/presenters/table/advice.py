"""What the coach says: the values of the decision at hand, and afterwards what each choice gave up."""

from typing import NamedTuple

from bj51 import display
from bj51.history import LoggedRound
from bj51.money import signed
from bj51.verdict import PEEK_FEE, TIE, Verdict
from bj51.view import View
from bj51_widgets.presenters.base import State
from bj51_widgets.presenters.table.notices import value_name


class Choice(NamedTuple):
    view: View  # as the player saw it
    action: str
    ticket: str | None


def choices(logged: LoggedRound) -> list[Choice]:
    sides = {view.round: ticket.side for view, ticket in logged.tickets()}
    return [Choice(view, action, sides.get(view.round)) for view, action in logged.decisions()]


def value_bars(verdict: Verdict) -> list[State]:
    """Each action's value, as coach.js draws it."""
    return [
        {"action": action, "value": value, "text": signed(value, 4), "best": action == verdict.action}
        for action, value in verdict.values.items()
    ]


def before(view: View, verdict: Verdict) -> State:
    assert view.active is not None
    return {
        "headline": f"Best play: {verdict.action}",
        "summary": _summary(verdict),
        "extras": [remark for remark in (_on_the_peek(verdict), _on_the_market(verdict)) if remark],
        "changed": _other_spots(view, verdict),
        "bars": value_bars(verdict),
        "unseen": [(value_name(value), count) for value, count in enumerate(verdict.unseen, 1)],
        "note": "These values count both hands of the split together."
        if view.hands[view.active].split
        else None,
    }


def afterwards(made: list[Choice], verdicts: list[Verdict]) -> State:
    if not made:
        return {"headline": "There was no choice to make in that round."}
    marks = []
    for choice, verdict in zip(made, verdicts, strict=True):
        marks.append(_mark_action(choice, verdict))
        if choice.ticket or (choice.action == "hit" and verdict.best_ticket):
            marks.append(_mark_ticket(choice.ticket, verdict))
    missed = sum(not mark["best"] for mark in marks)
    return {
        "headline": f"{missed} of {len(marks)} choices gave up value."
        if missed
        else "Every choice was the best.",
        "review": marks,
        "note": "This marks the choices, not the luck. Values are averages, for each jbit first staked, "
        "and count no card of an earlier round.",
    }


def _summary(verdict: Verdict) -> str:
    """The advice in one line, for a small screen."""
    cheap = f" The {verdict.best_ticket} ticket is underpriced." if verdict.best_ticket else ""
    return f"{verdict.action} is best.{cheap}"


def _on_the_peek(verdict: Verdict) -> State | None:
    if verdict.peek_gain is None:
        return None
    worth = verdict.peek_gain > TIE
    look = max(PEEK_FEE + verdict.peek_gain, 0.0)
    text = (
        f"The peek is {'' if worth else 'not '}worth its fee: "
        f"seeing the hole card adds {look:.4f} on average, and costs {PEEK_FEE:.2f}."
    )
    return {"text": text, "worth": worth}


def _on_the_market(verdict: Verdict) -> State | None:
    if not verdict.tickets:
        return None
    if not (side := verdict.best_ticket):
        terms = "; ".join(f"{side} {_terms(verdict, side)}" for side in verdict.tickets)
        return {"text": f"No ticket is underpriced: {terms}.", "worth": False}
    gain = verdict.tickets[side].value
    text = f"The {side} ticket is underpriced: it {_terms(verdict, side)}, so it adds {gain:.4f}."
    if (hit_loses := verdict.given_up("hit")) > TIE:
        enough = "is more than" if gain > hit_loses else "does not make up for"
        text += f" It comes only with a hit, and that {enough} the {hit_loses:.4f} that hitting gives up."
    return {"text": text, "worth": True}


def _terms(verdict: Verdict, side: str) -> str:
    odds = verdict.tickets[side]
    return f"costs {odds.price:.2f} and is right {odds.chance:.1%} of the time"


def _other_spots(view: View, verdict: Verdict) -> str | None:
    gain = verdict.given_up(verdict.action_alone)
    if gain <= TIE or view.active is None:
        return None
    others = sorted({hand.spot for hand in view.hands} - {view.hands[view.active].spot})
    whose = f"Spot {others[0]}’s" if len(others) == 1 else "The other spots’"
    return (
        f"{whose} cards change the best play. Without seeing them you would {verdict.action_alone}; "
        f"seeing them, {verdict.action} is better by {gain:.4f}."
    )


def _mark_action(choice: Choice, verdict: Verdict) -> State:
    lost = verdict.given_up(choice.action)
    remark = f"gave up {lost:.4f}; {verdict.action} was best" if lost > TIE else "was best"
    return {
        "situation": _situation(choice.view),
        "verdict": f"{choice.action} {remark}.",
        "best": lost <= TIE,
    }


def _mark_ticket(side: str | None, verdict: Verdict) -> State:
    lost, best = verdict.ticket_given_up(side), verdict.best_ticket
    if side and lost <= TIE:
        remark = f"the {side} ticket was best, worth {signed(verdict.tickets[side].value, 4)}."
    else:
        bought = f"the {side} ticket" if side else "buying none"
        remark = f"{bought} gave up {lost:.4f}; {f'the {best} ticket' if best else 'no ticket'} was best."
    return {"situation": "With that hit:", "verdict": remark, "best": lost <= TIE}


def _situation(view: View) -> str:
    assert view.active is not None
    hand = view.hands[view.active]
    held = f"a pair of {value_name(hand.cards[0].value)}s" if "split" in view.actions else hand.total
    shown = " and ".join(value_name(card.value) for card in view.round.dealer_cards)
    return f"{display.seat(view.round, view.active)}, {held} against {shown}:"
