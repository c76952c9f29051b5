"""The claims about the table: seeded random play, checked by the classic engine and by the auditor."""

from itertools import count
from typing import Any

from bj51.evidence import classic
from bj51.evidence.audit import require_shown
from bj51.evidence.sittings import (
    RULE_COMBINATIONS,
    AuditedTable,
    Player,
    Sitting,
    audited_rounds,
    begin_round,
    check_ledger,
    count_round,
    shoe_state,
    sittings,
)
from bj51.evidence.trial import Trial

_ACTIONS = ("hit", "stand", "double", "split", "surrender", "insure", "decline")
_RARE_EVENTS = (
    *(f"chose {action}" for action in _ACTIONS),
    *("blackjack", "win", "push", "lose", "bust", "surrender"),
    *("dealer blackjack", "split aces", "split 21", "double after split", "insurance paid"),
    *("short bank", "fresh shoe", "continuation shoe"),
)


def check_one_spot(trial: Trial) -> None:
    rounds, each = (1_600, 8) if trial.quick else (65_016, 100)
    trial.extent = (
        f"{rounds:,} seeded rounds, card for card and cent for cent, over all 96 combinations of the other "
        "rules at one and at several decks, small banks too"
    )
    covered = set()
    for sitting in sittings(trial, rounds, first_seed=0):
        table, player = sitting.open(trial), Player(sitting.seed)
        rules = classic.Rules(**sitting.rules)
        game = classic.Game(sitting.seed, rules, balance=100 * sitting.opening_jbits, **sitting.set_deal)
        covered.add((rules.decks > 1, *(sitting.rules[name] for name in RULE_COMBINATIONS[0])))
        for number in range(1, min(each, rounds - trial.counts["rounds"]) + 1):
            if game.balance < 100:
                break
            stakes = player.stakes(1, game.balance)
            begin_round(trial, sitting, number, stakes)
            shoe_before = shoe_state(game.shoe, stakes)
            game.deal(100 * stakes[0])
            view = table.deal(*stakes).to_dict()
            for step in count():
                expected = _classic_view(game)
                require_shown(expected, view, f"step {step}: view")
                if not game.offers:
                    break
                hand = game.hand
                trial.counts["short bank"] += len(hand.cards) == 2 and game.balance < hand.stake
                action = player.choose(game.offers)
                game.act(action)
                view = table.act(action).to_dict()
            trial.record(expected)
            count_round(trial, view, game.shoe, shoe_before)
        check_ledger(table, game.balance)
    trial.counts["rule settings"] = len(covered)
    trial.require_reached(_RARE_EVENTS)
    require_shown(2 * 96, len(covered), "the number of rule settings")


def _classic_view(game: classic.Game) -> dict[str, Any]:
    return {
        "dealer": [game.dealer[0], None] if game.offers else game.dealer,
        "hands": [
            {
                "spot": 1,
                "cards": h.cards,
                "stake_cents": h.stake,
                "decisions": h.decisions,
                "outcome": h.outcome,
            }
            for h in game.hands
        ],
        "actions": game.offers,
        "balance_cents": game.balance,
        "cards_left": len(game.shoe.cards),
    }


def check_several_spots(trial: Trial) -> None:
    rounds, each = (300, 5) if trial.quick else (20_000, 40)
    trial.extent = (
        f"{rounds:,} seeded rounds audited by code that does not call the engine's rules, "
        "and a continuation-shoe fixture"
    )
    tables = sittings(trial, rounds, first_seed=100_000)
    for choices, _ in audited_rounds(trial, tables, rounds, each, spots=range(2, 6)):
        trial.counts["two spots split"] += choices.count("split") > 1
    _check_continuation_fixture(trial)
    spots = (f"{spots} playing" for spots in range(2, 6))
    trial.require_reached([*_RARE_EVENTS, *spots, "spot sat out", "two spots split"])


def _check_continuation_fixture(trial: Trial) -> None:
    """Seven cards: the shoe runs dry between the two second cards of a split."""
    sitting = Sitting(51, set_deal={"shoe": ["8S", "TS", "6H", "8D", "9D", "TC", "3S"]})
    trial.where = f"the continuation fixture, seed 51, round 1 ({sitting.description})"
    audited = AuditedTable(trial, sitting)
    table, choices = audited.table, ["split"]
    views = [table.deal(1, 1).to_dict(), table.act("split").to_dict()]
    while views[-1]["actions"]:
        choices.append("stand")
        views.append(table.act("stand").to_dict())
    audited.audit([1, 1], choices, views)
    require_shown(51 - 7 - 1, views[1]["cards_left"], "the cards left after the split")
