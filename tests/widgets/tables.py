"""Playing a table's widget without a page."""

import pressing
from bj51_widgets import SavedTable

ADA, BOB = "a" * 32, "b" * 32


def send(widget, do, buffers=(), **fields):
    """A request from a page that shows the latest state."""
    return pressing.send(widget, do, buffers, **{"version": widget.presenter.state.get("version"), **fields})


def play(widget, *moves):
    """Each move is "deal", an action, or a hit with a ticket: "hit bust"."""
    for move in moves:
        action, _, ticket = move.partition(" ")
        state = send(widget, "deal" if move == "deal" else "act", action=action, ticket=ticket or None)
        assert state["error"] is None
    return state


def seated(name="main", visitor=ADA, **fields):
    widget = SavedTable(name)
    send(widget, "hello", visitor=visitor, **fields)
    return widget


def download(widget, do, **fields):
    """The name and content of the file that a request saves, asked for part by part as the page does."""
    parts = []
    widget.presenter.attach(lambda state: None, lambda label, data: parts.append((label, data)))
    send(widget, do, **fields)
    while not (label := parts[-1][0])["last"]:
        send(widget, "download_more", of=label["request"], part=label["part"] + 1)
    return label["download"], b"".join(data for _, data in parts)
