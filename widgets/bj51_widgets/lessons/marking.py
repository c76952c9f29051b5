"""Calling a student's function, comparing what it gives, and putting both into words."""

import dis
from collections.abc import Mapping
from copy import deepcopy
from numbers import Real
from typing import Any

from bj51.errors import quote

_LONGEST_SHOWN = 200
_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


class Wrong(Exception):
    """What is amiss with an answer. Each word must be true of that answer: never guess at a cause."""


class Crashed(Wrong):
    """The answer raised an error."""


class Unfinished(Exception):
    """A starter's `...` is still there."""

    def __init__(self, where: str = "each ...") -> None:
        super().__init__(f"Put your own code in place of {where}, then run this cell again.")


def call(function: object, *arguments: object) -> Any:
    """What a student's function returns, without NumPy's types. If it breaks, the feedback says how."""
    if not callable(function):
        raise Wrong(f"Pass the function itself, with no brackets after its name, not {shown(function)}.")
    try:
        result = plain(function(*deepcopy(arguments)))  # it may change them
    except Wrong:  # from a function that the exercise gave it
        raise
    except NotImplementedError:  # nbgrader's starter
        raise Unfinished("raise NotImplementedError()") from None
    except Exception as error:
        if "ellipsis" in str(error).lower():
            raise Unfinished("each ... here and in any earlier exercise that this one uses") from None
        raise Crashed(f"{written(function, *arguments)} raised {type(error).__name__}: {error}") from None
    if result is ... or (result is None and _is_empty(function)):
        raise Unfinished
    if result is None:
        raise Wrong(f"{written(function, *arguments)} returned nothing. Is a return missing?")
    return result


def _is_empty(function: object) -> bool:
    """As Otter's starter is, whose whole body is `...`."""
    code = getattr(function, "__code__", None)
    if code is None or code.co_name == "<lambda>":
        return False
    return {step.opname for step in dis.get_instructions(code)} <= _DOES_NOTHING


def plain(value: Any) -> Any:
    """With Python's own lists, numbers and truths in place of NumPy's."""
    if hasattr(value, "tolist") and not isinstance(value, type):
        return value.tolist()
    if type(value) in (list, tuple):
        return type(value)(map(plain, value))
    if type(value) is dict:
        return {plain(key): plain(item) for key, item in value.items()}
    return value


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def same(found: Any, expected: Any, within: float) -> bool:
    """Equal, with numbers to `within`, in lists and dicts too. A tuple will do for a list."""
    if is_number(expected):
        return is_number(found) and bool(found == expected or expected - within <= found <= expected + within)
    if isinstance(expected, Mapping):
        alike = isinstance(found, Mapping) and found.keys() == expected.keys()
        return alike and all(same(found[key], expected[key], within) for key in expected)
    if isinstance(expected, list | tuple):
        alike = isinstance(found, list | tuple) and len(found) == len(expected)
        return alike and all(same(*pair, within) for pair in zip(found, expected, strict=True))
    return isinstance(found, type(expected)) and bool(found == expected)


def written(function: object, *arguments: object) -> str:
    """A call as the student would type it."""
    return f"{shown(function)}({', '.join(map(shown, plain(arguments)))})"


def difference(found: object, expected: object) -> str:
    ours, theirs = (
        f"{value:.6g}" if isinstance(value, float) else shown(value) for value in (found, expected)
    )
    if ours == theirs:  # they part only in later digits
        ours, theirs = shown(found), shown(expected)
    return f"gave {ours} in place of {theirs}"


def shown(value: object) -> str:
    if callable(value):
        name = getattr(value, "__name__", "")
        return name if name.isidentifier() else "function"
    if isinstance(value, int):
        return quote(value)
    text = repr(value)
    if "\n" in text:  # such as a view, which prints as a whole table
        return type(value).__name__.lower()
    return text if len(text) <= _LONGEST_SHOWN else quote(value)
