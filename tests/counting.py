"""A Hi-Lo counter for the Shoe drill's tests, who knows only the cards that the page shows."""

import json

from bj51.figures import best_chart
from bj51.figures.indices import index_plays
from bj51.indices import chart_at, insures_at
from bj51.saving.store import rules_text
from bj51.training.shoe_record import first_record


def plant_shoe(folder, rules, seed):
    games = {rules_text(rules): first_record() | {"seed": f"{seed:02x}"}}
    (folder / "shoe-record.json").write_text(json.dumps({"format": 1, "games": games}))


class Player:
    def __init__(self, rules):
        self.rules, self.chart, self.plays = rules, best_chart(rules), index_plays(rules)[:18]
        self.shuffle()

    def shuffle(self):
        self.tray, self.felt, self.off_by = [], [], 0

    def clear_the_felt(self):
        self.tray, self.felt = self.tray + self.felt, []

    @property
    def running(self):
        tags = sum((2 <= value <= 6) - (value in (1, 10)) for value in self.tray + self.felt)
        return self.rules.decks * self.rules.marker + tags + self.off_by

    @property
    def true(self):
        return 52 * self.running // self.cards_left()

    def cards_left(self):
        return len(self.rules.cards) - len(self.tray + self.felt)

    def bet(self):
        return {2: 2, 3: 4}.get(self.true, 8 if self.true > 3 else 1)

    def play(self, hand, up, offered):
        if "insure" in offered and insures_at(self.plays, self.true):
            return "insure"
        return chart_at(self.chart, self.plays, self.true).choose(hand, up, offered)
