"""The settings of a game, each declared once; the presets; and the numbers that every game shares."""

import datetime
from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any

from bj51.cards import DECK, MARKER, Card
from bj51.errors import Error, either, quote
from bj51.setting import Setting, Shapes, declare, switch

CENTS_PER_JBIT = 100
STAKES = (1, 2, 4, 8)
MOST_SPOTS = 5
MOST_DECKS = 8
BLACKJACK_ODDS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
INSURANCE_ODDS = (2, 1)
DOUBLING_TOTALS = {"9-11": range(9, 12), "10-11": range(10, 12)}  # hard ones
PEEK_FEE_PART = 5  # the Ⅰ peek costs a fifth of the stake

_CASINO = {"decks": 6, "marker": False, "insurance": True, "penetration": 0.75}
PRESETS: dict[str, dict[str, Any]] = {
    "casino": _CASINO | {"hits_soft_17": True},
    "strip": _CASINO | {"surrender": True, "split_hands": 4},
    "european": _CASINO | {"hole_card": False, "double_on": "9-11"},
    "six-to-five": _CASINO
    | {"decks": 1, "hits_soft_17": True, "blackjack_pays": "6:5", "split_hands": 4, "penetration": 0.5},
}

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# Monday first, as date.weekday() counts: decks, hits soft 17, surrender.
_WEEK = (
    (4, False, True),
    (6, True, True),
    (4, False, False),
    (6, False, True),
    (4, True, True),
    (6, False, False),
    (6, True, False),
)


@dataclass(frozen=True)
class Rules:
    """The settings of a game. The defaults are the rule card's.

    >>> Rules(decks=6, surrender=True).changes()
    {'decks': 6, 'surrender': True}
    """

    decks: int = declare(1, "Decks", {1: "One deck"} | {n: f"{n} decks" for n in range(2, MOST_DECKS + 1)})
    # Left out, it is True with one deck and False with more.
    marker: bool = declare(None, "Hold the 2♣ aside", switch("of 51 cards (no 2♣)", "of 52 cards"))
    hits_soft_17: bool = declare(
        False, "Riemann hits soft 17", switch("Riemann hits soft 17", "Riemann stands on every 17")
    )
    surrender: bool = declare(False, "Surrender", switch("surrender allowed", "no surrender"), by_ruling=True)
    insurance: bool = declare(False, "Insurance", switch("insurance offered"), shapes="neither")
    double_after_split: bool = declare(
        True,
        "Double after a split",
        switch("double after a split", "no double after a split"),
        by_ruling=True,
    )
    blackjack_pays: str = declare(
        "3:2",
        "Blackjack pays",
        {name: f"blackjack pays {won} to {staked}" for name, (won, staked) in BLACKJACK_ODDS.items()},
        shapes="edge",
    )
    marker_peek: bool = declare(
        False, "The Ⅰ peek", switch("the Ⅰ peek"), shapes="neither", one_spot=True, needs="hole_card"
    )
    market: bool = declare(
        False, "The next-hit market", switch("the next-hit market"), shapes="neither", one_spot=True
    )
    open_table: bool = declare(
        False, "The open table", switch("the open table"), shapes="neither", one_spot=True, needs="hole_card"
    )
    penetration: float | None = declare(
        None,
        "Cut card",
        {None: ""} | {part / 100: f"cut card after {part}% of the shoe" for part in range(10, 96)},
        shapes="neither",
        allowed="0.10 to 0.95 in hundredths, such as 0.75, or none",
    )
    split_hands: int = declare(
        2,
        "Most hands from splitting",
        {1: "no splitting", 2: "split once", 3: "split to three hands", 4: "split to four hands"},
    )
    resplit_aces: bool = declare(False, "Resplit aces", switch("aces may resplit", "aces never resplit"))
    hit_split_aces: bool = declare(
        False, "Hit split aces", switch("split aces may hit", "one card to a split ace")
    )
    double_on: str = declare(
        "any",
        "Double on",
        {"any": "double on any total"}
        | {name: f"double on hard {name.replace('-', ' to ')} only" for name in DOUBLING_TOTALS},
        by_ruling=True,
    )
    hole_card: bool = declare(
        True, "Riemann takes a hole card", switch("Riemann peeks for blackjack", "no hole card")
    )

    def __post_init__(self) -> None:
        for name, setting in _SETTINGS.items():
            if getattr(self, name) is not getattr(Rules, name):
                object.__setattr__(self, name, setting.check(getattr(self, name)))
                if setting.needs and getattr(self, setting.needs) is False:
                    raise Error(
                        f"{setting.label} needs a {setting.needs.replace('_', ' ')}, and this game has none. "
                        "Turn it off, or choose a game that has one."
                    )
        if self.marker is None:
            object.__setattr__(self, "marker", self.decks == 1)

    @classmethod
    def preset(cls, name: str, /, **changes: Any) -> "Rules":
        """A common game, with any changes: "strip", "european", "six-to-five" or "casino".

        >>> Rules.preset("strip", surrender=False).split_hands
        4
        """
        if not isinstance(name, str) or name not in PRESETS:
            raise Error(f"A preset is {either(map(repr, PRESETS))}, not {quote(name)}.")
        return cls(**PRESETS[name]).changed(**changes)

    @classmethod
    def casino(cls, **changes: Any) -> "Rules":
        """Six 52-card decks, soft 17 hit, insurance on and a cut card at three quarters.

        >>> len(Rules.casino().cards)
        312
        """
        return cls.preset("casino", **changes)

    @classmethod
    def daily(cls, day: datetime.date | None = None) -> "Rules":
        """The daily table's rules on `day`, by default today.

        >>> Rules.daily(datetime.date(2026, 12, 25)).decks
        4
        """
        decks, hits_soft_17, surrender = _WEEK[(check_day(day) or datetime.date.today()).weekday()]
        return cls(decks, marker=False, hits_soft_17=hits_soft_17, surrender=surrender, insurance=True)

    def changed(self, **changes: Any) -> "Rules":
        """These rules with some settings changed. One deck that becomes several gets its 2♣ back.

        >>> Rules().changed(decks=6) == Rules(decks=6)
        True
        """
        if unknown := [name for name in changes if name not in _SETTINGS]:
            raise Error(f"Rules are settings named {either(_SETTINGS)}, not {quote(unknown[0])}.")
        if self.decks == 1 and self.marker:
            changes.setdefault("marker", None)
        return replace(self, **changes)

    def without_extras(self) -> "Rules":
        """Without those that allow only one spot to play."""
        return self.changed(**dict.fromkeys(ONE_SPOT_EXTRAS, False))

    def changes(self) -> dict[str, Any]:
        """The fewest keywords that make these rules."""
        unasked = vars(Rules(self.decks)) | {"decks": Rules.decks}
        return {name: value for name, value in vars(self).items() if value != unasked[name]}

    def shaping(self, what: Shapes) -> "Rules":
        """These rules as far as they shape the best "chart", or its "edge". The rest are left out."""
        kept = settings("chart", what)
        return replace(self, **{name: getattr(Rules, name) for name in _SETTINGS if name not in kept})

    @property
    def cards(self) -> tuple[Card, ...]:
        """The whole shoe, unshuffled."""
        return _unshuffled(self.decks, self.marker)

    @property
    def one_spot(self) -> bool:
        """Whether an extra is on that allows only one spot to play."""
        return any(map(vars(self).get, ONE_SPOT_EXTRAS))

    def fresh_shoe_below(self, spots: int) -> int:
        """A deal to this many spots starts the next shoe if fewer cards remain. The cut card counts."""
        return _fresh_shoe_below(spots, self.penetration, self.decks, self.marker)

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


