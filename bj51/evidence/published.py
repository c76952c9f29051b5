"""The claim that solver and simulator agree with published figures, which catch a shared misreading."""

import bj51
from bj51.chart import VALUE_NAMES
from bj51.evidence.trial import Trial
from bj51.figures.published import beside_published
from bj51.rules import Rules

ONE_DECK = Rules(marker=False)
SIX_DECKS = Rules(decks=6, marker=False)

# Wizard of Odds, blackjack appendix 2: one deck, standing on soft 17, after the peek; ace to ten.
PUBLISHED_BUST_CHANCES = (
    *(0.169815, 0.352973, 0.375588, 0.402803, 0.428905),
    *(0.420823, 0.259854, 0.238627, 0.233442, 0.232499),
)
# hhoppe/blackjack, whose values for these hands are also Wizard of Odds': by hand, up card and rules.
PUBLISHED_VALUES = {
    ("T 6", "T", ONE_DECK): {"hit": -0.506929, "stand": -0.542952, "double": -1.013858},
    ("9 7", "A", ONE_DECK): {"hit": -0.495493, "stand": -0.643247, "double": -0.990987},
    ("A A", "T", ONE_DECK): {"split": 0.194251},
    ("6 2", "6", Rules(marker=False, hits_soft_17=True)): {"hit": 0.119677, "double": 0.111237},
    ("8 7", "T", Rules(decks=6, marker=False, hits_soft_17=True)): {"hit": -0.499763, "stand": -0.536220},
}
# hhoppe/blackjack: six decks, standing on soft 17, one split, no surrender, basic strategy off the top.
PUBLISHED_SIX_DECK_EDGE = -0.00460
STANDARD_ERRORS = 3

_GAMES = {
    "six decks": (SIX_DECKS, 10**8),
    "the Area 51 deck": (Rules(), 3 * 10**7),
    "two decks with every other rule changed": (Rules(2, False, True, True, True, False, "6:5"), 10**7),
    "the Strip's rules": (Rules.preset("strip"), 10**7),
    "European rules": (Rules.preset("european"), 10**7),
}


def check_figures(trial: Trial) -> None:
    # With one deck our chart is better than theirs: `figures/published.py` says why.
    games, casinos = _GAMES, [row for row in beside_published() if row.rules.decks > 1]
    if trial.quick:  # each game costs a chart
        games = {name: (rules, rounds // 50) for name, (rules, rounds) in list(games.items())[:3]}
        casinos = casinos[:1]
    total = sum(rounds for _, rounds in games.values())
    trial.seeds = "51"
    trial.extent = (
        "Riemann's ten bust chances to six decimals (Wizard of Odds); the values of "
        f"{len(PUBLISHED_VALUES)} hands, the six-deck edge of {PUBLISHED_SIX_DECK_EDGE:.3%} and "
        f"{len(casinos)} more (hhoppe/blackjack); {total:,} simulated rounds of {len(games)} games, "
        f"each within {STANDARD_ERRORS} standard errors of the solver"
    )
    for up, published in zip(VALUE_NAMES.values(), PUBLISHED_BUST_CHANCES, strict=True):
        bust = trial.engine.dealer_outcomes(up, ONE_DECK)["bust"]
        trial.require_close(f"solver against Wizard of Odds, bust chance with {up} up", bust, published, 5e-7)
    for (hand, up, rules), by_action in PUBLISHED_VALUES.items():
        values = trial.engine.action_values(hand, up, rules)
        for action, published in by_action.items():
            what = f"solver against hhoppe/blackjack, {action} with {hand} against {up}"
            trial.require_close(what, values[action], published, 5e-7)
    for row in casinos:
        what = f"solver against hhoppe/blackjack, edge: {row.name}"
        trial.require_close(what, bj51.chart_edge(rules=row.rules), row.published, 3e-5)

    for name, (rules, rounds) in games.items():
        chart = bj51.basic_strategy(rules)
        exact = bj51.chart_edge(chart, rules)
        estimate = bj51.simulate(
            rounds,
            seed=51,
            stakes=[1],
            rules=rules,
            shuffle_every_round=True,
            strategy=chart,
            progress=lambda done, _: trial.report((trial.counts["rounds"] + done) / total),
        )
        trial.counts["rounds"] += estimate.rounds
        tolerance = STANDARD_ERRORS * estimate.stderr
        trial.require_close(
            f"simulator (seed 51) against solver, edge with {name}", estimate.mean, exact, tolerance
        )
        if rules == SIX_DECKS:
            published = PUBLISHED_SIX_DECK_EDGE
            trial.require_close("solver against hhoppe/blackjack, six-deck edge", exact, published, 1e-5)
            trial.require_close(
                "simulator (seed 51) against hhoppe/blackjack", estimate.mean, published, tolerance
            )
