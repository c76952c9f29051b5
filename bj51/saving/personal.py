"""A person's records beside their bank. None ever stops play, and all travel in the bank's backup.

A feature joins the backup by keeping a `PersonalRecord` in the visitor's folder, named `NAME-record.json`,
or `NAME-preferences.json` if it holds only choices. The backup needs no new format for it.
"""

import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from bj51.errors import Error
from bj51.saving.atomic import replace_text
from bj51.saving.records import UNSOUND, DamagedError, NewerError, Record

T = TypeVar("T")
Tell = Callable[[str], object]  # passes a sentence on to the record's owner
Fields = dict[str, Any]

# Nothing else in the folder travels: on a shared device, class plays and room keys are other people's.
FILE_NAME = re.compile(r"[a-z0-9-]{1,60}-(marks|preferences|record)\.json")


class PersonalRecord(Generic[T]):
    """A damaged one is set aside, and `salvage` may pick out its sound fields. A newer one is left alone."""

    def __init__(
        self, record: Record[T], tell: Tell, salvage: Callable[[Fields], Fields] | None = None
    ) -> None:
        if not FILE_NAME.fullmatch(record.path.name):
            raise ValueError(f"A backup would not carry {record.path.name}.")
        self._record, self._tell, self._salvage = record, tell, salvage
        self._content: bytes | None = None
        self._value: T | None = None

    def read(self) -> T | None:
        """None if there is nothing to read. It is the same object for as long as the file is unchanged."""
        try:
            content = self._record.path.read_bytes()
        except OSError:
            content = None
        if content != self._content:
            self._content, self._value = content, None
            try:
                self._value = None if content is None else self._record.decode(content)
            except NewerError as error:
                self._tell(f"{error} Changes to it are not saved here.")
            except DamagedError:
                self._start_afresh()
        return self._value

    def write(self, fields: Mapping[str, object]) -> None:
        self.read()
        try:
            self._record.write(fields)
        except (NewerError, DamagedError):
            pass  # `read` has said so
        except (Error, OSError):
            self._tell(f"{self._record.what} could not be saved. Tell whoever runs this exhibit.")

    def _start_afresh(self) -> None:
        record, outcome = self._record, "It starts afresh"
        try:
            kept = record.set_aside()
            self._content = None
            if self._salvage and (sound := Record(kept, record.what, self._salvage, record.version).read()):
                record.write(sound)
                self._value, outcome = record.read(), "Only the damaged part is left out"
        except Error:
            pass  # none of it can be read
        except OSError:
            outcome = "It is left out"
        self._tell(f"{record.what} was damaged. {outcome}, and the old file is kept.")


def sound_entries(stored: Fields, parse: Callable[[Any], T]) -> dict[str, T]:
    """For a `salvage`: those entries that `parse` can read."""
    sound = {}
    for key, entry in stored.items():
        with suppress(*UNSOUND):
            sound[key] = parse(entry)
    return sound


def read_all(folder: Path) -> dict[str, str]:
    """Each file's text by its name. A damaged or newer one travels too, for its reader to judge."""
    return {path.name: path.read_text(encoding="utf-8", errors="replace") for path in _paths(folder)}


@contextmanager
def replacing_all(folder: Path, texts: Mapping[str, str]) -> Iterator[None]:
    """Put `texts` in place once the body has replaced the bank. If either fails first, nothing changes.

    What was recorded of the old bank's play goes with it. Preferences stay, unless `texts` has others.
    """
    with tempfile.TemporaryDirectory(prefix=".restoring-", dir=folder) as drafts:
        for name, text in texts.items():
            replace_text(Path(drafts, name), text)
        yield
        for path in _paths(folder):
            if not path.name.endswith("-preferences.json"):
                path.unlink(missing_ok=True)
        for name in texts:
            Path(drafts, name).replace(folder / name)


def _paths(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if FILE_NAME.fullmatch(path.name) and path.is_file())
