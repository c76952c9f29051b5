"""One build, from an installed wheel. BJ51_BUILT_SITE may name a built site to test instead."""

import os
from pathlib import Path

import pytest

import sites


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return sites.install_wheel(tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="session")
def built(request, tmp_path_factory):
    if given := os.environ.get("BJ51_BUILT_SITE"):
        return Path(given)
    folder = tmp_path_factory.mktemp("built")
    sites.build(request.getfixturevalue("installed"), folder)
    return folder


@pytest.fixture
def host(built, tmp_path):
    with sites.Site(built, tmp_path / "www") as site:
        yield site


@pytest.fixture
def visit(visit, host):
    """As for a server, but a visitor's bank has to be put in the browser. Only tests that ask go offline."""

    def open_page(url, visitor=None, **options):
        page = visit(None, **{"service_workers": "block", **options})
        if visitor:
            host.plant(page, visitor)
        if url:
            page.goto(url)
        return page

    return open_page
