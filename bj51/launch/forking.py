"""Kernels forked from one warm process. They start several times faster, and share most of their memory."""

import multiprocessing
import multiprocessing.forkserver
import os
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from bj51.launch import kernel

T = TypeVar("T")

# Windows cannot fork, and macOS's own libraries do not survive it.
CAN_FORK = sys.platform == "linux"


def start_fork_server() -> None:
    """Returns at once, and the fork server loads its modules meanwhile."""
    if CAN_FORK:
        multiprocessing.set_forkserver_preload(["bj51.launch.preload"])
        multiprocessing.forkserver.ensure_running()


def in_a_fork(work: Callable[[], T]) -> T:
    """The result of `work`, whose imports the fork server has already. It waits until that has loaded."""
    if not CAN_FORK:
        return work()
    answers, sending = multiprocessing.Pipe(duplex=False)
    with answers:
        with sending:
            multiprocessing.get_context("forkserver").Process(target=_answer, args=(work, sending)).start()
        return cast(T, answers.recv())


def _answer(work: Callable[[], object], sending: Any) -> None:
    sending.send(work())


class ForkedKernel:
    """As much of `subprocess.Popen` as Jupyter uses of a kernel's process."""

    stdin = stdout = stderr = None

    def __init__(self, arguments: list[str], environment: dict[str, str], folder: str | None) -> None:
        context = multiprocessing.get_context("forkserver")
        self._process = context.Process(target=_run_kernel, args=(arguments, environment, folder))
        self._process.start()
        self.pid: int = self._process.pid  # type: ignore[assignment]
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self._process.exitcode

    def send_signal(self, signum: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, signum)


def _run_kernel(arguments: list[str], environment: dict[str, str], folder: str | None) -> None:
    # A group of its own is spared Ctrl-C. A session of its own would also be given an equal share of the
    # processor by Linux, however low the priority of its work.
    os.setpgid(0, 0)
    os.environ.update(environment)
    os.chdir(folder or ".")
    threading.Thread(target=_end_with_server, daemon=True).start()
    kernel.run(arguments)


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
