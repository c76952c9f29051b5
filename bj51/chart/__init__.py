"""A strategy by totals, which students read, edit and test."""

from collections.abc import Collection, Iterator, Sequence
from os import PathLike
from typing import NamedTuple

from bj51.cards import Card, total_of_values
from bj51.chart.cells import (
    LOOKS,
    PAIR_PLAYS,
    PAIR_ROWS,
    ROWS,
    TOTAL_PLAYS,
    TOTAL_ROWS,
    UP_CARDS,
    VALUE_NAMES,
    read_cell,
    read_play,
    read_up,
    total_row,
)
from bj51.chart.sheet import MOST_BYTES, read_sheet, write_sheet
from bj51.errors import Error, check_path, on_disk, quote
from bj51.game import rulings
from bj51.rules import Rules, check_rules
from bj51.saving.atomic import replace_text
from bj51.text.decoding import decode
from bj51.text.display import chart_rules
from bj51.view import View

__all__ = [
    "LOOKS",
    "PAIR_PLAYS",
    "PAIR_ROWS",
    "ROWS",
    "TOTAL_PLAYS",
    "TOTAL_ROWS",
    "UP_CARDS",
    "VALUE_NAMES",
    "Cell",
    "Chart",
    "check_chart",
]

_HIT_BELOW_17 = {
    (row, up): "no split" if row in PAIR_ROWS else "hit" if int(row.split()[1]) < 17 else "stand"
    for row in ROWS
    for up in UP_CARDS
}


class Cell(NamedTuple):
    row: str
    up: str
    play: str


class Difference(NamedTuple):
    row: str
    up: str
    mine: str
    theirs: str


