import pytest

import bj51
from bj51.classroom.activity import Activity, replay
from bj51.classroom.links import class_link, room_link
from bj51_widgets.classroom.teacher.links import LinkMaker
from pressing import send

TWELVE = Activity("twelve")


@pytest.mark.parametrize(
    ("address", "url", "warning"),
    [
        ("192.168.1.20:8866", "http://192.168.1.20:8866/", None),
        ("192.168.1.20:8866/join", "http://192.168.1.20:8866/", None),
        (
            "http://127.0.0.1:88/voila/render/teacher.ipynb",
            "http://127.0.0.1:88/voila/render/class.ipynb",
            "only",
        ),
        ("http://[::1]:88/", "http://[::1]:88/", "only on this computer"),
        (
            "https://a.test/b/voila/render/n/teacher.ipynb",
            "https://a.test/b/voila/render/n/class.ipynb",
            None,
        ),
        ("https://me:pw@a.test/b/?token=secret#x", "https://a.test/b/voila/render/class.ipynb", None),
        ("https://a.test/lab/tree/n/teacher.ipynb", "https://a.test/voila/render/n/class.ipynb", None),
        ("https://a.test/lab/workspaces/auto-x/tree/n", "https://a.test/voila/render/n/class.ipynb", None),
        ("https://a.test/lab", "https://a.test/voila/render/class.ipynb", None),
        (
            "https://a.test/j/user/kim/voila/render/n/teacher.ipynb",
            "https://a.test/j/hub/user-redirect/voila/render/n/class.ipynb",
            "JupyterHub",
        ),
    ],
)
def test_the_link_is_right_wherever_the_exhibit_is(address, url, warning):
    link = class_link(address, Activity.named("challenge", "9 & b"))
    assert link.url == url + "?scene=challenge&seed=9+%26+b"
    assert link.warning is None if warning is None else warning in link.warning


@pytest.mark.parametrize(
    "address",
    [
        *("", "javascript:alert(1)", "ftp://a.test", "a b", "http://[", "a.test:x", "a..test", "a.test:"),
        *(
            "192.168.1.20.8866",
            "192,168,1,20:8866",
            "192.168.1:8866",
            "192.168.1.2O:8866",
            "192.168.1.256:8866",
            "192.168.1.20;8866",
        ),
        *("http:/192.168.1.20:8866", "http//192.168.1.20:8866", "http:a.test", "http:///a.test", "8866"),
        "http://http://192.168.1.20:8866",
    ],
)
def test_what_is_no_address_is_refused(address):
    with pytest.raises(bj51.Error, match="not a web address"):
        class_link(address, Activity())


@pytest.mark.parametrize(
    "address",
    [
        "192.168.1.20",
        "http://192.168.1.20/",
        "laptop.local",
        "laptop",
        "[fe80::1]",
        "10.0.0.2/join",
        "10.0.0.2/voila/render/teacher.ipynb",
    ],
)
def test_a_laptops_address_needs_its_port(address):
    with pytest.raises(bj51.Error, match="has no port"):
        class_link(address, TWELVE)


@pytest.mark.parametrize(
    "address", ["http://10.0.0.2:80", "https://10.0.0.2", "http://school.test", "http://école.test"]
)
def test_a_web_host_needs_no_other_port(address):
    assert room_link(address, "BCDFG") == (f"{address}/?room=BCDFG", None)


@pytest.mark.parametrize(
    ("scene", "other_deals"), [("challenge", True), ("shuffled", True), ("twelve", False)]
)
def test_the_link_maker_says_truly_what_a_seed_changes(scene, other_deals):
    def openings(seed):
        rounds = [replay(deal, ()) for deal in Activity(scene, seed).deals]
        return [[hand.total for hand in round_.hands] for round_ in rounds]

    about = send(LinkMaker(), "link", scene=scene, seed="", address="", page="http://a.test/")["about"]
    assert ("gives other deals" in about) == (openings("9b") != openings("9c")) == other_deals


@pytest.mark.parametrize(
    ("address", "on_site", "url"),
    [
        ("https://a.test/maths/9b/teacher.html?x=1", True, "https://a.test/maths/9b/class.html"),
        ("https://a.test/maths/index.html", False, "https://a.test/maths/class.html"),
        ("https://a.test/maths/teacher", True, "https://a.test/maths/class.html"),
        ("https://a.test/maths", True, "https://a.test/maths/class.html"),
        ("https://a.test/user/ann/lab/", True, "https://a.test/user/ann/lab/class.html"),
        ("192.168.1.20:8866", True, "http://192.168.1.20:8866/"),
        ("http://a.test/voila/render/teacher.ipynb", True, "http://a.test/voila/render/class.ipynb"),
    ],
)
def test_a_link_to_the_static_site_stays_in_its_folder(address, on_site, url):
    assert class_link(address, TWELVE, on_site=on_site) == (f"{url}?scene=twelve", None)


def test_a_site_on_this_computer_is_not_told_to_start_a_server():
    warning = class_link("http://localhost:8000/teacher.html", TWELVE).warning
    assert "web host" in warning and "bj51 serve" not in warning


def test_a_link_is_withdrawn_while_its_boxes_are_wrong():
    maker = LinkMaker()
    boxes = {"scene": "shuffled", "seed": "9B", "page": "http://127.0.0.1:1/voila/render/teacher.ipynb"}
    state = send(maker, "link", address="school.test:8866", **boxes)["made"]
    assert (state["url"], state["warning"]) == ("http://school.test:8866/?seed=9b", None)
    assert state["own_url"] == "http://127.0.0.1:1/voila/render/class.ipynb?seed=9b"
    assert state["qr"][4][4:11] == "1111111" and len(state["qr"]) == len(state["qr"][0])
    state = send(maker, "link", address="my laptop", **boxes)
    assert state["made"] is None
    assert "not a web address" in state["error"]


def test_a_page_that_is_served_on_port_80_makes_its_own_link():
    page = "http://10.0.0.2/voila/render/teacher.ipynb"
    state = send(LinkMaker(), "link", scene="soft", seed="", address="", page=page)
    assert state["made"]["url"] == "http://10.0.0.2:80/voila/render/class.ipynb?scene=soft"
