"""The exercises of "Learning without being told"."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from bj51.policies import textbook_edge, textbook_values
from bj51.text.money import signed
from bj51_widgets.lessons.exercise import Exercise

Values = dict[str, float]

_book = cache(textbook_values)


def _tables(random: Random) -> Iterator[tuple[Values, float]]:
    yield {"hit": -0.4, "stand": -0.2}, 0.1
    for size, epsilon in product((2, 3, 4), (0.3, 0, 1, 0.05)):
        values = (hundredths / 100 for hundredths in random.sample(range(-90, 90), size))
        yield dict(zip(("hit", "stand", "double", "split"), values, strict=False)), epsilon


def _shared(values: Values, epsilon: float) -> Values:
    best = max(values.values())
    return {action: epsilon / len(values) + (1 - epsilon) * (values[action] == best) for action in values}


def _others_only(values: Values, epsilon: float) -> Values:
    best = max(values.values())
    return {
        action: 1 - epsilon if values[action] == best else epsilon / (len(values) - 1) for action in values
    }


def _hits(total: int, up: int, usable: int) -> bool:
    stand, hit = _book()[total, up, usable]
    return hit > stand


def _graded() -> str:
    return (
        f"That is the whole of the best policy, and its exact return is {signed(textbook_edge(), 4)} a hand."
    )


average = Exercise(
    lambda average, tries, reward: (average * tries + reward) / (tries + 1),
    product([0.5, -0.25, 0], [3, 1, 99, 0], [-1, 1, 0, 2]),
    mistakes={
        "It gives the new reward as much weight as all the old ones.": lambda old, _, new: (old + new) / 2,
        "It keeps the whole of the old average. Move by the reward less the average.": lambda old, n, new: (
            old + new / (n + 1)
        ),
        "It moves away from the reward.": lambda old, n, new: old - (new - old) / (n + 1),
    },
    praise="Make the step a fixed share, and old rewards fade. That suits a learner whose play is improving.",
)

explore = Exercise(
    _shared,
    _tables,
    mistakes={
        "A choice at random may fall on the best action too.": _others_only,
        "It explores when it should not: epsilon is the chance of a random choice.": lambda values, epsilon: (
            _shared(values, 1 - epsilon)
        ),
        "It favours the lowest value.": lambda values, epsilon: _shared(
            {action: -value for action, value in values.items()}, epsilon
        ),
    },
    praise="It is simpler than curiosity, but it goes on hitting 20 now and then for ever.",
)

book = Exercise(
    _hits,
    [(total, up, usable) for usable, total, up in product((0, 1), range(12, 22), range(1, 11))],
    mistakes={
        "It plays a usable ace as if there were none.": lambda total, up, _: _hits(total, up, 0),
        "It takes an ace up for a small card, since its number is 1.": lambda total, up, usable: _hits(
            total, max(up, 2), usable
        ),
        "That is the dealer’s own rule, which never looks at the up card.": lambda total, up, _: total < 17,
    },
    praise=_graded,
)
