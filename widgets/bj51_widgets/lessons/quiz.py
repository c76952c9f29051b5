"""A question that needs no Python: predict, commit, reveal."""

from collections.abc import Sequence
from html import escape

from bj51.errors import Error, quote
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State


@shown_in(Panel, "_repr_html_")
class Question(Presenter):
    """`answer` is one of `options` (not its place). It and `reason` reach the page only after a commit."""

    script = "lessons/quiz.js"
    styles = ("lessons/quiz.css",)

    def __init__(
        self, prompt: str, options: Sequence[object], answer: object, hint: str, reason: str
    ) -> None:
        super().__init__()
        labels = [str(option) for option in options]
        if len(labels) < 2 or len(set(labels)) < len(labels):
            raise Error(f"A question needs two or more different options, not {quote(labels)}.")
        if str(answer) not in labels:
            raise Error(f"The answer must be one of the options {quote(labels)}, not {quote(answer)}.")
        self._prompt, self._hint, self._reason = (" ".join(text.split()) for text in (prompt, hint, reason))
        self._options, self._answer = labels, labels.index(str(answer))
        self._chosen: int | None = None

    def __repr__(self) -> str:
        return "\n".join([self._prompt, *(f"  ( ) {option}" for option in self._options)])

    def _repr_html_(self) -> str:
        """What a notebook shows until it is run. In Lab, unfolding the answer uncovers what follows."""
        options = "".join(f"<li>{escape(option)}</li>" for option in self._options)
        solution = f"{self._options[self._answer].rstrip('.')}. {self._reason}"
        return (
            f'<div class="bj-stored-question"><p><b>{escape(self._prompt)}</b></p><ul>{options}</ul>'
            f"<details><summary>Hint</summary>{escape(self._hint)}</details>"
            f"<details><summary>Skip to the answer</summary>{escape(solution)}</details></div>"
        )

    def do_commit(self, message: Message) -> None:
        chosen = message.number("option", 0, len(self._options) - 1)
        if self._chosen is None:
            self._chosen = chosen

    def do_again(self, message: Message) -> None:
        self._chosen = None

    def describe(self) -> State:
        revealed = {"chosen": self._chosen, "answer": self._answer, "reason": self._reason}
        return {
            "prompt": self._prompt,
            "options": self._options,
            "hint": self._hint,
            "revealed": None if self._chosen is None else revealed,
        }
