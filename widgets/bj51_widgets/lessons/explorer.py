"""A chart under rows of buttons that redraw it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from bj51.errors import Error, quote
from bj51_widgets.message import Message
from bj51_widgets.panel import ChartPanel, shown_in
from bj51_widgets.plots import vega_lite
from bj51_widgets.presenter import Presenter, State


class Drawing(Protocol):
    """An Altair chart."""

    def to_dict(self) -> dict[str, Any]: ...


class Choice:
    """One row of buttons. `options` maps each button's label to its value; plain numbers label themselves."""

    def __init__(
        self, label: str, options: Mapping[str, object] | Sequence[int], start: object = None
    ) -> None:
        self.label = label
        self.options = dict(options) if isinstance(options, Mapping) else {f"{n:,}": n for n in options}
        self.values = list(self.options.values())
        if not self.values or not (start is None or start in self.values):
            raise Error(f"A choice starts at one of its options {quote(self.values)}, not {quote(start)}.")
        self.start = 0 if start is None else self.values.index(start)


class _Setting(NamedTuple):
    chosen: dict[str, int]  # the place of each choice's option
    seed: int = 1


@shown_in(ChartPanel)
class Explorer(Presenter):
    """Shows `draw(name=value, ...)` for the chosen values.

    With `again`, a button of that label calls `draw` with the next `seed`, which starts at 1.
    """

    script = "lessons/explorer.js"
    styles = ("meter.css", "choices.css")

    def __init__(self, draw: Callable[..., Drawing], again: str = "", **choices: Choice) -> None:
        super().__init__()
        self._draw, self._again, self._choices = draw, again, choices
        self._shown = self._asked = _Setting({name: choice.start for name, choice in choices.items()})
        self._chart = _spec(draw, self._arguments(self._shown))
        self._spoken = ""

    def __repr__(self) -> str:
        return vega_lite.in_words(self._chart)

    @property
    def _setting(self) -> _Setting:
        """The buttons that are down. They run ahead of the chart, so that quick taps add up."""
        return self._asked if self.progress() else self._shown

    def do_choose(self, message: Message) -> None:
        name = message.one_of("name", self._choices, "choice")
        place = message.number("option", 0, len(self._choices[name].values) - 1)
        self._ask(_Setting({**self._setting.chosen, name: place}, self._setting.seed))

    def do_again(self, message: Message) -> None:
        self._ask(_Setting(self._setting.chosen, self._setting.seed + 1))

    def _arguments(self, setting: _Setting) -> dict[str, object]:
        values = {name: self._choices[name].values[place] for name, place in setting.chosen.items()}
        return {**values, "seed": setting.seed} if self._again else values

    def _ask(self, setting: _Setting) -> None:
        self._asked, draw, arguments = setting, self._draw, self._arguments(setting)
        # A lambda cannot be pickled, which keeps the notebook's own function in the notebook's Python.
        self.start_metered_job(
            "Working it out…", lambda report: _spec(draw, arguments), partial(self._show, setting)
        )

    def _show(self, setting: _Setting, chart: vega_lite.Spec) -> None:
        self._shown, self._chart, self._spoken = setting, chart, vega_lite.in_words(chart)

    def describe(self) -> State:
        chosen = self._setting.chosen
        choices = [
            {"name": name, "label": choice.label, "options": list(choice.options), "chosen": chosen[name]}
            for name, choice in self._choices.items()
        ]
        return {"choices": choices, "again": self._again, "spoken": self._spoken, "charts": [self._chart]}


def _spec(draw: Callable[..., Drawing], arguments: Mapping[str, object]) -> vega_lite.Spec:
    return vega_lite.fitted(draw(**arguments).to_dict())
