"""The slow part of the teacher's pool: reading files, valuing every choice and drawing the outcome."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import check_size
from bj51.classroom.pool import Miss, Pool, Student, most_missed, write_scores
from bj51.errors import Error
from bj51.jobs import Report
from bj51_widgets import vega_lite
from bj51_widgets.presenters.base import State
from bj51_widgets.presenters.teacher import summary

_MISSES_SHOWN = 6


class File(NamedTuple):
    name: str
    size: int
    data: bytes | None  # None if the page did not read it


class Sheet(NamedTuple):
    """What goes under the pool."""

    charts: Sequence[vega_lite.Spec] = ()
    tables: State | None = None


class Results(NamedTuple):
    """One activity in a pool. Both sheets are made, so that names can be hidden with no wait."""

    pool: Pool
    remarks: Sequence[State] = ()  # on the files just added
    activity: Activity | None = None
    scores: bytes = b""
    named: Sheet = Sheet()
    anonymous: Sheet = Sheet()


def work_out(pool: Pool, files: Sequence[File], chosen: Activity | None, report: Report) -> Results:
    """A copy of `pool` with `files` added. It shows the chosen activity, or else the one played most."""
    pool = pool.copy()
    remarks = _add(pool, files, report)
    activity = chosen or next(iter(pool.activities()), None)
    if activity is None:
        return Results(pool, remarks)
    students = pool.students(
        activity, lambda done, total: report(done / total, f"Valuing student {done + 1} of {total}…")
    )
    report(None, "Drawing the charts…")
    misses = most_missed(students)[:_MISSES_SHOWN]
    named = _sheet(activity, {student.label: student for student in students}, misses)
    anonymous = _sheet(activity, _numbered(students), misses)
    return Results(pool, remarks, activity, write_scores(students), named, anonymous)


def _add(pool: Pool, files: Sequence[File], report: Report) -> list[State]:
    remarks: list[State] = []
    for done, (name, size, data) in enumerate(files):
        report(done / len(files), f"Reading file {done + 1} of {len(files)}…")
        try:
            check_size(size)
            if data is None:
                raise Error("The browser could not read it. If it is a folder, add the files inside it.")
            if remark := pool.add(data):
                remarks.append({"name": name, "text": remark, "refused": False})
        except Error as error:
            remarks.append({"name": name, "text": str(error), "refused": True})
    return sorted(remarks, key=lambda remark: not remark["refused"])


def _sheet(activity: Activity, students: Mapping[str, Student], misses: Sequence[Miss]) -> Sheet:
    from bj51_widgets.presenters.teacher.charts import misses_chart, results_chart  # Altair is slow to load

    charts = [results_chart(students), *([misses_chart(misses)] if misses else [])]
    tables = {
        "misses": [summary.miss_line(miss) for miss in misses],
        "averages": summary.averages(activity, list(students.values())),
        "students": [summary.student_row(*pair) for pair in students.items()],
    }
    return Sheet([vega_lite.fitted(chart.to_dict()) for chart in charts], tables)


def _numbered(students: Sequence[Student]) -> dict[str, Student]:
    """Numbered by score, since the order of the register would give names away."""
    ranked = sorted(students, key=lambda student: student.standing)
    return {f"Student {number}": student for number, student in enumerate(ranked, 1)}
