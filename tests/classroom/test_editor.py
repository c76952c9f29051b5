"""The editor of a teacher's own deals, with no browser."""

import json

import pytest

import bj51
from bj51 import Rules
from bj51.classroom.activity import Activity, replay
from bj51.classroom.own_deals import MOST_DEALS, class_rules, name_scene
from bj51.classroom.scenes import Opening
from bj51.text.money import in_100
from bj51_widgets.classroom.editor.page import DealEditor
from bj51_widgets.lessons import CensusMap
from bj51_widgets.table.settings import FIRST_RULES
from pressing import elsewhere, send

TEACHER = "7" * 32


class EditorTab:
    """A new one is also a reload."""

    def __init__(self):
        self.widget = DealEditor()
        self.do("hello", visitor=TEACHER)
        send(self.widget.links, "link", seed="", address="", page="https://a.test/voila/render/deals.ipynb")

    def send(self, do, **fields):
        return send(self.widget, do, jobs_run=elsewhere, **fields)

    def do(self, do, **fields):
        state = self.send(do, **fields)
        assert state["error"] is None
        return state

    def type(self, place, **boxes):
        for box, text in boxes.items():
            self.do("cards", deal=self.deals[place]["key"], box=box, text=text)
        return self.deals[place]

    @property
    def deals(self):
        return self.widget.state["deals"]

    @property
    def url(self):
        made = self.widget.links.state["made"]
        return made and made["url"]

    @property
    def activity(self):
        return Activity.from_query(self.url.partition("?")[2])


@pytest.fixture
def tab():
    return EditorTab()


@pytest.fixture
def folder(tab, home):
    return home / "visitors" / TEACHER


def test_each_deal_shows_its_best_plays_and_how_close_they_are(tab):
    first, second = tab.type(0, spot1="10 6", spot2="5 4", riemann="K")["plays"]
    values = bj51.action_values("T 6", up="T", seen="5 4")
    assert (first["situation"], first["best"], second["best"]) == ("Spot 1, 16 against 10:", "stand", "hit")
    assert first["closeness"] == (
        f"To hit gives up {in_100(values['stand'] - values['hit'])}. Without spot 2’s cards, you would hit."
    )
    tab.do("game", name="strip")
    plays = tab.type(0, spot2="", riemann="A")["plays"]
    assert [play["best"] for play in plays] == ["decline", "surrender"]
    assert [play["best"] for play in tab.type(0, riemann="A K")["plays"]] == ["decline"]


def test_a_refused_card_stays_in_its_box_and_holds_the_link_back(tab):
    assert not tab.type(0, spot1="A")["refused"] and tab.url is None
    assert tab.type(0, spot1="A A", riemann="6 9")["problem"] is None and tab.url
    deal = tab.type(0, later="A A A")
    assert deal["refused"] and "only 4" in deal["problem"] and deal["boxes"]["later"] == "A A A"
    assert tab.url is None and "deal 1" in tab.widget.links.state["about"]
    assert "no hole card" in tab.do("game", name="european")["deals"][0]["problem"]
    assert tab.do("setting", name="hole_card", value="yes")["rules"]["game"] == ""
    assert tab.activity.details.rules == class_rules(Rules.preset("european", hole_card=True))
    tab.do("title", title="bell\a")
    assert tab.url is None and "control characters" in tab.widget.links.state["about"]


def test_two_tabs_and_a_reload_share_one_draft(tab):
    tab.type(0, spot1="9 9", riemann="7")
    other = EditorTab()
    other.do("add")
    other.type(1, spot1="A 7", riemann="2")
    other.do("move_up", deal=other.deals[1]["key"])
    tab.type(0, riemann="8")  # which this tab still has for the nines
    assert [tuple(deal["boxes"].values()) for deal in EditorTab().deals] == [
        Opening("A 7", riemann="2"),
        Opening("9 9", riemann="8"),
    ]
    other.do("remove", deal=(gone := tab.deals[0]["key"]))
    assert "another tab" in tab.send("cards", deal=gone, box="later", text="5")["error"]


def test_a_draft_of_the_first_format_opens(folder):
    deals = {"b": {"spot1": "6-5", "spot2": "", "riemann": "k", "later": "9"}}
    stored = {"format": 1, "title": "Kept", "rules": {"decks": 6, "hole_card": False}, "deals": deals}
    (folder / "deals-record.json").write_text(json.dumps(stored))
    scene = EditorTab().activity.details
    assert (scene.title, scene.rules.hole_card, scene.openings) == (
        "Kept",
        False,
        (("6♠ 5♥", "", "K♦", "9♣"),),
    )


