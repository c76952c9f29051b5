"""The table: each call loads, checks, plays and commits."""

import datetime
import os
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from bj51.bank import Bank
from bj51.errors import Error, StaleError, check_path, quote, whole_number
from bj51.game.funds import Funds
from bj51.game.kinds import DAILY_NAME, Daily, Kind, kind_saved_as
from bj51.game.play import Play
from bj51.game.round import Round
from bj51.game.rulebook import RULEBOOK, Rulebook
from bj51.game.shoe import Setup
from bj51.game.shuffle import Seed, seed_text
from bj51.history import LOG_LENGTH, Log, LoggedRound
from bj51.jobs import OnProgress
from bj51.rules import Rules, check_rules
from bj51.saving import store
from bj51.saving.export import export_chunks, write_export
from bj51.saving.store import TableState
from bj51.text.display import as_call
from bj51.text.reader import TypedCards, read_cards
from bj51.view import View

_LONGEST_NAME = 200


class Table:
    """One to five spots against Riemann. A table that `bank` already has under `name` is resumed.

    `stack` lifts cards to the top of the first shoe; `shoe` is the first shoe, however short.
    `kind` is for `Table.daily`, and `rulebook` for planting a fault.

    >>> table = Table(stack="T 9 9 8")
    >>> table.deal(2).actions
    ('hit', 'stand', 'double')
    >>> table.act("stand").prompt
    'I stand on 17. You win 2 jbits.'
    >>> table.log[0].receipts
    ['R000002', 'R000003']
    >>> table.why_not_deal(1, 8), table.shuffles_next(2), table.refresh(), table.restarted().rounds_settled
    (None, False, False, 0)
    >>> b"".join(table.export_chunks(".csv")).count(b"\\n")
    2
    """

    def __init__(
        self,
        *,
        seed: Seed | None = None,
        rules: Rules | None = None,
        stack: TypedCards | None = None,
        shoe: TypedCards | None = None,
        bank: Bank | None = None,
        name: str = "main",
        kind: Kind | None = None,
        rulebook: Rulebook = RULEBOOK,
    ) -> None:
        if not (isinstance(name, str) and name.isprintable() and 0 < len(name) <= _LONGEST_NAME):
            raise Error(f"A table's name is 1 to {_LONGEST_NAME} printable characters, not {quote(name)}.")
        if not isinstance(bank, Bank | None):
            raise Error(f"bank must be a bj51.Bank, such as Bank('play.db'), not {quote(bank)}.")
        if not isinstance(rulebook, Rulebook):
            raise Error(f"rulebook must be a Rulebook object, not {quote(rulebook)}.")
        self._kind = _check_kind(kind, name)
        if rules is not None:
            self._kind.check_rules_may_be_chosen()
        self._name, self._bank, self._rulebook = name, bank or Bank(), rulebook
        self._database = self._bank._database
        self._logged: list[LoggedRound] = []
        self._state = self._open(seed, rules, stack, shoe)

    @classmethod
    def daily(
        cls,
        day: datetime.date | None = None,
        *,
        seed: Seed | None = None,
        stack: TypedCards | None = None,
        bank: Bank | None = None,
    ) -> "Table":
        """The casino table, under the rules of `day`, or else of today at each deal.

        >>> Table.daily(datetime.date(2026, 12, 25)).rules.hits_soft_17
        True
        """
        return cls(seed=seed, stack=stack, bank=bank, name=DAILY_NAME, kind=Daily(day))

    @property
    def name(self) -> str:
        return self._name

    @property
    def kind(self) -> Kind:
        return self._kind

    @property
    def day(self) -> datetime.date | None:
        """The day whose rules the daily table deals next. None is today, at each deal."""
        return self._kind.day if isinstance(self._kind, Daily) else None

    @day.setter
    def day(self, day: datetime.date | None) -> None:
        if not self._kind.daily:
            raise Error("Only the daily table has a day. Open it with Table.daily.")
        self._kind = Daily(day)

    @property
    def bank(self) -> Bank:
        return self._bank

    @property
    def rules(self) -> Rules:
        """The rules of the open round, or else of the next deal."""
        if self._state.round.open:
            return self._state.round.rules
        return self._kind.next_rules(self._state.rules)

    @property
    def view(self) -> View:
        return self._view(self._bank.funds)

    @property
    def rounds_settled(self) -> int:
        return self._state.rounds_settled

    @property
    def log(self) -> Log:
        """The last 100 settled rounds, newest first."""
        last, known = self._state.rounds_settled, self._logged
        first = max(last - LOG_LENGTH, known[-1].number if known else 0) + 1
        self._logged = (known + store.read_logged(self._database, self._name, first, last))[-LOG_LENGTH:]
        return Log(reversed(self._logged))

    @property
    def latest(self) -> LoggedRound | None:
        """The newest round as far as it has gone, settled or not. None before the first deal."""
        number = self._state.round_number
        return next(iter(store.read_logged(self._database, self._name, number, number)), None)

    def deal(self, *stakes: int, version: int | None = None) -> View:
        """Start a round, with the jbits for each spot. 0 sits a spot out.

        >>> [hand.spot for hand in Table(seed=51).deal(2, 0, 4).hands]
        [1, 3]
        """
        with self._database.transaction(write=True) as sql:
            state, funds = self._current(sql, version)
            rules = self.rules
            checked = self._check_deal(stakes, funds, rules)
            play = Play.deal(state.setup, state.shoe, rules, checked, funds.balance_cents, self._rulebook)
            state, funds = self._record(sql, play, funds, state.round_number + 1)
        return self._publish(state, funds)

    def act(self, action: str, version: int | None = None, *, ticket: str | None = None) -> View:
        """Take one of `view.actions`. With a hit, `ticket` buys a side of `view.market`.

        >>> table = Table(stack="T 9 6 8 K")
        >>> table.act("hit", version=table.deal(1).version).hands[0].outcome
        'bust'
        """
        with self._database.transaction(write=True) as sql:
            state, funds = self._current(sql, version)
            if state.shoe is None:
                raise Error(f"No hand is in play, so {quote(action)} is not offered. Deal first.")
            play = Play(state.setup, state.shoe, state.round, funds.balance_cents, self._rulebook)
            play.act(action, ticket)
            state, funds = self._record(sql, play, funds, state.round_number)
        return self._publish(state, funds)

    def change_rules(self, rules: Rules, version: int | None = None) -> View:
        """Between rounds, set the rules of later deals. A deal under new rules starts the next shoe.

        >>> Table().change_rules(Rules(decks=2)).cards_left
        104
        """
        with self._database.transaction(write=True) as sql:
            state, funds = self._current(sql, version)
            self._kind.check_rules_may_be_chosen()
            if state.round.open:
                raise Error("Rules change only between rounds. Finish this round first.")
            state = state._replace(rules=check_rules(rules), version=state.version + 1)
            _check_set_deal(state, state.rules)
            store.write_table(sql, self._name, state)
        return self._publish(state, funds)

    def why_not_deal(self, *stakes: object) -> str | None:
        """Why `deal` would refuse these stakes, or None if it would take them."""
        funds = self._bank.funds
        try:
            self._check_deal(stakes, funds, self.rules)
        except Error as refusal:
            return str(refusal)
        return None

    def shuffles_next(self, spots: int) -> bool:
        """Whether the next deal to this many spots would start a fresh shoe, as the shoe is now."""
        shoe = self._state.shoe
        return shoe is not None and self._rulebook.needs_fresh_shoe(shoe, self.rules, spots)

    def refresh(self) -> bool:
        """Catch up with what other objects did at this table. True if there was anything."""
        with self._database.transaction() as sql:
            if store.read_version_and_funds(sql, self._name)[0] == self._state.version:
                return False
            saved = store.read_table(self._database, self._name)
        if saved is None:
            raise self._database.damaged(f"the table {self._name!r} is missing")
        self._state, self._logged = saved, []
        return True

    def restarted(self) -> "Table":
        """A new table with this one's seed, set deal and rules, on a new bank in memory."""
        setup = self._state.setup
        return Table(
            seed=setup.seed,
            rules=None if self._kind.daily else self.rules,
            stack=setup.stack or None,
            shoe=setup.first_shoe or None,
            name=self._name,
            kind=self._kind,
            rulebook=self._rulebook,
        )

    def export(self, path: str | os.PathLike[str]) -> None:
        """Write every settled round: `.json` for `bj51 replay`, or `.csv` with a row for each hand.

        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     Table().export(path := pathlib.Path(folder, "history.csv"))
        ...     "round,spot,hand,cards" in path.read_text(encoding="utf-8")
        True
        """
        write_export(self._database, self._name, check_path(path, "An export's path"))

    def export_chunks(self, suffix: str, progress: OnProgress | None = None) -> Iterator[bytes]:
        """The ".json" or ".csv" export, a piece at a time. Play may go on meanwhile, and is left out.

        `progress` is told (rounds done, rounds in all).
        """
        return export_chunks(self._database, self._name, suffix, progress)

    def __repr__(self) -> str:
        return repr(self.view)

    def _repr_html_(self) -> str:
        return self.view._repr_html_()

    def _open(
        self, seed: Seed | None, rules: Rules | None, stack: TypedCards | None, shoe: TypedCards | None
    ) -> TableState:
        saved = store.read_table(self._database, self._name)
        playing = self._kind.next_rules(saved.rules if saved and rules is None else check_rules(rules))
        # A set deal belongs to shoe 0, whatever the rules have become since.
        dealt = saved and saved.shoe and (stack is not None or shoe is not None)
        first = store.read_logged(self._database, self._name, 1, 1)[0].round.rules if dealt else playing
        setup = _read_setup(seed, stack, shoe, first)
        if saved is None:
            with self._database.transaction(write=True) as sql:
                if self._name not in store.read_table_names(sql):  # another process may have been first
                    store.write_table(sql, self._name, new := TableState(setup, playing, Round(playing)))
                    return new
            return self._open(seed, rules, setup.stack or None, setup.first_shoe or None)
        for what, given, same in (
            ("seed", seed, setup.seed == saved.setup.seed),
            (f"set of rules, {as_call(saved.rules)}", rules, playing == saved.rules),
            ("stack", stack, setup.stack == saved.setup.stack),
            ("shoe", shoe, setup.first_shoe == saved.setup.first_shoe),
        ):
            if given is not None and not same:
                raise Error(
                    f"The table {self._name!r} was saved with another {what}. "
                    "Leave that out to resume it, or start a table with another name."
                )
        return saved

    def _current(self, sql: Connection, version: int | None) -> tuple[TableState, Funds]:
        if version is not None:
            version = whole_number(version, "version", 0, 2**63)
        stored, funds = store.read_version_and_funds(sql, self._name)
        behind = stored != self._state.version and self.refresh()
        if behind or version not in (None, self._state.version):
            raise StaleError("The table had already moved on, so nothing was done. Look again, then choose.")
        return self._state, funds

    def _check_deal(self, stakes: Sequence[object], funds: Funds, rules: Rules) -> tuple[int, ...]:
        if self._state.round.open:
            raise Error("A round is in play. Finish it before the next deal.")
        checked = self._kind.check_stakes(stakes, funds, rules, self._bank.why_not_fresh_batch)
        _check_set_deal(self._state, rules)
        return checked

    def _record(
        self, sql: Connection, play: Play, funds: Funds, round_number: int
    ) -> tuple[TableState, Funds]:
        old = self._state
        state = TableState(old.setup, old.rules, play.round, round_number, old.version + 1, play.shoe)
        funds = self._kind.scored(funds, play.round)
        store.write_play(sql, self._name, state, play)
        return state, store.post(sql, funds, play.movements, self._name, round_number)

    def _publish(self, state: TableState, funds: Funds) -> View:
        self._state = state
        view = self._view(funds)
        self._bank._announce()
        return view

    def _view(self, funds: Funds) -> View:
        setup, _, round_, round_number, version, shoe = self._state
        return View.of(setup, shoe, round_, funds, self.rules, version, round_number, self._rulebook)


def _check_kind(kind: object, name: str) -> Kind:
    saved_as = kind_saved_as(name)
    if kind is None:
        return saved_as
    if not isinstance(kind, Kind) or kind.daily != saved_as.daily:
        raise Error(
            f"The table {name!r} cannot be of kind {quote(kind)}. Leave kind out, or use Table.daily."
        )
    return kind


def _read_setup(seed: Seed | None, stack: TypedCards | None, shoe: TypedCards | None, rules: Rules) -> Setup:
    if stack is not None and shoe is not None:
        raise Error("Give stack= (the top of a whole shoe) or shoe= (all of a short one), not both.")
    setup = Setup(
        None if seed is None else seed_text(seed),
        () if stack is None else read_cards(stack, rules),
        () if shoe is None else read_cards(shoe, rules),
    )
    if shoe is not None and not setup.first_shoe:
        raise Error("shoe= holds no card. Give at least one, or leave it out for a whole shoe.")
    return setup


def _check_set_deal(state: TableState, rules: Rules) -> None:
    """Until it is dealt, a set deal must fit the shoe of whatever rules come to be in force."""
    if state.shoe is None and (cards := state.setup.stack + state.setup.first_shoe):
        read_cards(cards, rules)
