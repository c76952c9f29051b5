"""Writing a file whole or not at all."""

import os
import secrets
import zlib
from collections.abc import Iterable
from pathlib import Path


def replace_text(path: Path, text: str) -> None:
    replace_bytes(path, [text.encode()])


def replace_bytes(path: Path, chunks: Iterable[bytes]) -> None:
    """Write beside `path` and then move into place, so that a failure cannot spoil what was there."""
    draft = path.parent / _draft_name(path, secrets.token_hex(8))
    file = draft.open("wb")
    try:
        with file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_drafts(path: Path) -> None:
    """Those of `path` that a killed process left behind."""
    for draft in path.parent.glob(_draft_name(path, "*")):
        draft.unlink(missing_ok=True)


def _draft_name(path: Path, token: str) -> str:
    """It holds a digest of the file's name, which may itself be as long as a name can be."""
    return f".{zlib.crc32(os.fsencode(path.name)):08x}-{token}.part"
