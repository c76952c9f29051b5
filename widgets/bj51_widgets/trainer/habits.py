"""The visitor's own chart, its cost and their shortest card. A job grades it, so no answer waits for that."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from bj51 import Rules
from bj51.chart import Chart
from bj51.figures.indices import index_plays
from bj51.figures.store import if_stored
from bj51.jobs import unreported
from bj51.tags import HI_LO
from bj51.text import display
from bj51.text.money import gain_in_100, in_100
from bj51.text.plays import describe_count
from bj51.training.own_chart import own_chart
from bj51.training.record import Place, Record
from bj51.training.shortest_card import ShortestCard, shortest_card
from bj51.verdict import TIE
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.trainer import own_cells

_FAILED = {"text": "Your chart could not be graded", "ending": ". Reload the page to try again."}
_HOW_TO_READ = (
    "Gains are for a stake of 1 jbit. A total is hard unless it says soft, and a pair that should be split "
    "goes by its own rule."
)


class _Learner(NamedTuple):
    rules: Rules
    own: Chart
    learnt: frozenset[Place]


class _Graded(NamedTuple):
    learner: _Learner
    card: ShortestCard


class Habits:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._graded: _Graded | None = None
        self._grading = False
        self._failed: _Learner | None = None  # not tried again until it is wanted anew

    def card(self, rules: Rules) -> ShortestCard | None:
        """Until a changed chart has been graded, the last card under these rules stays on show."""
        return self._graded.card if self._graded and self._graded.learner.rules == rules else None

    def describe(
        self, rules: Rules, record: Record, best: Chart | None, learnt: Collection[Place] = ()
    ) -> State:
        """`best` is None while it is being worked out. Index plays in the cells `learnt` are left out."""
        own = best and own_chart(record, best)
        behind = failed = False
        if best and own and (record or learnt):
            learner = _Learner(rules, own, frozenset(learnt))
            failed = learner == self._failed
            behind = not failed and self._catch_up(learner, best)
        else:
            self._graded = None
        card = None if failed else self.card(rules)
        if behind and card and not card.cost:
            card = None  # or it would say that a new miss costs nothing
        return {
            "rules": display.chart_rules(rules),
            "behind": behind,
            "cost": _FAILED if failed else _cost(card, started=bool(record or learnt)),
            "card": _describe_card(card or ShortestCard(), rules),
            **own_cells.describe(own, record),
        }

    def _catch_up(self, learner: _Learner, best: Chart) -> bool:
        """Says whether the card is still to come."""
        self._failed = None
        if self._graded and self._graded.learner == learner:
            return False
        work = partial(_grade, learner, best)
        if learner.own == own_chart({}, best) and (graded := if_stored(work)):
            self._graded = graded
            return False
        if not self._grading:
            self._grading = True
            self._presenter.start_job(unreported(work), self._keep, partial(self._give_up, learner))
        return True

    def _keep(self, graded: _Graded) -> None:
        self._graded, self._grading = graded, False

    def _give_up(self, learner: _Learner, error: Exception) -> None:
        self._failed, self._grading = learner, False
        raise error


def _grade(learner: _Learner, best: Chart) -> _Graded:
    rules, own, learnt = learner
    plays = [play for play in index_plays(rules) if (play.row, play.up) not in learnt]
    return _Graded(learner, shortest_card(own, best, rules, plays))


def _cost(card: ShortestCard | None, started: bool) -> State:
    """A sentence, and the ending that leads to the card."""
    if not started:
        return {"text": "Your answers fill in your own card", "ending": ": the few rules that save you most."}
    if card is None:
        return {"text": "Working out what your habits cost", "ending": "…"}
    if card.cost <= TIE:
        return {"text": "Your habits cost nothing so far", "ending": ". A counter would learn these next:"}
    return {"text": f"Your habits cost {in_100(card.cost, 'rounds')}", "ending": ". Learn these first:"}


def _describe_card(card: ShortestCard, rules: Rules) -> State:
    lines = [
        {"text": text, "gain": gain_in_100(gain), "counted": bool(plays)}
        for text, gain, _, plays in card.sentences
    ]
    counting = [describe_count(HI_LO, rules)] if any(line["counted"] for line in lines) else []
    return {"lines": lines, "notes": [_HOW_TO_READ, *counting]}
