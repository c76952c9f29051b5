"""How the Practice page's answers are kept in a bank. Each write reads afresh, so two tabs lose nothing."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from sqlite3 import Connection
from typing import Any

from bj51.bank import Bank
from bj51.chart import PAIR_ROWS, UP_CARDS
from bj51.errors import Error
from bj51.game.rulings import plays_under
from bj51.rules import Rules
from bj51.saving import codec, store
from bj51.saving.personal import Tell
from bj51.saving.records import UNSOUND
from bj51.saving.schema import PRACTICE_FORMAT, PRACTICE_PARTS, fits, require_format
from bj51.text.money import counted
from bj51.training.record import ASKED_ROWS, Answers, CountTally, Place, Record, answers_given

_MOST = 2**50  # far from what SQLite's integers cannot hold


def read_answers(bank: Bank, rules: Rules) -> Record:
    text = store.rules_text(rules)
    rows = [row for row in _rows(bank, "answers") if row[0] == text and is_sound("answers", row)]
    return {(chart_row, up): Answers(*rest) for _, chart_row, up, *rest in rows}


def add_answer(bank: Bank, rules: Rules, place: Place, action: str, right: bool) -> None:
    with _writing(bank) as sql:
        record = read_answers(bank, rules)
        answers = record.get(place, Answers()).after(action, right, answers_given(record) + 1)
        store.write_row(sql, "answers", (store.rules_text(rules), *place, *answers))


def forget_answers(bank: Bank, rules: Rules) -> None:
    with bank._database.transaction(write=True) as sql:
        if read_answers(bank, rules):
            sql.execute("DELETE FROM answers WHERE rules = ?", (store.rules_text(rules),))


def read_count_tallies(bank: Bank) -> dict[int, CountTally]:
    """By the milliseconds for which each card was shown."""
    return {card_ms: CountTally(*rest) for card_ms, *rest in _sound_rows(bank, "counts")}


def add_count(bank: Bank, card_ms: int, running_right: bool, true_right: bool) -> None:
    with _writing(bank) as sql:
        tally = read_count_tallies(bank).get(card_ms, CountTally()).after(running_right, true_right)
        store.write_row(sql, "counts", (card_ms, *tally))


def count_answers(bank: Bank) -> int:
    """Under all rules and in both drills."""
    asked = sum(Answers(*row[3:]).asked for row in _sound_rows(bank, "answers"))
    return asked + sum(tally.runs for tally in read_count_tallies(bank).values())


def set_aside_damage(bank: Bank, tell: Tell) -> None:
    """Move each unsound row to the SQL table `damaged`, so that no later answer is written over it."""
    damaged = [(part, row) for part in PRACTICE_PARTS for row in _rows(bank, part) if not is_sound(part, row)]
    if not damaged:
        return
    tell(
        f"Your practice record had {counted(len(damaged), 'damaged line')}, now left out. The rest is whole."
    )
    with suppress(Error), _writing(bank) as sql:  # a bank that cannot be written can still be read
        sql.execute("CREATE TABLE IF NOT EXISTS damaged (part TEXT, row TEXT)")
        sql.executemany("INSERT INTO damaged VALUES (?, ?)", [(part, repr(row)) for part, row in damaged])
        for part in PRACTICE_PARTS:
            sound = _sound_rows(bank, part)
            sql.execute(f"DELETE FROM {part}")
            for row in sound:
                store.write_row(sql, part, row)


def is_sound(part: str, row: Sequence[Any]) -> bool:
    """Whether practice could have left this row of `answers` or `counts`. One that is not spoils no other."""
    try:
        if not fits(part, row):
            return False
        if part == "counts":
            _, runs, *right = row
            return all(0 <= each <= runs < _MOST for each in right)
        rules, chart_row, up, *answers = row
        return _could_be(Answers(*answers), chart_row, up, _rules(rules))
    except UNSOUND:
        return False


def _rows(bank: Bank, part: str) -> list[tuple[Any, ...]]:
    with bank._database.transaction() as sql:
        return list(store.read_rows(sql, part))


def _sound_rows(bank: Bank, part: str) -> list[tuple[Any, ...]]:
    return [row for row in _rows(bank, part) if is_sound(part, row)]


def _could_be(answers: Answers, row: str, up: str, rules: Rules) -> bool:
    action, asked, missed, streak, turn = answers
    offered = action in plays_under(rules) and (action != "split" or row in PAIR_ROWS)
    adds_up = min(missed, streak) >= 0 and 0 < missed + streak <= asked <= turn < _MOST
    return row in ASKED_ROWS and up in UP_CARDS and offered and adds_up


@cache
def _rules(text: str) -> Rules:
    rules = codec.decode_rules(json.loads(text))
    if text != store.rules_text(rules):
        raise ValueError("rules are a key, so they have one spelling")
    return rules


@contextmanager
def _writing(bank: Bank) -> Iterator[Connection]:
    with bank._database.transaction(write=True) as sql:
        require_format(sql, PRACTICE_FORMAT)
        yield sql
