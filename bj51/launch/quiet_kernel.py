"""IPython's kernel, less the "busy" and "idle" around each click, which were two in three of its messages."""

from typing import Any

from ipykernel.ipkernel import IPythonKernel


class QuietKernel(IPythonKernel):
    def _publish_status(self, status: str, channel: str, parent: Any = None) -> None:
        request = parent or self.get_parent(channel)  # type: ignore[no-untyped-call]
        data = request.get("content", {}).get("data")
        if not (isinstance(data, dict) and data.get("method") == "custom"):  # other widgets wait for "idle"
            super()._publish_status(status, channel, parent)  # type: ignore[no-untyped-call]
