"""In Lab, every widget's styles apply to every open notebook."""

import re
from collections import defaultdict

from bj51_widgets.hosts.sources import STATIC


def test_no_two_style_sheets_claim_one_class():
    sheets = defaultdict(set)
    for path in STATIC.rglob("*.css"):
        own_rules = r"^(?:\.bj-box)?\.(bj-[\w-]+) \{"
        for name in re.findall(own_rules, path.read_text(encoding="utf-8"), re.MULTILINE):
            sheets[name].add(path.name)
    assert sheets["bj-card"] == {"cards.css"}
    assert {name: found for name, found in sheets.items() if len(found) > 1} == {}
