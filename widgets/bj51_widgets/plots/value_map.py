"""A policy and its values in one picture: a square for each total and up card, and a line where it stands."""

from collections.abc import Mapping

import altair as alt

from bj51.chart import VALUE_NAMES
from bj51_widgets.plots.chart_grid import face
from bj51_widgets.plots.theme import BLUE, INK, ORANGE, chart_of, titled
from bj51_widgets.plots.units import signed

_ROW_PX = 25


def value_map(values: Mapping[tuple[int, int], tuple[float, float]], title: str) -> alt.LayerChart:
    """`values` are of standing and of hitting, by total and up card. A square shows the greater."""
    rows = [
        {"total": total, "up": up, "value": round(max(pair), 5), "text": signed(100 * max(pair), 0)}
        for (total, up), pair in values.items()
    ]
    totals = sorted({total for total, _ in values})
    stands_from = {
        up: min(total for total in totals if values[total, up][0] >= values[total, up][1])
        for up in VALUE_NAMES
    }
    steps = [
        {"up": up + side, "total": total - 0.5} for up, total in stands_from.items() for side in (-0.5, 0.5)
    ]
    ups, ace = list(VALUE_NAMES), "datum.value == 1 ? 'A' : datum.value"
    x = alt.X("left:Q", title="Dealer’s up card", scale=_bands(ups), axis=_every(ups, ace))
    y = alt.Y("low:Q", title=None, scale=_bands(totals), axis=_every(totals, "datum.value"))
    squares = chart_of(rows)
    tints = squares.transform_calculate(
        left="datum.up - 0.48",
        right="datum.up + 0.48",
        low="datum.total - 0.48",
        high="datum.total + 0.48",
        depth="0.06 + 0.7 * abs(datum.value)",
    )
    layers = [
        tints.mark_rect(aria=False).encode(
            x=x,
            x2=alt.X2("right:Q"),
            y=y,
            y2=alt.Y2("high:Q"),
            color=alt.ColorValue(BLUE, condition={"test": "datum.value < 0", "value": ORANGE}),
            opacity=alt.Opacity("depth:Q", scale=None),
        ),
        squares.mark_text(fontSize=alt.ExprRef("width < 400 ? 11 : 13"), aria=False).encode(
            x=alt.X("up:Q"), y=alt.Y("total:Q"), text=alt.Text("text:N")
        ),
        chart_of({**step, "order": order} for order, step in enumerate(steps))
        .mark_line(color=INK, strokeWidth=3, aria=False)
        .encode(x=alt.X("up:Q"), y=alt.Y("total:Q"), order=alt.Order("order:Q")),
    ]
    words = ", ".join(f"{total} against {face(VALUE_NAMES[up])}" for up, total in stands_from.items())
    subtitle = "Stand above the line, and hit below it. Each square is what 100 hands of that total win."
    return titled(layers, title, subtitle, f"Stand from {words}", height=_ROW_PX * len(totals))


def _bands(numbers: list[int]) -> alt.Scale:
    return alt.Scale(domain=[numbers[0] - 0.5, numbers[-1] + 0.5], nice=False)


def _every(numbers: list[int], label: str) -> alt.Axis:
    # Vega thins out the values unless it is also asked for as many ticks.
    return alt.Axis(values=numbers, tickCount=len(numbers), grid=False, labelExpr=label)
