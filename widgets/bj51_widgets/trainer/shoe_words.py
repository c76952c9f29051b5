"""What the Shoe drill says of its marks: the verdict, the finish and the record."""

from bj51.cards import total_of_values
from bj51.tags import CARDS_IN_A_DECK
from bj51.text.display import against
from bj51.text.money import counted, signed
from bj51.text.plays import index_counts, index_rule
from bj51.training import shoe_record
from bj51.training.prices import Prices, is_slip
from bj51.training.shoe_record import ShoeRecord, Tallies
from bj51.training.sitting import Mark, Move, Sitting
from bj51_widgets.presenter import State


def describe(sitting: Sitting, record: ShoeRecord, prices: Prices, ramp: bool) -> State:
    slips = [mark for mark in sitting.marks if is_slip(mark, prices)]
    misses = [
        {"what": f"Round {m.round}, {m.kind}. {_about(m)}{_headline(m)}", "price": _price(m, prices)}
        for m in slips
    ]
    known, chart = shoe_record.learnt(record), sitting.counter.chart
    return {
        "scores": [
            {"label": "Round", "value": str(sitting.rounds)},
            *_scores(shoe_record.tally(sitting.marks, prices), ramp),
        ],
        "verdict": _verdict(sitting, prices),
        "finish": _finish(sitting, slips, prices) | {"misses": misses}
        if sitting.phase == "finished"
        else None,
        "record": {
            "finished": record["finished"] + (sitting.phase == "finished"),
            "scores": _scores(shoe_record.tally(sitting.marks, prices, record["tallies"]), ramp),
            "misses": misses,
            "plays": [
                [index_rule(play, chart) + " ✓" * ((play.row, play.up) in known), index_counts(play)]
                for play in sitting.counter.expected
            ],
        },
    }


def _scores(tallies: Tallies, ramp: bool) -> list[State]:
    return [
        {"label": kind.capitalize(), "value": f"{right:,} of {asked:,}"}
        for kind, (right, asked) in tallies.items()
        if ramp or kind != "bet"
    ]


def _verdict(sitting: Sitting, prices: Prices) -> State | None:
    """A plain right bet or play passes without a word, as it would at a table."""
    if sitting.phase == "count":
        return None
    if wrong := [mark for mark in sitting.latest if not mark.right]:
        last = wrong[-1]
        if last.kind == "play" and last not in prices:
            return {
                "headline": f"A counter would {last.wanted.name}.",
                "cost": "",
                "why": _price(last, prices),
            }
        if slips := [mark for mark in wrong if is_slip(mark, prices)]:
            headline = " ".join(map(_headline, slips))
            why = _why(sitting, slips[0]) if len(slips) == 1 else ""
            return {"right": False, "headline": headline, "cost": _price(slips[-1], prices), "why": why}
        why = f"A counter would {last.wanted.name}, but with the cards shown yours is as good."
        return {"right": True, "headline": f"Right: {last.given.name}.", "cost": "", "why": why}
    for mark in reversed(sitting.latest):
        if mark.kind == "count" or mark.departed:
            headline = f"Right: {_said(mark.given)}."
            return {"right": True, "headline": headline, "cost": "", "why": _why(sitting, mark)}
    return None


def _finish(sitting: Sitting, slips: list[Mark], prices: Prices) -> State:
    rounds, cost = counted(sitting.rounds, "round"), sum(max(prices.get(slip) or 0, 0) for slip in slips)
    if not slips:
        return {"title": "A clean shoe", "note": f"Not one slip in {rounds}."}
    priced = cost and all(prices.get(slip) is not None for slip in slips)
    note = f"On average that costs {_amount(cost)}, whatever the cards then did." if priced else ""
    return {"title": f"{counted(len(slips), 'slip')} in {rounds}", "note": note}


def _said(move: Move) -> str:
    return {"count": signed(move.number, 0), "bet": f"bet {move.number}"}.get(move.name, move.name)


def _about(mark: Mark) -> str:
    if (asked := mark.question) is None or "insure" in asked.actions:
        return ""
    return f"{against(total_of_values(asked.hand), asked.up)}: ".capitalize()


def _headline(slip: Mark) -> str:
    wanted, given = _said(slip.wanted), _said(slip.given).removeprefix("bet ")
    return f"{f'the count is {wanted}' if slip.kind == 'count' else wanted}, not {given}.".capitalize()


def _why(sitting: Sitting, mark: Mark) -> str:
    reading = mark.reading
    true = (
        f"{signed(reading.running, 0)} ÷ {reading.unseen / CARDS_IN_A_DECK:.2f} decks "
        f"is a true count of {signed(reading.true, 0)}."
    )
    if mark.led_to:
        return f"Your {mark.led_to.kind} was right for your count. By this one, {_said(mark.led_to.wanted)}."
    if play := mark.index_play:
        return f"{index_rule(play, sitting.counter.chart)}: {index_counts(play)}. {true}"
    return f"{_about(mark)}the chart says {mark.wanted.name}.".capitalize() if mark.kind == "play" else true


def _price(slip: Mark, prices: Prices) -> str:
    if slip.kind == "count" and not slip.led_to:
        return "Caught before it cost anything."
    if slip not in prices:
        return "Working out the price…"
    if (price := prices[slip]) is None:
        return "Its price could not be worked out."
    move = slip.led_to or slip
    if price >= 0:
        return f"Costs {_amount(price)} on average."
    if (more := move.given.number - move.wanted.number) > 0:
        return f"Gains {_amount(-price)} on average, but risks {more} more than the ramp."
    return "This time it cost nothing."


def _amount(jbits: float) -> str:
    return "under 0.001 jbits" if jbits < 0.001 else f"{jbits:.{3 if jbits < 0.1 else 2}f} jbits"
