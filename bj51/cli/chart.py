"""`bj51 chart`: the best chart by totals and its index plays, or what a chart of your own costs."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

import bj51
from bj51.chart import Chart
from bj51.cli.count_flags import add_count_flags, count_from_flags
from bj51.cli.rule_flags import add_rule_flags, rules_from_flags
from bj51.errors import Error
from bj51.figures import best_chart, edge
from bj51.figures.indices import index_plays
from bj51.indices import PLAYS_TO_KNOW, IndexPlay
from bj51.text.display import chart_rules
from bj51.text.plays import index_counts, index_rule

_CELLS_NAMED = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help="a chart of your own, as CSV: print what it costs")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the rules, the chart and its edge as JSON")
    form.add_argument("--csv", action="store_true", help="print the chart as CSV, to edit and bring back")
    add_count_flags(parser, "also list the index plays of a balanced count", "list")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> int:
    rules, count = rules_from_flags(args), count_from_flags(args)
    if count is not None and (args.csv or args.file):
        raise Error("Index plays go with the best chart, as text or with --json, and not with a CSV file.")
    counted = None if count is None else index_plays(rules, count)
    chart = Chart.from_csv(args.file, rules) if args.file else best_chart(rules)
    if args.csv:
        print(chart.to_csv(), end="")
    elif args.json:
        plays = {row: {up: chart[row, up] for up in chart.up_cards} for row in chart.rows}
        figures: dict[str, object] = _cost_as_json(chart) if args.file else {"edge": edge(rules)}
        if counted is not None:
            figures |= {"count": count, "index_plays": [asdict(play) for play in counted[: args.indices]]}
        print(json.dumps({"rules": rules.to_dict(), "chart": plays, **figures}))
    elif args.file:
        _print_cost(chart)
    else:
        print(chart_rules(rules))
        print(f"The player's edge by this chart, off the top of the shoe: {edge(rules):+.3%}\n")
        print(chart)
        print(
            "Of two plays, take the first that is allowed. A pair that is not split is played by its total."
        )
        if counted is not None:
            _print_index_plays(chart, counted, args.indices or PLAYS_TO_KNOW)
    return 0


def _print_index_plays(chart: Chart, plays: list[IndexPlay], named: int) -> None:
    print("\nIndex plays. The true count takes in every card shown, and is rounded down.")
    print("A gain is in points of edge, for a flat bet over whole shoes.")
    print("  gain    true count   play")
    for play in plays[:named]:
        print(f"  {100 * play.gain:.4f}  {index_counts(play):12} {index_rule(play, chart)}")
    if rest := plays[named:]:
        print(f"  {100 * sum(play.gain for play in rest):.4f}  from {len(rest)} more, which --indices lists")


def _cost_as_json(chart: Chart) -> dict[str, object]:
    found = bj51.chart_cost(chart)
    return {**found._asdict(), "cost": found.cost, "cells": [cell._asdict() for cell in found.cells]}


def _print_cost(chart: Chart) -> None:
    found = bj51.chart_cost(chart)
    print(chart_rules(chart.rules))
    print("The player's edge, off the top of the shoe:")
    print(f"  your chart  {found.edge:+.3%}\n  best chart  {found.best_edge:+.3%}")
    if round(found.cost, 5) < 0:
        print(f"Yours gains {-100 * found.cost:.3f} points, by playing a pair apart from its total.")
    else:
        print(f"Yours costs {abs(100 * found.cost):.3f} points: that many jbits for every 100 first staked.")
    if found.cells:
        print("\nWhat mending one cell alone would gain, in points:")
    for row, up, mine, best, gain in found.cells[:_CELLS_NAMED]:
        print(f"  {100 * gain:.4f}  {row} against {up}: {best}, not {mine}")
    if rest := found.cells[_CELLS_NAMED:]:
        print(f"  {100 * sum(cell.gain for cell in rest):.4f}  from {len(rest)} more, which --json lists")
