"""The running average of one hand's results, beside its exact value."""

from collections import deque
from itertools import islice

from bj51.cards import total
from bj51.game.round import Round
from bj51.game.shuffle import Seed, seed_text
from bj51.rules import CENTS_PER_JBIT, Rules
from bj51.text.money import amount, counted, jbits, signed
from bj51.text.reader import TypedCards
from bj51_widgets.lessons.batches import batch_asked, batch_buttons
from bj51_widgets.lessons.same_hand import SameHand
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plots import settling
from bj51_widgets.plots.units import faces
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import scene

MOST_DEALS = 10_000
_EARLIER_RUNS = 5


@shown_in(Panel)
class SettlingAverage(Presenter):
    """The reader deals one two-card hand again and again. `action` is "stand", "hit" or "double".

    >>> SettlingAverage("T 9", up="T")
    Stand on 10♠ 9♠ against 10♥...
    """

    script = "lessons/moving/settling_average.js"
    styles = ("cards.css", *settling.STYLES, "lessons/moving/settling_average.css")

    _nets: list[int]  # cents, deal by deal
    _last: Round | None

    def __init__(
        self,
        hand: TypedCards = "T 9",
        up: TypedCards = "T",
        action: str = "stand",
        *,
        rules: Rules | None = None,
        seed: Seed = 51,
    ) -> None:
        super().__init__()
        self._hand, self._seed = SameHand(hand, up, action, rules), seed_text(seed)
        self._stake = 2 if action == "double" else 1
        self._earlier: deque[list[settling.Point]] = deque(maxlen=_EARLIER_RUNS)
        self._begin(0)

    def __repr__(self) -> str:
        nets = [_net(round_) for round_ in islice(self._hand.rounds(f"{self._seed} 0"), 100)]
        points = [settling.line(nets[:n])[-1] for n in (1, 3, 10, 30, 100)]
        averages = [f"  after {counted(n, 'deal')}: {average}" for n, _, average in points]
        exact = f"It settles on the exact value, {signed(self._hand.value, 3)}."
        return "\n".join([f"{self._title()}. The average result, in jbits:", *averages, exact])

    def do_add(self, message: Message) -> None:
        for round_ in islice(self._rounds, batch_asked(message, len(self._nets), MOST_DEALS)):
            self._nets.append(_net(round_))
            self._last = round_

    def do_again(self, message: Message) -> None:
        if self._nets:
            self._earlier.append(settling.line(self._nets))
            self._begin(self._run + 1)

    def describe(self) -> State:
        figure = settling.describe(self._nets, self._hand.value, MOST_DEALS)
        stake = self._stake * CENTS_PER_JBIT
        for part, net in zip(figure["tally"], (stake, 0, -stake), strict=True):
            part["label"] += f" ({amount(net, signed=True)})"
        return {
            **figure,
            "title": self._title(),
            "hands": self._hands(),
            "batches": batch_buttons(len(self._nets), MOST_DEALS),
            "run": self._run,
            "reach": self._stake,
            "earlier": list(self._earlier),
            "finding": self._finding(),
        }

    def _begin(self, run: int) -> None:
        self._run, self._rounds = run, self._hand.rounds(f"{self._seed} {run}")
        self._nets = []
        self._last = None

    def _title(self) -> str:
        hand = self._hand
        return f"{hand.action.capitalize()} on {faces(hand.cards)} against {hand.up!r}"

    def _hands(self) -> list[State]:
        """The last deal. Its first `set` cards are the same every time."""
        yours = self._last.hands[0].cards if self._last else self._hand.cards
        his = self._last.dealer_cards if self._last else (self._hand.up,)
        face_down: list[None] = [] if self._last else [None]
        return [
            {"label": f"You: {total(yours)}", "cards": [*map(scene.card, yours)], "set": 2},
            {"label": f"Riemann: {total(his)}", "cards": [*map(scene.card, his), *face_down], "set": 1},
        ]

    def _finding(self) -> str:
        exact, deals, net = self._hand.value, len(self._nets), sum(self._nets)
        if not deals:
            return f"Its exact value is {signed(exact, 3)} jbits, the average of all deals. Deal, and watch."
        average = net / CENTS_PER_JBIT / deals
        return (
            f"{jbits(net, signed=True)} in {counted(deals, 'deal')} is an average of {signed(average, 3)}. "
            f"That is {abs(round(average, 3) - round(exact, 3)):.3f} from the exact {signed(exact, 3)}."
        )


def _net(round_: Round) -> int:
    assert round_.net_cents is not None, "the round is settled"
    return round_.net_cents
