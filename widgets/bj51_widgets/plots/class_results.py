"""The class's two charts: results against the prediction, and the choices missed most."""

import textwrap
from collections.abc import Mapping, Sequence

import altair as alt

from bj51.classroom.pool import Miss, Student, edge_predicts
from bj51.text.money import counted
from bj51_widgets.plots.theme import BLUE, GREY, ORANGE, chart_of, heading, line_at, tips

Drawn = alt.LayerChart | alt.FacetChart

_LABEL_LETTERS = 18  # on a line, which leaves a phone room for the plot
_LINE, _ROW_GAP = 14, 10  # px


def results_chart(students: Mapping[str, Student]) -> Drawn:
    """A row for each label: what its choices predict, and what the cards paid."""
    rows, height = [], 0
    for label, student in sorted(students.items(), key=lambda pair: pair[1].standing):
        lines = _label_lines(label, student)
        rows.append(
            {
                "student": label,
                "lines": "\n".join(lines),
                "top": height + _ROW_GAP / 2,
                "middle": height + (_ROW_GAP + _LINE * len(lines)) / 2,
                "given_up": round(student.given_up, 3),
                "Predicted": round(student.predicted, 2),
                "Actual": student.result,
            }
        )
        height += _ROW_GAP + _LINE * len(lines)
    downwards = alt.Scale(domain=[height, 0], nice=False)
    # Names are only drawn. As a key or in an expression, one such as "constructor" breaks Vega.
    base = chart_of(rows).encode(
        alt.Y("middle:Q", scale=downwards, axis=None),
        tooltip=tips(
            ("student:N", "Student"),
            ("given_up:Q", "Given up", ".3f"),
            ("Predicted:Q", "Predicted", "+.2f"),
            ("Actual:Q", "Actual", "+.1f"),
        ),
    )
    names = base.mark_text(align="right", baseline="top", dx=-6, lineBreak="\n", lineHeight=_LINE).encode(
        x=alt.value(0), y=alt.Y("top:Q", scale=downwards, axis=None), text=alt.Text("lines:N")
    )
    guides = base.mark_rule(color=GREY, opacity=0.25, aria=False)
    kinds = ["Predicted", "Actual"]
    luck = base.mark_rule(color=GREY, strokeWidth=2).encode(x=alt.X("Predicted:Q"), x2=alt.X2("Actual:Q"))
    dots = (
        base.transform_fold([*kinds], as_=["kind", "jbits"])
        .mark_point(filled=True, size=110, opacity=1)
        .encode(
            alt.X("jbits:Q", title="Jbits won", axis=alt.Axis(tickCount=6), scale=alt.Scale(padding=12)),
            alt.Color("kind:N", scale=alt.Scale(domain=kinds, range=[BLUE, ORANGE])),
            alt.Shape("kind:N", scale=alt.Scale(domain=kinds, range=["circle", "diamond"])),
        )
    )
    edge = edge_predicts(list(students.values()))
    return alt.layer(
        names,
        guides,
        luck,
        line_at(alt.XDatum(round(edge, 3)), strokeDash=[5, 4]),
        dots,
        title=heading(
            "Results against the prediction",
            "Least given up first. The gap in each row is luck. "
            "The dashed line is what the exact edge predicts for as many shuffled deals.",
        ),
        description=f"Predicted and actual results of {counted(len(rows), 'student')}.",
        height=height,
    )


def _label_lines(label: str, student: Student) -> list[str]:
    """Wrapped and never cut, since two names may differ only at the end."""
    how_far = f"({len(student.deals)} of {student.hand_in.activity.details.deals} deals)"
    return [*textwrap.wrap(label, _LABEL_LETTERS), *([] if student.finished else [how_far])]


def misses_chart(misses: Sequence[Miss]) -> Drawn:
    """It gives no answer away, since the class has yet to discuss them."""
    kinds = ["Own cards decide", "Other spot matters"]
    rows = [
        {
            "rank": rank,
            "choice": miss.title,
            "kind": kinds[miss.other_spot_matters],
            "missed": miss.missed,
            "faced": miss.faced,
        }
        for rank, miss in enumerate(misses, 1)
    ]
    base = chart_of(rows).encode(alt.Y("rank:O", axis=None))
    bars = base.mark_bar(height=14, yOffset=8).encode(
        alt.X(
            "missed:Q", title="Students who missed it", axis=alt.Axis(tickMinStep=1, format="d", tickCount=5)
        ),
        alt.Color("kind:N", scale=alt.Scale(domain=kinds, range=[BLUE, ORANGE])),
        tooltip=tips(("choice:N", "Choice"), ("missed:Q", "Missed by"), ("faced:Q", "Faced by")),
    )
    labels = base.mark_text(align="left", dy=-9).encode(x=alt.value(0), text=alt.Text("choice:N"))
    return alt.layer(
        bars,
        labels,
        title=heading("The choices missed most"),
        description="Missed most: " + "; ".join(f"{row['choice']}, by {row['missed']}" for row in rows) + ".",
        height=40 * len(rows),
        padding={"top": 24, "left": 4, "right": 4, "bottom": 4},
    )
