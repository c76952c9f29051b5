"""Many hand-ins as one class: who counts, how each did, and which choices were missed most."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import bj51
from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import HandIn, read_hand_in
from bj51.classroom.review import DealReview, JudgedChoice, review_deal
from bj51.classroom.sheet import write_sheet
from bj51.classroom.text import as_cell, name_order
from bj51.errors import Error, quote
from bj51.rules import CENTS_PER_JBIT, Rules

MOST_FILES = 120  # at once
MOST_STUDENTS = 300


class Student(NamedTuple):
    label: str  # the name, tagged if another student has it too
    hand_in: HandIn
    deals: tuple[DealReview, ...]

    @property
    def worth(self) -> float:
        return sum(deal.worth for deal in self.deals)

    @property
    def given_up(self) -> float:
        return sum(deal.given_up for deal in self.deals)

    @property
    def predicted(self) -> float:
        return self.worth - self.given_up

    @property
    def result(self) -> float:
        return sum(deal.result for deal in self.deals)

    @property
    def finished(self) -> bool:
        return len(self.deals) == self.hand_in.activity.details.deals

    @property
    def standing(self) -> tuple[int, float, str]:
        """Sorts the best score first. Fewer deals give up less, so those who stopped early come last."""
        return -len(self.deals), self.given_up, self.hand_in.play


class Miss(NamedTuple):
    deal: int
    missed: int
    cost: float  # the average given up by those who missed it
    other_spot_matters: bool
    choosers: dict[str, list[str]]  # for each action, the labels of those who chose it
    usual: JudgedChoice  # with the cards that most saw, since earlier choices may have drawn others
    saw_usual: int

    @property
    def faced(self) -> int:
        return sum(map(len, self.choosers.values()))

    @property
    def title(self) -> str:
        return f"Deal {self.deal}, {self.usual.seat.lower()}: {self.usual.situation}"


class Pool:
    """Each play once. Plays are told apart by their ids, never by names or choices."""

    def __init__(self, hand_ins: Iterable[HandIn] = ()) -> None:
        self._plays = {hand_in.play: hand_in for hand_in in hand_ins}

    @property
    def hand_ins(self) -> set[HandIn]:
        return set(self._plays.values())

    def add(self, data: bytes) -> str | None:
        """Count a file. Returns a remark if there is one; a bad file raises, and changes nothing."""
        new, note = read_hand_in(data)
        return " ".join(filter(None, [self.add_play(new), note])) or None

    def add_play(self, new: HandIn) -> str | None:
        old = self._plays.get(new.play)
        if old is None:
            if len(self._plays) >= MOST_STUDENTS:
                raise Error(f"The pool is full: it holds {MOST_STUDENTS} students. Remove some, or clear it.")
            self._plays[new.play] = new
            return None
        shorter, longer = sorted([new, old], key=lambda hand_in: len(hand_in.deals))
        if new.activity != old.activity or longer.deals[: len(shorter.deals)] != shorter.deals:
            raise Error(f"It claims to be {quote(old.name)}’s play, but differs. One of the two was edited.")
        self._plays[new.play] = longer
        remarks = [f"The same play as {quote(old.name)} handed in, so it counts once."]
        if len(old.deals) != len(new.deals):
            remarks.append(f"The copy with {len(longer.deals)} deals is used.")
        if old.name != new.name:
            remarks.append(f"This copy is named {quote(new.name)}; {quote(longer.name)} is kept.")
        return " ".join(remarks)

    def activities(self) -> dict[Activity, int]:
        """How many students played each activity, the commonest first."""
        return dict(Counter(hand_in.activity for hand_in in self._plays.values()).most_common())

    def register(self, activity: Activity) -> dict[str, HandIn]:
        """Those who have begun `activity`, in order of name, by their labels."""
        plays = [hand_in for hand_in in self._plays.values() if hand_in.activity == activity]
        plays.sort(key=lambda hand_in: (name_order(hand_in.name), hand_in.play))
        namesakes = Counter(hand_in.name for hand_in in plays)
        register: dict[str, HandIn] = {}
        for hand_in in plays:
            label = hand_in.tagged_name if namesakes[hand_in.name] > 1 else hand_in.name
            while label in register:  # someone has typed another's tag
                label += "′"
            register[label] = hand_in
        return register

    def students(
        self, activity: Activity, on_progress: Callable[[int, int], None] = lambda done, total: None
    ) -> list[Student]:
        """Those who have finished a deal of it, with every value worked out afresh from their choices."""
        playing = {label: hand_in for label, hand_in in self.register(activity).items() if hand_in.deals}
        students: list[Student] = []
        for label, hand_in in playing.items():
            reviews = []
            for deal, actions in zip(activity.deals, hand_in.deals, strict=False):
                on_progress(len(students), len(playing))
                reviews.append(review_deal(deal, actions))
            students.append(Student(label, hand_in, tuple(reviews)))
        return students


def most_missed(students: Sequence[Student]) -> list[Miss]:
    """Each choice that anyone missed: the most often missed first, then the dearest."""
    faced: dict[tuple[int, str, str, str], dict[str, JudgedChoice]] = defaultdict(dict)
    for student in students:
        for number, deal in enumerate(student.deals, 1):
            for choice in deal.choices:
                choices = faced[number, choice.seat, choice.situation, choice.verdict.action]
                if choice.missed or student.label not in choices:  # a resplit can ask the same again
                    choices[student.label] = choice
    misses = [
        _miss(number, choices)
        for (number, *_), choices in faced.items()
        if any(choice.missed for choice in choices.values())
    ]
    return sorted(misses, key=lambda miss: (-miss.missed, -miss.cost))


def _miss(deal: int, choices: dict[str, JudgedChoice]) -> Miss:
    """`choices` are by student."""
    wrong = [choice for choice in choices.values() if choice.missed]
    seen = Counter(tuple(choice.round.face_up) for choice in choices.values())

    def saw(choice: JudgedChoice) -> int:
        return seen[tuple(choice.round.face_up)]

    # A hand that may double comes first, so that every action that anyone chose has a value.
    usual = max(choices.values(), key=lambda choice: (len(choice.verdict.values), saw(choice)))
    choosers = {
        action: [label for label, choice in choices.items() if choice.action == action]
        for action in usual.verdict.values
    }
    return Miss(
        deal,
        missed=len(wrong),
        cost=sum(choice.given_up for choice in wrong) / len(wrong),
        other_spot_matters=all(choice.other_spot_matters for choice in choices.values()),
        choosers=choosers,
        usual=usual,
        saw_usual=saw(usual),
    )


@lru_cache(maxsize=16)
def exact_edge(rules: Rules) -> float:
    """Basic strategy's net for each jbit staked off the top of a fresh shoe, on either spot."""
    return bj51.chart_edge(rules=rules)


def edge_predicts(students: Sequence[Student]) -> float:
    """For the average student's first stakes, had the deals been shuffled."""
    staked = sum(sum(deal.round.stakes) for student in students for deal in student.deals)
    return exact_edge(students[0].hand_in.activity.details.rules) * staked / len(students)


def write_scores(students: Sequence[Student]) -> bytes:
    """A row for each student, for a mark book. Whole cents survive every spreadsheet's locale."""
    head = "name scene seed player deals choices missed given_up_cents predicted_cents result_cents"
    rows = []
    for student in students:
        activity = student.hand_in.activity
        choices = [choice for deal in student.deals for choice in deal.choices]
        scene = as_cell(activity.heading) if activity.own else activity.scene
        who = [as_cell(student.label), scene, as_cell(activity.seed), student.hand_in.player]
        counts = [len(student.deals), len(choices), sum(choice.missed for choice in choices)]
        jbits = (student.given_up, student.predicted, student.result)
        rows.append([*who, *counts, *(round(value * CENTS_PER_JBIT) for value in jbits)])
    return write_sheet([head.split(), *rows])
