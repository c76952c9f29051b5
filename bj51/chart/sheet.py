"""A chart as a spreadsheet: a line of up cards, then a line for each hand, as on a printed card."""

import csv
import io
import re
from collections.abc import Iterator, Mapping

from bj51.chart.cells import (
    LOOKS,
    PAIR_ROWS,
    ROWS,
    TOTALS_OF_PAIRS,
    UP_CARDS,
    read_face,
    read_play,
    wishes_in,
)
from bj51.errors import Error, quote
from bj51.rules import Rules

MOST_BYTES = 200_000

Plays = dict[tuple[str, str], str]  # by row and up card

# Cards leave out the other rows, where nobody needs telling: hit below 17, stand from there, do not split.
_NEEDED = (
    *(f"hard {points}" for points in range(9, 17)),
    *(f"soft {points}" for points in range(13, 19)),
    *(f"pair {name}" for name in "A236789"),
)
_KINDS = {"hard": "hard", "soft": "soft", "pair": "pair", "split": "pair", "surrender": "surrender"}
_AND_MORE = r"\+$|≥|>=|(?:or|and|&) ?(?:more|up|over|above|higher)"
_AND_LESS = r"-$|≤|<=|(?:or|and|&) ?(?:less|down|under|below|lower)"
_NUMBER = r"1\d|2[01]|\d|ace|ten|[atjqk]"  # so 88 is two eights


def write_sheet(plays: Mapping[tuple[str, str], str], note: str) -> str:
    """A pair that is not split shows its total's letters, as on a card."""
    text = io.StringIO()
    lines = csv.writer(text, lineterminator="\n")
    lines.writerow(["hand", *(up.replace("T", "10") for up in UP_CARDS)])
    for row in ROWS:
        shown = (plays[TOTALS_OF_PAIRS[row] if plays[row, up] == "no split" else row, up] for up in UP_CARDS)
        lines.writerow([row.replace("T", "10"), *(LOOKS[play][0] for play in shown)])
    lines.writerow([note])
    return text.getvalue()


def read_sheet(text: str, start: Mapping[tuple[str, str], str], rules: Rules) -> Plays:
    """`start`, with the plays that the sheet gives."""
    plays, given = dict(start), dict[str, int]()
    surrenders: list[tuple[str, str]] = []
    for number, section, label, cells in _lines(text):
        for row in _rows(number, section, label, cells):
            if section != "surrender" and given.setdefault(row, number) != number:
                raise Error(f"Lines {given[row]} and {number} both give {row}. Keep one of them.")
            for up, (column, typed) in cells.items():
                try:
                    if section != "surrender":
                        plays[row, up] = read_play(row, typed, rules)
                    elif _surrenders(typed):
                        surrenders.append((row, up))
                except Error as error:
                    raise Error(
                        f"Cell {column}{number}, {row} against {up}, cannot be read. {error}"
                    ) from None
    if missing := [row for row in _NEEDED if row not in given]:
        raise Error(f"The chart has no line for {', '.join(missing)}. Add what it lacks.")
    for row in PAIR_ROWS:
        plays |= {
            (row, up): "no split" for up in UP_CARDS if plays[row, up] == plays[TOTALS_OF_PAIRS[row], up]
        }
    for row, up in surrenders:
        otherwise = plays[TOTALS_OF_PAIRS[row] if plays[row, up] == "no split" else row, up]
        plays[row, up] = "surrender/" + otherwise.split("/")[-1]
    return plays


def _surrenders(typed: str) -> bool:
    """Some cards have a table of their own for surrender, with its other cells left blank."""
    if wishes_in(typed)[:1] == ("surrender",) or typed.lower() in ("y", "yes"):
        return True
    if typed and wishes_in(typed) != ("no split",):
        raise Error(f"Under the heading of surrender, a cell is R or blank, not {quote(typed)}.")
    return False


