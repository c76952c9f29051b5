"""A presenter as an AnyWidget."""

from typing import Any

import anywidget
import traitlets

from bj51_widgets import sources
from bj51_widgets.presenters.base import Presenter


class JupyterPanel(anywidget.AnyWidget):
    state = traitlets.Dict().tag(sync=True)

    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self._esm = sources.widget_module(presenter.script)
        self._css = sources.style_sheet("kit.css", *presenter.styles)
        super().__init__()
        self.on_msg(lambda _, content, buffers: presenter.receive(content, buffers or ()))
        presenter.attach(
            lambda state: setattr(self, "state", state), lambda label, data: self.send(label, [data])
        )

    @property
    def mount(self) -> dict[str, Any]:
        """What the exhibit's client needs to draw this, with no widget manager."""
        return {"id": self.model_id, "script": self.presenter.script, "styles": list(self.presenter.styles)}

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
