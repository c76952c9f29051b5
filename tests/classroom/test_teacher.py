"""The teacher's board, fed by files and codes."""

import re

import pytest

from bj51.classroom.activity import Activity
from bj51.classroom.codes import write_code
from bj51.classroom.hand_in import MOST_BYTES
from bj51.classroom.pool import MOST_FILES
from classroom.boards import TEACHER, TeacherTab
from classroom.pupils import blind, file_of, perfect, played
from pressing import jobs_in

TWELVE = Activity("twelve")


@pytest.fixture
def tab():
    tab = TeacherTab()
    ada, bo = file_of(played(TWELVE, blind), "Ada"), file_of(played(TWELVE, perfect), "Bo")
    tab.add({"ada.csv": ada, "empty.csv": b"", "ada2.csv": ada, "essay.txt": b"Once", "bo.csv": bo})
    return tab


def code_of(name, habit=blind, deals=None):
    return write_code(played(TWELVE, habit, deals).hand_in(name))


def rows(chart):
    return chart["datasets"][chart["layer"][0]["data"]["name"]]


def test_a_bad_file_is_named_and_the_rest_load(real_charts, tab):
    assert (tab.board["status"], tab.state["rooms"]) == ("2 students.", None)
    assert tab.remarks == [("empty.csv", True), ("essay.txt", True), ("ada2.csv", False)]
    assert [student["name"] for student in tab.tables["students"]] == ["Ada", "Bo"]
    assert [(row["student"], row["given_up"] > 0) for row in rows(tab.charts[0])] == [
        ("Bo", False),
        ("Ada", True),
    ]


def test_a_refusal_stays_until_it_is_mended_or_dismissed(tab):
    tab.add({"cy.csv": file_of(played(TWELVE), "Cy")})
    assert tab.remarks == TeacherTab().remarks == [("empty.csv", True), ("essay.txt", True)]
    tab.add({"empty.csv": file_of(played(TWELVE), "Di")})
    assert tab.remarks == [("essay.txt", True)]
    assert tab.do("dismiss")["remarks"] == []


def test_a_damaged_code_is_named_and_a_growing_column_can_be_pasted_again():
    tab = TeacherTab()
    column = f"Timestamp\tYour code\n10:41\t{code_of('Ada')}\n10:42 Ben\t{code_of('Ben')[:-9]}\n"
    assert tab.do("paste", text=column)["outcome"].startswith("2 codes read: 1 student added")
    tab.do("paste", text=f"{column}here is mine!! {code_of('Cy', deals=2)} thx")
    assert tab.roster == [("Ada", 4), ("Cy", 2)]
    ((name, refused),) = tab.remarks
    assert refused and "line 3" in name and "Ben" in name
    assert "no hand-in code" in tab.send("paste", text="I forgot")["error"]


def test_the_pool_is_saved_for_its_own_browser_alone(tab):
    again = TeacherTab()
    assert (again.roster, again.tables, again.charts) == (tab.roster, tab.tables, tab.charts)
    assert TeacherTab("8" * 32).board["status"] == "No hand-ins yet."
    assert "another visitor" in tab.send("hello", visitor="8" * 32)["error"]


def test_two_tabs_add_to_one_pool(tab):
    TeacherTab().do("paste", text=code_of("Cy"))
    tab.do("paste", text=code_of("Di"))
    assert [name for name, _ in tab.roster] == ["Ada", "Bo", "Cy", "Di"]


def test_downloaded_plays_load_on_another_board(tab):
    other = TeacherTab("8" * 32)
    other.add({"plays.txt": tab.download("download_plays")})
    assert other.download("scores") == tab.download("scores")


def test_size_and_count_are_checked_whatever_the_page_did(tab):
    tab.add({"big": bytes(MOST_BYTES + 1)})
    assert "at most 100,000" in tab.board["remarks"][0]["text"]
    tab.add({"bigger": bytes(tab.state["limits"]["bytes"] + 1)})
    assert "limit is 800,000" in tab.board["remarks"][0]["text"]
    data = file_of(played(TWELVE))
    assert "limit is 120" in tab.add({str(number): data for number in range(MOST_FILES + 1)})["error"]
    assert tab.board["status"] == "2 students."


def test_files_in_batches_are_added_together_with_every_remark():
    tab = TeacherTab()
    tab.add({"essay.txt": b"Once", "ada.csv": file_of(played(TWELVE), "Ada")}, more=True)
    assert tab.board["status"] == "Adding 2 files…" and MOST_BYTES <= tab.state["limits"]["batch"] < 2**21
    tab.add({"empty.csv": b"", "bo.csv": file_of(played(TWELVE), "Bo")}, more=False)
    assert tab.board["status"] == "2 students."
    assert tab.remarks == [("essay.txt", True), ("empty.csv", True)]


