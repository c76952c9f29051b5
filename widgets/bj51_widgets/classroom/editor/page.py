"""The editor: rules and cards go in, and a link for the class comes out."""

from pathlib import Path

from bj51 import Error, Rules
from bj51.cards import Cards
from bj51.classroom.activity import LONGEST_QUERY, Activity, read_query
from bj51.classroom.embedding import rules_in_link
from bj51.classroom.own_deals import MOST_DEALS, Layout, Unfinished, class_rules, lay_out, why_not_rules
from bj51.classroom.scenes import OWN, RULES, Opening
from bj51.classroom.text import LONGEST_TITLE
from bj51.question import Question
from bj51.text.money import counted
from bj51.view import View
from bj51_widgets.classroom.editor.best_plays import best_plays
from bj51_widgets.classroom.editor.draft import Draft, KeptDraft
from bj51_widgets.classroom.editor.logs import Played, read_logs
from bj51_widgets.classroom.editor.rules import GAMES, SETTINGS, describe_rules
from bj51_widgets.classroom.review import describe_seats
from bj51_widgets.classroom.teacher.links import LinkMaker
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import State
from bj51_widgets.table.verdicts import Verdicts
from bj51_widgets.visitors import VisitorsPresenter

_LONGEST_BOX = 300
_LIMITS = {"title": LONGEST_TITLE, "box": _LONGEST_BOX, "link": LONGEST_QUERY}
_UNDEALT: State = {"seats": None, "plays": [], "note": None}


