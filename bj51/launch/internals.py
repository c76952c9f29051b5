"""Every use of the internals of Voila, jupyter_server and jupyter_client.

No other module imports them. pyproject.toml bounds their versions, and tests/launch/test_internals.py
names what is relied on here, so that an upgrade which moves something fails there first.
"""

import asyncio
import json
import logging
import os
import re
import secrets
import sys
from collections.abc import MutableMapping
from contextlib import nullcontext, suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path
from types import CodeType
from typing import Any

import nbformat
import zmq
from jinja2 import Environment, FileSystemLoader, Template
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager, ServerKernelManager
from tornado import web
from tornado.ioloop import IOLoop
from traitlets import default
from traitlets.config import Config
from voila.app import Voila
from voila.exporter import VoilaExporter
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from bj51.launch import files, forking
from bj51.launch.guards import is_acceptable_frame
from bj51.launch.seats import Seats
from bj51_widgets import visitors

Route = tuple[Any, ...]

_COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow; each visit renews it
_KEPT_ROUTES = re.compile(r"/api/kernels/|/voila/(static|labextensions|api/themes|api/shutdown)/")
_MOST_ZMQ_SOCKETS = 65_000  # the default is enough for 170 pages
# Were a whole class's lessons made side by side, all would be late, and so would every click at a table.
_LESSONS_AT_ONCE = (os.cpu_count() or 1) + 1
_RECONNECT_MILLISECONDS = 10  # ZeroMQ's own 100 is as long as a forked kernel takes to start

_visitor: ContextVar[tuple[str, bool]] = ContextVar("visitor")  # whose page is being made, and if from here
_log = logging.getLogger(__name__)


