"""The server's own address, and the guided opening that a newcomer finds there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from jinja2 import Environment, FileSystemLoader
from tornado import web

from bj51.launch import forking
from bj51.launch.files import CLASS_PAGE, FRONT_PAGE, OPENING_PAGE, TEMPLATE
from bj51_widgets import visitors


def routes(hide_daily: bool, own_pages: Sequence[tuple[str, str]] = ()) -> list[tuple[Any, ...]]:
    """The opening is worked out here, once for all visitors."""
    mount = forking.in_a_fork(_opening)
    templates = Environment(loader=FileSystemLoader(TEMPLATE))
    templates.policies["json.dumps_kwargs"] = {}  # sorting would change the order of the buttons
    template = templates.get_template("opening.html.j2")
    arguments = {"page": partial(template.render, mount=mount, hide_daily=hide_daily, own_pages=own_pages)}
    return [("/", FrontDoor, arguments), (f"/voila/render/{OPENING_PAGE}", OpeningPage, arguments)]


def _opening() -> dict[str, Any]:
    from bj51_widgets.opening.page import Opening  # its solver would load NumPy into the server

    opening = Opening()
    return {"id": 0, "script": opening.script, "styles": opening.styles, "state": opening.publish()}


class OpeningPage(web.RequestHandler):
    def initialize(self, page: Callable[..., str]) -> None:
        self._page = page

    def get(self) -> None:
        self.show()

    def head(self) -> None:
        self.get()

    def show(self, table: str | None = None) -> None:
        """A browser that turns out to hold a visitor's id goes on to `table`."""
        self.set_header("Cache-Control", "no-cache")
        self.finish(self._page(address=f"{self.request.protocol}://{self.request.host}", table=table))


class FrontDoor(OpeningPage):
    def get(self) -> None:
        query = f"?{self.request.query}" if self.request.query else ""
        table = f"/voila/render/{FRONT_PAGE}{query}"
        if {"seed", "scene", "room"} & {key.lower() for key in self.request.arguments}:
            self.redirect(f"/voila/render/{CLASS_PAGE}{query}")
        elif visitors.has_play(self.get_cookie(visitors.COOKIE, "")):
            self.redirect(table)
        else:
            self.show(table)
