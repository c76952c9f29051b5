"""A hand-in as one short word, and finding such words in pasted text. docs/files.md has the format."""

import re
import struct
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from bj51.classroom.activity import Actions, Activity, replay
from bj51.classroom.hand_in import MOST_PLAYERS, HandIn
from bj51.classroom.scenes import OWN
from bj51.classroom.sealing import LOOK_ALIKES, Digits, pack_digits, seal, unchecked, unseal
from bj51.classroom.text import check_name
from bj51.errors import Error, whole_number

LONGEST_PASTE = 200_000
MOST_CODES = 600

# A code has a mark at each end, so that one which has lost either is still noticed.
_START, _END = "BJ51H", "Q51Q"
_MARKS = re.compile(rf"{_START}\d|{_END}")
_LONGEST_BODY = 1600
_LONGEST_EXCERPT = 40
_RUN = 6  # letters: half of a play's id, and too many to match by chance

# A code holds places in these, so they may only grow at the end.
_SCENES = ("challenge", "shuffled", "sixteen", "twelve", "soft", "pairs", OWN)
_PLAYS = ("hit", "stand", "double", "split")
_ACTIONS = {1: _PLAYS, 2: (*_PLAYS, "surrender", "insure", "decline")}  # by the format's version
_FIELDS = struct.Struct(">B8sHB")  # scene, play, player, deals
_SIZE_BYTES = 2

_AGAIN = "Ask for it again."


class Found(NamedTuple):
    """One code in a paste. It has a `hand_in`, or else a `problem`."""

    line: int
    label: str  # for the teacher; it may hold a student's name
    hand_in: HandIn | None
    problem: str | None
    remnant: str = ""  # of a damaged one: the letters that are surely its own


class _Piece(NamedTuple):
    place: int  # among the paste's letters and digits
    version: int | None  # None if the first mark is lost
    body: str
    ended: bool

    @property
    def end(self) -> int:
        return self.place + (0 if self.version is None else len(_START) + 1) + len(self.body) + len(_END)


def write_code(hand_in: HandIn) -> str:
    activity = hand_in.activity
    play = bytes.fromhex(hand_in.play.removeprefix("p"))
    scene = _SCENES.index(OWN if activity.own else activity.scene)
    fields = _FIELDS.pack(scene, play, hand_in.player, len(hand_in.deals))
    if activity.own:
        own = unseal(activity.scene.removeprefix(OWN).upper())
        fields += len(own).to_bytes(_SIZE_BYTES, "big") + own
    offered = _ACTIONS[activity.format]
    choices = pack_digits([(offered.index(each), len(offered)) for deal in hand_in.deals for each in deal])
    # The name goes first, so that a code which is cut short can still say whose it was.
    data = f"{hand_in.name}\0{activity.seed}\0".encode() + fields + choices
    return f"{_START}{activity.format}{seal(data)}{_END}"


def find_codes(text: str) -> list[Found]:
    """Every code in `text`, whole or damaged, in order.

    Only letters and digits are read, so no wrapping, quoting or punctuation can spoil a code.
    """
    if len(text) > LONGEST_PASTE:
        raise Error(
            f"That is {len(text):,} characters, and the limit is {LONGEST_PASTE:,}. Paste it in parts."
        )
    paste = _Paste(unicodedata.normalize("NFKC", text).splitlines())
    pieces = [piece for piece in _pieces(paste.letters) if not _is_prose(piece, paste.typed)]
    if len(pieces) > MOST_CODES:
        raise Error(f"That is {len(pieces):,} codes, and the limit is {MOST_CODES} at once. Paste fewer.")
    return [found for piece in pieces for found in _found_in(piece, paste)]


def made_good(remnants: Iterable[str], hand_ins: Iterable[HandIn]) -> set[str]:
    """Those remnants of damaged codes that can have held nothing which `hand_ins` lack.

    A name shows nothing: it may be a namesake's, or on a later code of a play that is here only in part.
    """
    left, good = set(remnants) - {""}, set()
    for hand_in in hand_ins if left else ():
        first_half, second_half, _, checksum = _signs(hand_in)
        good |= {each for each in left if checksum in each}
        for remnant in (each for each in left if first_half in each or second_half in each):
            done = len(hand_in.deals)
            copies = (hand_in._replace(deals=hand_in.deals[:count]) for count in range(1, done + 1))
            if done == hand_in.activity.details.deals or any(
                sign in remnant for copy in copies for sign in _signs(copy)[2:]
            ):
                good.add(remnant)
    return good


