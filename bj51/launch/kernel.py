"""A visitor's kernel, forked or not: `python -m bj51.launch.kernel -f CONNECTION_FILE`."""

import os
import runpy
import sys

from bj51.launch.host import skip_iri_parser

_SETTINGS = (
    "--IPKernelApp.kernel_class=bj51.launch.quiet_kernel.QuietKernel",
    "--HistoryManager.enabled=False",
    "--InteractiveShellApp.exec_PYTHONSTARTUP=False",
    "--log-level=ERROR",
)


def skip_unused_modules() -> None:
    skip_iri_parser()
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # no page has a debugger


def run(arguments: list[str]) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # ipykernel's greeting is not for the teacher's terminal
    skip_unused_modules()
    sys.argv[1:] = [*arguments, *_SETTINGS]
    runpy.run_module("ipykernel_launcher", run_name="__main__")


if __name__ == "__main__":
    run(sys.argv[1:])
