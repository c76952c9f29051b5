"""The widget that edits and simulates a strategy chart."""

from bj51.chart import Chart
from bj51_widgets.panel import Panel
from bj51_widgets.presenters.lessons.chart_editor import ChartEditorPresenter


class ChartEditor(Panel):
    """Starts from the best chart. A run plays one spot, and shuffles every round."""

    presenter: ChartEditorPresenter

    def __init__(self) -> None:
        super().__init__(ChartEditorPresenter())

    @property
    def chart(self) -> Chart:
        """The reader's chart, as edited so far."""
        return self.presenter.chart

    @chart.setter
    def chart(self, chart: Chart) -> None:
        self.presenter.chart = chart
        self.presenter.publish()
