"""What the figures that grow by a button share. static/lessons/moving/batches.js draws the buttons."""

from collections.abc import Sequence

from bj51_widgets.message import Message
from bj51_widgets.presenter import State

FIGURE_STYLES = ("choices.css", "plots/figure.css")
_SIZES = (1, 10, 100, 1000)


def batch_buttons(so_far: int, most: int, sizes: Sequence[int] = _SIZES) -> State:
    return {"sizes": list(sizes), "full": so_far >= most}


def batch_asked(message: Message, so_far: int, most: int, sizes: Sequence[int] = _SIZES) -> int:
    """How many more a tap asks for, as far as there is room."""
    return min(message.number("size", 1, max(sizes)), most - so_far)
