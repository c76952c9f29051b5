import re

from bj51.launch.own_pages import OwnPages
from bj51.site import lite


def test_the_lessons_for_jupyterlite_link_only_to_each_other(tmp_path):
    lite.write_lessons(tmp_path / "files", hide_daily=False, own=OwnPages())
    lessons = {path.name: path.read_text(encoding="utf-8") for path in (tmp_path / "files").iterdir()}
    linked = {name for text in lessons.values() for name in re.findall(r'[("]([\w-]+\.ipynb)', text)}
    assert linked and linked <= set(lessons)