class Chart:
    """What to do with each total against each up card: `chart["hard 16", "T"] = "stand"`.

    A cell such as "double/hit" means the first of the two that is allowed. A pair whose cell is "no split"
    is played by its total's row. `Chart()` copies Riemann: hit below 17, never double or split. `rules` is
    the game that the chart is for, and decides what a letter such as "Ph" means.

    >>> import bj51
    >>> riemanns = Chart.copy_riemann()
    >>> chart = riemanns.copy()
    >>> chart["soft 18", 6] = "D"
    >>> chart.differences(riemanns)
    [Difference(row='soft 18', up='6', mine='double/stand', theirs='stand')]
    >>> chart.action(bj51.Table(stack="A 6 7 T").deal(1)), chart.choose([1, 7], 6, ["hit", "stand"])
    ('double', 'stand')
    """

    rows = ROWS
    up_cards = UP_CARDS

    def __init__(self, rules: Rules | None = None) -> None:
        self.rules, self._plays = check_rules(rules), dict(_HIT_BELOW_17)

    @classmethod
    def copy_riemann(cls, rules: Rules | None = None) -> "Chart":
        """Riemann's own rule as a chart: hit below 17 (and soft 17 if he does), never double or split."""
        chart = cls(rules)
        if rulings.riemann_draws(17, True, chart.rules):
            for up in UP_CARDS:
                chart["soft 17", up] = "hit"
        return chart

    @classmethod
    def from_csv(cls, source: str | PathLike[str] | bytes, rules: Rules | None = None) -> "Chart":
        """A chart from a CSV file's path, or its bytes or lines: up cards along the top, hands down the left.

        >>> text = Chart().to_csv().replace("hard 11,H", "11,D")
        >>> Chart.from_csv(text)["hard 11", 2]
        'double/hit'
        """
        chart = cls(rules)
        chart._plays = read_sheet(_text_of(source), chart._plays, chart.rules)
        return chart

    def to_csv(self, path: str | PathLike[str] | None = None) -> str:
        """The chart in a printed card's letters, above a line that names its rules. A `path` also saves it.

        >>> Chart().to_csv().splitlines()[:2]
        ['hand,2,3,4,5,6,7,8,9,10,A', 'hard 4,H,H,H,H,H,H,H,H,H,H']
        """
        # In ASCII, which every spreadsheet reads alike.
        text = write_sheet(self._plays, chart_rules(self.rules).replace(" ·", ";").replace("♣", "C"))
        if path is not None:
            with on_disk(f"Cannot write {path}", "Name a file in a writable folder."):
                replace_text(check_path(path, "A chart's file"), text)
        return text

    def __getitem__(self, cell: tuple[str, str | int | Card]) -> str:
        return self._plays[read_cell(cell)]

    def __setitem__(self, cell: tuple[str, str | int | Card], play: str) -> None:
        row, up = read_cell(cell)
        self._plays[row, up] = read_play(row, play, self.rules)

    def __iter__(self) -> Iterator[Cell]:
        return (Cell(row, up, play) for (row, up), play in self._plays.items())

    def __len__(self) -> int:
        return len(self._plays)

    def __eq__(self, other: object) -> bool:
        return self._plays == other._plays if isinstance(other, Chart) else NotImplemented

    def copy(self) -> "Chart":
        chart = Chart(self.rules)
        chart._plays.update(self._plays)
        return chart

    __copy__ = copy

    def differences(self, other: "Chart") -> list[Difference]:
        """The cells in which the two charts differ."""
        theirs = check_chart(other)._plays
        return [
            Difference(row, up, play, theirs[row, up]) for row, up, play in self if play != theirs[row, up]
        ]

    def action(self, view: View) -> str:
        """What the chart does with the hand that is to play."""
        if not isinstance(view, View):
            raise Error(f"A chart's action takes a view, such as table.view, not {quote(view)}.")
        round_ = view.round
        if round_.active is None:
            raise Error("No hand is to play, so a chart has no action. Deal first.")
        values = [card.value for card in round_.hands[round_.active].cards]
        return self.choose(values, round_.dealer_cards[0].value, view.actions)

    def choose(self, values: Sequence[int], up: int, actions: Collection[str]) -> str:
        """Which of `actions` the chart takes, holding these card values (ace 1) against an up card's."""
        if "decline" in actions:
            return "decline"
        points, soft = total_of_values(values)
        if points >= 21:
            return "stand"
        column = VALUE_NAMES[up] if type(up) is int and up in VALUE_NAMES else read_up(up)
        wishes = self._plays[total_row(points, soft), column].split("/")
        if len(values) == 2 and values[0] == values[1]:
            wishes = self._plays[f"pair {VALUE_NAMES[values[0]]}", column].split("/") + wishes
        for wish in (*wishes, "stand"):  # a split ace may be unable to hit
            if wish in actions:
                return wish
        raise Error(f"A chart needs stand among the actions, not {quote(actions)}.")

    def _key(self) -> list[tuple[str, str]]:
        used = set(self._plays.values())
        return [(letters, play) for play, (letters, _) in LOOKS.items() if play in used]

    def __repr__(self) -> str:
        lines = [" " * 7 + "".join(f"{up:>3}" for up in UP_CARDS)]
        for row in ROWS:
            lines.append(f"{row:7}" + "".join(f"{LOOKS[self._plays[row, up]][0]:>3}" for up in UP_CARDS))
        return "\n".join([*lines, ", ".join(f"{letters} {play}" for letters, play in self._key())])

    def _repr_html_(self) -> str:
        box = "padding:1px 0;text-align:center;border:1px solid #bbb;color:#16181d;background:"
        heads = "".join(f'<th scope="col" style="{box}#fff">{up.replace("T", "10")}</th>' for up in UP_CARDS)
        lines = []
        for row in ROWS:
            if row in ("hard 4", "soft 12", "pair A"):
                lines.append(f'<tr><td style="{box}#fff;width:4.6em">up card</td>{heads}</tr>')
            plays = [self._plays[row, up] for up in UP_CARDS]
            cells = "".join(f'<td title="{p}" style="{box}{LOOKS[p][1]}">{LOOKS[p][0]}</td>' for p in plays)
            lines.append(f'<tr><th scope="row" style="{box}#fff">{row.replace("T", "10")}</th>{cells}</tr>')
        key = ", ".join(
            f"<b>{letters}</b>&nbsp;{play.replace('/', ', else ')}" for letters, play in self._key()
        )
        return (
            '<table style="width:100%;max-width:330px;margin:0;table-layout:fixed;border-collapse:collapse;'
            'font:12px/1.35 system-ui,sans-serif"><caption style="caption-side:bottom;text-align:left;'
            f'color:inherit;padding:4px 0">{key.replace(", <b>", "; <b>")}</caption>{"".join(lines)}</table>'
        )


def check_chart(chart: object) -> Chart:
    """A caller's chart argument."""
    if not isinstance(chart, Chart):
        raise Error(f"That must be a chart, such as bj51.basic_strategy() gives, not {quote(chart)}.")
    return chart


def _text_of(source: object) -> str:
    if not (isinstance(source, bytes) or (isinstance(source, str) and len(source.splitlines()) > 1)):
        path = check_path(source, "A chart's file")
        with (
            on_disk(f"Cannot read {quote(str(source))}", "Name a chart's CSV file."),
            path.open("rb") as file,
        ):
            source = file.read(MOST_BYTES + 1)
    if len(source) > MOST_BYTES:
        raise Error(f"That is too large to be a chart. The limit is {MOST_BYTES // 1000} kB.")
    return source if isinstance(source, str) else decode(source)
