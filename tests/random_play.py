"""Seeded play that reaches every rule, and a table's export as parsed JSON."""

import json
import random


def finish(table, chance):
    while actions := table.view.actions:
        action = "split" if "split" in actions else chance.choice(actions)
        sides = list(table.view.market) if action == "hit" else []
        table.act(action, ticket=chance.choice(sides) if sides else None)


def play(table, rounds, stakes=(1, 2), seed=0):
    chance = random.Random(seed)
    for _ in range(rounds):
        table.deal(*stakes)
        finish(table, chance)
    return table


def exported(table):
    return json.loads(b"".join(table.export_chunks(".json")))
