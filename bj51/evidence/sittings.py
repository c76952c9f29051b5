"""Seeded random play at seeded tables, with a count of the rare things that happen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, product
from typing import Any

from bj51.evidence import audit, classic
from bj51.evidence.audit import Auditor, Discrepancy, Shown, require_shown
from bj51.evidence.trial import Trial
from bj51.rules import Rules, settings
from bj51.table import Table
from bj51.text.display import as_call
from bj51.view import View

# The classic engine knows some settings, and only the auditor the rest of those that shape a chart.
_CLASSIC = {name: settings()[name].values for name in vars(classic.Rules()) if name != "decks"}
_AUDITED = {
    name: each.values for name, each in settings("chart", "edge").items() if name not in vars(classic.Rules())
}
RULE_COMBINATIONS: list[dict[str, Any]] = [
    dict(zip(_CLASSIC, values, strict=True)) for values in product(*_CLASSIC.values())
]
# A player who loves to split and seldom gives up reaches the rare rules sooner.
_APPETITE = {
    **{"hit": 3, "stand": 3, "double": 2, "split": 24, "surrender": 1},
    **{"insure": 1, "decline": 1, "peek": 12},
}
_TICKET_APPETITE = 3


class Player:
    """Random legal play, from a stream that no library's version can change."""

    def __init__(self, seed: int) -> None:
        self._stream = classic.splitmix64(seed)

    def pick(self, choices: Sequence[int]) -> int:
        return choices[next(self._stream) % len(choices)]

    def choose(self, actions: Sequence[str], tickets: Sequence[str] = ()) -> str:
        wishes = [action for action in actions for _ in range(_APPETITE[action])]
        wishes += [f"hit {side}" for side in sorted(tickets)] * _TICKET_APPETITE
        return wishes[self.pick(range(len(wishes)))]

    def stakes(self, spots: int, balance_cents: int) -> list[int]:
        """Stakes that the bank covers. Now and then a spot sits out, but never all of them."""
        while True:
            stakes: list[int] = []
            for _ in range(spots):
                spare = balance_cents // 100 - sum(stakes)
                stakes.append(self.pick([jbits for jbits in (0, 1, 1, 2, 2, 4, 4, 8, 8) if jbits <= spare]))
            if any(stakes):
                return stakes


@dataclass
class Sitting:
    """One table's setup. Everything in it follows from its seed."""

    seed: int
    rules: dict[str, Any] = field(default_factory=dict)
    opening_jbits: int = 10_000
    set_deal: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def numbered(cls, seed: int) -> "Sitting":
        """192 seeds in a row give each combination of rules once with one deck and once with several."""
        rules: dict[str, Any] = RULE_COMBINATIONS[seed // 2 * 37 % 96] | {
            "decks": 2 + seed % 7 if seed % 2 else 1
        }
        sitting = cls(seed, rules)
        if seed % 5 in (1, 3):
            sitting.opening_jbits = 2 + seed % 23
        if seed % 5 >= 2:
            cards = classic.Shoe(f"set deal {seed}", classic.Rules(**rules)).cards[: 1 + seed % 13]
            sitting.set_deal = {"stack" if seed % 5 == 2 else "shoe": cards}
        return sitting

    def varied(self, **fixed: Any) -> "Sitting":
        """With a seeded value for each setting that the classic engine lacks, or else the one given."""
        player = Player(~self.seed % 2**64)
        chosen = {name: values[player.pick(range(len(values)))] for name, values in _AUDITED.items()}
        return replace(self, rules=self.rules | chosen | fixed)

    def open(self, trial: Trial) -> Table:
        typed = {name: " ".join(cards) for name, cards in self.set_deal.items()}
        return trial.engine.table(self.opening_jbits, seed=self.seed, rules=Rules(**self.rules), **typed)

    @cached_property
    def description(self) -> str:
        words = [as_call(Rules(**self.rules))]
        words += [f"{name}={' '.join(cards)!r}" for name, cards in self.set_deal.items()]
        return ", ".join([*words, f"opening_jbits={self.opening_jbits}"])


def take(table: Table, choice: str) -> View:
    """Make a choice as the auditor writes it."""
    action, _, ticket = choice.partition(" ")
    return table.act(action, ticket=ticket or None)


