"""What the server refuses before any library reads it."""

import json
import re
import struct
from itertools import pairwise
from typing import Any

_PLAIN_NAME = re.compile(r"[\w@][\w@.+~-]*(?<!\.)", re.ASCII)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LONGEST_PATH = 500
_MOST_PARTS = 2000


def is_plain_path(path: str) -> bool:
    """Whether it names only something below a folder, on any system.

    Merely asking Windows whether another kind of path exists can make it sign in to a network share.
    """
    return len(path) <= _LONGEST_PATH and all(
        _PLAIN_NAME.fullmatch(name) and not _WINDOWS_DEVICE.match(name) for name in path.split("/")
    )


def is_acceptable_frame(frame: str | bytes, version_1: bool) -> bool:
    """Whether a page's websocket frame is well formed, and creates no widget. Voila itself refuses code."""
    try:
        header, content = _read_version_1(frame) if version_1 else _read_legacy(frame)
        if not isinstance(header["msg_type"], str):
            return False
        return header["msg_type"] != "comm_open" or content["target_name"] == "jupyter.widget.control"
    except (ValueError, LookupError, TypeError, RecursionError, struct.error):
        return False


def _read_version_1(frame: str | bytes) -> tuple[Any, Any]:
    if isinstance(frame, str):
        raise TypeError("this protocol has no text frames")
    channel, header, _parent, _metadata, content, *_ = _parts(frame, "<", "Q")
    channel.decode()
    return json.loads(header), json.loads(content)


def _read_legacy(frame: str | bytes) -> tuple[Any, Any]:
    message = json.loads(frame if isinstance(frame, str) else _parts(frame, ">", "I")[0].decode())
    return message["header"], message["content"]


def _parts(frame: bytes, byte_order: str, number: str) -> list[bytes]:
    """A binary frame is a count, that many offsets, and the parts. Jupyter's parsers trust both."""
    (count,) = struct.unpack_from(byte_order + number, frame)
    if count > _MOST_PARTS:
        raise ValueError("too many parts")
    offsets = struct.unpack_from(f"{byte_order}{count + 1}{number}", frame)[1:]
    spans = list(pairwise([*offsets, len(frame)]))
    if any(start > end for start, end in spans):
        raise ValueError("the parts overlap")
    return [frame[start:end] for start, end in spans]
