"""The one reader of cards as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from numbers import Integral

from bj51.cards import DECK, MARKER, RANKS, SUIT_SYMBOLS, SUITS, Card, Total
from bj51.errors import Error, quote, whole_number
from bj51.rules import MOST_DECKS, Rules

TypedCards = str | int | Card | Iterable[str | int | Card]

_MOST_CARDS = MOST_DECKS * len(DECK)
_MOST_CHARACTERS = 20 * _MOST_CARDS
# Phones add a variation selector to suits, and pasted text brings invisible marks.
_PLAIN_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f\ufeff\u200b")
_CARD = re.compile(r"(?P<before>[SHDC])?(?P<rank>10|[1-9ATJQK])(?(before)|(?P<after>[SHDC])?)")
# Cards written with nothing between them: T6, 88, AS7D, ♠A♦7. A lone 1 is an ace, but never here.
_RUNS = [re.compile(r"(?:10|[2-9ATJQK])[SHDC]?"), re.compile(r"[SHDC](?:10|[2-9ATJQK])")]
# What players put between two cards. At either end it is not a separator, so that -5 stays an error.
_JOINER = re.compile(r"(?<=[^\s,;+&/‐–—−-])\s*(?:[+&/‐–—−-]|\sand\s)\s*(?=[^\s,;+&/‐–—−-])", re.IGNORECASE)
_NAMES = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_RANK_WORDS = dict(zip(_NAMES.split(), RANKS, strict=True))
_OF_SUIT = re.compile(r"\s+of\s+(spade|heart|diamond|club)s?\b", re.IGNORECASE)
_IN_WORDS = re.compile(rf"(?P<rank>{'|'.join(_RANK_WORDS)})(?P<suit>[{SUIT_SYMBOLS}])?")
_TOTAL = re.compile(r"(?<![^\s,;])(?:(?:soft|hard) ?\d+|1[2-9]|2[01])(?![^\s,;])", re.IGNORECASE)

_Wish = tuple[Card, ...]  # the cards that would do for one that was typed


def read_cards(typed: TypedCards, rules: Rules) -> tuple[Card, ...]:
    """The cards in `typed`, which must all fit in one shoe. A card with no suit takes a free one."""
    return read_groups([typed], rules)[0]


def read_groups(
    groups: Iterable[TypedCards], rules: Rules, mix_suits: bool = False
) -> list[tuple[Card, ...]]:
    """Like `read_cards`, for several groups (a hand, an up card, seen cards) out of the same shoe.

    Free suits are taken spades first, or with `mix_suits`, in turn.
    """
    wished = [[_read_one(item) for item in _items(group)] for group in groups]
    taken = iter(_take([wish for group in wished for wish in group], rules, mix_suits))
    return [tuple(next(taken) for _ in group) for group in wished]


def _items(typed: object) -> list[object]:
    if isinstance(typed, bytes | Total | Mapping | Set) or not isinstance(typed, Iterable):
        return [typed]
    items: list[object] = []
    for count, item in enumerate([typed] if isinstance(typed, str) else typed):
        if not isinstance(item, str):
            items.append(item)
        elif len(item) > _MOST_CHARACTERS:
            raise Error(f"That text is too long to be cards: the limit is {_MOST_CHARACTERS:,} characters.")
        else:
            items += _words(item)
        if max(count, len(items)) > _MOST_CARDS:
            raise Error(f"That is too many cards: the largest shoe holds {_MOST_CARDS}.")
    return items


def _words(text: str) -> list[str]:
    """A word for each card in the text."""
    text = _JOINER.sub(" ", " ".join(unicodedata.normalize("NFKC", text).split()))
    if total := _TOTAL.search(text):
        raise _bare_total(total[0])
    text = _OF_SUIT.sub(lambda suit: SUIT_SYMBOLS[SUITS.index(suit[1][0].upper())], text)
    return [card for word in re.findall(r"[^\s,;]+", text) for card in _cards_in(word)]


def _cards_in(word: str) -> list[str]:
    if named := _IN_WORDS.fullmatch(word.upper()):
        return [_RANK_WORDS[named["rank"]] + (named["suit"] or "")]
    plain = word.upper().translate(_PLAIN_SUITS)
    for card in _RUNS:
        if (cards := card.findall(plain)) and "".join(cards) == plain:
            return cards
    return [word]


def _bare_total(typed: object) -> Error:
    return Error(
        f"{quote(typed)} is a total, not a card. A hand's cards matter as well as their sum, because they "
        "are gone from the shoe. Name each one, as in 'T 6' or 'A 6'."
    )


def _read_one(item: object) -> _Wish:
    if isinstance(item, Card):
        return (item,)
    if isinstance(item, Total) or (isinstance(item, Integral) and item in range(12, 22)):
        raise _bare_total(int(item))
    if not isinstance(item, str):
        return _wish(whole_number(item, "A card is text such as 'AS', or its value (ace 1), which", 1, 10))
    match = _CARD.fullmatch(item.upper().translate(_PLAIN_SUITS))
    if not match:
        raise Error(
            f"{quote(item)} is not a card. Write a rank (A, 2 to 10, T, J, Q or K) with or without a suit "
            "(S, H, D, C or ♠ ♥ ♦ ♣), and part cards with spaces: 'AS 10♦ k'."
        )
    rank = RANKS.index({"10": "T", "1": "A"}.get(match["rank"], match["rank"])) + 1
    return _wish(rank, match["before"] or match["after"])


def _wish(rank: int, suit: str | None = None) -> _Wish:
    first = 4 * (rank - 1)
    if suit:
        return (DECK[first + SUITS.index(suit)],)
    # A bare ten stands for any ten-value card, once the four tens are taken.
    return DECK[first:] if rank == 10 else DECK[first : first + 4]


def _take(wishes: list[_Wish], rules: Rules, mix_suits: bool) -> list[Card]:
    free = Counter(rules.cards)
    taken: dict[int, Card] = {}
    # The choosiest go first, so that a bare rank never takes a card that is named later.
    for place, wish in sorted(enumerate(wishes), key=lambda pair: len(pair[1])):
        left = [card for card in wish if free[card]]
        if mix_suits:
            left.sort(key=lambda card: (card.rank, (card.suit - place) % len(SUITS)))
        if not left:
            raise _none_left(wish, rules)
        free[left[0]] -= 1
        taken[place] = left[0]
    return [taken[place] for place in range(len(wishes))]


def _none_left(candidates: _Wish, rules: Rules) -> Error:
    if candidates == (MARKER,) and rules.marker:
        cause = "2♣ is held aside as the marker Ⅰ and is never dealt. Use another two"
        return Error(f"{cause}, or Rules(marker=False).", for_visitor=f"{cause}.")
    held = sum(card in candidates for card in rules.cards)
    kind = {1: f"of {candidates[0]!r}", 4: f"cards of rank {candidates[0].face}"}.get(
        len(candidates), "ten-value cards"
    )
    aside = ", since 2♣ is held aside" if rules.marker and MARKER in candidates else ""
    return Error(f"Too many {kind}: this shoe holds only {held}{aside}.")
