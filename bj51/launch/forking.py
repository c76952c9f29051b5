"""Kernels forked from one warm process. They start several times faster, and share most of their memory."""

import multiprocessing
import multiprocessing.forkserver
import os
import sys
import threading

from bj51.launch import kernel

# Windows cannot fork, and macOS's own libraries do not survive it.
CAN_FORK = sys.platform == "linux"


def start_fork_server() -> None:
    """Returns at once, and the fork server loads its modules meanwhile."""
    if CAN_FORK:
        multiprocessing.set_forkserver_preload(["bj51.launch.preload"])
        multiprocessing.forkserver.ensure_running()


def wait_for_fork_server() -> None:
    """So that no visitor has to."""
    if CAN_FORK:
        first = multiprocessing.get_context("forkserver").Process()
        first.start()
        first.join()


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
