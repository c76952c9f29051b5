"""The real npm and pip, against a folder of wheels and a port that refuses."""

import hashlib
import os
import socket
import zipfile
from dataclasses import replace

import pytest

import bj51
from bj51.site import parts
from bj51.site.fetching import Part, fetch


@pytest.fixture(autouse=True)
def no_network(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.upper().startswith(("PIP_", "NPM_"))]:
        monkeypatch.delenv(name)
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        registry = f"http://127.0.0.1:{refusing.getsockname()[1]}/"
        settings = {
            "BJ51_CACHE": tmp_path / "cache",
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": registry,
            "npm_config_registry": registry,
            "npm_config_cache": tmp_path / "npm",
            "no_proxy": "127.0.0.1",
        }
        for name, value in settings.items():
            monkeypatch.setenv(name, str(value))
        yield


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    file = tmp_path / "sample-1.0-py3-none-any.whl"
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(
            "sample-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: sample\nVersion: 1.0\n"
        )
        archive.writestr("sample-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    return Part("sample", "1.0", hashlib.sha256(file.read_bytes()).hexdigest())


def test_a_part_is_fetched_once_and_again_if_its_copy_is_damaged(wheel, capsys):
    kept = fetch(wheel)
    whole = kept.read_bytes()
    assert fetch(wheel) == kept
    assert capsys.readouterr().out == "Fetching sample 1.0 from PyPI…\n"
    kept.write_bytes(whole[:-1])
    assert fetch(wheel).read_bytes() == whole


def test_a_part_with_another_hash_is_refused_and_not_kept(wheel, tmp_path):
    with pytest.raises(bj51.Error, match="not the one that was expected"):
        fetch(replace(wheel, sha256="0" * 64))
    assert list((tmp_path / "cache").rglob("*.whl")) == []


@pytest.mark.parametrize("part", [parts.PYODIDE, parts.NUMPY], ids=str)
def test_with_no_network_it_says_so(part):
    with pytest.raises(bj51.Error, match=f"Could not fetch {part}.*needs the network"):
        fetch(part)


def test_with_no_npm_it_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(bj51.Error, match=r"needs npm.*Install Node\.js"):
        fetch(parts.PYODIDE)
