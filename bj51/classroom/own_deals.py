"""A teacher's own scene. Its name holds its title, rules and cards, so no server has to know of it.

docs/files.md has the format. Like any scene, one must deal the same for ever.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from bj51.cards import CARD_BY_TEXT, DECK, Card
from bj51.classroom.scenes import OWN, Opening, Scene
from bj51.classroom.sealing import LOOK_ALIKES, Digits, pack_digits, seal, unseal
from bj51.classroom.text import check_title
from bj51.errors import Error
from bj51.game.rulebook import RULEBOOK
from bj51.game.set_deal import view_after
from bj51.game.shoe import Setup
from bj51.game.shuffle import shuffle
from bj51.rules import Rules, settings
from bj51.text.money import counted
from bj51.text.reader import read_groups
from bj51.view import View

MOST_DEALS = 12
MOST_LATER_CARDS = 12

_VERSION = 1
_UNTITLED = "Set deals"
_SWITCH = (False, True)
# The rules that a scene may set. A name holds places in these, so any change needs a new version.
RULE_VALUES: dict[str, tuple[Any, ...]] = {
    "decks": (1, 2, 3, 4, 5, 6, 7, 8),
    "marker": _SWITCH,
    "hits_soft_17": _SWITCH,
    "surrender": _SWITCH,
    "insurance": _SWITCH,
    "double_after_split": _SWITCH,
    "blackjack_pays": ("3:2", "6:5", "1:1"),
    "split_hands": (1, 2, 3, 4),
    "resplit_aces": _SWITCH,
    "hit_split_aces": _SWITCH,
    "double_on": ("any", "9-11", "10-11"),
    "hole_card": _SWITCH,
}
_FIVES = (CARD_BY_TEXT["5S"],) * 6  # these give Riemann no blackjack, and are all that he can need

_Cards = tuple[Card, ...]


class Unfinished(Error):
    """Nothing is wrong with a deal so far, but it lacks a card."""


class Layout(NamedTuple):
    """The cards of one deal, which its rules allow."""

    rules: Rules
    spots: tuple[_Cards, ...]
    riemann: _Cards
    later: _Cards

    @property
    def stakes(self) -> tuple[int, ...]:
        return (1,) * len(self.spots)

    @property
    def opening(self) -> Opening:
        spot1, spot2, *_ = (*self.spots, ())
        return Opening(*(" ".join(map(repr, cards)) for cards in (spot1, spot2, self.riemann, self.later)))

    def shoe(self, seed: str) -> _Cards:
        """The set cards in their places, and the rest shuffled.

        They leave before the shuffle: lifting a shoe's earliest copies would leave its top short of them.
        """
        taken = Counter((*self._face_up(), *self.riemann[1:], *self.later))
        rest = shuffle((Counter(self.rules.cards) - taken).elements(), seed, 0)
        hole = self.riemann[1:] or ([rest.pop()] if self.rules.hole_card else [])
        return (*self._face_up(), *hole, *self.later, *rest)

    def first_choices(self) -> list[View]:
        """Insurance and each spot's first play, as they come to someone who draws no card."""
        setup = Setup("", first_shoe=(*self._face_up(), *self.riemann[1:], *_FIVES))
        views: list[View] = []
        actions: list[str] = []
        while (view := view_after(setup, self.stakes, actions, rules=self.rules)).actions:
            views.append(view)
            actions.append("decline" if view.phase == "insurance" else "stand")
        return views

    def _face_up(self) -> list[Card]:
        hands = [iter(cards) for cards in self.spots]
        order = RULEBOOK.deal_order(len(hands))
        return [self.riemann[0] if place is None else next(hands[place]) for place in order]


def class_rules(rules: Rules) -> Rules:
    """Those of `rules` that a scene can hold. Every deal has a fresh shoe, so a cut card is not missed."""
    return Rules(**{name: getattr(rules, name) for name in RULE_VALUES})


def why_not_rules(rules: Rules) -> str | None:
    left_out = [name for name in rules.changes() if name not in (*RULE_VALUES, "penetration")]
    labels = " or ".join(settings()[name].label.replace("The", "the") for name in left_out)
    return f"A class cannot play with {labels}." if labels else None


