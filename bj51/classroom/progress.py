"""One student's way through an activity, and the file that keeps it across reloads."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from bj51.atomic import replace_text
from bj51.classroom.activity import BANK_JBITS, RULES, STAKES, Actions, Activity, replay
from bj51.classroom.hand_in import MOST_PLAYERS, HandIn, check_play_id, new_play_id
from bj51.classroom.text import check_name
from bj51.errors import Error, whole_number
from bj51.game.round import Round
from bj51.set_deal import view_after
from bj51.view import View

FORMAT_VERSION = 1
MOST_KEPT = 50  # activities for each visitor; the one played longest ago goes first


@dataclass(frozen=True)
class Progress:
    """A reset brings the same cards back, so only the first play of each deal is scored."""

    activity: Activity
    play: str = field(default_factory=new_play_id)
    player: int = 1  # how many have begun this activity in this browser
    name: str = ""
    scored: tuple[Actions, ...] = ()
    run: tuple[Actions, ...] = ()  # the deals since the last reset; the last may be open
    practice: int = 0  # how many deals had been scored at the last reset
    version: int = 0

    @property
    def round(self) -> Round | None:
        return replay(self.activity.deals[len(self.run) - 1], self.run[-1]) if self.run else None

    @property
    def view(self) -> View:
        """The deal in hand, or the table before the first."""
        deal = self.activity.deals[max(len(self.run), 1) - 1]
        stakes, actions = (STAKES, self.run[-1]) if self.run else ((), ())
        return view_after(deal, stakes, actions, rules=RULES, opening_jbits=BANK_JBITS)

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
            raise Error("Finish this deal first. Its first play is the one that is scored.")
        return replace(self, run=(), practice=len(self.scored), version=self.version + 1)

    def for_next_player(self) -> "Progress":
        return Progress(self.activity, player=min(self.player + 1, MOST_PLAYERS), version=self.version + 1)

    def hand_in(self, name: str) -> HandIn:
        if not self.scored:
            raise Error("There is nothing to hand in yet. Finish a deal first.")
        return HandIn(check_name(name), self.activity, self.play, self.player, self.scored)

    def _with_run(self, run: tuple[Actions, ...]) -> "Progress":
        moved = replace(self, run=run, version=self.version + 1)
        if not moved.open and len(run) > len(self.scored):
            return replace(moved, scored=(*self.scored, run[-1]))
        return moved


def load(folder: Path, activity: Activity) -> Progress | None:
    """What `folder` keeps of this activity. A file that cannot be read is reported, and left as it is."""
    way_out = "It was left as it is. To start afresh, open this link in a private window."
    try:
        stored = json.loads(_path(folder, activity).read_bytes())
        newer = stored["format"] > FORMAT_VERSION
        progress = None if newer else _from_stored(stored, activity)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Error(f"Your saved play cannot be read: {error.strerror}. {way_out}") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Error(f"Your saved play of these deals is damaged. {way_out}") from None
    if newer:
        raise Error(f"Your saved play of these deals is from a newer bj51. {way_out}")
    return progress


def save(folder: Path, progress: Progress) -> None:
    path = _path(folder, progress.activity)
    stored = {"format": FORMAT_VERSION, **vars(progress), "activity": vars(progress.activity)}
    try:
        path.parent.mkdir(exist_ok=True)
        replace_text(path, json.dumps(stored) + "\n")
    except OSError as error:
        raise Error(f"That could not be saved, so it was not done: {error.strerror}. Try again.") from None
    with suppress(OSError):  # another tab may be tidying too
        others = sorted(set(path.parent.glob("*.json")) - {path}, key=lambda kept: -kept.stat().st_mtime)
        for old in others[MOST_KEPT - 1 :]:
            old.unlink()


def _path(folder: Path, activity: Activity) -> Path:
    digest = hashlib.sha256(activity.seed.encode()).hexdigest()[:16]
    return folder / "class" / f"{activity.scene}-{digest}.json"


def _from_stored(stored: dict[str, object], activity: Activity) -> Progress:
    scored, run = (_read_deals(stored[part], activity) for part in ("scored", "run"))
    closed = [*zip(activity.deals, scored, strict=False), *zip(activity.deals, run[:-1], strict=False)]
    if stored["activity"] != vars(activity) or len(run) > len(scored) + 1:
        raise ValueError("not this activity's play")
    if any(replay(deal, actions).open for deal, actions in closed):
        raise ValueError("a deal was left unfinished")
    return Progress(
        activity,
        check_play_id(str(stored["play"])),
        whole_number(stored["player"], "player", 1, MOST_PLAYERS),
        check_name(stored["name"]) if stored["name"] else "",
        scored,
        run,
        whole_number(stored["practice"], "practice", 0, len(scored)),
        whole_number(stored["version"], "version", 0, 2**53),
    )


def _read_deals(stored: object, activity: Activity) -> tuple[Actions, ...]:
    if not isinstance(stored, list):
        raise TypeError("not a list of deals")
    deals = tuple(tuple(actions) for actions in stored)
    for number, actions in enumerate(deals):
        replay(activity.deals[number], actions)
    return deals