class AuditedTable:
    """A sitting's table, with an auditor at its side."""

    def __init__(self, trial: Trial, sitting: Sitting) -> None:
        self._trial, self._sitting, self._played = trial, sitting, 0
        self.table, self.player = sitting.open(trial), Player(sitting.seed)
        rules = audit.Rules(**sitting.rules)
        shoe = audit.Shoe(sitting.seed, rules, **sitting.set_deal)
        self.auditor = Auditor(shoe, rules, 100 * sitting.opening_jbits)

    def play_round(self, stakes: list[int]) -> tuple[list[str], list[Shown]]:
        """Play at random and audit it. Returns the choices, and the view after the deal and after each."""
        self._played += 1
        begin_round(self._trial, self._sitting, self._played, stakes)
        choices: list[str] = []
        views: list[Shown] = [self.table.deal(*stakes).to_dict()]
        while views[-1]["actions"]:
            choices.append(self.player.choose(views[-1]["actions"], list(views[-1]["market"])))
            views.append(take(self.table, choices[-1]).to_dict())
        shoe = self.auditor.shoe
        number, low = shoe_state(shoe, stakes)
        before = number, low or shoe.cut
        self.audit(stakes, choices, views)
        count_round(self._trial, views[-1], shoe, before)
        return choices, views

    def audit(self, stakes: list[int], choices: list[str], views: Sequence[Shown]) -> None:
        self.auditor.check(stakes, choices, views)
        hands = [
            [hand[key] for key in ("spot", "cards", "stake_cents", "outcome")] for hand in views[-1]["hands"]
        ]
        self._trial.record([stakes, choices, views[-1]["dealer"], hands, self.auditor.balance_cents])

    def close_books(self) -> None:
        check_ledger(self.table, self.auditor.balance_cents, self.auditor.purchases)
        self._trial.counts["short bank"] += self.auditor.short_bank
        self._trial.counts.update(self.auditor.seen)


def check_ledger(table: Table, balance_cents: int, purchases: Sequence[int] = ()) -> None:
    """It adds up, and each purchase is an entry of its own, in its turn."""
    cents = [entry.cents for entry in table.bank.ledger]
    require_shown(balance_cents, sum(cents), "the sum of the ledger")
    entries = iter(cents)
    for price in purchases:
        if -price not in entries:
            raise Discrepancy(f"the ledger has no receipt for a purchase of {price} cents")


def sittings(trial: Trial, rounds: int, first_seed: int) -> Iterator[Sitting]:
    for seed in count(first_seed):
        if trial.counts["rounds"] >= rounds:
            return
        trial.report(trial.counts["rounds"] / rounds)
        trial.seeds = f"{first_seed} to {seed}"
        yield Sitting.numbered(seed)


def audited_rounds(
    trial: Trial, tables: Iterable[Sitting], rounds: int, each: int, spots: Sequence[int]
) -> Iterator[tuple[list[str], list[Shown]]]:
    """Up to `each` rounds at each table, on one of these numbers of `spots`: the choices, and the views."""
    for sitting in tables:
        audited = AuditedTable(trial, sitting)
        player, auditor = audited.player, audited.auditor
        for _ in range(min(each, rounds - trial.counts["rounds"])):
            if auditor.balance_cents < 100:
                break
            stakes = player.stakes(player.pick(spots), auditor.balance_cents)
            trial.counts[f"{len(stakes) - stakes.count(0)} playing"] += 1
            trial.counts["spot sat out"] += 0 in stakes
            yield audited.play_round(stakes)
        audited.close_books()


def begin_round(trial: Trial, sitting: Sitting, number: int, stakes: list[int]) -> None:
    trial.counts["rounds"] += 1
    trial.where = f"seed {sitting.seed}, round {number}, stakes {stakes} ({sitting.description})"


def shoe_state(shoe: classic.Shoe, stakes: list[int]) -> tuple[int, bool]:
    """The shoe's number, and whether this deal starts a fresh one. Any other new shoe is a continuation."""
    return shoe.number, shoe.touched and len(shoe.cards) < 12 * (len(stakes) - stakes.count(0) + 1)


def count_round(trial: Trial, view: Shown, shoe: classic.Shoe, shoe_before: tuple[int, bool]) -> None:
    counts, hands = trial.counts, view["hands"]
    dealer_blackjack = classic.total(view["dealer"][:2]) == 21
    counts["dealer blackjack"] += dealer_blackjack
    number_before, fresh = shoe_before
    counts["fresh shoe"] += fresh
    counts["continuation shoe"] += shoe.number - number_before - fresh
    split_spots = {hand["spot"] for hand in hands if "split" in hand["decisions"]}
    for hand in hands:
        cards, decisions = hand["cards"], hand["decisions"]
        counts.update([hand["outcome"], *(f"chose {decision}" for decision in decisions)])
        counts["insurance paid"] += dealer_blackjack and "insure" in decisions
        if hand["spot"] in split_spots:
            counts["split aces"] += "split" in decisions and classic.value(cards[0]) == 1
            counts["split 21"] += classic.total(cards[:2]) == 21
            counts["double after split"] += "double" in decisions
