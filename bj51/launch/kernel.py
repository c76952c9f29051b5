"""A visitor's kernel, forked or not: `python -m bj51.launch.kernel -f CONNECTION_FILE`."""

import os
import re
import runpy
import sys

from bj51.launch.host import skip_iri_parser

_SETTINGS = (
    "--HistoryManager.enabled=False",
    "--InteractiveShellApp.exec_PYTHONSTARTUP=False",
    "--log-level=ERROR",
)
_LESSON = re.compile(r"/0[1-9]-")
_LESSON_NICENESS = 6


def run(arguments: list[str]) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # ipykernel's greeting is not for the teacher's terminal
    if sys.platform != "win32" and _LESSON.search(os.environ.get("SCRIPT_NAME", "")):
        os.nice(_LESSON_NICENESS)  # a class that opens one together must not hold up the server or the tables
    skip_iri_parser()
    sys.argv[1:] = [*arguments, *_SETTINGS]
    runpy.run_module("ipykernel_launcher", run_name="__main__")


if __name__ == "__main__":
    run(sys.argv[1:])
