"""What a teacher's browser keeps beside its bank: its rooms' keys, its own pool, and how the page stood."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from bj51.classroom.plays import Plays
from bj51.classroom.records import renew, saving
from bj51.errors import Error, check_flag
from bj51.saving.records import NewerError, Record

_WHAT = "The teacher's page"


class TabSetting(NamedTuple):
    """How one page stands. Each tab has its own, and a new one starts from the last to change."""

    room: str = ""  # its code, or nothing for the pool
    address: str = ""  # of several at which the server is shared
    hide_names: bool = False
    projecting: str = ""
    activity: str = ""  # the query of the one on show, where a board has several


class Desk:
    def __init__(self, folder: Path) -> None:
        self.pool = Plays(folder / "pool")
        self._keys = folder / "room-keys"
        self._setting = Record(folder / "teacher-page.json", _WHAT, parse_setting)

    def keys(self) -> dict[str, str]:
        """By their rooms' codes, the latest first. One that cannot be read is lost, and spoils no other."""
        found = []
        for path in self._keys.glob("*.json"):
            with suppress(Error, OSError):
                if key := self._key(path.stem).read():
                    found.append((path.stat().st_mtime_ns, path.stem, key))
        return {code: key for _, code, key in sorted(found, reverse=True)}

    def keep_key(self, code: str, key: str) -> None:
        with saving("The room's key"):
            self._keys.mkdir(exist_ok=True)
            renew(self._key(code), {"key": key})

    def forget_key(self, code: str) -> None:
        with saving("The removal"):
            self._key(code).erase()

    def setting(self) -> TabSetting:
        try:
            return self._setting.read() or TabSetting()
        except Error:  # nothing in it is worth keeping a teacher from the board
            return TabSetting(hide_names=True)

    def keep_setting(self, setting: TabSetting) -> None:
        with saving(_WHAT), suppress(NewerError):  # the tab keeps its own
            renew(self._setting, setting._asdict())

    def _key(self, code: str) -> Record[str]:
        return Record(self._keys / f"{code}.json", "A room's key", lambda stored: str(stored["key"]))


def parse_setting(stored: dict[str, Any]) -> TabSetting:
    hide_names = check_flag(stored["hide_names"], "hide_names")
    room, address, projecting = (str(stored[part]) for part in ("room", "address", "projecting"))
    return TabSetting(room, address, hide_names, projecting, str(stored.get("activity", "")))
