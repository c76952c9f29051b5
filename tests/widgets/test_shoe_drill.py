"""The Shoe drill, played from what its page is sent."""

import json

import pytest

import bj51
import pressing
from bj51.training.counter import CardCounter, Reading
from bj51.training.prices import price_slips
from bj51.training.sitting import Move, Sitting
from bj51_widgets import Trainer
from counting import Player, plant_shoe
from widgets.tables import ADA, BOB, download
from widgets.test_trainer import fail, never

CASINO = bj51.Rules.casino()


class ByTheTray(Player):
    """Leaves the felt out, and reads the tray to the nearest half deck, or quarter of a small shoe's."""

    def cards_left(self):
        step = 26 if self.rules.decks > 2 else 13
        return round((len(self.rules.cards) - len(self.tray)) / step) * step


def values(hand):
    faces = [card["face"] for card in hand["cards"] if "face" in card]
    return [1 if face == "A" else int(face) if face.isdigit() else 10 for face in faces]


class Seat:
    def __init__(self, bank, rules=CASINO, seed=1, player=Player, **options):
        bj51.Table(bank=bank, name="classic", rules=rules)
        plant_shoe(bank.path.parent, rules, seed)
        self.player, self.widget = player(rules), opened(**options)

    @property
    def shown(self):
        return self.widget.presenter.state["shoe"]

    def next_move(self):
        shown, player = self.shown, self.player
        hands = [hand for spot in shown["felt"]["spots"] for hand in spot["hands"]]
        player.felt = [value for hand in (shown["felt"]["dealer"], *hands) for value in values(hand)]
        if (shown["note"] or "").startswith("New shoe"):
            player.shuffle()
        if shown["phase"] == "play":
            offered = [name for name, refusal in shown["buttons"].items() if refusal is None]
            (mine,) = (hand for hand in hands if hand["active"])
            return player.play(values(mine), values(shown["felt"]["dealer"])[0], offered), 0
        if shown["phase"] == "count":
            return "count", player.running
        return ("deal", 0) if shown["deal_label"] else ("bet", player.bet())

    def make(self, action, number=0):
        before = self.shown["felt"]["round"]
        state = move(self.widget, action, number)
        assert state["error"] is None
        if self.shown["felt"]["round"] != before:
            self.player.clear_the_felt()

    def play_until(self, stop=lambda: False):
        while self.shown["phase"] != "finished" and (coming := self.next_move()) and not stop():
            self.make(*coming)
        return self.shown

    def slips(self):
        return [miss["what"].split(", ")[1].split(".")[0] for miss in self.shown["record"]["misses"]]


def opened(visitor=ADA, **options):
    widget = Trainer(**options)
    pressing.send(widget, "hello", visitor=visitor, jobs_run=never)
    pressing.send(widget, "choose", name="rules", value="classic", jobs_run=pressing.elsewhere)
    pressing.send(widget, "choose", name="drill", value="shoe", jobs_run=pressing.elsewhere)
    return widget


def move(widget, action, number=0, jobs_run=pressing.elsewhere):
    version = widget.presenter.state["shoe"]["version"]
    return pressing.send(widget, "shoe", action=action, number=number, version=version, jobs_run=jobs_run)


@pytest.mark.parametrize("player", [Player, ByTheTray])
@pytest.mark.parametrize("game", ["strip", "european", "51"])
def test_a_counter_is_never_marked_wrong_however_they_fairly_read_the_tray(bank, game, player):
    rules = bj51.Rules() if game == "51" else bj51.Rules.preset(game)
    end = Seat(bank, rules, seed=len(game), player=player).play_until()
    assert end["finish"]["title"] == "A clean shoe" and int(end["scores"][0]["value"]) >= 10
    assert all(not score["value"].startswith("0") for score in end["scores"])


def test_a_bet_that_follows_from_a_wrong_count_is_charged_to_the_count_alone(bank):
    seat = Seat(bank)
    seat.play_until(lambda: seat.shown["phase"] == "bet" and seat.player.felt)
    assert seat.player.bet() == 1
    seat.make("bet", 8)
    assert seat.shown["phase"] == "count" and seat.shown["verdict"] is None
    seat.make("count", 25)
    assert seat.slips() == ["count"] and "Your bet was right for your count" in seat.shown["verdict"]["why"]
    assert seat.shown["verdict"]["cost"].startswith("Costs 0.0") and "Go on from" in seat.shown["deal_label"]
    assert len(seat.play_until()["finish"]["misses"]) == 1


