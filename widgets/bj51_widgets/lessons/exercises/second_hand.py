"""The exercises of "The second hand"."""

from typing import Any

import bj51
from bj51.errors import quote
from bj51.figures import census
from bj51.solver.spots import best_action
from bj51_widgets.lessons.exercise import Wrong, call, close, number, written
from bj51_widgets.lessons.units import signed
from bj51_widgets.presenters.lessons.two_hands import Case

_DEALS_TRIED = 12


def check_bust(bust_chance: object) -> str:
    for stack in ("T 5 T 6 4 7", "T T 4 2 T 7", "9 A 7 6 8 7"):
        view = bj51.Table(seed=51, stack=stack).deal(1, 1)
        points, unseen = view.hands[0].total.points, bj51.advise(view).unseen
        busts = sum(count for value, count in unseen.items() if points + value > 21)
        found, size = number(call(bust_chance, points, dict(unseen))), sum(unseen.values())
        if not close(found, busts / size):
            hint = (
                "A card that makes exactly 21 does not bust you."
                if close(found, (busts + unseen[21 - points]) / size)
                else "Add up the counts of the cards that pass 21, and divide by the count of all of them."
            )
            raise Wrong(f"With {points} points, your function gave {found:g}. {hint}")
    return "That is the risk of a hit, counted from the cards that you cannot see."


def check_flip(spot2: Any) -> str:
    try:
        case = Case("T 2", spot2, "6")
    except bj51.Error as error:
        raise Wrong(str(error)) from None
    values = f"hitting is worth {signed(case.seeing['hit'])} and standing {signed(case.seeing['stand'])}"
    if best_action(case.seeing) != "hit":
        raise Wrong(f"With those cards seen, {values}. Which cards bust a 12? Put those on spot 2.")
    return f"With those cards seen, {values}."


def check_changes(changes: object) -> str:
    rows = [row for row in census.load().rows if row.spot1 in ("T 6", "T 2", "A 8")]
    for changed in (True, False):
        alike = [row for row in rows if row.changed == changed]
        for row in alike[:: len(alike) // _DEALS_TRIED]:
            found = call(changes, row.spot1, row.spot2, row.up)
            asked = written(changes, row.spot1, row.spot2, row.up)
            if not isinstance(found, bool):
                raise Wrong(f"{asked} should give True or False, not {quote(found)}.")
            if found != changed:
                raise Wrong(f"{asked} gave {found}. Compare the best actions, not their values.")
    return (
        "Your function agrees with the census on every deal tried. Put it in a loop, and you have the census."
    )
