"""All that the lessons are made of. Each name is loaded on first use, so a lesson pays only for its own."""

from importlib import import_module

# No name may be that of a module in this package, which would take its place once imported.
_NAMES = {
    # words and questions
    ".exercise": "Exercise Puzzle check",
    ".marking": "Wrong",
    ".prose": "say show_table",
    ".quiz": "Question",
    "bj51_widgets.plots.units": "percent signed",
    "bj51.text.money": "jbits",
    "bj51.text.plays": "index_counts index_rule",
    # widgets
    ".card_remover": "CardRemover",
    ".census_map": "CensusMap",
    ".chart_editor": "ChartEditor",
    ".explorer": "Choice Explorer",
    ".faults": "FaultBench SameDeal",
    ".fee_dial": "FeeDial",
    ".history_replay": "HistoryReplay",
    ".learning_race": "LearningRace",
    ".reader": "ClassicReader",
    ".stepper": "DealStepper",
    ".two_hands": "TwoHands",
    ".verifier": "Verifier",
    "bj51_widgets.classroom.teacher.links": "LinkMaker",
    "bj51_widgets.classroom.teacher.board": "ClassPool",
    "bj51_widgets.plan.page": "EveningPlan",
    # figures that move
    ".draw_tree": "DrawTree",
    ".growing_bell": "GrowingBell",
    ".settling_average": "SettlingAverage",
    ".suspect_shoe": "SuspectShoe",
    # Altair charts
    "bj51_widgets.plots.bars": "average_ranges bust_bars natural_bars shoe_bars",
    "bj51_widgets.plots.betting": "count_walk edge_dots evening_path sorted_evenings tag_ladder",
    "bj51_widgets.plots.cases": "draw_orders order_stacks round_mosaic",
    "bj51_widgets.plots.crossing": "value_lines",
    "bj51_widgets.plots.general": "bar_chart chances fan share_by unseen_cards waterfall",
    "bj51_widgets.plots.prices": "bargains hole_by_hole",
    "bj51_widgets.plots.value_map": "value_map",
    "bj51_widgets.plots.values": "before_and_after pair_map",
    # figures
    "bj51.figures": "best_chart best_play_edge census edge",
    "bj51.figures.charts": "chart_and_edge",
    "bj51.figures.edges": "removal_effects",
    "bj51.figures.indices": "index_plays",
    "bj51.figures.published": "beside_published",
    "bj51.figures.runs": "RUIN_PLAYERS RUIN_ROUNDS bankrolls long_run rounds_until_broke spot_2_wins",
    "bj51.figures.betting": "counter_run counters_ruined edge_by_count martingale_evenings",
    "bj51.figures.mirror": "chance_both_bust chance_natural_wins",
    "bj51.figures.prices": "looks sixteens",
    "bj51.evidence.published": "PUBLISHED_BUST_CHANCES",
    # parts of the engine
    ".same_hand": "SameHand",
    "bj51.chart": "Chart",
    "bj51.evidence": "classic",
    "bj51.rules": "WEEK fresh_shoe_below",
}
_HOMES = {name: home for home, names in _NAMES.items() for name in names.split()}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = import_module(_HOMES[name], __name__)
    return getattr(home, name) if hasattr(home, name) else import_module(f"{home.__name__}.{name}")


def __dir__() -> list[str]:
    return __all__
