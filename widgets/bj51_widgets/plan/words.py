"""What the planner says. Each sentence is chosen by its figure, so it holds for any game."""

import math
from typing import NamedTuple

from bj51.evening import ROUNDS_AN_HOUR, TOLERANCE, Evening, Player, plan_evening
from bj51.figures.betting import RAMP
from bj51.indices import PLAYS_TO_KNOW
from bj51.text.money import counted, signed
from bj51_widgets.presenter import State


class Visit(NamedTuple):
    """In the visitor's own money."""

    bet: float
    hours: int
    bankroll: float

    def evening_of(self, player: Player) -> Evening:
        return plan_evening(player, self.hours, self.bankroll / self.bet)

    def money(self, bets: float) -> str:
        return signed(bets * self.bet, 0 if self.bet >= 1 else 2)

    def estimate(self, bets: float, error: float) -> str:
        """`−6.4 ± 0.1`, to the first figure of the error."""
        places = max(0, -math.floor(math.log10(error * self.bet)))
        return f"{signed(bets * self.bet, places)} ± {error * self.bet:,.{places}f}"

    def hourly(self, player: Player) -> str:
        return self.estimate(player.hourly, player.error)


def describe_flat(player: Player, visit: Visit) -> State:
    hourly = visit.hourly(player)
    if _too_close(player):
        verdict = f"This game is too close to even to call: {hourly} an hour."
    elif player.hourly < 0:
        verdict = f"Even with the best chart you lose here: {hourly.lstrip('−')} an hour, on average."
    else:
        verdict = f"These rules favour you, by {hourly.lstrip('+')} an hour. Casinos choose rules that don’t."
    how = f"You bet {_plain(visit.bet)} on every round."
    return _describe(player, visit, "Betting the minimum", how, verdict)


def describe_counter(player: Player, flat: Player, visit: Visit) -> State:
    hourly = visit.hourly(player)
    if _too_close(player):
        verdict = f"Counting comes too close to even to call: {hourly} an hour. No gain can be promised."
    elif player.hourly < 0:
        verdict = f"Even a counter loses here: {hourly.lstrip('−')} an hour. More hours only make that surer."
    else:
        hours = dict.fromkeys(  # one standard error each way, and one figure if both round alike
            _roughly(player.n0 / ROUNDS_AN_HOUR * (player.hourly / (player.hourly + error)) ** 2)
            for error in (player.error, -player.error)
        )
        verdict = (
            f"A counter who never slips or runs out wins {hourly.lstrip('+')} an hour. That takes about "
            f"{' to '.join(hours)} hours to grow as large as the luck. Even then, one in six is behind."
        )
    if visit.evening_of(player).broke > visit.evening_of(flat).broke + TOLERANCE:
        verdict += " On this bankroll, counting makes going broke more likely."
    bets = ", ".join(f"{_plain(bets * visit.bet)} at {count:+}" for count, bets in RAMP.items() if bets > 1)
    how = (
        f"You keep Hi-Lo, make its {PLAYS_TO_KNOW} best index plays, and bet the minimum until the true "
        f"count rises: {bets} or more, or what you have left. The casino lets you."
    )
    return _describe(player, visit, "Counting cards", how, verdict)


def assumptions(player: Player) -> list[str]:
    return [
        f"You play one spot, {ROUNDS_AN_HOUR} rounds an hour. A crowded table deals fewer.",
        "You make no mistakes, give no tips, and take no side bets or extras. A double or split is always "
        "covered.",
        "You stay until the time is up, or until you are broke: left with less than one minimum bet. The "
        "chance of that is for these hours alone.",
        "The likely range leaves out the best 5 and the worst 5 of the 100 evenings.",
        f"Averages come from {player.rounds:,} simulated rounds, and ± is one standard error. Chances come "
        f"from a formula, to within {TOLERANCE * 100:.0f} points of simulated evenings.",
    ]


def _describe(player: Player, visit: Visit, title: str, how: str, verdict: str) -> State:
    evening = visit.evening_of(player)
    results, played = evening.results, evening.hours_played
    low, middle, high = (visit.money((results[place - 1] + results[place]) / 2) for place in (5, 50, 95))
    broke, behind = round(100 * evening.broke), round(100 * evening.behind)
    chance = "under 1%" if broke < 1 else "over 99%" if broke > 99 else f"{broke}%"
    return {
        "title": title,
        "how": how,
        "figures": [
            ["Average result", visit.estimate(player.hourly * played, player.error * played)],
            ["Likely range", f"{low} to {high}"],
            [f"Broke within {counted(visit.hours, 'hour')}", chance],
        ],
        "results": [float(f"{result * visit.bet:.4g}") for result in results],
        "broke": broke,
        "summary": f"Of 100 such evenings, about {behind} end behind. The middle one ends on {middle}.",
        "verdict": verdict,
    }


def _too_close(player: Player) -> bool:
    return abs(player.hourly) <= 2 * player.error


def _roughly(number: float) -> str:
    return _plain(float(f"{number:.2g}"))


def _plain(number: float) -> str:
    return f"{number:,.2f}".removesuffix(".00")
