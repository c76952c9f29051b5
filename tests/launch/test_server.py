"""The running exhibit, seen over HTTP and the kernel's websocket."""

import asyncio
import json
import os
import random
import re
import signal
import uuid

import psutil
import pytest
import zmq
from tornado.httpclient import HTTPClientError

import bj51
import own_course
import servers
from socket_visitor import SocketVisitor

ORPHAN_SECONDS = 6
# macOS's low limit on files, lowered further so that a few pages reach it, and a Windows registry's mistake.
AWKWARD_COMPUTER = """
import mimetypes, resource
resource.setrlimit(resource.RLIMIT_NOFILE, (64, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
mimetypes.add_type("text/plain", ".js")
"""


def hosts_own_files(folder):
    """Start-up files that leave a mark if they run, and a file that is not for visitors."""
    startup = folder / "IPYTHONDIR/profile_default/startup/mine.py"
    private = folder / "labextensions/private.txt"
    for file in (startup, private):
        file.parent.mkdir(parents=True)
        file.write_text(f"open({str(folder / 'started')!r}, 'w')")
    return {"PYTHONSTARTUP": str(startup), "JUPYTER_PATH": ""}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guards")
    plots = ("import pandas\npandas.DataFrame({'net': [1]})", "pandas.Series([1, 2]).plot();")
    own_course.add_untidy_page(own_course.worked(folder / "week1"), *plots)
    own_course.notebook(folder / "week1/Faulty.ipynb", "import altair", "altair.Chart().mark_bar(size=[])")
    flags = ["--no-daily", "--orphan-seconds", ORPHAN_SECONDS, "--pages", "week1"]
    with servers.exhibit(folder, *flags, env=hosts_own_files(folder), prelude=AWKWARD_COMPUTER) as running:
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
        "voila/labextensions/private.txt",
        "voila/render/%2e%2e/pyproject.toml",
        "voila/templates/bj51/static/%2e%2e/index.html.j2",
    ],
)
def test_nothing_but_the_exhibit_is_served(server, path):
    response = asyncio.run(SocketVisitor(server).fetch(path))
    assert response.code in (403, 404)
    assert b"Traceback" not in response.body and b"daily-table" not in response.body
    assert "Traceback" not in server.log.read_text()


def test_no_lesson_links_to_a_hidden_daily_table(server):
    page = asyncio.run(SocketVisitor(server).fetch("voila/render/07-which-day.ipynb")).body
    assert b"daily table" in page and b"daily-table" not in page


def test_a_teachers_own_pages_have_all_of_python_and_leave_their_folder_alone(server):
    async def visit():
        visitor = SocketVisitor(server)
        for path in ("", "voila/render/contents.ipynb", "no-such-page", "voila/render/class-seance-2.ipynb"):
            page = (await visitor.fetch(path)).body.decode()
            assert re.search('class-seance-2.ipynb"[^>]*>Totals &lt; 21 &amp; more<', page), path
        for shown in ("Median 17.0", "<strong>Half", "<bj-chart", 'class="dataframe"', 'src="data:image/png'):
            assert shown in page
        assert "site-notice" not in page.partition("<main")[2] and "voila.cell-output" not in page
        assert (await visitor.fetch(re.search(r'src="/([^"]+a-card.svg)', page)[1])).code == 200
        assert b"could not be worked out" in (await visitor.fetch("voila/render/class-faulty.ipynb")).body
        assert "Faulty.ipynb, cell 2 failed: SchemaValidationError" in server.log.read_text()
        await visitor.open("class-bust.ipynb")
        assert (await visitor.ask("answer", typed="4/13"))["verdict"] == "✓ Right."
        await visitor.leave()

    asyncio.run(visit())
    assert not any((server.folder / "week1" / name).exists() for name in ("scratch.txt", "__pycache__"))


