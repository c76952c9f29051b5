"""A flag for each `Rules` field, and one for the casino preset."""

import argparse
from dataclasses import replace

from bj51.errors import quote
from bj51.rules import BLACKJACK_ODDS, MOST_DECKS, Rules

_HELP = {
    "decks": f"decks in the shoe, 1 to {MOST_DECKS}",
    "marker": "each deck's 2C is held aside",
    "hits_soft_17": "Riemann hits soft 17",
    "surrender": "surrender is offered",
    "insurance": "insurance is offered",
    "double_after_split": "a split hand may double",
    "blackjack_pays": ", ".join(BLACKJACK_ODDS),
    "marker_peek": "a look at the hole card is on sale; one spot only",
    "market": "tickets on the next hit are on sale; one spot only",
    "open_table": "the hole card is dealt face up; one spot only",
    "penetration": "the part of a shoe that is dealt before the cut card: 0.10 to 0.95, or none",
}


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    # A flag that is left out sets nothing, so that it cannot undo the preset.
    group = parser.add_argument_group("rules", argument_default=argparse.SUPPRESS)
    group.add_argument(
        "--casino",
        action="store_true",
        default=False,
        help="start from six 52-card decks, soft 17 hit, insurance and a cut card at 0.75",
    )
    for name, default in Rules().to_dict().items():
        flag, text = "--" + name.replace("_", "-"), f"{_HELP.get(name, name)} (default: {default})"
        if isinstance(default, bool):
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=text)
        else:
            group.add_argument(flag, type=_number_or_none if default is None else type(default), help=text)


def rules_from_flags(args: argparse.Namespace) -> Rules:
    start = Rules.casino() if args.casino else Rules()
    return replace(start, **{name: getattr(args, name) for name in start.to_dict() if name in args})


def _number_or_none(text: str) -> float | None:
    try:
        return None if text.lower() == "none" else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"expected a number such as 0.75, or none, not {quote(text)}"
        ) from None
