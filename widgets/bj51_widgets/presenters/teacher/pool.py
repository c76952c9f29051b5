"""The teacher's pool: hand-ins go in, and the class's charts and tables come out."""

from collections.abc import Sequence
from functools import partial

from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import MOST_BYTES
from bj51.classroom.pool import MOST_FILES, MOST_STUDENTS, Pool
from bj51.errors import Error, quote
from bj51_widgets.presenters.base import Presenter, State
from bj51_widgets.presenters.message import Message
from bj51_widgets.presenters.teacher.results import File, Results, Sheet, work_out
from bj51_widgets.presenters.teacher.summary import counted

BATCH_BYTES = 1_000_000  # Lab and hubs close a connection on a message over 10 MiB


class _UnderThePool(Presenter):
    styles = ("classroom/teacher.css",)
    sheet = Sheet()

    def show(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.publish()


class ClassChartsPresenter(_UnderThePool):
    script = "classroom/charts.js"

    def __repr__(self) -> str:
        return "The class's charts appear here once files are added."

    def describe(self) -> State:
        return {"charts": list(self.sheet.charts)}


class ClassTablesPresenter(_UnderThePool):
    script = "classroom/tables.js"

    def __repr__(self) -> str:
        return "The class's tables appear here once files are added."

    def describe(self) -> State:
        return {"results": self.sheet.tables}


class ClassPoolPresenter(Presenter):
    script = "classroom/pool.js"
    styles = ("meter.css", "classroom/teacher.css")

    def __init__(self) -> None:
        super().__init__()
        self.charts, self.tables = ClassChartsPresenter(), ClassTablesPresenter()
        self._results = Results(Pool())
        self._waiting: list[File] = []  # received, and not in the pool yet
        self._remarks: Sequence[State] = ()
        self._chosen: Activity | None = None
        self._hide_names = False

    def __repr__(self) -> str:
        return self._status()

    def do_add(self, message: Message) -> None:
        """Take one batch of files. They are read together, once a batch does not say that `more` follow."""
        files, more = _read_files(message), "more" in message and message.get("more", bool)
        if len(self._waiting) + len(files) > MOST_STUDENTS:
            self._work_out()
            raise Error("Too many files are waiting to be read. When they are done, add the last ones again.")
        self._waiting += files
        if more:
            self.stop_metered_job()  # the last batch starts it again, with every file that waits
        else:
            self._work_out()

    def do_show(self, message: Message) -> None:
        query = message.text("activity", longest=1000)
        activity = next((each for each in self._results.pool.activities() if each.query == query), None)
        if activity is None:
            raise Error(f"Nobody has handed in {quote(query)}. Choose from the list.")
        self._chosen = activity
        self._work_out()

    def do_stop(self, message: Message) -> None:
        self._give_up("You stopped the reading. Add it again.")

    def do_hide_names(self, message: Message) -> None:
        self._hide_names = message.get("on", bool)
        self._show_sheet()

    def do_clear(self, message: Message) -> None:
        self.stop_metered_job()
        self._results, self._waiting, self._remarks, self._chosen = Results(Pool()), [], (), None
        self._show_sheet()

    def do_scores(self, message: Message) -> None:
        if self.progress():
            raise Error("The scores are still being worked out. Wait for that, or stop it.")
        if not self._results.scores:
            raise Error("There are no scores yet. Add hand-in files first.")
        self.download(message, "bj51-scores.csv", self._results.scores)

    def progress(self) -> State | None:
        # A page may be closed before its last batch, and the next must be able to stop the wait.
        receiving = {"fraction": None, "text": "Receiving files…"} if self._waiting else None
        return super().progress() or receiving

    def _work_out(self) -> None:
        work = partial(work_out, self._results.pool, tuple(self._waiting), self._chosen)
        self.start_metered_job("Working it out…", work, self._keep, self._failed)

    def _keep(self, results: Results) -> None:
        if self._waiting:
            self._remarks = results.remarks
        self._results, self._waiting = results, []
        self._show_sheet()

    def _failed(self, error: Exception) -> None:
        self._give_up("The reading broke off. Add it again.")
        raise error

    def _give_up(self, why: str) -> None:
        """The pool stays as it was, and each file that did not get in is named."""
        self.stop_metered_job()
        if self._waiting:
            self._remarks = [{"name": file.name, "text": why, "refused": True} for file in self._waiting]
        self._waiting, self._chosen = [], self._chosen and self._results.activity

    def _show_sheet(self) -> None:
        for presenter in (self.charts, self.tables):
            presenter.show(self._results.anonymous if self._hide_names else self._results.named)

    def _status(self) -> str:
        if self._waiting:
            return f"Adding {counted(len(self._waiting), 'file')}…"
        if self._results.activity is None:
            return "No hand-ins yet."
        counts = self._results.pool.activities()
        total, shown = sum(counts.values()), counts[self._results.activity]
        others = f" {total - shown} more played other deals: choose them below." if total > shown else ""
        return f"{counted(shown, 'student')}.{others}"

    def describe(self) -> State:
        activity, remarks = self._chosen or self._results.activity, list(self._remarks)
        if self._hide_names and remarks:  # file names and remarks both name students
            refused = sum(remark["refused"] for remark in remarks)
            text = f"{refused} not loaded. Show names to see which, and why."
            remarks = [
                {"name": f"Remarks on {counted(len(remarks), 'file')}", "text": text, "refused": False}
            ]
        counts = self._results.pool.activities()
        return {
            "limits": {"files": MOST_FILES, "bytes": MOST_BYTES, "batch": BATCH_BYTES},
            "status": self._status(),
            "remarks": remarks,
            "activities": [[each.query, f"{each.title} ({count})"] for each, count in counts.items()],
            "activity": activity and activity.query,
            "hide_names": self._hide_names,
        }


def _read_files(message: Message) -> list[File]:
    """One that is empty, too large or unreadable comes with no buffer."""
    listed = message.get("files", list)
    if len(listed) > MOST_FILES:
        raise Error(f"That is {len(listed)} files, and the limit is {MOST_FILES} at once. None was added.")
    buffers, files = iter(message.buffers), []
    for file in map(Message, listed):
        size, data = file.get("size", int), None
        if file.get("read", bool):
            data = bytes(next(buffers, b"")) if size else b""
            if len(data) != size:
                raise Error("The files did not arrive whole. Add them again.")
        files.append(File(file.text("name").encode(errors="replace").decode(), size, data))
    return files
