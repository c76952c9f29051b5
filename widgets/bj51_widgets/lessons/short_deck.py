"""What is left of a chart when cards are out of the deck: some of its hands can no longer be dealt."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from bj51.cards import Card
from bj51.chart import VALUE_NAMES, Chart
from bj51.chart.cells import row_of
from bj51.figures.games import ORDINARY
from bj51.game.odds import is_pair, take_out, whole_shoe

Plays = dict[tuple[str, str], str]  # by row and up card

_VALUES = {name: value for value, name in VALUE_NAMES.items()}
_LONGEST_HAND = 4  # a longer one reaches no further row


def plays_in_use(chart: Chart, removed: Sequence[Card]) -> Plays:
    """The play in each cell that a hand can reach. Where two cards cannot, only its second choice is left."""
    left = take_out(whole_shoe(ORDINARY), [card.value for card in removed])
    plays = {}
    for row, up, play in chart:
        deals = ((*hand, _VALUES[up]) for hand in _hands_by_row()[row])
        if shortest := next((deal for deal in deals if min(take_out(left, deal)) >= 0), None):
            plays[row, up] = play if len(shortest[:-1]) == 2 else play.split("/")[-1]
    return plays


@cache
def _hands_by_row() -> dict[str, list[tuple[int, ...]]]:
    """Shortest first."""
    hands = defaultdict(list)
    for size in range(2, _LONGEST_HAND + 1):
        for hand in combinations_with_replacement(VALUE_NAMES, size):
            hands[row_of(hand)].append(hand)
            if is_pair(hand):
                hands[f"pair {VALUE_NAMES[hand[0]]}"].append(hand)
    return hands
