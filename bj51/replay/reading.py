"""Reading an export's file a round at a time, whatever its line ends, indentation or order of keys."""

import io
import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, BinaryIO

from bj51.errors import Error, check_path, on_disk, quote
from bj51.replay.outline import LONG_LISTS, NOT_AN_EXPORT, REMEDY, Export, parsed_export
from bj51.saving.codec import Record
from bj51.saving.json_stream import Members
from bj51.text.decoding import decode_parts

FilePath = str | os.PathLike[str]

LONGEST_VALUE = 2 * 10**6  # characters in anything but a long list
_DEEPEST = 20  # an export has 7 levels
_PART_BYTES = 2**13
_PLAIN = {str, int, bool}  # most values, which are taken without a call


def read_export(path: FilePath) -> Record:
    """The whole export in a JSON file, in memory.

    >>> import bj51, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = bj51.Table(seed=51).export(f"{folder}/history.json")
    ...     read_export(f"{folder}/history.json")["seed"]
    '51'
    """
    return _whole(_members(path))


def parse_export(data: bytes, name: str) -> Record:
    """As `read_export`, for the contents of the file `name`."""
    return _whole(_Reader(io.BytesIO(data), name).members())


def open_export(path: FilePath) -> Export:
    """The export in a JSON file, to be read a round at a time."""
    if check_path(path, "An export's path").is_file():
        return Export(lambda: _members(path))
    return parsed_export(read_export(path))  # a pipe can be read only once


def _whole(members: Members) -> Record:
    export = {key: list(value) if isinstance(value, Iterator) else value for key, value in members}
    parsed_export(export)
    return export


def _members(path: FilePath) -> Members:
    checked, name = check_path(path, "An export's path"), os.fspath(path)
    with on_disk(f"Cannot read {name!r}", REMEDY), checked.open("rb") as file:
        yield from _Reader(file, name).members()


class _Reader:
    """ijson parses the text. This gathers its events into values, and hands on long lists item by item."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        self._name = repr(name)
        self._room = LONGEST_VALUE  # for the value in hand
        text = decode_parts(iter(partial(file.read, _PART_BYTES), b""))
        self._events = chain.from_iterable(self._parse(text))

    def members(self) -> Members:
        if next(self._events)[0] != "start_map":
            raise Error(NOT_AN_EXPORT)
        keys = set()
        for event, key in self._events:
            if event == "end_map":
                continue  # for the parser to see that nothing follows
            if key in keys:
                raise _repeated(key)
            keys.add(key)
            self._room = LONGEST_VALUE
            event, value = next(self._events)
            if key in LONG_LISTS and event == "start_array":
                yield key, (items := self._items())
                deque(items, maxlen=0)  # whatever the caller left
            else:
                yield key, self._value(event, value)

    def _items(self) -> Iterator[Any]:
        for event, value in self._events:
            if event == "end_array":
                return
            self._room = LONGEST_VALUE
            yield self._value(event, value)

    def _value(self, event: str, value: Any, depth: int = 0) -> Any:
        if depth > _DEEPEST:
            raise Error(NOT_AN_EXPORT)
        events = self._events
        if event == "start_map":
            record: Record = {}
            for _, key in events:
                if key is None:
                    return record
                if key in record:
                    raise _repeated(key)
                event, value = next(events)
                record[key] = value if type(value) in _PLAIN else self._value(event, value, depth + 1)
        if event == "start_array":
            items: list[Any] = []
            for event, value in events:
                if event == "end_array":
                    return items
                items.append(value if type(value) in _PLAIN else self._value(event, value, depth + 1))
        # Some tools write 200 as 200.0.
        return int(value) if type(value) is float and value.is_integer() else value

    def _parse(self, text: Iterable[str]) -> Iterator[list[tuple[str, Any]]]:
        import ijson  # only now, so that a table on the static site need not fetch it for its backups

        events = ijson.sendable_list()
        parser = ijson.basic_parse_coro(events, use_float=True)
        start, lines = "", 1
        try:
            for part in filter(None, text):
                start, lines = start or part.lstrip()[:20], lines + part.count("\n")
                if self._room < 0:
                    limit = f"the limit is {LONGEST_VALUE:,} characters"
                    raise Error(f"{self._name} has a part too large for an export: {limit}. {REMEDY}")
                self._room -= len(part)
                parser.send(part.encode())
                yield events
                events.clear()
            parser.close()
        except ijson.JSONError:
            if start.startswith("{"):
                place = f"at or before line {lines:,}"
                raise Error(f"{self._name} is cut short or damaged {place}. Export it again.") from None
            cause = (
                f"it starts {start!r}, and CSV or other text cannot be replayed" if start else "it is empty"
            )
            raise Error(f"{self._name} is not a JSON export: {cause}. {REMEDY}") from None
        finally:
            with suppress(ijson.JSONError):  # a parser that is left in mid-file complains
                parser.close()
        yield events


def _repeated(name: str) -> Error:
    """A repeated name would let a file show one value to a reader and another to the replay."""
    return Error(f"That export is damaged: one object names {quote(name)} twice. Export it again.")