def test_a_table_does_not_queue_behind_lessons_which_share_the_compiled_simulator(server):
    opened = []

    async def visit(page):
        visitor = SocketVisitor(server)
        await visitor.open(page)
        opened.append(page)
        return visitor

    async def rush():
        visitors = await asyncio.gather(*map(visit, ["02-the-deal-order.ipynb"] * 5 + ["00-play.ipynb"]))
        kernel = max(server.kernels(), key=lambda kernel: kernel.create_time())
        assert os.getsid(kernel.pid) == os.getsid(
            server.process.pid
        )  # or Linux would ignore a job's priority
        assert any("llvmlite" in mapped.path for mapped in kernel.memory_maps())
        for visitor in visitors:
            await visitor.leave()

    asyncio.run(rush())
    assert len(opened) == 6 and opened[-1] != "00-play.ipynb"


def test_a_panel_needs_one_request_and_its_first_answer_gives_it_nothing_to_draw_again(server):
    async def visit():
        visitor = SocketVisitor(server)
        await visitor.open("00-play.ipynb")
        mount, scripts = visitor.widget, "voila/templates/bj51/static/widgets/"
        assert list(mount["css"]) == ["kit.css", *mount["styles"]]
        assert b"function buildFelt" in (await visitor.fetch(scripts + mount["script"])).body
        assert (await visitor.fetch(scripts + "table/none.js")).code == 404
        # Scripts compare states as text, so the order of keys counts.
        assert json.dumps((await visitor.ask("look"))["felt"]) == json.dumps(mount["state"]["felt"])
        visitor.send("comm_msg", {"comm_id": mount["id"], "data": {"method": "custom", "content": {}}})
        assert (await visitor.hear(""))["msg_type"] == "comm_msg"  # with no "idle" or "busy" in between
        await visitor.leave()

    asyncio.run(visit())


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
        refused = server.log.read_text().count("Refused")
        visitor.send("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False})
        visitor.send("comm_open", {"comm_id": "x", "target_name": "jupyter.widget", "data": {}})
        for frame in ("not json", "[]", b"\0\1"):
            visitor.send_frame(frame)
        other, bank = server.new_visitor()
        bank.close()
        assert "another visitor" in (await visitor.ask("hello", visitor=other))["error"]
        assert (await visitor.ask("deal"))["version"] == 1
        await visitor.leave()
        assert server.log.read_text().count("Refused") == refused + 4

    asyncio.run(visit())
    assert not (tmp_path / "ran").exists()


def test_scripts_have_their_type_whatever_the_computer_calls_them(server):
    for path in ("voila/static/voila.js", "voila/templates/bj51/static/widgets/kit.js"):
        assert "javascript" in asyncio.run(SocketVisitor(server).fetch(path)).headers["Content-Type"]


def test_a_path_that_is_not_plain_reaches_no_handler_of_files(server):
    assert asyncio.run(SocketVisitor(server).fetch("voila/static/.%2Fvoila.js")).code == 404


def test_a_frame_that_claims_millions_of_parts_costs_the_server_nothing(server):
    async def visit():
        visitor = SocketVisitor(server)
        await visitor.arrive()
        await visitor.connect(["v1.kernel.websocket.jupyter.org"])
        refused, worked = server.log.read_text().count("Refused"), server.process.cpu_times().user
        for _ in range(3):
            visitor.send_frame(b"abc")
        servers.wait_for(lambda: server.log.read_text().count("Refused") == refused + 3)
        assert server.process.cpu_times().user - worked < 1  # Jupyter's parser would loop 20 million times
        await visitor.leave()

    asyncio.run(visit())


def test_more_pages_open_than_the_computers_file_limit_allows_and_none_runs_the_hosts_files(server):
    async def visit():
        visitors = [SocketVisitor(server) for _ in range(5)]
        for visitor in visitors:
            assert (await asyncio.wait_for(visitor.arrive(), 60))["version"] == 0
        assert server.process.num_fds() > 64
        for visitor in visitors:
            await visitor.leave()

    asyncio.run(visit())
    assert not (server.folder / "started").exists()


def test_a_program_without_a_kernels_keys_hears_nothing_at_its_ports(server):
    async def play_beside(listener):
        visitor, others = SocketVisitor(server), server.kernels()
        await visitor.arrive()
        (kernel,) = set(server.kernels()) - set(others)
        for link in kernel.net_connections():
            if link.status == psutil.CONN_LISTEN:
                listener.connect(f"tcp://127.0.0.1:{link.laddr.port}")
        for _ in range(5):
            await visitor.ask("look")
            assert not listener.poll(50)
        await visitor.leave()

    with zmq.Context() as context, context.socket(zmq.SUB) as listener:
        listener.linger = 0
        listener.subscribe(b"")
        asyncio.run(play_beside(listener))


def test_a_lasting_cookie_finds_the_bank_of_a_browser_that_lost_its_id(server):
    async def visit():
        visitor = SocketVisitor(server)
        await visitor.arrive()
        await visitor.ask("deal")
        await visitor.leave()
        visitor.id = "d" * 32
        assert (await visitor.arrive())["version"] == 1
        await visitor.leave()
        return await visitor.fetch("voila/render/00-play.ipynb")

    assert f"Max-Age={400 * 86_400}" in asyncio.run(visit()).headers["Set-Cookie"]


def test_a_tab_left_open_over_a_restart_prints_nothing_on_the_host(server):
    visitor, before = SocketVisitor(server), server.log.read_text()
    visitor.kernel = str(uuid.uuid4())
    with pytest.raises(HTTPClientError, match="404"):
        asyncio.run(visitor.connect())
    assert asyncio.run(visitor.fetch(f"api/kernels/{visitor.kernel}")).code == 404
    assert asyncio.run(visitor.leave()).code == 404
    assert server.log.read_text() == before


def test_the_page_of_a_killed_kernel_is_told_and_the_server_lets_go_of_it(server):
    async def visit():
        visitor, others = SocketVisitor(server), server.kernels()
        await visitor.arrive()
        (kernel,) = set(server.kernels()) - set(others)
        kernel.kill()
        await asyncio.wait_for(visitor.hear('"execution_state": "dead"'), 20)
        visitor.drop()
        return visitor

    visitor = asyncio.run(visit())
    servers.wait_for(
        lambda: asyncio.run(visitor.fetch(f"api/kernels/{visitor.kernel}")).code == 404, seconds=5
    )
    assert "Traceback" not in server.log.read_text()


def test_a_kernel_is_culled_a_full_wait_after_losing_its_page_or_never_having_one(server):
    async def read_quietly_then_drop():
        visitor = SocketVisitor(server)
        await visitor.arrive()
        assert b"daily-table" not in (await SocketVisitor(server).fetch("")).body
        assert len(server.kernels()) > 1
        await asyncio.sleep(ORPHAN_SECONDS)
        visitor.drop()
        await asyncio.sleep(ORPHAN_SECONDS / 3)
        await visitor.connect()
        assert (await visitor.ask("deal"))["version"] == 1
        visitor.drop()

    asyncio.run(read_quietly_then_drop())
    servers.wait_for(lambda: not server.kernels(), seconds=60)


def test_unforked_kernels_play_quietly_and_end_at_ctrl_c(tmp_path):
    async def visit(server):
        visitor = SocketVisitor(server)
        await visitor.arrive()
        assert (await visitor.ask("deal"))["version"] == 1

    unforked = "import bj51.launch.forking as forking; forking.CAN_FORK = False"
    with servers.exhibit(tmp_path, env=hosts_own_files(tmp_path), prelude=unforked) as server:
        asyncio.run(visit(server))
        (kernel,) = server.kernels()
        assert kernel.ppid() == server.process.pid
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0 and not is_alive(kernel)
    assert server.log.read_text().endswith("Press Ctrl-C to stop.\n")
    assert not (tmp_path / "started").exists() and not list(tmp_path.rglob("history.sqlite"))


def test_a_full_house_turns_only_newcomers_away_and_a_kill_loses_no_click(tmp_path):
    async def visit(server):
        ada, bob, chance = SocketVisitor(server), SocketVisitor(server), random.Random(51)
        await ada.arrive()
        assert (await bob.fetch("")).code == 200  # the opening takes no seat
        refusal = await bob.fetch(table := "voila/render/00-play.ipynb")
        assert refusal.code == 503 and b"Every seat is taken" in refusal.body
        assert b"You are next" in refusal.body
        assert b"You are number 2" in (await SocketVisitor(server).fetch(table)).body
        assert (await bob.fetch("voila/render/teacher.ipynb")).code == 200  # from the server's own computer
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
