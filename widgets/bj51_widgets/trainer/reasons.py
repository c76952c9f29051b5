"""The verdict on one answer, and why, in a few lines that fit a phone."""

from bj51.cards import total_of_values
from bj51.chart import PAIR_ROWS
from bj51.figures.first_decisions import Decision
from bj51.text.display import against, pair_of
from bj51.text.money import in_100
from bj51.training.syllabus import Syllabus, place_of
from bj51_widgets.presenter import State
from bj51_widgets.table.notices import value_name

_DOING = {
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
}


def situation(decision: Decision) -> str:
    """Such as "Hard 16 against 10", or "A pair of 8s against an ace"."""
    row, _ = place_of(decision)
    held = f"a {pair_of(decision.hand[0])}" if row in PAIR_ROWS else row
    return against(held, decision.up).capitalize()


def verdict(syllabus: Syllabus, decision: Decision, action: str) -> State:
    best, right = syllabus.best_action(decision), syllabus.is_right(decision, action)
    rival = _runner_up(decision, best) if action == best else action
    gap = syllabus.given_up(decision, rival)
    if gap <= 0:
        cost = f"With these very cards {_DOING[rival]} gains {in_100(gap)}."
        why = f"A chart goes by the total, whatever cards make it, and says {best}. Both count as right."
    else:
        cost = f"{_DOING[rival].capitalize()} {'would cost' if right else 'costs'} {in_100(gap)}."
        why = _why(decision, best, rival)
        if not syllabus.rules.hole_card and decision.up in (1, 10) and rival in ("double", "split"):
            why += " He has not peeked, and his blackjack takes both stakes."
    return {
        "right": right,
        "headline": f"Right: {action}." if right else f"{best.capitalize()}, not {action}.",
        "cost": cost,
        "why": why,
        "marks": {action: "right"} if right else {action: "wrong", best: "right"},
    }


def _runner_up(decision: Decision, best: str) -> str:
    return max(decision.values.keys() - {best}, key=lambda action: (decision.values[action], action))


def _why(decision: Decision, best: str, rival: str) -> str:
    """Why `best` beats `rival`. Every claim follows from the decision's own figures."""
    values = decision.values
    if best == "surrender":
        return "Every other play loses more than half the stake on average, so give up the half."
    if rival == "surrender":
        return f"Surrender always loses half the stake. On average {_DOING[best]} does better than that."
    if "split" in (best, rival):
        return _on_splitting(decision, best, rival)
    if best == "double":
        return (
            "With exactly one more card you are ahead on average, so it pays to stake twice as much. "
            f"Riemann busts {decision.riemann_busts:.0%} of the time."
        )
    if rival == "double" and values["double"] < 0:
        return "With exactly one more card this hand loses on average, and a double stakes twice as much."
    if rival == "double" and best == "hit":
        return "A double stops you at one card. Being free to draw again is worth more than the second stake."
    return _on_drawing(decision, best)


def _on_splitting(decision: Decision, best: str, rival: str) -> str:
    card = "an ace" if decision.hand[0] == 1 else f"one {value_name(decision.hand[0])}"
    halves, whole = f"two hands that each start with {card}", f"one {total_of_values(decision.hand)}"
    if best != "split":
        return f"Splitting takes a second stake, and {halves} do worse than {whole}."
    if decision.values["split"] < 0:
        return f"Every play loses here on average, but {halves} lose less than {whole}."
    if decision.values[rival] < 0:
        return f"{_DOING[rival].capitalize()} loses on average. Splitting gives {halves}, and they win."
    return f"Both plays win on average, but {halves} win more than {whole}."


def _on_drawing(decision: Decision, best: str) -> str:
    total = total_of_values(decision.hand)
    risk = f"A hit busts you {decision.hit_busts:.0%} of the time"
    wins = f"{decision.stand_wins:.0%} of the time"
    if best == "hit":
        only = "only when Riemann busts:" if total.points <= 17 else "only"
        opening = f"{risk}, but" if decision.hit_busts else "No card can bust you, and"
        return f"{opening} standing on {total} wins {only} {wins}."
    if total.soft:
        return f"Standing on {total} wins {wins}. A card cannot bust you, but on average it does harm."
    if total.points < 17:
        return f"{risk}. Let Riemann take the risk: he must draw, and busts {wins}."
    return f"{risk}, while standing on {total} wins {wins}."
