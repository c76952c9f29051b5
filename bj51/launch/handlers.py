"""The routes that need only Tornado."""

from typing import Any
from urllib.parse import unquote

from tornado import httputil, routing, web

from bj51.launch.guards import is_plain_path
from bj51_widgets.hosts import sources


class Assets(web.StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")  # or a page could mix old scripts with an upgrade's


class Scripts(web.RequestHandler):
    """A script with all that it imports. To fetch them one by one would take a third of a page's time."""

    def get(self, name: str) -> None:
        if not (sources.STATIC / name).is_file():
            raise web.HTTPError(404)
        self.set_header("Content-Type", "text/javascript")
        self.set_header("Cache-Control", "no-cache")
        self.finish(sources.linked(name))


class UnsafePaths(routing.Matcher):
    """Matches each request that must reach no handler of files."""

    def match(self, request: httputil.HTTPServerRequest) -> dict[str, Any] | None:
        return None if is_plain_path(unquote(request.path).removeprefix("/")) else {}


class QuickGzip(web.GZipContentEncoding):
    """A lesson's scripts are large, and a class shares one Wi-Fi network."""

    GZIP_LEVEL = 1  # the default saves an eighth more, and holds up other visitors' clicks three times longer
