"""The Shoe drill's felt, tray and buttons. Nothing here gives away the count, or the number of cards left."""

from bj51 import Rules
from bj51.game.set_deal import empty_view
from bj51.tags import CARDS_IN_A_DECK
from bj51.text.display import against
from bj51.text.money import counted, signed, winnings
from bj51.training.count_runs import cards_in_a_step
from bj51.training.counter import RAMP
from bj51.training.shoe_record import LARGEST_COUNT
from bj51.training.sitting import YOUR_SPOT, Sitting
from bj51.view import View
from bj51_widgets.presenter import State
from bj51_widgets.table import scene, surface

_NOT_NOW = {
    "bet": "Place your bet first.",
    "play": "Play your hand first.",
    "count": "Give the running count first.",
    "told": "Take the right count, and press Go on.",
    "finished": "This shoe is finished.",
}


def version(sitting: Sitting) -> str:
    return f"{sitting.seed[:6]} {len(sitting.moves)}"


def describe(sitting: Sitting, ramp: bool) -> State:
    view, phase = sitting.view, sitting.phase
    shown, not_now = surface.describe(view), _NOT_NOW[phase]
    bets = [_bet_button(count, bet) for count, bet in RAMP.items() if ramp]
    plays = shown["buttons"] if phase == "play" else dict.fromkeys(view.plays, not_now)
    going_on = {"told": f"Go on from {signed(sitting.known_count, 0)}", "finished": "Another shoe"}
    deals = phase in going_on or (phase == "bet" and not ramp)
    return {
        "version": version(sitting),
        "phase": phase,
        "felt": _felt(sitting, view, insuring="insure" in plays),
        "tray": _tray(view),
        "spoken": f"Yours is spot {YOUR_SPOT}. {scene.spoken(view).removesuffix(view.prompt)}",
        "buttons": plays
        | {bet["name"]: None if phase == "bet" else not_now for bet in bets}
        | {"deal": None if deals else not_now},
        "controls": shown["controls"] | {"tickets": bets},
        "deal_label": going_on.get(phase, None if ramp else "Deal"),
        "known_count": sitting.known_count,
        "largest": LARGEST_COUNT,
        **_says(sitting, view, ramp),
    }


def describe_waiting(rules: Rules, progress: State | None) -> State:
    """With no `progress`, the work has failed."""
    view = empty_view(rules)
    shown = surface.describe(view)
    prompt = (
        "One moment…" if progress else "The index plays could not be worked out. Press Deal to try again."
    )
    return {
        "version": "",
        "felt": scene.felt(view.round, None, []),
        "tray": _tray(view),
        "buttons": dict.fromkeys(shown["buttons"], prompt) | ({} if progress else {"deal": None}),
        "controls": shown["controls"],
        "deal_label": "Deal",
        "prompt": prompt,
        "progress": progress,
    }


def _felt(sitting: Sitting, view: View, insuring: bool) -> State:
    felt = scene.felt(view.round, f"{sitting.seed[:6]} {sitting.rounds}", [1] * sitting.seats)
    for spot in felt["spots"]:
        spot["name"] = "You" if spot["number"] == YOUR_SPOT else None
    return felt | {"lettering": [] if insuring else None}  # the offer lies over the lettering


def _tray(view: View) -> State:
    decks, step = view.rules.decks, cards_in_a_step(view.rules)
    about = round(len(view.earlier_cards) / step) * step / CARDS_IN_A_DECK
    return {
        "filled": len(view.earlier_cards) / (decks * CARDS_IN_A_DECK),
        "lines": decks if decks > 2 else 4 * decks,
        "caption": f"of {counted(decks, 'deck')}",
        "label": f"The discard tray holds about {about:g} of {counted(decks, 'deck')}.",
    }


def _bet_button(count: int, bet: int) -> State:
    reach = {min(RAMP): "up to", max(RAMP): "from"}.get(count, "at")
    return {
        "name": f"bet {bet}",
        "label": f"Bet {bet}",
        "key": str(bet),
        "price": f"{reach} {signed(count, 0)}",
        "send": {"action": "bet", "number": bet},
    }


def _says(sitting: Sitting, view: View, ramp: bool) -> State:
    count, started = signed(sitting.reading.running, 0), view.round.shoe_started
    note = None
    if sitting.fresh_shoe:
        note = f"New shoe: start at {count}{', for the 2♣ held aside' * view.rules.marker}."
    elif started and started.continuation:
        note = f"The discards were shuffled in mid-round, so the count is now {count}."
    if sitting.phase == "told":
        return {"prompt": "That is the count with every card now face up.", "note": None}
    if sitting.phase == "count":
        last = "" if sitting.held else "That was the last round. "
        return {
            "prompt": f"{last}What is the running count?",
            "note": note or "Count every card now face up.",
        }
    if view.active is not None:
        held = against(view.hands[view.active].total, view.round.dealer_cards[0].value).capitalize()
        return {
            "prompt": f"{held}. {'Insurance' if view.phase == 'insurance' else 'What is your play'}?",
            "note": note,
        }
    net = sum(hand.net_cents or 0 for hand in view.hands if hand.spot == YOUR_SPOT)
    result = f"{winnings(net)} "
    asking = "What is your bet?" if ramp else "Deal when you have the count."
    how = "Each bet shows the true counts that call for it." if ramp else None
    return {"prompt": result * bool(view.hands) + asking, "note": note or how}
