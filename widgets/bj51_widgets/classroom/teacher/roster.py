"""Who is on the board, and how far each is. It needs no solver, so it is never late."""

from bj51.classroom.plays import Kept
from bj51.classroom.pool import Pool
from bj51.text.money import counted
from bj51_widgets.presenter import State


class Roster:
    """It shows the first of the `wanted` queries that anyone has played, or else the activity played most."""

    def __init__(self, kept: Kept, *wanted: str) -> None:
        self.pool, self._unreadable = Pool(kept.hand_ins), kept.unreadable
        self.counts = self.pool.activities()
        played = {each.query: each for each in self.counts}
        self.activity = next((played[query] for query in (*wanted, *played) if query in played), None)
        self._register = self.pool.register(self.activity) if self.activity else {}
        self.hand_ins = tuple(self._register.values())

    def status(self, in_a_room: bool) -> str:
        if self.activity is None:
            return "Nobody has joined yet." if in_a_room else "No hand-ins yet."
        total, shown = sum(self.counts.values()), len(self.hand_ins)
        finished = sum(len(hand_in.deals) == self.activity.details.deals for hand_in in self.hand_ins)
        progress = f", {finished} finished" if in_a_room else ""
        others = f" {total - shown} more played other deals: choose them below." if total > shown else ""
        return f"{counted(shown, 'student')}{progress}.{others}"

    def describe(self, hide_names: bool) -> State:
        students = [
            {"play": hand_in.play, "name": None if hide_names else label, "done": len(hand_in.deals)}
            for label, hand_in in self._register.items()
        ]
        if hide_names:  # the order of the register would give names away
            students.sort(key=lambda student: str(student["play"]))
        return {
            "students": students,
            "deals": self.activity and self.activity.details.deals,
            "unreadable": [{"play": play, "why": why} for play, why in self._unreadable.items()],
            "activities": [[each.query, f"{each.title} ({count})"] for each, count in self.counts.items()],
            "activity": self.activity and self.activity.query,
            "own_query": self.activity.query if self.activity and self.activity.own else None,
        }
