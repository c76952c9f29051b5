"""The planner: rules, minimum bet, hours and bankroll go in, and each player's evening comes out."""

import math
from contextlib import suppress

from bj51 import Bank, Error, Rules
from bj51.errors import quote
from bj51.evening import HOURS
from bj51.figures import players
from bj51.text.display import name_rules
from bj51_widgets import visitors
from bj51_widgets.awaited import Awaited
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plan import words
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table.rules_link import RulesLink, fixed_rules
from bj51_widgets.table.settings import GAME_TITLES

LEAST_MONEY, MOST_MONEY = 0.01, 10**9


@shown_in(Panel)
class EveningPlan(Presenter):
    """A flat bettor's evening, and with `counting` a counter's beside it, whose bets rise."""

    script = "plan/plan.js"
    styles = ("choices.css", "meter.css", "plots/figure.css", "plan/plan.css")

    def __init__(self, counting: bool = True) -> None:
        super().__init__()
        self._game, self._rules = "casino", Rules.casino()
        self._bet, self._hours, self._bankroll = 10.0, 4, 300.0
        self._flat = Awaited(self, players.flat_bettor)
        self._counter = Awaited(self, players.counter) if counting else None

    def do_game(self, message: Message) -> None:
        game = message.one_of("game", GAME_TITLES, "choice of rules")
        if not (rules := fixed_rules(game)):
            folder = visitors.visitor_folder(message)
            with Bank(folder / "bank.db") as bank:
                rules = RulesLink(bank, folder, lambda notice: None).classic_rules()
        self._game, self._rules = game, rules.without_extras()

    def do_plan(self, message: Message) -> None:
        bet, bankroll = _money(message, "bet", "minimum bet"), _money(message, "bankroll", "bankroll")
        hours = message.get("hours", int)
        if hours not in HOURS:
            raise Error(f"{quote(hours)} is not a choice of hours. Reload the page.")
        if bankroll < bet:
            raise Error("That bankroll does not cover one minimum bet.")
        self._bet, self._hours, self._bankroll = bet, hours, bankroll

    def describe(self) -> State:
        visit = words.Visit(self._bet, self._hours, self._bankroll)
        flat = self._flat.get(self._rules)
        counter = self._counter.get(self._rules) if self._counter and flat else None
        return {
            "games": list(GAME_TITLES.items()),
            "hours_offered": HOURS,
            "game": self._game,
            **visit._asdict(),
            "rules": name_rules(self._rules),
            "flat": flat and words.describe_flat(flat, visit),
            "counter": flat and counter and words.describe_counter(counter, flat, visit),
            "working": not flat or bool(self._counter and not counter),
            "assumptions": flat and words.assumptions(flat),
        }

    def explain(self, error: Error) -> str:
        return error.for_visitor

    def __repr__(self) -> str:
        return "What an evening at a table is likely to cost. Run this notebook to plan one."


def _money(message: Message, field: str, name: str) -> float:
    amount = math.nan
    with suppress(ValueError):
        amount = float(message.text(field))
    if not LEAST_MONEY <= amount <= MOST_MONEY:
        raise Error(f"Give the {name} as a number from {LEAST_MONEY} to {MOST_MONEY:,}.")
    return amount
