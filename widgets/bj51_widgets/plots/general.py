"""The kinds of chart that the lessons draw. Each has a title, units, tooltips and a description in words."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Mapping, Sequence
from statistics import quantiles
from typing import Any

import altair as alt

from bj51_widgets.plots.theme import BLUE, GREY, INK, ORANGE, blue_if, chart_of, scale_of, tips, titled
from bj51_widgets.plots.units import percent, signed

Text = Callable[[float], str]

_PATHS_DRAWN = 12
_TICKS = alt.ExprRef("max(2, width / 90)")


def bar_chart(
    values: Mapping[str, float],
    title: str,
    subtitle: str,
    *,
    unit: str = "Your edge, % of the stake",
    text: Text = percent,
    reach: Sequence[float] = (),
    mark: float = 0,
) -> alt.LayerChart:
    """A bar for each label, blue above `mark` and orange below it. The axis also covers `reach`."""
    # Rounded, since nbval compares the whole chart and the last bits of a sum vary between machines.
    rows = [
        {"label": label, "value": round(value, 6), "text": text(value)} for label, value in values.items()
    ]
    ends = [0, mark, *reach, *(round(value, 6) for value in values.values())]
    axis = alt.Axis(format="~%" if text(1).endswith("%") else "~g", tickCount=_TICKS, labelFlush=False)
    x = alt.X("value:Q", title=unit, axis=axis, scale=alt.Scale(domain=[min(ends), max(ends)]))
    colour = blue_if(f"datum.value >= {mark}")
    tooltip = tips(("label:N", title), ("text:N", unit))
    bars = chart_of(rows).mark_bar(size=20, cornerRadiusEnd=3).encode(x=x, color=colour, tooltip=tooltip)
    start = chart_of([{"value": mark}]).mark_rule(color=INK, aria=False).encode(x=x)
    return _labelled(rows, [bars], start, title, subtitle, row_height=30)


def waterfall(
    edges: Mapping[str, float], title: str, subtitle: str, reach: Sequence[float] = ()
) -> alt.LayerChart:
    """An edge as it moves with each change in turn. A bar runs from the edge before to the edge after."""
    afters = [round(edge, 6) for edge in edges.values()]
    rows = [
        {"label": label, "before": before, "after": after, "text": percent(after)}
        for label, before, after in zip(edges, [0, *afters], afters, strict=False)
    ]
    ends = [0, *reach, *afters]
    axis = alt.Axis(format="~%", tickCount=_TICKS, labelFlush=False)
    x = alt.X("after:Q", title="Your edge", axis=axis, scale=alt.Scale(domain=[min(ends), max(ends)]))
    colour = blue_if("datum.after >= datum.before")
    tooltip = tips(("label:N", "Rule"), ("text:N", "Your edge"))
    bars = chart_of(rows).mark_bar(size=20).encode(x=x, x2=alt.X2("before:Q"), color=colour, tooltip=tooltip)
    ticks = chart_of(rows).mark_tick(color=INK, thickness=3, size=26, opacity=1, aria=False).encode(x=x)
    start = chart_of([{"after": 0}]).mark_rule(color=INK, aria=False).encode(x=x)
    return _labelled(rows, [bars, ticks], start, title, subtitle, row_height=32)


def unseen_cards(
    unseen: Mapping[int, int], gone: Collection[int], safe: int, title: str, subtitle: str
) -> alt.LayerChart:
    """A square for each unseen card by value, blue up to `safe`, and a hollow one for each that is `gone`."""
    kinds = {"Keeps you in": BLUE, "Busts you": ORANGE, "On spot 2": "transparent"}
    names = {value: "A" if value == 1 else str(value) for value in range(1, 11)}
    rows = [
        {
            "card": name,
            "from": place + 0.08,
            "to": place + 0.92,
            "unseen": unseen[value],
            "kind": list(kinds)[2 if place >= unseen[value] else value > safe],
        }
        for value, name in names.items()
        for place in range(unseen[value] + list(gone).count(value))
    ]
    squares = chart_of(rows).mark_bar(stroke=INK, strokeWidth=0.8, cornerRadius=2, aria=False)
    layer = squares.encode(
        x=alt.X("card:N", sort=None, title="Card (10 includes J, Q and K)", axis=alt.Axis(labelAngle=0)),
        y=alt.Y("from:Q", title="Number of cards", axis=alt.Axis(tickMinStep=4)),
        y2=alt.Y2("to:Q"),
        fill=alt.Fill("kind:N", scale=scale_of(kinds), legend=alt.Legend(columnPadding=6)),
        tooltip=tips(("card:N", "Card"), ("unseen:Q", "Unseen")),
    )
    counts = "; ".join(f"{name}: {unseen[value]}" for value, name in names.items())
    return titled([layer], title, subtitle, f"Unseen cards of each value. {counts}", height=220)


def fan(paths: Sequence[Sequence[float]], rounds: int) -> alt.LayerChart:
    """Some players' winnings as lines, over the band that holds nine players in ten."""
    steps = list(zip(*paths, strict=True))  # every player's winnings at each step
    marks = [round(rounds * step / (len(steps) - 1)) for step in range(len(steps))]
    twentieths = [quantiles(step * 2 if len(step) == 1 else step, n=20, method="inclusive") for step in steps]
    lows, middles, highs = ([round(cuts[place], 1) for cuts in twentieths] for place in (0, 9, 18))
    band = chart_of(
        {"round": mark, "low": low, "middle": middle, "high": high}
        for mark, low, middle, high in zip(marks, lows, middles, highs, strict=True)
    )
    drawn = paths[:_PATHS_DRAWN]
    players = chart_of(
        {"player": player, "round": marks, "net": list(path)} for player, path in enumerate(drawn)
    ).transform_flatten(["round", "net"])
    x = alt.X("round:Q", title="Rounds played", axis=alt.Axis(tickCount=_TICKS, grid=False))
    unit = "Won or lost, jbits"
    names = {
        "round": "Round",
        "high": "1 in 20 is above",
        "middle": "Middle player",
        "low": "1 in 20 is below",
    }
    tooltip = [alt.Tooltip(f"{field}:Q", title=name, format=",") for field, name in names.items()]
    ahead = sum(net > 0 for net in steps[-1])
    return titled(
        [
            band.mark_area(opacity=0.2, aria=False).encode(
                x=x, y=alt.Y("low:Q", title=unit), y2=alt.Y2("high:Q")
            ),
            players.mark_line(color=GREY, strokeWidth=1, aria=False).encode(
                x=x, y=alt.Y("net:Q"), detail=alt.Detail("player:N")
            ),
            chart_of([{"net": 0}]).mark_rule(color=INK, aria=False).encode(y=alt.Y("net:Q")),
            band.mark_line(strokeWidth=3, aria=False).encode(x=x, y=alt.Y("middle:Q")),
            _tooltip_strips(band, x, tooltip),
        ],
        f"{ahead} of {len(paths)} players end ahead",
        f"Grey: {len(drawn)} of them. Blue line: the middle player. Band: nine players in ten.",
        f"After {rounds:,} rounds the middle player has {signed(middles[-1], 0)} jbits, "
        f"and nine in ten have between {signed(lows[-1], 0)} and {signed(highs[-1], 0)}",
        height=250,
    )


