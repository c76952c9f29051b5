"""What a counter's slips cost on average, in jbits. Working one out loads NumPy."""

from collections.abc import Iterable, Mapping

from bj51.errors import Error
from bj51.indices import chart_at
from bj51.rules import Rules
from bj51.tags import CARDS_IN_A_DECK
from bj51.training.counter import CardCounter
from bj51.training.sitting import Mark
from bj51.verdict import TIE

Prices = Mapping[Mark, float | None]  # None where no value is exact


def price_slips(slips: Iterable[Mark], counter: CardCounter, rules: Rules) -> Prices:
    return {slip: _price(slip, counter, rules) for slip in slips}


def is_slip(mark: Mark, prices: Prices) -> bool:
    """A play that the cards shown make as good as the counter's is no slip, whatever the chart says."""
    price = prices.get(mark)
    return not (mark.right or (mark.kind == "play" and price is not None and price <= TIE))


def _price(slip: Mark, counter: CardCounter, rules: Rules) -> float | None:
    from bj51.solver.advice import answer
    from bj51.solver.counted_shoe import edge_at

    if slip.kind == "count":
        return _price(slip.led_to, counter, rules) if slip.led_to else 0
    if slip.question is None:
        reading = slip.reading
        chart = chart_at(counter.chart, counter.expected, reading.true)
        edge = edge_at(CARDS_IN_A_DECK * reading.running / reading.unseen, chart, rules)
        return (slip.wanted.number - slip.given.number) * edge
    try:
        values = answer(slip.question).values
    except Error:
        return None
    return slip.stake * (values[slip.wanted.name] - values[slip.given.name])
