"""`bj51 replay`: check an export."""

import argparse

from tqdm import tqdm

from bj51.replay import replay_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a JSON export, from table.export('history.json')")


def run(args: argparse.Namespace) -> int:
    with tqdm(unit=" rounds", delay=1, leave=False, disable=None) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        found = replay_file(args.file, show)
    print(found)
    return 1 if found.difference else 0
