"""A line between a browser and a server on loopback, which a test can cut."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self._server, self._links, self._down, self._deaf = server, [], False, set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def page(self, notebook):
        return self._server.page(notebook).replace(f":{self._server.port}/", f":{self.port}/")

    def cut(self):
        """Close every connection, and refuse new ones until `mend`."""
        self._down = True
        while self._links:
            _close(*self._links.pop())

    def mend(self):
        self._down = False

    def lose_answers(self):
        """The open connections carry nothing more to the browser, and neither end is told."""
        self._deaf.update(browser for browser, _ in self._links)

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                if self._down:
                    browser.close()
                    continue
                server = socket.create_connection(("127.0.0.1", self._server.port))
                self._links.append((browser, server))
                for ends in ((browser, server), (server, browser)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(2**16):
                if target not in self._deaf:
                    target.sendall(data)
        _close(source, target)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.cut()
        _close(self._listener)


def _close(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
