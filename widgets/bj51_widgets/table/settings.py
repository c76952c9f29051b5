"""The classic table's panel: each rule, and what each of its values does to the player's edge."""

from dataclasses import replace
from functools import lru_cache

from bj51 import Error, Rules
from bj51.errors import quote
from bj51.figures import edge
from bj51.rules import SETTINGS
from bj51_widgets.old_panel import State

_LABELS = {
    "decks": "Decks",
    "marker": "Hold the 2♣ aside",
    "hits_soft_17": "Riemann hits soft 17",
    "surrender": "Surrender",
    "insurance": "Insurance",
    "double_after_split": "Double after a split",
    "blackjack_pays": "Blackjack pays",
}


@lru_cache(maxsize=16)
def describe(rules: Rules) -> State:
    now = edge(rules)
    whose = "your" if now > 0 else "Riemann’s"
    return {
        "edge": f"Your edge: {_signed(100 * now)}% of each stake, in {whose} favour",
        "fields": [_field(rules, name) for name in SETTINGS],
    }


def changed(rules: Rules, name: str, text: str) -> Rules:
    """`rules` with the one value that the page chose."""
    for value in SETTINGS.get(name, ()):
        if _text(value) == text:
            return replace(rules, **{name: value})
    raise Error(f"{quote(text)} is not a value of the setting {quote(name)}. Reload the page.")


def _field(rules: Rules, name: str) -> State:
    options = []
    for value in SETTINGS[name]:
        other = replace(rules, **{name: value})
        effect = "now" if other == rules else _signed(100 * (edge(other) - edge(rules)))
        options.append({"value": _text(value), "effect": effect, "chosen": other == rules})
    return {"name": name, "label": _LABELS[name], "options": options}


def _text(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _signed(percent: float) -> str:
    return f"{percent:+.2f}".replace("-", "−") if round(percent, 2) else "0.00"
