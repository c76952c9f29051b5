"""The Practice page, which keeps each visitor's record in their bank."""

from pathlib import Path

from bj51 import Bank, Rules
from bj51.errors import check_flag
from bj51.training import practice_record
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import State
from bj51_widgets.table import surface
from bj51_widgets.table.backups import Backups
from bj51_widgets.table.rules_link import RulesLink, fixed_rules
from bj51_widgets.trainer import choices
from bj51_widgets.trainer.count_drill import CountDrill
from bj51_widgets.trainer.habits import Habits
from bj51_widgets.trainer.hand_drill import HandDrill, describe_waiting
from bj51_widgets.trainer.shoe_drill import ShoeDrill
from bj51_widgets.visitors import VisitorsPresenter


@shown_in(Panel)
class Trainer(VisitorsPresenter):
    """Drills in strategy and counting. The record is in the bank of the visitor whose browser shows it.

    With `ramp=False` no bet rises: the Shoe drill stakes one jbit a round, and marks only count and play.

    >>> Trainer()
    Your practice record. Run this notebook to practise.
    """

    script = "trainer/trainer.js"
    styles = (
        *surface.STYLES,
        "choices.css",
        "paper.css",
        "trainer/card.css",
        "trainer/trainer.css",
        "trainer/sets.css",
        "trainer/shoe.css",
        "meter.css",
    )

    def __init__(self, *, ramp: bool = True) -> None:
        super().__init__()
        self._ramp = check_flag(ramp, "ramp")

    def begin_visit(self, folder: Path, hello: Message) -> None:
        bank, tell = Bank(folder / "bank.db"), self.notices.append
        practice_record.set_aside_damage(bank, tell)
        self._link = RulesLink(bank, folder, tell)
        self._choices = choices.choices_file(folder, tell)
        self._chosen = chosen = self._stored_choices()
        self._rules = self._read_rules()
        self._hands = HandDrill(self, bank, folder, tell, self._rules.shaping("chart"), chosen["focus"])
        self._count = CountDrill(bank, self._rules, int(chosen["card_ms"]))
        self._shoe = ShoeDrill(self, folder, tell, self._rules, self._ramp)
        self._habits = Habits(self)
        self._backups = Backups(self, bank, folder, self._after_restore)
        self.parts = (self._hands, self._count, self._shoe, self._backups)

    def do_hello(self, message: Message) -> None:
        super().do_hello(message)
        if self._link.read_address(message):
            self._chosen = self._chosen | {"rules": "classic"}
        self._follow_choices()  # the classic table's rules may have changed in another tab

    def do_choose(self, message: Message) -> None:
        name = message.one_of("name", choices.OPTIONS, "choice")
        value = message.one_of("value", choices.OPTIONS[name], f"choice of {name}")
        self._chosen = self._chosen | {name: value}
        self._choices.write(self._stored_choices() | {name: value})  # another tab may have made the others
        self._follow_choices()

    def do_forget(self, message: Message) -> None:
        self._hands.forget()
        self._start_again()

    def describe(self) -> State:
        options = {name: list(values.items()) for name, values in choices.OPTIONS.items()}
        shown = {"options": options, **self.describe_saving()}
        if self.folder is None:
            hands = describe_waiting(Rules(), "Shuffling…")
            return shown | {"waiting": True, "chosen": choices.first(), "hands": hands}
        record = self._hands.record()
        return shown | {
            **self._link.describe(),
            "chosen": self._chosen,
            "hands": self._hands.describe(self._habits.card(self._rules)),
            "chart": self._habits.describe(self._rules, record, self._hands.best_chart, self._shoe.learnt()),
            "count": self._count.describe(),
            "shoe": self._shoe.describe() if self._chosen["drill"] == "shoe" else None,
            "backup": self._backups.describe(),
            "notice": " ".join(self.notices) or None,
        }

    def __repr__(self) -> str:
        return "Your practice record. Run this notebook to practise."

    def _follow_choices(self) -> None:
        self._rules = self._read_rules()
        self._hands.practise(self._rules.shaping("chart"), self._chosen["focus"])
        self._count.practise(self._rules, int(self._chosen["card_ms"]))
        self._shoe.practise(self._rules)

    def _after_restore(self) -> None:
        self._chosen = self._stored_choices()
        self._start_again()

    def _start_again(self) -> None:
        self._follow_choices()
        self._hands.start_again()

    def _stored_choices(self) -> choices.Choices:
        return self._choices.read() or choices.first()

    def _read_rules(self) -> Rules:
        return fixed_rules(self._chosen["rules"]) or self._link.classic_rules()
