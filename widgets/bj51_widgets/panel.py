"""`Panel(presenter)` is what a cell shows: a widget under Jupyter, and a plain holder on the static site.

`ChartPanel` is for a presenter whose state has "charts", a list of specs from `vega_lite.fitted`.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

try:
    from bj51_widgets.hosts.jupyter import JupyterChartPanel as ChartPanel
    from bj51_widgets.hosts.jupyter import JupyterPanel as Panel
except ImportError:
    from bj51_widgets.hosts.plain import PlainChartPanel as ChartPanel  # type: ignore[assignment]
    from bj51_widgets.hosts.plain import PlainPanel as Panel  # type: ignore[assignment]

__all__ = ["ChartPanel", "Panel", "shown_in"]


def shown_in(panel: Any, *shared: str) -> Callable[[Any], type]:
    """Turns a presenter's class into the widget that a cell calls, with its name, arguments and docstring.

    The presenter's members that are named in `shared` are the widget's too.
    """

    def widget(presenter: Any) -> type:
        @wraps(presenter.__init__)
        def init(self: Any, *args: Any, **kwargs: Any) -> None:
            panel.__init__(self, presenter(*args, **kwargs))

        members = {"__init__": init, "__doc__": presenter.__doc__, "__module__": presenter.__module__}
        return type(presenter.__name__, (panel,), members | {name: _shared(name) for name in shared})

    return widget


def _shared(name: str) -> property:
    def change(widget: Panel, value: object) -> None:
        setattr(widget.presenter, name, value)
        widget.presenter.publish()

    return property(lambda widget: getattr(widget.presenter, name), change)
