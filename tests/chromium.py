"""Finds Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# Chromium without its windows and toolbars, which cost as much as a page does.
_SHELL = "chromium-headless-shell"
# With a visitor's id, the front address is the table.
PAST_THE_OPENING = """try {
  localStorage["bj51-visitor"] ??= Array.from({ length: 32 }, () => Math.floor(Math.random() * 10)).join("");
} catch {}"""


def find(playwright, *preferred):
    """The whole browser, which a profile on disk needs, unless one of `preferred` is there."""
    names = [os.environ.get("BJ51_CHROMIUM"), *preferred, "chromium", "chromium-browser", "google-chrome"]
    found = [shutil.which(name) for name in names if name] + [playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright):
    path = find(playwright, _SHELL)
    if path is None:
        raise RuntimeError("No Chromium was found. Run 'python tests/chromium.py', or set BJ51_CHROMIUM.")
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def install():
    with sync_playwright() as playwright:
        if find(playwright, _SHELL):
            return
    if shutil.which("apt-get") and os.geteuid() == 0:
        apt = f"apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq {_SHELL}"
        if subprocess.run(apt, shell=True).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"], check=True)


if __name__ == "__main__":
    install()