@pytest.mark.parametrize(("off_by", "slips"), [(0, ["bet"]), (1, ["count", "bet"])])
def test_a_bet_that_the_count_given_does_not_explain_is_a_slip_of_its_own(bank, off_by, slips):
    seat = Seat(bank)
    seat.play_until(lambda: seat.shown["phase"] == "bet" and seat.player.felt)
    seat.make("bet", 8)
    seat.make("count", seat.player.running + off_by)
    assert seat.slips() == slips


def test_near_an_index_both_plays_are_right_and_away_from_it_only_one():
    view, counter = bj51.Table(rules=CASINO, stack="T 3 2 9").deal(1), CardCounter.under(CASINO)
    (index,) = (play.index for play in counter.expected if (play.row, play.up) == ("hard 12", "3"))
    for running, right in [(3 * index, {"hit", "stand"}), (5 * index, {"stand"}), (index, {"hit"})]:
        assert counter.right_actions(view, Reading(running, 160, 147, 182).fair_counts) == right


def test_a_slip_costs_what_the_solver_says_times_the_stake():
    sitting = Sitting(CardCounter.under(CASINO), CASINO, "01")
    sitting.make(Move("bet", 4))
    view = sitting.view
    exact, wanted = bj51.advise(view, recall=True).values, sitting.counter.action(view, sitting.reading.true)
    worst = min(exact, key=exact.get)
    sitting.make(Move(worst))
    bet, play = price_slips(sitting.marks, sitting.counter, CASINO).values()
    assert bet == pytest.approx(-3 * bj51.chart_edge(rules=CASINO), abs=5e-4)
    assert play == pytest.approx(4 * (exact[wanted] - exact[worst]))


def test_a_second_tab_and_a_backup_go_on_with_the_same_shoe_and_a_stale_press_does_nothing(bank):
    seat, other = Seat(bank, bj51.Rules()), opened()
    shown = seat.play_until(lambda: seat.shown["scores"][0]["value"] == "3")
    assert move(other, "bet", 8)["shoe"] == shown
    seat.play_until()
    record = move(seat.widget, "deal")["shoe"]["record"]
    assert record["finished"] == 1 and seat.shown["scores"][0]["value"] == "0"
    bob = opened(BOB)
    move(bob, "bet", 1)
    asked = pressing.send(bob, "check_backup", [download(seat.widget, "backup")[1]])["backup"]["note"]
    assert "your record of the Shoe drill" in asked
    assert pressing.send(bob, "restore", confirmed=True)["shoe"] == seat.shown


def test_with_no_ramp_no_bet_rises_and_none_is_spoken_of(bank):
    seat = Seat(bank, bj51.Rules(), ramp=False)
    assert not seat.shown["controls"]["tickets"] and "1 jbit" in move(seat.widget, "bet", 8)["error"]
    end = seat.play_until()
    assert [score["label"] for score in end["scores"]] == ["Round", "Count", "Play"] and not seat.slips()


def test_bad_moves_are_refused_and_a_damaged_record_does_not_stop_play(bank):
    seat = Seat(bank)
    for bad in [("bet", 3), ("hit", 0), ("deal", 0), ("count", 10**6)]:
        assert move(seat.widget, *bad)["error"] and seat.shown["phase"] == "bet"
    seat.make("bet", 1)
    path = bank.path.with_name("shoe-record.json")
    stored = json.loads(path.read_text())
    next(iter(stored["games"].values()))["moves"].append(["fly", 0])
    path.write_text(json.dumps(stored))
    state = pressing.send(seat.widget, "look")
    assert "only in part" in state["notice"] and state["shoe"]["scores"][0]["value"] == "1"
    path.write_text('{"format": 1, "games": {"": []}}')
    assert "damaged" in pressing.send(seat.widget, "look")["notice"] and seat.shown["phase"] == "bet"


def test_index_plays_come_from_a_job_with_progress_and_a_failure_is_tried_again(bank):
    bj51.Table(bank=bank, name="classic", rules=bj51.Rules(penetration=0.6, market=True))
    widget, waiting = Trainer(), []
    pressing.send(widget, "hello", visitor=ADA)
    pressing.send(widget, "choose", name="rules", value="classic")
    assert (
        "try again"
        in pressing.send(widget, "choose", name="drill", value="shoe", jobs_run=fail)["shoe"]["prompt"]
    )
    assert "index plays" in move(widget, "deal", jobs_run=waiting.append)["shoe"]["progress"]["text"]
    pressing.elsewhere(waiting[0])
    assert move(widget, "bet", 1)["shoe"]["felt"]["spots"][1]["hands"]
