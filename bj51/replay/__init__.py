"""Play an export's decisions again, and compare everything that it says with what happens."""

from bj51.jobs import OnProgress
from bj51.replay.checking import check_export
from bj51.replay.findings import Replay
from bj51.replay.outline import parsed_export
from bj51.replay.reading import FilePath, open_export, read_export

__all__ = ["Replay", "read_export", "replay", "replay_file"]


def replay(export: object, progress: OnProgress | None = None) -> Replay:
    """Check a parsed JSON export. `progress` is told (rounds done, rounds in all).

    A file that is no export raises `Error`. One whose contents are wrong gives a `difference`.

    >>> import bj51, json
    >>> table = bj51.Table(seed=51)
    >>> _ = table.deal(2), table.act("stand")
    >>> found = replay(json.loads(b"".join(table.export_chunks(".json"))))
    >>> found.rounds, found.difference, found.complete
    (1, None, True)
    """
    return check_export(parsed_export(export), progress)


def replay_file(path: FilePath, progress: OnProgress | None = None) -> Replay:
    """Like `replay(read_export(path))`, but a round at a time, so that any length fits in memory.

    >>> import bj51, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = bj51.Table().export(f"{folder}/history.json")
    ...     replay_file(f"{folder}/history.json")
    Nothing was checked: this export holds no settled round.
    """
    return check_export(open_export(path), progress)
