"""The exercises of "The evidence"."""

from typing import Any

import bj51
from bj51.errors import quote
from bj51.evidence import planted_table
from bj51.evidence.faults import find_fault
from bj51_widgets.lessons.exercise import Wrong, call
from bj51_widgets.lessons.units import faces

_PAYOUT_FAULTS = ("six-to-five", "lost-cent")


def check_expose(stack: object) -> str:
    views = []
    for fault in (None, "soft-17"):
        try:
            table = planted_table(fault, seed=51, stack=stack)
            table.deal(1)
            views.append(table.act("stand") if table.view.actions else table.view)
        except bj51.Error as error:
            raise Wrong(str(error)) from None
    sound, faulty = views
    if sound.dealer == faulty.dealer:
        raise Wrong(
            f"At both tables Riemann ends with {faces(sound.round.dealer_cards)}. His are the "
            "second and fourth cards: give him a soft 17, and yourself no natural."
        )
    outcomes = [view.hands[0].outcome for view in views]
    if outcomes[0] == outcomes[1]:
        raise Wrong(
            f"The faulty Riemann draws, but you {outcomes[0]} at both tables. Choose the fifth "
            "card so that it changes the result."
        )
    return f"You {outcomes[0]} at the sound table, and {outcomes[1]} at the faulty one."


def check_test(pays_right: object) -> str:
    if not _verdict(pays_right, None):
        raise Wrong("Your test rejects a sound table. Remember that net_cents is in cents: 100 to the jbit.")
    for name in _PAYOUT_FAULTS:
        if _verdict(pays_right, name):
            raise Wrong(f"Your test passes a table with this fault: {find_fault(name).description}")
    return (
        "Your test passes the sound table and catches both faults. It can fail, so passing means something."
    )


def _verdict(pays_right: object, fault: str | None) -> bool:
    def new_table(stack: Any = None) -> bj51.Table:
        return planted_table(fault, seed=51, stack=stack)

    verdict = call(pays_right, new_table)
    if not isinstance(verdict, bool):
        raise Wrong(f"Your test should return True or False, not {quote(verdict)}.")
    return verdict
