"""The teacher's link maker."""

from bj51_widgets.panel import Panel
from bj51_widgets.presenters.teacher.links import LinkMakerPresenter


class LinkMaker(Panel):
    """Makes the link that gives a whole class the same deals."""

    def __init__(self) -> None:
        super().__init__(LinkMakerPresenter())
