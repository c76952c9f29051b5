"""The claims about resplits, split aces, restricted doubles and the deal with no hole card.

The auditor is their witness. Each claim steps through its own setting while the others vary.
"""

from collections.abc import Iterator
from dataclasses import replace

from bj51.evidence import classic
from bj51.evidence.audit import Shown
from bj51.evidence.sittings import Player, Sitting, audited_rounds, sittings
from bj51.evidence.trial import Trial
from bj51.rules import settings

_Round = tuple[list[str], list[Shown]]
_STACKED = 60  # cards


def check_resplit(trial: Trial) -> None:
    for choice, view, cards in _decisions(_rounds(trial, 800_000, "split_hands", ranks="88TK3")):
        if len(cards) == 2 and classic.value(cards[0]) == classic.value(cards[1]):
            trial.counts[f"pair with no room beside {_hands(view)}"] += (
                _hands(view) == view["rules"]["split_hands"]
            )
        trial.counts["a later hand resplit"] += choice == "split" and _hands(view, before_it=True) > 0
    trial.require_reached([*(f"pair with no room beside {n}" for n in range(1, 5)), "a later hand resplit"])


def check_resplit_aces(trial: Trial) -> None:
    for _, views in _rounds(trial, 900_000, "resplit_aces", ranks="AAA69", split_hands=4):
        trial.counts["offered only stand and split"] += any(
            view["actions"] == ["stand", "split"] for view in views
        )
        for hand in views[-1]["hands"]:
            aces = [classic.value(card) == 1 for card in hand["cards"]]
            trial.counts["aces resplit"] += aces[0] and hand["decisions"].count("split") > 1
            trial.counts["two aces stood by themselves"] += all(aces) and not hand["decisions"]
    trial.require_reached(["offered only stand and split", "aces resplit", "two aces stood by themselves"])


def check_hit_split_aces(trial: Trial) -> None:
    any_double = {"double_on": "any", "double_after_split": True}  # so that nothing else forbids one
    for choice, view, cards in _decisions(_rounds(trial, 1_000_000, "hit_split_aces", "AAA59", **any_double)):
        if _hands(view) > 1 and classic.value(cards[0]) == 1:
            trial.counts[f"split ace chose {choice}"] += 1
    trial.require_reached(["split ace chose hit", "split ace chose stand", "split aces"])


def check_double_on(trial: Trial) -> None:
    edges = [f"hard {points}" for points in range(8, 13)] + ["soft 19", "soft 20"]
    for _, view, cards in _decisions(_rounds(trial, 1_100_000, "double_on", ranks="A3445689")):
        total = f"{'soft' if classic.is_soft(cards) else 'hard'} {classic.total(cards)}"
        if len(cards) == 2 and total in edges:
            trial.counts[f"{total} under {view['rules']['double_on']}"] += 1
    met = (f"{total} under {limit}" for total in edges for limit in ("9-11", "10-11"))
    trial.require_reached([*met, "double after split"])


def check_no_hole_card(trial: Trial) -> None:
    for _, views in _rounds(trial, 1_200_000, "hole_card", ranks="AATK56", hole_card=False):
        end = views[-1]
        against_ace = classic.value(end["dealer"][0]) == 1
        trial.counts["ace up with surrender on"] += against_ace and end["rules"]["surrender"]
        for hand in end["hands"] if classic.total(end["dealer"][:2]) == 21 else []:
            trial.counts.update(
                f"late blackjack and {fate}" for fate in {hand["outcome"], *hand["decisions"]}
            )
    fates = ("double", "split", "insure", "surrender", "bust", "push")
    trial.require_reached([*(f"late blackjack and {fate}" for fate in fates), "ace up with surrender on"])


def _rounds(trial: Trial, first_seed: int, name: str, ranks: str, **fixed: object) -> Iterator[_Round]:
    """Audited rounds under each value of a setting. Most shoes start with `ranks`, to reach it sooner."""
    rounds, each = (120, 4) if trial.quick else (2_000, 8)
    trial.extent = (
        f"{rounds:,} seeded rounds audited at one to five spots, many from stacked shoes, small banks too"
    )
    values = settings()[name].values

    def stacked(sitting: Sitting) -> Sitting:
        sitting = sitting.varied(**{name: values[sitting.seed % len(values)], **fixed})
        if sitting.set_deal.get("shoe"):  # a short one, which runs dry
            return sitting
        player, piles = (
            Player(sitting.seed + 1),
            {rank: [rank + suit for suit in "SHDC"] * 8 for rank in ranks},
        )
        drawn = (piles[ranks[player.pick(range(len(ranks)))]] for _ in range(_STACKED))
        stack = [pile.pop() for pile in drawn if pile]
        return replace(sitting, rules=sitting.rules | {"decks": 8}, set_deal={"stack": stack})

    yield from audited_rounds(
        trial, map(stacked, sittings(trial, rounds, first_seed)), rounds, each, range(1, 6)
    )


def _decisions(rounds: Iterator[_Round]) -> Iterator[tuple[str, Shown, list[str]]]:
    """Each choice of a play, with the view that asked for it and the hand's cards."""
    for choices, views in rounds:
        for choice, view in zip(choices, views, strict=False):
            if view["phase"] == "playing":
                yield choice, view, view["hands"][view["active"]]["cards"]


def _hands(view: Shown, before_it: bool = False) -> int:
    """How many hands the spot that is to play holds."""
    hands, active = view["hands"], view["active"]
    return sum(hand["spot"] == hands[active]["spot"] for hand in hands[: active if before_it else None])
