"""Every call that these tests make to a name that is not promised. When one moves, mend it here."""

import re

from bj51.classroom import progress
from bj51.classroom.activity import Activity
from bj51.classroom.embedding import Embedding
from bj51.classroom.hand_in import read_hand_in, write_hand_in
from bj51.classroom.pool import Pool, write_scores
from bj51.replay import backup
from bj51_widgets import Trainer
from classroom.boards import TeacherTab
from classroom.tabs import Tab
from compat.observe import rows
from widgets import tables


def restore(bank, data):
    backup.restore(bank, backup.unpack(data))


def is_hand_in_of(query, data):
    """Reading a hand-in deals its scene again, and refuses it if one card differs."""
    return read_hand_in(data).hand_in.activity == Activity.from_query(query)


def scores(hand_ins):
    """The teacher's mark book, as CSV."""
    pool = Pool()
    for data in hand_ins:
        pool.add(data)
    return write_scores([student for activity in pool.activities() for student in pool.students(activity)])


def stand_to_the_end(folder, query):
    """Resume a visitor's class progress, stand on everything that is left, and hand it in."""
    played = progress.SavedPlays(folder, Activity.from_query(query)).plays().readable[0]
    while not played.finished:
        played = played.act("stand") if played.open else played.deal()
    return write_hand_in(played.hand_in(played.name))


def embedded(query):
    link = Embedding.from_query(query)
    return [link.stack, list(link.stakes), link.rules.to_dict(), link.seed, link.coach]


def numbers(words):
    """The figures in some of a page's state, whose wording is not promised."""
    return re.findall(r"\d+(?:\.\d+)?", str(words))


def at_the_table(visitor):
    """The preferences, the coach's tally and the marks that a returning visitor finds."""
    widget = tables.seated("main", visitor)
    state = tables.send(widget, "log", open=True)
    widget.close()
    marks = [entry["marks"] for entry in state["log"]["entries"]]
    return {
        "coach": [bool(state["coach"]), state["coach_manner"]],
        "stakes": state["stakes"]["jbits"],
        "tally": numbers([state["tally"]["score"], state["tally"]["exact"]]),
        "marks": [each and numbers(each["score"]) for each in marks],
    }


def at_practice(visitor):
    widget = Trainer()
    state = tables.send(widget, "hello", visitor=visitor)
    widget.close()
    return {
        "chosen": state["chosen"],
        "hands": numbers([score["value"] for score in state["chart"]["scores"]]),
        "counts": numbers([score["value"] for score in state["count"]["scores"]]),
    }


def on_the_board(visitor, room=None, key=None, codes=None):
    """The roster and the scores on a teacher's page, after any key or codes that it is given."""
    tab = TeacherTab(visitor)
    if room is not None:
        tab.do("go", room=room)
    if key:
        tab.do("unlock", key=key)
    if codes:
        tab.do("paste", text=codes)
    return {"roster": [list(each) for each in tab.roster], "scores": rows(tab.download("scores"))}


def resumed(query, visitor, name):
    """A student's tab, once they have said who they are."""
    return Tab(query, visitor).resume(name)
