"""The chart in which the values of two actions cross."""

from collections.abc import Mapping

import altair as alt

from bj51_widgets.plots.theme import chart_of, tips, titled
from bj51_widgets.plots.units import signed


def value_lines(values: Mapping[str, Mapping[int, float]], title: str, subtitle: str) -> alt.LayerChart:
    """A line for each action, through its value at each of the player's totals."""
    # Rounded, since nbval compares the whole chart and the last bits of a sum vary between machines.
    rows = [
        {"action": action, "total": total, "value": round(value, 6), "text": signed(value)}
        for action, by_total in values.items()
        for total, value in by_total.items()
    ]
    actions = alt.Scale(domain=list(values))
    lines = chart_of(rows).mark_line(strokeWidth=3, point={"size": 70, "opacity": 1}, aria=False)
    encoded = lines.encode(
        x=alt.X("total:O", title="Your total", axis=alt.Axis(labelAngle=0)),
        y=alt.Y("value:Q", title="Value, jbits", axis=alt.Axis(tickCount=5)),
        color=alt.Color("action:N", scale=actions),
        shape=alt.Shape("action:N", scale=actions),
        tooltip=tips(("action:N", "Action"), ("text:N", "Value")),
    )
    words = "; ".join(f"{row['action']} on {row['total']}: {row['text']}" for row in rows)
    return titled([encoded], title, subtitle, words, height=240)
