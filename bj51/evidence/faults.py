"""Faults to plant. Each is one edit to the source of a private copy of the engine."""

from dataclasses import dataclass
from typing import NamedTuple

from bj51.errors import Error, either, quote
from bj51.evidence.engine import Edit


class SetDeal(NamedTuple):
    """One round under the default rules: `Table(stack=stack)`, `deal(*stakes)`, then each action."""

    stack: str
    stakes: tuple[int, ...] = (2,)
    actions: tuple[str, ...] = ()


@dataclass(frozen=True, repr=False)
class Fault:
    name: str
    description: str
    claim: str  # the name of the claim that must catch it
    edit: Edit
    deal: SetDeal | None = None  # exposes it, if one round under the default rules can

    def __repr__(self) -> str:
        return f"{self.name}: {self.description}"


FAULTS = (
    Fault(
        "deal-order",
        "The second cards go round the spots backwards.",
        "several-spots",
        Edit("game/rulebook.py", "None, *range(hands))", "None, *reversed(range(hands)))"),
        SetDeal("TS 9S 7H 9D 8D TC", (2, 2)),
    ),
    Fault(
        "six-to-five",
        "A natural pays 6:5 whatever the rules say.",
        "one-spot",
        Edit("game/rulebook.py", "BLACKJACK_ODDS[rules.blackjack_pays]", 'BLACKJACK_ODDS["6:5"]'),
        SetDeal("AS 7H KD TC"),
    ),
    Fault(
        "split-21-natural",
        "A two-card 21 on a split hand is paid as a natural.",
        "one-spot",
        Edit(
            "game/rulebook.py",
            'if hand.outcome == "blackjack":',
            'if hand.outcome in ("blackjack", "win") and hand._replace(split=False).natural:',
        ),
        SetDeal("AS 9H AD TC KS 9D", actions=("split",)),
    ),
    Fault(
        "second-split",
        "A split hand may split again.",
        "several-spots",
        Edit("game/rulebook.py", 'if action == "split" and hand.split:', "if False:"),
        SetDeal("8S 6H 8D TC 8H 3S", actions=("split",)),
    ),
    Fault(
        "soft-17",
        "Riemann hits soft 17 whatever the rules say.",
        "one-spot",
        Edit("game/rulebook.py", "soft and rules.hits_soft_17", "soft"),
        SetDeal("TS 6H 8D AC 4S", actions=("stand",)),
    ),
    Fault(
        "lost-cent",
        "A push returns one cent too few.",
        "one-spot",
        Edit("game/rulebook.py", '"push": stake,', '"push": stake - 1,'),
        SetDeal("TS TH 9D 9C", actions=("stand",)),
    ),
    Fault(
        "split-aces-hit",
        "Split aces may take more cards.",
        "one-spot",
        Edit("game/rulebook.py", "hand.split and hand.cards[0].value == 1", "False"),
        SetDeal("AS 9H AD TC 4S 5D", actions=("split",)),
    ),
    Fault(
        "needless-draw",
        "Riemann draws when no hand is left to beat.",
        "several-spots",
        Edit("game/rulebook.py", "any(hand.outcome is None for hand in round_.hands)", "True"),
        SetDeal("TS 6H 6D TC KS 4S", actions=("hit",)),
    ),
    Fault(
        "insurance-1-to-1",
        "Insurance pays 1:1 instead of 2:1.",
        "one-spot",
        Edit("game/rulebook.py", "= INSURANCE_ODDS", "= 1, 1"),
    ),
    Fault(
        "last-jbit",
        "A double or split that would just empty the bank is not offered.",
        "one-spot",
        Edit("game/rulebook.py", "cost <= balance_cents", "cost < balance_cents"),
    ),
    Fault(
        "hole-card-twice",
        "A continuation shoe takes back the hole card, which is still on the table.",
        "several-spots",
        Edit("game/rulebook.py", "([face_down] if face_down else [])", "[]"),
    ),
    Fault(
        "classic-edited",
        "The classic engine is edited to pay a surrender in full.",
        "classic-pinned",
        Edit("evidence/classic.py", "return hand.stake // 2", "return hand.stake"),
    ),
    Fault(
        "biased-shuffle",
        "Each card is swapped with any card, not only with a later one.",
        "shuffle",
        Edit("game/shuffle.py", "i + splitmix64(start, i) % (count - i)", "splitmix64(start, i) % count"),
    ),
    Fault(
        "late-shuffle",
        "The table waits one card too long to start a fresh shoe.",
        "simulator",
        Edit("game/rulebook.py", "< rules.fresh_shoe_below(spots)", "< rules.fresh_shoe_below(spots) - 1"),
    ),
    Fault(
        "solver-soft-17",
        "The solver takes Riemann to hit soft 17 whatever the rules say.",
        "figures",
        Edit("solver/dealer.py", "(soft & hits_soft_17)", "soft"),
    ),
    Fault(
        "solver-peek",
        "The solver forgets that Riemann has peeked and has no blackjack.",
        "figures",
        Edit("solver/questions.py", "(value / chance).item()", "value.item()"),
    ),
)


def find_fault(fault: object) -> Fault:
    """A caller's fault, or its name."""
    for known in FAULTS:
        if isinstance(fault, str | Fault) and fault in (known, known.name):
            return known
    raise Error(f"{quote(fault)} is not a fault. Plant {either(known.name for known in FAULTS)}.")
