"""The slow part of the teacher's board: valuing every choice and drawing the outcome."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import HandIn
from bj51.classroom.pool import Miss, Pool, Student, most_missed, write_scores
from bj51.jobs import Report
from bj51_widgets.classroom.teacher import summary
from bj51_widgets.plots import vega_lite
from bj51_widgets.presenter import State

MISSES_SHOWN = 6


class Sheet(NamedTuple):
    """What goes under the board."""

    charts: Sequence[vega_lite.Spec] = ()
    tables: State | None = None


class Results(NamedTuple):
    """Both sheets are made, so that names can be hidden with no wait."""

    scores: bytes = b""
    misses: Sequence[Miss] = ()
    named: Sheet = Sheet()
    anonymous: Sheet = Sheet()


def work_out(hand_ins: Sequence[HandIn], report: Report) -> Results:
    """They are all of one activity, and at least one has a deal."""
    activity = hand_ins[0].activity
    students = _value(hand_ins, report)
    report(None, "Drawing the charts…")
    from bj51_widgets.plots.class_results import misses_chart, results_chart  # Altair is slow to load

    misses = most_missed(students)
    missed_most = [vega_lite.fitted(misses_chart(misses[:MISSES_SHOWN]).to_dict())] if misses else []

    def sheet(labelled: Mapping[str, Student]) -> Sheet:
        charts = [vega_lite.fitted(results_chart(labelled).to_dict()), *missed_most]
        return Sheet(charts, _tables(activity, labelled))

    named = sheet({student.label: student for student in students})
    return Results(write_scores(students), misses, named, sheet(_numbered(students)))


def scores_of(hand_ins: Sequence[HandIn], report: Report) -> bytes:
    return write_scores(_value(hand_ins, report))


def _value(hand_ins: Sequence[HandIn], report: Report) -> list[Student]:
    return Pool(hand_ins).students(
        hand_ins[0].activity,
        lambda done, total: report(done / total, f"Valuing student {done + 1} of {total}…"),
    )


def _tables(activity: Activity, students: Mapping[str, Student]) -> State:
    return {
        "averages": summary.averages(activity, list(students.values())),
        "students": [summary.student_row(*pair) for pair in students.items()],
    }


def _numbered(students: Sequence[Student]) -> dict[str, Student]:
    """Numbered by score, since the order of the register would give names away."""
    ranked = sorted(students, key=lambda student: student.standing)
    return {f"Student {number}": student for number, student in enumerate(ranked, 1)}
