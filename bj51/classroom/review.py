"""What each choice gave up, and what a deal was worth before luck had its say."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bj51.classroom.activity import Actions, Deal, replay, view_of
from bj51.game.odds import blackjack_chance, natural_pays, take_out, whole_shoe
from bj51.game.round import Hand, Round
from bj51.game.rulebook import RULEBOOK
from bj51.jobs import Report
from bj51.rules import CENTS_PER_JBIT
from bj51.text import display
from bj51.verdict import TIE, Verdict, judge


class JudgedChoice(NamedTuple):
    round: Round  # as the player saw it
    action: str
    verdict: Verdict

    @property
    def hand(self) -> Hand:
        return self.round.hands[self.round.active or 0]

    @property
    def seat(self) -> str:
        return display.seat(self.round, self.round.active or 0)

    @property
    def on_insurance(self) -> bool:
        return self.round.phase == "insurance"

    @property
    def situation(self) -> str:
        """`soft 19 against 6`, `pair of 8s against an ace`, or `insurance on 20 against an ace`."""
        held = (
            display.pair_of(self.hand.cards[0].value) if "split" in self.verdict.values else self.hand.total
        )
        if self.on_insurance:
            held = f"insurance on {'a blackjack' if self.hand.natural else held}"
        return display.against(held, self.round.dealer_cards[0].value)

    @property
    def given_up(self) -> float:
        """In jbits, since every first stake is one."""
        return self.verdict.given_up(self.action)

    @property
    def missed(self) -> bool:
        return self.given_up > TIE

    @property
    def other_spot_matters(self) -> bool:
        return self.verdict.given_up(self.verdict.action_alone) > TIE


class DealReview(NamedTuple):
    """`result` is `worth`, less `given_up`, plus luck that averages nothing. All are in jbits."""

    round: Round  # settled
    choices: tuple[JudgedChoice, ...]
    worth: float  # each spot's exact value under best play, at its first choice

    @property
    def given_up(self) -> float:
        return sum(choice.given_up for choice in self.choices)

    @property
    def result(self) -> float:
        return (self.round.net_cents or 0) / CENTS_PER_JBIT

    @property
    def first_play(self) -> JudgedChoice | None:
        """The first choice after any insurance."""
        return next((choice for choice in self.choices if not choice.on_insurance), None)

    @property
    def spot_2_matters(self) -> bool:
        """Whether spot 2's cards change spot 1's first choice, which is what the census counts."""
        return bool((first := self.first_play) and first.hand.spot == 1 and first.other_spot_matters)


def review_deals(deals: Sequence[Deal], run: Sequence[Actions], report: Report) -> list[DealReview]:
    reviews = []
    for done, actions in enumerate(run):
        report(done / len(run), f"Valuing deal {done + 1} of {len(run)}…")
        reviews.append(review_deal(deals[done], actions))
    return reviews


@lru_cache(maxsize=4096)
def review_deal(deal: Deal, actions: Actions) -> DealReview:
    """A finished deal. A class shares most of its positions, so each is solved once."""
    choices = tuple(
        JudgedChoice(replay(deal, actions[:step]), action, _verdict(deal, actions[:step]))
        for step, action in enumerate(actions)
    )
    best = {choice.hand.spot: choice.verdict.values[choice.verdict.action] for choice in reversed(choices)}
    opening = replay(deal, ())
    worth = (
        best[hand.spot] if hand.spot in best else _with_no_choice(hand, opening) for hand in opening.hands
    )
    return DealReview(replay(deal, actions), choices, sum(worth))


def _with_no_choice(hand: Hand, opening: Round) -> float:
    """A blackjack on either side has decided it, or its own waits for Riemann's second card."""
    rules = opening.rules
    if hand.outcome:
        return (RULEBOOK.payout_cents(hand, rules) - hand.stake_cents) / CENTS_PER_JBIT
    unseen = take_out(whole_shoe(rules), (card.value for card in opening.face_up))
    return natural_pays(rules) * (1 - blackjack_chance(unseen, opening.dealer_cards[0].value))


@lru_cache(maxsize=4096)
def _verdict(deal: Deal, actions: Actions) -> Verdict:
    return judge(view_of(replay(deal, actions)))