_SETTINGS = {field.name: Setting(field.name, **field.metadata) for field in fields(Rules)}
ONE_SPOT_EXTRAS = tuple(name for name, setting in _SETTINGS.items() if setting.one_spot)


def settings(*shapes: Shapes) -> dict[str, Setting]:
    """Every setting by its name, or those that shape one of these."""
    return {name: setting for name, setting in _SETTINGS.items() if not shapes or setting.shapes in shapes}


def check_taught(rules: Rules, taught: Collection[str], who: str) -> Rules:
    """Refuse rules that change a setting which `who`, such as "The solver", would pass over in silence."""
    for name, value in rules.changes().items():
        if name not in taught and not _SETTINGS[name].by_ruling:
            raise Error(f"{who} has not been taught {name}={value!r}. Leave that setting at its default.")
    return rules


@cache  # it is asked before every deal
def _fresh_shoe_below(spots: int, penetration: float | None, decks: int, marker: bool) -> int:
    if penetration is None:
        return fresh_shoe_below(spots)
    behind_cut_card = (100 - round(100 * penetration)) * len(_unshuffled(decks, marker)) // 100
    return max(fresh_shoe_below(spots), behind_cut_card + 1)


@cache
def _unshuffled(decks: int, marker: bool) -> tuple[Card, ...]:
    return tuple(card for card in DECK if not (marker and card == MARKER)) * decks


def fresh_shoe_below(spots: int) -> int:
    """With no cut card, a deal to this many spots starts the next shoe if fewer cards than this remain."""
    return 12 * (spots + 1)


def check_rules(rules: object) -> Rules:
    """A caller's `rules=` argument; None means the defaults."""
    if rules is None:
        return Rules()
    if not isinstance(rules, Rules):
        raise Error(f"rules must be a bj51.Rules, such as Rules(decks=6), not {quote(rules)}.")
    return rules


def check_day(day: object) -> datetime.date | None:
    if day is None or isinstance(day, datetime.date):
        return day
    raise Error(f"The day must be a date, such as datetime.date(2026, 12, 25), not {quote(day)}.")


_A_WEEK = [datetime.date.fromisocalendar(2000, 1, number) for number in (7, 1, 2, 3, 4, 5, 6)]
WEEK = {DAY_NAMES[day.weekday()]: Rules.daily(day) for day in _A_WEEK}  # from Sunday
