"""The charts of the lesson on bets and counts."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

import altair as alt

from bj51.figures.betting import CountRow, Evenings
from bj51.rules import CENTS_PER_JBIT
from bj51.simulation import Estimate
from bj51.text.money import jbits
from bj51_widgets.plots.theme import BLUE, GREY, INK, ORANGE, blue_if, chart_of, tips, titled
from bj51_widgets.plots.units import percent, signed

_COUNTS_DRAWN = range(-6, 9)  # the rest are rare, and would squeeze these


def evening_path(run: Estimate) -> alt.LayerChart:
    """The winnings after each round of a run with a history, over a bar for each stake."""
    assert run.history, "the run needs history=True"
    stakes, nets = ((run.history[name] / CENTS_PER_JBIT).tolist() for name in ("stake_cents", "net_cents"))
    totals = list(accumulate(nets))
    table = chart_of(
        {"round": number, "stake": stake, "total": total}
        for number, (stake, total) in enumerate(zip(stakes, totals, strict=True), 1)
    )
    x = alt.X("round:Q", title="Round", axis=alt.Axis(tickCount=5, grid=False))
    tooltip = [alt.Tooltip(f"{field}:Q", title=field.title()) for field in ("round", "stake", "total")]
    result = jbits(run.net_cents, signed=True)
    return titled(
        [
            table.mark_rule(color=ORANGE, strokeWidth=2.5, aria=False).encode(
                x=x, y=alt.Y("stake:Q", title="Jbits")
            ),
            table.mark_line(strokeWidth=2.5, aria=False).encode(x=x, y=alt.Y("total:Q"), tooltip=tooltip),
        ],
        f"Sent home on {result}" if run.ruined else f"This evening ends on {result}",
        "Blue: winnings so far. Orange: each stake.",
        f"In {run.rounds} rounds the largest stake was {max(stakes):g}, "
        f"and the lowest point {signed(min(0, *totals), 1)}",
        height=220,
    )


def sorted_evenings(evenings: Evenings) -> alt.LayerChart:
    """A bar for each hundredth of the evenings, from the worst to the best."""
    rows = [{"from": place, "to": place + 1, "net": net} for place, net in enumerate(evenings.hundredths)]
    bars = chart_of(rows).mark_rect(aria=False)
    layer = bars.encode(
        x=alt.X("from:Q", title="Players, from worst result to best", axis=alt.Axis(tickCount=5, grid=False)),
        x2=alt.X2("to:Q"),
        y=alt.Y("net:Q", title="Won or lost, jbits", axis=alt.Axis(tickCount=6)),
        y2=alt.Y2Datum(0),
        color=blue_if("datum.net > 0"),
        tooltip=tips(("net:Q", "Jbits", "+,.0f")),
    )
    return titled(
        [layer],
        f"{100 * evenings.share_ahead:.0f} players in 100 go home ahead",
        f"On average {signed(evenings.mean, 1)} jbits, give or take {evenings.stderr:.1f}.",
        f"The middle player has {signed(rows[50]['net'], 0)}, "
        f"and the worst hundredth average {signed(rows[0]['net'], 0)}",
        height=240,
    )


def tag_ladder(prices: Mapping[str, float], tags: Mapping[str, int]) -> alt.LayerChart:
    """The cards in order of price, each with its tag."""
    rows = [
        {"card": card, "price": round(prices[card], 6), "tag": signed(tags[card], 0)}
        for card in sorted(prices, key=prices.__getitem__, reverse=True)
    ]
    table = chart_of(rows)
    x = alt.X("price:Q", title="Your gain when one leaves a deck", axis=alt.Axis(format="~%", tickCount=4))
    y = alt.Y("card:N", title="Card", sort=None)
    signs = [{"test": "datum.tag == '0'", "value": GREY}, {"test": "datum.price > 0", "value": BLUE}]
    colour = alt.ColorValue(ORANGE, condition=signs)
    tooltip = tips(("card:N", "Card"), ("price:Q", "Price", "+.2%"))
    tags_at_right = table.mark_text(x="width", align="left", dx=8, fontWeight="bold", aria=False)
    return titled(
        [
            table.mark_rule(strokeWidth=2, aria=False).encode(x=x, x2=alt.X2Datum(0), y=y, color=colour),
            table.mark_circle(size=170, opacity=1, aria=False).encode(
                x=x, y=y, color=colour, tooltip=tooltip
            ),
            tags_at_right.encode(y=y, text=alt.Text("tag:N")),
        ],
        "Ten prices become three tags",
        "Each card’s tag is on the right.",
        "; ".join(f"{card}: {percent(price)}, tag {signed(tags[card], 0)}" for card, price in prices.items()),
        height=240,
    )


def count_walk(counts: Sequence[int]) -> alt.LayerChart:
    """The true count before each round of one shoe."""
    rows = [{"round": number, "count": int(count)} for number, count in enumerate(counts, 1)]
    table = chart_of(rows)
    x = alt.X("round:Q", title="Round", scale=alt.Scale(nice=False), axis=alt.Axis(tickCount=5, grid=False))
    y = alt.Y("count:Q", title="True count", scale=alt.Scale(domain=[-10, 10]), axis=alt.Axis(tickCount=4))
    tooltip = tips(("round:Q", "Round"), ("count:Q", "True count", "+"))
    dots = table.mark_circle(size=45, opacity=1, aria=False)
    return titled(
        [
            table.mark_line(color=GREY, strokeWidth=1.5, aria=False).encode(x=x, y=y),
            dots.encode(x=x, y=y, color=blue_if("datum.count > 0"), tooltip=tooltip),
        ],
        "One shoe, from shuffle to shuffle",
        f"Blue: above zero, in {sum(count > 0 for count in counts)} of {len(rows)} rounds.",
        f"It stays between {signed(min(counts), 0)} and {signed(max(counts), 0)}",
        height=200,
    )


def edge_dots(by_count: Mapping[int, CountRow]) -> alt.LayerChart:
    """The edge at each true count, as a dot whose area is that count's share of the rounds."""
    drawn = {count: row for count, row in by_count.items() if count in _COUNTS_DRAWN}
    rows = [
        {
            "count": count,
            "edge": round(row.mean, 5),
            "error": round(row.stderr, 5),
            "share": round(row.share, 5),
        }
        for count, row in drawn.items()
    ]
    ends = alt.Scale(domain=[_COUNTS_DRAWN[0] - 0.5, _COUNTS_DRAWN[-1] + 0.5], nice=False)
    x = alt.X("count:Q", title="True count", scale=ends, axis=alt.Axis(tickCount=7, grid=False))
    y = alt.Y(
        "edge:Q",
        title="Your edge",
        scale=alt.Scale(domain=[-0.04, 0.04]),
        axis=alt.Axis(format="%", tickCount=4),
    )
    area = alt.Size("share:Q", scale=alt.Scale(domain=[0, 0.3], range=[6, 1500]), legend=None)
    tooltip = tips(
        ("count:Q", "True count", "+"),
        ("edge:Q", "Your edge", "+.2%"),
        ("error:Q", "Give or take", ".2%"),
        ("share:Q", "Share of rounds", ".1%"),
    )
    dots = chart_of(rows).mark_circle(opacity=0.85, aria=False)
    good = sum(row.share for row in by_count.values() if row.mean > 0)
    return titled(
        [
            chart_of([{"edge": 0}]).mark_rule(color=INK, aria=False).encode(y=y),
            dots.encode(x=x, y=y, size=area, color=blue_if("datum.edge > 0"), tooltip=tooltip),
        ],
        f"{good:.0%} of rounds favour you",
        "A dot’s area is how often that count comes up.",
        "; ".join(
            f"at {signed(count, 0)} the edge is {percent(row.mean, 1)}" for count, row in drawn.items()
        ),
        height=260,
    )
