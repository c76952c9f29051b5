"""Real servers on loopback, for the browser tests and the benchmarks."""

import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import psutil

import bj51

BIN = Path(sys.executable).parent


class Server:
    """A command with `{port}` in it, run in `folder` with its own saved play and Jupyter settings."""

    def __init__(self, command, folder, ready="voila/templates/bj51/static/site.css", base="/", env=None):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}{base}"
        self.folder, self.home = Path(folder), Path(folder) / "home"
        self.log = self.folder / "server.log"
        self._command = [str(word).format(port=self.port) for word in command]
        self._ready = self.url + ready
        jupyter = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        self._env = {**os.environ, **{name: str(self.folder / name) for name in jupyter}, **(env or {})}
        self._env["BJ51_HOME"] = str(self.home)
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self.process = psutil.Popen(
                self._command,
                cwd=self.folder,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        wait_for(self._answers, seconds=90)

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self._ready, timeout=60):
                return True
        except OSError:
            return False

    def page(self, notebook):
        return f"{self.url}voila/render/{notebook}"

    def kernels(self):
        """The kernel processes, known by their listening ZeroMQ sockets."""
        found = []
        for child in self.process.children(recursive=True):
            try:
                if sum(link.status == psutil.CONN_LISTEN for link in child.net_connections()) >= 5:
                    found.append(child)
            except psutil.Error:
                continue
        return found

    def new_visitor(self, opening_jbits=100):
        """A visitor's id and their open bank, so that a test can set their deal beforehand."""
        visitor = secrets.token_hex(16)
        (self.home / "visitors" / visitor).mkdir(parents=True)
        return visitor, bj51.Bank(self.home / "visitors" / visitor / "bank.db", opening_jbits=opening_jbits)

    def stop(self):
        if self.process.poll() is not None:
            return
        family = [self.process, *self.process.children(recursive=True)]
        self.process.terminate()
        for survivor in psutil.wait_procs(family, timeout=8)[1]:
            survivor.kill()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()


def exhibit(folder, *flags, bin=BIN, env=None, prelude=None):
    """`prelude` is Python that the server runs first, to take on another computer's conditions."""
    program = [bin / "bj51"]
    if prelude:
        program = [bin / "python", "-c", f"{prelude}\nimport bj51.cli\nraise SystemExit(bj51.cli.main())"]
    return Server([*program, "serve", "--no-browser", "--port", "{port}", *flags], folder, env=env)


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting for {condition} after {seconds} s"
        time.sleep(0.1)
    return result


def lab(folder, bin=BIN, env=None):
    command = [bin / "bj51", "lab", "lessons", "--no-browser", "--port", "{port}"]
    return Server(command, folder, ready="api", env={"JUPYTER_TOKEN": "test", **(env or {})})
