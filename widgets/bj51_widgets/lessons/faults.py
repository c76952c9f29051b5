"""The widgets that show planted faults."""

from bj51.evidence import Fault
from bj51_widgets.panel import Panel
from bj51_widgets.presenters.lessons.faults import FaultBenchPresenter, SameDealPresenter


class SameDeal(Panel):
    """A fault's set deal at two tables, A and B. The reader is not told that B is the faulty one."""

    def __init__(self, fault: Fault | str) -> None:
        super().__init__(SameDealPresenter(fault))


class FaultBench(Panel):
    """Choose a fault, read its code, plant it, and see which claim catches it."""

    def __init__(self, fault: Fault | str = "lost-cent") -> None:
        super().__init__(FaultBenchPresenter(fault))
