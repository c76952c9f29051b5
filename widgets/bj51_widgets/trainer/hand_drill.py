"""One decision at a time: deal it, take the answer, and give the verdict."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from bj51 import Bank, Error, Rules
from bj51.chart import Chart
from bj51.figures.first_decisions import Decision, later_decisions
from bj51.game.set_deal import empty_view
from bj51.jobs import unreported
from bj51.saving.personal import Tell
from bj51.text.money import signed
from bj51.training import practice_record
from bj51.training.longer_hands import OrElseAnswers, has_or_else, merged, next_longer_place
from bj51.training.record import Place, Record, answers_given
from bj51.training.schedule import next_place
from bj51.training.shortest_card import ShortestCard, next_on_card
from bj51.training.syllabus import Syllabus, place_of
from bj51.view import View
from bj51_widgets.awaited import Awaited
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import surface
from bj51_widgets.trainer import reasons
from bj51_widgets.trainer.ten import Miss, Ten

_LONGER_SHARE = 0.6  # of the turns that misses do not take
_VALUES_HINT = "Under each play: its average result for 1 jbit."
_FAILED = "The odds for these rules could not be worked out. Press Deal to try again."


class _Asking(NamedTuple):
    syllabus: Syllabus
    decision: Decision
    view: View
    again: bool  # its cell was missed last time
    answer: str | None = None


class HandDrill:
    """The hand on show changes only when the visitor asks, whatever another tab does to the record."""

    def __init__(
        self, presenter: Presenter, bank: Bank, folder: Path, tell: Tell, rules: Rules, focus: str
    ) -> None:
        """`rules` are as they shape a chart, and `focus` is "all", "card" or the first word of some rows."""
        self._presenter, self._bank, self.rules, self._focus = presenter, bank, rules, focus
        self._or_else = OrElseAnswers(folder, tell)
        self._luck = Random()
        self._asking: _Asking | None = None
        self._version = 0
        self._ten = Ten()
        self._syllabus = Awaited(presenter, Syllabus)  # not tried again until the visitor deals or chooses
        self._lengthened: set[Syllabus] = set()  # those whose longer hands have been sent for

    @property
    def best_chart(self) -> Chart | None:
        """None until these rules' odds have been worked out."""
        syllabus = self._syllabus.get(self.rules)
        return syllabus.best if syllabus else None

    def record(self) -> Record:
        """Of hands of every length."""
        return merged(practice_record.read_answers(self._bank, self.rules), self._or_else.read(self.rules))

    def forget(self) -> None:
        practice_record.forget_answers(self._bank, self.rules)
        self._or_else.forget(self.rules)

    def practise(self, rules: Rules, focus: str) -> None:
        self._syllabus.retry()
        if (rules, focus) != (self.rules, self._focus):
            self.rules, self._focus = rules, focus
            self.start_again()

    def start_again(self) -> None:
        self._asking, self._ten = None, Ten()
        self._version += 1

    def do_act(self, message: Message) -> None:
        action, asking = message.text("action"), self._asking
        if message.get("version", int) != self._version or not asking or asking.answer:
            return  # the second half of a double tap
        if reason := asking.view.why_not(action):
            raise Error(reason)
        right = asking.syllabus.is_right(asking.decision, action)
        syllabus, place = asking.syllabus, place_of(asking.decision)
        if len(asking.decision.hand) > 2 and has_or_else(place, syllabus.best):
            self._or_else.add(self.rules, place, action, right)
        else:
            practice_record.add_answer(self._bank, self.rules, place, action, right)
        if syllabus not in self._lengthened:  # only now, so that the first hand waits for no solver
            self._lengthened.add(syllabus)
            self._presenter.start_job(unreported(later_decisions, self.rules), syllabus.add_longer)
        self._ten.add(None if right else _miss(asking, action))
        self._asking = asking._replace(answer=action)
        self._version += 1

    def do_deal(self, message: Message) -> None:
        self._syllabus.retry()
        if message.get("version", int) == self._version and self._asking and self._asking.answer:
            self._ten.go_on()
            self._asking = None
            self._version += 1

    def describe(self, card: ShortestCard | None) -> State:
        syllabus = self._syllabus.get(self.rules)
        if self._syllabus.failed:
            waiting = describe_waiting(self.rules, _FAILED)
            return waiting | {"buttons": {**waiting["buttons"], "deal": None}}
        if self._asking is None and syllabus:
            self._asking = self._ask(syllabus, card)
        if self._asking is None:
            return describe_waiting(self.rules, "Working out the odds for these rules…")
        return {"version": self._version, "ten": self._ten.describe(), **_describe(self._asking)}

    def _ask(self, syllabus: Syllabus, card: ShortestCard | None) -> _Asking:
        record, or_else = practice_record.read_answers(self._bank, self.rules), self._or_else.read(self.rules)
        both, luck = merged(record, or_else), self._luck
        places = [place for place in syllabus.places if self._focus in ("all", "card", place[0].split()[0])]
        longer: Place | None = None
        place = next_on_card(card, both, luck) if card and self._focus == "card" else None
        if place in record and record[place].right != both[place].right and syllabus.has_longer(place):
            longer = place  # only its "or else" is missed
        elif not place and answers_given(record) % 2 and luck.random() < _LONGER_SHARE:
            ready = list(filter(syllabus.has_longer, places))
            longer = next_longer_place(ready, record, or_else, syllabus.best, luck)
        place = longer or place or next_place(places, record, luck)
        decision, known = syllabus.pick(place, luck, longer=bool(longer)), both if longer else record
        again = place in known and not known[place].right
        return _Asking(syllabus, decision, syllabus.deal(decision, luck), again)


def describe_waiting(rules: Rules, prompt: str) -> State:
    """Every button is in its place, and off."""
    shown = surface.describe(empty_view(rules))
    buttons = dict.fromkeys(shown["buttons"], prompt)
    return {"version": -1, "buttons": buttons, "controls": shown["controls"], "prompt": prompt}


def _describe(asking: _Asking) -> State:
    shown = surface.describe(asking.view, stakes=(1,), why_not_deal="Choose a play first.")
    hand = shown["felt"]["spots"][0]["hands"][0]
    state = {
        "dealer": shown["felt"]["dealer"]["cards"],
        "hand": hand["cards"],
        "total": hand["total"],
        "note": "You missed this one last time." if asking.again else None,
        "prompt": f"{reasons.situation(asking.decision)}. What is your play?",
        "buttons": shown["buttons"],
        "controls": shown["controls"],
    }
    if asking.answer is None:
        return state
    values = asking.decision.values
    plays = [
        {**play, "price": signed(values[play["name"]]) if play["name"] in values else None}
        for play in shown["controls"]["plays"]
    ]
    return state | {
        "verdict": reasons.verdict(asking.syllabus, asking.decision, asking.answer),
        "buttons": {**dict.fromkeys(shown["buttons"], "Deal the next hand first."), "deal": None},
        "controls": {**shown["controls"], "plays": plays},
        "hint": _VALUES_HINT,
    }


def _miss(asking: _Asking, action: str) -> Miss:
    verdict = reasons.verdict(asking.syllabus, asking.decision, action)
    situation = reasons.situation(asking.decision)
    return Miss(f"{situation}: {verdict['headline'].lower()}", verdict["cost"])
