"""What the verifier's two widgets share: a check that runs in the background, so the page stays alive."""

import threading
import time

from bj51.errors import Error
from bj51.evidence import Fault, Receipt, verify
from bj51_widgets.old_panel import Message, Panel, State

_SECONDS_BETWEEN_REPORTS = 0.2


class _Stopped(Exception):
    """Raised from the progress report, to end a check early."""


class CheckingPanel(Panel):
    """Runs one quick verification at a time. `_receipt` is the last one's, if it ran to its end."""

    _stopping = False

    def __init__(self) -> None:
        super().__init__()
        self._receipt: Receipt | None = None
        self._progress: tuple[float, str] | None = None  # the fraction done, and the claim being checked
        self._reported = 0.0

    def close(self) -> None:
        self._stopping = True
        super().close()

    def _start(self, fault: Fault | None) -> None:
        self._refuse_if_running()
        self._receipt, self._progress, self._stopping = None, (0.0, ""), False
        threading.Thread(target=self._run, args=(fault,), daemon=True).start()

    def _refuse_if_running(self) -> None:
        if self._progress:
            raise Error("A check is running. Wait for it, or stop it.")

    def _do_stop(self, message: Message) -> None:
        self._stopping = True

    def _run(self, fault: Fault | None) -> None:
        receipt = self._guarded(lambda: self._verify(fault))
        with self._lock:
            self._receipt, self._progress = receipt, None
            self._publish()

    def _verify(self, fault: Fault | None) -> Receipt | None:
        try:
            return verify(quick=True, plant=fault, progress=self._report)
        except _Stopped:
            return None

    def _report(self, fraction: float, claim: str) -> None:
        if self._stopping:
            raise _Stopped
        # A new claim is always sent: it may begin by loading Numba, and report nothing for a while.
        new_claim = self._progress is None or self._progress[1] != claim
        self._progress = fraction, claim
        if new_claim or time.monotonic() - self._reported >= _SECONDS_BETWEEN_REPORTS:
            self._reported = time.monotonic()
            self._publish()

    def _describe_progress(self) -> State | None:
        if self._progress is None:
            return None
        fraction, claim = self._progress
        doing = "Stopping" if self._stopping else f"Checking “{claim}”" if claim else "Starting"
        return {"fraction": fraction, "text": f"{doing}…"}
