"""A reviewed choice, replayed from a thousand shuffles of the cards that could not be seen."""

from functools import partial
from itertools import islice
from math import ceil

from bj51.classroom.activity import Actions, Deal
from bj51.classroom.review import JudgedChoice
from bj51.jobs import Report
from bj51.redealing import redeal
from bj51.text.money import signed
from bj51_widgets.classroom.review import cost
from bj51_widgets.plots import settling
from bj51_widgets.presenter import Presenter, State

SHOES = 1000
_BETWEEN_REPORTS = 20


class ThousandShoes:
    """`choice` may be any play that was offered. All the plays at one decision meet the same shoes."""

    def __init__(
        self, presenter: Presenter, key: str, deal: Deal, before: Actions, choice: JudgedChoice
    ) -> None:
        self._key, self._choice = key, choice
        self._figure: State | None = None
        work = partial(_nets, deal, before, choice)
        presenter.start_metered_job(f"Dealing {SHOES:,} shoes…", work, self._dealt)

    def describe(self) -> State:
        choice = self._choice
        return {
            "key": self._key,
            "actions": list(choice.verdict.values),
            "action": choice.action,
            "figure": self._figure,
        }

    def _dealt(self, nets: list[int]) -> None:
        choice = self._choice
        exact = choice.verdict.values[choice.action]
        figure = settling.describe(nets, exact, SHOES)
        won, _, lost = (part["count"] for part in figure["tally"])
        if choice.missed:
            judged = (
                f"won in {won:,} of {SHOES:,} shoes, yet it gives up {cost(choice.given_up)}: "
                f"the best play is to {choice.verdict.action}."
            )
        else:
            judged = f"is the best play, and it still lost in {lost:,} of {SHOES:,} shoes."
        self._figure = {
            **figure,
            "run": f"{self._key} {choice.action}",
            "reach": max(1, *(ceil(abs(average)) for _, average, _ in figure["line"])),
            "finding": f"To {choice.action} {judged} Spot {choice.hand.spot} averaged "
            f"{figure['line'][-1][2]} jbits, and its exact value is {signed(exact, 3)}.",
        }


def _nets(deal: Deal, before: Actions, choice: JudgedChoice, report: Report) -> list[int]:
    """What the choosing spot wins or loses in each shoe, in cents."""
    shown = list(deal.start(0, deal.rules).cards[: choice.round.cards_dealt])
    del shown[choice.round.dealer_arrivals[1]]  # the hole card
    rounds = redeal(shown, len(deal.stakes), (*before, choice.action), deal.rules, f"{deal.seed}/again")
    nets = []
    for done, round_ in enumerate(islice(rounds, SHOES)):
        if done % _BETWEEN_REPORTS == 0:
            report(done / SHOES, f"Shoe {done + 1:,} of {SHOES:,}…")
        nets.append(sum(hand.net_cents or 0 for hand in round_.hands if hand.spot == choice.hand.spot))
    return nets
