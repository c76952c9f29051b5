"""The exercises of "The rules"."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import combinations_with_replacement, product
from random import Random

import bj51
from bj51.cards import total_of_values
from bj51.chart import Chart
from bj51.game.rulings import is_natural
from bj51.rules import CENTS_PER_JBIT
from bj51.text.display import against
from bj51.text.money import signed
from bj51_widgets.lessons.exercise import Exercise, Puzzle
from bj51_widgets.lessons.marking import Wrong, call, shown, written

_GOAL = 0.02
_WEAK_UP_CARDS = range(2, 7)
_SHUFFLES, _CARDS = 300, 20  # cards to spare even for a wrong deal, and few enough to quote
_SET_DEALS = (
    [10, 10, 10, 8],  # a win
    [10, 10, 9, 6, 10],  # his bust
    [10, 10, 8, 8],  # a push
    [10, 10, 6, 6, 10, 10],  # both bust
    [10, 6, 8, 1, 4],  # his soft 17
    [1, 10, 6, 8, 4],  # yours
    [1, 9, 10, 9],  # your natural
    [1, 1, 10, 10],  # both naturals
    [6, 10, 5, 9, 10],  # a drawn 21
    [6, 1, 5, 10, 10],  # and one against his natural
)


def _hands(random: Random) -> list[list[int]]:
    short = [list(hand) for size in (2, 3, 4) for hand in combinations_with_replacement(range(1, 11), size)]
    long = [random.choices(range(1, random.randint(3, 11)), k=random.randint(5, 12)) for _ in range(200)]
    # Hands without an ace come first, so that the feedback meets one difficulty at a time.
    return sorted([*short, *(hand[::-1] for hand in short), *long], key=lambda hand: hand.count(1))


def _card_by_card(hand: list[int]) -> int:
    points = 0
    for value in hand:
        points += 11 if value == 1 and points <= 10 else value
    return points


total = Exercise(
    lambda hand: total_of_values(hand).points,
    _hands,
    mistakes={
        "Your aces always count 1. Where there is room, one counts 11.": sum,
        "Your aces always count 11, even where that busts the hand.": lambda hand: (
            sum(hand) + 10 * hand.count(1)
        ),
        "You always count one ace as 11, even where that busts the hand.": lambda hand: (
            sum(hand) + 10 * (1 in hand)
        ),
        "You fix an ace’s value as it arrives, but a later card can bring it down to 1.": _card_by_card,
        "An ace may count 11 when that makes exactly 21.": lambda hand: (
            sum(hand) + 10 * (1 in hand and sum(hand) < 11)
        ),
    },
    praise="Your function agrees with the engine on every hand of up to four cards, and on longer ones too.",
)


def _shoes(random: Random) -> Iterator[list[int]]:
    for top in (*_SET_DEALS, *[[]] * _SHUFFLES):
        rest = Counter(card.value for card in bj51.Rules().cards) - Counter(top)
        yield [*top, *random.sample(list(rest.elements()), _CARDS - len(top))]


def _copy_at_a_table(shoe: list[int]) -> float:
    table = bj51.Table(seed=51, stack=shoe)
    view = table.deal(1)
    while view.actions:
        view = table.act("hit" if view.hands[0].total.points < 17 else "stand")
    return (view.net_cents or 0) / CENTS_PER_JBIT


def _misjudged(
    shoe: list[int],
    both_bust: float = -1,
    natural: float = 1.5,
    tie: float = 0,
    drawn_21: float = 1,
    caught_up: float = -1,
) -> float:
    """A round as a student scores it who has one of these results wrong."""
    yours, his, rest = shoe[0:4:2], shoe[1:4:2], iter(shoe[4:])
    for hand in (yours, his):
        while total_of_values(hand).points < 17:
            hand.append(next(rest))
    your_points, his_points = total_of_values(yours).points, total_of_values(his).points
    if is_natural(yours):
        return 0 if is_natural(his) else natural
    if is_natural(his):
        return caught_up if your_points == 21 else -1
    if your_points > 21:
        return both_bust if his_points > 21 else -1
    if his_points > 21 or your_points > his_points:
        return drawn_21 if your_points == 21 else 1
    return tie if your_points == his_points else -1


copycat = Exercise(
    _copy_at_a_table,
    _shoes,
    mistakes={
        "You deal two cards at a time. The order is you, Riemann, you, Riemann.": lambda shoe: _misjudged(
            [shoe[0], shoe[2], shoe[1], *shoe[3:]]
        ),
        "You deal to Riemann first. The order is you, Riemann, you, Riemann.": lambda shoe: _misjudged(
            [shoe[1], shoe[0], shoe[3], shoe[2], *shoe[4:]]
        ),
        "You deal from the end of the list. The top card is the first.": lambda shoe: _misjudged(shoe[::-1]),
        "When you both bust, your function calls it a tie. You bust first, and lose.": partial(
            _misjudged, both_bust=0
        ),
        "When you both bust, your function pays you. You bust first, and lose.": partial(
            _misjudged, both_bust=1
        ),
        "Your natural wins even money. It should win 1.5.": partial(_misjudged, natural=1),
        "Equal totals lose in your function. They should push.": partial(_misjudged, tie=-1),
        "You pay 1.5 for every winning 21. A natural has only two cards.": partial(_misjudged, drawn_21=1.5),
        "You let a drawn 21 tie with his natural. His peek ends the round first.": partial(
            _misjudged, caught_up=0
        ),
    },
    praise="That agrees with the table on every shoe tried. You have written a blackjack engine.",
)


@Puzzle
def stand(stands: object) -> str:
    chart, standing = Chart.copy_riemann(), []
    for points, up in product(range(12, 17), range(1, 11)):
        answer = call(stands, points, up)
        if not isinstance(answer, bool):
            raise Wrong(f"{written(stands, points, up)} should give True or False, not {shown(answer)}.")
        if answer:
            chart[f"hard {points}", up] = "stand"
            standing.append((points, up))
    edge = bj51.chart_edge(chart)
    gain = edge - bj51.chart_edge(Chart.copy_riemann())
    result = (
        f"Your rule averages {signed(100 * edge)} jbits per 100 staked, "
        f"{signed(100 * gain)} on copying Riemann."
    )
    if gain < _GOAL:
        raise Wrong(f"{result} {_advice(standing)}")
    return result


def _advice(standing: list[tuple[int, int]]) -> str:
    if rash := [(points, up) for points, up in standing if up not in _WEAK_UP_CARDS and points < 15]:
        points, up = rash[0]
        return f"It stands on {against(points, up, 'his ')}, when he seldom busts."
    missed = [case for case in product(range(16, 12, -1), _WEAK_UP_CARDS) if case not in standing]
    if missed:
        points, up = missed[0]
        return f"It needs to stand more often: it still hits {points} against his {up}, when he often busts."
    return f"The goal is {signed(100 * _GOAL)}."
