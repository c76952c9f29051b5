"""The addresses that the release's users bookmarked and handed out, on a server started with its flags."""

import http.client
from contextlib import closing
from urllib.parse import urljoin, urlsplit

import pytest

import servers
from compat.promised import RELEASE, recorded

PAGES = sorted(path.name for path in RELEASE.glob("notebooks/*.ipynb"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ["--host", "127.0.0.1", "--max-visitors", "100", "--orphan-seconds", "5"]
    with servers.exhibit(tmp_path_factory.mktemp("routes"), *flags) as running:
        yield running


def first_answer(server, path):
    """The status and any redirect. The page itself is left unread: the browser tests draw each one."""
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, urlsplit(urljoin(path, response.getheader("Location", "")))


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_at_its_address(server, page):
    assert first_answer(server, f"/voila/render/{page}")[0] == 200


def test_the_front_door_leads_to_the_table(server):
    status, target = first_answer(server, "/")
    assert (status, target.path) == (302, "/voila/render/00-play.ipynb")


@pytest.mark.parametrize("query", recorded("classes")["links"].values())
def test_a_class_link_leads_to_the_class_page_with_its_query(server, query):
    status, target = first_answer(server, f"/{query}")
    assert (status, target.path, f"?{target.query}") == (302, "/voila/render/class.ipynb", query)
