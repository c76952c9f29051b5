"""The widget that asks for a prediction."""

from collections.abc import Sequence

from bj51_widgets.panel import Panel
from bj51_widgets.presenters.lessons.quiz import QuestionPresenter


class Question(Panel):
    """`answer` is one of `options` (not its place). It and `reason` reach the page only after a commit."""

    presenter: QuestionPresenter

    def __init__(
        self, prompt: str, options: Sequence[object], answer: object, hint: str, reason: str
    ) -> None:
        super().__init__(QuestionPresenter(prompt, options, answer, hint, reason))

    def _repr_html_(self) -> str:
        return self.presenter.folded_html()
