"""Free play at a table: a seat, stakes to choose, a fresh batch, the coach and the log."""

from collections.abc import Mapping

from bj51 import Error, Table
from bj51.errors import quote
from bj51.saving.personal import PersonalRecord
from bj51.view import View
from bj51_widgets.message import Message
from bj51_widgets.presenter import State
from bj51_widgets.table import notices
from bj51_widgets.table.calendar import Calendar
from bj51_widgets.table.coach import Coach, Coaching
from bj51_widgets.table.coach_offer import CoachOffer
from bj51_widgets.table.log import Log
from bj51_widgets.table.mark_book import MarkBook
from bj51_widgets.table.seat import Seat, TablePresenter
from bj51_widgets.table.stakes import Stakes


class Game:
    """`titles` are the names by which the visitor knows the bank's tables.

    The coach is offered only where `offered` can remember that it was.
    """

    def __init__(
        self,
        presenter: TablePresenter,
        table: Table,
        spots: int,
        coach: Coaching = False,
        titles: Mapping[str, str] | None = None,
        book: MarkBook | None = None,
        offered: PersonalRecord[bool] | None = None,
    ) -> None:
        self.table, self._titles = table, titles or {}
        self.stakes = Stakes(table, spots)
        self.coach = Coach(presenter, coach, book)
        self._offer = offered and CoachOffer(presenter, self.coach, offered)
        self.calendar = Calendar(table)
        self._log = Log(presenter, table, self._titles.get(table.name, table.name), self.coach.book)
        self.seat = Seat(presenter, table)
        self.parts = (self, self.seat, self.stakes, self.coach, self._log, *filter(None, [self._offer]))

    def do_deal(self, message: Message) -> None:
        # The table refuses any stake that is still text.
        self.table.deal(*self.stakes.jbits, version=message.get("version", int))  # type: ignore[arg-type]

    def do_fresh_batch(self, message: Message) -> None:
        if elsewhere := self._open_elsewhere():
            raise Error(elsewhere)
        self.table.bank.fresh_batch()
        self.stakes.make_dealable()

    def describe(self) -> State:
        view, day = self.seat.look(), self.calendar.day
        self.stakes.keep_up(view)
        problem, stakes = self._why_not_deal(view), self.stakes.on_the_felt
        broke = view.funds.fresh_batch_allowed and not self.table.bank.why_not_fresh_batch()
        return {
            **self.seat.describe(view, stakes, problem, day),
            "rules": view.rules.to_dict(),
            "stakes": self.stakes.describe(view, problem),
            "fresh_batch": notices.fresh_batch(view.funds) if broke else None,
            "notice": self.calendar.notice(view),
            **self.coach.describe(self.table, view),
            "coach_offer": self._offer and self._offer.describe(self.table, view),
            "tally": self.coach.book.tally.describe() if self.coach.on else None,
            "log": self._log.describe(),
            "rule_card": notices.rule_card(view.rules, self.table.kind, max(1, sum(map(bool, stakes)))),
            "week": day and notices.week(day),
        }

    def _why_not_deal(self, view: View) -> str | None:
        """A bank that looks empty may only have its jbits on another table."""
        problem = self.table.why_not_deal(*self.stakes.jbits)
        if problem and not view.round.open and view.funds.fresh_batch_allowed:
            return self._open_elsewhere() or problem
        return problem

    def _open_elsewhere(self) -> str | None:
        others = [name for name in self.table.bank.tables_in_play() if name != self.table.name]
        if not others:
            return None
        title = self._titles.get(others[0]) or quote(others[0])
        return f"You have jbits on a round that is still open at the {title} table. Finish that round first."
