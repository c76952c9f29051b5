"""A presenter as an AnyWidget, and with its charts under it."""

import os
from typing import Any

import anywidget
import ipywidgets
import traitlets

from bj51_widgets.hosts import sources
from bj51_widgets.plots import vega_lite
from bj51_widgets.presenter import Presenter

_ROOM_FOR_TITLES = 110  # px


class JupyterPanel(anywidget.AnyWidget):
    state = traitlets.Dict().tag(sync=True)

    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self._esm = sources.widget_module(presenter.script)
        self._css = sources.style_sheet("kit.css", sources.LAB_STYLES, *presenter.styles)
        super().__init__()
        self.on_msg(lambda _, content, buffers: presenter.receive(content, buffers or ()))
        presenter.attach(
            lambda state: setattr(self, "state", state), lambda label, data: self.send(label, [data])
        )

    @property
    def mount(self) -> dict[str, Any]:
        """What the exhibit's client needs to draw this, with no widget manager."""
        mount = {"id": self.model_id, "script": self.presenter.script, "styles": list(self.presenter.styles)}
        if "VOILA_BASE_URL" not in os.environ:  # a notebook would save the rest, for nothing
            return mount
        # Voila's page can be pressed as it streams in, and is spared a request for each style sheet.
        css = {name: sources.style_sheet(name) for name in ("kit.css", *self.presenter.styles)}
        return {**mount, "state": self.state, "css": css}

    def send_state(self, key: Any = None) -> None:
        """A state holds no buffers, and ipywidgets' search for them takes as long as the click's own work."""
        if key == "state":
            self._send({"method": "update", "state": {"state": self.state}, "buffer_paths": []})
        else:
            super().send_state(key)

    def set_state(self, sync_data: object) -> None:
        """Traits are output only, so whatever a page writes to them is dropped."""

    def close(self) -> None:
        if hasattr(self, "presenter"):  # ipywidgets also closes a widget whose arguments were refused
            self.presenter.close()
        super().close()

    def __repr__(self) -> str:
        return repr(self.presenter)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # anywidget cuts the text short, and the text is all that a static viewer and nbval see.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/plain": repr(self)}, {**metadata, "bj51": self.mount}


class JupyterChartPanel(ipywidgets.VBox):  # type: ignore[misc]
    """A `panel` over an output that mirrors its state's "charts", for the front end's own Vega to draw."""

    def __init__(self, presenter: Presenter) -> None:
        self.presenter, self.panel, self._output = presenter, JupyterPanel(presenter), ipywidgets.Output()
        super().__init__([self.panel, self._output])
        self._charts: list[vega_lite.Spec] = []
        self._bundles: list[vega_lite.Bundle] = []
        self.panel.observe(lambda change: self._mirror(), "state")
        self._mirror()

    def _mirror(self) -> None:
        charts = self.presenter.state.get("charts", [])
        if charts == self._charts:
            return
        self._charts, self._bundles = charts, [vega_lite.bundle(chart) for chart in charts]
        # The page empties the output before it draws, which must not pull the text below up and down.
        heights = [chart["height"] for chart in charts if isinstance(chart.get("height"), int)]
        self._output.layout.min_height = f"{sum(height + _ROOM_FOR_TITLES for height in heights)}px"
        self._output.outputs = tuple(
            {"output_type": "display_data", "data": data, "metadata": metadata}
            for data, metadata in self._bundles
        )

    def close(self) -> None:
        for child in self.children:
            child.close()
        super().close()

    def __repr__(self) -> str:
        return repr(self.presenter)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # Where there is no kernel, a viewer shows the first chart.
        still, metadata = self._bundles[0] if self._bundles else ({}, {})
        data = {**super()._repr_mimebundle_(**kwargs), **still, "text/plain": repr(self)}
        return data, {**metadata, "bj51": self.panel.mount}
