"""What the editor tells a teacher of each deal: its best plays, and how close they are."""

from collections.abc import Sequence

from bj51.classroom.review import JudgedChoice
from bj51.question import Question
from bj51.verdict import Verdict
from bj51.view import View
from bj51_widgets.classroom.review import reasons
from bj51_widgets.presenter import State
from bj51_widgets.table.verdicts import Verdicts

# Any other deal is shuffled until he has none, but that would rig insurance.
_MAY_END = (
    "Riemann may have blackjack, and then the whole class meets only the insurance. "
    "To be sure of the play, give him a hole card."
)


def best_plays(views: Sequence[View], verdicts: Verdicts, hole_is_set: bool) -> State:
    """Until there are "plays", the "note" says why not."""
    questions = list(map(Question.of, views))
    if (found := verdicts.on(questions)) is None:
        return {"plays": [], "note": verdicts.failure(questions) or "Working out the best play…"}
    insured_first = {view.phase for view in views} == {"insurance", "playing"}
    may_end = insured_first and views[0].rules.hole_card and not hole_is_set
    return {"plays": list(map(_words, views, found)), "note": _MAY_END if may_end else None}


def _words(view: View, verdict: Verdict) -> State:
    choice = JudgedChoice(view.round, verdict.action, verdict)
    next_best = min((action for action in verdict.values if action != verdict.action), key=verdict.given_up)
    return {
        "situation": f"{choice.seat}, {choice.situation}:",
        "best": verdict.action,
        "closeness": " ".join(reasons(choice, next_best)),
    }
