"""The one store of slow answers that come with the package, so that no page waits for them."""

import inspect
import json
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from copy import deepcopy
from functools import cache, partial, wraps
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

from bj51.rules import Rules
from bj51.saving.atomic import replace_text

T = TypeVar("T")
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Calls = Callable[[], Iterable[tuple[object, ...]]]

PATH = Path(__file__).with_name("figures.json")
_LISTED: list[tuple[Callable[..., object], _Calls]] = []
_may_work = ContextVar("may_work", default=True)


class _NotStored(Exception):
    pass


def stored(calls: _Calls) -> Callable[[_Function], _Function]:
    """Read the answers to `calls()` from figures.json, and work out any other. Answers are JSON values."""

    def decorate(function: _Function) -> _Function:
        @wraps(function)
        def answer(*arguments: object) -> object:
            if (key := _key(function, arguments)) in answers():
                return deepcopy(answers()[key])
            if not _may_work.get():
                raise _NotStored
            return function(*arguments)

        _LISTED.append((function, calls))
        return cast(_Function, answer)

    return decorate


def if_stored(work: Callable[[], T]) -> T | None:
    """The result of `work`, or None as soon as it asks for a figure that would have to be worked out."""
    before = _may_work.set(False)
    try:
        return work()
    except _NotStored:
        return None
    finally:
        _may_work.reset(before)


def listed() -> Iterator[tuple[str, Callable[[], object]]]:
    """The key of each stored answer, and how to work it out afresh."""
    for module in Path(__file__).parent.glob("[!_]*.py"):
        import_module(f"bj51.figures.{module.stem}")  # which lists its own
    for function, calls in _LISTED:
        for arguments in dict.fromkeys(calls()):
            yield _key(function, arguments), partial(function, *arguments)


@cache
def answers() -> dict[str, Any]:
    return dict(json.loads(PATH.read_bytes()))


def write(found: dict[str, Any]) -> None:
    """One answer goes to a line, so that a diff shows which have changed."""
    lines = (f"{json.dumps(key)}: {json.dumps(found[key], separators=(',', ':'))}" for key in sorted(found))
    replace_text(PATH, "{\n" + ",\n".join(lines) + "\n}\n")
    answers.cache_clear()


def _key(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    """Such as `best_play(up=6, rules=Rules(marker=False))`."""
    named = zip(_parameters(function), arguments, strict=True)
    return f"{function.__name__.lstrip('_')}({', '.join(f'{name}={_text(value)}' for name, value in named)})"


@cache
def _parameters(function: Callable[..., object]) -> list[str]:
    return list(inspect.signature(function).parameters)


def _text(value: object) -> str:
    if not isinstance(value, Rules):
        return repr(value)
    # Only what differs from the defaults is named, so a new field of Rules changes no key.
    return f"Rules({', '.join(f'{name}={setting!r}' for name, setting in sorted(value.changes().items()))})"
