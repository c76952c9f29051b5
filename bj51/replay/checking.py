"""The replay itself: each round is played from the file's decisions, and compared with the file."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, pairwise, zip_longest
from typing import Any

from bj51.errors import Error, quote, whole_number
from bj51.game.events import Event, ShoeStarted
from bj51.game.funds import Funds
from bj51.game.kinds import kind_saved_as
from bj51.game.play import Play
from bj51.game.shoe import Shoe
from bj51.history import Entry, LoggedRound
from bj51.jobs import OnProgress
from bj51.replay.findings import Replay
from bj51.replay.outline import Export
from bj51.replay.shoes import RecordedSetup
from bj51.saving.codec import Record, decode_rules, encode_event, format_of
from bj51.saving.export_format import round_record
from bj51.saving.store import receipt_id


def check_export(export: Export, progress: OnProgress | None) -> Replay:
    table, agreed, difference = _Replayer(export), 0, None
    for record, following in pairwise(chain(export.items("rounds"), [{"ledger": []}])):
        try:
            table.play_round(agreed + 1, record, following)
        except Error as error:
            difference = f"Round {agreed + 1} differs. {error}"
            break
        agreed += 1
        if progress:
            progress(agreed, export.lengths["rounds"])
    else:
        try:
            table.check_shoes(export.items("shoes"))
        except Error as error:
            difference = f"The list of shoes differs. {error}"
    return Replay(
        agreed,
        difference,
        tuple(table.undisclosed),
        tuple(table.moved_elsewhere),
        set_cards=len(table.setup.stack + table.setup.first_shoe),
        later_entries=table.later_entries,
    )


class _Replayer:
    """Takes from the file only the rules, stakes, decisions, receipt ids and the bank's other movements."""

    def __init__(self, export: Export) -> None:
        self.setup = RecordedSetup.of(export)
        self.shoe: Shoe | None = None
        self.undisclosed: list[int] = []
        self.moved_elsewhere: list[int] = []
        self._kind = kind_saved_as(export.head["table"])
        self._version = export.head["version"]
        self._balance_cents: int | None = None
        self._last_receipt = 1  # the bank's opening
        stated = export.head.get("last_receipt")
        self._banks_last_receipt = None if stated is None else _receipt_number(stated)
        self._receipts = deque[object]()  # those of this round that are still to post, then the next round's

    @property
    def later_entries(self) -> int:
        return max(0, (self._banks_last_receipt or 0) - self._last_receipt)

    def play_round(self, number: int, record: Record, following: Record) -> None:
        self._receipts = deque(entry.get("receipt") for entry in record["ledger"] + following["ledger"])
        events: list[Event] = []
        entries: list[Entry] = []
        first_shoe = self.shoe.number if self.shoe else 0
        for play in self._calls(number, record["events"], events):
            for event in play.events:
                self._check_event(event, len(events), record["events"])
                events.append(event)
            entries += self._post(play, number)
            self.shoe, self._balance_cents = play.shoe, play.balance_cents
        if surplus := record["events"][len(events) :]:
            raise _differs(..., surplus[0], f"events[{len(events)}]")
        summary = round_record(LoggedRound(number, tuple(events), tuple(entries)))
        _compare(summary | {"events": None}, record | {"events": None}, "")  # those have been compared
        if isinstance(events[1], ShoeStarted):
            first_shoe = events[1].number
        if any(map(self.setup.is_secret, range(first_shoe, play.shoe.number + 1))):
            self.undisclosed.append(number)

    def check_shoes(self, listed: Iterator[Record]) -> None:
        """The file must list just the shoes that were started, under the table's seed if it has one."""
        started = range(self.shoe.number + 1 if self.shoe else 0)
        for place, (number, shoe) in enumerate(zip_longest(started, listed)):
            seed = shoe["seed"] if shoe and self.setup.seed is None else self.setup.seed
            _compare(
                ... if number is None else {"number": number, "seed": seed}, shoe or ..., f"shoes[{place}]"
            )

    def _calls(self, number: int, recorded: list[Record], done: list[Event]) -> Iterator[Play]:
        opened = _event_at(recorded, 0, "opened")
        rules, balance_cents = decode_rules(opened.get("rules")), self._balance(number, opened)
        if format_of(rules) > self._version:
            raise Error(f"A file of format {self._version} cannot hold these rules.")
        if not self._kind.ever_plays(rules):
            raise Error("The daily table has these rules on no day of the week.")
        if not isinstance(stakes := opened.get("stakes"), list):
            raise Error(f"Its stakes must be a list, not {quote(stakes)}.")
        checked = self._kind.check_stakes(stakes, Funds(balance_cents), rules)
        play = Play.deal(self.setup, self.shoe, rules, checked, balance_cents)
        yield play
        while play.round.open:
            decided = _event_at(recorded, len(done), "decided")
            play = Play(self.setup, play.shoe, play.round, self._balance(number, decided))
            yield play.act(decided.get("action"), _ticket_at(recorded, len(done) + 1))

    def _check_event(self, event: Event, index: int, recorded: list[Record]) -> None:
        replayed = encode_event(event)
        written = _event_at(recorded, index, replayed["event"])
        if replayed.get("card") != (card := written.get("card")) and card in self.setup.surplus:
            raise Error(f"At events[{index}].card the file has {quote(card)}, which the shoe did not hold.")
        _compare(replayed, written, f"events[{index}]")

    def _balance(self, number: int, event: Record) -> int:
        """The balance at a call. Receipt ids run on without a gap unless something else moved it."""
        written = whole_number(event.get("balance_cents"), "A balance in cents", 0, 2**63)
        if self._balance_cents not in (None, written):
            if self._next_receipt() == self._last_receipt + 1:
                _compare(self._balance_cents, written, f"balance_cents of the {event['event']} event")
            if number not in self.moved_elsewhere[-1:]:
                self.moved_elsewhere.append(number)
        return written

    def _next_receipt(self) -> int | None:
        if self._receipts:
            return _receipt_number(self._receipts[0])
        return None if self._banks_last_receipt is None else self._banks_last_receipt + 1

    def _post(self, play: Play, number: int) -> Iterator[Entry]:
        for place, (kind, cents, spot) in enumerate(play.movements):
            if not self._receipts:
                raise Error(f"The ledger lacks spot {spot}'s {kind} of {cents} cents.")
            written = _receipt_number(self._receipts.popleft())
            # One call's entries are posted together, so only its first can follow a gap.
            self._last_receipt = max(self._last_receipt + 1, written if place == 0 else 0)
            yield Entry(receipt_id(self._last_receipt), kind, cents, 0, None, number, spot)


