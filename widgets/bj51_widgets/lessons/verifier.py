"""The claims table: the receipt that ships with the package, beside a quick check that the reader runs."""

from bj51.evidence import committed_receipt
from bj51_widgets.lessons.checking import CheckingPresenter
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import State


@shown_in(Panel)
class Verifier(CheckingPresenter):
    """Each claim, how it fared in the full verification, and a button for the quick extent."""

    script = "lessons/verifier.js"
    styles = ("meter.css", "lessons/evidence.css")

    def __init__(self) -> None:
        super().__init__()
        self._full = committed_receipt()

    def __repr__(self) -> str:
        # No digest or hash: they change with every edit, and nbval compares this text.
        lines = [f"{result.status}: {result.claim}" for result in self._full.results]
        return "\n".join([self._full.title, *lines])

    def do_run(self, message: Message) -> None:
        self.start_check(None)

    def describe(self) -> State:
        quick = self.receipt
        results = {result.name: result for result in quick.results} if quick else {}
        claims = []
        for full in self._full.results:
            yours = results.get(full.name)
            claims.append(
                {
                    "name": full.name,
                    "claim": full.claim,
                    "full": {"status": full.status, "extent": full.extent},
                    "quick": yours and {"status": yours.status, "extent": yours.extent},
                    "checking": self.is_checking(full.name),
                }
            )
        return {
            "claims": claims,
            "receipt": f"{self._full.title}, as shipped. {self._full.verdict} "
            "That run is a record. The quick check tests the code that is running here.",
            "verdict": quick and f"{quick.title}. {quick.verdict}",
        }
