"""Where each visitor's saved play lives.

Play is in `visitors/NAME/`. A visitor may be known by several keys: the id in their browser's storage, the
exhibit's cookie, or simply being the one user of this Jupyter server. A key opens the folder of its own name,
or else the one that the file `keys/KEY` names. A key never changes folder, so no play goes out of reach.
"""

import logging
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from bj51 import Error
from bj51.saving.home import home
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State

COOKIE = "bj51-visitor"

_USER = "user"
_ID = re.compile(r"[0-9a-f]{32}")
_log = logging.getLogger(__name__)


class VisitorsPresenter(Presenter):
    """It knows no visitor until a page says hello, and then serves only that one."""

    folder: Path | None = None
    _warning: str | None = None

    def __init__(self) -> None:
        super().__init__()
        self.notices: list[str] = []  # for the visitor, until their next request

    def begin_visit(self, folder: Path, hello: Message) -> None:
        """Open what this visitor has saved. If it raises, the next hello tries again."""
        raise NotImplementedError

    def handle(self, message: Message) -> None:
        if message.text("do") != "hello":
            if self.folder is None:
                raise Error("You are not seated yet. Reload the page.")
            self.notices.clear()
        super().handle(message)

    def do_hello(self, message: Message) -> None:
        folder = visitor_folder(message)
        if self.folder is None:
            self.begin_visit(folder, message)
            self.folder = folder
        elif folder != self.folder:
            raise Error("This page is another visitor's. Reload, or run the cell again, for your own.")
        self._warning = saving_warning(message)

    def describe_saving(self) -> State:
        return {"saved": self._warning is None, "saving_warning": self._warning}

    def explain(self, error: Error) -> str:
        return error.for_visitor


def visitor_folder(message: Message) -> Path:
    """The folder of the visitor who said hello."""
    keys = _keys(message)
    try:
        folder = _known_folder(keys) or _new_folder(keys[0] if keys else _browser_id(message))
    except OSError as error:
        problem = f"Play cannot be saved in {home()}: {error.strerror}. Set BJ51_HOME to a writable folder."
        _log.error(problem)
        raise Error(
            problem, for_visitor="Play cannot be saved here just now. Tell whoever runs this exhibit."
        ) from None
    with suppress(OSError):  # on a full disk, play that was found can still be taken home
        (home() / "keys").mkdir(exist_ok=True, mode=0o700)
        for key in keys:
            if _folder_of(key) is None:
                (home() / "keys" / key).write_text(folder.name, encoding="ascii")
    return folder


def has_play(key: str) -> bool:
    return bool(_ID.fullmatch(key) and _folder_of(key))


def saving_warning(message: Message) -> str | None:
    """What this visitor must know about their saved play, if anything."""
    if "pyodide_kernel" in sys.modules:  # JupyterLite, where the home folder is only memory
        return "Play in this notebook is lost when its Python stops. Download it before you leave."
    if "BINDER_LAUNCH_HOST" in os.environ:
        return "Binder keeps your play only until this visit ends. Download it before you leave."
    keys = _keys(message)
    cookie_alone = "no_storage" in message and _USER not in keys
    cookies_blocked = "no_cookies" in message and message.get("no_cookies", bool)
    if not keys or (cookie_alone and cookies_blocked):
        return "This browser blocks site data, so your play will be lost when you reload or leave."
    if _USER in keys and visitor_folder(message) != _folder_of(_USER):
        return (
            "This browser keeps earlier play of its own. To use it in another, take it home and restore it."
        )
    return None


def _keys(message: Message) -> list[str]:
    """What will name this visitor again. The first one to have a folder decides."""
    if sys.platform == "emscripten":
        return [_USER]
    stored = [] if "no_storage" in message else [_browser_id(message)]
    if _has_one_user():
        earlier = [key for key in stored if (home() / "visitors" / key).is_dir()]
        return [*earlier, _USER, *stored]
    cookie = os.environ.get("BJ51_VISITOR_COOKIE")
    return [*stored, cookie] if cookie else stored


def _browser_id(message: Message) -> str:
    """It is the key to a bank and goes into a path, so it is checked strictly."""
    visitor = message.text("visitor")
    if not _ID.fullmatch(visitor):
        raise Error("This browser's visitor id is not valid. Clear this site's data, then reload.")
    return visitor


def _has_one_user() -> bool:
    """In doubt there are many, since strangers must never share a bank."""
    if stated := os.environ.get("BJ51_VISITORS"):
        return stated == "one"
    if "VOILA_BASE_URL" in os.environ:
        return _on_own_hub_server()
    return "JPY_SESSION_NAME" in os.environ  # a notebook that is open in an editor


def _on_own_hub_server() -> bool:
    """A hub's named servers are left out: dashboards are shared that way."""
    prefix = os.environ.get("JUPYTERHUB_SERVICE_PREFIX")
    return (
        "JUPYTERHUB_USER" in os.environ
        and not os.environ.get("JUPYTERHUB_SERVER_NAME")
        and os.environ.get("VOILA_BASE_URL", prefix) == prefix
    )


def _known_folder(keys: list[str]) -> Path | None:
    for key in keys:
        if folder := _folder_of(key) or (_users_earlier_folder() if key == _USER else None):
            return folder
    return None


def _folder_of(key: str) -> Path | None:
    visitors = home() / "visitors"
    with suppress(OSError, UnicodeError):
        if (visitors / key).is_dir():
            return visitors / key
        name = (home() / "keys" / key).read_text(encoding="ascii")
        if (name == _USER or _ID.fullmatch(name)) and (visitors / name).is_dir():
            return visitors / name
    return None


def _users_earlier_folder() -> Path | None:
    """The latest play from before there were keys, unless a class may have played on this computer."""
    banks = list(home().glob("visitors/*/bank.db"))
    if not banks or (home() / "keys").exists() or (len(banks) > 1 and not _on_own_hub_server()):
        return None
    return max(banks, key=lambda bank: bank.stat().st_mtime).parent


def _new_folder(name: str) -> Path:
    folder = home() / "visitors" / name
    folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    folder.mkdir(exist_ok=True)
    return folder