class ExhibitVoila(Voila):  # type: ignore[misc]
    """Voila's settings and routes, without its file list, its downloads or a user's own configuration."""

    def __init__(
        self, seats: int, orphan_seconds: int, resources: dict[str, Any], folder: Path, added: dict[str, Any]
    ) -> None:
        config = Config(json.loads((files.VOILA / "voila.json").read_text(encoding="utf-8")))
        config.VoilaConfiguration.multi_kernel_manager_class = Kernels
        config.VoilaConfiguration.kernel_spec_manager_class = OwnKernelSpec
        config.VoilaConfiguration.resources = resources
        config.MappingKernelManager.cull_idle_timeout = orphan_seconds
        config.MappingKernelManager.cull_interval = max(1, orphan_seconds // 6)
        config.KernelManager.client_class = f"{__name__}.PromptClient"
        # Any account on this computer can reach a kernel's ports. The keys are in `folder`, which is private.
        config.KernelManager.transport_encryption = "required"
        # A restarted kernel would have no widgets. So one that dies is left dead, and its page is told.
        config.KernelRestarter.restart_limit = 0
        # When a whole class arrives at a busy server, the default of 4 s drops a cell's output in silence.
        config.NotebookClient.iopub_timeout = 60
        config.NotebookClient.raise_on_iopub_timeout = True
        config.NotebookClient.on_cell_error = _report_failure
        config.Exporter.default_preprocessors = []  # no page needs one, and each validates the notebook
        VoilaExporter.extra_loaders = [CompiledOnce(files.TEMPLATE)]  # it has no setting
        super().__init__(config=config, root_dir=str(files.NOTEBOOKS), log_level="ERROR")
        for noisy in ("tornado.general", "tornado.application"):  # they warn of defaults, and of each 404
            logging.getLogger(noisy).setLevel(logging.ERROR)
        self.initialize([])
        self.connection_dir = str(folder)
        self.web_settings: dict[str, Any] = self.init_settings()
        self.web_settings["lesson_turns"] = asyncio.Semaphore(_LESSONS_AT_ONCE)
        self.web_settings["contents_manager"] = ShippedNotebooks(parent=self)
        self.web_settings["contents_manager"].added = added
        self.web_settings["voila_jinja2_env"].globals["resources"] = resources
        # Under Voila, Jupyter's own error pages fail with a traceback.
        self.web_settings["jinja2_env"] = self.web_settings["voila_jinja2_env"]
        self.kernel_manager.seats = Seats(seats, self.kernel_manager)
        self.kernel_manager.context.set(zmq.MAX_SOCKETS, _MOST_ZMQ_SOCKETS)

    def load_config_file(self, *args: Any, **kwargs: Any) -> None:
        """A user's own Voila settings are for their dashboards, and could expose more than we say."""

    def routes(self, pages: list[str]) -> list[Route]:
        """The notebooks named, their kernels, and Voila's own front end."""
        routes: list[Route] = []
        for pattern, handler, *arguments in self.init_handlers():
            if handler is TornadoVoilaHandler:
                routes.append((f"/voila/render/({'|'.join(map(re.escape, pages))})", PageHandler, *arguments))
            elif handler is VoilaKernelWebsocketHandler:
                routes.append((pattern, KernelSocket))
            elif _KEPT_ROUTES.match(pattern):
                routes.append((pattern, handler, *arguments))
        return routes

    def no_such_page(self, matcher: Any) -> Route:
        return (matcher, NoSuchPage, {"voila_configuration": self.voila_configuration})

    async def end_kernels(self) -> None:
        await self.kernel_manager.shutdown_all(now=True)


def _report_failure(cell: Any, cell_index: int, execute_reply: Any) -> None:
    """A visitor is told no cause, so the terminal is."""
    place = cell.metadata.get("place", "A page's cell")
    _log.error("%s failed: %s: %s", place, *map(execute_reply["content"].get, ("ename", "evalue")))


class NoSuchPage(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise web.HTTPError(404)


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    @property
    def content_security_policy(self) -> str:
        """Any page may frame the one table that holds nobody's play."""
        framed = self.request.path.endswith(f"/{files.EMBED_PAGE}")
        return "frame-ancestors *" if framed else str(super().content_security_policy)

    async def get(self, path: str) -> None:
        visitor = self.get_cookie(visitors.COOKIE, "")
        if not re.fullmatch(r"[0-9a-f]{32}", visitor):
            visitor = secrets.token_hex(16)
        self.set_cookie(visitors.COOKIE, visitor, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
        seats = self.kernel_manager.seats
        own_computer = self.request.remote_ip in ("127.0.0.1", "::1")
        # However the seats were filled, the teacher at the server's own keyboard can reach the board.
        if not ((own_computer and path == files.TEACHER_PAGE) or seats.admit(visitor)):
            self.set_status(503)
            self.set_header("Retry-After", "10")
            self.finish(self.render_template("full.html", seats=seats.count, place=seats.place(visitor)))
            return
        _visitor.set((visitor, own_computer))
        is_lesson = files.LESSON_PAGE.match(path) or path in self.settings["contents_manager"].added
        async with self.settings["lesson_turns"] if is_lesson else nullcontext():
            await super().get(path)


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # Nagle's algorithm would hold each small reply for 40 ms
        await super().open(kernel_id)

    def on_message(self, frame: str | bytes) -> None:
        if is_acceptable_frame(frame, version_1=bool(self.selected_subprotocol)):
            super().on_message(frame)
        else:
            _log.warning("Refused a malformed or forbidden message from %s", self.request.remote_ip)


class CompiledOnce(FileSystemLoader):
    """Voila compiles its template anew for every page, and every visitor's click waits meanwhile."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._compiled: dict[str, CodeType] = {}

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        if name not in self._compiled:
            source, file, _ = self.get_source(environment, name)
            self._compiled[name] = environment.compile(source, name, file)
        return environment.template_class.from_code(environment, self._compiled[name], globals or {})


class ShippedNotebooks(FileContentsManager):
    """Gives a notebook without its stored outputs, which Jupyter would validate and sign for every page."""

    added: dict[str, Any]  # a teacher's own, by name

    def get(self, path: str, *args: Any, **kwargs: Any) -> Any:
        if not path.endswith(".ipynb"):
            return super().get(path, *args, **kwargs)  # type: ignore[no-untyped-call]
        notebook = self.added.get(path) or json.loads((files.NOTEBOOKS / path).read_bytes())
        for cell in notebook["cells"]:
            cell.get("outputs", []).clear()
        return {"path": path, "type": "notebook", "content": nbformat.v4.to_notebook(notebook)}


class OwnKernelSpec(KernelSpecManager):
    """Ignores installed kernels: a user's own "python3" may be another environment, without bj51."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        command = [sys.executable, "-P", "-m", "bj51.launch.kernel", "-f", "{connection_file}"]
        metadata = {"supported_encryption": ["curve"]}
        return KernelSpec(argv=command, display_name="Python 3", language="python", metadata=metadata)


class ForkingProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> Any:
        self.cwd = kwargs.get("cwd")
        # Voila names some variables with an enum, which would make every kernel import Voila to unpickle.
        environment = json.loads(json.dumps(kwargs["env"]))
        kernel: Any = forking.ForkedKernel(cmd[cmd.index("-f") :], environment, self.cwd)
        self.process, self.pid, self.pgid = kernel, kernel.pid, kernel.pid
        return self.connection_info


class PromptClient(AsyncKernelClient):
    """Runs a page's cells. Jupyter's own client would idle for a third of a second before the first."""

    def start_channels(self, *args: Any, **kwargs: Any) -> None:
        self.context.setsockopt(zmq.RECONNECT_IVL, _RECONNECT_MILLISECONDS)
        super().start_channels(hb=False)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Until outputs are heard. Those that came before a cell's own are passed over later."""
        async with asyncio.timeout(timeout):
            while not await self.iopub_channel.msg_ready():
                if not await self.is_alive():
                    raise RuntimeError("The kernel ended as it started.")
                with suppress(TimeoutError):
                    await self.kernel_info(reply=True, timeout=1)


class Kernel(ServerKernelManager):
    @default("last_activity")
    def _default_last_activity(self) -> datetime:
        """The culler may come upon a kernel that is still starting, and would print a traceback."""
        return datetime.now(UTC)

    async def _async_pre_start_kernel(self, **kw: Any) -> Any:
        if forking.CAN_FORK and self.provisioner is None:
            self.provisioner = ForkingProvisioner(
                kernel_id=kw["kernel_id"], kernel_spec=self.kernel_spec, parent=self
            )
        return await super()._async_pre_start_kernel(**kw)


class Kernels(AsyncMappingKernelManager):
    """Counts kernels against seats, and tells each one whose it is."""

    seats: Seats

    @default("kernel_manager_class")
    def _default_kernel_manager_class(self) -> str:
        return f"{__name__}.Kernel"

    async def start_kernel(self, *, env: dict[str, str], **kwargs: Any) -> str:  # type: ignore[override]
        visitor, own_computer = _visitor.get()
        env = {**env, "BJ51_VISITOR_COOKIE": visitor, "BJ51_OWN_COMPUTER": "1" if own_computer else ""}
        kernel = await super().start_kernel(env=env, **kwargs)
        for oldest in self.seats.opened(visitor, kernel):
            await self.shutdown_kernel(oldest)
        return kernel

    async def shutdown_kernel(self, kernel_id: str, now: bool = False, restart: bool = False) -> None:  # type: ignore[override]
        self.seats.closed(kernel_id)
        # Each call is already saved, so a kernel has nothing to finish, and a polite exit costs much CPU.
        await super().shutdown_kernel(kernel_id, now=True, restart=restart)  # type: ignore[no-untyped-call]

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self:  # its page may have left while another was being culled
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    def _handle_kernel_died(self, kernel_id: str) -> None:
        """Jupyter would only forget it, and leave its sockets open."""
        IOLoop.current().add_callback(self.shutdown_kernel, kernel_id)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            # The culler counts from the last click, which for a reader may be long before the page was lost.
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity = datetime.now(UTC)
