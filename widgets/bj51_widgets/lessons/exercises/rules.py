"""The exercises of "The rules"."""

from itertools import combinations_with_replacement, product

import bj51
from bj51.cards import total_of_values
from bj51.chart import Chart
from bj51.errors import quote
from bj51.money import signed
from bj51_widgets.lessons.exercise import Wrong, call, number, written


def check_total(total: object) -> str:
    hands = [list(hand) for size in (2, 3, 4) for hand in combinations_with_replacement(range(1, 11), size)]
    # Hands without an ace come first, so that the feedback meets one difficulty at a time.
    for hand in sorted([*hands, *(hand[::-1] for hand in hands)], key=lambda hand: hand.count(1)):
        expected, found = total_of_values(hand), number(call(total, list(hand)))
        if found == expected.points:
            continue
        if 1 not in hand:
            hint = "With no ace, a hand is just the sum of its cards."
        elif expected.soft and found < expected.points:
            hint = "There is room here for an ace to count 11."
        else:
            hint = "An ace counts 11 only if the whole hand then stays at 21 or less."
        raise Wrong(f"{written(total, hand)} gave {found:g}. {hint}")
    return f"Your function agrees with the engine on all {len(hands):,} hands of two to four cards."


def check_stack(stack: object) -> str:
    try:
        table = bj51.Table(seed=51, stack=stack)  # type: ignore[arg-type]
    except bj51.Error as error:
        raise Wrong(str(error)) from None
    view = table.deal(1)
    if not view.actions:
        raise Wrong(f"The round ended at the deal, before you could stand. Riemann said: “{view.prompt}”")
    view = table.act("stand")
    hand = view.hands[0]
    if hand.total.points > 12 or hand.outcome != "win":
        hint = (
            "Yours are the first and third cards."
            if hand.total.points > 12
            else "Only his bust can save you."
        )
        raise Wrong(f"You stood on {hand.total}, and Riemann said: “{view.prompt}” {hint}")
    return f"You stood on {hand.total} and won, because Riemann had to draw and you did not."


def check_stand(stands: object) -> str:
    chart = Chart.copy_riemann()
    for points, up in product(range(12, 17), range(1, 11)):
        answer = call(stands, points, up)
        if not isinstance(answer, bool):
            raise Wrong(f"{written(stands, points, up)} should give True or False, not {quote(answer)}.")
        chart[f"hard {points}", up] = "stand" if answer else "hit"
    edge = bj51.chart_edge(chart)
    gain = edge - bj51.chart_edge(Chart.copy_riemann())
    result = (
        f"Your rule averages {signed(100 * edge)} jbits per 100 staked, "
        f"{signed(100 * gain)} on copying Riemann."
    )
    if gain < 0.02:
        raise Wrong(f"{result} Stand only against the up cards that bust him most often.")
    return result
