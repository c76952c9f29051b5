"""Exporting and replaying a long history: the time and peak memory of each, in a process of its own.

python benchmarks/history.py [ROUNDS]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import play_rounds, report

import bj51

ROUNDS = 100_000
# A child starts with its parent's peak, so this process must stay small: it fills the bank in a child too.
FILL = "import sys, history; history.fill(sys.argv[1], int(sys.argv[2]))"
EXPORT = "import sys, bj51; bj51.Table(bank=bj51.Bank(sys.argv[1])).export(sys.argv[2])"


def fill(path: str, rounds: int) -> None:
    with bj51.Bank(path, opening_jbits=10**7) as bank, bank._database.transaction(write=True):  # one commit
        play_rounds(bj51.Table(bank=bank), rounds)


def run(*arguments: object) -> tuple[float, float]:
    """The seconds and peak megabytes of one Python process. Linux only."""
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], cwd=Path(__file__).parent)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{arguments} failed.")
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def measure(name: str, *arguments: object) -> None:
    seconds, megabytes = run(*arguments)
    report(f"{name}, time", seconds, "s")
    report(f"{name}, peak memory", megabytes, "MB", most=200)


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else ROUNDS
    with tempfile.TemporaryDirectory() as folder:
        bank, export = Path(folder, "play.db"), Path(folder, "history.json")
        run("-c", FILL, bank, rounds)
        measure(f"export {rounds:,} rounds as CSV", "-c", EXPORT, bank, export.with_suffix(".csv"))
        measure(f"export {rounds:,} rounds as JSON", "-c", EXPORT, bank, export)
        report("the JSON file", export.stat().st_size / 1e6, "MB")
        measure(f"replay {rounds:,} rounds", "-m", "bj51", "replay", export)
