"""Processor time for each claim of `bj51 verify`, in one process. `--quick` takes the reduced extent."""

import sys
import time
from collections import defaultdict

from harness import report

import bj51
from bj51.evidence import verify


def main() -> None:
    bj51.simulate(1, progress=False)  # compiling is not the verifier's time
    seconds: dict[str, float] = defaultdict(float)
    last = time.process_time()

    def charge(fraction: float, claim: str) -> None:
        nonlocal last
        now = time.process_time()
        seconds[claim] += now - last
        last = now

    receipt = verify(quick="--quick" in sys.argv, progress=charge)
    for claim, spent in seconds.items():
        report(f"the claim {claim}", spent, "s")
    report("all claims", sum(seconds.values()), "s")
    print(receipt.verdict)


if __name__ == "__main__":
    main()