@pytest.mark.parametrize("more", [False, True])
def test_stopping_keeps_the_pool_and_names_the_files_left_out(tab, more):
    before, held = tab.tables, []
    assert tab.add({"cy.csv": file_of(played(TWELVE), "Cy")}, more=more, jobs_run=held.append)["progress"]
    tab.do("stop")
    for job in held:
        job.run()
    assert (tab.board["status"], tab.state["progress"], tab.tables) == ("2 students.", None, before)
    assert tab.remarks[0] == ("cy.csv", True)


def test_files_added_while_others_are_read_join_them():
    tab, held = TeacherTab(), []
    for name in ("Ada", "Bo"):
        tab.add({name: file_of(played(TWELVE), name)}, jobs_run=held.append)
    for job in reversed(held):
        job.run()
    assert tab.board["status"] == "2 students."


def test_scores_do_not_lag_behind_the_board_and_slow_work_says_so():
    tab, held = TeacherTab(), []
    assert tab.do("paste", text=code_of("Ada"), jobs_run=held.append)["valuing"]
    assert b"[Ada]" in tab.download("scores")


def test_a_malformed_request_loses_nothing(tab):
    before = tab.tables
    for request, fields in [
        ("add", {"files": [{"name": "a", "size": 9, "read": True}]}),
        ("add", {"files": [3]}),
        ("paste", {"text": "x" * 200_001}),
        ("show", {"activity": "scene=soft"}),
        ("hide_names", {"on": "yes"}),
        ("remove", {"play": ".."}),
        ("project", {"screen": "key"}),
        ("reveal", {"number": 1}),
        ("open_room", {"scene": "", "seed": "", "title": "", "reviews_held": False}),
    ]:
        assert "went wrong" not in tab.send(request, **fields)["error"]
        assert tab.tables == before


def test_hidden_names_are_sent_nowhere_even_after_a_reload(real_charts, tab):
    tab.heard.clear()
    tab.do("hide_names", on=True)
    again = TeacherTab()
    again.do("project", screen="discuss")
    sent = "".join([*tab.heard, *again.heard])
    assert again.board["hide_names"] and "Student 2" in sent
    assert not any(name in sent for name in ("Ada", "ada2", "essay"))


def test_a_chart_keeps_all_of_each_name_with_its_number_and_how_far_it_got(real_charts):
    tab, long = TeacherTab(), "Maria Fernanda de los Santos"
    tab.do(
        "paste", text=" ".join([code_of(long), code_of(long, deals=2), code_of("Zara"), code_of("Élodie")])
    )
    assert [student["name"][:4] for student in tab.tables["students"]] == ["Élod", "Mari", "Mari", "Zara"]
    assert "limit" not in tab.charts[0]["layer"][0]["mark"]
    last = rows(tab.charts[0])[-1]["lines"].replace("\n", " ")
    assert re.fullmatch(rf"{long} \(\w{{4}}\) \(2 of 4 deals\)", last)


def test_each_activity_is_shown_by_itself_and_its_steps_add_up(tab):
    assert "chosen, not shuffled" in tab.tables["averages"]["notes"][0]
    tab.add({"cy.csv": file_of(played(Activity("shuffled", "9b"), deals=5), "Cy")})
    assert tab.board["status"].startswith("2 students. 1 more")
    tab.do("show", activity=tab.board["activities"][1][0])
    assert tab.tables["students"][0]["note"] == "only 5 of 20 deals"
    steps = [float(value.replace("−", "-")) for _, value in tab.tables["averages"]["rows"]]
    assert steps[0] == 0.05
    for at in (0, 2, 4):
        assert steps[at] + steps[at + 1] == pytest.approx(steps[at + 2], abs=0.011)


def test_one_entry_can_be_removed_and_clear_leaves_no_name(tab, home):
    tab.do("remove", play=tab.board["students"][1]["play"])
    assert [student["name"] for student in tab.tables["students"]] == ["Ada"]
    assert tab.do("clear")["status"] == "No hand-ins yet."
    assert (tab.tables, tab.charts, tab.remarks) == (None, [], [])
    assert list((home / "visitors" / TEACHER).iterdir()) == []
    assert "no scores yet" in tab.send("scores")["error"]


