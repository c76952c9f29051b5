"""The exhibit's tables, which keep each visitor's bank between visits."""

from pathlib import Path

from bj51 import Bank, Error, Rules, Table
from bj51.errors import either, quote
from bj51.game.kinds import kind_saved_as
from bj51_widgets.message import Message
from bj51_widgets.panel import shown_in
from bj51_widgets.presenter import State
from bj51_widgets.table import waiting
from bj51_widgets.table.backups import Backups
from bj51_widgets.table.best_chart import BestChart
from bj51_widgets.table.coach_offer import offered_file
from bj51_widgets.table.embed_line import EmbedLine
from bj51_widgets.table.game import Game
from bj51_widgets.table.mark_book import MarkBook, marks_file
from bj51_widgets.table.notices import TABLE_TITLES
from bj51_widgets.table.own_card import OwnCard
from bj51_widgets.table.preferences import Preferences, preferences_file
from bj51_widgets.table.rules_link import RulesLink, open_classic
from bj51_widgets.table.seat import TablePanel, TablePresenter
from bj51_widgets.table.settings import FIRST_RULES, Settings
from bj51_widgets.table.stakes import describe_locked
from bj51_widgets.visitors import VisitorsPresenter

_SPOTS = {"main": 2, "classic": 1, "daily": 2}
# As a request has them, and as the file does.
_COACH_FIELDS = {"on": "coach", "waits": "coach_waits", "recall": "coach_recall"}


@shown_in(TablePanel)
class SavedTable(TablePresenter, VisitorsPresenter):
    """The table "main", "classic" or "daily" of the visitor whose browser shows it. All share one bank.

    >>> SavedTable("classic")
    Your saved classic table. Run this notebook to play it.
    """

    script = "table/saved.js"
    styles = (
        *TablePresenter.styles,
        "choices.css",
        "meter.css",
        "paper.css",
        "table/settings.css",
        "table/chart.css",
    )

    def __init__(self, name: str = "main") -> None:
        if not isinstance(name, str) or name not in _SPOTS:
            raise Error(f"The exhibit's tables are {either(map(repr, _SPOTS))}, not {quote(name)}.")
        super().__init__()
        self._name = name

    def begin_visit(self, folder: Path, hello: Message) -> None:
        name, tell = self._name, self.notices.append
        self._preferences = preferences_file(folder / f"{name}-preferences.json", tell)
        book = MarkBook(marks_file(folder / f"{name}-marks.json", tell))
        bank, has_settings = Bank(folder / "bank.db"), name == "classic"
        table = open_classic(bank) if has_settings else Table(bank=bank, name=name)
        self._link, offered = RulesLink(bank, folder, tell), offered_file(folder, tell)
        self._game = Game(self, table, _SPOTS[name], titles=TABLE_TITLES, book=book, offered=offered)
        self._settings = Settings(table, self) if has_settings else None
        self._chart = BestChart(self) if has_settings else None
        self._card = OwnCard(self, table) if has_settings else None
        self._backups = Backups(self, bank, folder, self._after_restore)
        self._embed = None if table.kind.daily else EmbedLine(self._game)
        optional = (self._settings, self._chart and self._chart.indices, self._card, self._embed)
        self.parts = (*self._game.parts, self._backups, self._link, *filter(None, optional))
        self._follow_preferences()
        self._game.calendar.follow(hello)

    def handle(self, message: Message) -> None:
        if self.folder:
            self._game.calendar.follow(message)
        super().handle(message)
        self._keep_preferences(message)
        self._link.catch_up()

    def do_hello(self, message: Message) -> None:
        super().do_hello(message)
        self._link.read_address(message)

    def describe(self) -> State:
        if self.folder is None:
            return _describe_waiting(self._name) | self.describe_saving()
        game = self._game.describe()
        return {
            **game,
            **self._link.describe(),
            **self.describe_saving(),
            "notice": " ".join(self.notices) or game["notice"],
            "settings": self._settings and self._settings.describe(),
            "chart": self._chart and self._chart.describe(self._game.table.rules),
            "own_card": self._card and self._card.describe(),
            "backup": self._backups.describe(),
            "embed": self._embed and self._embed.describe(),
        }

    def __repr__(self) -> str:
        return f"Your saved {self._name} table. Run this notebook to play it."

    def _keep_preferences(self, message: Message) -> None:
        """Only what `message` set. The rest stays as it is stored, since another tab may have set it."""
        changes: State
        if message.text("do") == "coach":
            changes = {
                name: message.get(sent, bool) for sent, name in _COACH_FIELDS.items() if sent in message
            }
        elif message.text("do") == "stake":
            changes = {"stakes": self._game.stakes.typed, "after_round": self._game.stakes.after_round}
        else:
            return
        self._preferences.write((self._preferences.read() or Preferences())._asdict() | changes)

    def _after_restore(self) -> None:
        self._game.coach.forget_unmarked()
        self._game.stakes.start_again()
        self._follow_preferences()

    def _follow_preferences(self) -> None:
        kept, coach, stakes = self._preferences.read() or Preferences(), self._game.coach, self._game.stakes
        coach.on, coach.waits, coach.recall = kept.coach, kept.coach_waits, kept.coach_recall
        if kept.stakes:
            stakes.choose(kept.stakes, kept.after_round)
        stakes.keep_up(self._game.seat.look())
        stakes.make_dealable()


def _describe_waiting(name: str) -> State:
    kind = kind_saved_as(name)
    rules = kind.next_rules(FIRST_RULES if name == "classic" else Rules())
    return {
        **waiting.describe(rules, _SPOTS[name], "Money score" if kind.daily else "Bank"),
        "stakes": describe_locked(kind, [""] * _SPOTS[name]),
        "coach": None,
    }