def test_a_newer_draft_is_left_alone_and_the_editor_still_works(folder):
    (record := folder / "deals-record.json").write_text('{"format": 2}')
    tab = EditorTab()
    tab.type(0, spot1="9 9", riemann="7")
    assert tab.url and "newer" in tab.widget.state["saving_warning"] and record.read_text() == '{"format": 2}'


@pytest.mark.parametrize("title", ["", "  <b>Été  "])
def test_a_link_opens_again_and_makes_the_same_link(tab, title):
    tab.do("open", link="https://a.test/classic-table.html?preset=strip&decks=2#top")
    tab.do("title", title=title)
    tab.type(0, spot1="88", spot2="K Q", riemann="6 10", later="8 3")
    tab.do("add")
    url, scene = tab.url, tab.activity.scene
    for pasted in (f" {url} ", scene.upper()):
        tab.do("clear")
        assert tab.url is None
        tab.do("open", link=pasted)
        assert tab.url == url and tab.activity.details.rules.decks == 2


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("http://a.test/?room=BCDFG", "Edit these deals"),
        ("?seed=9b", "shuffled"),
        ("?scene=own-04", "changed or lost"),
        ("?market=yes", "cannot play with the next-hit market"),
        ("hello", "no deals and no rules"),
    ],
)
def test_a_link_that_cannot_be_opened_leaves_the_draft(tab, link, cause):
    tab.type(0, spot1="9 9", riemann="7")
    url = tab.url
    assert cause in tab.send("open", link=link)["error"] and tab.url == url


def test_a_built_in_scene_is_a_start_and_the_census_adds_to_it_up_to_the_limit(tab):
    assert tab.do("open", link="?scene=twelve")["filled"] == 4
    census = CensusMap(take=tab.widget.take)
    send(census, "open", hand="T 6", up="T", case=0)
    assert send(census, "take")["opened"]["taken"] == "Added as deal 5."
    assert "Without spot 2’s cards" in tab.deals[4]["plays"][0]["closeness"]
    tab.do("setting", name="decks", value="2")
    for _ in range(MOST_DEALS - 5):
        assert "best play may differ" in send(census, "take", jobs_run=lambda job: None)["opened"]["taken"]
    assert "the limit" in send(census, "take")["error"] and "the limit" in tab.send("add")["error"]


def test_a_deal_that_is_taken_leaves_chosen_rules_alone_and_fits_them(tab):
    tab.do("game", name="european")
    assert "may differ" in tab.widget.take(Opening("9 9", riemann="7 K"))
    assert (tab.widget.state["rules"]["game"], tab.deals[0]["boxes"]["riemann"]) == ("european", "7")


@pytest.mark.parametrize(
    ("rules", "stakes"), [(Rules(), (2, 1)), (FIRST_RULES, (1,)), (Rules.preset("european"), (0, 4))]
)
def test_a_round_from_the_log_plays_again_card_for_card(tab, folder, rules, stakes):
    assert tab.do("logs", open=True)["played"] == []
    stack = "8 9 6 8 7" if all(stakes) and stakes[1:] else "8 6 8"
    with bj51.Bank(folder / "bank.db") as bank:
        table, actions = bj51.Table(seed=51, rules=rules, stack=stack, bank=bank, name="classic"), ["split"]
        table.deal(*stakes)
        while table.act(actions[-1]).actions:
            actions.append("hit" if table.view.hands[table.view.active].total < 14 else "stand")
        logged = table.log[0]
    (label,) = tab.do("logs", open=True)["played"]
    assert label.endswith("against 6♠ (Classic, round 1)")
    assert ("cannot play with the Ⅰ peek" in tab.do("take_round", round=0)["notice"]) == rules.marker_peek
    again = replay(tab.activity.deals[0], tuple(actions))
    assert (again.rules, again.face_up) == (class_rules(rules), logged.round.face_up)


def test_a_deal_that_cannot_be_valued_says_so_and_holds_no_other_back(tab, monkeypatch):
    def judge(question):
        if question.up == 7:
            raise MemoryError
        return bj51.verdict.judge(question)

    monkeypatch.setattr("bj51_widgets.table.verdicts.judge", judge)
    scene = name_scene("", Rules(), [Opening("9 9", riemann="7"), Opening("6 5", riemann="6")])
    first, second = send(tab.widget, "open", link=scene)["deals"]
    assert "could not" in first["note"] and second["plays"][0]["best"] == "double"


def test_a_teacher_hears_when_a_blackjack_may_come_before_the_play(tab):
    tab.do("game", name="casino")
    assert "may have blackjack" in tab.type(0, spot1="A 7", riemann="A")["note"]
    for riemann in ("A 6", "K"):
        assert tab.type(0, riemann=riemann)["note"] is None
        deals = (Activity(tab.activity.scene, str(seed)).deals[0] for seed in range(20))
        assert all(replay(deal, ("decline",) * ("A" in riemann)).open for deal in deals)
