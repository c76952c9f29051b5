"""The addresses that a teacher's pages, pictures and downloads have in the exhibit."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from bj51.errors import Error
from bj51.launch import own_files
from bj51.launch.files import NOTEBOOKS
from bj51.launch.trees import Tree

# Code is matched too, so that it is passed over.
_CODE = r"(?s:(?P<ticks>`+).+?(?P=ticks))"
_COMMENT = re.compile(rf"{_CODE}|(?P<comment>(?s:<!--.*?-->))")
_ATTRIBUTE = re.compile(
    rf"""{_CODE}|(?P<name><\w[^<>]*\s(?:src|href))\s*=\s*(?P<value>"[^"]*"|'[^'"]*'|[^\s'">]+)"""
)
_LINK = re.compile(
    rf"""{_CODE}|(?P<before>\]\(|\b(?:src|href)="|(?m:^\[[^]\n]+\]: +))"""
    r"""(?P<target><[^>\n]+>|(?<=")[^"#?\n]+|(?:[^\s()#?]|\([^\s()]*\))+)"""
)


class Links:
    """The templates know the two prefixes here, class- and class-files/. None of our own names has either."""

    def __init__(self, folder: Path, notebooks: Iterable[Path]) -> None:
        self._folder = folder
        self.files: Tree = {}  # each that is linked to, by its address
        self.pages: dict[Path, str] = {}
        for path in notebooks:
            name = f"class-{_plain(path.stem)}.ipynb"
            if twins := [other.name for other, taken in self.pages.items() if taken == name]:
                raise Error(f"{twins[0]} and {path.name} would have the same address. Rename one.")
            self.pages[path] = name

    def follow(self, cell: Any, place: str) -> str:
        """A cell's Markdown, with each link and picture at its new address, and none of its comments."""

        def moved(link: re.Match[str]) -> str:
            address = link["target"] and self._address(unquote(link["target"].strip("<>")), cell, place)
            return link["before"] + address if address else link[0]

        text = _COMMENT.sub(lambda found: "" if found["comment"] else found[0], cell.source)
        return _LINK.sub(moved, _ATTRIBUTE.sub(_double_quoted, text))

    def _address(self, target: str, cell: Any, place: str) -> str | None:
        if target.startswith("attachment:"):
            for name, picture in cell.get("attachments", {}).items():
                if target == f"attachment:{unquote(name)}":
                    kind, data = next(iter(picture.items()))
                    return f"data:{kind};base64,{''.join(data.split())}"
            raise Error(f"{place} has lost its picture, {target}. Paste it in again, or delete the link.")
        if not Path(target).suffix or re.match(r"\w+:|/", target):
            return None
        path = own_files.inside(self._folder, target)
        if path in self.pages:
            return self.pages[path]
        if Path(target).name in {ours.name for ours in NOTEBOOKS.glob("*.ipynb")}:
            return Path(target).name
        if not (path and own_files.is_data(path)):
            print(f"{place} links to {target}, which is not published, so that link is broken.")
            return None
        content = path.read_bytes()
        address = f"class-files/{zlib.crc32(content):08x}/{_plain(path.stem)}.{_plain(path.suffix)}"
        if address not in self.files:
            print(f"Adding {target}, which it links to")
        self.files[address] = content
        return address


def _double_quoted(found: re.Match[str]) -> str:
    """The one form in which the templates and the site know an address."""
    return '{}="{}"'.format(found["name"], found["value"].strip("\"'")) if found["name"] else found[0]


def _plain(name: str) -> str:
    """Safe in any address. Letters that have no Latin form still tell two names apart."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    words = re.findall(r"[a-z0-9]+", letters.lower())
    if not words or any(each.isalpha() and not each.isascii() for each in letters):
        words.append(f"{zlib.crc32(letters.encode()):08x}")
    return "-".join(words)
