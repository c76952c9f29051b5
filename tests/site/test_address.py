"""A shared link's description and picture."""

import pytest

from bj51.cli import main, site
from bj51.site.pages import Frame, RenderedNotebook


@pytest.mark.parametrize("typed", ["https://a.test/b", "https://a.test/b/", "https://a.test/b/index.html"])
def test_a_page_gives_its_pictures_whole_address_and_a_lesson_its_question(typed, monkeypatch, tmp_path):
    addresses = []
    monkeypatch.setattr(site, "build", lambda *arguments, own: addresses.append(arguments[-1]))
    assert main(["site", str(tmp_path), "--address", typed]) == 0
    lesson = RenderedNotebook("03-the-missing-two.ipynb", {"title": "The missing 2♣"}, [])
    html = Frame("assets/", {}, {}, None, False, *addresses).html(lesson)
    assert '"og:image" content="https://a.test/b/assets/share.png"' in html
    assert '"og:description" content="Can one missing card beat the house?' in html


def test_an_address_with_no_scheme_is_refused(tmp_path, capsys):
    assert main(["site", str(tmp_path), "--address", "a.test/b"]) == 2
    assert "--address is like https://" in capsys.readouterr().err
