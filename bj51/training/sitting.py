"""A counter's sitting: rounds beside other seats as far as a shuffle, with count, bet and play marked apart.

Before a bet or play is called a slip, the count is asked if another count would make it right. A move that
follows from a wrong count is charged to the count alone, and play goes on from the right one.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from bj51.errors import Error, either
from bj51.game.funds import Funds
from bj51.game.play import Play
from bj51.game.round import Round
from bj51.game.rulebook import RULEBOOK
from bj51.game.shoe import Setup, Shoe
from bj51.indices import IndexPlay
from bj51.question import Question
from bj51.rules import Rules
from bj51.tags import TRUE_COUNTS
from bj51.training.counter import RAMP, CardCounter, Reading, ramp_bet
from bj51.view import View

YOUR_SPOT = 2
FEWEST_ROUNDS = 10  # so a single deck is shuffled several times
KINDS = ("count", "bet", "play")
_ROUNDS_BETWEEN_COUNTS = (3, 5)
_PLENTY_CENTS = 10**9


class Move(NamedTuple):
    """An action; "bet" or "count" with its number; "deal" for a flat bet; or "go", on from a wrong count."""

    name: str
    number: int = 0


class Mark(NamedTuple):
    kind: str
    round: int
    given: Move
    wanted: Move
    right: bool
    reading: Reading
    question: Question | None = None  # of a play
    stake: int = 1  # the jbits first staked on it
    index_play: IndexPlay | None = None  # that calls for the play given or the one wanted
    departed: bool = False  # from the chart
    led_to: "Mark | None" = None  # of a wrong count: the move that it alone made wrong


class Sitting:
    """Its phase is "bet", "play", "count" (asked), "told" (the right count) or "finished"."""

    def __init__(self, counter: CardCounter, rules: Rules, seed: str) -> None:
        self.counter, self.rules, self.seed = counter, rules, seed
        self.seats = 2 if rules.decks <= 2 else 3
        self.moves: list[Move] = []
        self.marks: list[Mark] = []
        self.latest: list[Mark] = []  # those of the last bet or play
        self.phase, self.rounds = "bet", 0
        self.held: Move | None = None  # until the count has been given
        self._setup, self._round, self._luck = Setup(seed), Round(rules), Random(seed)
        self._shoe: Shoe | None = None
        self.known_count = self.reading.running  # the last that was said
        self._count_due = self._luck.randint(*_ROUNDS_BETWEEN_COUNTS)

    @property
    def view(self) -> View:
        view = View.of(self._setup, self._shoe, self._round, Funds(_PLENTY_CENTS), self.rules)
        return view.after_a_shuffle() if self.fresh_shoe else view

    @property
    def reading(self) -> Reading:
        return Reading.of(self.view)

    @property
    def fresh_shoe(self) -> bool:
        """Whether the coming bet is the first of a shoe."""
        return self.phase == "bet" and self._shuffles_next()

    def make(self, move: Move) -> None:
        offered = {"bet": ("bet", "deal"), "play": self.view.actions, "count": ("count",), "told": ("go",)}
        if move.name not in offered.get(self.phase, ()):
            raise Error("That is not what is asked now.")
        if move.name == "bet" and move.number not in RAMP.values():
            raise Error(f"A bet is {either(map(str, RAMP.values()))} jbits.")
        self.moves.append(move)
        if move.name == "count":
            self._take_count(move)
        elif move.name == "go":
            self._carry_out()
        else:
            self._take(move)

    def _take(self, move: Move) -> None:
        self.held, self.latest = move, []
        mark = self._mark(move)
        doubtful = mark and not mark.right and self._is_right(move, TRUE_COUNTS)
        due = self.phase == "bet" and self.rounds >= self._count_due
        if (doubtful or due) and not self.fresh_shoe:
            self.phase = "count"
        else:
            self._note(mark)
            self._carry_out()

    def _take_count(self, given: Move) -> None:
        reading, mark = self.reading, self.held and self._mark(self.held)
        wanted = Move("count", reading.running)
        counted = Mark("count", self._round_asked(), given, wanted, given == wanted, reading)
        theirs = reading._replace(running=given.number).fair_counts
        if mark and not mark.right and self._is_right(mark.given, theirs):
            counted, mark = counted._replace(led_to=mark), mark._replace(right=True, index_play=None)
        self._note(counted, mark)
        self.known_count = reading.running
        self._count_due = self.rounds + self._luck.randint(*_ROUNDS_BETWEEN_COUNTS)
        if self.held and not counted.right:
            self.phase = "told"
        else:
            self._carry_out()

    def _mark(self, move: Move) -> Mark | None:
        if move.name == "deal":
            return None
        view, reading, number = self.view, self.reading, self._round_asked()
        right = self._is_right(move, reading.fair_counts)
        if move.name == "bet":
            return Mark("bet", number, move, Move("bet", ramp_bet(reading.true)), right, reading)
        wanted, departures = self.counter.action(view, reading.true), self.counter.departures(view)
        return Mark(
            *("play", number, move, Move(wanted), right, reading),
            question=Question.of(view, recall=True),
            stake=view.round.stakes[YOUR_SPOT - 1],
            index_play=departures.get(move.name) or departures.get(wanted),
            departed=move.name in departures,
        )

    def _is_right(self, move: Move, true_counts: Iterable[int]) -> bool:
        if move.name == "bet":
            return move.number in map(ramp_bet, true_counts)
        return move.name in self.counter.right_actions(self.view, true_counts)

    def _round_asked(self) -> int:
        return self.rounds + bool(self.held and not self._round.open)

    def _note(self, *marks: Mark | None) -> None:
        self.latest = [mark for mark in marks if mark]
        self.marks += self.latest

    def _carry_out(self) -> None:
        move, self.held = self.held, None
        if move is None:
            self.phase = "finished"
            return
        if self._round.open:
            self._act(move.name)
        else:
            self._deal(move.number if move.name == "bet" else 1)
        self.phase = "play"
        while self._round.active is not None and self._round.hands[self._round.active].spot != YOUR_SPOT:
            self._act(self.counter.chart.action(self.view))
        if not self._round.open:
            self.phase = "count" if self.rounds >= FEWEST_ROUNDS and self._shuffles_next() else "bet"
        if self.fresh_shoe:
            self.known_count = self.reading.running

    def _deal(self, jbits: int) -> None:
        stakes = tuple(jbits if spot == YOUR_SPOT else 1 for spot in range(1, self.seats + 1))
        play = Play.deal(self._setup, self._shoe, self.rules, stakes, _PLENTY_CENTS)
        self._shoe, self._round, self.rounds = play.shoe, play.round, self.rounds + 1

    def _act(self, action: str) -> None:
        assert self._shoe
        play = Play(self._setup, self._shoe, self._round, _PLENTY_CENTS).act(action)
        self._shoe, self._round = play.shoe, play.round

    def _shuffles_next(self) -> bool:
        return self._shoe is None or RULEBOOK.needs_fresh_shoe(self._shoe, self.rules, self.seats)
