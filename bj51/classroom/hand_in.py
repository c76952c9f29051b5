"""The file that a student hands in, and its one reader. docs/files.md describes the format."""

import re
import secrets
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bj51.cards import Card
from bj51.classroom.activity import NEWEST_FORMAT, Actions, Activity, replay
from bj51.classroom.sheet import SheetRow, read_sheet, write_sheet
from bj51.classroom.text import as_cell, as_file_name, check_name
from bj51.errors import Error, quote, whole_number
from bj51.game.round import Round
from bj51.text import display

MOST_BYTES = 100_000
MOST_PLAYERS = 999
_FORMAT = "bj51-hand-in-"
_SETTLED = "settled"
_WHOSE = ("format", "name", "scene", "seed", "play", "player", "deals")
_WHAT = ("deal", "step", "spot_1", "spot_2", "riemann", "turn", "action", "net_cents")
COLUMNS = (*_WHOSE, *_WHAT, "exact_text")

_Step = dict[str, str | int]


class HandIn(NamedTuple):
    name: str
    activity: Activity
    play: str  # random, and the same in every download of one play
    player: int
    deals: tuple[Actions, ...]  # the first play of each finished deal

    @property
    def tagged_name(self) -> str:
        """What tells this student from another of the same name. It never changes."""
        return f"{self.name} ({self.play[1:5]})"

    @property
    def file_name(self) -> str:
        parts = ["bj51", self.activity.tag, as_file_name(self.name), self.play[1:5]]
        return "-".join(filter(None, parts)) + ".csv"


class Reading(NamedTuple):
    hand_in: HandIn
    note: str | None  # something odd that did not stop the reading


def new_play_id() -> str:
    return f"p{secrets.token_hex(8)}"  # the letter keeps a spreadsheet from reading a number


def check_play_id(text: str) -> str:
    if not re.fullmatch(r"p[0-9a-f]{16}", text):
        raise Error(f"{quote(text)} is not a play's id, which is p and 16 hex digits.")
    return text


def write_hand_in(hand_in: HandIn) -> bytes:
    name, activity = hand_in.name, hand_in.activity
    whose = [f"{_FORMAT}{activity.format}", as_cell(name), activity.tag, as_cell(activity.seed)]
    counts = [hand_in.play, hand_in.player, len(hand_in.deals)]
    rows = [[*whose, *counts, *step.values(), ""] for step in _steps(activity, hand_in.deals)]
    # Saving in an older encoding loses letters, so the name and seed are kept in hex as well.
    exact = (name, activity.seed, activity.scene) if activity.own else (name, activity.seed)
    rows[0][-1] = "".join(f"x{text.encode().hex()}" for text in exact)
    return write_sheet([COLUMNS, *rows])


def has_hand_in_rows(text: str) -> bool:
    return _FORMAT in text.lower()


def read_hand_in(data: bytes) -> Reading:
    """Only the choices are taken on trust. They are played again, and each card and result must agree."""
    if len(data) > MOST_BYTES:
        raise Error(f"It has {len(data):,} bytes, and a hand-in has at most {MOST_BYTES:,}.")
    rows = _read_rows(data)
    play = check_play_id(_only(rows, "play").cells["play"].lower())
    name, seed, own_scene = _read_exact_text(rows)
    activity = Activity.named(own_scene or _only(rows, "scene").cells["scene"], seed)
    for row in rows:
        if row.cells["format"].lower() != f"{_FORMAT}{activity.format}":
            raise row.problem("format", f"where {_FORMAT}{activity.format} belongs")
    player = whole_number(_only_number(rows, "player"), "“player”", 1, MOST_PLAYERS)
    count = whole_number(_only_number(rows, "deals"), "“deals”", 1, activity.details.deals)

    places: dict[tuple[int, int], list[SheetRow]] = {}  # rows may have been sorted, or copied
    for row in rows:
        places.setdefault((row.number("deal"), row.number("step")), []).append(row)
    deals = tuple(_read_actions(activity, number, places) for number in range(1, count + 1))
    for step in _steps(activity, deals):
        for row in places.pop((int(step["deal"]), int(step["step"]))):
            _check_step(row, step)
    for row, *_ in places.values():
        raise Error(f"Line {row.line} is a step that this play never reached. Hand in the original file.")

    shown = as_cell(name).casefold()
    legible = (row.cells["name"] for row in rows if "\ufffd" not in row.cells["name"])
    other = next((cell for cell in legible if cell.casefold() != shown), None)
    note = None if other is None else f"Its name column reads {quote(other)}; the name as typed is used."
    return Reading(HandIn(name, activity, play, player, deals), note)


