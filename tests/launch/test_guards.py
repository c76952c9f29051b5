"""The guards, on names and bytes alone."""

import json
import struct

import pytest
from jupyter_server.services.kernels.connection.base import serialize_binary_message, serialize_msg_to_ws_v1

from bj51.launch.guards import is_acceptable_frame, is_plain_path


@pytest.mark.parametrize(
    "path",
    [
        "voila/static/voila.js",
        "voila/labextensions/@jupyter-widgets/jupyterlab-manager/static/remoteEntry.9077b3d.js",
        "voila/render/00-play.ipynb",
        "voila/static/console.js",
    ],
)
def test_a_plain_path_passes(path):
    assert is_plain_path(path)


@pytest.mark.parametrize(
    "name",
    [
        "",
        "..",
        "../a",
        "a/./b",
        "/a",
        "//computer/share",
        r"\\computer\share",
        r"a\b",
        "C:a",
        "a.js::$DATA",
        "NUL",
        "com1.js",
        "a.",
        "a ",
        "a\0",
        "a\n",
        "ａ",
        "a" * 600,
    ],
)
def test_any_other_path_is_refused(name):
    assert not is_plain_path("voila/static/" + name)


def frames(kind, content):
    """Each way to send a message, as Jupyter itself writes them, with whether that is version 1."""
    header = {"msg_type": kind}
    parts = [json.dumps(part).encode() for part in (header, {}, {}, content)]
    return [
        (serialize_msg_to_ws_v1([*parts, b"file"], "shell"), True),
        (serialize_binary_message({"header": header, "content": content, "buffers": [b"file"]}), False),
        (json.dumps({"header": header, "content": content}), False),
    ]


@pytest.mark.parametrize(
    "kind, content, passes",
    [
        ("comm_msg", {"data": {}}, True),
        ("comm_open", {"target_name": "jupyter.widget.control"}, True),
        ("comm_open", {"target_name": "jupyter.widget"}, False),
        (["comm_msg"], {}, False),
    ],
)
def test_a_page_may_talk_to_widgets_but_not_create_them(kind, content, passes):
    assert [is_acceptable_frame(*frame) for frame in frames(kind, content)] == [passes] * 3


@pytest.mark.parametrize("version_1", [True, False])
@pytest.mark.parametrize(
    "frame", [b"", b"abc", b"abcdefgh", b"\x7f" * 64, b"\0" * 64, "abc", "[" * 10**5], ids=len
)
def test_a_malformed_frame_is_refused(frame, version_1):
    assert not is_acceptable_frame(frame, version_1)


def test_parts_that_overlap_are_refused():
    frame = bytearray(frames("comm_msg", {})[0][0])
    struct.pack_into("<Q", frame, 8 * 7, 0)  # the last offset
    assert not is_acceptable_frame(bytes(frame), True)
