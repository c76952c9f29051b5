"""The link that a teacher gives out, from the address at which the exhibit is reached."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from bj51.classroom.activity import Activity
from bj51.errors import Error, quote

_CLASS_PAGE = "class.ipynb"
_RENDER = "/voila/render/"
_IN_JUPYTER = re.compile(r"/voila/render/|/(lab|doc)(/workspaces/[^/]+)?/tree/")
_SITE_PAGE = re.compile(r"/([^/]*[.]html|teacher|class)$")  # some hosts drop the .html
_ONLY_THIS_COMPUTER = re.compile(r"(.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|::1?")


class Link(NamedTuple):
    url: str
    warning: str | None


def class_link(address: str, activity: Activity, own_server: bool = False, on_site: bool = False) -> Link:
    """`address` is what `bj51 serve` printed, or that of any page beside the class page, on any host.

    On a hub the link sends each student to their own server, unless `own_server` keeps it on this one.
    A folder is taken for a Jupyter server's, or with `on_site`, for that of the static site.
    """
    typed = address.strip()
    try:
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        sound = parts.scheme in ("http", "https") and parts.port != 0 and " " not in typed
    except ValueError:
        sound = False
    if not (sound and parts.hostname and typed.isprintable()):
        raise Error(f"{quote(address)} is not a web address. One looks like http://192.168.1.20:8866.")

    static = (on_site or parts.path.endswith(".html")) and not _IN_JUPYTER.search(parts.path)
    path, on_a_hub = _site_path(parts.path) if static else _class_path(parts.path), 0
    if not (own_server or static):
        path, on_a_hub = re.subn(r"/user/[^/]+/", "/hub/user-redirect/", path, count=1)
    warning, only_here = None, _ONLY_THIS_COMPUTER.fullmatch(parts.hostname)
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
    return Link(f"{parts.scheme}://{host}{path}?{activity.query}", warning)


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
