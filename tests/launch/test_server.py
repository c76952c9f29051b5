"""The running exhibit, seen over HTTP and the kernel's websocket."""

import asyncio
import random

import psutil
import pytest

import bj51
import servers
from socket_visitor import SocketVisitor


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with servers.exhibit(
        tmp_path_factory.mktemp("guards"), "--no-daily", "--orphan-seconds", "15"
    ) as running:
        yield running


@pytest.mark.parametrize(
    "path",
    [
        "voila/tree",
        "voila/files/00-play.ipynb",
        "voila/api/contents",
        "api/contents",
        "api/kernels",
        "voila/render/daily-table.ipynb",
        "voila/render/%2e%2e/pyproject.toml",
        "voila/templates/bj51/static/%2e%2e/index.html.j2",
    ],
)
def test_nothing_but_the_exhibit_is_served(server, path):
    response = asyncio.run(SocketVisitor(server).fetch(path))
    assert response.code in (403, 404)
    assert b"Traceback" not in response.body and b"daily-table" not in response.body


def test_no_lesson_links_to_a_hidden_daily_table(server):
    page = asyncio.run(SocketVisitor(server).fetch("voila/render/07-which-day.ipynb")).body
    assert b"daily table" in page and b"daily-table" not in page


def test_scripts_are_sent_compressed(server):
    response = asyncio.run(SocketVisitor(server).fetch("voila/static/voila.js"))
    assert response.headers["X-Consumed-Content-Encoding"] == "gzip"


def test_a_local_exhibit_answers_only_to_a_local_name(server):
    fetch = SocketVisitor(server).fetch("voila/render/00-play.ipynb", headers={"Host": "example.invalid"})
    assert asyncio.run(fetch).code == 403


def test_a_visitor_cannot_run_code_and_malformed_frames_do_not_stop_play(server, tmp_path):
    async def visit():
        visitor = SocketVisitor(server)
        await visitor.arrive()
        visitor.send("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False})
        visitor.send("comm_open", {"comm_id": "x", "target_name": "jupyter.widget", "data": {}})
        for frame in ("not json", "[]", b"\0\1"):
            visitor.send_frame(frame)
        other, bank = server.new_visitor()
        bank.close()
        assert "another visitor" in (await visitor.ask("hello", visitor=other))["error"]
        assert (await visitor.ask("deal"))["version"] == 1
        await visitor.leave()

    asyncio.run(visit())
    assert not (tmp_path / "ran").exists()
    assert server.log.read_text().count("Refused a malformed") == 4


def test_a_kernel_that_no_page_uses_is_culled(server):
    page = asyncio.run(SocketVisitor(server).fetch("")).body
    assert b"daily-table" not in page and len(server.kernels()) > 0
    servers.wait_for(lambda: not server.kernels(), seconds=60)


def test_a_full_house_turns_only_newcomers_away_and_a_kill_loses_no_click(tmp_path):
    async def visit(server):
        ada, bob, chance = SocketVisitor(server), SocketVisitor(server), random.Random(51)
        await ada.arrive()
        refusal = await bob.fetch("")
        assert refusal.code == 503 and b"Every seat is taken" in refusal.body
        await ada.leave()
        await ada.arrive()
        for _ in range(10):
            await ada.click(chance)
        return ada

    with servers.exhibit(tmp_path, "--max-visitors", "1") as server:
        ada = asyncio.run(visit(server))
        family = server.process.children(recursive=True)
        server.process.kill()
        servers.wait_for(lambda: not any(map(is_alive, family)))
    with bj51.Bank(server.home / "visitors" / ada.id / "bank.db") as bank:
        assert bj51.Table(bank=bank).view.version == ada.state["version"] == 10


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