def _steps(activity: Activity, deals: Iterable[Actions]) -> Iterator[_Step]:
    """A row for each choice, with the cards as they then lay, and one for the end of each deal."""
    for number, (deal, actions) in enumerate(zip(activity.deals, deals, strict=False), 1):
        for step, action in enumerate((*actions, _SETTLED), 1):
            round_ = replay(deal, actions[: step - 1])
            turn = "" if round_.active is None else display.seat(round_, round_.active).replace(",", "")
            net = "" if round_.net_cents is None else round_.net_cents
            cells = (_spot(round_, 1), _spot(round_, 2), _cards(round_.dealer_cards), turn.lower(), action)
            yield dict(zip(_WHAT, (number, step, *cells, net), strict=True))


def _spot(round_: Round, spot: int) -> str:
    return " / ".join(_cards(hand.cards) for hand in round_.hands if hand.spot == spot)


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _read_rows(data: bytes) -> list[SheetRow]:
    if not data.strip():
        raise Error("It is empty. Ask for it again.")
    versions = re.findall(rf"{_FORMAT}(\d{{1,9}})".encode(), data.replace(b"\0", b"").lower())
    if versions and min(map(int, versions)) > NEWEST_FORMAT:  # before the columns, which may have changed
        raise Error(f"It has format {int(versions[0])}, newer than this bj51 reads. Upgrade bj51.")
    rows = read_sheet(data, COLUMNS)
    if rows is None:
        raise Error("It is not a hand-in: it lacks the header row. Use “Download my play” on the class page.")
    if missing := [column for column in COLUMNS if rows and column not in rows[0].cells]:
        raise Error(f"It has no “{missing[0]}” column. Hand in the original file.")
    # A remark or a total under the rows is no part of the play; a row that is lost shows as a gap.
    rows = [row for row in rows if row.cells["play"] or row.cells["action"]]
    if not rows:
        raise Error("It has a header but no play. Ask for it again.")
    return rows


def _only(rows: list[SheetRow], column: str) -> SheetRow:
    for row in rows:
        if not row.cells[column]:
            raise row.problem(column, "which may not be empty")
        if row.cells[column].lower() != rows[0].cells[column].lower():
            raise row.problem(column, f"unlike line {rows[0].line}. A file holds one student's play")
    return rows[0]


def _only_number(rows: list[SheetRow], column: str) -> int:
    for row in rows:
        if row.number(column) != rows[0].number(column):
            raise row.problem(column, f"unlike line {rows[0].line}. A file holds one download")
    return rows[0].number(column)


def _read_exact_text(rows: list[SheetRow]) -> tuple[str, str, str]:
    """The name, the seed, and the scene if it is a teacher's own."""
    filled = [row for row in rows if row.cells["exact_text"]]
    if not filled:
        raise Error("Its first row, or that row's “exact_text”, is missing. Hand in the original file.")
    row = _only(filled, "exact_text")
    try:
        parts = row.cells["exact_text"].lower().split("x")
        _, name, seed, *scene = (bytes.fromhex(part).decode() for part in parts)
        return check_name(name), seed, "".join(scene)
    except ValueError:
        raise row.problem("exact_text", "which is damaged. Hand in the original file") from None


def _read_actions(activity: Activity, number: int, places: dict[tuple[int, int], list[SheetRow]]) -> Actions:
    deal = activity.deals[number - 1]
    actions: Actions = ()
    while rows := places.get((number, len(actions) + 1)):
        if not replay(deal, actions).open:
            return actions
        actions += (rows[0].cells["action"].lower(),)
        try:
            replay(deal, actions)
        except Error:
            raise rows[0].problem("action", "which was not a choice there") from None
    raise Error(f"Deal {number} has no step {len(actions) + 1}, so rows are missing. Ask for it again.")


def _check_step(row: SheetRow, step: _Step) -> None:
    for column, expected in step.items():
        found = row.number(column) if isinstance(expected, int) else row.cells[column]
        if str(found).lower() != str(expected).lower():
            raise row.problem(column, f"but playing its choices again gives {quote(expected)}")
