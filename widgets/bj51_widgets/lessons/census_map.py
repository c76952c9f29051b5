"""The widget that maps the census."""

from bj51_widgets.panel import Panel
from bj51_widgets.presenters.lessons.census_map import CensusMapPresenter


class CensusMap(Panel):
    """A row for each hand whose play spot 2 can change, shaded by how often it does against each up card."""

    def __init__(self) -> None:
        super().__init__(CensusMapPresenter())
