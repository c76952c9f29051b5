"""The classic table's panel, "Which casino?": each rule, and what each of its values does to the edge."""

from functools import cache

from bj51 import Rules, Table
from bj51.classroom.embedding import rules_query
from bj51.figures import edge, hole_card_worth
from bj51.figures.charts import price_list
from bj51.rules import ONE_SPOT_EXTRAS, settings
from bj51.setting import Setting, write
from bj51.text.money import signed
from bj51_widgets.awaited import Awaited
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import notices

FIRST_RULES = Rules(marker_peek=True, market=True)  # of a new visitor's table
PRESET_TITLES = {
    "casino": "Casino",
    "strip": "The Strip",
    "european": "European",
    "six-to-five": "Six to five",
}
GAME_TITLES = {"51": "The 51-card game", **PRESET_TITLES, "classic": "My classic table"}

_PRESETS = {"Blackjack 51": FIRST_RULES} | {
    title: Rules.preset(name) for name, title in PRESET_TITLES.items()
}
_SETTINGS = settings()
_ROWS = [each for each in _SETTINGS.values() if not each.one_spot and each.name != "penetration"]
_GROUPS = {
    "The shoe": ("decks", "marker"),
    "Riemann": ("blackjack_pays", "hits_soft_17", "hole_card"),
    "Your plays": (),  # any setting that is named nowhere else
    "Splitting": ("split_hands", "double_after_split", "resplit_aces", "hit_split_aces"),
}
_ABOUT = {
    "hole_card": "With none, his blackjack takes doubles and splits too.",
    "resplit_aces": "It needs room for 3 or 4 hands.",
    "marker_peek": notices.PEEK_HINT,
    "market": notices.MARKET_HINT,
    "open_table": notices.OPEN_TABLE_HINT,
}
_WAITING = "…"
_SAME_SHOE = "A deal under other rules than the last starts a new shoe."
_NEW_SHOE = "The rules have changed, so the next deal starts a new shoe."
_CUT_CARD_STEP = 5  # hundredths; a table may have been given any value from Python

_Prices = dict[tuple[str, object], float]  # by a setting and one of its values


class Settings:
    def __init__(self, table: Table, presenter: Presenter) -> None:
        self._table = table
        self._marker = False  # at the last single deck, so that going back to one deck undoes a change
        self._edge, self._prices = Awaited(presenter, edge), Awaited(presenter, price_list)
        self._marked_edge = Awaited(presenter, edge)

    def do_setting(self, message: Message) -> None:
        self._table.refresh()  # so that a change made in another tab is kept
        name = message.one_of("name", _SETTINGS, "setting")
        value = _SETTINGS[name].read(message.text("value"))
        self._table.change_rules(_changed(self._table.rules, name, value, self._marker))

    def do_preset(self, message: Message) -> None:
        name = message.one_of("name", _PRESETS, "preset")
        self._table.refresh()
        self._table.change_rules(_PRESETS[name])
        self._marker = False

    def describe(self) -> State:
        view = self._table.view
        rules = view.rules
        if rules.decks == 1:
            self._marker = rules.marker
        now = self._edge.get(rules.shaping("edge"))
        prices = self._price_list(rules, now)
        return {
            "edge": f"Your edge: {_WAITING if now is None else _whose(now)}",
            "shoe": _NEW_SHOE if view.rules_changed else _SAME_SHOE,
            "presets": [
                {"name": name, "edge": f"{signed(100 * edge(preset))}%", "chosen": rules == preset}
                for name, preset in _PRESETS.items()
            ],
            "extras": [_extra(rules, name) for name in ONE_SPOT_EXTRAS],
            "groups": list(_GROUPS),
            "fields": [_field(rules, setting, prices) for setting in _ROWS],
            "cut_card": _cut_card(rules),
            "query": rules_query(rules),
        }

    def _price_list(self, rules: Rules, now: float | None) -> _Prices:
        """What each choice adds to the edge, as far as that has been worked out."""
        prices = dict(self._prices.get(rules.shaping("edge")) or {})
        if self._marker and rules.decks > 1:
            prices.pop(("decks", 1), None)
            marked = self._marked_edge.get(_changed(rules, "decks", 1, marker=True).shaping("edge"))
            if marked is not None and now is not None:
                prices["decks", 1] = marked - now
        return prices


def _whose(edge: float) -> str:
    return f"{signed(100 * edge)}%, in {'your' if edge > 0 else 'Riemann’s'} favour"


def _changed(rules: Rules, name: str, value: object, marker: bool) -> Rules:
    """`rules` with one value chosen. One deck has the `marker`, and an extra goes with what it needs."""
    changes = {other: False for other, setting in _SETTINGS.items() if setting.needs == name and not value}
    if (name, value) == ("decks", 1) and marker:
        changes["marker"] = True
    return rules.changed(**changes, **{name: value})


def _extra(rules: Rules, name: str) -> State:
    about = {"label": _SETTINGS[name].label, "about": _ABOUT[name], "worth": _worth(name)}
    needs = _SETTINGS[name].needs
    lacks = f"It needs a {needs.replace('_', ' ')}." if needs and not getattr(rules, needs) else None
    return {"name": name, "on": getattr(rules, name), "lacks": lacks, **about}


@cache
def _worth(name: str) -> str | None:
    """What knowing the hole card is worth. The market has no one figure: it depends on what has been seen."""
    worth = hole_card_worth()
    rise = f"With 51 cards and best play, your edge goes from {signed(100 * worth.plain)}% to"
    if name == "marker_peek":
        return (
            f"{rise} {signed(100 * worth.with_peek)}%. "
            f"It is worth its fee on {worth.peek_share:.1%} of first decisions."
        )
    return f"{rise} {signed(100 * worth.open_table)}%." if name == "open_table" else None


def _field(rules: Rules, setting: Setting, prices: _Prices) -> State:
    options = []
    for value in setting.values:
        chosen = value == getattr(rules, setting.name)
        price = 0.0 if setting.shapes == "neither" else prices.get((setting.name, value))
        effect = "now" if chosen else _WAITING if price is None else signed(100 * price)
        options.append({"value": write(value), "effect": effect, "chosen": chosen})
    group = next((title for title, names in _GROUPS.items() if setting.name in names), "Your plays")
    about = {"label": setting.label, "about": _ABOUT.get(setting.name), "group": group}
    return {"name": setting.name, "options": options, **about}


def _cut_card(rules: Rules) -> State:
    _, *parts = _SETTINGS["penetration"].values
    offered = sorted({*parts[::_CUT_CARD_STEP], rules.penetration or parts[0]})
    options = [(write(value), f"after {value:.0%} of the shoe") for value in offered]
    return {"options": [(write(None), "none"), *options], "chosen": write(rules.penetration)}