def test_talk_of_bj51_and_a_code_that_was_sent_again_are_not_refusals():
    tab, ben = TeacherTab(), code_of("Ben")
    chat = f"BJ51 homework\nbj51 hit\n{ben[:-9]}\nsorry\n"
    tab.do("paste", text=chat)
    assert [refused for _, refused in tab.remarks] == [True]
    tab.do("paste", text=chat + ben)
    assert [refused for _, refused in tab.remarks] == [False] and tab.roster == [("Ben", 4)]


def test_a_damaged_entry_or_notice_does_not_stop_a_paste(home):
    tab, ada = TeacherTab(), code_of("Ada")
    tab.do("paste", text=ada)
    for name in ("play.json", "refused.json"):
        next(home.rglob(name)).write_text("{")
    tab.do("paste", text=f"{ada} {code_of('Bo')}")
    assert (tab.roster, tab.remarks) == ([("Ada", 4), ("Bo", 4)], [("An earlier notice", True)])


def slips(code):
    return [code[:at] + code[at + 1 :] for at in range(len(code))]


@pytest.mark.parametrize("deals", [2, 4])
def test_a_damaged_code_stays_refused_until_that_very_play_has_come_that_far(deals):
    final = played(TWELVE, deals=deals).hand_in("Sam")._replace(play="p0123456789abcdef")
    early, namesake = final._replace(deals=final.deals[:1]), played(TWELVE).hand_in("Sam")
    damaged = slips(write_code(final))
    tab = TeacherTab()
    tab.do("paste", text="\n".join([write_code(early), write_code(namesake), *damaged]))
    refusals = TeacherTab().remarks
    assert len(refusals) >= len(damaged) - 1  # the last letter of the body may carry nothing
    assert all(refused for _, refused in refusals)
    tab.do("paste", text=write_code(final))
    assert TeacherTab().remarks == []


@pytest.mark.parametrize("between", ["\n", " ", ","])
def test_two_damaged_codes_side_by_side_are_both_named_and_mended_apart(between):
    tab, ada, ben = TeacherTab(), code_of("Ada"), code_of("Ben")
    tab.do("paste", text=f"{ada[:-9]}{between}{ben[9:]}")
    assert [refused for _, refused in tab.remarks] == [True, True]
    (left,) = tab.do("paste", text=ada)["remarks"]
    assert "start is missing" in left["text"]
    assert tab.do("paste", text=ben)["remarks"] == []


def test_a_wrapped_code_that_is_sent_again_leaves_no_notice():
    tab, ada = TeacherTab(), code_of("Ada")
    assert tab.do("paste", text=f"{ada[:35]}\n> {ada[36:]}")["remarks"]
    assert tab.do("paste", text=ada)["remarks"] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_file_of_codes_reads_as_it_does_when_pasted(encoding):
    tab, chat = TeacherTab(), f"Zoë: {code_of('Ada')}\n".ljust(200_000, "é")
    tab.add({"chat.txt": chat.encode(encoding), "ben.txt": code_of("Ben")[:-9].encode(encoding)})
    assert tab.roster == [("Ada", 4)]
    assert tab.remarks == [("ben.txt: The code on line 1, probably from “Ben”", True)]


@pytest.mark.parametrize("as_file", [False, True])
def test_discuss_pressed_while_the_class_is_coming_in_is_about_all_of_it(as_file):
    tab, held = TeacherTab(), []
    tab.do("paste", text=code_of("Ada"))
    codes = " ".join(code_of(name, lambda view: "hit") for name in ("Bo", "Cy"))
    if as_file:
        tab.add({"codes.txt": codes.encode()}, jobs_run=held.append)
    else:
        tab.do("paste", text=codes, jobs_run=held.append)
    tab.do("project", screen="discuss", jobs_run=held.append)
    with jobs_in(held.append):
        for job in held:
            job.run()
    assert tab.board["discussion"] == TeacherTab().board["discussion"]


def test_a_pool_of_many_seeds_remembers_the_one_on_show_and_deals_none_again(monkeypatch):
    tab = TeacherTab()
    codes = [write_code(played(Activity("twelve", seed), deals=1).hand_in("Ada")) for seed in "abc"]
    last = tab.do("paste", text=" ".join(codes))["activities"][-1][0]
    tab.do("show", activity=last)
    assert (
        TeacherTab().board["activity"] == TeacherTab(setting=tab.state["setting"]).board["activity"] == last
    )
    monkeypatch.setattr("bj51.classroom.activity.replay", None)
    assert len(tab.do("hide_names", on=True)["activities"]) == 3
