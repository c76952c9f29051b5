"""The bar charts of the lessons on the rules, the deal order and the evidence."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

import altair as alt

from bj51.evidence import Average
from bj51_widgets.plots.theme import BLUE, GREY, ORANGE, chart_of, line_at, tips, titled

_dashed_line = partial(line_at, strokeDash=[5, 4], strokeWidth=1.5)


def bust_bars(chances: Mapping[str, float]) -> alt.LayerChart:
    """Riemann's chance of a bust, for each up card."""
    base = chart_of({"up": up, "chance": round(chance, 6)} for up, chance in chances.items()).encode(
        alt.X("up:N", sort=list(chances), title="His up card", axis=alt.Axis(labelAngle=0)),
        alt.Y("chance:Q", title="Chance of a bust", axis=alt.Axis(format="%", tickCount=5)),
        tooltip=tips(("up:N", "Up card"), ("chance:Q", "Busts", ".1%")),
    )
    return titled(
        [base.mark_bar()],
        "How often Riemann busts",
        "Once he has peeked, if he plays his hand out.",
        ", ".join(f"{up} up {chance:.1%}" for up, chance in chances.items()),
        height=220,
    )


def natural_bars(naturals: Mapping[str, int], shoes: int, chance: float) -> alt.LayerChart:
    """Each seat's naturals in `shoes` deals, against the exact `chance`."""
    rows = [{"seat": seat, "count": count, "share": count / shoes} for seat, count in naturals.items()]
    bars = chart_of(rows).encode(
        alt.X("share:Q", title="Share of deals", axis=alt.Axis(format="%", tickCount=5)),
        alt.Y("seat:N", sort=list(naturals), title=None, scale=alt.Scale(paddingInner=0.3, paddingOuter=0.2)),
        tooltip=tips(("seat:N", "Seat"), ("count:Q", "Naturals"), ("share:Q", "Share", ".2%")),
    )
    luck = 2 * math.sqrt(chance * (1 - chance) / shoes)
    band = chart_of([{}]).mark_rect(color=GREY, opacity=0.3, aria=False)
    band = band.encode(alt.XDatum(round(chance - luck, 6)), alt.X2Datum(round(chance + luck, 6)))
    return titled(
        [band, bars.mark_bar(), _dashed_line(alt.XDatum(round(chance, 6)))],
        f"Naturals from {shoes:,} shuffles",
        "The dashed line is the exact chance. About 19 bars in 20 should end inside the grey band.",
        ", ".join(f"{seat} has {count}" for seat, count in naturals.items()),
        height=190,
    )


def shoe_bars(rounds: Sequence[tuple[int, int]], fresh_below: int) -> alt.LayerChart:
    """The cards in the shoe at the start and at the end of each round."""
    kinds = ["Same shoe next", "Fresh shoe next"]
    rows = [
        {"round": number, "start": start, "end": end, "next": kinds[end < fresh_below]}
        for number, (start, end) in enumerate(rounds, 1)
    ]
    bars = chart_of(rows).encode(
        alt.X("round:O", title="Round", axis=alt.Axis(labelAngle=0)),
        alt.Y("start:Q", title="Cards in the shoe", axis=alt.Axis(tickCount=5)),
        alt.Y2("end:Q"),
        alt.Color("next:N", scale=alt.Scale(domain=kinds, range=[BLUE, ORANGE])),
        tooltip=tips(("round:O", "Round"), ("start:Q", "Cards at the deal"), ("end:Q", "Cards left")),
    )
    return titled(
        [bars.mark_bar(), _dashed_line(alt.YDatum(fresh_below))],
        "The shoe runs down, and restarts",
        f"Each bar runs down through the cards that one round used. The dashed line is at {fresh_below}.",
        ", ".join(f"{start} to {end}" for start, end in rounds),
        height=220,
    )


def average_ranges(averages: Mapping[str, Average], edge: float) -> alt.LayerChart:
    """Each table's average, give or take two standard errors, against the exact `edge`."""
    rows = [
        {"table": name, "rounds": average.rounds}
        | {
            key: round(100 * (average.mean + errors * average.stderr), 2)
            for key, errors in (("low", -2), ("mean", 0), ("high", 2))
        }
        for name, average in averages.items()
    ]
    tooltip = tips(
        ("table:N", "Table"),
        ("mean:Q", "Average", "+.1f"),
        ("low:Q", "From", "+.1f"),
        ("high:Q", "To", "+.1f"),
    )
    base = chart_of(rows).encode(alt.Y("table:N", title=None), tooltip=tooltip)
    ranges = base.mark_bar(height=18, opacity=0.45, cornerRadius=9).encode(
        alt.X("low:Q", title="Jbits won per 100 rounds", axis=alt.Axis(tickCount=6)), alt.X2("high:Q")
    )
    return titled(
        [
            ranges,
            base.mark_circle(size=170, opacity=1).encode(x=alt.X("mean:Q")),
            _dashed_line(alt.XDatum(round(100 * edge, 6))),
        ],
        f"{rows[0]['rounds']:,} rounds at each table",
        "A dot is a table’s average, and its bar is the room to leave for luck. "
        "The dashed line is the exact average for a fresh deck.",
        ", ".join(f"{name} {average!r}" for name, average in averages.items()),
        height=110,
    )
