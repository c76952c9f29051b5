from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BJ51_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def charts_only_on_request(request, monkeypatch):
    """Building them is most of what a board costs, so only the tests that read them have real ones."""
    if "real_charts" not in request.fixturenames and hasattr(request.module, "TeacherTab"):
        from bj51_widgets.plots import class_results as charts

        for name in ("results_chart", "misses_chart"):
            monkeypatch.setattr(charts, name, lambda shown: SimpleNamespace(to_dict=dict))


@pytest.fixture
def real_charts():
    """Asking for it is enough."""
