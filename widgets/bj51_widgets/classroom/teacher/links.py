"""The teacher's link maker."""

import sys
from functools import lru_cache

import segno

from bj51.classroom import rooms
from bj51.classroom.activity import Activity
from bj51.classroom.links import class_link, with_port
from bj51.classroom.scenes import CHALLENGE, SCENES
from bj51.classroom.text import LONGEST_SEED
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State


@shown_in(Panel, "offer")
class LinkMaker(Presenter):
    """Makes the link that gives a whole class the same deals: with `own`, those that an editor offers."""

    script = "classroom/links.js"
    styles = ("classroom/teacher.css",)

    def __init__(self, own: bool = False) -> None:
        super().__init__()
        self._own = own
        self._scene, self._why_none = "" if own else CHALLENGE, ""
        self._seed = self._address = self._page = ""

    def __repr__(self) -> str:
        if self._own:
            return "The link to your deals appears here."
        return "\n".join(f"?scene={name}: {scene.title}. {scene.about}" for name, scene in SCENES.items())

    def offer(self, scene: str, why_none: str = "") -> None:
        with self.lock:
            if (scene, why_none) != (self._scene, self._why_none):
                self._scene, self._why_none = scene, why_none
                self.publish()

    def do_link(self, message: Message) -> None:
        self._scene = self._scene if self._own else message.text("scene")
        self._seed, self._address = message.text("seed"), message.text("address", longest=2000).strip()
        self._page = with_port(message.text("page", longest=2000))

    def describe(self) -> State:
        return {
            "scenes": [] if self._own else [[name, scene.title] for name, scene in SCENES.items()],
            "saved": True,  # nothing is lost by a reload
            "longest_seed": LONGEST_SEED,
            "about": self._why_none or (self._scene and self.guarded(self._about)),
            # A link that no longer fits the boxes must not be copied.
            "made": self.guarded(self._make) if self._scene and self._page else None,
        }

    def _about(self) -> str:
        activity = Activity.named(self._scene)
        about = activity.details.about
        if activity.own:
            about = (
                f"The board will call these “{activity.heading}”. Any change makes another link and class."
            )
        return f"{about} {activity.details.about_seed}"

    def _make(self) -> State:
        activity = Activity.named(self._scene, self._seed)
        on_site = sys.platform == "emscripten"  # the page's address alone may not tell
        shared = class_link(self._address or self._page, activity, on_site=on_site)
        return {
            **shared._asdict(),
            "qr": None if shared.warning else qr_rows(shared.url),  # none to project, if nobody can reach it
            "own_url": class_link(self._page, activity, own_server=True, on_site=on_site).url,
            "room_query": Activity(self._scene).query if self._own and rooms.served() else None,
        }


@lru_cache(maxsize=8)  # the page of a room asks for its state every second
def qr_rows(url: str) -> list[str] | None:
    """The link as a QR code with its margin: a row of 0s and 1s for each line of squares."""
    try:
        return ["".join(map(str, row)) for row in segno.make_qr(url).matrix_iter()]
    except segno.DataOverflowError:
        return None
