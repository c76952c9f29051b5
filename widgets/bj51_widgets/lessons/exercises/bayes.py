"""The exercises of "Is this shoe short of tens?"."""

from collections.abc import Callable
from functools import partial
from itertools import count, product
from math import perm

from bj51_widgets.lessons.exercise import Exercise

Likelihood = Callable[[int, int, int], float]  # from the tens in the shoe, and the tens and others seen

_FAIR, _SHORT, _OTHERS = 96, 72, 216
_MISSING = (0, 12, 24, 36)


def _dealt(held: int, tens: int, others: int) -> float:
    return perm(held, tens) * perm(_OTHERS, others) / perm(held + _OTHERS, tens + others)


def _put_back(held: int, tens: int, others: int) -> float:
    return float(held**tens * _OTHERS**others / (held + _OTHERS) ** (tens + others))


def _smile(ten: float, if_ten: float, if_not: float) -> float:
    return ten * if_ten / (ten * if_ten + (1 - ten) * if_not)


def _in_a_row(prior: float, sure: float, likelihood: Likelihood = _dealt) -> int:
    beliefs = (_smile(prior, likelihood(_SHORT, 0, run), likelihood(_FAIR, 0, run)) for run in count())
    return next(run for run, belief in enumerate(beliefs) if belief >= sure)


def _weights(tens: int, others: int, likelihood: Likelihood = _dealt) -> dict[int, float]:
    return {missing: likelihood(_FAIR - missing, tens, others) for missing in _MISSING}


def _how_many(tens: int, others: int, likelihood: Likelihood = _dealt) -> dict[int, float]:
    weights = _weights(tens, others, likelihood)
    return {missing: weight / sum(weights.values()) for missing, weight in weights.items()}


def _a_rare_cheat() -> str:
    return (
        f"To be 95% sure takes {_in_a_row(0.5, 0.95)} such cards from even odds, "
        f"and {_in_a_row(0.01, 0.95)} from 1 in 100."
    )


smile = Exercise(
    _smile,
    product([0.3, 0.1, 0.5], [0.8, 0.4, 1], [0.1, 0.4, 0]),
    mistakes={
        "That is the chance of a smile given a ten. Turn it round.": lambda ten, if_ten, if_not: if_ten,
        "It leaves out the prior.": lambda ten, if_ten, if_not: _smile(0.5, if_ten, if_not),
        "That is the product. Divide it by the sum of both products.": lambda ten, if_ten, _: ten * if_ten,
        "That is the chance of any other card.": lambda ten, if_ten, if_not: 1 - _smile(ten, if_ten, if_not),
    },
    praise="If he smiles as often without a ten as with one, a smile leaves the prior just as it was.",
)

run = Exercise(
    _in_a_row,
    [*product([0.5, 0.1, 0.01], [0.95, 0.6, 0.99]), (0.5, 0.5), (0.9, 0.8)],
    mistakes={
        "It starts from even odds, whatever the prior.": lambda prior, sure: _in_a_row(0.5, sure),
        "It counts one card too many.": lambda prior, sure: _in_a_row(prior, sure) + 1,
        "It puts each card back, but a dealt card stays out.": partial(_in_a_row, likelihood=_put_back),
    },
    praise=_a_rare_cheat,
)

missing = Exercise(
    _how_many,
    [(1, 0), (0, 0), (0, 1), (5, 15), (25, 75), (40, 60), (65, 80)],
    mistakes={
        "Those are the likelihoods. Scale them to add up to 1.": _weights,
        "It has the tens and the other cards the wrong way round.": lambda tens, others: _how_many(
            others, tens
        ),
        "It puts each card back, but a dealt card stays out.": partial(_how_many, likelihood=_put_back),
    },
    praise="Bayes’ rule only shares belief among the hypotheses that you list. It cannot think of another.",
)
