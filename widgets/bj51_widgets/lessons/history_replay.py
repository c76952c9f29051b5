"""A downloaded history, checked by the engine and dealt again on the page."""

from functools import partial
from typing import NamedTuple

import bj51
from bj51.errors import Error
from bj51.evidence.simulator import play_by_chart
from bj51.figures.charts import chart_and_edge
from bj51.game.events import Decided
from bj51.game.round import fold
from bj51.jobs import Report
from bj51.replay import Replay, replay
from bj51.replay.reading import parse_export
from bj51.rules import CENTS_PER_JBIT
from bj51.saving.codec import Record, decode_event
from bj51.text.money import jbits
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import scene

MOST_BYTES = 8 * 10**6  # Lab and hubs close the socket on a message over 10 MiB
_TOO_LARGE = (
    f"That file is over {MOST_BYTES // 10**6} MB, the limit here. The command bj51 replay takes any length."
)
_SAMPLE_ROUNDS = 12


class _Checked(NamedTuple):
    name: str
    export: Record
    found: Replay


@shown_in(Panel)
class HistoryReplay(Presenter):
    """Checks a JSON export as `bj51 replay` does, shows its rounds, and lets the reader forge one."""

    script = "lessons/history_replay.js"
    styles = ("cards.css", "table/felt.css", "meter.css", "lessons/evidence.css")

    def __init__(self) -> None:
        super().__init__()
        self._checked: _Checked | None = None
        self._forged: Replay | None = None
        self._round = 1

    def __repr__(self) -> str:
        return "Run this notebook to replay a history that you have downloaded from a table."

    def do_open(self, message: Message) -> None:
        name, data = message.text("name", longest=255), b"".join(message.buffers)
        self._forget()
        size = message.get("size", int) if "size" in message else len(data)
        if max(size, len(data)) > MOST_BYTES:  # the page sends only the size of such a file
            raise Error(_TOO_LARGE)
        if size != len(data):
            raise Error("That file could not be read. Choose it again.")
        self.start_metered_job("Reading…", partial(_check_file, name, data), self._keep)

    def do_sample(self, message: Message) -> None:
        self._forget()
        self.start_metered_job("Playing…", _check_sample, self._keep)

    def do_go(self, message: Message) -> None:
        self._round = message.number("round", 1, self._agreed().found.rounds)
        self.stop_metered_job()
        self._forged = None

    def do_forge(self, message: Message) -> None:
        work = partial(_check_forgery, self._agreed().export, self._round)
        self.start_metered_job("Forging…", work, self._keep_forged)

    def describe(self) -> State:
        checked = self._checked
        return {
            "limit": MOST_BYTES,
            "verdict": checked and _verdict(checked),
            "round": self._describe_round(checked) if checked and checked.found.rounds else None,
        }

    def _agreed(self) -> _Checked:
        if self._checked is None or not self._checked.found.rounds:
            raise Error("Choose a history first.")
        return self._checked

    def _forget(self) -> None:
        """No verdict, given or still to come, may stand beside the next file's refusal."""
        self.stop_metered_job()
        self._checked = None

    def _keep(self, checked: _Checked) -> None:
        self._checked, self._forged, self._round = checked, None, 1

    def _keep_forged(self, found: Replay) -> None:
        self._forged = found

    def _describe_round(self, checked: _Checked) -> State:
        record = checked.export["rounds"][self._round - 1]
        events = [decode_event(event) for event in record["events"]]
        round_, net = fold(events), record["net_cents"]
        choices = ", ".join(event.action for event in events if isinstance(event, Decided)) or "none"
        felt = scene.felt(round_, f"{checked.name} {self._round}", round_.stakes)
        return {
            "number": self._round,
            "of": checked.found.rounds,
            "felt": {**felt, "marker": False},
            "sentence": f"Round {self._round:,}. Choices: {choices}. Result: {jbits(net, signed=True)}.",
            "forgery": self._forged and _forgery(self._forged, net),
        }


def _verdict(checked: _Checked) -> State:
    found = checked.found
    if found.difference is None:
        outcome = "agrees" if found.complete else "unproven"
        return {"name": checked.name, "outcome": outcome, "text": repr(found), "detail": None}
    whole = found.rounds == len(checked.export["rounds"])
    part = "The list of shoes" if whole else f"Round {found.rounds + 1:,}"
    text = f"{part} is not what the engine gives. The file has been changed, or damaged."
    return {"name": checked.name, "outcome": "differs", "text": text, "detail": found.difference}


def _forgery(found: Replay, net_cents: int) -> str:
    claim = f"A copy of the file now says {jbits(net_cents + CENTS_PER_JBIT, signed=True)} for this round."
    if found.difference is None:
        return f"{claim} The replay did not notice."
    return f"{claim} Caught: the replay stops at round {found.rounds + 1:,}."


def _replay(export: Record, report: Report) -> Replay:
    return replay(export, lambda done, rounds: report(done / rounds, f"Round {done:,} of {rounds:,}…"))


def _check_file(name: str, data: bytes, report: Report) -> _Checked:
    export = parse_export(data, name)
    return _Checked(name, export, _replay(export, report))


def _check_sample(report: Report) -> _Checked:
    table = bj51.Table(seed=51)
    chart, _ = chart_and_edge(table.rules)
    for _ in range(_SAMPLE_ROUNDS):
        play_by_chart(table, chart, (1, 2))
    return _check_file("A sample", b"".join(table.export_chunks(".json")), report)


def _check_forgery(export: Record, number: int, report: Report) -> Replay:
    rounds = list(export["rounds"])
    true = rounds[number - 1]
    rounds[number - 1] = {**true, "net_cents": true["net_cents"] + CENTS_PER_JBIT}
    return _replay({**export, "rounds": rounds}, report)
