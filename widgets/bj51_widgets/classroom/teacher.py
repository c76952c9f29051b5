"""The teacher's pool: hand-ins go in, and the class's charts and tables come out."""

import time
from collections.abc import Sequence

import ipywidgets

from bj51 import Error
from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import MOST_BYTES, check_size
from bj51.classroom.pool import MOST_FILES, Pool, Student, most_missed, write_scores
from bj51.errors import quote
from bj51_widgets.classroom import summary
from bj51_widgets.classroom.charts import misses_chart, results_chart
from bj51_widgets.classroom.summary import counted
from bj51_widgets.lessons.charts import render
from bj51_widgets.old_panel import Message, Panel, State

_MISSES_SHOWN = 6
_PROGRESS_SECONDS = 0.2


class ClassTables(Panel):
    """The figures behind a pool's charts."""

    script = "classroom/tables.js"
    styles = ("classroom/teacher.css",)

    def __init__(self) -> None:
        super().__init__()
        self.show(None)

    def show(self, results: State | None) -> None:
        self._results = results
        self._publish()

    def __repr__(self) -> str:
        return "The class's tables appear here once files are added."

    def _describe(self) -> State:
        return {"results": self._results}


class ClassPool(Panel):
    """Takes hand-in files. Show its `charts` and `tables` under it."""

    script = "classroom/pool.js"
    styles = ("classroom/teacher.css",)

    def __init__(self) -> None:
        super().__init__()
        self.charts, self.tables = ipywidgets.Output(), ClassTables()
        self._pool = Pool()
        self._activity: Activity | None = None
        self._students: list[Student] = []
        self._remarks: list[State] = []
        self._hide_names = False
        self._working: str | None = None
        self._reported_at = 0.0
        self._publish()

    def __repr__(self) -> str:
        return self._status()

    def _handle(self, message: Message) -> None:
        try:
            super()._handle(message)
        finally:
            self._working = None

    def _do_add(self, message: Message) -> None:
        files = _read_files(message)
        self._remarks = []
        for done, (name, size, data) in enumerate(files):
            self._report(f"Reading file {done + 1} of {len(files)}…")
            try:
                check_size(size)
                if data is None:
                    raise Error("The browser could not read it. If it is a folder, add the files inside it.")
                if remark := self._pool.add(data):
                    self._remarks.append({"name": name, "text": remark, "refused": False})
            except Error as error:
                self._remarks.append({"name": name, "text": str(error), "refused": True})
        self._remarks.sort(key=lambda remark: not remark["refused"])
        self._show(self._activity)

    def _do_show(self, message: Message) -> None:
        query = message.text("activity", longest=1000)
        activity = next((each for each in self._pool.activities() if each.query == query), None)
        if activity is None:
            raise Error(f"Nobody has handed in {quote(query)}. Choose from the list.")
        self._show(activity)

    def _do_hide_names(self, message: Message) -> None:
        self._hide_names = message.get("on", bool)
        self._show(self._activity)

    def _do_clear(self, message: Message) -> None:
        self._pool, self._remarks = Pool(), []
        self._show(None)

    def _do_scores(self, message: Message) -> None:
        if not self._students:
            raise Error("There are no scores yet. Add hand-in files first.")
        self._download(message, "bj51-scores.csv", write_scores(self._students))

    def _show(self, chosen: Activity | None) -> None:
        """Work out and draw the chosen activity, or else the one that most students played."""
        self._activity, activity = chosen, self._shown(chosen)
        if activity is None:
            self._students, self.charts.outputs = [], ()
            self.tables.show(None)
            return
        self._students = self._pool.students(
            activity, lambda done, total: self._report(f"Valuing student {done + 1} of {total}…")
        )
        labelled = _anonymous(self._students) if self._hide_names else {s.label: s for s in self._students}
        misses = most_missed(self._students)[:_MISSES_SHOWN]
        drawn = [results_chart(labelled), *([misses_chart(misses)] if misses else [])]
        self.charts.outputs = tuple(
            {"output_type": "display_data", "data": data, "metadata": metadata}
            for data, metadata in (render(chart.to_dict()) for chart in drawn)
        )
        self.tables.show(
            {
                "misses": [summary.miss_line(miss) for miss in misses],
                "averages": summary.averages(activity, self._students),
                "students": [summary.student_row(*pair) for pair in labelled.items()],
            }
        )

    def _shown(self, chosen: Activity | None) -> Activity | None:
        return chosen or next(iter(self._pool.activities()), None)

    def _report(self, working: str) -> None:
        self._working = working
        if time.monotonic() - self._reported_at > _PROGRESS_SECONDS:
            self._reported_at = time.monotonic()
            self._publish()

    def _status(self) -> str:
        total, shown = sum(self._pool.activities().values()), len(self._students)
        if not total:
            return "No hand-ins yet."
        others = f" {total - shown} more played other deals: choose them below." if total > shown else ""
        return f"{counted(shown, 'student')}.{others}"

    def _describe(self) -> State:
        activity = self._shown(self._activity)
        remarks = self._remarks
        if self._hide_names and remarks:  # file names and remarks both name students
            refused = sum(remark["refused"] for remark in remarks)
            text = f"{refused} not loaded. Show names to see which, and why."
            remarks = [
                {"name": f"Remarks on {counted(len(remarks), 'file')}", "text": text, "refused": False}
            ]
        return {
            "limits": {"files": MOST_FILES, "bytes": MOST_BYTES},
            "status": self._working or self._status(),
            "remarks": remarks,
            "activities": [
                [each.query, f"{each.title} ({count})"] for each, count in self._pool.activities().items()
            ],
            "activity": activity and activity.query,
            "hide_names": self._hide_names,
        }


def _anonymous(students: Sequence[Student]) -> dict[str, Student]:
    """Numbered by score, since the order of the register would give names away."""
    ranked = sorted(students, key=lambda student: student.standing)
    return {f"Student {number}": student for number, student in enumerate(ranked, 1)}


def _read_files(message: Message) -> list[tuple[str, int, bytes | None]]:
    """Each file's name, size and bytes. One that is empty, too large or unreadable comes with no buffer."""
    listed = message.get("files", list)
    if len(listed) > MOST_FILES:
        raise Error(f"That is {len(listed)} files, and the limit is {MOST_FILES} at once. None was added.")
    buffers, files = iter(message.buffers), []
    for file in map(Message, listed):
        size, data = file.get("size", int), None
        if file.get("read", bool):
            data = bytes(next(buffers, b"")) if size else b""
            if len(data) != size:
                raise Error("The files did not arrive whole, so none was added. Add them again.")
        files.append((file.text("name").encode(errors="replace").decode(), size, data))
    return files
