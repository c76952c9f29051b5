"""A table as a link's query, such as `stack=TS+6D+9H&stakes=2&surrender=yes`, for another page to frame."""

from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from bj51.errors import Error, either, quote
from bj51.rules import Rules
from bj51.table import Table

LONGEST_QUERY = 2000

_YES_OR_NO = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}
_OWN_NAMES = ("stack", "stakes", "seed", "coach", "casino")


@dataclass(frozen=True)
class Embedding:
    """With a `stack` it is a set deal, to play again and again. Without one it is a table to play on at."""

    stack: str = ""
    stakes: tuple[int, ...] = (1, 1)
    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)
    seed: str = ""
    coach: bool = False

    def __post_init__(self) -> None:
        table = Table(seed=self.seed or None, rules=self.rules, stack=self.stack or None)
        if reason := table.why_not_deal(*self.stakes):
            raise Error(reason)

    @classmethod
    def from_query(cls, query: str) -> "Embedding":
        given, defaults = _read_query(query), Rules().to_dict()
        if unknown := [name for name in given if name not in (*_OWN_NAMES, *defaults)]:
            raise Error(f"A link may set {either([*_OWN_NAMES, *defaults])}, not {quote(unknown[0])}.")
        preset = Rules.casino() if _yes_or_no("casino", given.get("casino", "no")) else Rules()
        changes = {name: _setting(name, given[name], defaults[name]) for name in defaults if name in given}
        rules = replace(preset, **changes)
        stakes = given.get("stakes", "1" if rules.one_spot else "1,1")
        return cls(
            given.get("stack", ""),
            tuple(_whole("stakes", stake) for stake in stakes.replace(",", " ").split()),
            rules,
            given.get("seed", ""),
            _yes_or_no("coach", given.get("coach", "no")),
        )

    @property
    def query(self) -> str:
        defaults = Rules().to_dict()
        fields = {"stack": self.stack, "stakes": ",".join(map(str, self.stakes)), "seed": self.seed}
        for name, value in {**self.rules.to_dict(), "coach": self.coach}.items():
            if value != defaults.get(name, False):
                fields[name] = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        return urlencode({name: text for name, text in fields.items() if text}, safe=",:")


def _read_query(query: str) -> dict[str, str]:
    if len(query) > LONGEST_QUERY:
        raise Error(f"The link is too long: the limit is {LONGEST_QUERY:,} characters after the “?”.")
    given: dict[str, str] = {}
    # A line that was copied out of a page's source still has its & written as &amp;.
    for written, text in parse_qsl(query.removeprefix("?").replace("&amp;", "&"), keep_blank_values=True):
        name = written.strip().lower().replace("-", "_")
        if name in given:
            raise Error(f"The link sets {quote(name)} twice. Keep one.")
        given[name] = text.strip()
    return given


def _setting(name: str, text: str, default: object) -> Any:
    if isinstance(default, bool):
        return _yes_or_no(name, text)
    if isinstance(default, int):
        return _whole(name, text)
    if isinstance(default, str):
        return text
    try:
        return None if text.lower() == "none" else float(text)
    except ValueError:
        raise Error(f"{name} takes a number such as 0.75, or none, not {quote(text)}.") from None


def _yes_or_no(name: str, text: str) -> bool:
    if text.lower() not in _YES_OR_NO:
        raise Error(f"{name} takes yes or no, not {quote(text)}.")
    return _YES_OR_NO[text.lower()]


def _whole(name: str, text: str) -> int:
    if not text.isdecimal():
        raise Error(f"{name} takes whole numbers, not {quote(text)}.")
    return int(text)
