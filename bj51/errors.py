"""The two exceptions that users meet, and the checks that most arguments share."""

import operator
import os
import reprlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


class Error(ValueError):
    """Something that the caller got wrong. The message names the cause and what is allowed."""

    def __init__(self, *args: object, for_visitor: str | None = None) -> None:
        super().__init__(*args)
        # The message for a page: it names no file on the server, and no remedy that only the host has.
        self.for_visitor = for_visitor or str(self)


class StaleError(Error):
    """The table moved on before this call, so nothing was done. The table object is now up to date."""


def quote(value: object) -> str:
    """A caller's value for a message: one line, and short however large the value is."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return " ".join(reprlib.repr(value).splitlines())


def either(choices: Iterable[object]) -> str:
    """Choices as a phrase: "hit, stand or double"."""
    *most, last = map(str, choices)
    return f"{', '.join(most)} or {last}" if most else last


def whole_number(value: object, what: str, least: int, most: int) -> int:
    """`value` as an int within bounds. NumPy's integers pass; bools and floats do not."""
    if not isinstance(value, bool):
        try:
            number: int = operator.index(value)  # type: ignore[arg-type]
        except TypeError:
            pass
        else:
            if least <= number <= most:
                return number
    raise Error(f"{what} must be a whole number from {least:,} to {most:,}, not {quote(value)}.")


def check_flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise Error(f"{name} must be True or False, not {quote(value)}.")
    return value


@contextmanager
def on_disk(failure: str, remedy: str = "Try again.") -> Iterator[None]:
    """Turn the system's refusal of a file into an `Error`: what failed, why, and what to do."""
    try:
        yield
    except OSError as error:
        raise Error(f"{failure}: {error.strerror}. {remedy}") from None


def check_path(path: object, what: str) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise Error(f"{what} must be a file's path, not {quote(path)}.")
    return full_path(path)


def full_path(typed: str | os.PathLike[str]) -> Path:
    """As a shell reads it: `~` is a home folder, unless it starts a name such as `~card.csv`."""
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
