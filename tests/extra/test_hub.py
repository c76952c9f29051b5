"""The manual's steps on a real JupyterHub with two users, in the Jupyter versions that Binder starts from."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import servers
from driving import press, prompt, score, wait_until_usable
from other_browsers import TOOLS

ROOT = Path(__file__).parents[2]
# From repo2docker 2026.4.0, buildpacks/conda/environment.py-3.11-linux-64.lock.
BINDER_PINS = [
    "ipykernel==7.0.1",
    "ipython==9.6.0",
    "ipywidgets==8.1.7",
    "jupyter-client==8.6.3",
    "jupyter-core==5.8.1",
    "jupyter-server==2.17.0",
    "jupyterhub==5.4.0",
    "jupyterlab==4.4.9",
    "jupyterlab-server==2.27.3",
    "jupyterlab-widgets==3.0.15",
    "nbclient==0.10.2",
    "nbconvert==7.16.6",
    "pyzmq==27.1.0",
    "tornado==6.5.2",
    "traitlets==5.14.3",
]
TESTED_ON = "2026-12-30"  # bounds whatever those depend on


def manual(language):
    """The lines of the JupyterHub section's code blocks."""
    section = (ROOT / "docs/hosting.md").read_text().partition("## JupyterHub")[2].partition("\n## ")[0]
    blocks = re.findall(rf"```{language}\n(.+?)```", section, re.DOTALL)
    return [line.strip() for block in blocks for line in block.strip().splitlines()]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hub")
    bin = folder / "user" / "bin"
    uv = [servers.BIN / "uv", "--quiet", "--system-certs"]
    subprocess.run([*uv, "venv", "--python", sys.executable, bin.parent], check=True)
    install = [*uv, "pip", "install", "--python", bin / "python"]
    subprocess.run([*install, *BINDER_PINS, f"--exclude-newer={TESTED_ON}"], check=True)

    for step in manual("sh"):
        step = step.replace("/opt/tljh/user", str(bin.parent)).replace("/etc/skel", str(folder / "skel"))
        words = shlex.split(step.removeprefix("sudo -E ").removeprefix("sudo "))
        (folder / "skel").mkdir(exist_ok=True)
        if words[0].endswith("/pip"):  # which takes a minute longer
            words = [*install, *words[2:]]
        subprocess.run(words, cwd=ROOT, check=True)
    for user in ("ada", "bob"):
        shutil.copytree(folder / "skel", folder / "homes" / user)

    settings = {
        "JupyterHub": {
            "authenticator_class": "dummy",
            "spawner_class": "simple",
            "hub_bind_url": f"http://127.0.0.1:{free_port()}",
        },
        "Authenticator": {"allowed_users": ["ada", "bob"]},
        "ConfigurableHTTPProxy": {"api_url": f"http://127.0.0.1:{free_port()}"},
        "SimpleLocalProcessSpawner": {"home_dir_template": str(folder / "homes" / "{username}")},
        "Spawner": {"args": ["--allow-root"], "http_timeout": 120, "env_keep": ["PATH", "LANG"]},
    }
    (folder / "hub.json").write_text(json.dumps(settings))
    command = [bin / "jupyterhub", "-f", "hub.json", "--ip=127.0.0.1", "--port={port}"]
    path = os.pathsep.join([str(bin), str(TOOLS / "bin"), os.environ["PATH"]])
    with servers.Server(command, folder, ready="hub/health", env={"PATH": path}) as server:
        server.bin = bin
        yield server


def sign_in(visit, user, url):
    """In a browser that has never been here."""
    page = visit(url)
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill("any")
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(f"**/user/{user}/**", timeout=120_000)
    page.errors.clear()  # the hub's own pages
    return page


def table_link(hub):
    return hub.url + "hub/user-redirect/voila/render/bj51/00-play.ipynb"


def test_each_user_has_one_bank_on_any_computer_and_in_lab_and_a_coach(hub, visit):
    version = [hub.bin / "python", "-c", "import jupyterlab; print(jupyterlab.__version__)"]
    assert f"jupyterlab=={subprocess.check_output(version, text=True).strip()}" in BINDER_PINS  # not upgraded
    ada = sign_in(visit, "ada", table_link(hub))
    wait_until_usable(ada)
    untouched = prompt(ada).text_content()
    ada.get_by_role("switch", name="Coach").check()
    press(ada, "Deal")
    while "against my" not in prompt(ada).text_content():  # a natural may end the round at once
        press(ada, "Deal")
    expect(ada.locator(".bj-coach")).to_contain_text("Best")

    elsewhere = sign_in(visit, "ada", table_link(hub))
    expect(prompt(elsewhere)).to_have_text(prompt(ada).text_content())
    bob = sign_in(visit, "bob", table_link(hub))
    expect(prompt(bob)).to_have_text(untouched)
    expect(score(bob, "Bank")).to_have_text("100 jbits")

    in_lab = sign_in(visit, "ada", hub.url + "hub/user-redirect/lab/tree/bj51/00-play.ipynb")
    expect(in_lab.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=120_000)
    in_lab.get_by_role("menuitem", name="Run", exact=True).click()
    in_lab.get_by_role("menuitem", name="Run All Cells", exact=True).click()
    expect(prompt(in_lab).first).to_have_text(prompt(ada).text_content(), timeout=120_000)
    expect(in_lab.get_by_text("Jupyter news")).to_have_count(0)
    in_lab.close()
    in_lab.errors.clear()  # Lab's own, about the stored output of a widget that has not been run
    homes = hub.folder / "homes"
    assert sorted(bank.relative_to(homes).parts[0] for bank in homes.rglob("bank.db")) == ["ada", "bob"]


def test_the_manuals_class_link_opens_the_challenge(hub, visit):
    (link,) = manual("text")
    page = sign_in(visit, "bob", link.replace("https://hub.example.org/", hub.url))
    wait_until_usable(page)
    assert page.url.endswith("class.ipynb?scene=challenge&seed=9b")
    expect(page.locator(".bj-widget")).to_contain_text("9b")


def test_a_lesson_simulates_after_a_lost_connection_and_its_kernel_ends_with_it(hub, visit):
    others = set(hub.kernels())
    page = sign_in(visit, "bob", table_link(hub))
    page.add_init_script("""window.WebSocket = class extends WebSocket {
      constructor(url, ...rest) {
        super(window.down ? url.replace("/channels", "/nowhere") : url, ...rest);
        window.socket = this;
      }
    }""")
    page.goto(hub.url + "user/bob/voila/render/bj51/05-luck-and-edge.ipynb?uncover")
    wait_until_usable(page)
    with page.expect_response(re.compile(r"/api/kernels/[^/]+$")) as asked:
        page.evaluate("window.down = true; socket.close()")
    assert asked.value.status == 200
    expect(page.locator(".site-status")).to_contain_text("connection is lost")
    page.evaluate("window.down = false")
    expect(page.locator(".site-status")).to_have_count(0)
    page.errors.clear()  # the browser logs each failed attempt
    press(page, "10 million")
    expect(page.locator("[aria-live] tbody")).to_contain_text("10 million", timeout=120_000)
    page.goto("about:blank")
    servers.wait_for(lambda: set(hub.kernels()) <= others)
