"""The static site on a plain web server on loopback, for the browser tests and the benchmarks."""

import gzip
import os
import secrets
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import bj51

ROOT = Path(__file__).parents[1]

# Writes a visitor's files in format 1 of browser/store.js.
PLANT = """async ([name, folder, names]) => {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("head");
    const blocks = opening.result.createObjectStore("blocks", { keyPath: ["path", "block"] });
    blocks.createIndex("revision", "revision");
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const contents = await Promise.all(names.map(async (file) => (await fetch(folder + file)).arrayBuffer()));
  const files = names.map((file) => `visitors/user/${file}`);
  const writing = opening.result.transaction(["head", "blocks"], "readwrite");
  const sizes = Object.fromEntries(files.map((path, i) => [path, contents[i].byteLength]));
  writing.objectStore("head").put({ format: 1, identity: "planted", revision: 1, sizes }, 0);
  files.forEach((path, i) => {
    for (let block = 0; block * 4096 < sizes[path]; block++) {
      const bytes = new Uint8Array(4096);
      bytes.set(new Uint8Array(contents[i].slice(block * 4096, (block + 1) * 4096)));
      writing.objectStore("blocks").put({ path, block, bytes, revision: 1 });
    }
  });
  await new Promise((resolve) => (writing.oncomplete = resolve));
  opening.result.close();
}"""
_RUN = """async (code) => {
  const plan = JSON.parse(document.getElementById("site-plan").textContent, (key, value) =>
    ["url", "loader", "module", "worker"].includes(key) ? new URL(value, location).href : value);
  const source = `import { startPython } from "${new URL("python.js", plan.worker)}";
    onmessage = ({ data: [python, code] }) => startPython(python, Object.keys(python.packs))
      .then(({ pyodide }) => pyodide.runPythonAsync(code))
      .then((result) => postMessage({ result }), (error) => postMessage({ error: String(error) }));`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  worker.postMessage([plan.python, code]);
  const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
  worker.terminate();
  if (data.error) throw new Error(data.error);
  return data.result;
}"""


class _Files(SimpleHTTPRequestHandler):
    def send_head(self):
        return None if self.server.site.refuses(self.path) else super().send_head()

    def guess_type(self, path):
        return self.server.site.types.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self):
        for header in self.server.site.headers.items():
            self.send_header(*header)
        super().end_headers()

    def copyfile(self, source, target):
        if hasattr(source, "name"):  # a folder's listing is no file
            self.server.site.sent.append(Path(source.name))
        try:
            super().copyfile(source, target)
        except ConnectionError:
            self.close_connection = True

    def log_message(self, *arguments):
        pass


class Site:
    """A copy of a built site in a subfolder of `folder`, served with no special header and no compression."""

    def __init__(self, built, folder, path="/course/blackjack/"):
        self.root, self.path = Path(folder), path
        self.folder, self.home = self.root / path.strip("/"), self.root / "home"
        shutil.copytree(built, self.folder)
        (self.root / "blank.html").write_text('<link rel="icon" href="data:,">')
        self.sent = []  # each file that was sent
        self.headers, self.types = {}, {}  # to add to each answer, and by suffix
        self.refuses = lambda path: False
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=self.root))
        self._server.site = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + path
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def page(self, notebook):
        return self.url + notebook.replace(".ipynb", ".html")

    def new_visitor(self, opening_jbits=100):
        """A visitor's id and their open bank, which `plant` puts in a browser."""
        visitor = secrets.token_hex(16)
        (self.home / "visitors" / visitor).mkdir(parents=True)
        return visitor, bj51.Bank(self.home / "visitors" / visitor / "bank.db", opening_jbits=opening_jbits)

    def to_plant(self, visitor):
        """The argument of PLANT."""
        names = [path.name for path in (self.home / "visitors" / visitor).iterdir()]
        return [f"bj51 {self.path}", f"/home/visitors/{visitor}/", names]

    def plant(self, page, visitor):
        page.goto(f"{self.origin}/blank.html")
        page.evaluate(PLANT, self.to_plant(visitor))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()


def gzipped_size(files):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)


def run_python(page, code):
    """The value of the last line of `code`, run by the Python of the site that `page` shows."""
    return page.evaluate(_RUN, code)


def install_wheel(folder, pages=()):
    """This project's wheel, unpacked in `folder` as pip would. If `pages` are named, it has no others."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    shutil.unpack_archive(next(folder.glob("*.whl")), folder, "zip")
    for notebook in folder.glob("bj51/notebooks/*.ipynb"):
        if pages and notebook.stem not in pages:
            notebook.unlink()


def build(installed, folder):
    command = [sys.executable, "-m", "bj51", "site", folder]
    subprocess.run(command, cwd=installed, env={**os.environ, "PYTHONPATH": str(installed)}, check=True)
