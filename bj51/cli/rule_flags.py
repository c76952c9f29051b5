"""A flag for each `Rules` field."""

import argparse

from bj51.rules import BLACKJACK_ODDS, MOST_DECKS, SETTINGS, Rules

_HELP = {
    "decks": f"decks in the shoe, 1 to {MOST_DECKS}",
    "marker": "each deck's 2C is held aside",
    "hits_soft_17": "Riemann hits soft 17",
    "surrender": "surrender is offered",
    "insurance": "insurance is offered",
    "double_after_split": "a split hand may double",
    "blackjack_pays": ", ".join(BLACKJACK_ODDS),
}


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules")
    for name in SETTINGS:
        default = getattr(Rules(), name)
        flag, text = "--" + name.replace("_", "-"), f"{_HELP[name]} (default: {default})"
        if isinstance(default, bool):
            group.add_argument(flag, action=argparse.BooleanOptionalAction, default=default, help=text)
        else:
            group.add_argument(flag, type=type(default), default=default, help=text)


def rules_from_flags(args: argparse.Namespace) -> Rules:
    return Rules(**{name: getattr(args, name) for name in SETTINGS})
