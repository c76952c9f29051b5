import shutil

import pytest

import bj51
from bj51.cli import main
from bj51.site.folder import replacing


def write(folder, files):
    with replacing(folder) as draft:
        for name, text in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_text(text)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".bj51-site")
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_new_build_replaces_the_old_one_and_leaves_what_was_put_beside_it(tmp_path):
    site = tmp_path / "new" / "site"
    write(site, {"index.html": "old", "assets/a/old.js": "old"})
    (site / "CNAME").write_text("mine")
    write(site, {"index.html": "new", "assets/b/new.js": "new"})
    assert contents(site) == {"index.html": "new", "assets/b/new.js": "new", "CNAME": "mine"}
    assert not (site / "assets" / "a").exists()
    assert list(site.parent.iterdir()) == [site]


def test_a_folder_that_it_did_not_make_is_left_alone(tmp_path, capsys):
    (tmp_path / "essay.txt").write_text("mine")
    assert main(["site", str(tmp_path)]) == main(["site", str(tmp_path / "essay.txt")]) == 2
    said = capsys.readouterr().err
    assert "did not write" in said and "is a file" in said
    assert contents(tmp_path) == {"essay.txt": "mine"}


def test_a_file_that_it_did_not_write_is_not_overwritten(tmp_path):
    write(tmp_path, {"index.html": "old"})
    (tmp_path / "embed.html").write_text("mine")
    with pytest.raises(bj51.Error, match=r"embed\.html, which it did not write"):
        write(tmp_path, {"index.html": "new", "embed.html": "new"})
    assert contents(tmp_path) == {"index.html": "old", "embed.html": "mine"}


def test_a_build_that_is_stopped_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "site") as draft:
        (draft / "index.html").write_text("half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_a_failure_while_files_are_moved_puts_the_old_site_back(tmp_path, monkeypatch):
    site, move = tmp_path / "site", shutil.move
    write(site, {"index.html": "old", "a.js": "old"})

    def move_until_the_disk_is_full(source, target):
        if target.name == "z.js":
            raise OSError(28, "No space left on device")
        move(source, target)

    monkeypatch.setattr(shutil, "move", move_until_the_disk_is_full)
    with pytest.raises(bj51.Error, match="No space left"):
        write(site, {"index.html": "new", "z.js": "new"})
    assert contents(site) == {"index.html": "old", "a.js": "old"}
    write(site, {"index.html": "newer"})
    assert contents(site) == {"index.html": "newer"}


def test_without_node_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", str(tmp_path / "site")]) == 2
    assert "Install Node.js" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
