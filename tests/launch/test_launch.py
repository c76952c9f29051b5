import errno
import json
import socket
import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import nbformat
import pytest

from bj51 import Error
from bj51.cli import main, serve
from bj51.launch import files, install, lessons
from bj51.launch.seats import HELD_SECONDS, MOST_PAGES, PLACE_SECONDS, Seats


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


def test_a_free_seat_goes_to_whoever_has_waited_longest_and_is_still_asking():
    now = [0]
    seats = Seats(1, running=(), clock=lambda: now[0])
    assert [seats.admit(name) for name in ("ada", "bob", "cy", "di")] == [True, False, False, False]
    now[0] = HELD_SECONDS + 1
    assert [seats.admit(name) for name in ("eve", "di", "cy")] == [False, False, False]
    assert [seats.place(name) for name in ("bob", "cy", "di", "eve")] == [1, 2, 3, 4]
    now[0] = PLACE_SECONDS + 1  # Bob has given up
    assert [seats.admit(name) for name in ("di", "cy", "bob")] == [False, True, False]
    assert [seats.place(name) for name in ("cy", "di", "eve", "bob")] == [None, 1, 2, 3]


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


def open_run_and_save(file):
    """As Lab does: it adds to the metadata, replaces the outputs and leaves an empty cell at the end."""
    notebook = nbformat.read(file, 4)
    notebook.metadata.language_info = {"name": "python", "version": "3.13.1"}
    for cell in notebook.cells:
        cell.get("outputs", []).clear()
    notebook.cells.append(nbformat.v4.new_code_cell())
    nbformat.write(notebook, file)


def test_a_notebook_that_was_only_saved_is_kept_until_there_is_a_newer_one(tmp_path, monkeypatch):
    source, folder = tmp_path / "source", tmp_path / "mine"
    source.mkdir()
    monkeypatch.setattr(lessons, "NOTEBOOKS", source)
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("old")]), source / "a.ipynb")
    lessons.copy_lessons(folder)
    open_run_and_save(folder / "a.ipynb")
    assert lessons.copy_lessons(folder) == [] and "3.13.1" in (folder / "a.ipynb").read_text()
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("new")]), source / "a.ipynb")
    assert lessons.copy_lessons(folder) == []
    assert nbformat.read(folder / "a.ipynb", 4).cells[0].source == "new"


@pytest.mark.parametrize("answer", ["return ...", "return 1"], ids=["unedited", "edited"])
def test_the_first_releases_notebook_is_upgraded_unless_edited(tmp_path, answer):
    copy = tmp_path / "05-luck-and-edge.ipynb"
    released = Path(__file__).parents[1] / "compat/e67c22d/files" / copy.name
    copy.write_bytes(released.read_bytes().replace(b"return ...", answer.encode()))
    open_run_and_save(copy)
    saved = copy.read_bytes()
    if answer == "return 1":
        assert lessons.copy_lessons(tmp_path) == [copy.name] and copy.read_bytes() == saved
    else:
        assert lessons.copy_lessons(tmp_path) == []
        assert copy.read_bytes() == (files.NOTEBOOKS / copy.name).read_bytes()


def test_installing_on_a_hub_keeps_its_other_settings(tmp_path):
    settings = tmp_path / "etc/jupyter/jupyter_server_config.json"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"ServerApp": {"port": 1}, "MappingKernelManager": {"cull_idle_timeout": 5}}')
    install.install(tmp_path, "courses/bj51/")
    assert json.loads(settings.read_text()) == {
        "LabApp": {"custom_css": True},
        "ServerApp": {"port": 1, "tornado_settings": ANY},
        "MappingKernelManager": {"cull_idle_timeout": 5, "cull_interval": 60},
        "VoilaExporter": {
            "filters": {
                "prose": "bj51.launch.formulas.prose_html",
                "tojson": "jinja2.utils.htmlsafe_json_dumps",
            }
        },
    }
    settings.write_text("[]")
    with pytest.raises(Error, match="Mend it"):
        install.install(tmp_path, ".")
    with pytest.raises(Error, match="from the server's root"):
        install.install(tmp_path, "/home/ada/bj51")


def test_ports_that_windows_has_reserved_are_passed_over(monkeypatch):
    def bind(port, address):
        if 8800 <= port < 8900:
            raise PermissionError(errno.EACCES, "forbidden by its access permissions")
        return [port]

    monkeypatch.setattr(serve, "bind_sockets", bind)
    assert serve._bind("127.0.0.1", None) == [18866]
    with pytest.raises(Error, match="another --port"):
        serve._bind("127.0.0.1", 8866)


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