def _lines(text: str) -> Iterator[tuple[int, str, str, dict[str, tuple[str, str]]]]:
    """Each line under up cards: its number, heading and label, and by up card a column's letter and text."""
    section, columns = "hard", dict[str, int]()
    for number, line in enumerate(_table(text), 1):
        columns = (heads := _columns(line)) or columns
        first = min(columns.values(), default=len(line))
        if not heads and re.fullmatch(_NUMBER, "".join(line[first : first + 1]), re.IGNORECASE):
            line[first - 1 : first + 1] = [",".join(line[first - 1 : first + 1])]  # A,7 with no quotes
        label = " ".join(line[:first] if any(line[first + 1 :]) else line).strip()
        if heading := re.match(rf"(?:late )?({'|'.join(_KINDS)})(?:\D*$| \d)", label.lower()):
            in_table = columns and not heads and any(line[first:])
            section = _KINDS[heading[1]] if in_table or not re.search(r"\d", label) else section
        if columns and not heads:
            line += [""] * (max(columns.values()) + 1)
            yield number, section, label, {up: (chr(ord("A") + at), line[at]) for up, at in columns.items()}


def _table(text: str) -> list[list[str]]:
    for separator in ",;\t|":
        try:
            table = [
                list(map(str.strip, line)) for line in csv.reader(text.splitlines(), delimiter=separator)
            ]
        except csv.Error:
            continue
        if any(map(_columns, table)):
            return table
    raise Error(
        "That is not a chart: no line lists the up cards, 2 to 10 and A, once each. "
        "Put them along the top, with the hands down the left, and save it as CSV."
    )


def _columns(line: list[str]) -> dict[str, int]:
    """Where each up card is, if this line lists them."""
    names = ["A" if cell == "11" else read_face(cell) for cell in line[:26]]
    listed = sorted(name for name in names[1:] if name in UP_CARDS) == sorted(UP_CARDS)
    return {name: at for at, name in enumerate(names) if at and name in UP_CARDS} if listed else {}


def _rows(number: int, section: str, label: str, cells: Mapping[str, tuple[str, str]]) -> list[str]:
    """The rows that a line gives. A title, a key or a note gives none."""
    rows = _named(label, section)
    if rows is None and sum(bool(wishes_in(typed)) for _, typed in cells.values()) > len(UP_CARDS) / 2:
        raise Error(
            f"Line {number} starts with {quote(label)}, which is not a hand. Write it as 'hard 16', "
            "'hard 5 to 8', 'soft 18' or 'pair 8', which no spreadsheet turns into a date."
        )
    return rows or []


def _named(label: str, section: str) -> list[str] | None:
    """The rows that a label names: "16", "13-16", "17+", "soft 18", "A,7", "A2-A3", "8,8" or "aces"."""
    text = re.sub("[–—−\ufffd]| to ", "-", label.lower())
    more, less = re.search(_AND_MORE, text), re.search(_AND_LESS, text)
    words = rf"(hard|soft|pair|split|[hs](?= ?\d))?s?(?: of)?((?:{_NUMBER}|[-,/+& ])+?)(['’]?s)?"
    if not (match := re.fullmatch(words, re.sub(f"{_AND_MORE}|{_AND_LESS}", "", text).strip()[:24])):
        return None
    kind = "pair" if match[3] else {"h": "hard", "s": "soft", **_KINDS}[match[1] or section]
    names = [read_face(each) for each in re.findall(_NUMBER, match[2])]
    if names[::2] == names[1::2]:
        kind, names = "pair", names[::2]
    if kind == "pair":
        rows = [f"pair {name}" for name in names]
    else:
        totals = [int(name.replace("T", "10")) for name in names if name != "A"]
        kind = "soft" if "A" in names or kind == "soft" else "hard"
        totals = [total + 11 * ("A" in names) for total in totals]
        if totals and (more or less or (len(totals) == 2 and "-" in match[2])):
            lowest = 12 if kind == "soft" else 4
            totals = list(
                range(lowest if less else max(min(totals), lowest), 22 if more else max(totals) + 1)
            )
        rows = [f"{kind} {total}" for total in totals]
    known = rows and all(row in ROWS or row.endswith(" 21") for row in rows)
    return [row for row in rows if row in ROWS] if known else None
