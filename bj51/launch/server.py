"""The exhibit's server: what it serves, and from start to stop."""

import asyncio
import gc
import os
import signal
import socket
import tempfile
import threading
import webbrowser
from dataclasses import dataclass
from pathlib import Path

from tornado import httpserver, routing, web

from bj51.classroom import rooms
from bj51.errors import full_path
from bj51.launch import assets, files, front_door, handlers, host, trees
from bj51.launch.internals import ExhibitVoila, Route
from bj51.launch.own_pages import OwnPages

_LARGEST_MESSAGE_BYTES = 16 * 2**20


@dataclass(frozen=True)
class Options:
    local_only: bool
    visitors: int
    orphan_seconds: int
    hide_daily: bool
    shared_urls: list[str]
    own: OwnPages


def serve(options: Options, sockets: list[socket.socket], announcement: str, open_url: str | None) -> None:
    """Run until Ctrl-C or SIGTERM."""
    with (
        tempfile.TemporaryDirectory(prefix="bj51_", ignore_cleanup_errors=True) as folder,
        asyncio.Runner(loop_factory=host.new_event_loop) as runner,
    ):
        _set_environment(Path(folder), options)
        runner.run(_serve(options, Path(folder), sockets, announcement, open_url))


def _routes(voila: ExhibitVoila, options: Options, static: Path) -> list[Route]:
    hidden = {files.DAILY_PAGE} if options.hide_daily else set()
    pages = sorted({page.name for page in files.NOTEBOOKS.glob("*.ipynb")} - hidden)
    return [
        *front_door.routes(options.hide_daily, options.own.menu),
        ("(?i)/join/?", web.RedirectHandler, {"url": "/?room=", "permanent": False}),
        voila.no_such_page(handlers.UnsafePaths()),  # before every route that opens a file
        (r"/voila/templates/bj51/static/widgets/((?:\w+/){0,3}[\w-]{1,40}\.js)", handlers.Scripts),
        (r"/voila/templates/bj51/static/(.+)", handlers.Assets, {"path": static}),
        *voila.routes([*pages, *options.own.notebooks]),
        voila.no_such_page(routing.AnyMatches()),
    ]


def _set_environment(folder: Path, options: Options) -> None:
    # Voila finds the template through JUPYTER_PATH, where an empty entry would mean the current folder.
    theirs = filter(None, os.environ.get("JUPYTER_PATH", "").split(os.pathsep))
    os.environ["JUPYTER_PATH"] = os.pathsep.join([str(files.ROOT), *theirs])
    os.environ["IPYTHONDIR"] = str(folder)  # the host's start-up files and history are not for visitors
    os.environ["BJ51_VISITORS"] = "many"
    os.environ[rooms.FOLDER_VARIABLE] = str(rooms.usual_folder())
    os.environ[rooms.ADDRESSES_VARIABLE] = " ".join(options.shared_urls)
    if home := os.environ.get("BJ51_HOME"):  # kernels start in another folder
        os.environ["BJ51_HOME"] = str(full_path(home))


async def _serve(
    options: Options, folder: Path, sockets: list[socket.socket], announcement: str, open_url: str | None
) -> None:
    own, copy = options.own, folder / "class"
    copy.mkdir()
    trees.write(own.used, copy)  # so that whatever a page writes, the teacher's folder stays as it is
    trees.write(assets.gather() | own.linked, folder / "static")
    setup = f"import os, sys; os.chdir({str(copy)!r}); sys.path.append(os.getcwd()); del os, sys"
    setup += "; from bj51.launch import kernel; kernel.validate_charts(True); del kernel"
    added = {name: own.page(name, setup) for name in own.notebooks}
    resources = {"hide_daily": options.hide_daily, "own_pages": own.menu}
    voila = ExhibitVoila(options.visitors, options.orphan_seconds, resources, folder, added)
    settings = {
        **voila.web_settings,
        "allow_remote_access": not options.local_only,
        "websocket_max_message_size": _LARGEST_MESSAGE_BYTES,
        "log_function": lambda handler: None,
    }
    routes = _routes(voila, options, folder / "static")
    application = web.Application(routes, transforms=[handlers.QuickGzip], **settings)
    listener = httpserver.HTTPServer(application, max_body_size=2**16)
    listener.add_sockets(sockets)
    gc.freeze()  # or each full collection would hold up every click, to look through all that was imported
    gc.enable()

    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    print(announcement, flush=True)
    if open_url:
        threading.Thread(target=webbrowser.open, args=[open_url], daemon=True).start()
    await stopped.wait()
    listener.stop()
    await voila.end_kernels()
