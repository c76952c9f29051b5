"""The player's edge under every set of rules, shipped as data so that a table needs no solver to show it.

Regenerate with `python -m bj51.edges`.
"""

import json
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import bj51
from bj51.rules import SETTINGS, Rules

_DATA = Path(__file__).with_name("edges.json")


def edge(rules: Rules) -> float:
    """`chart_edge` of basic strategy, for each jbit staked, to seven places."""
    return _edges()[_key(rules)]


def every_rules() -> list[Rules]:
    return [Rules(**dict(zip(SETTINGS, values, strict=True))) for values in product(*SETTINGS.values())]


def _key(rules: Rules) -> str:
    # Basic strategy never insures, so that setting changes nothing.
    settings = [getattr(replace(rules, insurance=False), name) for name in SETTINGS]
    return " ".join(str(int(value) if isinstance(value, bool) else value) for value in settings)


@cache
def _edges() -> dict[str, float]:
    edges: dict[str, float] = json.loads(_DATA.read_text(encoding="utf-8"))["edges"]
    return edges


def _regenerate() -> None:
    from tqdm import tqdm

    games = {_key(rules): rules for rules in every_rules()}
    edges = {key: round(bj51.chart_edge(rules=rules), 7) for key, rules in tqdm(games.items(), unit="game")}
    _DATA.write_text(json.dumps({"version": 1, "edges": edges}, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    _regenerate()
