"""A class's results in words and tables."""

from collections.abc import Sequence
from statistics import fmean

from bj51.classroom.activity import Activity
from bj51.classroom.pool import Student, edge_predicts, exact_edge
from bj51.classroom.scenes import SHUFFLED
from bj51.text.money import signed
from bj51_widgets.classroom.review import cost
from bj51_widgets.presenter import State


def averages(activity: Activity, students: Sequence[Student]) -> State:
    """From the exact edge to what the class won, a step at a time."""
    deals = fmean(len(student.deals) for student in students)
    worth, given_up, result = (
        fmean(getattr(student, name) for student in students) for name in ("worth", "given_up", "result")
    )
    scene, predicted = activity.details, edge_predicts(students)
    edge = (
        f"The exact edge of basic strategy on a fresh shoe is {signed(100 * exact_edge(scene.rules))}% of "
        f"each stake, which comes to {signed(predicted)} jbits over {round(deals, 1):g} shuffled "
        f"deal{'s' * (deals != 1)}."
    )
    other_luck = "Another seed will give other luck" + ", but for the cards that you set" * scene.stacked
    if activity.scene == SHUFFLED:
        dealt = [
            ["The exact edge predicts", signed(predicted)],
            ["Luck of the opening cards", signed(worth - predicted)],
        ]
    else:
        dealt = []
        edge += " These deals were chosen, not shuffled, so the prediction is their own exact value."
    return {
        "rows": [
            *dealt,
            ["These deals, played perfectly", signed(worth)],
            ["Given up by choices", signed(-given_up)],
            ["Predicted for those choices", signed(worth - given_up)],
            [
                "Luck, and the cards that you set" if scene.stacked else "Luck of the draw",
                signed(result - worth + given_up),
            ],
            ["Actual result", signed(result)],
        ],
        "notes": [
            edge,
            "Everyone had the same shoes, so the class shares its luck, and more students will not "
            f"average it away. {other_luck}.",
        ],
    }


def student_row(label: str, student: Student) -> State:
    hand_in = student.hand_in
    notes = [
        "" if student.finished else f"only {len(student.deals)} of {hand_in.activity.details.deals} deals",
        f"player {hand_in.player} in that browser" if hand_in.player > 1 else "",
    ]
    return {
        "name": label,
        "note": "; ".join(filter(None, notes)),
        "cells": [cost(student.given_up), signed(student.predicted), signed(student.result, 1)],
    }
