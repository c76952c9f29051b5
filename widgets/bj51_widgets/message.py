"""A request from a page."""

from collections.abc import Container, Sequence
from typing import TypeVar

from bj51.errors import Error, quote, whole_number

T = TypeVar("T")


class Message:
    """What a page asked for. Anyone can send anything, so each field is read with its type."""

    def __init__(self, content: object, buffers: Sequence[bytes | memoryview] = ()) -> None:
        self._content = content if isinstance(content, dict) else {}
        self.buffers = buffers

    def get(self, name: str, kind: type[T]) -> T:
        value = self._content.get(name)
        if type(value) is not kind:
            raise Error(f"The page sent {quote(value)} as its {name}, which was refused. Reload the page.")
        return value

    def text(self, name: str, longest: int = 200) -> str:
        value = self.get(name, str)
        if len(value) > longest:
            raise Error(f"That {name} is too long: the limit is {longest:,} characters.")
        return value

    def number(self, name: str, least: int, most: int) -> int:
        return whole_number(self.get(name, int), f"The {name}", least, most)

    def pick(self, name: str, options: Sequence[T]) -> T:
        """The option whose place was sent."""
        return options[self.number(name, 0, len(options) - 1)]

    def one_of(self, name: str, choices: Container[str], what: str) -> str:
        if (value := self.text(name)) not in choices:
            raise Error(f"There is no {what} called {quote(value)}. Reload the page.")
        return value

    def __contains__(self, name: str) -> bool:
        return self._content.get(name) is not None
