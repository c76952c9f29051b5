"""As much of `IPython.display` as most notebooks use. Only a teacher's own pages import this."""

import sys
from collections.abc import Callable

OFFERED = ("display", "HTML", "Latex", "Markdown", "Math")


class _Text:
    def __init__(self, data: str) -> None:
        self.data = data


class HTML(_Text):
    def _repr_html_(self) -> str:
        return self.data


class Markdown(_Text):
    def _repr_markdown_(self) -> str:
        return self.data


class Math(_Text):
    def _repr_markdown_(self) -> str:
        return f"$${self.data.strip('$')}$$"


Latex = Markdown


def install(display: Callable[..., None]) -> None:
    """IPython itself stays absent, or other projects would look in it for a shell."""
    globals()["display"] = display
    sys.modules["IPython.display"] = sys.modules[__name__]
