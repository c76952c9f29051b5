"""All of a person's play as one file, to take elsewhere. Unlike an export, it holds the shoes.

Beside the bank's rows it has `records`, the files that bj51.saving.personal describes, and `course`, what
the person's browser has kept of the lessons. Both are texts by name, which only their own readers judge.
"""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from bj51.bank import Bank
from bj51.errors import Error, on_disk, quote
from bj51.jobs import OnProgress
from bj51.replay.bank_check import Rows, Unsound, load_and_check
from bj51.saving import personal, store
from bj51.saving.json_stream import in_chunks, write_object
from bj51.saving.records import UNSOUND
from bj51.saving.schema import NEWEST_BANK_FORMAT, PARTS, PRACTICE_PARTS, RECORDS_FORMAT, parts_of
from bj51.training import practice_record

FORMAT = "bj51-backup"
NEWEST_FORMAT = max(NEWEST_BANK_FORMAT, RECORDS_FORMAT)
MOST_BYTES = 8 * 10**6
MOST_UNPACKED_BYTES = 64 * 10**6
MOST_TEXTS = 2000  # in `records`, and again in `course`
MOST_CHARACTERS = 5 * 10**6  # likewise; about what a browser will keep
_TOO_LARGE = f"the limit is {MOST_BYTES // 10**6} MB, or {MOST_UNPACKED_BYTES // 10**6} MB unpacked"

Row = TypeVar("Row", bound=Sequence[Any])
Texts = dict[str, str]


@dataclass(frozen=True, repr=False)
class Backup:
    """A backup that has passed every check."""

    rows: Rows
    records: Texts
    course: Texts
    practice_answers: int
    left_out: int  # damaged rows of the practice record
    emptied: list[str]  # tables whose rounds are left out, since one is damaged

    @property
    def balance_cents(self) -> int:
        return sum(cents for _, _, cents, *_ in self.rows["ledger"])

    @property
    def rounds(self) -> int:
        return len({(name, round_) for name, round_, *_ in self.rows["calls"]})


def pack(bank: Bank, folder: Path | None = None, course: Texts | None = None) -> bytes:
    """The file, with the records in `folder`. One too large to be restored is refused as soon as it is."""
    with on_disk("Your records cannot be read"):
        beside = {"records": personal.read_all(folder) if folder else {}, "course": course or {}}
    try:
        for texts in beside.values():
            _check_texts(texts)
    except Unsound as error:
        raise Error(f"No backup was made, since {error}.") from None
    packed = io.BytesIO()
    with bank._database.transaction() as sql, gzip.GzipFile("", "wb", 6, packed, mtime=0) as file:
        version = max(store.read_format_of_bank(bank._database), RECORDS_FORMAT * any(beside.values()))
        members: dict[str, object] = {"format": FORMAT, "version": version}
        members |= {part: _undamaged(part, store.read_rows(sql, part)) for part in parts_of(version)}
        members |= beside if version >= RECORDS_FORMAT else {}
        for chunk in in_chunks(write_object(iter(members.items()), compact=True)):
            file.write(chunk)
            if file.tell() > MOST_UNPACKED_BYTES or packed.tell() > MOST_BYTES:
                raise _too_large_to_pack()
    if packed.tell() > MOST_BYTES:
        raise _too_large_to_pack()
    return packed.getvalue()


def unpack(data: bytes, progress: OnProgress | None = None) -> Backup:
    """Read a backup and replay all of it in a scratch bank. `progress` is told (rounds done, of all)."""
    document = _read(data)
    try:
        held = parts_of(document["version"])
        rows = {part: list(_undamaged(part, document[part])) if part in held else [] for part in PARTS}
        left_out = sum(len(document[part]) - len(rows[part]) for part in held)
        records, course = (_check_texts(document.get(name, {})) for name in ("records", "course"))
        if not all(map(personal.FILE_NAME.fullmatch, records)):
            raise Unsound("it holds a file that is no record of play")
        with Bank() as scratch:
            rows, emptied = load_and_check(scratch, rows, progress)
            return Backup(rows, records, course, practice_record.count_answers(scratch), left_out, emptied)
    except (AssertionError, *UNSOUND) as error:
        # A difference that a check found is worth telling; a failure to read is not.
        detail = f" ({error})" if isinstance(error, Unsound) else ""
        raise Error(
            f"That backup is damaged or edited{detail}. Download it again. Nothing was changed."
        ) from None


def restore(bank: Bank, backup: Backup, folder: Path | None = None) -> None:
    """Replace everything in `bank`, and the records in `folder`. Open tables and tabs become stale."""
    replacing_records = personal.replacing_all(folder, backup.records) if folder else nullcontext()
    with on_disk("The backup could not be restored"), replacing_records:
        store.replace_rows(bank._database, backup.rows)
    bank._announce()


def _undamaged(part: str, rows: Iterable[Row]) -> Iterator[Row]:
    """A damaged row of practice can be left out, since no other builds on it, as money does."""
    return (row for row in rows if part not in PRACTICE_PARTS or practice_record.is_sound(part, row))


def _check_texts(texts: Any) -> Texts:
    if not isinstance(texts, dict) or not all(isinstance(text, str) for text in texts.values()):
        raise Unsound("its records have the wrong form")
    if len(texts) > MOST_TEXTS or sum(map(len, [*texts, *texts.values()])) > MOST_CHARACTERS:
        raise Unsound(f"its records pass the limit of {MOST_TEXTS:,}, or of {MOST_CHARACTERS:,} characters")
    # Half a surrogate pair is valid in JSON, but can be neither saved nor sent.
    return {_encodable(name): _encodable(text) for name, text in texts.items()}


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _too_large_to_pack() -> Error:
    cause = f"This bank is too large for a backup: {_TOO_LARGE}."
    return Error(
        f"{cause} Copy its database file instead.",
        for_visitor=f"{cause} It is still saved here, and each table's log can be downloaded.",
    )


def _read(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise Error(f"That file is too large to be a backup: {_TOO_LARGE}.")
    packed = data.startswith(b"\x1f\x8b")  # some browsers unpack a download
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_UNPACKED_BYTES + 1) if packed else data
    except (EOFError, OSError, zlib.error):
        raise Error("That backup is cut short or damaged. Download it again. Nothing was changed.") from None
    if len(text) > MOST_UNPACKED_BYTES:
        raise Error(f"That file is too large to be a backup: {_TOO_LARGE}.")
    try:
        document = json.loads(text)
    except (RecursionError, ValueError):
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Error("That is not a whole Blackjack 51 backup. Choose the .bj51 file that you downloaded.")
    if document.get("version") not in range(1, NEWEST_FORMAT + 1):
        raise Error(f"That backup has format {quote(document.get('version'))}. It needs a newer bj51.")
    return document
