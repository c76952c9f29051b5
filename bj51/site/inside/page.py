"""A page's side of Python: its cells, and the presenters that they show. See browser/page-worker.js."""

import json
from collections.abc import Callable
from typing import Any

from bj51 import jobs
from bj51.site.inside.cells import Cells, as_json
from bj51.site.inside.working import Dispatcher
from bj51_widgets.hosts import display
from bj51_widgets.hosts.plain import PlainPanel
from bj51_widgets.presenter import Presenter


class LivePage:
    """`post(text, data)` sends the page a message in JSON, and perhaps some bytes."""

    def __init__(self, post: Callable[[str, bytes | None], None], job_workers: Any) -> None:
        self._post = post
        self._cells = Cells(self._show)
        self._presenters: list[Presenter] = []
        self.jobs = Dispatcher(job_workers)
        jobs.use(self.jobs.place)
        display.use(lambda data: None)  # all but the widgets was put on the page when it was built

    def run_cell(self, source: str) -> int:
        """Returns how many widgets there now are."""
        self._cells.run(source)
        return len(self._presenters)

    def _show(self, shown: object) -> None:
        if isinstance(shown, PlainPanel):
            widget = len(self._presenters)
            self._presenters.append(shown.presenter)
            shown.presenter.attach(
                lambda state: self._post(as_json({"widget": widget, "state": state}), None),
                lambda label, data: self._post(json.dumps({"widget": widget, "label": label}), data),
            )

    def receive(self, widget: int, content: str, *buffers: Any) -> None:
        self._presenters[widget].receive(json.loads(content), [buffer.to_bytes() for buffer in buffers])