def chances(
    curves: Mapping[str, Callable[[int], float]],
    rounds: Sequence[int],
    title: str,
    subtitle: str,
    *,
    unit: str,
    log: bool = False,
    along: str = "Rounds played",
) -> alt.LayerChart:
    """One or two chances, as they change `along` the rounds or the like. The second is dashed."""
    noun = along.split()[0]
    fields = dict(zip(("first", "second"), curves, strict=False))
    table = chart_of(
        {"round": count, **{field: round(curves[name](count), 4) for field, name in fields.items()}}
        for count in rounds
    )
    ticks = alt.Axis(values=[10**power for power in range(0, 9, 2)]) if log else alt.Axis(tickCount=_TICKS)
    x = alt.X("round:Q", title=along, scale=alt.Scale(type="log" if log else "linear"), axis=ticks)
    y = alt.Y("chance:Q", title=unit, scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", tickCount=4))
    legend = alt.Legend(symbolType="stroke", symbolSize=300) if len(curves) > 1 else None
    lines = (
        table.transform_fold(list(fields), as_=["field", "chance"])
        .transform_calculate(curve=f"{fields!r}[datum.field]")
        .mark_line(strokeWidth=3, aria=False)
        .encode(
            x=x,
            y=y,
            color=alt.Color("curve:N", scale=alt.Scale(domain=list(curves)), legend=legend),
            strokeDash=alt.StrokeDash("curve:N", scale=alt.Scale(domain=list(curves)), legend=legend),
        )
    )
    tooltip = tips(("round:Q", noun, ","))
    tooltip += [alt.Tooltip(f"{field}:Q", title=name, format=".1%") for field, name in fields.items()]
    quoted = rounds[len(rounds) // 2], rounds[-1]
    words = "; ".join(
        f"{name}: " + ", ".join(f"{curve(count):.1%} after {count:,} {noun.lower()}" for count in quoted)
        for name, curve in curves.items()
    )
    return titled([lines, _tooltip_strips(table, x, tooltip)], title, subtitle, words, height=220)


def share_by(rounds: Sequence[int], players: int) -> Callable[[int], float]:
    """A curve for `chances`: the share of players whose entry in the sorted `rounds` has been reached."""
    return lambda count: bisect_right(rounds, count) / players


def _labelled(
    rows: list[Any], marks: list[alt.Chart], start: alt.Chart, title: str, subtitle: str, row_height: int
) -> alt.LayerChart:
    """`marks` in rows, each with its "label" on the left and its "text" on the right."""
    y = alt.Y("label:N", title=None, sort=None, axis=alt.Axis(labelFontSize=13, labelLimit=130))
    figures = chart_of(rows).mark_text(x="width", align="left", dx=8, fontWeight="bold", aria=False)
    layers = [mark.encode(y=y) for mark in (*marks, figures.encode(text=alt.Text("text:N")))]
    words = "; ".join(f"{row['label']}: {row['text']}" for row in rows)
    return titled([*layers, start], title, subtitle, words, height=row_height * len(rows))


def _tooltip_strips(table: alt.Chart, x: alt.X, tooltip: list[alt.Tooltip]) -> alt.Chart:
    # A line is too thin for a finger, so the whole height answers.
    strips: alt.Chart = table.mark_rule(strokeWidth=16, opacity=0, aria=False).encode(x=x, tooltip=tooltip)
    return strips
