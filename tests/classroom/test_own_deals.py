"""A teacher's own scene: its name, its shoes, and its way through codes, files, rooms and scores."""

import csv
import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import bj51
from bj51 import Error, Rules
from bj51.classroom.activity import Activity
from bj51.classroom.codes import find_codes, write_code
from bj51.classroom.hand_in import read_hand_in, write_hand_in
from bj51.classroom.own_deals import MOST_DEALS, RULE_VALUES, Unfinished, lay_out, name_scene
from bj51.classroom.pool import Pool, most_missed
from bj51.classroom.review import review_deal
from bj51.classroom.rooms import FOLDER_VARIABLE
from bj51.classroom.scenes import OWN, Opening
from bj51.classroom.sealing import seal, unseal
from bj51.game.rulebook import ACTIONS
from bj51.rules import ONE_SPOT_EXTRAS, settings
from bj51_widgets.classroom.teacher.links import qr_rows
from classroom.boards import TeacherTab
from classroom.pupils import file_of, perfect, played, read_code
from classroom.tabs import Tab

EUROPEAN, STRIP = Rules.preset("european"), Rules.preset("strip")


def own(rules, *deals, title="", seed=""):
    """Each deal is its boxes, parted by commas."""
    return Activity.named(name_scene(title, rules, [Opening(*deal.split(",")) for deal in deals]), seed)


def choosing(*actions):
    """The first of these that is offered."""
    return lambda view: next(each for each in (*actions, "decline", "stand") if each in view.actions)


DOUBLES = own(EUROPEAN, "6 5,,K", "6 5,A K,A,9", "10 6,9 9,10", title="=No hole; card")


@pytest.mark.parametrize(
    ("rules", "boxes", "cause"),
    [
        (Rules(), "A A,A 5,A,A", "rank A: this shoe holds only 4"),
        (Rules(), "2 2,2 5,2", "only 3, since 2♣ is held aside"),
        (Rules(), "2c 9,,5", "2♣ is held aside"),
        (Rules(), "Kh 6,,K♥", "Too many of K♥"),
        (Rules(), "16,,K", "is a total"),
        (Rules(), "10 x", "'x' is not a card"),
        (Rules(), "9 9,5 4 3,6", "Spot 2 is dealt two cards, not 3"),
        (Rules(), "9 9,,6 5 4", "Put his draws"),
        (EUROPEAN, "9 9,,6 5", "Riemann has no hole card"),
        (STRIP, "9 9,,6," + "5 " * 13, "the limit is 12"),
        (Rules(), "A K,,6", "no decision: a blackjack wins"),
        (EUROPEAN, "A K,A Q,10", "no decision: a blackjack wins"),
        (STRIP, "9 9,,K A", "no decision: Riemann’s blackjack"),
    ],
)
def test_impossible_cards_are_refused_by_their_cause(rules, boxes, cause):
    with pytest.raises(Error, match=cause) as refusal:
        own(rules, boxes)
    assert not isinstance(refusal.value, Unfinished)


@pytest.mark.parametrize("boxes", ["9", "9 9", "9 9,5,6", ",9 9,6"])
def test_a_deal_that_only_lacks_a_card_is_unfinished(boxes):
    with pytest.raises(Unfinished, match="needs"):
        own(Rules(), boxes)


def test_cards_are_read_as_people_type_them_and_free_suits_are_mixed():
    layout = lay_out(Opening("ace-seven", "88", "♦K", "10+six of clubs"), STRIP)
    assert layout.opening == ("A♠ 7♥", "8♦ 8♣", "K♦", "10♥ 6♣")


def test_every_rule_is_held_whole_or_refused():
    for name, setting in settings().items():
        if name in RULE_VALUES:
            assert set(RULE_VALUES[name]) == set(setting.values)
        elif name in ONE_SPOT_EXTRAS:
            with pytest.raises(Error, match=f"cannot play with the {setting.label.removeprefix('The ')}"):
                own(Rules(**{name: True}), "9 9,,6")
        else:
            assert name == "penetration"  # every deal has a fresh shoe


def test_a_scene_is_named_and_dealt_as_it_always_has_been():
    """Old links and codes are replayed from these."""
    assert DOUBLES.scene == "own-04ymwvs0d1qprs9v41hp2wk4001sjntw41x83jyn1vsh311krp8n85vb"
    shoes = [" ".join(map(str, deal.first_shoe[:10])) for deal in DOUBLES.deals]
    assert shoes == [
        "6S KD 5H 6S 2H 8D JC 5C AH AD",
        "6S AD AS 5H KC 9H 2D 2H AS TD",
        "TS 9D TS 6H 9C 9D JS 7C JC 9H",
    ]
    hand_in = played(DOUBLES, choosing("insure", "double")).hand_in("Ada")._replace(play="p" + "51" * 8)
    assert (
        write_code(hand_in) == "BJ51H285J620000S8N2MAHA58N2M80041G07R17N76Y838DXP6"
        "AES0CDGQ4S000ECNEQ10FA0WQN8EYC8R8CY508D6227XCRCGQ51Q"
    )


