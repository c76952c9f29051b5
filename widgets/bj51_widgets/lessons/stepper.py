"""A round card by card, from an open shoe to the seats."""

from bj51.errors import Error, whole_number
from bj51.game.shoe import Setup
from bj51.game.shuffle import Seed, seed_text
from bj51.rules import MOST_SPOTS, Rules
from bj51.text.reader import TypedCards, read_cards
from bj51_widgets.lessons.deal_steps import deal_steps
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import scene

_LONGEST_SEED = 100


@shown_in(Panel)
class DealStepper(Presenter):
    """Steps through the first round of `bj51.Table(seed=seed, shoe=shoe)`, played by basic strategy.

    Unlike a table, it shows the shoe face up. With `shoe`, the reader cannot change the spots or the seed.
    """

    script = "lessons/stepper.js"
    styles = ("cards.css", "table/felt.css", "lessons/stepper.css")

    def __init__(self, spots: int = 2, seed: Seed = 51, *, shoe: TypedCards = "") -> None:
        super().__init__()
        self._first_shoe = read_cards(shoe, Rules())
        self._set_up(spots, seed)

    def __repr__(self) -> str:
        sentences = [step.sentence for step in self._steps]
        return "\n".join([f"Seed {self._seed}, spots: {self._spots}", *sentences])

    def _set_up(self, spots: int, seed: Seed) -> None:
        spots, seed = whole_number(spots, "spots", 1, MOST_SPOTS), seed_text(seed)
        self._steps = deal_steps(Setup(seed, first_shoe=self._first_shoe), spots)
        self._spots, self._seed, self._at = spots, seed, 0

    def do_set_up(self, message: Message) -> None:
        if self._first_shoe:
            raise Error("This shoe is set, so its spots and seed do not change.")
        # A phone's keyboard adds a space after a word, which would make it another seed.
        self._set_up(message.get("spots", int), message.text("seed", _LONGEST_SEED).strip())

    def do_go(self, message: Message) -> None:
        self._at = min(max(message.get("step", int), 0), len(self._steps) - 1)

    def describe(self) -> State:
        step = self._steps[self._at]
        dealt = step.round.cards_dealt
        felt = scene.felt(step.round, f"{self._spots} {self._seed}", step.round.stakes)
        return {
            "settings": None if self._first_shoe else {"spots": self._spots, "seed": self._seed},
            "most_spots": MOST_SPOTS,
            "longest_seed": _LONGEST_SEED,
            "step": self._at,
            "last_step": len(self._steps) - 1,
            "sentence": step.sentence,
            "shoe": [scene.card(card) for card in step.shoe],
            "seats": list(step.seats),
            "moved": self._at > 0 and self._steps[self._at - 1].round.cards_dealt < dealt,
            "felt": {**felt, "marker": False},
        }
