"""One JSON object whose lists may be too long to hold, written and read an item at a time."""

import json
import re
from collections.abc import Container, Iterable, Iterator
from typing import Any, TextIO

# An object's keys and values. A long list is an iterator, to be used before the next member is asked for.
Members = Iterator[tuple[str, Any]]

LONGEST_VALUE = 2 * 10**6  # characters in anything but a long list
_CHUNK = 2**18
_SPACE = re.compile(r"[ \t\r\n]*")
_LONGEST_WORD = len("-Infinity")


def write_object(members: Members, a_line_each: str = "", compact: bool = False) -> Iterator[str]:
    """The object's text, in pieces. The list named `a_line_each` gets a line for each item."""
    comma, colon = (",", ":") if compact else (", ", ": ")
    encode = json.JSONEncoder(separators=(comma, colon), check_circular=False).encode
    yield "{"
    for place, (key, value) in enumerate(members):
        yield (comma if place else "") + encode(key) + colon
        if not isinstance(value, Iterator):
            yield encode(value)
            continue
        opening, between, closing = ("[\n", ",\n", "\n]") if key == a_line_each else ("[", comma, "]")
        yield opening
        for count, item in enumerate(value):
            yield (between if count else "") + encode(item)
        yield closing
    yield "}\n"


def in_chunks(pieces: Iterable[str]) -> Iterator[bytes]:
    """Small pieces of text, gathered into UTF-8 chunks that are worth a write or a message."""
    chunk = bytearray()
    for piece in pieces:
        chunk += piece.encode()
        if len(chunk) >= _CHUNK:
            yield bytes(chunk)
            chunk.clear()
    if chunk:
        yield bytes(chunk)


class Malformed(ValueError):
    """The text stops being JSON at this place."""

    def __init__(self, line: int, column: int) -> None:
        super().__init__(f"line {line:,}, column {column:,}")


class TooLong(ValueError):
    """One value runs on past `LONGEST_VALUE`."""


class Reader:
    """Walks the outer object and its long lists. Every value inside them is left to `decoder`."""

    def __init__(self, stream: TextIO, decoder: json.JSONDecoder) -> None:
        self._stream, self._decoder = stream, decoder
        self._text, self._at, self._ended = "", 0, False
        self._line, self._column = 1, 1  # where `_text` begins

    def ahead(self, count: int = 1) -> str:
        """The next characters after any white space. At the end of the file there are none."""
        while True:
            self._fill()
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._ended or len(self._text) - self._at > LONGEST_VALUE:
                return self._text[self._at : self._at + count]

    def value(self) -> Any:
        self.ahead()
        try:
            value, self._at = self._decoder.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            ran_out = len(self._text) - error.pos <= _LONGEST_WORD or error.msg.startswith("Unterminated")
            raise TooLong if ran_out and not self._ended else self._malformed(error.pos) from None
        return value

    def members(self, long_lists: Container[str]) -> Members:
        for _ in self._parts("{", "}"):
            if self.ahead() != '"':
                raise self._malformed(self._at)
            key = self.value()
            self._take(":")
            if key in long_lists and self.ahead() == "[":
                items = (self.value() for _ in self._parts("[", "]"))
                yield key, items
                for _ in items:  # whatever the caller left
                    pass
            else:
                yield key, self.value()
        if self.ahead():
            raise self._malformed(self._at)

    def _parts(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each part between the brackets, for the caller to read it."""
        self._take(opening)
        if self.ahead() != closing:
            yield
            while self.ahead() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.ahead() != mark:
            raise self._malformed(self._at)
        self._at += 1

    def _fill(self) -> None:
        """Keep room for the longest value ahead, so that each is decoded in one go."""
        if not self._ended and len(self._text) - self._at <= LONGEST_VALUE:
            self._line, self._column = self._place(self._at)
            more = self._stream.read(2 * LONGEST_VALUE)
            self._text, self._at = self._text[self._at :] + more, 0
            self._ended = len(more) < 2 * LONGEST_VALUE

    def _place(self, at: int) -> tuple[int, int]:
        line_ends = self._text.count("\n", 0, at)
        column = at - self._text.rfind("\n", 0, at) if line_ends else self._column + at
        return self._line + line_ends, column

    def _malformed(self, at: int) -> Malformed:
        return Malformed(*self._place(at))