@shown_in(Panel, "links", "take")
class DealEditor(VisitorsPresenter):
    """A teacher's own rules and cards. Show its `links` under it, and give `take` to a `CensusMap`.

    A card that cannot be dealt stays in its box, with the reason, and holds the link back.
    """

    script = "classroom/editor.js"
    styles = ("cards.css", *(f"classroom/{name}.css" for name in ("seats", "teacher", "board", "editor")))

    _kept: KeptDraft

    def __init__(self) -> None:
        super().__init__()
        self.links = LinkMaker(own=True)
        self._verdicts = Verdicts(self)
        self._played: list[Played] | None = None  # while the logs are open
        self._trouble: str | None = None  # with the record

    def take(self, opening: Opening, rules: Rules = RULES) -> str:
        """Add a deal that was met under `rules`, for another widget. Returns what to say of it."""
        with self.lock:
            if self.folder is None:
                raise Error("The editor has not opened yet. Show it, then try again.")
            said = self._add_met(opening, rules)
            self.publish()
            return said

    def begin_visit(self, folder: Path, hello: Message) -> None:
        self._kept = KeptDraft(folder, self._tell)

    def do_title(self, message: Message) -> None:
        self._kept.put(self._kept.get()._replace(title=message.text("title", LONGEST_TITLE)))

    def do_game(self, message: Message) -> None:
        self._kept.put(self._kept.get()._replace(rules=GAMES[message.one_of("name", GAMES, "game")]))

    def do_setting(self, message: Message) -> None:
        draft, setting = self._kept.get(), SETTINGS[message.one_of("name", SETTINGS, "setting")]
        rules = draft.rules.changed(**{setting.name: setting.read(message.text("value"))})
        self._kept.put(draft._replace(rules=rules))

    def do_cards(self, message: Message) -> None:
        draft, key = self._kept.get(), message.text("deal")
        box = message.one_of("box", Opening._fields, "box")
        _, opening = draft.deals[draft.place_of(key)]
        typed = opening._replace(**{box: message.text("text", _LONGEST_BOX)})
        self._kept.put(draft.with_deals((dict(draft.deals) | {key: typed}).items()))

    def do_add(self, message: Message) -> None:
        self._kept.put(self._kept.get().adding(Opening()))

    def do_remove(self, message: Message) -> None:
        draft = self._kept.get()
        self._kept.put(draft.with_deals(deal for deal in draft.deals if deal[0] != message.text("deal")))

    def do_move_up(self, message: Message) -> None:
        draft = self._kept.get()
        deals, place = list(draft.deals), draft.place_of(message.text("deal"))
        deals.insert(max(place - 1, 0), deals.pop(place))
        self._kept.put(draft.with_deals(deals))

    def do_clear(self, message: Message) -> None:
        self._kept.put(Draft())

    def do_logs(self, message: Message) -> None:
        self._played = read_logs(self.folder) if self.folder and message.get("open", bool) else None

    def do_take_round(self, message: Message) -> None:
        if not self._played:
            raise Error("Your logs have no round to take. Play one at a table first.")
        played = message.pick("round", self._played)
        self.notices.append(self._add_met(played.opening, played.rules))

    def do_open(self, message: Message) -> None:
        """A class link, or only its scene's name, replaces the draft. A table's link sets the rules."""
        query = message.text("link", LONGEST_QUERY).strip().partition("#")[0].rpartition("?")[2]
        if read_query(query, "room"):
            raise Error("A room’s link does not hold its deals. On its board, press “Edit these deals”.")
        activity = Activity.named(query) if query.lower().startswith(OWN) else Activity.from_query(query)
        if activity:
            self._open(activity)
        elif rules := rules_in_link(query):
            if reason := why_not_rules(rules):
                raise Error(f"{reason} Turn that off, and copy the link again.")
            self._kept.put(self._kept.get()._replace(rules=class_rules(rules)))
            self.notices.append("The link has set the rules. Your deals are as they were.")
        else:
            raise Error("That link names no deals and no rules. Paste all of a class link, or a table’s.")

    def describe(self) -> State:
        draft = self._kept.get() if self.folder else Draft()
        numbers = {key: number for number, key in enumerate(draft.filled, 1)}
        choices: dict[str, list[View]] = {}
        problems: dict[str, Error] = {}
        for key, opening in draft.filled.items():
            try:
                choices[key] = lay_out(opening, draft.rules).first_choices()
            except Error as error:
                problems[key] = error
        self._verdicts.want([Question.of(view) for views in choices.values() for view in views])
        self._offer(draft, [numbers[key] for key in problems])
        return {
            "ready": self.folder is not None,
            "limits": _LIMITS,
            "title": draft.title,
            "rules": describe_rules(draft.rules),
            "hole_card": draft.rules.hole_card,
            "deals": [
                {
                    "key": key,
                    "name": f"Deal {numbers[key]}" if key in numbers else "New deal",
                    "boxes": opening._asdict(),
                    "problem": problems[key].for_visitor if key in problems else None,
                    "refused": key in problems and not isinstance(problems[key], Unfinished),
                    **(
                        self._dealt(lay_out(opening, draft.rules), choices[key])
                        if key in choices
                        else _UNDEALT
                    ),
                }
                for key, opening in draft.deals
            ],
            "filled": len(numbers),
            "count": f"{len(numbers)} of at most {MOST_DEALS}",
            "played": None if self._played is None else [each.label for each in self._played],
            "notice": " ".join(self.notices),
            **({"saving_warning": self._trouble} if self._trouble else self.describe_saving()),
        }

    def __repr__(self) -> str:
        return "An editor for your own deals. Run this notebook to use it."

    def _tell(self, trouble: str) -> None:
        self._trouble = trouble

    def _add_met(self, opening: Opening, rules: Rules) -> str:
        """The first deal brings its rules with it, unless the teacher has chosen some."""
        draft = self._kept.get()
        if not draft.filled and draft.rules == RULES:
            draft = draft._replace(rules=class_rules(rules))
        if not draft.rules.hole_card:
            opening = opening._replace(riemann=opening.riemann.split()[0])
        self._kept.put(draft := draft.adding(opening))
        said = [
            f"Added as deal {len(draft.filled)}.",
            why_not_rules(rules),
            draft.rules != class_rules(rules) and "Under your rules, its best play may differ.",
        ]
        return " ".join(each for each in said if each)

    def _open(self, activity: Activity) -> None:
        if not activity.openings:
            raise Error("Those deals are shuffled, so they have no set cards to edit.")
        scene = activity.details
        self._kept.put(Draft(scene.title, scene.rules).adding(*activity.openings))
        self.notices.append(f"Opened “{scene.title}”, with {counted(scene.deals, 'deal')}.")
        if activity.own and activity.seed:
            self.notices.append(f"For the same link, give its seed again: “{activity.seed}”.")

    def _offer(self, draft: Draft, unready: list[int]) -> None:
        if unready or not draft.filled:
            self.links.offer("", f"The link comes once deal {unready[0] if unready else 1} is ready.")
            return
        try:
            self.links.offer(draft.scene)
        except Error as error:  # the title
            self.links.offer("", str(error))

    def _dealt(self, layout: Layout, views: list[View]) -> State:
        """With any hole card that is set face up."""
        seats = describe_seats(views[0].round._replace(dealer_cards=Cards(layout.riemann), active=None))
        return {"seats": seats, **best_plays(views, self._verdicts, hole_is_set=len(layout.riemann) > 1)}
