"""Planted faults to look at. Only the tables of the check in hand have one."""

from bj51.evidence import FAULTS, Exposure, Fault, Receipt, expose
from bj51.evidence.faults import find_fault
from bj51.view import View
from bj51_widgets.lessons import caught
from bj51_widgets.lessons.checking import CheckingPresenter
from bj51_widgets.lessons.source import coloured
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import scene

_STYLES = ("cards.css", "table/felt.css", "meter.css", "lessons/evidence.css")


@shown_in(Panel)
class SameDeal(Presenter):
    """A fault's set deal at two tables, A and B. The reader is not told that B is the faulty one."""

    script = "lessons/same_deal.js"
    styles = _STYLES

    def __init__(self, fault: Fault | str) -> None:
        super().__init__()
        self._exposure = expose(fault)

    def __repr__(self) -> str:
        return f"Table A\n{self._exposure.sound!r}\n\nTable B\n{self._exposure.faulty!r}"

    def describe(self) -> State:
        return {"tables": _two_felts(self._exposure, "Table A", "Table B")}


@shown_in(Panel)
class FaultBench(CheckingPresenter):
    """Choose a fault, read its code, plant it, and see which claim catches it."""

    script = "lessons/fault_bench.js"
    styles = (*_STYLES, "lessons/source.css")

    def __init__(self, fault: Fault | str = "lost-cent") -> None:
        super().__init__()
        self._fault = find_fault(fault)

    def __repr__(self) -> str:
        return f"One of {len(FAULTS)} faults, {self._fault!r}\n\n{self._fault.edit.new}"

    def do_choose(self, message: Message) -> None:
        self.refuse_if_running()
        self._fault, self.receipt = find_fault(message.text("fault")), None

    def do_run(self, message: Message) -> None:
        self.start_check(self._fault)

    def describe(self) -> State:
        fault, receipt = self._fault, self.receipt
        shown = expose(fault) if receipt and fault.deal else None
        return {
            "faults": [known.name for known in FAULTS],
            "fault": {
                "name": fault.name,
                "description": fault.description,
                "overrides": fault.edit.old,
                "lines": coloured(fault.edit.new),
            },
            "outcome": receipt and _outcome(receipt),
            "tables": shown and _two_felts(shown, "Sound", "With the fault"),
        }


def _outcome(receipt: Receipt) -> State:
    if not receipt.failures:
        return {"headline": "Not caught.", "text": "Every claim held, so the checks have a gap."}
    failed = receipt.failures[0]
    return {
        "headline": caught.how_soon(failed),
        "text": f"{caught.in_words(failed)}\nSo this claim fails: “{failed.claim}.”",
        "report": failed.failure,
    }


def _two_felts(exposure: Exposure, *titles: str) -> list[State]:
    views = exposure.sound, exposure.faulty
    return [{"title": title, "felt": _felt(view)} for title, view in zip(titles, views, strict=True)]


def _felt(view: View) -> State:
    return {**scene.felt(view.round, 1, view.round.stakes), "marker": False, "prompt": view.prompt}
