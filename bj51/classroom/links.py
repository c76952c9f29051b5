"""The link that a teacher gives out, from the address at which the exhibit is reached."""

import ipaddress
import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import SplitResult, urlencode, urlsplit

from bj51.classroom.activity import Activity
from bj51.errors import Error, quote

_CLASS_PAGE = "class.ipynb"
_RENDER = "/voila/render/"
_IN_JUPYTER = re.compile(r"/voila/render/|/(lab|doc)(/workspaces/[^/]+)?/tree/")
_JOIN_PAGE = re.compile(r"(?i)/join/?")
_SITE_PAGE = re.compile(r"/([^/]*[.]html|teacher|class|deals)$")  # some hosts drop the .html
_ONLY_THIS_COMPUTER = re.compile(r"(.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|::1?")
_NUMBERED_HOST = re.compile(r"[\d.]+|.*\.\d+\.?|(\d+\.){3}\w*|.*:.*")
_NAMED_HOST = re.compile(r"(\w[\w-]*\.)*\w[\w-]*\.?")
_LAPTOP_NAME = re.compile(r"[^.]+(\.local)?")


class Link(NamedTuple):
    url: str
    warning: str | None


def class_link(address: str, activity: Activity, own_server: bool = False, on_site: bool = False) -> Link:
    """`address` is what `bj51 serve` printed, or that of any page beside the class page, on any host.

    On a hub the link sends each student to their own server, unless `own_server` keeps it on this one.
    A folder is taken for a Jupyter server's, or with `on_site`, for that of the static site.
    """
    return _link(address, activity.query, own_server, on_site)


def room_link(address: str, code: str) -> Link:
    return _link(address, urlencode({"room": code}), own_server=True, on_site=False)


def with_port(address: str) -> str:
    """For a page's own address, from which its browser has left out port 80."""
    with suppress(ValueError):  # it is refused when it is read
        if _lacks_port(parts := urlsplit(address)):
            return parts._replace(netloc=f"{parts.netloc}:80").geturl()
    return address


def _link(address: str, query: str, own_server: bool, on_site: bool) -> Link:
    parts = _read_address(address)
    static = (on_site or parts.path.endswith(".html")) and not _IN_JUPYTER.search(parts.path)
    path, on_a_hub = _site_path(parts.path) if static else _class_path(parts.path), 0
    if not (own_server or static):
        path, on_a_hub = re.subn(r"/user/[^/]+/", "/hub/user-redirect/", path, count=1)
    warning, only_here = None, _ONLY_THIS_COMPUTER.fullmatch(parts.hostname or "")
    if only_here and static:
        warning = (
            "This link works only on this computer. For a class, put the site’s folder on a web host, "
            "and make the link on this page there."
        )
    elif only_here:
        warning = (
            "This link works only on this computer. For a class, start the server with "
            "“bj51 serve --host 0.0.0.0”, and put the address that it prints in the address box."
        )
    elif on_a_hub:
        warning = (
            "On JupyterHub, this link sends each student to their own server. "
            "On Binder it will not work: give out a Binder launch link instead."
        )
    host = parts.netloc.rpartition("@")[2]  # the query goes too, since it may hold the teacher's token
    return Link(f"{parts.scheme}://{host}{path}?{query}", warning)


def _read_address(address: str) -> SplitResult:
    """A slip here would be printed in a QR code for the whole class, so nothing is guessed."""
    typed = address.strip()
    try:
        has_scheme = "://" in typed or re.match(r"(?i)https?[:/]", typed)
        parts = urlsplit(typed if has_scheme else f"http://{typed}")
        host = parts.hostname or ""
        numbered = _NUMBERED_HOST.fullmatch(host) and ipaddress.ip_address(host)
        sound = parts.scheme in ("http", "https") and parts.port != 0 and not parts.netloc.endswith(":")
    except ValueError:
        sound = False
    if not (sound and (numbered or _NAMED_HOST.fullmatch(host)) and typed.isprintable() and " " not in typed):
        raise Error(f"{quote(address)} is not a web address. One looks like http://192.168.1.20:8866.")
    if _JOIN_PAGE.fullmatch(parts.path):
        parts = parts._replace(path="/")
    if _lacks_port(parts):
        raise Error(
            f"{quote(address)} has no port. End it with the one that the server printed, such as :8866, "
            "or with :80 if it has none."
        )
    return parts


def _lacks_port(parts: SplitResult) -> bool:
    """Whether it looks like `bj51 serve` on a laptop, but for that."""
    host = parts.hostname or ""
    laptop = _NUMBERED_HOST.fullmatch(host) or _LAPTOP_NAME.fullmatch(host)
    served = parts.path in ("", "/") or parts.path.startswith(_RENDER)
    return parts.scheme == "http" and parts.port is None and bool(laptop) and served


def _site_path(path: str) -> str:
    if path in ("", "/"):
        return "/"  # which also suits `bj51 serve`, if the address turns out to be that
    return f"{_SITE_PAGE.sub('', path).rstrip('/')}/class.html"


def _class_path(path: str) -> str:
    if path in ("", "/"):
        return "/"  # the exhibit's front door sends a seed or a scene on to the class page
    path = re.sub(r"/(?:(?:lab|doc)(?:/workspaces/[^/]+)?/tree/|lab/?$)", _RENDER, path, count=1)
    if _RENDER not in path:
        return path.rstrip("/") + _RENDER + _CLASS_PAGE
    return f"{re.sub(r'/[^/]*[.]ipynb$', '', path).rstrip('/')}/{_CLASS_PAGE}"
