"""The base of the widgets that have no presenter yet. It goes with the last of them."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from bj51.errors import Error, quote
from bj51_widgets import panel
from bj51_widgets.presenters.base import Presenter, State
from bj51_widgets.presenters.message import Message

__all__ = ["Message", "Panel", "State", "T"]
T = TypeVar("T")


class Panel(panel.Panel):
    script: ClassVar[str]
    styles: ClassVar[tuple[str, ...]] = ()
    _ready = False

    def __init__(self) -> None:
        widget = self

        class Bridge(Presenter):
            script, styles = widget.script, widget.styles

            def describe(self) -> State:
                return widget._describe() if widget._ready else {}

            def progress(self) -> State | None:
                return (
                    getattr(widget, "_describe_progress", lambda: getattr(widget, "_progress", None))()
                    if widget._ready
                    else None
                )

            def handle(self, message: Message) -> None:
                widget._handle(message)

        super().__init__(Bridge())
        self._lock, self._ready = self.presenter.lock, True

    def _describe(self) -> State:
        raise NotImplementedError

    def _publish(self) -> None:
        self.presenter.publish()

    def _download(self, message: Message, name: str, data: bytes) -> None:
        self.presenter.download(message, name, data)

    def _handle(self, message: Message) -> None:
        handler = getattr(self, f"_do_{message.text('do')}", None)
        if handler is None:
            raise Error(f"The page asked for {quote(message.text('do'))}, which is not done here.")
        handler(message)

    def _receive(self, message: Any) -> None:
        self.presenter.receive(message._content, message.buffers)

    def _guarded(self, work: Callable[[], T]) -> T | None:
        return self.presenter.guarded(work)
