"""Where each visitor's saved play lives."""

import os
import re
from pathlib import Path

import platformdirs

from bj51 import Error
from bj51_widgets.presenters.message import Message


def visitor_folder(message: Message) -> Path:
    """The folder of the visitor who said hello. Their id is their only key, so it is checked strictly."""
    visitor = message.text("visitor")
    if not re.fullmatch(r"[0-9a-f]{32}", visitor):
        raise Error("This browser's visitor id is not valid. Clear this site's data, then reload.")
    home = Path(os.environ.get("BJ51_HOME") or platformdirs.user_data_dir("bj51", appauthor=False))
    folder = home.expanduser() / "visitors" / visitor
    try:
        folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise Error(f"Play cannot be saved: {error.strerror}. Set BJ51_HOME to a writable folder.") from None
    return folder
