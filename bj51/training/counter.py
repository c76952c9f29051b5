"""What a Hi-Lo counter can know at a table, and each bet or play that this makes right."""

from collections.abc import Iterable
from typing import NamedTuple

from bj51.chart import VALUE_NAMES, Chart
from bj51.chart.cells import row_of
from bj51.figures import best_chart
from bj51.figures.indices import index_plays
from bj51.game.odds import is_pair
from bj51.indices import INSURANCE, PLAYS_TO_KNOW, IndexPlay, action_at
from bj51.jobs import Report
from bj51.rules import STAKES, Rules
from bj51.tags import CARDS_IN_A_DECK, count_for_each_deck, running_count
from bj51.training.count_runs import cards_in_a_step
from bj51.view import View

RAMP = dict(enumerate(STAKES, 1))  # jbits by true count; the ends hold beyond it too


class Reading(NamedTuple):
    """The shoe as it can be read from a seat."""

    running: int
    unseen: int  # cards
    fewest: int  # and the ends of what a look at the tray could fairly give for that
    most: int

    @classmethod
    def of(cls, view: View) -> "Reading":
        """A tray is read to the step below or above, and the cards on the felt are not yet in it."""
        rules, unseen = view.rules, max(sum(view.unseen.values()), 1)
        step, outside_tray = cards_in_a_step(rules), len(rules.cards) - len(view.earlier_cards)
        fewest = max(min(unseen // step * step, unseen - step // 2), min(unseen, step // 2))
        most = max(-(-outside_tray // step) * step, outside_tray + step // 2)
        running = running_count(view.unseen, rules.decks)
        return cls(running, unseen, fewest, min(most, rules.decks * CARDS_IN_A_DECK))

    @property
    def true(self) -> int:
        return count_for_each_deck(self.running, self.unseen)

    @property
    def fair_counts(self) -> range:
        """Every true count that a right running count could fairly lead to."""
        ends = [count_for_each_deck(self.running, cards) for cards in (self.fewest, self.unseen, self.most)]
        return range(min(ends), max(ends) + 1)


def ramp_bet(true_count: int) -> int:
    return RAMP[max(min(RAMP), min(true_count, max(RAMP)))]


class CardCounter(NamedTuple):
    chart: Chart
    plays: list[IndexPlay]  # the largest gain first

    @classmethod
    def under(cls, rules: Rules, report: Report | None = None) -> "CardCounter":
        """Slow, unless the figures of these rules are stored."""
        return cls(best_chart(rules), index_plays(rules, report=report))

    @property
    def expected(self) -> list[IndexPlay]:
        return self.plays[:PLAYS_TO_KNOW]

    def action(self, view: View, true_count: int) -> str:
        return action_at(view, self.chart, _about(view, self.expected), true_count)

    def right_actions(self, view: View, true_counts: Iterable[int]) -> set[str]:
        """With the expected index plays, and with any of the others."""
        expected, every = _about(view, self.expected), _about(view, self.plays)
        known = [expected, every, *([*expected, play] for play in every)]
        return {action_at(view, self.chart, plays, count) for count in true_counts for plays in known}

    def departures(self, view: View) -> dict[str, IndexPlay]:
        """By each action that is not the chart's, the index play that would call for it with this hand."""
        found = {
            action_at(view, self.chart, [play], play.index - (not play.above)): play
            for play in reversed(_about(view, self.plays))
        }
        found.pop(self.chart.action(view), None)
        return found


def _about(view: View, plays: Iterable[IndexPlay]) -> list[IndexPlay]:
    """Those of the cells that the hand to play may go by."""
    hand, up = view.hands[view.active or 0].values, VALUE_NAMES[view.round.dealer_cards[0].value]
    rows = [row_of(hand), *[f"pair {VALUE_NAMES[hand[0]]}"] * is_pair(hand)]
    return [p for p in plays if p.up == up and p.row in ([INSURANCE] if view.phase == "insurance" else rows)]
