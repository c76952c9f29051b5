"""The widget that reads the classic engine."""

from bj51_widgets.panel import Panel
from bj51_widgets.presenters.lessons.reader import ClassicReaderPresenter


class ClassicReader(Panel):
    """The classic engine a passage at a time, each with its meaning in plain words."""

    def __init__(self) -> None:
        super().__init__(ClassicReaderPresenter())
