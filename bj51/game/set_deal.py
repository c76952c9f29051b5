"""A set deal played out with no bank and no table, for pages that only need to draw it."""

from collections.abc import Sequence

from bj51.game.funds import Funds
from bj51.game.kinds import Kind
from bj51.game.play import Play
from bj51.game.round import Round
from bj51.game.shoe import Setup
from bj51.rules import CENTS_PER_JBIT, Rules, check_rules
from bj51.view import View


def view_after(
    setup: Setup,
    stakes: Sequence[int],
    actions: Sequence[str] = (),
    *,
    rules: Rules | None = None,
    opening_jbits: int = 100,
) -> View:
    """What a new table would show after `deal(*stakes)` and each action. With no stakes, before the deal."""
    rules, funds = check_rules(rules), Funds(opening_jbits * CENTS_PER_JBIT)
    if not stakes:
        return View.of(setup, None, Round(rules), funds, rules)
    play = Play.deal(setup, None, rules, Kind().check_stakes(stakes, funds, rules), funds.balance_cents)
    for action in actions:
        play.act(action)
    version = 1 + len(actions)
    return View.of(setup, play.shoe, play.round, Funds(play.balance_cents), rules, version, round_number=1)


def empty_view(rules: Rules) -> View:
    return view_after(Setup(), (), rules=rules)