def _receipt_number(receipt: object) -> int:
    if not isinstance(receipt, str) or not re.fullmatch(r"R[0-9]{6,19}", receipt):
        raise Error(f"{quote(receipt)} is not a receipt id, such as 'R000002'.")
    return int(receipt[1:])


def _event_at(recorded: list[Record], index: int, kind: str) -> Record:
    written = recorded[index].get("event", ...) if index < len(recorded) else ...
    if written != kind:
        raise _differs(kind, written, f"events[{index}].event")
    return recorded[index]


def _ticket_at(recorded: list[Record], index: int) -> object:
    bought = index < len(recorded) and recorded[index].get("event") == "ticket_bought"
    return recorded[index].get("side") if bought else None


def _compare(replayed: Any, written: Any, path: str) -> None:
    """Raise at the first difference. An ellipsis stands for something missing."""
    if isinstance(replayed, dict) and isinstance(written, dict):
        if replayed == written and repr(replayed) == repr(written):  # equality alone takes true for 1
            return
        for key in replayed | written:
            name = key if key in replayed else quote(key)
            _compare(replayed.get(key, ...), written.get(key, ...), f"{path}.{name}" if path else name)
    elif isinstance(replayed, list) and isinstance(written, list):
        for index, (ours, theirs) in enumerate(zip_longest(replayed, written, fillvalue=...)):
            _compare(ours, theirs, f"{path}[{index}]")
    elif replayed != written or type(replayed) is not type(written):
        raise _differs(replayed, written, path)


def _differs(replayed: object, written: object, path: str) -> Error:
    ours, theirs = ("nothing" if part is ... else quote(part) for part in (replayed, written))
    return Error(f"At {path} the file has {theirs}, and the replay gives {ours}.")
