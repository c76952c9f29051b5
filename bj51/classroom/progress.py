"""One student's way through an activity, and the file that keeps it across reloads."""

import hashlib
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bj51.classroom.activity import BANK_JBITS, Actions, Activity, Deal, check_finished, replay
from bj51.classroom.hand_in import MOST_PLAYERS, HandIn, check_play_id, new_play_id
from bj51.classroom.pins import Lock
from bj51.classroom.records import saving
from bj51.classroom.text import check_name
from bj51.errors import Error, on_disk, whole_number
from bj51.game.round import Round
from bj51.game.set_deal import view_after
from bj51.saving.records import Record
from bj51.view import View

MOST_KEPT = 200  # plays in each browser; beyond these, the stale ones go
STALE_SECONDS = 90 * 86_400  # so that nobody can push out a classmate's play by joining many times


@dataclass(frozen=True)
class Progress:
    """A reset brings the same cards back, so only the first play of each deal is scored."""

    activity: Activity
    play: str = field(default_factory=new_play_id)
    player: int = 1  # how many have begun this activity in this browser
    name: str = ""  # a guest has none
    scored: tuple[Actions, ...] = ()
    run: tuple[Actions, ...] = ()  # the deals since the last reset; the last may be open
    practice: int = 0  # how many deals had been scored at the last reset
    version: int = 0
    lock: Lock | None = None  # a guest has none, nor has a play of format 1

    @property
    def deal_in_hand(self) -> Deal:
        """Or the first, before it is dealt."""
        return self.activity.deals[max(len(self.run), 1) - 1]

    @property
    def round(self) -> Round | None:
        return replay(self.deal_in_hand, self.run[-1]) if self.run else None

    @property
    def view(self) -> View:
        deal = self.deal_in_hand
        stakes, actions = (deal.stakes, self.run[-1]) if self.run else ((), ())
        return view_after(deal, stakes, actions, rules=deal.rules, opening_jbits=BANK_JBITS)

    @property
    def balance_cents(self) -> int:
        """The practice bank, after every deal since the last reset."""
        earlier = [replay(*played) for played in zip(self.activity.deals, self.run[:-1], strict=False)]
        return self.view.balance_cents + sum(round_.net_cents or 0 for round_ in earlier)

    @property
    def open(self) -> bool:
        return self.round is not None and self.round.open

    @property
    def finished(self) -> bool:
        return len(self.run) == self.activity.details.deals and not self.open

    @property
    def complete(self) -> bool:
        """Every deal has been scored, though a repeat may be under way."""
        return len(self.scored) == self.activity.details.deals

    def why_not_deal(self) -> str | None:
        if self.open:
            return "A round is in play. Finish it before the next deal."
        return "That was the last deal. See your review." if self.finished else None

    def deal(self) -> "Progress":
        if reason := self.why_not_deal():
            raise Error(reason)
        return self._with_run((*self.run, ()))

    def act(self, action: str) -> "Progress":
        if not self.open:
            raise Error("No hand is in play. Deal first.")
        return self._with_run((*self.run[:-1], (*self.run[-1], action)))

    def reset(self) -> "Progress":
        if len(self.run) > len(self.scored) and self.run[-1]:
            raise Error("Finish this deal first, since it is scored. If it is not yours, press “Not you?”.")
        return replace(self, run=(), practice=len(self.scored), version=self.version + 1)

    def named(self, name: str) -> "Progress":
        return replace(self, name=check_name(name), version=self.version + 1)

    def hand_in(self, name: str) -> HandIn:
        return HandIn(check_name(name), self.activity, self.play, self.player, self.scored)

    def _with_run(self, run: tuple[Actions, ...]) -> "Progress":
        moved = replace(self, run=run, version=self.version + 1)
        if not moved.open and len(run) > len(self.scored):
            return replace(moved, scored=(*self.scored, run[-1]))
        return moved


class Saved(NamedTuple):
    readable: list[Progress]
    problems: list[str]


class SavedPlays:
    """The plays of one activity in one browser. Each has its own file, so no tab writes over another's."""

    def __init__(self, folder: Path, activity: Activity) -> None:
        self._folder, self.activity = folder / "class", activity
        rest = activity.query if activity.own else activity.seed
        self._stem = f"{activity.tag}-{hashlib.sha256(rest.encode()).hexdigest()[:16]}"

    def plays(self) -> Saved:
        """A file that cannot be read spoils no other."""
        found = Saved([], [])
        for path in sorted(self._folder.glob(f"{self._stem}*.json")):
            try:
                if progress := self._record(path).read():
                    found.readable.append(progress)
            except Error as error:
                found.problems.append(str(error))
        return found

    def load(self, play: str) -> Progress | None:
        return self._record_of(play).read()

    def save(self, progress: Progress) -> None:
        record = self._record_of(progress.play)
        with on_disk("That could not be saved, so it was not done"):
            self._folder.parent.mkdir(exist_ok=True)  # never its parent, which may be a deleted room
            self._folder.mkdir(exist_ok=True)
            record.write({**vars(progress), "activity": vars(progress.activity)})
        with suppress(OSError):  # another tab may be tidying too
            others = set(self._folder.glob("*.json")) - {record.path}
            for old in sorted(others, key=lambda kept: -kept.stat().st_mtime)[MOST_KEPT - 1 :]:
                if time.time() - old.stat().st_mtime > STALE_SECONDS:
                    old.unlink()

    def erase(self, progress: Progress) -> None:
        with saving("The removal"):
            self._record_of(progress.play).erase()
            for draft in self._folder.glob(f".{'?' * 16}.part"):  # earlier releases' do not say whose
                draft.unlink(missing_ok=True)

    def _record_of(self, play: str) -> Record[Progress]:
        """An earlier release's stays where it is."""
        earlier = self._record(self._folder / f"{self._stem}.json")
        with suppress(Error):
            if (kept := earlier.read()) and kept.play == play:
                return earlier
        return self._record(self._folder / f"{self._stem}-{check_play_id(play)}.json")

    def _record(self, path: Path) -> Record[Progress]:
        return Record(path, "A saved play of these deals", partial(_parse, activity=self.activity), version=2)


def _parse(stored: dict[str, Any], activity: Activity) -> Progress:
    scored, run = (_read_deals(stored[part], activity) for part in ("scored", "run"))
    if stored["activity"] != vars(activity) or len(run) > len(scored) + 1:
        raise ValueError("not this activity's play")
    check_finished(activity, scored)
    return Progress(
        activity,
        check_play_id(str(stored["play"])),
        whole_number(stored["player"], "player", 1, MOST_PLAYERS),
        check_name(stored["name"]) if stored["name"] else "",
        scored,
        run,
        whole_number(stored["practice"], "practice", 0, len(scored)),
        whole_number(stored["version"], "version", 0, 2**53),
        _read_lock(*stored["lock"]) if stored["format"] > 1 and stored["lock"] else None,
    )


def _read_lock(digest: str, wrong_guesses: int, last_guess: int) -> Lock:
    return Lock(str(digest), int(wrong_guesses), int(last_guess))


def _read_deals(stored: object, activity: Activity) -> tuple[Actions, ...]:
    if not isinstance(stored, list):
        raise TypeError("not a list of deals")
    deals = tuple(tuple(actions) for actions in stored)
    check_run(deals, activity)
    return deals


def check_run(run: tuple[Actions, ...], activity: Activity) -> None:
    """As `check_finished`, but the last deal may be open."""
    check_finished(activity, run[:-1])
    if run:
        replay(activity.deals[len(run) - 1], run[-1])
