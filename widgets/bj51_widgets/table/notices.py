"""What is printed on and around the table: its rules, the scores, the shoe's state and the log."""

import datetime
from functools import lru_cache

from bj51 import Rules, Table, display
from bj51.cards import total
from bj51.errors import either
from bj51.history import LoggedRound
from bj51.money import amount, jbits
from bj51.rules import STAKES, fresh_shoe_below
from bj51.stakes import FRESH_BATCH_CENTS, SCORE_STEP_CENTS, Funds
from bj51.view import View
from bj51_widgets.old_panel import State

LIMITS = [
    "This is a rules exhibit, not a secure game.",
    "Jbits have no monetary value.",
    "No second person is seated: every spot is yours.",
    "The engine is tested, but finite tests are not a proof.",
    "Riemann follows a fixed rule, which is not claimed to be optimal.",
]
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def lettering(rules: Rules, daily: bool, day: datetime.date | None) -> list[str]:
    """The lines printed on the felt. `day` is left out when a round has outlived its day's rules."""
    terms = [
        f"{rules.decks} decks" if rules.decks > 1 else "",
        _dealer_rule(rules),
        "surrender allowed" if rules.surrender else "no surrender" if daily else "",
        "insurance pays 2 to 1" if rules.insurance else "",
        "" if rules.double_after_split else "no double after a split",
    ]
    today = f"{_DAYS[day.weekday()]}: " if day and Rules.daily(day) == rules else ""
    return [f"Blackjack pays {_odds(rules)}", today + " · ".join(filter(None, terms))]


def rule_card(rules: Rules, daily: bool, spots: int, dealing: str = "") -> State:
    """`dealing` replaces the line on stakes and shuffles, for a table that sets those itself."""
    decks = "One deck" if rules.decks == 1 else f"{rules.decks} decks"
    aside = ", with the 2♣ held aside as the marker Ⅰ" if rules.marker else ""
    stakes = "any whole number of jbits from the minimum bet up" if daily else f"{either(STAKES)} jbits"
    lines = [
        "Finish closer to 21 than Riemann, without going over. A win pays even money; a tie is a push.",
        "Picture cards count 10. An ace counts 11 (a soft hand), or 1 if 11 would go over 21.",
        f"{decks}{aside}: {len(rules.cards)} cards.",
        dealing
        or f"Stake {stakes} on a spot, or sit it out. The cards are shuffled before a deal if fewer than "
        f"{fresh_shoe_below(spots)} remain for {spots} {'spot' if spots == 1 else 'spots'} in play.",
        "Each spot takes a card, then Riemann, and round again. Only his second card is face down.",
        rules.insurance
        and "Against an ace you may insure for half the stake. It pays 2 to 1 on his blackjack.",
        f"Riemann peeks for blackjack first. If he has none, your ace and ten-value card win {_odds(rules)}.",
        "Hit takes a card. Stand keeps the hand. Over 21 is bust, and loses whatever Riemann draws.",
        "Double adds the same stake for exactly one more card, on any first two cards"
        + (", after a split too." if rules.double_after_split else ", but not after a split."),
        "Split makes two hands of two cards of equal value, once for each spot. "
        "Split aces take one card each, and a split 21 is an ordinary 21.",
        rules.surrender and "Surrender gives up an unsplit hand's first two cards for half the stake.",
        f"Below 17 Riemann must draw, unless no hand is left to beat. {_dealer_rule(rules)}.",
        spots > 1 and "Spots play in order. Seeing the second hand can change how you play the first.",
        daily
        and f"Each round's net win adds to your casual score. Every {jbits(SCORE_STEP_CENTS)} of it doubles "
        "the minimum bet, until that reaches its cap.",
    ]
    return {"rules": [line for line in lines if line], "limits": LIMITS}


def week(day: datetime.date) -> State:
    """The daily table's rules from Sunday to Saturday."""
    days = [datetime.date.fromisocalendar(2000, 1, number) for number in (7, 1, 2, 3, 4, 5, 6)]
    rows = [
        [
            name,
            str(rules.decks),
            "hits" if rules.hits_soft_17 else "stands",
            "yes" if rules.surrender else "no",
        ]
        for name, rules in ((_DAYS[each.weekday()], Rules.daily(each)) for each in days)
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
    offer = f"A fresh batch adds {jbits(FRESH_BATCH_CENTS)}"
    if not funds.casual_score_cents:
        return f"Your bank cannot cover a stake. {offer}."
    return (
        f"Your bank is below the daily table's minimum bet of {jbits(funds.minimum_bet_cents)}. "
        f"{offer}, and resets your casual score of {amount(funds.casual_score_cents)} to 0."
    )


def shoe(table: Table, view: View, spots: int) -> State:
    started = view.round.shoe_started
    if table.shuffles_next(spots):
        note = "shuffle next deal"
    elif started and started.continuation:
        note = "ran dry, reshuffled"
    else:
        note = f"shuffle under {fresh_shoe_below(spots)}"
    return {"left": view.cards_left, "note": note}


@lru_cache(maxsize=256)
def log_entry(logged: LoggedRound) -> State:
    lines = [f"Riemann: {' '.join(map(repr, logged.dealer))} ({total(logged.dealer)})"]
    for place, hand in enumerate(logged.hands):
        cards = f"{' '.join(map(repr, hand.cards))} ({hand.total})"
        lines.append(f"{display.seat(logged.round, place)}: {cards} · {display.notes(hand)}")
    return {
        "number": logged.number,
        "title": f"Round {logged.number}: {jbits(logged.net_cents, signed=True)}",
        "lines": lines,
        "receipts": f"Receipts {' '.join(logged.receipts)}",
    }


def _this_round(view: View) -> str:
    if view.net_cents is not None:
        return f"net {amount(view.net_cents, signed=True)}"
    staked = sum(hand.stake_cents + hand.insurance_cents for hand in view.hands)
    return f"{amount(staked)} staked" if staked else ""


def _odds(rules: Rules) -> str:
    return rules.blackjack_pays.replace(":", " to ")


def _dealer_rule(rules: Rules) -> str:
    return "Riemann hits soft 17" if rules.hits_soft_17 else "Riemann stands on every 17"
