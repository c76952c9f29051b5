import random
import subprocess
import sys
import time

import bj51
from bj51.replay import replay
from random_play import exported

PLAYER = """
import random, sys, bj51
bank = bj51.Bank(sys.argv[1])
table = bj51.Table(seed=51, bank=bank)
while True:
    print(table.view.version, flush=True)
    if table.view.actions:
        table.act(random.Random(table.view.version).choice(table.view.actions))
    elif bank.balance_cents < 100:
        bank.fresh_batch()
    else:
        table.deal(1, int(bank.balance_cents >= 200))
"""


def test_a_process_killed_100_times_reopens_whole_and_loses_nothing_acknowledged(tmp_path):
    path, chance, journals = tmp_path / "play.db", random.Random(51), 0
    for _ in range(100):
        with subprocess.Popen([sys.executable, "-c", PLAYER, path], stdout=subprocess.PIPE) as player:
            first = player.stdout.readline()
            time.sleep(chance.uniform(0, 0.03))
            player.kill()
            acknowledged = int((first + player.stdout.read()).rpartition(b"\n")[0].split()[-1])
        journals += (tmp_path / "play.db-journal").exists()
        with bj51.Bank(path) as bank:
            view = bj51.Table(seed=51, bank=bank).view
            assert view.version in (acknowledged, acknowledged + 1)
            assert bool(view.actions) == view.round.open
            assert view.balance_cents == sum(entry.cents for entry in bank.ledger)
    with bj51.Bank(path) as bank:
        replayed = replay(exported(bj51.Table(bank=bank)))
    assert replayed.difference is None and replayed.rounds > 0
    assert journals > 0, "no kill landed inside a transaction, so nothing was tested"
