"""The faults that can be planted. Each is wrong on purpose, and the lesson shows it as it stands here."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bj51.cards import Card, Cards
from bj51.errors import Error, either, quote
from bj51.evidence.engine import Engine, read_source
from bj51.game.round import Hand, Round
from bj51.game.shoe import Shoe
from bj51.game.shuffle import seed_key, splitmix64
from bj51.rules import Rules


class SetDeal(NamedTuple):
    """One round: `Table(stack=stack, rules=rules)`, `deal(*stakes)`, then each choice."""

    stack: str
    stakes: tuple[int, ...] = (2,)
    actions: tuple[str, ...] = ()  # a hit with a ticket is "hit bust" or "hit safe"
    rules: Rules = Rules()


class Edit(NamedTuple):
    """A fault, to be read."""

    file: str  # within the bj51 package
    old: str  # the name of the method that it overrides
    new: str  # the override's source


@dataclass(frozen=True, repr=False)
class Fault:
    name: str
    description: str
    claim: str  # the name of the claim that must catch it
    engine: type[Engine]
    deal: SetDeal | None = None  # exposes it, if one round can

    @cached_property
    def edit(self) -> Edit:
        # Not inspect.getsource: a browser runs this package from bytecode.
        source = read_source("faults.py")
        classes = {node.name: node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)}
        override = classes[self.engine.__name__]
        (method,) = (node for node in override.body if isinstance(node, ast.FunctionDef))
        lines = source.splitlines()
        shown = [lines[override.lineno - 1], *lines[method.lineno - 1 : method.end_lineno]]
        return Edit("evidence/faults.py", method.name, "\n".join(shown))

    def __repr__(self) -> str:
        return f"{self.name}: {self.description}"


_declared: list[Fault] = []


def _fault(name: str, claim: str, deal: SetDeal | None = None) -> Callable[[type[Engine]], type[Engine]]:
    """Declares a fault, which its docstring describes."""

    def declare(engine: type[Engine]) -> type[Engine]:
        _declared.append(Fault(name, engine.__doc__ or name, claim, engine, deal))
        return engine

    return declare


@_fault("deal-order", "several-spots", SetDeal("TS 9S 7H 9D 8D TC", (2, 2)))
class DealOrder(Engine):
    """The second cards go round the spots backwards."""

    def deal_order(self, hands: int) -> tuple[int | None, ...]:
        spots = range(hands)
        return (*spots, None, *reversed(spots))  # None is Riemann


@_fault("six-to-five", "one-spot", SetDeal("AS 7H KD TC"))
class SixToFive(Engine):
    """A natural pays 6:5 whatever the rules say."""

    def payout_cents(self, hand: Hand, rules: Rules) -> int:
        return super().payout_cents(hand, replace(rules, blackjack_pays="6:5"))


@_fault("split-21-natural", "one-spot", SetDeal("AS 9H AD TC KS 9D", actions=("split",)))
class Split21Natural(Engine):
    """A two-card 21 on a split hand is paid as a natural."""

    def payout_cents(self, hand: Hand, rules: Rules) -> int:
        if hand.outcome == "win" and len(hand.cards) == 2 and hand.total.points == 21:
            hand = hand._replace(outcome="blackjack")
        return super().payout_cents(hand, rules)


@_fault("second-split", "several-spots", SetDeal("8S 6H 8D TC 8H 3S", actions=("split",)))
class SecondSplit(Engine):
    """A split hand may split again."""

    def why_not_plays(self, hand: Hand, up: Card, rules: Rules) -> dict[str, str | None]:
        unsplit = hand._replace(spot_hands=1)  # forgets the first split
        again = super().why_not_plays(unsplit, up, rules)["split"]
        return super().why_not_plays(hand, up, rules) | {"split": again}


@_fault("soft-17", "one-spot", SetDeal("TS 6H 8D AC 4S", actions=("stand",)))
class Soft17(Engine):
    """Riemann hits soft 17 whatever the rules say."""

    def dealer_draws(self, cards: Cards, rules: Rules) -> bool:
        return super().dealer_draws(cards, replace(rules, hits_soft_17=True))


@_fault("lost-cent", "one-spot", SetDeal("TS TH 9D 9C", actions=("stand",)))
class LostCent(Engine):
    """A push returns one cent too few."""

    def payout_cents(self, hand: Hand, rules: Rules) -> int:
        cents = super().payout_cents(hand, rules)
        return cents - 1 if hand.outcome == "push" else cents


@_fault("split-aces-hit", "one-spot", SetDeal("AS 9H AD TC 4S 5D", actions=("split",)))
class SplitAcesHit(Engine):
    """Split aces may take more cards."""

    def why_not_plays(self, hand: Hand, up: Card, rules: Rules) -> dict[str, str | None]:
        hit = super().why_not_plays(hand._replace(spot_hands=1), up, rules)["hit"]
        return super().why_not_plays(hand, up, rules) | {"hit": hit}


@_fault("needless-draw", "several-spots", SetDeal("TS 6H 6D TC KS 4S", actions=("hit",)))
class NeedlessDraw(Engine):
    """Riemann draws when no hand is left to beat."""

    def riemann_plays(self, round_: Round) -> bool:
        return True


@_fault("insurance-1-to-1", "one-spot")
class Insurance1To1(Engine):
    """Insurance pays 1:1 instead of 2:1."""

    def insurance_payout_cents(self, hand: Hand) -> int:
        return 2 * hand.insurance_cents  # its cost back, and as much again


@_fault("last-jbit", "one-spot")
class LastJbit(Engine):
    """A double or split that would just empty the bank is not offered."""

    def covers(self, cost: int, balance_cents: int) -> bool:
        return cost < balance_cents


@_fault("hole-card-twice", "several-spots")
class HoleCardTwice(Engine):
    """A continuation shoe takes back the hole card, which is still on the table."""

    def held_out(self, round_: Round, face_down: Card | None) -> list[Card]:
        return super().held_out(round_, face_down=None)


@_fault("classic-edited", "classic-pinned")
class ClassicEdited(Engine):
    """The classic engine is edited so that Riemann never draws."""

    def classic_source(self) -> str:
        return super().classic_source() + "Game._dealer_hits = lambda game: False\n"


@_fault("biased-shuffle", "shuffle")
class BiasedShuffle(Engine):
    """Each card is swapped with any card, not only with a later one."""

    def shuffle(self, cards: Iterable[Card], seed: str, number: int) -> list[Card]:
        order, start = list(cards), splitmix64(seed_key(seed), number)
        for i in range(len(order) - 1):
            j = splitmix64(start, i) % len(order)  # a fair shuffle picks from i onwards
            order[i], order[j] = order[j], order[i]
        return order


@_fault("late-shuffle", "simulator")
class LateShuffle(Engine):
    """The table waits one card too long to start a fresh shoe."""

    def needs_fresh_shoe(self, shoe: Shoe, rules: Rules, spots: int) -> bool:
        one_card_ago = shoe._replace(position=shoe.position - 1)
        return super().needs_fresh_shoe(one_card_ago, rules, spots)


@_fault("solver-soft-17", "figures")
class SolverSoft17(Engine):
    """The solver takes Riemann to hit soft 17 whatever the rules say."""

    def dealer_outcomes(self, up: str, rules: Rules) -> dict[int | str, float]:
        return super().dealer_outcomes(up, replace(rules, hits_soft_17=True))


@_fault("solver-peek", "figures")
class SolverPeek(Engine):
    """The solver forgets that Riemann has peeked and has no blackjack."""

    def action_values(self, hand: str, up: str, rules: Rules) -> dict[str, float]:
        blackjack = {"A": 4 / 13, "T": 1 / 13}.get(up, 0)  # his chance of one, before he peeks
        values = super().action_values(hand, up, rules)
        return {action: (1 - blackjack) * value - blackjack for action, value in values.items()}


@_fault("dear-peek", "peek", SetDeal("TS 9H TD 8C", actions=("peek", "stand"), rules=Rules(marker_peek=True)))
class DearPeek(Engine):
    """The Ⅰ peek costs a quarter of the stake, not a fifth."""

    def peek_fee_cents(self, hand: Hand) -> int:
        return hand.stake_cents // 4


@_fault("void-ticket", "market", SetDeal("TS 9H 6D TC KS", actions=("hit bust",), rules=Rules(market=True)))
class VoidTicket(Engine):
    """A right ticket is not paid if its hand has bust."""

    def ticket_payout_cents(self, hand: Hand) -> int:
        return 0 if hand.outcome == "bust" else super().ticket_payout_cents(hand)


@_fault("hidden-hole", "open-table", SetDeal("TS 9H 8D TC", rules=Rules(marker_peek=True, open_table=True)))
class HiddenHole(Engine):
    """The open table hides the hole card if the Ⅰ peek is switched on too."""

    def hole_dealt_up(self, rules: Rules) -> bool:
        return rules.open_table and not rules.marker_peek


@_fault("late-cut", "cut-card")
class LateCut(Engine):
    """A round that ends exactly at the cut card is not followed by a shuffle."""

    def needs_fresh_shoe(self, shoe: Shoe, rules: Rules, spots: int) -> bool:
        if rules.penetration and shoe.position == rules.penetration * len(shoe.cards):
            return False  # the cut card is next, and has not been seen
        return super().needs_fresh_shoe(shoe, rules, spots)


@_fault(
    "fourth-hand",
    "resplit",
    SetDeal("8S 6H 8D TC 8H 3S 8C 4S", actions=("split", "split"), rules=Rules(split_hands=3)),
)
class FourthHand(Engine):
    """A table that allows three hands allows a fourth."""

    def why_not_plays(self, hand: Hand, up: Card, rules: Rules) -> dict[str, str | None]:
        if rules.split_hands == 3:
            rules = replace(rules, split_hands=4)
        return super().why_not_plays(hand, up, rules)


@_fault(
    "resplit-ace-hits",
    "resplit-aces",
    SetDeal("AS 9H AD TC AH 5D", actions=("split",), rules=Rules(split_hands=4, resplit_aces=True)),
)
class ResplitAceHits(Engine):
    """An ace that may resplit may hit too."""

    def why_not_plays(self, hand: Hand, up: Card, rules: Rules) -> dict[str, str | None]:
        refused = super().why_not_plays(hand, up, rules)
        return refused if refused["split"] else refused | {"hit": None}


@_fault(
    "split-ace-doubles",
    "hit-split-aces",
    SetDeal("AS 9H AD TC 4S 5D", actions=("split",), rules=Rules(hit_split_aces=True)),
)
class SplitAceDoubles(Engine):
    """A split ace that may hit may double too."""

    def why_not_plays(self, hand: Hand, up: Card, rules: Rules) -> dict[str, str | None]:
        if rules.hit_split_aces:
            hand = hand._replace(cards=Cards(hand.cards[::-1]))  # forgets which card was split
        return super().why_not_plays(hand, up, rules)


@_fault("soft-19-as-9", "double-on", SetDeal("AS 6H 8D TC", rules=Rules(double_on="9-11")))
class Soft19As9(Engine):
    """Where only hard 9 to 11 may double, an ace is counted as 1 to get there."""

    def why_not_plays(self, hand: Hand, up: Card, rules: Rules) -> dict[str, str | None]:
        if rules.double_on == "9-11" and 9 <= sum(hand.values) <= 11:
            rules = replace(rules, double_on="any")
        return super().why_not_plays(hand, up, rules)


@_fault(
    "late-blackjack-ties",
    "no-hole-card",
    SetDeal("5S TH 6D KS AC", actions=("double",), rules=Rules(hole_card=False)),
)
class LateBlackjackTies(Engine):
    """With no hole card, Riemann's blackjack only ties a drawn 21."""

    def against_blackjack(self, hand: Hand) -> str:
        return "push" if hand.total.points == 21 else "lose"


FAULTS = tuple(_declared)


def find_fault(fault: object) -> Fault:
    """A caller's fault, or its name."""
    for known in FAULTS:
        if isinstance(fault, str | Fault) and fault in (known, known.name):
            return known
    raise Error(f"{quote(fault)} is not a fault. Plant {either(known.name for known in FAULTS)}.")


def engine_with(fault: Fault | None) -> Engine:
    return Engine() if fault is None else fault.engine()
