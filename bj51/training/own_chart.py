"""A learner's answers as a chart."""

from bj51.chart import Chart
from bj51.chart.cells import TOTALS_OF_PAIRS
from bj51.training.record import Record


def own_chart(record: Record, best: Chart) -> Chart:
    """`best`, with the latest answer written into each cell where that was a miss, and into no other.

    Each unsplit pair holds a play of its own, so that a miss on its total is not charged to it.
    """
    chart = best.copy()
    for row, up, play in best:
        if play == "no split":
            chart[row, up] = best[TOTALS_OF_PAIRS[row], up]
    for (row, up), answers in record.items():
        if not answers.right:
            chart[row, up] = _play(answers.action, best[TOTALS_OF_PAIRS.get(row, row), up])
    return chart


def _play(action: str, best_play: str) -> str:
    """Only two cards are asked. Where a third rules the action out, the chart does what the best one does."""
    return f"{action}/{best_play.split('/')[-1]}" if action in ("double", "surrender") else action
