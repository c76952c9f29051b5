"""Play an export's decisions again, and compare everything that it says with what happens."""

from bj51.replay.checking import Replay, check_export
from bj51.replay.outline import parsed_export
from bj51.replay.reading import FilePath, open_export, read_export
from bj51.saving.export import Progress

__all__ = ["Replay", "read_export", "replay", "replay_file"]


def replay(export: object, progress: Progress | None = None) -> Replay:
    """Check a parsed JSON export. `progress` is told (rounds done, rounds in all).

    A file that is no export raises `Error`. One whose contents are wrong gives a `difference`.
    """
    return check_export(parsed_export(export), progress)


def replay_file(path: FilePath, progress: Progress | None = None) -> Replay:
    """Like `replay(read_export(path))`, but a round at a time, so that any length fits in memory."""
    return check_export(open_export(path), progress)