def _signs(hand_in: HandIn) -> tuple[str, str, str, str]:
    """Two runs of its code that tell which play it is, and two that tell how far it had got.

    One slip spoils at most one of each pair.
    """
    body = write_code(hand_in)[len(_START) + 1 : -len(_END)]
    fields_at = len(f"{hand_in.name}\0{hand_in.activity.seed}\0".encode())
    play_at, after_fields = ((fields_at + offset) * 8 // 5 + 1 for offset in (1, _FIELDS.size))
    middle = play_at + _RUN
    return body[play_at:middle], body[middle : middle + _RUN], body[middle:after_fields], body[-_RUN:]


class _Paste:
    """Its letters and digits, and where each stood."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        words = [
            (number, re.sub("[^0-9A-Za-z]", "", word).upper())
            for number, line in enumerate(lines, 1)
            for word in re.split(r"[\s,;]+", line)
        ]
        self._line_of_word = [number for number, _ in words]
        self._bounds = [0, *accumulate(len(word) for _, word in words)]
        self.typed = "".join(word for _, word in words)
        self.letters = self.typed.translate(LOOK_ALIKES)

    def line_at(self, place: int) -> int:
        return self._line_of_word[bisect_right(self._bounds, place) - 1]

    def word_at(self, place: int) -> range:
        after = bisect_right(self._bounds, place)
        return range(self._bounds[after - 1], self._bounds[after])

    def damaged(self, mark: int, problem: str, name: str | None = None) -> Found:
        """The code that has one of its marks at this place."""
        line, word = self.line_at(mark), self.word_at(mark)
        if self.letters.startswith(_END, mark):
            remnant = _MARKS.split(self.letters[max(word.start, mark - _LONGEST_BODY) : mark])[-1]
        else:
            remnant = _MARKS.split(self.letters[mark + 1 : min(word.stop, mark + _LONGEST_BODY)])[0]
        label = f"The code on line {line}{_clue(name, self._lines[line - 1])}"
        return Found(line, label, None, problem, remnant)


def _found_in(piece: _Piece, paste: _Paste) -> Iterator[Found]:
    line = paste.line_at(piece.place)
    try:
        hand_in = _read(piece)
    except Error as error:
        yield paste.damaged(piece.place, str(error), _name_in(piece))
        cut = piece.ended and piece.version is not None and not unseal(piece.body)
        if cut and piece.end - 1 not in paste.word_at(piece.place):
            problem = f"Its start is missing, unless it is the rest of the code on line {line}. {_AGAIN}"
            yield paste.damaged(piece.end - len(_END), problem)
    else:
        yield Found(line, f"The code on line {line}, from “{hand_in.name}”", hand_in, None)


def _pieces(letters: str) -> Iterator[_Piece]:
    marks = list(_MARKS.finditer(letters))
    taken = 0
    for number, mark in enumerate(marks):
        if mark.start() < taken:
            continue
        if mark[0] == _END:
            yield _Piece(mark.start(), None, "", ended=True)
            continue
        piece = _piece_after(mark, marks[number + 1 : number + 4])
        taken = piece.end if piece.ended else mark.end()
        yield piece


def _piece_after(start: re.Match[str], following: list[re.Match[str]]) -> _Piece:
    """A body may spell a mark by chance, so the checksum says where a whole code ends."""
    version, rest = int(start[0][-1]), start.string[start.end() : start.end() + _LONGEST_BODY]
    bodies = [rest[: mark.start() - start.end()] for mark in following if mark[0] == _END]
    if whole := next(filter(unseal, bodies), None):
        return _Piece(start.start(), version, whole, ended=True)
    if following and following[0][0] == _END and bodies[0] != rest:
        return _Piece(start.start(), version, bodies[0], ended=True)
    return _Piece(start.start(), version, rest, ended=False)


def _is_prose(piece: _Piece, typed: str) -> bool:
    """Such as "BJ51 homework", whose O only looks like a format's number."""
    return not piece.ended and not typed[piece.place + len(_START)].isdigit()


def _read(piece: _Piece) -> HandIn:
    if piece.version is None:
        raise Error(f"Its start is missing or changed. {_AGAIN}")
    if piece.version not in _ACTIONS:
        raise Error(f"It has format {piece.version}, so it is damaged or from a newer bj51. {_AGAIN}")
    if not piece.ended:
        raise Error(f"Its end is missing or changed. {_AGAIN}")
    data = unseal(piece.body)
    if not data:
        raise Error(f"Part of it was changed or lost. {_AGAIN}")
    try:
        return _unpack(data, piece.version)
    except (ValueError, IndexError, struct.error):
        raise Error(
            "It holds no play that this bj51 can deal again. Upgrade bj51, or ask for the file."
        ) from None


def _unpack(data: bytes, version: int) -> HandIn:
    name, seed, rest = data.split(b"\0", 2)
    place, play, player, count = _FIELDS.unpack_from(rest)
    scene, rest = _SCENES[place], rest[_FIELDS.size :]
    if scene == OWN:
        end = _SIZE_BYTES + int.from_bytes(rest[:_SIZE_BYTES], "big")
        scene, rest = OWN + seal(rest[_SIZE_BYTES:end]), rest[end:]
    activity = Activity.named(scene, seed.decode())
    whole_number(version, "format", activity.format, activity.format)
    whole_number(player, "player", 1, MOST_PLAYERS)
    whole_number(count, "deals", 1, activity.details.deals)
    deals = _unpack_choices(Digits(rest), activity, count)
    return HandIn(check_name(name.decode()), activity, f"p{play.hex()}", player, deals)


def _unpack_choices(digits: Digits, activity: Activity, count: int) -> tuple[Actions, ...]:
    """Playing the choices again shows where each deal ends."""
    offered, deals = _ACTIONS[activity.format], []
    for deal in activity.deals[:count]:
        actions: Actions = ()
        while replay(deal, actions).open:
            actions += (offered[digits.take(len(offered))],)
        deals.append(actions)
    if digits.left:
        raise ValueError("too many choices")
    return tuple(deals)


def _name_in(piece: _Piece) -> str | None:
    name, parted, _ = unchecked(piece.body).partition(b"\0")
    try:
        return check_name(name.decode()) if parted else None
    except ValueError:
        return None


def _clue(name: str | None, line: str) -> str:
    """Whose a damaged code may be: the name at its start, or else how its line begins."""
    if name:
        return f", probably from “{name}”"
    excerpt = "".join(filter(str.isprintable, " ".join(line.split())))
    return f", at “{excerpt[:_LONGEST_EXCERPT]}{'…' * (len(excerpt) > _LONGEST_EXCERPT)}”"
