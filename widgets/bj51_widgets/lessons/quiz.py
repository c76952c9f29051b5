"""A question that needs no Python: predict, commit, reveal."""

from collections.abc import Sequence
from html import escape
from typing import ClassVar

from bj51.errors import Error, quote, whole_number
from bj51_widgets.old_panel import Message, Panel, State


class Question(Panel):
    """`answer` is one of `options` (not its place). It and `reason` reach the page only after a commit."""

    script = "lessons/quiz.js"
    styles: ClassVar[tuple[str, ...]] = ("lessons/quiz.css",)

    def __init__(
        self, prompt: str, options: Sequence[object], answer: object, hint: str, reason: str
    ) -> None:
        labels = [str(option) for option in options]
        if len(labels) < 2 or len(set(labels)) < len(labels):
            raise Error(f"A question needs two or more different options, not {quote(labels)}.")
        if str(answer) not in labels:
            raise Error(f"The answer must be one of the options {quote(labels)}, not {quote(answer)}.")
        super().__init__()
        self._prompt, self._hint, self._reason = (" ".join(text.split()) for text in (prompt, hint, reason))
        self._options, self._answer = labels, labels.index(str(answer))
        self._chosen: int | None = None
        self._publish()

    def __repr__(self) -> str:
        options = [f"  ( ) {option}" for option in self._options]
        return "\n".join([self._prompt, *options, f"Hint: {self._hint}", "", f"Answer: {self._solution}"])

    def _repr_html_(self) -> str:
        # What a notebook shows until it is run, so the answer is folded away.
        options = "".join(f"<li>{escape(option)}</li>" for option in self._options)
        folds = (("Hint", self._hint), ("Answer", self._solution))
        return f"<p><b>{escape(self._prompt)}</b></p><ul>{options}</ul>" + "".join(
            f"<details><summary>{title}</summary>{escape(text)}</details>" for title, text in folds
        )

    @property
    def _solution(self) -> str:
        return f"{self._options[self._answer].rstrip('.')}. {self._reason}"

    def _do_commit(self, message: Message) -> None:
        chosen = whole_number(message.get("option", int), "The option", 0, len(self._options) - 1)
        if self._chosen is None:
            self._chosen = chosen

    def _do_again(self, message: Message) -> None:
        self._chosen = None

    def _describe(self) -> State:
        revealed = {"chosen": self._chosen, "answer": self._answer, "reason": self._reason}
        return {
            "prompt": self._prompt,
            "options": self._options,
            "hint": self._hint,
            "revealed": None if self._chosen is None else revealed,
        }
