"""Every step of the opening. Each is a whole state, and its "leads" name the step that each button shows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

import bj51
from bj51.cards import Card, total, total_of_values
from bj51.errors import either
from bj51.figures import edge
from bj51.figures.games import ORDINARY
from bj51.game import rulings
from bj51.game.set_deal import view_after
from bj51.game.shoe import Setup
from bj51.text.display import blackjack_odds
from bj51.text.reader import read_cards
from bj51.view import View
from bj51_widgets.opening.hands import HANDS, SetHand
from bj51_widgets.plots.units import percent
from bj51_widgets.presenter import State
from bj51_widgets.table import scene, surface

Steps = dict[str, State]  # by name. A chapter's first step has the chapter's title for its name.

SECOND_SPOT, MISSING_CARD, DOORS = "The second spot", "The missing card", "Your turn"
CHAPTERS = (*(hand.title for hand in HANDS), SECOND_SPOT, MISSING_CARD, DOORS)

_TWO_SPOTS = "10S 5D KC 6H 4S 9C"
_CASINO = ORDINARY.changed(hits_soft_17=True, double_after_split=False)  # as in "The missing 2♣"
_GOAL = total_of_values([rulings.ACE, Card(13, 0).value]).points
_WAITING = "Take your time. I have plenty."
_ONWARD = {"next": "Next", "again": "Try again", "on": "Move on", "turn": "Turn over spot 2"}


def work_out() -> Steps:
    chapters = [*map(_set_hand, HANDS), _second_spot(), _missing_card(), _doors()]
    return {
        name: {**step, "chapter": number}
        for number, steps in enumerate(chapters)
        for name, step in steps.items()
    }


def _set_hand(hand: SetHand) -> Steps:
    """Along the best line. Any other choice is played too, and then offers the decision again."""
    line = [decision.best for decision in hand.decisions]
    names = [" ".join([hand.title, *line[:made]]) for made in range(len(line) + 1)]
    steps = {}
    for made, decision in enumerate(hand.decisions):
        view = played(hand, line[:made])
        leads = {action: f"{names[made]} {action}" for action in hand.offers if action in view.actions}
        steps[names[made]] = {
            **_at_table(view, hand.title, hand.offers, leads),
            "says": decision.says.format_map(_facts(view)),
            "verdict": "good" if made else None,
        }
        for action in leads:
            if action != decision.best:
                after = played(hand, [*line[:made], action])
                steps[leads[action]] = {
                    **_at_table(after, hand.title, (), {"again": names[made], "on": _after(hand.title)}),
                    "says": f"{_what_came_of(view, after)} {decision.why.format_map(_facts(view))}".strip(),
                    "verdict": "slip",
                }
    view = played(hand, line)
    steps[names[-1]] = {
        **_at_table(view, hand.title, (), {"next": _after(hand.title)}),
        "says": hand.ending.format_map(_facts(view)),
        "verdict": "good" if line else None,
    }
    return steps


def played(hand: SetHand, actions: list[str]) -> View:
    return view_after(Setup("51", read_cards(hand.stack, bj51.Rules())), [1], actions)


def _facts(view: View) -> dict[str, object]:
    up, hand = view.round.dealer_cards[0], view.hands[view.active or 0]
    return {
        "goal": _GOAL,
        "picture": Card(13, 0).value,
        "low_ace": rulings.ACE,
        "high_ace": total_of_values([rulings.ACE]).points,
        "stands": next(points for points in count() if not rulings.riemann_draws(points, False, view.rules)),
        "odds": blackjack_odds(view.rules),
        "yours": hand.total.points,
        "his": total(view.round.dealer_cards).points,
        "up": up.value,
        "busts": f"{bj51.dealer_outcomes(up)['bust']:.0%}",
    }


def _what_came_of(before: View, after: View) -> str:
    hand = after.hands[before.active or 0]
    if hand.outcome == "bust":
        return f"*Bust!* {hand.total.points} is over {_GOAL}, and loses at once."
    if hand.outcome == "lose":
        return f"His {total(after.round.dealer_cards).points} beats your {hand.total.points}."
    return "Not bad, but there is better."


def _second_spot() -> Steps:
    """One decision, asked twice. No card is drawn, so that luck has no say in the verdict."""
    view = bj51.Table(seed=51, stack=_TWO_SPOTS).deal(1, 1)
    offers, yours = ("hit", "stand"), view.hands[0].total
    alone, seeing = bj51.advise(view, other_spots=False), bj51.advise(view)
    wanted = " and a ".join(card.face for card in view.hands[1].cards)
    leans = [100 * (advice.values["hit"] - advice.values["stand"]) for advice in (alone, seeing)]
    unseen, seen = (
        _gauge(
            lean / max(map(abs, leans)),
            f"by {abs(lean):.1f} jbits in 100 hands",
            "Stand is better",
            "Hit is better",
        )
        for lean in leans
    )

    def step(says: str, leads: Mapping[str, str], face_up: bool, **more: object) -> State:
        shown = _at_table(view, SECOND_SPOT, [action for action in offers if action in leads], leads)
        _turn_spot_2(shown["felt"], face_up)
        shown["felt"]["mood"] = "curious" if face_up else "amused"
        if not face_up:
            shown["spoken"] = f"Spot 2 is face down. {shown['felt']['prompt']}"
        return {**shown, "says": says, **more}

    steps = {
        SECOND_SPOT: step(
            f"Here you play *two spots* from one deck. Leave spot 2 face down for now. "
            f"What would you do with {yours}?",
            {action: f"alone {action}" for action in offers},
            face_up=False,
        ),
        "turned": step(
            f"A {wanted}: *the very cards that your {yours} wanted*. Now you cannot draw them. Choose again.",
            {action: f"seeing {action}" for action in offers},
            face_up=True,
            gauge={**unseen, "reading": "before you saw spot 2"},
        ),
    }
    for action in offers:
        right = action == alone.action
        steps[f"alone {action}"] = step(
            f"{'Yes' if right else 'It is close'}: over every way that the cards could fall, "
            f"*{alone.action}* loses a little less. But wait. What lies on spot 2?",
            {"turn": "turned"},
            face_up=False,
            gauge=unseen,
            verdict="good" if right else None,
        )
        right = action == seeing.action
        steps[f"seeing {action}"] = step(
            f"The same hand, and now it is better to *{seeing.action}*. "
            f"Every card that you see changes the odds of the rest.",
            {"next": MISSING_CARD} if right else {"again": "turned", "on": MISSING_CARD},
            face_up=True,
            gauge=seen,
            verdict="good" if right else "slip",
        )
    return steps


def _turn_spot_2(felt: State, face_up: bool) -> None:
    hand = felt["spots"][1]["hands"][0]
    if face_up:
        for card in hand["cards"]:
            card["turned"] = felt["beats"][-1] + 1
            felt["beats"].append(card["turned"])
    else:
        hand.update(cards=[{"beat": card["beat"]} for card in hand["cards"]], total=None)


def _missing_card() -> Steps:
    short = _CASINO.changed(marker=True)
    (marker,) = set(_CASINO.cards) - set(short.cards)
    in_suits = sorted(_CASINO.cards, key=lambda card: card.suit)
    deck = {"cards": list(map(scene.card, in_suits)), "loose": in_suits.index(marker)}
    before, after = edge(_CASINO), edge(short)
    whole, without = (
        _gauge(each / max(-before, after), f"your edge: {percent(each)}", "The house wins", "You win")
        for each in (before, after)
    )
    return {
        MISSING_CARD: {
            **_buttons({"pull": "pulled"}, {"pull": f"Pull out the {marker!r}\ufe0e"}),
            "says": f"So what is one card worth? At a casino’s one-deck game, even good play "
            f"loses {-100 * before:.2f} jbits in every 100. *Pull out the {marker!r}\ufe0e.*",
            "deck": {**deck, "out": False, "leads": "pulled"},
            "gauge": whole,
        },
        "pulled": {
            **_buttons({"next": DOORS}),
            "says": f"*One missing card beats the house*, by a hair. Riemann always deals without it, "
            f"and that is why this is Blackjack {len(short.cards)}.",
            "deck": {**deck, "out": True, "leads": MISSING_CARD},
            "gauge": without,
            "verdict": "good",
        },
    }


def _doors() -> Steps:
    doors = [
        ("Play", "Take both spots at Riemann’s table.", "00-play", "AS KH"),
        ("Practise", "Choose first, then see why.", "practice", "8D 8C"),
        ("Learn", "Short lessons on why it all works.", "contents", "2C"),
    ]
    return {
        DOORS: {
            **_buttons({"restart": CHAPTERS[0]}, {"restart": "Start again"}),
            "says": "You can play blackjack, and you know *Riemann’s secret*. Where next?",
            "doors": [
                {
                    "title": title,
                    "about": about,
                    "page": page,
                    "cards": list(map(scene.card, read_cards(cards, ORDINARY))),
                }
                for title, about, page, cards in doors
            ],
        }
    }


def _after(chapter: str) -> str:
    return CHAPTERS[CHAPTERS.index(chapter) + 1]


def _gauge(share: float, reading: str, left: str, right: str) -> State:
    """`share` runs from -1 at the left to 1 at the right."""
    return {"share": round(share, 3), "reading": reading, "ends": [left, right]}


def _at_table(view: View, chapter: str, offers: Sequence[str], leads: Mapping[str, str]) -> State:
    """The table's own felt and buttons, less all that has not been taught. With no `offers`, play is over."""
    view = replace(view, round_number=CHAPTERS.index(chapter))  # or Riemann would repeat one remark
    whole = surface.describe(view, stakes=view.round.stakes, round_key=chapter)
    asked = [action for action in view.actions if action in offers]
    prompt = view.prompt
    if view.round.open:
        prompt = prompt.replace(either(view.actions), either(asked)) if asked else _WAITING
    if asked and len(view.round.stakes) == 1:  # spots are taught later
        prompt = prompt.partition(", ")[2].capitalize()
    shown = {
        "felt": {
            **whole["felt"],
            "marker": False,
            "shoe": None,
            "lettering": None,
            "prompt": prompt,
        },
        "spoken": whole["spoken"].replace(view.prompt, prompt),
        **_buttons({} if offers else leads),
        "leads": leads,
    }
    if offers:
        shown["buttons"] = {action: whole["buttons"][action] for action in offers}
        shown["controls"]["plays"] = [play for play in whole["controls"]["plays"] if play["name"] in offers]
    return shown


def _buttons(leads: Mapping[str, str], labels: Mapping[str, str] = _ONWARD) -> State:
    """Buttons that lead on, in the form of a table's plays. Enter presses the first."""
    plays = [
        {"name": name, "label": labels[name], "key": None if place else "Enter", "send": {"action": name}}
        for place, name in enumerate(leads)
    ]
    return {
        "leads": leads,
        "buttons": dict.fromkeys(leads),
        "controls": {"plays": plays, "answers": [], "tickets": []},
    }
