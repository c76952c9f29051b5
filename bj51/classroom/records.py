"""How the files of rooms and pools are replaced and erased, while other pages may be writing too."""

import secrets
import shutil
from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from bj51.errors import on_disk
from bj51.saving.records import DamagedError, Record


def renew(record: Record[Any], fields: Mapping[str, object]) -> None:
    """Write it, with a damaged one set aside first. For `fields` that owe nothing to what it held."""
    try:
        record.write(fields)
    except DamagedError:
        record.set_aside()
        record.write(fields)


def erase(folder: Path) -> None:
    """Moved aside first, so that it goes all at once, and whoever is writing in it fails."""
    with saving("The removal"):
        with suppress(FileNotFoundError):
            folder.rename(folder.with_name(f".{secrets.token_hex(8)}.erased"))
        for doomed in folder.parent.glob(".*.erased"):  # also any that a kill left behind
            with suppress(FileNotFoundError):  # another page is at it too
                shutil.rmtree(doomed)


def saving(what: str) -> AbstractContextManager[None]:
    return on_disk(f"{what} could not be saved")
