"""A visitor's kernel, forked or not: `python -m bj51.launch.kernel -f CONNECTION_FILE`."""

import os
import runpy
import sys
from importlib import import_module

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


def validate_charts(wanted: bool) -> None:
    """It takes a quarter of a lesson's time. The tests validate our charts, so only a teacher's need it."""
    altair, schemas = import_module("altair"), import_module("altair.utils.schemapi")
    (schemas.enable_debug_mode if wanted else schemas.disable_debug_mode)()
    altair.TopLevelMixin.validate = vars(schemas.SchemaBase)["validate"] if wanted else lambda *_: None


def run(arguments: list[str]) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # ipykernel's greeting is not for the teacher's terminal
    skip_unused_modules()
    sys.argv[1:] = [*arguments, *_SETTINGS]
    runpy.run_module("ipykernel_launcher", run_name="__main__")


if __name__ == "__main__":
    run(sys.argv[1:])
