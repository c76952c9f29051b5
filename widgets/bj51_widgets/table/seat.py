"""A seat at a live `bj51.Table`: it passes a page's choices on, and follows what others do there."""

import datetime
from collections.abc import Callable, Sequence

from bj51 import Error, Table
from bj51.view import View
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import notices, surface, terms


class TablePresenter(Presenter):
    """A presenter whose table may also be played from a cell, or from another widget."""

    script = "table/table.js"
    styles = surface.STYLES
    table: Table | None = None
    _answering = False
    _unwatch: Callable[[], None] | None = None

    def handle(self, message: Message) -> None:
        self._answering = True
        try:
            super().handle(message)
        finally:
            self._answering = False

    def watch(self, table: Table) -> None:
        """This is its table from now on."""
        if self._unwatch:
            self._unwatch()
        self.table, self._unwatch = table, table.bank.watch(self._follow)

    def close(self) -> None:
        if self._unwatch:
            self._unwatch()
        super().close()

    def _follow(self) -> None:
        """Show a change at the bank. One that a request of its own made is shown with the answer."""
        with self.lock:
            if not self._answering:
                self.clear_error()
                self.publish()


class TablePanel(Panel):
    presenter: TablePresenter

    @property
    def table(self) -> Table:
        if self.presenter.table is None:
            raise Error("This table opens once a browser shows it. Display the widget, then ask again.")
        return self.presenter.table


class Seat:
    def __init__(self, presenter: TablePresenter, table: Table) -> None:
        self._presenter = presenter
        self.move_to(table)

    def move_to(self, table: Table) -> None:
        self.table = table
        self._presenter.watch(table)

    def look(self) -> View:
        """The table as it is now. Another tab may have played on."""
        self.table.refresh()
        return self.table.view

    def do_hello(self, message: Message) -> None:
        """Every answer holds the table as it is now, so there is nothing more to do."""

    def do_act(self, message: Message) -> None:
        ticket = message.text("ticket") if "ticket" in message else None
        self.table.act(message.text("action"), message.get("version", int), ticket=ticket)

    def describe(
        self,
        view: View,
        stakes: Sequence[int],
        why_not_deal: str | None,
        day: datetime.date | None = None,
        welcome: str = "",
    ) -> State:
        if view.rules_changed:  # the next deal starts a new shoe
            view = view.after_a_shuffle()
        daily, spots = self.table.kind.daily, max(1, sum(map(bool, stakes)))
        return {
            "version": view.version,
            "scores": notices.scores(view, daily),
            **surface.describe(
                view,
                stakes=stakes,
                why_not_deal=why_not_deal,
                round_key=view.round_number,
                shoe_note=notices.shoe_note(view, spots, self.table.shuffles_next(spots)),
                lettering=notices.lettering(view.rules, daily, day),
                welcome=welcome,
            ),
            "terms": terms.glossary(view.rules, daily),
        }
