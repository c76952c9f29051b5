"""The rounds in a teacher's own table logs, as deals for a class."""

from pathlib import Path
from typing import NamedTuple

from bj51 import Bank, Rules, Table
from bj51.classroom.own_deals import MOST_LATER_CARDS, Layout
from bj51.classroom.scenes import Opening
from bj51.game.round import Round
from bj51_widgets.table.notices import TABLE_TITLES


class Played(NamedTuple):
    label: str
    rules: Rules
    opening: Opening


def read_logs(folder: Path) -> list[Played]:
    """Each round of one spot or two that had a decision, newest first."""
    if not (folder / "bank.db").exists():
        return []
    with Bank(folder / "bank.db") as bank:
        names = [name for name in bank.table_names() if name in TABLE_TITLES]
        rounds = [(logged, name) for name in names for logged in Table(bank=bank, name=name).log]
    played = []
    for logged, name in sorted(rounds, key=lambda pair: -pair[0].entries[0].number):
        layout = _layout(logged.round)
        if len(layout.spots) <= 2 and any(hand.decisions for hand in logged.hands):
            hands = " and ".join(filter(None, layout.opening[:2]))
            label = f"{hands} against {logged.dealer[0]!r} ({TABLE_TITLES[name]}, round {logged.number})"
            played.append(Played(label, logged.round.rules, layout.opening))
    return played


def _layout(round_: Round) -> Layout:
    """Its cards in the order that they came, so that the same choices play the same round."""
    by_arrival = dict(zip(round_.dealer_arrivals, round_.dealer_cards, strict=True))
    for hand in round_.hands:
        by_arrival.update(zip(hand.arrivals, hand.cards, strict=True))
    cards = tuple(card for _, card in sorted(by_arrival.items()))
    spots = sum(map(bool, round_.stakes))
    riemann = round_.dealer_cards[: 1 + round_.rules.hole_card]
    hands = tuple((cards[place], cards[place + spots + 1]) for place in range(spots))
    return Layout(round_.rules, hands, riemann, cards[2 * spots + len(riemann) :][:MOST_LATER_CARDS])
