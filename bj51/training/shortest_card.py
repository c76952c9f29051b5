"""The few sentences that would save one learner most: rules of the chart, and index plays."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, product
from random import Random
from typing import NamedTuple, TypeVar

import bj51
from bj51.chart import PAIR_ROWS, UP_CARDS, Chart
from bj51.chart.cells import TOTALS_OF_PAIRS
from bj51.indices import IndexPlay
from bj51.rules import Rules
from bj51.text.plays import chart_rule, index_counts, index_rule
from bj51.training.own_chart import own_chart
from bj51.training.record import ASKED_ROWS, Place, Record, answers_given
from bj51.training.schedule import next_place
from bj51.verdict import TIE

T = TypeVar("T")

_MOST_SENTENCES = 7
_LEAST_SHARE = 0.02  # of the first sentence's gain; smaller ones wait until that is learnt

# The rows that people think of together. No sentence reaches from one of these into another.
_FAMILIES = (
    *([f"hard {n}" for n in range(low, high + 1)] for low, high in ((4, 11), (12, 16), (17, 20))),
    ["soft 12"],
    [f"soft {n}" for n in range(13, 21)],
    ["pair 2", "pair 3"],
    *([row] for row in PAIR_ROWS if row not in ("pair 2", "pair 3")),
)


class Sentence(NamedTuple):
    text: str
    gain: float  # what learning it adds to the edge
    places: tuple[Place, ...] = ()  # of a chart's rule: the cells that it covers
    plays: tuple[IndexPlay, ...] = ()  # or else the index plays that it states


class ShortestCard(NamedTuple):
    cost: float = 0.0  # of all the learner's habits: the best chart's edge less their own's
    sentences: tuple[Sentence, ...] = ()  # the largest gain first


class _Block(NamedTuple):
    """Neighbouring cells in which the best chart starts with one action."""

    rows: Sequence[str]
    ups: Sequence[str]

    @property
    def places(self) -> list[Place]:
        return list(product(self.rows, self.ups))


def shortest_card(own: Chart, best: Chart, rules: Rules, plays: Iterable[IndexPlay] = ()) -> ShortestCard:
    """`own` is as `own_chart` gives it, and `plays` are the index plays that are still to be learnt."""
    sentences, cost = _index_sentences(plays, best), 0.0
    if own != own_chart({}, best):
        cost = bj51.chart_edge(best, rules) - bj51.chart_edge(own, rules)
        sentences += _chart_sentences(own, best, rules)
    first = sorted(sentences, key=lambda sentence: -sentence.gain)[:_MOST_SENTENCES]
    return ShortestCard(cost, tuple(each for each in first if each.gain >= _LEAST_SHARE * first[0].gain))


def next_on_card(card: ShortestCard, record: Record, luck: Random) -> Place | None:
    """Which cell to ask: in turn, the card's first miss and any other of its cells. None if it has none."""
    places = [place for sentence in card.sentences for place in sentence.places if place[0] in ASKED_ROWS]
    turn = answers_given(record)
    missed = [at for at in places if at in record and not record[at].right and record[at].turn < turn]
    if missed and turn % 2 == 0:
        return missed[0]
    return next_place(places, record, luck) if places else None


def _chart_sentences(own: Chart, best: Chart, rules: Rules) -> Iterator[Sentence]:
    """Each gain is exact, for one who has learnt the sentences before it. So they add up."""
    from bj51.solver.strategy import gains_by_cell  # loads NumPy

    own, right, blocks = own.copy(), own_chart({}, best), _blocks(best)
    edge = bj51.chart_edge(own, rules)
    for _ in range(_MOST_SENTENCES):
        gains = gains_by_cell(own, right, rules)
        taught = {place: _taught_at(place, own, best) for place in gains}
        covered = [[place for place in gains if taught[place] in cells] for _, cells in blocks]
        worths = [sum(gains[place] for place in places) for places in covered]
        if max(worths) <= TIE:
            return
        chosen = worths.index(max(worths))
        for place in covered[chosen]:
            own[place] = right[place]
        before, edge = edge, bj51.chart_edge(own, rules)
        block, _ = blocks[chosen]
        places = tuple(dict.fromkeys([*sorted(covered[chosen], key=lambda at: -gains[at]), *block.places]))
        yield Sentence(_text(block, best), edge - before, places)


def _blocks(best: Chart) -> list[tuple[_Block, set[Place]]]:
    """The largest first: of two rules that mend the same misses, the wider is the one to learn."""
    actions = {(row, up): play.split("/")[0] for row, up, play in best}
    every = (_Block(*sides) for rows in _FAMILIES for sides in product(_runs(rows), _runs(UP_CARDS)))
    alike = [(block, set(block.places)) for block in every if len({actions[at] for at in block.places}) == 1]
    return sorted(alike, key=lambda each: -len(each[1]))


def _runs(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[start:end] for start, end in combinations(range(len(items) + 1), 2)]


def _taught_at(place: Place, own: Chart, best: Chart) -> Place:
    """Who rightly leaves a pair whole, and then misplays it, needs the rule for its total."""
    row, up = place
    return (TOTALS_OF_PAIRS[row], up) if best[place] == "no split" and own[place] != "split" else place


def _text(block: _Block, best: Chart) -> str:
    plays = {best[place] for place in block.places}
    otherwise = " (or else stand)" if plays == {"double/stand"} else ""
    return f"{chart_rule(plays.pop(), *block)}{otherwise}."


def _index_sentences(plays: Iterable[IndexPlay], best: Chart) -> list[Sentence]:
    """Plays that differ only by a neighbouring up card are one sentence."""

    def wording(play: IndexPlay) -> tuple[str, str]:
        return index_rule(play, best, ["2"]), index_counts(play)

    sentences = []
    ordered = sorted(plays, key=lambda play: (wording(play), UP_CARDS.index(play.up)))
    for _, run in groupby(enumerate(ordered), lambda at: (wording(at[1]), UP_CARDS.index(at[1].up) - at[0])):
        alike = tuple(play for _, play in run)
        doing = index_rule(alike[0], best, [play.up for play in alike])
        text = f"{doing} when the true count is {index_counts(alike[0])}."
        sentences.append(Sentence(text, sum(play.gain for play in alike), plays=alike))
    return sentences
