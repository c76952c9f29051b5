"""The table that a link describes, for another page to frame. It saves nothing."""

from bj51 import Error, Rules, Table
from bj51.classroom.embedding import LONGEST_QUERY, Embedding
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import State
from bj51_widgets.table import waiting
from bj51_widgets.table.game import Game
from bj51_widgets.table.seat import TablePresenter
from bj51_widgets.table.set_deal import SetDeal

_SET_DEAL_SEED = 51  # so that the cards under a stack are the same for everyone too


@shown_in(Panel)
class EmbeddedTable(TablePresenter):
    """Plays the stack, stakes and rules that the page's link names."""

    script = "table/embedded.js"

    def __init__(self) -> None:
        super().__init__()
        self._play: Game | SetDeal | None = None
        self._refusal: str | None = None

    def do_hello(self, message: Message) -> None:
        if self._play:
            return
        try:
            self._play = self._begin(Embedding.from_query(message.text("link", LONGEST_QUERY + 1)))
        except Error as error:
            self._refusal = error.for_visitor
        else:
            self.parts, self._refusal = self._play.parts, None

    def describe(self) -> State:
        if isinstance(self._play, SetDeal):
            return {**self._play.describe(), "caption": "A set deal. Jbits have no monetary value."}
        if self._play:
            return self._play.describe()
        return {"refusal": self._refusal} if self._refusal else waiting.describe(Rules(), 2, "Bank")

    def __repr__(self) -> str:
        return "The table that this page's link describes."

    def _begin(self, linked: Embedding) -> Game | SetDeal:
        if linked.stack:
            table = Table(seed=linked.seed or _SET_DEAL_SEED, rules=linked.rules, stack=linked.stack)
            return SetDeal(self, table, linked.stakes, linked.coach)
        table = Table(seed=linked.seed or None, rules=linked.rules)
        game = Game(self, table, len(linked.stakes), linked.coach)
        game.stakes.choose(linked.stakes)
        return game
