"""The environment beside Gymnasium's Blackjack-v1, in turns, and exact grades, by processor time.

Then the race of "Learning without being told", by the clock. Give a built site's folder to time it there too.
"""

import json
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
from harness import report
from snippets import time_python

from bj51 import Rules
from bj51.episode import Observation
from bj51.launch.files import NOTEBOOKS
from bj51.policies import policy_edge, textbook_edge

EPISODES, TURNS = 1000, 7
LESSON = NOTEBOOKS / "12-learning-without-being-told.ipynb"
# The lesson's own learner and shuffles, graded as often as on its page, from the press of the button.
RACE = """
import time
from collections import Counter
import bj51
from bj51 import jobs
from bj51_widgets import lessons
{learner}
race, riemanns = {race}.presenter, bj51.chart_edge(lessons.Chart.copy_riemann())
jobs.use(jobs.inline)
start = time.perf_counter()
race.receive({{"do": "add", "size": 100_000}})
while race.learnt.edge <= riemanns:
    assert race.state["due"], race.state["error"] or "it never passed him"
    race.receive({{"do": "go_on"}})
seconds = time.perf_counter() - start
"""


def below_17(observation: Observation) -> int:
    return int(observation[0] < 17)


def play(env: gymnasium.Env[Any, Any]) -> None:
    for _ in range(EPISODES):
        (observation, _), over = env.reset(), False
        while not over:
            observation, _, over, _, _ = env.step(below_17(observation))


def seconds_for(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


if __name__ == "__main__":
    games = {"51 cards": Rules(), "the Strip": Rules.preset("strip", resplit_aces=True, hit_split_aces=True)}
    for name, rules in games.items():
        envs = gymnasium.make("bj51.gym:Blackjack51-v0", rules=rules), gymnasium.make("Blackjack-v1")
        turns = [[EPISODES / seconds_for(partial(play, env)) for env in envs] for _ in range(TURNS)]
        ours, theirs = map(statistics.median, zip(*turns, strict=True))
        report(f"{name}: {ours:,.0f} episodes/s against {theirs:,.0f}", ours / theirs, "times", least=0.5)
        for which in ("first", "next"):
            seconds = seconds_for(partial(policy_edge, below_17, rules))
            report(f"{name}: the {which} exact grade", 1000 * seconds, "ms", most=200)
    report("Blackjack-v1: the first exact grade", 1000 * seconds_for(textbook_edge), "ms", most=200)
    sources = ["".join(cell["source"]) for cell in json.loads(LESSON.read_bytes())["cells"]]
    learner, race = (source for source in sources if source.startswith(("class Learner", "lessons.Learning")))
    time_python("the lesson's learner passes Riemann", RACE.format(learner=learner, race=race), 10, 10)
