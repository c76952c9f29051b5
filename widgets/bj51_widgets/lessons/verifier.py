"""The widget that lists the claims and checks them."""

from bj51_widgets.panel import Panel
from bj51_widgets.presenters.lessons.verifier import VerifierPresenter


class Verifier(Panel):
    """Each claim, how it fared in the full verification, and a button for the quick extent."""

    def __init__(self) -> None:
        super().__init__(VerifierPresenter())