@lru_cache(maxsize=1024)
def lay_out(opening: Opening, rules: Rules) -> Layout:
    """Cards as they were typed. A refusal names the first thing that is wrong with them."""
    spot1, spot2, riemann, later = read_groups(opening, rules, mix_suits=True)
    for number, cards in enumerate((spot1, spot2), 1):
        if len(cards) > 2:
            raise Error(f"Spot {number} is dealt two cards, not {len(cards)}. Put draws under “Next cards”.")
    if len(riemann) > 1 and not rules.hole_card:
        raise Error(
            "Under these rules Riemann has no hole card, so give only his up card. "
            "His second card comes after the last hand."
        )
    if len(riemann) > 2:
        raise Error("Riemann is dealt an up card and a hole card. Put his draws under “Next cards”.")
    if len(later) > MOST_LATER_CARDS:
        raise Error(f"That is {len(later)} next cards, and the limit is {MOST_LATER_CARDS}.")
    if len(spot1) < 2:
        raise Unfinished("Spot 1 needs two cards.")
    if len(spot2) == 1:
        raise Unfinished("Spot 2 needs two cards, or none.")
    if not riemann:
        raise Unfinished("Riemann needs an up card.")
    layout = Layout(rules, (spot1, spot2) if spot2 else (spot1,), riemann, later)
    if not layout.first_choices():
        ended = layout._replace(riemann=riemann[:1]).first_choices()
        cause = "Riemann’s blackjack ends it at once" if ended else "a blackjack wins or pushes by itself"
        raise Error(f"This deal has no decision: {cause}. Change a card.")
    return layout


def name_scene(title: str, rules: Rules, openings: Sequence[Opening]) -> str:
    if reason := why_not_rules(rules):
        raise Error(reason)
    if not 1 <= len(openings) <= MOST_DEALS:
        raise Error(f"A scene has 1 to {MOST_DEALS} deals, not {len(openings)}.")
    digits = [(values.index(getattr(rules, name)), len(values)) for name, values in RULE_VALUES.items()]
    for opening in openings:
        _, spots, riemann, later = lay_out(opening, rules)
        digits += [(len(spots) - 1, 2), (len(riemann) - 1, 2), (len(later), MOST_LATER_CARDS + 1)]
        digits += [(card.address, len(DECK)) for cards in (*spots, riemann, later) for card in cards]
    title = "" if check_title(title) == _UNTITLED else check_title(title)
    return OWN + seal(bytes([_VERSION]) + f"{title}\0".encode() + pack_digits(digits)).lower()


@lru_cache(maxsize=1024)  # a board reads every play's at each click
def read_scene(name: str) -> tuple[str, Scene]:
    """The name as `name_scene` writes it, so that equal scenes have equal names, and what it holds."""
    word = name.removeprefix(OWN).upper().translate(LOOK_ALIKES)
    data = re.fullmatch("[0-9A-Z]{,2000}", word) and unseal(word)
    if not data:
        raise Error("Part of the deals’ name was changed or lost.")
    if data[0] > _VERSION:
        raise Error("These deals were set with a newer bj51 than this.")
    try:
        title, rules, openings = _unpack(data)
        name = name_scene(title, rules, openings)
    except ValueError:
        raise Error("These are no deals that bj51 can have set.") from None
    about = f"{counted(len(openings), 'deal')} of the teacher’s own."
    return name, Scene(check_title(title) or _UNTITLED, about, len(openings), openings, rules)


def _unpack(data: bytes) -> tuple[str, Rules, tuple[Opening, ...]]:
    title, packed = data[1:].split(b"\0", 1)
    digits = Digits(packed)

    def cards(count: int) -> _Cards:
        return tuple(DECK[digits.take(len(DECK))] for _ in range(count))

    rules = Rules(**{name: values[digits.take(len(values))] for name, values in RULE_VALUES.items()})
    openings = []
    while digits.left:
        spots, riemann, later = digits.take(2) + 1, digits.take(2) + 1, digits.take(MOST_LATER_CARDS + 1)
        hands = tuple(cards(2) for _ in range(spots))
        openings.append(Layout(rules, hands, cards(riemann), cards(later)).opening)
    return title.decode(), rules, tuple(openings)
