"""What each word on the felt means. The rule card has the rules in full."""

from functools import lru_cache

from bj51 import Rules
from bj51.rules import BLACKJACK_ODDS, INSURANCE_ODDS
from bj51.text import display
from bj51.text.money import jbits
from bj51_widgets.presenter import State

_RIEMANN = (
    "The dealer. He follows a fixed rule, and never advises. He is named for Bernhard Riemann (1826–1866), "
    "a shy German mathematician who found areas by adding thin strips, gave geometry its curved spaces, "
    "and left a guess about the prime numbers that nobody has yet proved."
)


@lru_cache(maxsize=16)
def glossary(rules: Rules, daily: bool = False) -> list[State]:
    """The terms that these rules can put on the felt. `words` are the ways in which it writes each."""
    terms = [*_the_table(rules), *_the_hands(rules), *_the_choices(rules, daily), *(_DAILY if daily else [])]
    return [{"name": name, "words": [name, *words], "meaning": meaning} for name, meaning, *words in terms]


_Term = tuple[str, ...]  # its name, its meaning, and any other words for it

_DAILY: list[_Term] = [
    ("casual score", "Your winning rounds, added up. A loss takes nothing from it."),
    ("minimum bet", "The least that a spot may stake. It rises with your casual score.", "doubles in"),
]


def _the_table(rules: Rules) -> list[_Term]:
    marker = "The 2 of clubs is kept out of play, and lies here marked Ⅰ. A deck without it has 51 cards."
    return [
        ("Riemann", _RIEMANN),
        ("jbit", "The play money here. Jbits cannot be bought, and are worth nothing.", "jbits"),
        ("bank", "The jbits that you have, apart from any on the table.", "money score"),
        ("stake", "The jbits that you put on a hand. A win pays as many again.", "stakes", "staked"),
        ("spot", "A place for a hand. Every spot is yours, and one with no stake sits out.", "sits out"),
        ("round", "One deal, from the stakes until every hand has won, lost or tied."),
        (
            "shoe",
            "The cards not yet dealt. Used ones stay out from round to round. When too few are left, "
            "all are shuffled before the next deal.",
            *("shuffle under", "shuffle", "reshuffled", "decks", "deck"),
        ),
        *([("marker", marker, "aside")] if rules.marker else []),
    ]


def _the_hands(rules: Rules) -> list[_Term]:
    won, staked = BLACKJACK_ODDS[rules.blackjack_pays]
    at_17 = "stops at 17 or more" + (", except that he draws to a soft 17" if rules.hits_soft_17 else "")
    hole = "Riemann’s second card, which lies face down until your hands are played."
    if rules.open_table:
        hole = "Riemann’s second card. Most tables hide it, and this one deals it face up."
    elif not rules.hole_card:
        hole = (
            "A second card for the dealer, face down. Here Riemann has none: he takes his second card last, "
            "so his blackjack comes late, and takes doubles and splits too."
        )
    return [
        (
            "total",
            "A hand’s cards, added up. A picture counts 10, and an ace 11 or 1. "
            "Get closer to 21 than Riemann, without going over.",
        ),
        ("soft", "A total that counts an ace as 11. The ace can drop to 1, so one more card cannot bust it."),
        ("hard", "A total with no ace, or whose aces all count 1."),
        ("bust", "Over 21. Your hand then loses, even if Riemann busts too."),
        ("push", "A tie. Your stake comes back.", "break even"),
        ("blackjack", "An ace with a ten or a picture, as the first two cards dealt. It beats any other 21."),
        (display.blackjack_odds(rules), f"Your blackjack wins {jbits(100 * won)} for every {staked} staked."),
        (
            display.phrases(rules)["hits_soft_17"].removeprefix("Riemann "),
            f"Riemann has no choices. He draws to 16 or less, and {at_17}.",
        ),
        ("hole card", hole, "no hole card"),
    ]


def _the_choices(rules: Rules, daily: bool) -> list[_Term]:
    insurance = "A side bet, when Riemann shows an ace, that he makes blackjack. It wins {} for every {} bet."
    offered = {
        ("hit", "Take one more card."): True,
        ("stand", "Take no more cards, and keep your total."): True,
        ("double", "Double your stake, take exactly one more card, and stand."): True,
        ("split", "Make two hands of a pair, each with a stake of its own.", "splitting", "resplit"): True,
        ("surrender", "Give up a hand at once, and keep half its stake."): rules.surrender or daily,
        ("insurance", insurance.format(*INSURANCE_ODDS), "insure", "insured", "decline"): rules.insurance,
        ("peek", "Pay a fee to see the hole card before you choose."): rules.marker_peek,
        ("ticket", "A side bet on whether your next card busts your hand.", "tickets"): rules.market,
    }
    return [term for term, is_offered in offered.items() if is_offered]