def test_a_file_of_the_first_release_with_own_deals_still_reads():
    hand_in = read_hand_in(Path(__file__).with_name("own-hand-in.csv").read_bytes()).hand_in
    assert (hand_in.activity, hand_in.deals) == (own(EUROPEAN, "6 5,,K,9 A"), (("double",),))


def test_a_link_survives_retyping_and_never_reads_as_other_deals():
    name = DOUBLES.scene
    assert Activity.from_query(f"?Scene={name.upper().replace('0', 'O')}") == DOUBLES
    slips = [name[:cut] for cut in range(len(OWN), len(name))] + [f"{name}.", f"{name}é"]
    slips += [name[:at] + "zy"[name[at] == "z"] + name[at + 1 :] for at in range(len(OWN), len(name) - 1)]
    for slip in slips:
        with pytest.raises(Error, match="changed or lost"):
            Activity.named(slip)
    with pytest.raises(Error, match="newer bj51"):
        Activity.named(OWN + seal(b"\2 anything"))


def test_a_forged_name_is_refused_or_is_a_sound_scene():
    luck, sound = Random(51), unseal(own(Rules(), "9 9,5 4,6", "A 7,,3").scene[len(OWN) :].upper())
    forgeries = [b"\1\0" + luck.randbytes(luck.choice([0, 3, 6, 7, 200])) for _ in range(150)]
    forgeries += [b"\1" + title + sound[1:] for title in (b"\xff", b"\7", b"x" * 41)] + [sound[:-1], b"\1"]
    refused = 0
    for data in forgeries:
        try:
            activity = Activity.named(OWN + seal(data))
        except Error:
            refused += 1
        else:
            assert played(activity, choosing()).complete
    assert 100 < refused < len(forgeries)


def test_the_largest_scene_fits_a_qr_code_and_its_code_a_chat():
    deal = "8 8,8 8,6 10," + "8 " * 4 + "2 " * 8
    largest = own(STRIP, *[deal] * MOST_DEALS, title="🂡" * 40, seed="🂡" * 40)
    hand_in = played(largest, choosing("split", "hit")).hand_in("🂡" * 60)
    assert qr_rows(f"https://school.test/maths/class.html?{largest.query}")
    assert len(write_code(hand_in)) < 1600 and read_code(write_code(hand_in)) == hand_in
    with pytest.raises(Error, match="1 to 12 deals"):
        own(STRIP, *[deal] * 13)


def test_under_any_rules_set_cards_come_in_order_and_plays_survive_codes_and_files():
    luck, seen = Random(51), set()
    for _ in range(40):
        rules = Rules(**{name: luck.choice(values) for name, values in RULE_VALUES.items()})
        hole = " 9" * rules.hole_card
        activity = own(rules, f"8 8,A A,6{hole},8 3 A", "K 6,,A", "5 5,,10", title="é", seed="9b")
        assert activity.details.rules == rules
        first = activity.deals[0].first_shoe
        assert [card.face for card in first[: 8 + rules.hole_card]] == f"8 A 6 8 A{hole} 8 3 A".split()
        assert Counter(first) == Counter(rules.cards)
        hand_in = played(activity, lambda view: luck.choice(view.actions)).hand_in("Ada")
        assert read_code(write_code(hand_in)) == read_hand_in(write_hand_in(hand_in)).hand_in == hand_in
        seen.update(*hand_in.deals)
    assert seen == set(ACTIONS) - {"peek"}


@pytest.mark.parametrize(
    ("rules", "boxes", "habit"),
    [
        (EUROPEAN.changed(insurance=False, decks=2), "A K,6 5,A", choosing("double")),
        (STRIP.changed(decks=2), "A K,10 6,A", choosing("insure", "surrender")),
    ],
)
def test_luck_averages_nothing_when_riemann_may_yet_have_blackjack(rules, boxes, habit):
    scene, gaps = own(rules, boxes).scene, []
    for seed in range(400):
        progress = played(Activity(scene, str(seed)), habit)
        review = review_deal(progress.activity.deals[0], progress.scored[0])
        gaps.append(review.result - review.worth + review.given_up)
    mean = sum(gaps) / len(gaps)
    assert abs(mean) < 3 * (sum((gap - mean) ** 2 for gap in gaps)) ** 0.5 / len(gaps)


