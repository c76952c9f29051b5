"""One round as a list of steps, each a prefix of its events with a sentence about the last."""

from typing import NamedTuple

from bj51.cards import Card, total
from bj51.figures.charts import chart_and_edge
from bj51.game import events as ev
from bj51.game.funds import Funds
from bj51.game.play import Play
from bj51.game.round import Round, apply
from bj51.game.shoe import Setup, Shoe
from bj51.rules import Rules
from bj51.text import display
from bj51.view import View

_AMPLE_CENTS = 10_000  # covers every double and split of five spots at one jbit


class Step(NamedTuple):
    round: Round
    sentence: str
    shoe: tuple[Card, ...]  # the cards dealt so far, in order, then those left in the shoe in use
    seats: tuple[str, ...]  # where each dealt card went


def deal_steps(setup: Setup, spots: int) -> list[Step]:
    """The first round at this table, with a jbit on each spot and every choice by basic strategy."""
    events, shoes = _play(setup, spots)
    steps: list[Step] = []
    cards: tuple[Card, ...] = ()
    seats: tuple[str, ...] = ()
    after = Round(Rules())
    for event in events:
        before, after = after, apply(after, event)
        match event:
            case ev.ShoeStarted():
                cards += shoes.pop(0).cards
            case ev.Dealt(hand=int(place)):
                seats += (f"Spot {after.hands[place].spot}",)
            case ev.Dealt():
                seats += ("Draw" if before.dealer_cards else "Up",)
            case ev.HoleDealt():
                seats += ("Hole",)
        if sentence := _sentence(event, before, after):
            # The frame goes round the hand that the sentence speaks of, not the one that is next to play.
            spoken_of = event.hand if isinstance(event, ev.Dealt | ev.Decided) else None
            steps.append(Step(after._replace(active=spoken_of), sentence, cards, seats))
        elif steps and before.turned_after is None:
            # A bust and a natural show with the step that led to them.
            steps[-1] = steps[-1]._replace(round=after._replace(active=steps[-1].round.active))
    return steps


def _play(setup: Setup, spots: int) -> tuple[list[ev.Event], list[Shoe]]:
    chart, _ = chart_and_edge(Rules())
    play = Play.deal(setup, None, Rules(), (1,) * spots, _AMPLE_CENTS)
    while play.round.active is not None:
        play.act(chart.action(View(play.round, Funds(_AMPLE_CENTS), Rules())))
    return play.events, play.new_shoes


def _sentence(event: ev.Event, before: Round, after: Round) -> str | None:
    number = f"Card {after.cards_dealt}"
    match event:
        case ev.ShoeStarted(continuation=False):
            return "Each spot has staked 1 jbit. Card 1 is on top of the shoe."
        case ev.ShoeStarted():
            return "The shoe is empty. Every card that is not on the table is shuffled into a new one."
        case ev.Dealt(hand=int(place)):
            hand = after.hands[place]
            seat = display.seat(after, place).lower().replace(", ", "’s ")
            making = f", making {hand.total}" if len(hand.cards) > 1 else ""
            return f"{number}, the {event.card!r}, goes to {seat}{making}."
        case ev.Dealt() if not before.dealer_cards:
            return f"{number}, the {event.card!r}, is Riemann’s up card."
        case ev.Dealt():
            return f"Riemann draws {number.lower()}, the {event.card!r}, making {total(after.dealer_cards)}."
        case ev.HoleDealt():
            return f"{number} is Riemann’s hole card. It goes face down."
        case ev.Peeked():
            return "Riemann peeks at his hole card, to see whether he has blackjack."
        case ev.Decided():
            points = before.hands[event.hand].total
            return f"{display.seat(before, event.hand)} has {points}, and the choice is to {event.action}."
        case ev.HoleTurned():
            return f"Riemann turns his hole card, the {event.card!r}, making {total(after.dealer_cards)}."
        case ev.Settled():
            report = View(after, Funds(_AMPLE_CENTS), after.rules).prompt
            return f"“{report}” The round took {after.cards_dealt} cards."
    return None
