"""The claims about the Ⅰ peek, the market, the open table and the cut card. The auditor is their witness."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bj51.errors import Error
from bj51.evidence import classic
from bj51.evidence.audit import Discrepancy, Shown
from bj51.evidence.simulator import compare_with_table
from bj51.evidence.sittings import AuditedTable, Sitting, audited_rounds, sittings
from bj51.evidence.trial import Trial


def check_peek(trial: Trial) -> None:
    for choices, _ in _one_spot_rounds(trial, 300_000, "marker_peek", sometimes=["market"], quick=400):
        if "peek" in choices:
            place = choices.index("peek")
            trial.counts[f"{choices[place + 1].split()[0]} after a peek"] += 1
            trial.counts["peek after insurance"] += place > 0
    after = (f"{action} after a peek" for action in ("hit", "stand", "double", "split", "surrender"))
    trial.require_reached(
        [*after, "peek after insurance", "peek beyond the bank", "dealer blackjack", "continuation shoe"]
    )


def check_market(trial: Trial) -> None:
    totals = set()
    for choices, views in _one_spot_rounds(trial, 400_000, "market", sometimes=["marker_peek", "open_table"]):
        bought = [view for choice, view in zip(choices, views, strict=False) if choice.startswith("hit ")]
        totals |= {classic.total(view["hands"][view["active"]]["cards"]) for view in bought}
        trial.counts["several tickets in a round"] += len(bought) > 1
    trial.counts["tickets on each total from 12 to 20"] = int(totals == set(range(12, 21)))
    trial.require_reached(
        [
            *(f"{side} ticket {result}" for side in ("bust", "safe") for result in ("won", "lost")),
            *("ticket on a split hand", "ticket beyond the bank", "several tickets in a round"),
            "tickets on each total from 12 to 20",
        ]
    )


def check_open_table(trial: Trial) -> None:
    for choices, views in _one_spot_rounds(trial, 500_000, "open_table", sometimes=["marker_peek", "market"]):
        rules, up = views[0]["rules"], views[0]["dealer"][0]
        trial.counts["ace up with insurance on"] += rules["insurance"] and classic.value(up) == 1
        trial.counts["choice with the peek on"] += rules["marker_peek"] and bool(choices)
    trial.require_reached(
        ["ace up with insurance on", "choice with the peek on", "dealer blackjack", "chose split"]
    )


def _one_spot_rounds(
    trial: Trial, first_seed: int, rule: str, sometimes: list[str], quick: int = 160
) -> Iterator[tuple[list[str], list[Shown]]]:
    """Audited rounds under `rule`, with each mix of the rules in `sometimes`. A quick check plays `quick`."""
    rounds, each = (quick, 8) if trial.quick else (3_000, 15)
    trial.extent = f"{rounds:,} seeded rounds audited card for card and cent for cent, small banks too"

    def mixed(sitting: Sitting) -> Sitting:
        # The seed's lowest bit has chosen the number of decks.
        others = {name: bool(sitting.seed >> bit & 1) for bit, name in enumerate(sometimes, 1)}
        return sitting.varied(**others, **{rule: True}, hole_card=True)

    yield from audited_rounds(trial, map(mixed, sittings(trial, rounds, first_seed)), rounds, each, spots=[1])
    _require_one_spot(trial, rule)


def _require_one_spot(trial: Trial, rule: str) -> None:
    trial.where = f"a deal to two spots under {rule}"
    try:
        Sitting(51, {rule: True}).open(trial).deal(1, 1)
    except Error:
        return
    raise Discrepancy("should be refused but is dealt")


def check_cut_card(trial: Trial) -> None:
    rounds, each, tables = (150, 12, 5) if trial.quick else (3_000, 30, 20)
    trial.extent = (
        f"{rounds:,} seeded rounds audited, at one to five spots with varied cuts; and the "
        f"simulator's cents on each spot in {tables * each:,} more"
    )
    for sitting in sittings(trial, rounds, first_seed=600_000):
        audited = AuditedTable(trial, replace(sitting, rules=_with_cut_card(sitting)))
        player, auditor = audited.player, audited.auditor
        for _ in range(min(each, rounds - trial.counts["rounds"])):
            if auditor.balance_cents < 100:
                break
            to_go = auditor.shoe.cards_to_the_cut or 0
            stakes = player.stakes(player.pick((1, 1, 1, 2, 3, 4, 5)), auditor.balance_cents)
            # In a shoe that is low anyway, the cut card decides nothing.
            if auditor.shoe.touched and len(auditor.shoe.cards) >= 12 * (len(stakes) + 1):
                trial.counts["past the cut card"] += to_go < 0
                trial.counts["exactly at the cut card"] += to_go == 0
                trial.counts["one card short of the cut card"] += 0 < to_go <= 1
            audited.play_round(stakes)
        audited.close_books()
    trial.require_reached(["past the cut card", "exactly at the cut card", "one card short of the cut card"])
    seeds = range(700_000, 700_000 + tables)
    trial.seeds += f", and {seeds[0]} to {seeds[-1]}"
    for seed in seeds:
        trial.report(1)
        compare_with_table(trial, seed, _with_cut_card(Sitting.numbered(seed)), each)


def _with_cut_card(sitting: Sitting) -> dict[str, Any]:
    if sitting.seed % 2:
        return {**sitting.rules, "penetration": (10 + 37 * sitting.seed % 86) / 100}
    # A quarter of 104 cards is a whole number, so a round can end exactly there, and often does.
    return {**sitting.rules, "decks": 2, "marker": False, "penetration": 0.25}
