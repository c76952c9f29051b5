"""Figures that lay out every case, so that the reader can count them by eye."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise, product

import altair as alt

from bj51_widgets.plots.theme import BLUE, GREY, INK, ORANGE, chart_of, scale_of, tips, titled

_ON_COLOUR = "#fff"
_ORDERS_ABREAST = 3


def round_mosaic(endings: Mapping[str, float]) -> alt.LayerChart:
    """Your ending against Riemann's, when both have these chances. They run from "bust" up to the best."""
    edges = [round(edge, 4) for edge in accumulate(endings.values(), initial=0)]
    names = list(endings)
    results = {"You win": BLUE, "Push": GREY, "You lose": ORANGE}
    rows = [
        {
            "you": names[you],
            "him": names[him],
            "x": edges[you],
            "x2": edges[you + 1],
            "y": edges[him],
            "y2": edges[him + 1],
            "result": "You win" if you > him else "Push" if you == him != 0 else "You lose",
        }
        for you, him in product(range(len(names)), repeat=2)
    ]
    middles = [round((low + high) / 2, 4) for low, high in pairwise(edges)]
    label = f"{names!r}[indexof({middles!r}, datum.value)]"
    axis = alt.Axis(values=middles, labelExpr=label, grid=False, labelOverlap=False, labelFontSize=12)
    whole = alt.Scale(domain=[0, 1], nice=False)
    square = alt.Scale(domain=[0, 1], nice=False, range=[0, alt.ExprRef("min(width, height)")])
    tiles = chart_of(rows).encode(
        x=alt.X("x:Q", title="Your hand", axis=axis, scale=square),
        x2=alt.X2("x2:Q"),
        y=alt.Y("y:Q", title="Riemann’s hand", axis=axis, scale=whole),
        y2=alt.Y2("y2:Q"),
        fill=alt.Fill("result:N", scale=scale_of(results)),
        tooltip=tips(("you:N", "You"), ("him:N", "Riemann")),
    )
    corner = chart_of([{}]).mark_text(color=_ON_COLOUR, fontSize=15, fontWeight="bold", dy=-5, aria=False)
    return titled(
        [
            tiles.mark_rect(stroke=_ON_COLOUR, strokeWidth=0.7, aria=False),
            corner.encode(alt.XDatum(middles[0]), alt.YDatum(middles[0]), text=alt.value(["Both", "bust"])),
        ],
        "Every way that a round can end",
        "The likelier an ending, the wider its stripe. ★ is a natural.",
        "Wins and losses mirror each other across a diagonal of pushes, but for the corner where both bust. "
        "Each hand ends: " + ", ".join(f"{name} {chance:.1%}" for name, chance in endings.items()),
        height=280,
    )


def draw_orders(places: Mapping[tuple[int, ...], int], busts_from: int) -> alt.LayerChart:
    """Each order of a few card values, with the place of the card that Riemann draws from it."""
    kinds = {"Busts him": BLUE, "Saves him": ORANGE, "Spot 2 takes it": GREY}
    lines = -(-len(places) // _ORDERS_ABREAST)
    rows = [
        {
            "column": number // lines * (len(order) + 0.7) + place,
            "line": number % lines,
            "card": card,
            "his": place == his,
            "kind": list(kinds)[2 if place < his else card < busts_from] if place <= his else None,
        }
        for number, (order, his) in enumerate(places.items())
        for place, card in enumerate(order)
    ]
    width = _ORDERS_ABREAST * (len(next(iter(places))) + 0.7) - 0.7
    across = alt.Scale(domain=[0, round(width, 1)], nice=False)
    cards = chart_of(rows).transform_calculate(end="datum.column + 0.94", middle="datum.column + 0.47")
    y = alt.Y("line:O", axis=None, scale=alt.Scale(paddingInner=0.16))
    box = cards.encode(x=alt.X("column:Q", axis=None, scale=across), x2=alt.X2("end:Q"), y=y)
    busts = sum(order[his] >= busts_from for order, his in places.items())
    return titled(
        [
            box.mark_rect(filled=False, stroke=GREY, strokeWidth=1, cornerRadius=3, aria=False),
            box.transform_filter("datum.kind")
            .mark_rect(cornerRadius=3, aria=False)
            .encode(fill=alt.Fill("kind:N", scale=scale_of(kinds), legend=alt.Legend(columnPadding=6))),
            cards.mark_text(fontSize=13, fontWeight="bold", aria=False).encode(
                x=alt.X("middle:Q"),
                y=y,
                text=alt.Text("card:N"),
                color=alt.ColorValue(INK, condition={"test": "datum.kind", "value": _ON_COLOUR}),
            ),
        ],
        f"Riemann busts in {busts} of {len(places)}",
        "Every order of the shoe, top card on the left.",
        "He draws: " + ", ".join(str(order[his]) for order, his in places.items()),
        height=34 * lines,
    )


def order_stacks(orders: Sequence[str]) -> alt.LayerChart:
    """A dot for each run of a shuffle, stacked on the order that it gives."""
    counts = dict(sorted(Counter(orders).items()))
    rows = [{"order": order, "run": run} for order, count in counts.items() for run in range(count)]
    dots = chart_of(rows).encode(
        x=alt.X("order:N", title="The order that comes out", axis=alt.Axis(labelAngle=0, labelFontSize=14)),
        y=alt.Y("run:O", axis=None, sort="descending"),
        color=alt.ColorValue(
            BLUE, condition={"test": f"datum.run >= {min(counts.values())}", "value": ORANGE}
        ),
    )
    return titled(
        [dots.mark_circle(size=420, opacity=1, aria=False)],
        f"{len(orders)} runs into {len(counts)} orders",
        "Each dot is one run of picks, and all runs are equally likely.",
        ", ".join(f"{order} has {count}" for order, count in counts.items()),
        height=28 * max(counts.values()),
    )
