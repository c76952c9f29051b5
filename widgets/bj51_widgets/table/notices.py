"""What is printed on and around the table: its rules, the scores and the shoe's state."""

import datetime
from functools import lru_cache
from itertools import product

from bj51 import Rules
from bj51.cards import total_of_values
from bj51.errors import either
from bj51.game import rulings
from bj51.game.funds import FRESH_BATCH_CENTS, SCORE_STEP_CENTS, Funds
from bj51.game.kinds import Kind
from bj51.game.market import HARD_TOTALS
from bj51.rules import DAY_NAMES, INSURANCE_ODDS, PEEK_FEE_PART, WEEK, settings
from bj51.text.display import blackjack_odds, phrases
from bj51.text.money import amount, jbits
from bj51.view import View
from bj51_widgets.presenter import State

INSURANCE_TERMS = "insurance pays {} to {}".format(*INSURANCE_ODDS)
PEEK_HINT = f"Press the marker Ⅰ to see the hole card, for {1 / PEEK_FEE_PART:.0%} of your stake."
MARKET_HINT = "A ticket bets on whether a hit will bust, and pays your stake if it is right."
OPEN_TABLE_HINT = "The hole card is dealt face up, and the felt lists what is left in the shoe."
TABLE_TITLES = {"main": "Two spots", "classic": "Classic", "daily": "Daily"}  # as the menu has them
LIMITS = [
    "This is a rules exhibit, not a secure game.",
    "Jbits have no monetary value.",
    "No second person is seated: every spot is yours.",
    "The engine is tested, but finite tests are not a proof.",
    "Riemann follows a fixed rule, which is not claimed to be optimal.",
]
_LETTERED_IF_CHANGED = settings("chart").keys() - {"decks", "marker", "hits_soft_17", "surrender"}


def day_name(day: datetime.date) -> str:
    return DAY_NAMES[day.weekday()]


def value_name(value: int) -> str:
    return "A" if value == 1 else str(value)


def lettering(rules: Rules, daily: bool = False, day: datetime.date | None = None) -> list[str]:
    """The lines printed on the felt. The day is not named when a round has outlived its day's rules."""
    said = phrases(rules)
    terms = [
        said["decks"] if rules.decks > 1 else "",
        said["hits_soft_17"],
        "surrender allowed" if rules.surrender else "no surrender" if daily else "",
        INSURANCE_TERMS if insures(rules) else "",
        *(said[name] for name in rules.changes() if name in _LETTERED_IF_CHANGED),
    ]
    today = f"{day_name(day)}: " if day and Rules.daily(day) == rules else ""
    return [f"Blackjack pays {blackjack_odds(rules)}", today + " · ".join(filter(None, terms))]


@lru_cache(maxsize=16)
def rule_card(rules: Rules, kind: Kind, spots: int, dealing: str = "") -> State:
    """`dealing` replaces the line on stakes and shuffles, for a table that sets those itself."""
    aside = ", with the 2♣ held aside as the marker Ⅰ" if rules.marker else ""
    stakes = (
        f"{either(kind.chips)} jbits" if kind.chips else "any whole number of jbits from the minimum bet up"
    )
    lines = [
        "Finish closer to 21 than Riemann, without going over. A win pays even money; a tie is a push.",
        "Picture cards count 10. An ace counts 11 (a soft hand), or 1 if 11 would go over 21.",
        f"{phrases(rules)['decks']}{aside}: {len(rules.cards)} cards.",
        dealing
        or f"Stake {stakes} on a spot, or sit it out. The cards are shuffled before a deal if fewer than "
        f"{rules.fresh_shoe_below(spots)} remain for {spots} {'spot' if spots == 1 else 'spots'} in play.",
        *_the_deal(rules),
        "Hit takes a card. Stand keeps the hand. Over 21 is bust, and loses whatever Riemann draws.",
        _doubling(rules),
        _splitting(rules),
        rules.surrender
        and "Surrender gives up an unsplit hand's first two cards for half the stake"
        + ("." if rules.hole_card else ", whatever he draws. It is not offered against an ace."),
        f"Below 17 Riemann must draw, unless no hand is left to beat. {phrases(rules)['hits_soft_17']}.",
        spots > 1 and "Spots play in order. Seeing the second hand can change how you play the first.",
        *_extras(rules),
        kind.daily
        and f"Each round's net win adds to your casual score. Every {jbits(SCORE_STEP_CENTS)} of it doubles "
        "the minimum bet, until that reaches its cap.",
    ]
    return {"rules": [line for line in lines if line], "limits": LIMITS}


def week(day: datetime.date) -> State:
    """The daily table's rules from Sunday to Saturday."""
    rows = [
        [
            name,
            str(rules.decks),
            "hits" if rules.hits_soft_17 else "stands",
            "yes" if rules.surrender else "no",
        ]
        for name, rules in WEEK.items()
    ]
    return {"head": ["Day", "Decks", "Soft 17", "Surrender"], "rows": rows, "today": day.isoweekday() % 7}


