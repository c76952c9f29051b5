"""The table as a widget. It shows a `bj51.Table` and passes clicks to it; it knows no rule."""

import datetime
from collections.abc import Sequence
from typing import ClassVar

from bj51 import Bank, Error, Table
from bj51.errors import quote, whole_number
from bj51.game.rulebook import INSURANCE_ANSWERS, PLAYS
from bj51.rules import CENTS_PER_JBIT, MOST_SPOTS, STAKES
from bj51.view import View
from bj51_widgets.old_panel import Message, Panel, State
from bj51_widgets.presenters import scene
from bj51_widgets.table import notices
from bj51_widgets.table.coach import Coach


class TableWidget(Panel):
    """A card table to play by touch, mouse or keyboard. With no `table`, it makes a new one in memory."""

    script = "table/table.js"
    styles: ClassVar[tuple[str, ...]] = ("cards.css", "table/felt.css", "table/table.css")

    def __init__(self, table: Table | None = None, *, spots: int = 2, coach: bool = False) -> None:
        if not isinstance(table, Table | None):
            raise Error(f"TableWidget shows a bj51.Table, not {quote(table)}.")
        self._spots = whole_number(spots, "spots", 1, MOST_SPOTS)
        super().__init__()
        self._coach, self._coach_on = Coach(self._publish), coach
        self._log_open = self._handling = False
        self._watched: Bank | None = None
        self._follows_calendar = table is None or table.day is None  # else the caller fixed the day
        self._seat(table or Table())

    @property
    def table(self) -> Table:
        return self._table

    def close(self) -> None:
        if getattr(self, "_watched", None):  # ipywidgets also closes a widget whose __init__ failed
            self._unwatch()
            self._coach.close()
        super().close()

    def __repr__(self) -> str:
        return repr(self._table)

    def _seat(self, table: Table, stakes: Sequence[int] = ()) -> None:
        """Show `table` from now on."""
        self._unwatch()
        self._table, self._watched = table, table.bank
        self._stop_watching = table.bank.watch(self._follow)
        self._daily = table.kind.daily
        least = table.bank.minimum_bet_cents // CENTS_PER_JBIT if self._daily else STAKES[0]
        self._stakes: list[int | str] = list(stakes or [least] * self._spots)  # text, if it is no number
        self._stakes_round = 0
        self._publish()

    def _unwatch(self) -> None:
        if self._watched:
            self._stop_watching()
        self._watched = None

    def _follow(self) -> None:
        """A call on the bank or any of its tables, from a cell or another widget, moves the picture."""
        if not self._handling:
            self.presenter.clear_error()
            self._guarded(self._table.refresh)
            self._publish()

    def _handle(self, message: Message) -> None:
        self._handling = True
        try:
            self._keep_visitors_day(message)
            super()._handle(message)
        finally:
            self._handling = False

    def _keep_visitors_day(self, message: Message) -> None:
        if self._daily and self._follows_calendar and "today" in message:
            today = message.text("today")
            try:
                self._table.day = datetime.date.fromisoformat(today)
            except ValueError:
                raise Error(f"The page sent {quote(today)} as the date. Check this device's clock.") from None

    def _do_hello(self, message: Message) -> None:
        self._table.refresh()

    def _do_stake(self, message: Message) -> None:
        spot = whole_number(message.get("spot", int), "The spot", 1, len(self._stakes))
        typed = message.text("jbits", longest=20)
        self._stakes[spot - 1] = int(typed) if typed.strip().isdecimal() else typed

    def _do_deal(self, message: Message) -> None:
        # The table refuses any stake that is still text.
        self._table.deal(*self._stakes, version=message.get("version", int))  # type: ignore[arg-type]

    def _do_act(self, message: Message) -> None:
        self._table.act(message.text("action"), version=message.get("version", int))

    def _do_fresh_batch(self, message: Message) -> None:
        self._table.bank.fresh_batch()
        least = self._table.bank.minimum_bet_cents // CENTS_PER_JBIT
        self._stakes = [least if stake else 0 for stake in self._stakes]

    def _do_coach(self, message: Message) -> None:
        self._coach_on = message.get("on", bool)
        if not self._coach_on:
            self._coach.close()

    def _do_log(self, message: Message) -> None:
        self._log_open = message.get("open", bool)

    def _do_export(self, message: Message) -> None:
        suffix = ".csv" if message.text("suffix") == ".csv" else ".json"
        data = b"".join(self._table.export_chunks(suffix))
        self._download(message, f"bj51-history{suffix}", data)

    def _describe(self) -> State:
        """A subclass may add "caption" and "reset", or drop "stakes", "coach", "log" and "rule_card"."""
        table, view, daily = self._table, self._table.view, self._daily
        self._keep_dealt_stakes(view)
        stakes = [stake if isinstance(stake, int) else 0 for stake in self._stakes]
        playing = max(1, sum(map(bool, stakes)))
        day = (table.day or datetime.date.today()) if daily else None
        problem = table.why_not_deal(*self._stakes)
        broke = view.funds.fresh_batch_allowed and not view.round.open
        return {
            "version": view.version,
            "scores": notices.scores(view, daily),
            "felt": {
                **scene.felt(view.round, view.round_number, stakes),
                "marker": view.rules.marker,
                "shoe": notices.shoe(table, view, playing),
                "lettering": notices.lettering(view.rules, daily, day),
                "prompt": view.prompt,
            },
            "spoken": scene.spoken(view),
            "buttons": {"deal": problem, **{action: view.why_not(action) for action in _buttons(view)}},
            "stakes": {
                "jbits": [str(stake) for stake in self._stakes],
                "chips": None if daily else list(STAKES),
                "minimum": view.funds.minimum_bet_cents // CENTS_PER_JBIT,
                "locked": view.round.open,
                "problem": None if view.round.open else problem,
            },
            "fresh_batch": notices.fresh_batch(view.funds) if broke else None,
            "coach": self._coach.describe(table, view) if self._coach_on else None,
            "log": [notices.log_entry(logged) for logged in table.log] if self._log_open else None,
            "rule_card": notices.rule_card(view.rules, daily, playing),
            "week": notices.week(day) if day else None,
        }

    def _keep_dealt_stakes(self, view: View) -> None:
        """Stakes stay for the next round, whoever dealt this one: this page, a cell or an earlier visit."""
        if view.round_number != self._stakes_round:
            self._stakes_round, dealt = view.round_number, view.round.stakes
            if dealt:
                self._stakes = [*dealt, *[0] * (self._spots - len(dealt))]


def _buttons(view: View) -> tuple[str, ...]:
    plays = tuple(play for play in PLAYS if play != "surrender" or view.rules.surrender)
    return INSURANCE_ANSWERS + plays if view.phase == "insurance" else plays
