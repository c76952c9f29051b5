"""The deals that a teacher is working on, as they were typed, and the record that keeps them."""

import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from bj51.classroom.own_deals import MOST_DEALS, class_rules, name_scene
from bj51.classroom.scenes import RULES, Opening
from bj51.errors import Error
from bj51.rules import Rules
from bj51.saving.codec import decode_rules, encode_rules
from bj51.saving.personal import Fields, PersonalRecord, Tell
from bj51.saving.records import Record


class Draft(NamedTuple):
    """A deal has a key, so that an edit in one tab cannot land on another deal after a move in a second."""

    title: str = ""
    rules: Rules = RULES
    deals: tuple[tuple[str, Opening], ...] = (("first", Opening()),)

    @property
    def filled(self) -> dict[str, Opening]:
        """A blank deal is no part of the scene."""
        return {key: opening for key, opening in self.deals if "".join(opening).strip()}

    @property
    def scene(self) -> str:
        """Its name. Raises if a class could not play it yet."""
        return name_scene(self.title, self.rules, list(self.filled.values()))

    def place_of(self, key: str) -> int:
        keys = [each for each, _ in self.deals]
        if key not in keys:
            raise Error("That deal has been removed, perhaps in another tab.")
        return keys.index(key)

    def with_deals(self, deals: Iterable[tuple[str, Opening]]) -> "Draft":
        return self._replace(deals=tuple(deals) or Draft().deals)

    def adding(self, *openings: Opening) -> "Draft":
        """They take the place of any blank deal."""
        if len(self.filled) + len(openings) > MOST_DEALS:
            raise Error(f"You have {MOST_DEALS} deals, which is the limit. Remove one first.")
        return self.with_deals([*self.filled.items(), *((secrets.token_hex(4), each) for each in openings)])


class KeptDraft:
    """Where the record cannot be written, the draft lasts as long as the page."""

    def __init__(self, folder: Path, tell: Tell) -> None:
        self._file = PersonalRecord(Record(folder / "deals-record.json", "Your draft", _parse), tell)
        self._read: Draft | None = None
        self._draft = Draft()

    def get(self) -> Draft:
        """Another tab may have changed it."""
        if (kept := self._file.read()) is not self._read:
            self._read, self._draft = kept, kept or Draft()
        return self._draft

    def put(self, draft: Draft) -> None:
        self._draft = draft
        deals = {key: opening._asdict() for key, opening in draft.deals}
        self._file.write({"title": draft.title, "rules": encode_rules(draft.rules), "deals": deals})


def _parse(stored: Fields) -> Draft:
    deals = [
        (key, Opening(*(str(typed[box]) for box in Opening._fields)))
        for key, typed in stored["deals"].items()
    ]
    if len(deals) > MOST_DEALS:
        raise ValueError("too many deals")
    return Draft(str(stored["title"]), class_rules(decode_rules(stored["rules"]))).with_deals(deals)