def scores(view: View, daily: bool) -> list[State]:
    funds = view.funds
    if daily:
        rise = funds.next_rise_cents
        return [
            {"label": "Money score", "value": jbits(funds.balance_cents), "note": _this_round(view)},
            {"label": "Casual score", "value": amount(funds.casual_score_cents)},
            {
                "label": "Minimum bet",
                "value": amount(funds.minimum_bet_cents),
                "note": f"doubles in {amount(rise)}" if rise else "at its highest",
            },
        ]
    bank = {"label": "Bank", "value": jbits(funds.balance_cents)}
    return (
        [bank, {"label": f"Round {view.round_number}", "value": _this_round(view)}] if view.hands else [bank]
    )


def fresh_batch(funds: Funds) -> str:
    offer = f"It adds {jbits(FRESH_BATCH_CENTS)}"
    if not funds.casual_score_cents:
        return f"{offer} to your bank."
    return f"{offer}, and resets your casual score of {amount(funds.casual_score_cents)} to 0."


def shoe_note(view: View, spots: int, shuffles_next: bool) -> str:
    started = view.round.shoe_started
    if shuffles_next:
        return "shuffle next deal"
    if started and started.continuation:
        return "ran dry, reshuffled"
    return f"shuffle under {view.rules.fresh_shoe_below(spots)}"


def _the_deal(rules: Rules) -> list[str]:
    if rules.hole_card:
        order = "Each spot takes a card, then Riemann, and round again."
        order += "" if rules.open_table else " Only his second card, the hole card, is face down."
        blackjack = "Riemann peeks for blackjack first."
    else:
        order = "Each spot takes a card, then Riemann, then each spot again. He has no hole card."
        blackjack = (
            "Riemann takes his second card after the last hand. If it makes blackjack, your blackjack pushes "
            "and every other hand still standing loses its whole stake, doubles and splits too."
        )
    insurance = f"Against an ace you may insure for half the stake: {INSURANCE_TERMS} on his blackjack."
    natural = f"If he has none, your ace and ten-value card win {blackjack_odds(rules)}."
    return [order, insurance if insures(rules) else "", f"{blackjack} {natural}"]


def _doubling(rules: Rules) -> str:
    hands = [hand for hand in product(range(1, 11), repeat=2) if not rulings.is_natural(hand)]
    totals = [total_of_values(hand) for hand in hands if not rulings.why_not_double(hand, 1, rules)]
    spans = [
        f"a {kind} {min(points)} to {max(points)}"
        for kind, soft in (("hard", False), ("soft", True))
        if (points := [total.points for total in totals if total.soft == soft])
    ]
    cards = "any first two cards" if len(totals) == len(hands) else f"two cards that make {either(spans)}"
    after = "after a split too" if rules.double_after_split else "but not after a split"
    return f"Double adds the same stake for exactly one more card, on {cards}, {after}."


def _splitting(rules: Rules) -> str:
    if rules.split_hands == 1:
        return "No hand may be split."
    again = rules.split_hands > 2
    often = f"until a spot holds {rules.split_hands} hands" if again else "once for each spot"
    aces = "may hit but never double" if rules.hit_split_aces else "take one card each"
    if again:
        aces += " and may split again" if rules.resplit_aces else " and may not split again"
    return (
        f"Split makes two hands of two cards of equal value, {often}. "
        f"Split aces {aces}, and a split 21 is an ordinary 21."
    )


def _extras(rules: Rules) -> list[str]:
    """The rule card names the first three without describing them, so the terms are this exhibit's own."""
    lines = [
        rules.marker_peek
        and not rules.open_table
        and f"The Ⅰ peek: on an unsplit hand's first two cards, pay {1 / PEEK_FEE_PART:.0%} of the stake to "
        "turn the hole card face up, then play on. The fee never returns.",
        rules.market
        and f"The next-hit market: on a hard {HARD_TOTALS[0]} to {HARD_TOTALS[-1]}, buy a ticket with a hit, "
        "on whether it busts or is safe. A right ticket pays the hand's stake when the round settles, "
        "whatever becomes of the hand. Riemann prices it as if every rank were equally likely, and adds a "
        "margin. Whoever counts the cards can beat him.",
        rules.open_table
        and f"The open table: {OPEN_TABLE_HINT[0].lower()}{OPEN_TABLE_HINT[1:]} Its order stays hidden. "
        "There is no insurance and no Ⅰ peek.",
        rules.penetration
        and f"The cut card: once {rules.penetration:.0%} of the shoe is dealt, the next deal has a new one.",
    ]
    return [line for line in lines if line]


def insures(rules: Rules) -> bool:
    return rulings.offers_insurance(rulings.ACE, rules)


def _this_round(view: View) -> str:
    if view.net_cents is not None:
        return f"net {amount(view.net_cents, signed=True)}"
    staked = sum(hand.stake_cents + hand.insurance_cents for hand in view.hands)
    return f"{amount(staked)} staked" if staked else ""
