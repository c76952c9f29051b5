import json
from functools import partial

import pytest

import bj51
from bj51 import Rules, figures
from bj51.cli import main
from bj51.figures.indices import index_plays
from bj51.figures.store import if_stored
from bj51.indices import IndexPlay
from bj51.tags import HI_LO, NAMED_COUNTS
from bj51.text.plays import index_counts, index_rule

SIX_DECKS = Rules.preset("strip", surrender=False)
# Schlesinger's Illustrious 18 and Cacarulo's revision, as possibly-wrong/blackjack lists them.
PUBLISHED = {
    ("insurance", "A", "insure", True): (3,),
    ("hard 16", "T", "stand", True): (0,),
    ("hard 15", "T", "stand", True): (4,),
    ("hard 16", "9", "stand", True): (4, 5),
    ("hard 12", "2", "stand", True): (3, 4),
    ("hard 12", "3", "stand", True): (2,),
    ("pair T", "5", "split", True): (5,),
    ("pair T", "6", "split", True): (4, 5),
    ("hard 11", "A", "double/hit", True): (1,),
    ("hard 10", "T", "double/hit", True): (4,),
    ("hard 10", "A", "double/hit", True): (3, 4),
    ("hard 9", "2", "double/hit", True): (1,),
    ("hard 9", "7", "double/hit", True): (3, 4),
    ("hard 13", "2", "hit", False): (-1,),
    ("hard 13", "3", "hit", False): (-2,),
    ("hard 12", "4", "hit", False): (0,),
    ("hard 12", "5", "hit", False): (-1,),
    ("hard 12", "6", "hit", False): (-1,),
}


def by_play(plays):
    return {(play.row, play.up, play.play, play.above): play for play in plays}


def test_the_published_indices_come_out_within_1():
    plays = bj51.index_plays(SIX_DECKS, count="hi-lo")
    found = {key: by_play(plays)[key].index for key in PUBLISHED}
    assert {key: i for key, i in found.items() if min(abs(i - each) for each in PUBLISHED[key]) > 1} == {}
    gains = [play.gain for play in plays]
    assert gains == sorted(gains, reverse=True) and gains[-1] > 0


def test_tags_of_any_size_or_sign_give_the_same_plays():
    plays, flipped = by_play(bj51.index_plays()), by_play(bj51.index_plays(count=[-1000 * t for t in HI_LO]))
    for (*cell, above), play in list(plays.items())[:18]:
        other = flipped[(*cell, not above)]
        assert other.index / -1000 == pytest.approx(play.index, abs=0.6)
        assert other.gain == pytest.approx(play.gain, rel=0.05)


@pytest.mark.parametrize("count", [*NAMED_COUNTS, (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0)])
def test_each_play_departs_from_the_chart_and_none_contradicts_another(count):
    rules = Rules(surrender=True, hole_card=False, double_on="10-11", split_hands=1)
    plays, chart = bj51.index_plays(rules, count), bj51.basic_strategy(rules)
    assert plays and not any("split" in play.play or play.row == "insurance" for play in plays)
    assert all(play.play != chart[play.row, play.up] for play in plays)
    for true_count in range(-25, 26):
        cells = [(play.row, play.up) for play in plays if play.holds_at(true_count)]
        assert len(cells) == len(set(cells))


def test_a_deeper_cut_makes_the_plays_worth_more():
    shallow, deep = (bj51.index_plays(Rules.casino(penetration=part))[0] for part in (0.1, 0.95))
    assert deep.gain > 2 * shallow.gain


@pytest.mark.parametrize(
    ("count", "reason"),
    [((-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), r"balanced.* add up to \+4"), ((0,) * 10, "never moves")],
)
def test_a_count_with_no_true_count_is_refused(count, reason):
    with pytest.raises(bj51.Error, match=reason):
        bj51.index_plays(count=count)


def test_only_the_very_game_and_count_are_read_from_the_store():
    def stored(**changes):
        return if_stored(partial(index_plays, Rules.casino(**changes), HI_LO))

    assert stored(blackjack_pays="6:5") == bj51.index_plays(Rules.casino())
    for changes in ({"penetration": 0.5}, {"insurance": False}, {"open_table": True}):
        assert stored(**changes) is None
    reports = []
    zen = index_plays(Rules(), "zen", lambda done, text: reports.append(done))
    assert zen != index_plays(Rules()) and 0 < reports[0] < reports[-1] < 1


@pytest.mark.parametrize(
    ("charted", "play", "words"),
    [
        ("H", ("hard 16", "T", "S", 0), "Stand on 16 against a 10: 0 or more"),
        ("H", ("hard 16", 8, "Rs", 5), "Surrender 16 against an 8 (or else stand): +5 or more"),
        ("Rs", ("hard 16", "T", "Rh", 0, False), "Hit 16 against a 10 (if you may not surrender): below 0"),
        ("P", ("pair A", "A", "-", -4, False), "Don’t split aces against an ace: below −4"),
        ("P", ("pair 8", "T", "Rp", 2), "Surrender a pair of 8s against a 10: +2 or more"),
    ],
)
def test_a_play_is_told_by_how_it_differs_from_the_chart(charted, play, words):
    chart, play = figures.best_chart(Rules()), IndexPlay(*play)
    chart[play.row, play.up] = charted
    assert f"{index_rule(play, chart)}: {index_counts(play)}" == words


def test_the_command_lists_them_under_the_chart(capsys):
    plays = index_plays(Rules.casino())
    assert main(["chart", "--casino", "--indices", "--json"]) == 0
    assert [IndexPlay(**play) for play in json.loads(capsys.readouterr().out)["index_plays"]] == plays
    assert main(["chart", "--casino", "--count", *map(str, HI_LO), "--indices", "2"]) == 0
    *_, first, second, rest = capsys.readouterr().out.splitlines()
    assert first.split() == f"{100 * plays[0].gain:.4f} 0 or more Stand on 16 against a 10".split()
    assert "Take insurance" in second and f"{len(plays) - 2} more" in rest
    assert main(["chart", "--indices", "--csv"]) != 0
    assert "--json" in capsys.readouterr().err
