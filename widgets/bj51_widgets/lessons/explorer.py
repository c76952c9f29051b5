"""An Altair chart under rows of buttons that redraw it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

import altair as alt
import ipywidgets

from bj51.errors import Error, quote, whole_number
from bj51_widgets.lessons.charts import VEGA_LITE, render
from bj51_widgets.lessons.working import WorkingPanel
from bj51_widgets.old_panel import Message, State

_ROOM_FOR_TITLES = 110  # px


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


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    """Shows `draw(name=value, ...)` for the chosen values.

    With `again`, a button of that label calls `draw` with the next `seed`, which starts at 1.
    """

    def __init__(self, draw: Callable[..., alt.LayerChart], again: str = "", **choices: Choice) -> None:
        self._draw, self._output = draw, ipywidgets.Output()
        self.controls = _Controls(self._redraw, again, choices)
        super().__init__([self.controls, self._output])

    def __repr__(self) -> str:
        return str(self._data["text/plain"])

    def _redraw(self, arguments: dict[str, object]) -> str:
        self._data, self._metadata = render(self._draw(**arguments).to_dict())
        # The page empties the output before it draws, which must not pull the text below up and down.
        self._output.layout.min_height = f"{self._data[VEGA_LITE].get('height', 0) + _ROOM_FOR_TITLES}px"
        self._output.outputs = (
            {"output_type": "display_data", "data": self._data, "metadata": self._metadata},
        )
        return repr(self)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # Where there is no kernel, a viewer shows the first chart.
        return {**super()._repr_mimebundle_(**kwargs), **self._data}, self._metadata


class _Controls(WorkingPanel):
    script = "lessons/explorer.js"
    styles: ClassVar[tuple[str, ...]] = ("lessons/choices.css",)

    def __init__(
        self, redraw: Callable[[dict[str, object]], str], again: str, choices: dict[str, Choice]
    ) -> None:
        self._redraw, self._again, self._choices = redraw, again, choices
        self._chosen, self._seed = {name: choice.start for name, choice in choices.items()}, 1
        redraw(self._arguments(self._chosen, self._seed))
        self._spoken = ""
        super().__init__()
        self._publish()

    def _arguments(self, chosen: dict[str, int], seed: int) -> dict[str, object]:
        values = {name: self._choices[name].values[place] for name, place in chosen.items()}
        return {**values, "seed": seed} if self._again else values

    def _show(self, chosen: dict[str, int], seed: int) -> None:
        self._spoken = self._work("Working it out…", lambda: self._redraw(self._arguments(chosen, seed)))
        self._chosen, self._seed = chosen, seed

    def _do_choose(self, message: Message) -> None:
        name = message.text("name")
        if name not in self._choices:
            raise Error(f"There is no choice {quote(name)} here. Reload the page.")
        place = whole_number(message.get("option", int), "The option", 0, len(self._choices[name].values) - 1)
        self._show({**self._chosen, name: place}, self._seed)

    def _do_again(self, message: Message) -> None:
        self._show(self._chosen, self._seed + 1)

    def _describe(self) -> State:
        choices = [
            {
                "name": name,
                "label": choice.label,
                "options": list(choice.options),
                "chosen": self._chosen[name],
            }
            for name, choice in self._choices.items()
        ]
        return {"choices": choices, "again": self._again, "progress": self._progress, "spoken": self._spoken}
