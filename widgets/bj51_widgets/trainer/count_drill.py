"""The counting drill. The page shows a run's cards on its own clock, then sends both counts."""

import secrets
from itertools import groupby

from bj51 import Bank, Rules
from bj51.errors import whole_number
from bj51.tags import HI_LO, count_for_each_deck
from bj51.text.money import signed
from bj51.training import practice_record
from bj51.training.count_runs import Run, runs
from bj51.training.record import CountTally
from bj51_widgets.message import Message
from bj51_widgets.presenter import State
from bj51_widgets.table import scene
from bj51_widgets.table.notices import value_name
from bj51_widgets.trainer.ten import Miss, Ten

LARGEST_ANSWER = 999


class CountDrill:
    def __init__(self, bank: Bank, rules: Rules, card_ms: int) -> None:
        self._bank, self._rules, self._card_ms = bank, rules, card_ms
        self._version = 0
        self._start_again()

    def practise(self, rules: Rules, card_ms: int) -> None:
        if card_ms != self._card_ms:
            self._card_ms, self._ten = card_ms, Ten()
        if rules != self._rules:
            self._rules = rules
            self._start_again()

    def do_check_count(self, message: Message) -> None:
        if message.get("version", int) != self._version:
            return  # the second half of a double tap
        running, true = (
            whole_number(message.get(name, int), f"The {name} count", -LARGEST_ANSWER, LARGEST_ANSWER)
            for name in ("running", "true")
        )
        run = self._run
        practice_record.add_count(self._bank, self._card_ms, running == run.running, true == run.true)
        verdict = _verdict(run, running, true)
        self._ten.add(None if verdict["right"] else Miss(verdict["headline"], verdict["cost"]))
        self._advance(verdict)

    def describe(self) -> State:
        run = self._run
        tally = practice_record.read_count_tallies(self._bank).get(self._card_ms, CountTally())
        return {
            "version": self._version,
            "cards": [scene.card(card) for card in run.cards],
            "card_ms": self._card_ms,
            "before": run.before,
            "largest": LARGEST_ANSWER,
            "tags": _tags(),
            "says": _says(run),
            "verdict": self._verdict,
            "ten": self._ten.describe(),
            "hint": _start(run) if self._verdict else None,
            "scores": [
                {"label": "Seconds a card", "value": f"{self._card_ms / 1000:g}"},
                {"label": "Running right", "value": f"{tally.running_right:,} of {tally.runs:,}"},
                {"label": "True right", "value": f"{tally.true_right:,} of {tally.runs:,}"},
            ],
        }

    def _start_again(self) -> None:
        self._runs, self._ten = runs(self._rules, secrets.token_hex()), Ten()
        self._advance(None)

    def _advance(self, verdict: State | None) -> None:
        self._run, self._verdict = next(self._runs), verdict
        self._version += 1


def _count(number: int) -> str:
    return signed(number, 0)


def _decks(run: Run) -> str:
    return f"{run.decks_left:g} deck{'s' * (run.decks_left != 1)}"


def _tags() -> list[list[str]]:
    """Such as ["2 to 6", "+1"]."""
    groups = [(tag, list(values)) for tag, values in groupby([*range(2, 11), 1], lambda v: HI_LO[v - 1])]
    return [[f"{value_name(values[0])} to {value_name(values[-1])}", _count(tag)] for tag, values in groups]


def _says(run: Run) -> State:
    """For each of the page's phases."""
    return {
        "ready": {"prompt": f"Deal {len(run.cards)} cards, and keep count.", "note": _start(run)},
        "dealing": {"prompt": "Keep count…", "note": _start(run)},
        "asking": {
            "prompt": f"What are the counts, with {_decks(run)} left?",
            "note": "The true count is the running count ÷ the decks left, rounded down.",
        },
    }


def _start(run: Run) -> str:
    if not run.fresh_shoe:
        return f"Same shoe: go on from {_count(run.before)}."
    marker = ", since a 2♣ held aside counts" if run.before else ""
    return f"New shoe: start at {_count(run.before)}{marker}."


def _verdict(run: Run, running: int, true: int) -> State:
    running_right, true_right = running == run.running, true == run.true
    if running_right and true_right:
        headline = "Both right."
    elif running_right:
        headline = f"The true count is {_count(run.true)}, not {_count(true)}."
    else:
        headline = f"The running count is {_count(run.running)}, not {_count(running)}."
    why = f"The true count is {_count(run.running)} ÷ {_decks(run)}, rounded down: {_count(run.true)}."
    if not running_right and not true_right and true == count_for_each_deck(running, run.cards_left):
        why += " You divided your own count rightly."
    return {
        "right": running_right and true_right,
        "headline": headline,
        "cost": f"From {_count(run.before)}, these cards add {_count(run.running - run.before)}.",
        "why": why,
        "cards": [{**scene.card(card), "tag": _count(HI_LO[card.value - 1])} for card in run.cards],
    }
