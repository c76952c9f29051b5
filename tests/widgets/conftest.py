import pytest

import bj51
from widgets.tables import ADA


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BJ51_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def bank(home):
    """Ada's, so that a test can set her deals before she sits down."""
    (home / "visitors" / ADA).mkdir(parents=True)
    with bj51.Bank(home / "visitors" / ADA / "bank.db") as opened:
        yield opened
