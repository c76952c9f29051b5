"""The table that a link describes, as a widget."""

from bj51_widgets.panel import Panel
from bj51_widgets.presenters.embedded_table import EmbeddedPlay


class EmbeddedTable(Panel):
    """Plays the stack, stakes and rules that the page's link names."""

    def __init__(self) -> None:
        super().__init__(EmbeddedPlay())
