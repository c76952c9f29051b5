"""Where saved play lives."""

import os
from pathlib import Path

import platformdirs

from bj51.errors import full_path


def home() -> Path:
    """`$BJ51_HOME`, or else the user's data folder."""
    return full_path(os.environ.get("BJ51_HOME") or platformdirs.user_data_dir("bj51", appauthor=False))
