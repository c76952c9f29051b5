"""Making any teacher's computer fit to serve a class."""

import asyncio
import mimetypes
import select
import selectors
import sys
import time
from contextlib import suppress

_WANTED_FILES = (65_536, 10_240, 4096)  # macOS may refuse more than the second, whatever it reports
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
}
_SOCKETS_IN_ONE_SELECT = 500
_LONGEST_WAIT_SECONDS = 0.25
_POLL_SECONDS = 0.002


def skip_iri_parser() -> None:
    """Let jsonschema load without an optional parser that takes a second to build and goes unused.

    Only for a process that runs no code of a user's: the parser can never be imported there again.
    """
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def raise_file_limit() -> None:
    """Each open page holds about sixteen files, and macOS starts a program with room for 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= allowed:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return


def correct_file_types() -> None:
    """Windows' registry may call a script plain text, which no browser will run."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.SelectorEventLoop(WindowsSelector())
    return asyncio.new_event_loop()


class WindowsSelector(selectors.SelectSelector):
    """On Windows `select` takes 512 sockets at most, and Ctrl-C is not seen until it returns."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        wait = _LONGEST_WAIT_SECONDS if timeout is None else min(timeout, _LONGEST_WAIT_SECONDS)
        keys = list(self.get_map().values())
        if len(keys) <= _SOCKETS_IN_ONE_SELECT:
            return super().select(wait)
        deadline = time.monotonic() + wait
        while True:
            ready = []
            for start in range(0, len(keys), _SOCKETS_IN_ONE_SELECT):
                ready += _ready_now(keys[start : start + _SOCKETS_IN_ONE_SELECT])
            if ready or time.monotonic() >= deadline:
                return ready
            time.sleep(_POLL_SECONDS)


def _ready_now(keys: list[selectors.SelectorKey]) -> list[tuple[selectors.SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writers = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    # Windows reports a connection that failed in the third list.
    readable, writable, failed = select.select(readers, writers, writers, 0)
    events = dict.fromkeys(readable, selectors.EVENT_READ)
    for socket in (*writable, *failed):
        events[socket] = events.get(socket, 0) | selectors.EVENT_WRITE
    return [(key, events[key.fd]) for key in keys if key.fd in events]
