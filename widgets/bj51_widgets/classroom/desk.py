"""What a student sees of their own play: the table, and under it how the play reaches the teacher."""

from bj51.classroom.activity import STAKES
from bj51.classroom.codes import write_code
from bj51.classroom.places import Status
from bj51.classroom.progress import Progress
from bj51.classroom.rooms import Standing
from bj51.classroom.scenes import RULES
from bj51.game.kinds import Kind
from bj51.rules import CENTS_PER_JBIT
from bj51.text.money import jbits
from bj51_widgets.classroom.door import key_of, name_field
from bj51_widgets.presenter import State
from bj51_widgets.table import notices, surface, waiting

CLOSED = "Your teacher has closed the room, so play has stopped."
HELD = "Your teacher is holding the reviews until the discussion. Yours will appear here by itself."
MOVED_ON = "The table had already moved on, so nothing was done. Look again, then choose."

_DEALING = f"Each spot stakes {jbits(CENTS_PER_JBIT)}, and every deal has a fresh shoe."


def version_of(progress: Progress) -> str:
    """It names the play too, so a press that was meant for one student's hand never lands on another's."""
    return f"{key_of(progress)} {progress.version}"


def describe_empty() -> State:
    blank = dict.fromkeys(("about", "review", "hand_in"))
    return {**waiting.describe(RULES, len(STAKES), "Practice bank"), **blank}


def describe_table(progress: Progress, round_key: str) -> State:
    rules, stakes = progress.deal_in_hand.rules, progress.deal_in_hand.stakes
    shown = surface.describe(
        progress.view,
        stakes=stakes,
        why_not_deal=progress.why_not_deal(),
        round_key=round_key,
        shoe_note="new each deal",
        lettering=notices.lettering(rules),
        welcome=f"One jbit on {'each' if stakes[1:] else 'the'} spot. Deal when you are ready.",
    )
    return {**shown, "rule_card": notices.rule_card(rules, Kind(), len(stakes), _DEALING)}


def describe(progress: Progress, status: Status) -> State:
    number, total = len(progress.run), progress.activity.details.deals
    repeat = progress.practice >= max(number, 1)
    shown = describe_table(progress, f"{key_of(progress)} {number}")
    if status.standing is Standing.CLOSED:
        shown["felt"]["prompt"] = shown["spoken"] = CLOSED
        shown["buttons"] = dict.fromkeys(shown["buttons"], CLOSED)
    elif status.reviews_held and progress.finished:
        shown["buttons"]["deal"] = shown["notice"] = "That was the last deal. Reviews come at the discussion."
    return {
        **shown,
        "version": version_of(progress),
        "scores": [
            {"label": "Practice bank", "value": jbits(progress.balance_cents)},
            {
                "label": "Repeat, not scored" if repeat else "Deal",
                "value": f"{number} of {total}" if number else f"{total} to play",
            },
        ],
        "about": _about(progress, status),
    }


def describe_hand_in(progress: Progress) -> State:
    if not progress.scored:
        holds = "Finish a deal, and you get a code and a file for your teacher."
    elif not progress.name:
        holds = "If these deals are yours, put your name on them to get a code and a file for your teacher."
    else:
        holds = (
            f"Send your teacher this code, or the file. Each holds the name “{progress.name}” and your "
            f"first play of {_deals_done(progress)}."
        )
    if progress.player > 1:
        holds += f" Your teacher will see that you are player {progress.player} on this device."
    if progress.scored and progress.name:
        holds += f" {_tag(progress)}"
    return {
        "title": "Hand in",
        "holds": holds,
        "code": write_code(progress.hand_in(progress.name)) if progress.scored and progress.name else None,
        "field": name_field("Get my code", "name") if progress.scored and not progress.name else None,
        "erasing": "This erases your name and your choices. What you have sent your teacher stays with them.",
    }


def describe_delivery(progress: Progress, status: Status) -> State:
    """In a room."""
    if status.standing is Standing.CLOSED:
        holds = "Your teacher has the deals that you finished. If the room reopens, you go on from here."
    elif progress.scored:
        holds = f"Your teacher has your first play of {_deals_done(progress)}. There is nothing to send."
    else:
        holds = "Your teacher can see that you are here. Each deal reaches them as you finish it."
    return {
        "title": "You are in the room",
        "holds": f"{holds} {_tag(progress)}",
        "code": None,
        "field": None,
        "erasing": "Then you cannot play on, or see your review. Your entry stays on your teacher’s board "
        "until they remove it.",
    }


def _tag(progress: Progress) -> str:
    return f"If two have your name, you are “{progress.hand_in(progress.name).tagged_name}” on the board."


def _deals_done(progress: Progress) -> str:
    total = progress.activity.details.deals
    if not progress.complete:
        return f"{len(progress.scored)} of the {total} deals"
    return f"all {total} deals" if total > 1 else "the deal"


def _about(progress: Progress, status: Status) -> str | None:
    if status.reviews_held and (progress.complete or status.standing is Standing.CLOSED):
        return HELD
    if progress.finished or status.standing is Standing.CLOSED:
        return None
    scoring = "You are scored on your choices, not on what you win. Only your first play of each deal counts."
    if progress.practice:
        scoring = "You have reset. A deal that you had finished keeps the score of its first play."
    return f"{progress.activity.details.about} {scoring}"
