"""The shortest card."""

from random import Random

import pytest

import bj51
from bj51 import figures
from bj51.chart import UP_CARDS
from bj51.figures.indices import index_plays
from bj51.training.own_chart import own_chart
from bj51.training.record import ASKED_ROWS, Answers
from bj51.training.shortest_card import next_on_card, shortest_card
from bj51.training.syllabus import Syllabus

RULES = bj51.Rules.casino()
BEST = figures.best_chart(RULES)


def missing(actions):
    return {place: Answers(action, 1, 1, 0, turn) for turn, (place, action) in enumerate(actions.items(), 1)}


def card_of(actions, plays=()):
    return shortest_card(own_chart(missing(actions), BEST), BEST, RULES, plays)


@pytest.mark.parametrize(
    ("misses", "text"),
    [
        ({("hard 13", "2"): "hit", ("hard 16", "6"): "hit"}, "Stand on 13 to 16 against a 2 to 6."),
        ({("hard 15", "T"): "stand", ("pair 7", "9"): "stand"}, "Hit 12 to 16 against a 7 to ace."),
        ({("hard 10", "8"): "hit"}, "Double 10 or 11 against a 2 to 9."),
        ({("hard 7", "6"): "double"}, "Always hit 8 or less."),
        ({("hard 17", "A"): "hit"}, "Always stand on 17 or more."),
        ({("soft 18", "2"): "stand"}, "Double soft 18 against a 2 to 6 (or else stand)."),
        ({("pair 8", "T"): "hit", ("pair 8", "6"): "stand"}, "Always split 8s."),
        ({("pair T", "6"): "split"}, "Never split 10s."),
        ({("pair 3", "7"): "hit"}, "Split 2s and 3s against a 2 to 7."),
    ],
)
def test_misses_of_one_rule_are_one_sentence_which_saves_all_that_they_cost(misses, text):
    card = card_of(misses)
    (sentence,) = card.sentences
    assert (sentence.text, sentence.gain) == (text, pytest.approx(card.cost, abs=1e-12))
    assert card.cost > 0 and set(misses) <= set(sentence.places)


def test_learning_a_long_card_saves_the_sum_of_its_gains():
    syllabus, luck = Syllabus(RULES), Random(51)
    decisions = {place: syllabus.pick(place, luck) for place in syllabus.places}
    answers = {place: luck.choice(list(decision.values)) for place, decision in decisions.items()}
    misses = {place: act for place, act in answers.items() if not syllabus.is_right(decisions[place], act)}
    card = card_of(misses)
    learnt = {place for sentence in card.sentences for place in sentence.places}
    left = own_chart(missing({place: act for place, act in misses.items() if place not in learnt}), BEST)
    saved = card.cost - (bj51.chart_edge(BEST, RULES) - bj51.chart_edge(left, RULES))
    gains = [sentence.gain for sentence in card.sentences]
    assert len(gains) == 7 and gains == sorted(gains, reverse=True)
    assert sum(gains) == pytest.approx(saved, abs=1e-12)


def test_index_plays_are_ranked_among_the_charts_rules_and_neighbours_share_a_sentence():
    plays = [play for play in index_plays(RULES) if play.row in ("insurance", "pair T")]
    card = card_of({("hard 11", "6"): "hit", ("soft 17", "3"): "hit", ("soft 13", "5"): "hit"}, plays)
    texts = [sentence.text for sentence in card.sentences]
    assert texts[0].startswith("Double 1") and texts[1] == "Take insurance when the true count is +3 or more."
    assert [text for text in texts[2:] if "soft" in text] == ["Double soft 17 or 18 against a 3 to 6."]
    tens = [play for play in index_plays(bj51.Rules.preset("strip")) if play.row == "pair T"][:2]
    (sentence,) = card_of({}, tens).sentences
    assert sentence.text == "Split 10s against a 5 or 6 when the true count is +5 or more."
    assert sentence.gain == tens[0].gain + tens[1].gain


def test_the_drill_mends_misses_in_the_cards_order_and_stays_on_the_card():
    misses = {("hard 11", "5"): "hit", ("pair T", "6"): "split", ("hard 12", "7"): "stand"}
    record, card, asked = missing(misses), card_of(misses), []
    for turn in range(4, 14):
        asked.append(place := next_on_card(card, record, Random(turn)))
        record[place] = record.get(place, Answers()).after("", True, turn)
    assert [place for place in dict.fromkeys(asked) if place in misses] == [
        sentence.places[0] for sentence in card.sentences
    ]
    assert set(asked) <= {place for sentence in card.sentences for place in sentence.places}
    assert all(row in ASKED_ROWS and up in UP_CARDS for row, up in asked)
    assert next_on_card(card_of({}, index_plays(RULES)), record, Random()) is None
