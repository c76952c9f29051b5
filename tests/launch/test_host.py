"""The conditions of macOS and Windows, played by stand-ins."""

import asyncio
import resource
import select
import selectors
import socket
from contextlib import ExitStack

import pytest

from bj51.launch import host


@pytest.mark.parametrize(
    "soft, hard, raised_to",
    [(256, resource.RLIM_INFINITY, [10_240]), (256, 2048, [2048]), (100_000, 100_000, [])],
)
def test_the_file_limit_is_raised_as_far_as_macos_allows(monkeypatch, soft, hard, raised_to):
    accepted = []

    def set_limit(kind, limits):
        if limits[0] > 10_240:
            raise ValueError("current limit exceeds maximum limit")
        accepted.append(limits[0])

    monkeypatch.setattr(resource, "getrlimit", lambda kind: (soft, hard))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    host.raise_file_limit()
    assert accepted == raised_to


@pytest.fixture
def waits(monkeypatch):
    """Gives `select` Windows' limit, and notes how long each call may wait."""
    real, timeouts = select.select, []

    def windows_select(readers, writers, failed, timeout):
        if len(readers) > 512:
            raise ValueError("too many file descriptors in select()")
        timeouts.append(timeout)
        return real(readers, writers, failed, timeout)

    monkeypatch.setattr(select, "select", windows_select)
    monkeypatch.setattr(selectors.SelectSelector, "_select", staticmethod(windows_select))
    return timeouts


def test_the_windows_loop_hears_any_of_more_than_512_sockets(waits, monkeypatch):
    host.raise_file_limit()
    monkeypatch.setattr(host.sys, "platform", "win32")
    loop = host.new_event_loop()
    with ExitStack() as stack:
        stack.callback(loop.close)
        pairs = [[stack.enter_context(end) for end in socket.socketpair()] for _ in range(300)]
        heard = asyncio.Queue()
        for pair in pairs:
            for end in pair:
                loop.add_reader(end, lambda end=end: heard.put_nowait(end.recv(9)))
        for pair, word in ((pairs[0], b"first"), (pairs[-1], b"last")):
            loop.call_later(0.01, pair[0].send, word)
            assert loop.run_until_complete(asyncio.wait_for(heard.get(), 10)) == word


def test_an_idle_windows_loop_wakes_to_see_ctrl_c(waits):
    with host.WindowsSelector() as selector:
        assert selector.select(None) == []
    assert waits == [0.25]