def test_a_resplit_that_asks_the_same_twice_still_counts_as_missed():
    answers = iter(["split", "split", "stand", "stand", "stand"])
    activity = own(STRIP, "K Q,,6,J 9 K 9")
    hand_in = played(activity, lambda view: next(answers)).hand_in("Ada")
    misses = most_missed(Pool([hand_in]).students(activity))
    assert sorted(miss.usual.seat for miss in misses) == ["Spot 1", "Spot 1, first hand"]


def test_a_student_plays_a_link_across_a_reload_and_is_reviewed_under_its_rules():
    tab = Tab(f"?{DOUBLES.query}").join("Ada").play(1, "double").do("deal")
    assert "no hole card" in tab.state["felt"]["lettering"][1] and len(tab.state["felt"]["spots"]) == 2
    tab.reload()
    for action in ("insure", "decline", "hit", "stand"):
        tab.do("act", action=action)
    review = tab.play(1).do("review").state["review"]
    values = bj51.action_values("6 5", up="K", rules=EUROPEAN)
    assert review["deals"][0]["mark"] == f"gave up {values['hit'] - values['double']:.3f}"
    assert [choice["situation"] for choice in review["deals"][1]["choices"]][:3] == [
        "Spot 1, insurance on 11 against an ace.",
        "Spot 2, insurance on a blackjack against an ace.",
        "Spot 1, 11 against an ace.",
    ]
    assert "the cards that your teacher set" in review["lines"][-1]
    assert tab.hand_in().activity == DOUBLES


def test_a_board_that_never_saw_the_editor_scores_each_set_as_a_class(real_charts):
    namesake = own(EUROPEAN, "6 5,,9", title=DOUBLES.details.title)
    ben = played(DOUBLES, choosing("double")).hand_in("Ben")
    stray = played(namesake, perfect).hand_in("Cy")
    tab = TeacherTab()
    tab.do("paste", text=f"{write_code(stray)}\n{write_code(ben)}")
    tab.add({"ada.csv": file_of(played(DOUBLES, perfect))})
    assert tab.roster == [("Ada", 3), ("Ben", 3)]
    assert len({title for _, title in tab.board["activities"]}) == 2
    assert (
        f"{100 * bj51.chart_edge(rules=EUROPEAN):.2f}%".replace("-", "−")
        in tab.tables["averages"]["notes"][0]
    )
    assert len(tab.charts) == 2

    ada_row, ben_row = csv.DictReader(tab.download("scores").decode("utf-8-sig").splitlines())
    assert (ada_row["scene"], ada_row["given_up_cents"]) == (f"[=No hole, card ({DOUBLES.tag})]", "0")
    assert int(ben_row["missed"]) >= 2
    assert {found.hand_in for found in find_codes(tab.download("download_plays").decode())} > {ben, stray}

    slide = tab.do("project", screen="discuss")["discussion"]
    assert "no hole card" in slide["rules"] and slide["question"] == "Spot 1: 11 against an ace"
    tab.do("show", activity=namesake.query)
    assert tab.roster == [("Cy", 1)] and tab.board["own_query"] == namesake.query


def test_a_board_answers_while_heavy_plays_are_valued_and_drops_them_for_its_class():
    tab, jobs = TeacherTab(), []
    heavy = played(own(Rules(8, hit_split_aces=True), *["2 2,A A,2"] * MOST_DEALS), choosing("split", "hit"))
    tab.do("paste", text=write_code(heavy.hand_in("Cy")), jobs_run=jobs.append)
    tab.do("scores", jobs_run=jobs.append)
    assert len(jobs) == 2 and not tab.files
    codes = [write_code(played(DOUBLES, perfect).hand_in(name)) for name in ("Ada", "Ben")]
    tab.do("paste", text=" ".join(codes))
    assert jobs[0].stopped and len(tab.tables["students"]) == 2


def test_a_room_plays_the_deals_that_its_page_was_opened_with(monkeypatch, home):
    monkeypatch.setenv(FOLDER_VARIABLE, str(home / "rooms"))
    tab = TeacherTab()
    tab.do("hello", visitor="7" * 32, origin="http://127.0.0.1:1", query=f"?{DOUBLES.query}")
    scene, _ = tab.state["rooms"]["scenes"][0]
    tab.do("open_room", scene=scene, seed="", title="", reviews_held=True)
    student = Tab(f"?room={tab.room['code']}").join("Ada").play(1, "double")
    assert tab.do("look")["can_discuss"] and tab.roster == [("Ada", 1)]
    assert scene not in "".join(student.heard)  # it would open the answers in the editor

    tab.open_room()
    stored = [
        json.loads(path.read_bytes()) for name in ("room", "play") for path in home.rglob(f"{name}.json")
    ]
    assert sorted((each["format"], each["scene"]) for each in stored) == [
        (1, "twelve"),
        (2, scene),
        (2, scene),
    ]
