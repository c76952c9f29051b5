"""Planted faults to look at. Each lives in a private copy of the engine, which no other table can reach."""

from typing import ClassVar

from bj51.evidence import FAULTS, Exposure, Fault, Receipt, expose
from bj51.evidence.faults import find_fault
from bj51.view import View
from bj51_widgets.lessons.checking import CheckingPanel
from bj51_widgets.old_panel import Message, Panel, State
from bj51_widgets.presenters import scene

_STYLES = ("cards.css", "table/felt.css", "lessons/evidence.css")


class SameDeal(Panel):
    """A fault's set deal at two tables, A and B. The reader is not told that B is the faulty one."""

    script = "lessons/same_deal.js"
    styles: ClassVar[tuple[str, ...]] = _STYLES

    def __init__(self, fault: Fault | str) -> None:
        self._exposure = expose(fault)
        super().__init__()
        self._publish()

    def __repr__(self) -> str:
        return f"Table A\n{self._exposure.sound!r}\n\nTable B\n{self._exposure.faulty!r}"

    def _describe(self) -> State:
        return {"tables": _two_felts(self._exposure, "Table A", "Table B")}


class FaultBench(CheckingPanel):
    """Choose a fault, read its edit, plant it, and see which claim catches it."""

    script = "lessons/fault_bench.js"
    styles: ClassVar[tuple[str, ...]] = _STYLES

    def __init__(self, fault: Fault | str = "lost-cent") -> None:
        self._fault = find_fault(fault)
        super().__init__()
        self._publish()

    def __repr__(self) -> str:
        edit = self._fault.edit
        return f"One of {len(FAULTS)} faults, {self._fault!r}\nbj51/{edit.file}\n- {edit.old}\n+ {edit.new}"

    def _do_choose(self, message: Message) -> None:
        self._refuse_if_running()
        self._fault, self._receipt = find_fault(message.text("fault")), None

    def _do_run(self, message: Message) -> None:
        self._start(self._fault)

    def _describe(self) -> State:
        fault, receipt = self._fault, self._receipt
        shown = expose(fault) if receipt and fault.deal else None
        return {
            "faults": [known.name for known in FAULTS],
            "fault": {"name": fault.name, "description": fault.description, **fault.edit._asdict()},
            "progress": self._describe_progress(),
            "outcome": receipt and _outcome(receipt),
            "tables": shown and _two_felts(shown, "Sound", "With the fault"),
        }


def _outcome(receipt: Receipt) -> State:
    if not receipt.failures:
        return {"headline": "Not caught.", "text": "Every claim held, so the checks have a gap."}
    caught = receipt.failures[0]
    rounds = caught.counts.get("rounds")
    where, _, difference = (caught.failure or "").rpartition(": ")
    return {
        "headline": f"Caught after {rounds:,} round{'s' * (rounds > 1)}." if rounds else "Caught.",
        "text": f"This claim no longer holds: “{caught.claim}.” The first difference:",
        "difference": difference,
        "where": where,
    }


def _two_felts(exposure: Exposure, *titles: str) -> list[State]:
    views = exposure.sound, exposure.faulty
    return [{"title": title, "felt": _felt(view)} for title, view in zip(titles, views, strict=True)]


def _felt(view: View) -> State:
    return {**scene.felt(view.round, 1, view.round.stakes), "marker": False, "prompt": view.prompt}
