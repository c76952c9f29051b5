import socket
import subprocess
import sys

import pytest

from bj51.cli import main, serve
from bj51.launch import lessons
from bj51.launch.seats import HELD_SECONDS, MOST_PAGES, Seats


def test_a_seat_is_kept_across_a_reload_and_freed_after_leaving():
    running, now = {"k1"}, [0]
    seats = Seats(1, running, clock=lambda: now[0])
    assert seats.admit("ada") and seats.opened("ada", "k1") == []
    now[0] = 1000
    seats.closed("k1")
    running.clear()
    assert not seats.admit("bob")
    assert seats.admit("ada")
    now[0] += HELD_SECONDS + 1
    assert seats.admit("bob")


def test_one_visitor_cannot_keep_many_pages():
    seats = Seats(1, running=range(99))
    assert [seats.opened("ada", kernel) for kernel in range(MOST_PAGES + 1)][-2:] == [[], [0]]


def test_lessons_are_copied_and_updated_but_never_over_edited_ones(tmp_path, monkeypatch):
    source, folder = tmp_path / "source", tmp_path / "my lessons"
    source.mkdir()
    monkeypatch.setattr(lessons, "NOTEBOOKS", source)
    for release in ("old", "new"):
        for name in ("a.ipynb", "b.ipynb"):
            (source / name).write_text(release)
        edited = lessons.copy_lessons(folder)
        if release == "old":
            (folder / "b.ipynb").write_text("mine")
    assert edited == ["b.ipynb"]
    assert [(folder / name).read_text() for name in ("a.ipynb", "b.ipynb")] == ["new", "mine"]


def test_sharing_prints_the_address_and_what_it_exposes(monkeypatch):
    monkeypatch.setattr(serve, "_network_addresses", lambda: ["192.0.2.7"])
    text = serve.announcement("http://127.0.0.1:8866/", "0.0.0.0", 8866, 40)
    assert "Share this address: http://192.0.2.7:8866/" in text and "no password" in text
    assert "Share this address" not in serve.announcement("http://127.0.0.1:8866/", "127.0.0.1", 8866, 40)


@pytest.mark.parametrize("words", ["serve --port 99999", "serve --port x", "serve --max-visitors 0", "dance"])
def test_a_bad_command_prints_one_line_and_exits_2(words, capsys):
    assert main(words.split()) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "is in use" in capsys.readouterr().err


def test_a_students_kernel_is_left_as_it_is():
    script = "import sys, bj51_widgets.lessons, bj51_widgets.classroom; print('bj51.launch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False"]
