"""What a class link names: a scene and a seed, and so the same deals for everyone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from urllib.parse import parse_qsl, urlencode

from bj51.classroom.scenes import CHALLENGE, OWN, RULES, SCENES, SHUFFLED, Opening, Scene, draw_challenge
from bj51.classroom.text import check_seed
from bj51.errors import Error, either, quote
from bj51.game.funds import Funds
from bj51.game.play import Play
from bj51.game.round import Round
from bj51.game.shoe import Setup
from bj51.game.shuffle import shuffle
from bj51.rules import CENTS_PER_JBIT, Rules
from bj51.text.reader import read_cards
from bj51.view import View

STAKES = (1, 1)
BANK_JBITS = 200  # each deal opens on this, so all are offered the same choices
LONGEST_QUERY = 2000
NEWEST_FORMAT = 2

Actions = tuple[str, ...]  # the choices made in one deal, in order


@dataclass(frozen=True, repr=False)
class Deal(Setup):
    rules: Rules = RULES
    stakes: tuple[int, ...] = STAKES


@dataclass(frozen=True)
class Activity:
    scene: str = CHALLENGE
    seed: str = ""

    @classmethod
    def named(cls, scene: str = "", seed: str = "") -> "Activity":
        """As typed. A seed alone means shuffled deals, and nothing at all means the challenge."""
        seed = check_seed(seed)
        name = str(scene).strip().lower() or (SHUFFLED if seed else CHALLENGE)
        if name.startswith(OWN):
            name, _ = _read_own(name)
        elif name not in SCENES:
            raise Error(f"There is no scene called {quote(scene)}. Choose {either(SCENES)}.")
        return cls(name, seed)

    @classmethod
    def from_query(cls, query: str) -> "Activity | None":
        """What a link's `?scene=…&seed=…` names, or None if it has neither."""
        given = {key: value for key, value in read_query(query, "scene", "seed").items() if value}
        return cls.named(**given) if given else None

    @property
    def query(self) -> str:
        implied = self.scene == SHUFFLED and self.seed
        parts = {"scene": "" if implied else self.scene, "seed": self.seed}
        return urlencode({key: value for key, value in parts.items() if value})

    @property
    def own(self) -> bool:
        """Whether a teacher set its deals."""
        return self.scene.startswith(OWN)

    @property
    def format(self) -> int:
        """The oldest version of a room, an entry, a code or a hand-in file that can hold it."""
        return NEWEST_FORMAT if self.own else 1

    @property
    def details(self) -> Scene:
        return _read_own(self.scene)[1] if self.own else SCENES[self.scene]

    @property
    def tag(self) -> str:
        """Short enough for a file's name. A teacher's scene is known by the end of its checksum."""
        return OWN + self.scene[-4:] if self.own else self.scene

    @property
    def heading(self) -> str:
        """Two of a teacher's scenes may have one title."""
        return f"{self.details.title} ({self.tag})" if self.own else self.details.title

    @property
    def title(self) -> str:
        return f"{self.heading}, seed “{self.seed}”" if self.seed else self.heading

    @property
    def openings(self) -> tuple[Opening, ...]:
        return tuple(draw_challenge(self.seed)) if self.scene == CHALLENGE else self.details.openings

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Each deal has a shoe of its own, so no choice can change the opening cards of a later one."""
        return _deals(self)


def read_query(query: str, *keys: str) -> dict[str, str]:
    """Those of `keys` that a link has, in any letter case: a phone's keyboard may give them a capital."""
    given: dict[str, str] = {}
    for typed, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        key = typed.strip().lower()
        if key in keys:
            given[key] = given.get(key) or value
            if value and given[key] != value:
                raise Error(f"This link has two different {key}s. It may have only one.")
    return given


@lru_cache(maxsize=4096)
def replay(deal: Deal, actions: Actions) -> Round:
    """The round after these choices."""
    play = Play.deal(deal, None, deal.rules, deal.stakes, BANK_JBITS * CENTS_PER_JBIT)
    for action in actions:
        play.act(action)
    return play.round


@lru_cache(maxsize=1024)  # a board is read at every click, and dealing a seed's cards is slow
def check_finished(activity: Activity, deals: tuple[Actions, ...]) -> None:
    """Raises unless the rules allow each choice, and each deal was played to its end."""
    if any(replay(activity.deals[number], actions).open for number, actions in enumerate(deals)):
        raise ValueError("a deal was left unfinished")


def view_of(round_: Round) -> View:
    return View(round_, Funds(BANK_JBITS * CENTS_PER_JBIT), round_.rules)


def _read_own(name: str) -> tuple[str, Scene]:
    from bj51.classroom.own_deals import read_scene  # late, since most classes never need it

    return read_scene(name)


@lru_cache(maxsize=64)
def _deals(activity: Activity) -> tuple[Deal, ...]:
    scene = activity.details
    seeds = [f"{activity.scene}/{activity.seed}/{number}" for number in range(1, scene.deals + 1)]
    if activity.scene == SHUFFLED:
        return tuple(map(Deal, seeds))
    shoes = _with_these_cards if activity.own else _with_these_values
    return tuple(
        # A blackjack that Riemann drew by chance would leave nothing to choose.
        next(deal for deal in shoes(opening, scene.rules, seed) if replay(deal, ()).open)
        for opening, seed in zip(activity.openings, seeds, strict=False)
    )


def _with_these_values(opening: Opening, rules: Rules, seed: str) -> Iterator[Deal]:
    (a, b), (c, d) = opening.spot1.split(), opening.spot2.split()
    # Faces come from another shuffle: taking a shoe's own earliest tens would leave its top short of them.
    free = shuffle(rules.cards, f"{seed}/faces", 0)
    stack = []
    for wanted in read_cards([a, c, opening.riemann, b, d], rules):
        stack.append(next(card for card in free if card.value == wanted.value))
        free.remove(stack[-1])
    return (Deal(f"{seed}/{attempt}", tuple(stack)) for attempt in count())


def _with_these_cards(opening: Opening, rules: Rules, seed: str) -> Iterator[Deal]:
    from bj51.classroom.own_deals import lay_out

    layout = lay_out(opening, rules)
    return (Deal(seed, (), layout.shoe(f"{seed}/{attempt}"), rules, layout.stakes) for attempt in count())
