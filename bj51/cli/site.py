"""`bj51 site`: the exhibit as static files."""

import argparse
import re

from bj51.errors import Error, full_path, quote
from bj51.launch import own_pages
from bj51.site.build import build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder, or that of an earlier build")
    parser.add_argument("--pages", metavar="FOLDER", help="add a folder of your own notebooks")
    parser.add_argument("--lite", action="store_true", help="add JupyterLite, to edit the lessons (50 MB)")
    parser.add_argument("--no-daily", action="store_true", help="hide the daily table and all rising bets")
    parser.add_argument(
        "--address", default="", help="where the site will be, so that a shared link has its picture"
    )


def run(args: argparse.Namespace) -> int:
    if not args.folder.strip():
        raise Error("DIR is empty. Name a folder for the site.")
    if args.address and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", args.address):
        raise Error(f"--address is like https://example.org/blackjack/, not {quote(args.address)}.")
    address = args.address and args.address.removesuffix("index.html").rstrip("/") + "/"
    folder = full_path(args.folder).resolve()
    build(folder, args.lite, args.no_daily, address, own=own_pages.read(args.pages))
    print(f"The site is in {folder}. Copy it to any web host, or try it with:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')
    return 0
