"""The charts of "The price of a card"."""

from collections.abc import Mapping, Sequence

import altair as alt

from bj51_widgets.plots.theme import BLUE, GREY, INK, ORANGE, chart_of, line_at, scale_of, tips, titled
from bj51_widgets.plots.units import signed

_SAME, _CHANGED = "Same first move", "The look changes it"
_NEITHER, _BUST, _SAFE = "No bargain", "Buy bust", "Buy safe"


def hole_by_hole(
    chances: Mapping[int, float], knowing: Mapping[int, Mapping[str, float]], blind: Mapping[str, float]
) -> alt.LayerChart:
    """For each hole card, a bar as wide as its chance and as tall as the best of its action values."""
    usual = max(blind, key=blind.__getitem__)
    rows, start = [], 0.0
    for hole, chance in chances.items():
        best = max(knowing[hole], key=knowing[hole].__getitem__)
        rows.append(
            {
                "hole": "A" if hole == 1 else str(hole),
                "from": round(start, 4),
                "middle": round(start + chance / 2, 4),
                "to": round(start + chance, 4),
                "chance": f"{chance:.1%}",
                "best": best,
                "value": round(knowing[hole][best], 4),
                "kind": _SAME if best == usual else _CHANGED,
            }
        )
        start += chance
    seeing = sum(chance * max(knowing[hole].values()) for hole, chance in chances.items())

    axis = alt.Axis(title="His hole card", titlePadding=26, labels=False, grid=False)
    x = alt.X("from:Q", axis=axis, scale=alt.Scale(domain=[0, 1]))
    y = alt.Y("value:Q", title="Average result, in stakes", axis=alt.Axis(tickCount=5))
    colour = alt.Color("kind:N", scale=scale_of({_SAME: GREY, _CHANGED: BLUE}))
    names = {"hole": "Hole card", "chance": "Chance", "best": "Best play", "value": "Average result"}
    tooltip = [alt.Tooltip(f"{field}:N", title=name) for field, name in names.items()]
    base = chart_of(rows)
    bars = base.mark_rect(stroke=INK, strokeWidth=0.5, aria=False)
    labels = base.mark_text(y="height", dy=14, fontWeight="bold", aria=False)
    others = " or ".join(dict.fromkeys(str(row["best"]) for row in rows if row["kind"] == _CHANGED))
    change = f"Some hole cards make you {others}." if others else "No hole card changes that."
    return titled(
        [
            bars.encode(x=x, x2=alt.X2("to:Q"), y=y, y2=alt.Y2Datum(0), color=colour, tooltip=tooltip),
            labels.encode(x=alt.X("middle:Q"), text=alt.Text("hole:N")),
            line_at(alt.YDatum(round(blind[usual], 4)), strokeWidth=2, strokeDash=[5, 4]),
            line_at(alt.YDatum(round(seeing, 4)), strokeWidth=2, strokeDash=[]),
        ],
        f"The look is worth {abs(seeing - blind[usual]):.3f}",
        f"Blind, you {usual} and average {signed(blind[usual])} (dashed). {change} "
        f"Seeing it, you average {signed(seeing)} (solid).",
        "; ".join(f"{row['hole']}: {row['best']}, {row['value']}" for row in rows),
        height=230,
    )


def bargains(offers: Sequence[tuple[int, float]], bust_price: float, safe_price: float) -> alt.LayerChart:
    """A dot for each (cards seen, chance of a bust), over the band in which neither ticket pays."""
    low, high = round(1 - safe_price, 4), bust_price
    rows = [
        {
            "seen": seen,
            "chance": chance,
            "kind": _BUST if chance > high else _SAFE if chance < low else _NEITHER,
        }
        for seen, chance in offers
    ]
    kinds = {_BUST: ORANGE, _NEITHER: GREY, _SAFE: BLUE}
    shapes = {_BUST: "triangle-up", _NEITHER: "circle", _SAFE: "triangle-down"}
    dots = chart_of(rows).mark_point(filled=True, size=55, opacity=0.7, aria=False)
    dots = dots.encode(
        x=alt.X("seen:Q", title="Cards seen since the shuffle", axis=alt.Axis(grid=False, tickCount=6)),
        y=alt.Y(
            "chance:Q",
            title="True chance of a bust",
            scale=alt.Scale(zero=False),
            axis=alt.Axis(format="%", tickCount=5),
        ),
        color=alt.Color("kind:N", scale=scale_of(kinds)),
        shape=alt.Shape("kind:N", scale=scale_of(shapes)),
        tooltip=tips(("seen:Q", "Cards seen"), ("chance:Q", "Busts", ".1%")),
    )
    band = chart_of([{}]).mark_rect(color=GREY, opacity=0.25, aria=False)
    return titled(
        [band.encode(y=alt.YDatum(low), y2=alt.Y2Datum(high)), dots],
        f"{len(rows)} hits on hard 16",
        f"Riemann’s prices protect him only inside the band, from {low:.0%} to {high:.0%}.",
        ", ".join(f"{kind}: {sum(row['kind'] == kind for row in rows)}" for kind in kinds),
        height=260,
    )
