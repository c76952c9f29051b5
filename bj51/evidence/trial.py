"""What one claim's check works with, and the record that it keeps as it goes."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from bj51.evidence.audit import Discrepancy
from bj51.evidence.engine import Engine

Report = Callable[[float], None]  # takes the fraction of a check that is done
COVERAGE = "coverage"  # where a claim fails if no round met a rule that it relies on


@dataclass
class Trial:
    engine: Engine
    quick: bool
    report: Report
    extent: str = ""
    seeds: str = ""
    where: str = ""  # what a failure names, so that it can be played again
    counts: Counter[str] = field(default_factory=Counter)
    figures: list[dict[str, Any]] = field(default_factory=list)
    _compared: "hashlib._Hash" = field(default_factory=hashlib.sha256)

    def record(self, compared: object) -> None:
        """Add to the digest. Floats must be rounded first: their last bits vary between processors."""
        self._compared.update(json.dumps(compared).encode())

    @property
    def digest(self) -> str:
        return self._compared.hexdigest()

    def require_reached(self, events: Iterable[str]) -> None:
        """Agreement says nothing about a rule that no round met."""
        self.where = COVERAGE
        for event in events:
            if not self.counts[event]:
                raise Discrepancy(f"no round reached {event!r}")

    def require_close(self, what: str, found: float, expected: float, tolerance: float) -> None:
        self.where = what
        figure = {"found": round(found, 7), "expected": round(expected, 7), "tolerance": round(tolerance, 7)}
        self.figures.append({"what": what, **figure})
        self.record(figure)
        if not abs(found - expected) <= tolerance:
            raise Discrepancy(f"should be within {tolerance:.3g} of {expected:.7g} but is {found:.7g}")
