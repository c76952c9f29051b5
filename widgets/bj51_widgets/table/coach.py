"""What the coach says: the values of the decision at hand, and afterwards what each choice gave up."""

from collections.abc import Callable

from bj51 import Table, display
from bj51.verdict import TIE, Verdict
from bj51.view import View
from bj51_widgets.presenters.base import State
from bj51_widgets.table.adviser import Adviser

_RANKS = ("A", *map(str, range(2, 11)))


class Coach:
    def __init__(self, on_answer: Callable[[], None]) -> None:
        self._adviser = Adviser(on_answer)

    def describe(self, table: Table, view: View) -> State:
        """Always about `view` itself, so advice can never outlive its hand."""
        if view.phase == "betting":
            return {"headline": "Deal, and I will value each choice."}
        decisions = [(view, "")] if view.actions else table.log[0].decisions()
        answers = self._adviser.ask([seen for seen, _ in decisions])
        if failure := next((answer for answer in answers if isinstance(answer, str)), None):
            return {"headline": failure}
        verdicts = [answer for answer in answers if isinstance(answer, Verdict)]
        if len(verdicts) < len(decisions):
            return {"headline": "Working it out…", "note": "You need not wait."}
        return _advice(view, verdicts[0]) if view.actions else _review(decisions, verdicts)

    def close(self) -> None:
        self._adviser.close()


def value_bars(verdict: Verdict) -> list[State]:
    """Each action's value, as coach.js draws it."""
    best = verdict.action
    return [
        {"action": action, "value": value, "text": f"{value:+.4f}".replace("-", "−"), "best": action == best}
        for action, value in verdict.values.items()
    ]


def _advice(view: View, verdict: Verdict) -> State:
    best, changed = verdict.action, None
    assert view.active is not None
    active = view.hands[view.active]
    if verdict.given_up(verdict.action_alone) > TIE:
        others = sorted({hand.spot for hand in view.hands} - {active.spot})
        whose = f"Spot {others[0]}’s" if len(others) == 1 else "The other spots’"
        changed = (
            f"{whose} cards change the best play. Without seeing them you would {verdict.action_alone}; "
            f"seeing them, {best} is better by {verdict.given_up(verdict.action_alone):.4f}."
        )
    return {
        "headline": f"Best play: {best}",
        "changed": changed,
        "bars": value_bars(verdict),
        "unseen": [list(pair) for pair in zip(_RANKS, verdict.unseen, strict=True)],
        "note": "These values count both hands of the split together." if active.split else None,
    }


def _review(decisions: list[tuple[View, str]], verdicts: list[Verdict]) -> State:
    if not decisions:
        return {"headline": "There was no choice to make in that round."}
    items = []
    for (view, action), verdict in zip(decisions, verdicts, strict=True):
        lost = verdict.given_up(action)
        remark = f"gave up {lost:.4f}; {verdict.action} was best" if lost > TIE else "was best"
        items.append({"situation": _situation(view), "verdict": f"{action} {remark}.", "best": lost <= TIE})
    missed = sum(not item["best"] for item in items)
    return {
        "headline": f"{missed} of {len(items)} choices gave up value."
        if missed
        else "Every choice was the best.",
        "review": items,
        "note": "This marks the choices, not the luck. Values are averages, for each jbit first staked.",
    }


def _situation(view: View) -> str:
    assert view.active is not None
    hand, up = view.hands[view.active], view.round.dealer_cards[0]
    held = f"a pair of {_RANKS[hand.cards[0].value - 1]}s" if "split" in view.actions else hand.total
    return f"{display.seat(view.round, view.active)}, {held} against {_RANKS[up.value - 1]}:"
