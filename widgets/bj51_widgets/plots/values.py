"""Figures of how a value moves: from one deck to another, and with the cards seen."""

from collections.abc import Mapping

import altair as alt

from bj51.chart import VALUE_NAMES
from bj51_widgets.plots.chart_grid import face
from bj51_widgets.plots.theme import BLUE, GREY, ORANGE, blue_if, chart_of, line_at, titled
from bj51_widgets.plots.units import percent, signed

_ROW_PX = 52


def before_and_after(edges: Mapping[str, tuple[float, float]], title: str, subtitle: str) -> alt.LayerChart:
    """An arrow for each label, from one edge to another. It is blue if it ends in the player's favour."""
    rows = [
        {"label": f"{label}: {percent(old)} to {percent(new)}", "old": round(old, 6), "new": round(new, 6)}
        for label, (old, new) in edges.items()
    ]
    x = alt.X("old:Q", title="Your edge", axis=alt.Axis(format="~%", tickCount=5, grid=False))
    base = chart_of(rows).encode(y=alt.Y("label:N", sort=None, axis=None))
    arrows = base.encode(color=blue_if("datum.new > 0"))
    head = {
        "condition": {"test": "datum.new > datum.old", "value": "triangle-right"},
        "value": "triangle-left",
    }
    layers = [
        line_at(alt.XDatum(0), GREY, strokeWidth=1.5),
        arrows.mark_rule(strokeWidth=4, yOffset=8, aria=False).encode(x=x, x2=alt.X2("new:Q")),
        arrows.mark_point(filled=True, opacity=1, size=260, yOffset=8, aria=False).encode(
            x=alt.X("new:Q"), shape=head
        ),
        # Above each arrow, since a phone has no room beside it.
        base.mark_text(x=0, align="left", dy=-12, fontSize=13, aria=False).encode(text=alt.Text("label:N")),
    ]
    words = "; ".join(str(row["label"]) for row in rows)
    return titled(layers, title, subtitle, words, height=_ROW_PX * len(rows))


def pair_map(leads: Mapping[tuple[int, int], float], title: str, subtitle: str) -> alt.LayerChart:
    """A square for each pair of card values, blue above 0 and orange below, with its value in hundredths."""
    names = {value: face(name) for value, name in VALUE_NAMES.items()}
    rows = [
        {
            "high": names[max(pair)],
            "low": names[min(pair)],
            "lead": round(lead, 5),
            "text": signed(100 * lead, 1).removeprefix("+"),  # which would not fit a phone’s square
        }
        for pair, lead in leads.items()
    ]
    order = alt.Scale(domain=list(names.values()), paddingInner=0.06)
    squares = chart_of(rows).encode(
        x=alt.X("low:O", title="Spot 2’s other card", scale=order, axis=alt.Axis(labelAngle=0)),
        y=alt.Y("high:O", title=None, scale=order),
    )
    strongest = round(max(map(abs, leads.values())), 5)
    tints = squares.transform_calculate(depth=f"datum.lead < 0 ? 0.8 : 0.08 + 0.6 * datum.lead / {strongest}")
    below = [
        f"{row['high']} {row['low']}" for row, lead in zip(rows, leads.values(), strict=True) if lead < 0
    ]
    return titled(
        [
            tints.mark_rect(cornerRadius=3, aria=False).encode(
                color=alt.ColorValue(BLUE, condition={"test": "datum.lead < 0", "value": ORANGE}),
                opacity=alt.Opacity("depth:Q", scale=None),
            ),
            squares.mark_text(fontSize=alt.ExprRef("width < 400 ? 12 : 13"), aria=False).encode(
                text=alt.Text("text:N")
            ),
        ],
        title,
        subtitle,
        f"Of {len(rows)} squares these are orange: {', '.join(below) or 'none'}",
        height=300,
    )
