"""The index plays that a visitor may add to the best chart."""

from bj51 import Rules, figures
from bj51.figures.indices import index_plays
from bj51.indices import PLAYS_TO_KNOW
from bj51.jobs import Report
from bj51.tags import NAMED_COUNTS
from bj51.text.plays import describe_count, index_counts, index_rule
from bj51_widgets.awaited import Awaited
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State

_COUNTS = {"": "None"} | {name: name.title().replace("-Ii", " II") for name in NAMED_COUNTS}


class IndexList:
    def __init__(self, presenter: Presenter) -> None:
        self._count = ""
        self._lists = Awaited(presenter, _list, "Working out the index plays")

    def do_list_indices(self, message: Message) -> None:
        self._count = message.one_of("count", _COUNTS, "count")
        self._lists.retry()

    def describe(self, rules: Rules) -> State:
        return {
            "counts": list(_COUNTS.items()),
            "count": self._count,
            "listed": self._lists.get(rules, self._count) or None,
            "progress": self._lists.progress,
        }


def _list(rules: Rules, count: str, report: Report | None = None) -> State:
    if not count:
        return {}
    plays, chart = index_plays(rules, count, report)[:PLAYS_TO_KNOW], figures.best_chart(rules)
    return {
        "title": f"{_COUNTS[count]} index plays, the largest gain first",
        "plays": [(index_counts(play), index_rule(play, chart)) for play in plays],
        "note": f"{describe_count(NAMED_COUNTS[count], rules)} With a flat bet, these {len(plays)} plays "
        f"add {100 * sum(play.gain for play in plays):.2f} points to your edge.",
    }
