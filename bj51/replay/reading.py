"""Reading an export, and refusing whatever is not one."""

import json
import os
from collections import Counter
from typing import Any

from bj51.bank import check_path
from bj51.errors import Error, quote
from bj51.game.shuffle import seed_text
from bj51.saving.export import FORMAT, FORMAT_VERSION

Record = dict[str, Any]

MOST_BYTES = 100 * 10**6
_REMEDY = "Give a file written by table.export('history.json')."


def read_export(path: str | os.PathLike[str]) -> Record:
    """The export in a JSON file, whatever its line ends, indentation or Unicode encoding."""
    file = check_path(path, "An export's path")
    name = repr(os.fspath(path))
    try:
        with file.open("rb") as stream:
            data = b"" if (too_large := file.stat().st_size > MOST_BYTES) else stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise Error(f"Cannot read {name}: {error.strerror}. {_REMEDY}") from None
    if too_large or len(data) > MOST_BYTES:
        raise Error(f"{name} is too large to replay: the limit is {MOST_BYTES // 10**6} MB.")
    try:
        return check_export(json.loads(data, object_pairs_hook=_once_each, parse_float=_number))
    except Error:
        raise
    except json.JSONDecodeError as error:
        if not (start := error.doc.lstrip()[:20]).startswith("{"):
            cause = (
                f"it starts {start!r}, and CSV or other text cannot be replayed" if start else "it is empty"
            )
            raise Error(f"{name} is not a JSON export: {cause}. {_REMEDY}") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise Error(f"{name} is cut short or damaged at {place}. Export it again.") from None
    except (ValueError, RecursionError):
        raise Error(f"{name} cannot be read as JSON in UTF-8, UTF-16 or UTF-32. {_REMEDY}") from None


def check_export(export: object) -> Record:
    """`export`, if it has an export's outline. Whether its contents are true is for the replay to say."""
    if not isinstance(export, dict) or export.get("format") != FORMAT:
        raise Error(f"That is not a Blackjack 51 export. {_REMEDY}")
    version = _part(export, "version", int)
    if version > FORMAT_VERSION:
        raise Error(f"That export has format {quote(version)}, newer than this bj51 reads. Upgrade bj51.")
    if version < 1:
        raise _damaged("version")
    _part(export, "table", str)
    _parts(export, "stack", str)
    _parts(export, "shoe", str)
    for seeded in (export, *_parts(export, "shoes", dict)):
        if (seed := _part(seeded, "seed", str, type(None))) is not None:
            seed_text(seed)
    for record in _parts(export, "rounds", dict):
        _parts(record, "events", dict)
        _parts(record, "ledger", dict)
    return export


def _number(text: str) -> int | float:
    """Some tools write 200 as 200.0."""
    whole, _, fraction = text.partition(".")
    return int(whole) if set(fraction) == {"0"} else float(text)


def _once_each(pairs: list[tuple[str, Any]]) -> Record:
    """A repeated name would let a file show one value to a reader and another to the replay."""
    record = dict(pairs)
    if len(record) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise Error(f"That export is damaged: one object names {quote(name)} twice. Export it again.")
    return record


def _part(record: Record, name: str, *kinds: type) -> Any:
    if type(record.get(name, ...)) not in kinds:
        raise _damaged(name)
    return record[name]


def _parts(record: Record, name: str, kind: type) -> list[Any]:
    parts: list[Any] = _part(record, name, list)
    if any(type(part) is not kind for part in parts):
        raise _damaged(name)
    return parts


def _damaged(name: str) -> Error:
    return Error(
        f"That export is damaged: {name!r} is missing or holds the wrong kind of value. Export it again."
    )
