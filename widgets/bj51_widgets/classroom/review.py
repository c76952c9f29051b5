"""A student's review, in words: the score, then each choice and what it gave up."""

from collections.abc import Sequence

from bj51.classroom.review import DealReview, JudgedChoice
from bj51.game.round import Round
from bj51.rules import CENTS_PER_JBIT
from bj51.text import display
from bj51.text.money import counted, in_100, jbits, signed
from bj51.verdict import TIE
from bj51_widgets.presenter import State
from bj51_widgets.table import scene
from bj51_widgets.table.advice import bars


def cost(value: float) -> str:
    return "under 0.001" if TIE < value < 0.0005 else f"{value:.3f}"


def describe_review(
    run: Sequence[DealReview], scored: Sequence[DealReview] | None, stacked: bool = False
) -> State:
    """`scored` is the first play of each deal, if `run` came after a reset. `stacked` is the scene's."""
    choices = [choice for deal in run for choice in deal.choices]
    missed = sum(choice.missed for choice in choices)
    given_up = sum(deal.given_up for deal in run)
    predicted = sum(deal.worth for deal in run) - given_up
    result = jbits(round(sum(deal.result for deal in run) * CENTS_PER_JBIT), signed=True)
    telling = [deal.first_play for deal in run if deal.first_play and deal.spot_2_matters]
    found = sum(not choice.missed for choice in telling)
    on_spot_2 = (
        f"Spot 2’s cards changed spot 1’s best opening play in {len(telling)} of {counted(len(run), 'deal')}"
        + (f", and you found {found} of those." if telling else ".")
    )

    score = sum(deal.given_up for deal in scored or run)
    lines = [
        "That is what your choices lose on average, next to the best ones. Zero is perfect.",
        scored
        and f"The score counts your first play of each deal. Since the reset you gave up {cost(given_up)}, "
        "and that is the play reviewed below.",
        f"You chose best {counted(len(choices) - missed, 'time')} out of {len(choices)}.",
        any(deal.round.stakes[1:] for deal in run) and on_spot_2,
        f"Choices like yours average {signed(predicted)} jbits on these deals. You ended on {result}. "
        f"The gap is luck{', or the cards that your teacher set' * stacked}, and is not scored.",
    ]
    return {
        "headline": f"Your score: {cost(score)} jbits given up",
        "lines": [line for line in lines if line],
        "deals": [_deal(number, deal) for number, deal in enumerate(run, 1)],
    }


def reasons(choice: JudgedChoice, instead: str) -> list[str]:
    """What another play gives up, and whether the other spot has changed the best."""
    gap, alone = choice.verdict.given_up(instead), choice.verdict.action_alone
    said = [f"To {instead} gives up {in_100(gap)}." if gap > TIE else f"To {instead} is as good."]
    if choice.other_spot_matters:
        said.append(f"Without spot {3 - choice.hand.spot}’s cards, you would {alone}.")
    return said


def describe_seats(round_: Round) -> list[State]:
    """Riemann's cards and every hand, as they lie."""
    seats = [("Riemann", round_.dealer_cards, False)] + [
        (display.seat(round_, place), hand.cards, place == round_.active)
        for place, hand in enumerate(round_.hands)
    ]
    return [
        {"label": label, "cards": [scene.card(card) for card in cards], "active": active}
        for label, cards, active in seats
    ]


def _deal(number: int, deal: DealReview) -> State:
    missed = any(choice.missed for choice in deal.choices)
    first = deal.first_play or next(iter(deal.choices), None)
    return {
        "title": f"Deal {number}: {first.situation if first else 'no choice to make'}",
        "mark": f"gave up {cost(deal.given_up)}" if missed else "best" if deal.choices else "",
        "missed": missed,
        "tag": "spot 2 matters" if deal.spot_2_matters else None,
        "choices": [_choice(choice) for choice in deal.choices],
        "result": f"The deal ended on {jbits(deal.round.net_cents or 0, signed=True)}.",
    }


def _choice(choice: JudgedChoice) -> State:
    verdict = choice.verdict
    remark = f"That gave up {cost(choice.given_up)}: the best play is to {verdict.action}."
    changed = (
        f"Without spot {3 - choice.hand.spot}’s cards, the best play would be to {verdict.action_alone}. "
        f"With those cards out of the deck, to {verdict.action} is better by "
        f"{cost(verdict.given_up(verdict.action_alone))}."
    )
    return {
        "situation": f"{choice.seat}, {choice.situation}.",
        "verdict": f"You chose to {choice.action}. {remark if choice.missed else 'That was best.'}",
        "missed": choice.missed,
        "changed": changed if choice.other_spot_matters else None,
        "seats": describe_seats(choice.round),
        "bars": bars(verdict.values, verdict.action),
    }
