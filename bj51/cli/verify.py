"""`bj51 verify`: rerun the evidence."""

import argparse
import os
import sys

from tqdm import tqdm

from bj51.evidence import FAULTS, verify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the whole receipt as JSON")
    parser.add_argument("--quick", action="store_true", help="check a reduced extent, in a few seconds")
    parser.add_argument(
        "--plant", metavar="FAULT", help="plant a fault for this check alone, to see it caught"
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "faults:\n" + "\n".join(f"  {fault.name:20}{fault.description}" for fault in FAULTS)


def run(args: argparse.Namespace) -> int:
    layout = "{desc:14}{percentage:3.0f}% |{bar}| {elapsed}"
    processes = 1 if args.quick else min(os.cpu_count() or 1, 4)
    with tqdm(total=1000, bar_format=layout, leave=False, disable=None) as bar:
        announced = set()

        def show(fraction: float, claim: str) -> None:
            if bar.disable and claim not in announced:  # a log gets a line for each claim
                announced.add(claim)
                print(f"checking {claim}", file=sys.stderr)
            bar.set_description_str(claim, refresh=False)
            bar.update(round(1000 * fraction) - bar.n)

        receipt = verify(quick=args.quick, plant=args.plant, progress=show, processes=processes)
    print(receipt.to_json() if args.json else receipt)
    if args.json and not receipt.passed:
        print(receipt.verdict, file=sys.stderr)
    return 0 if receipt.passed else 1
