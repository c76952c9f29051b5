"""Index plays: the cells of a chart that a counter changes with the true count. No NumPy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from bj51.chart import Chart, check_chart
from bj51.chart.cells import read_cell, read_play, read_up
from bj51.errors import Error, check_flag, quote, whole_number
from bj51.rules import Rules
from bj51.tags import count_for_each_deck, read_tags, running_count
from bj51.view import View

INSURANCE = "insurance"
LARGEST_INDEX = 10**6
MOST_PLAYS = 1000
PLAYS_TO_KNOW = 18  # the others are right too, but gain too little for anyone to be asked to learn them


@dataclass(frozen=True)
class IndexPlay:
    """`play` in place of one cell of a chart: from `index` upwards if `above`, and else below `index`.

    The row "insurance" has the up card "A" and the play "insure".

    >>> play = IndexPlay("hard 16", 10, "S", 0)
    >>> play.up, play.play, play.holds_at(-1), play.holds_at(0)
    ('T', 'stand', False, True)
    """

    row: str
    up: str
    play: str
    index: int
    above: bool = True
    gain: float = 0.0  # what it is worth, if that has been worked out

    def __post_init__(self) -> None:
        if self.row == INSURANCE:
            row, up, play = INSURANCE, read_up(self.up), self.play
            if (up, play) != ("A", "insure"):
                raise Error(f"Insurance has the up card 'A' and the play 'insure', not {quote((up, play))}.")
        else:
            row, up = read_cell((self.row, self.up))
            play = read_play(row, self.play, Rules())
        check_flag(self.above, "above")
        index = whole_number(self.index, "An index", -LARGEST_INDEX, LARGEST_INDEX)
        vars(self).update(row=row, up=up, play=play, index=index)

    def holds_at(self, true_count: int) -> bool:
        return (true_count >= self.index) == self.above


def check_plays(plays: object) -> tuple[IndexPlay, ...]:
    """A caller's list of index plays."""
    if isinstance(plays, Iterable):
        listed = tuple(islice(plays, MOST_PLAYS + 1))
        if len(listed) <= MOST_PLAYS and all(isinstance(play, IndexPlay) for play in listed):
            return listed
    raise Error(
        f"indices must list at most {MOST_PLAYS:,} index plays, such as bj51.index_plays() gives, "
        f"not {quote(plays)}."
    )


def chart_at(chart: Chart, plays: Iterable[IndexPlay], true_count: int) -> Chart:
    """A copy of the chart, with each play that holds at this count. Of two for one cell, the later wins."""
    changed = chart.copy()
    for play in plays:
        if play.row != INSURANCE and play.holds_at(true_count):
            changed[play.row, play.up] = play.play
    return changed


def insures_at(plays: Iterable[IndexPlay], true_count: int) -> bool:
    return any(play.row == INSURANCE and play.holds_at(true_count) for play in plays)


def action_at(view: View, chart: Chart, plays: Sequence[IndexPlay], true_count: int) -> str:
    if "insure" in view.actions and insures_at(plays, true_count):
        return "insure"
    return chart_at(chart, plays, true_count).action(view)


def count_at_decision(view: View, count: str | Sequence[int] = "hi-lo") -> int:
    """The true count of every card shown so far, over the cards not shown. It is floored, and has no cap."""
    unseen = view.unseen
    running = running_count(unseen, view.rules.decks, read_tags(count))
    return count_for_each_deck(running, max(sum(unseen.values()), 1))


def indexed_action(
    view: View, chart: Chart, plays: Iterable[IndexPlay], count: str | Sequence[int] = "hi-lo"
) -> str:
    """What a counter does, who follows the chart except where one of the plays holds.

    >>> import bj51
    >>> view = bj51.Table(stack="6 T 5 7 5").deal(1)
    >>> chart, plays = Chart(), [IndexPlay("hard 11", "T", "double/hit", 2)]
    >>> count_at_decision(view), chart.action(view), indexed_action(view, chart, plays)
    (2, 'hit', 'double')
    """
    check_chart(chart).action(view)  # which refuses a view with no hand to play
    up = read_up(view.dealer[0])
    against_up = [play for play in check_plays(plays) if play.up == up]
    return action_at(view, chart, against_up, count_at_decision(view, count))
