"""The licences of everything that the site bundles, as one text."""

import re
from collections.abc import Iterable
from importlib.metadata import distribution
from importlib.resources import files

from bj51.site.fetching import Part, wheel_files

_LICENCE_FILE = re.compile(r".*\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING|NOTICE)[^/]*)")
_RULE = "=" * 100


def licences(wheels: Iterable[Part]) -> str:
    sections = [("Blackjack 51", distribution("bj51").read_text("licenses/LICENSE") or "MIT")]
    notices = {file.name: file.read_text("utf-8") for file in (files("bj51.site") / "notices").iterdir()}
    sections.append(("Pyodide and Vega", notices.pop("holders.txt")))
    sections += [(f"Licence: {name.removesuffix('.txt')}", notices[name]) for name in sorted(notices)]
    for wheel in wheels:
        for name, text in wheel_files(wheel).items():
            if found := _LICENCE_FILE.fullmatch(name):
                sections.append((f"{wheel}: {found[1].removeprefix('licenses/')}", text.decode()))
    return "\n\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections)
