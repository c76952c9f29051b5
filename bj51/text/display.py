"""A round and its rules as text for a terminal, and as plain HTML for a notebook."""

from html import escape

from bj51.cards import Card, total
from bj51.game.round import Hand, Round
from bj51.rules import Rules, settings
from bj51.text.money import amount, jbits

_ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth"}  # only a planted fault deals more
_FACE_DOWN = (
    '<span role="img" aria-label="face-down card" style="display:inline-block;margin:1px;padding:.3em .6em;'
    "border:1px solid #999;border-radius:.3em;background:#7a1f2b;color:#fff;"
    'font:600 1.1em Georgia,serif">?</span>'
)


def seat(round_: Round, place: int) -> str:
    """`Spot 2`, or after a split, `Spot 2, first hand`."""
    hand = round_.hands[place]
    if not hand.split:
        return f"Spot {hand.spot}"
    return f"Spot {hand.spot}, {_ORDINALS.get(hand.number, 'extra')} hand"


def against(held: object, up: int, whose: str = "") -> str:
    """`soft 19 against 6` or `16 against an ace`. `whose`, such as "his ", goes before a number."""
    return f"{held} against {'an ace' if up == 1 else f'{whose}{up}'}"


def pair_of(value: int) -> str:
    return f"pair of {'ace' if value == 1 else value}s"


def result(hand: Hand) -> str:
    """`win +2`, or just `bust` until the round is settled. `insurance` and `extras` are apart."""
    if hand.payout_cents is None or hand.payout_cents == hand.stake_cents:
        return hand.outcome or ""
    return f"{hand.outcome} {amount(hand.payout_cents - hand.stake_cents, signed=True)}"


def insurance(hand: Hand) -> str:
    if not hand.insurance_cents:
        return ""
    if hand.payout_cents is None:
        return f"insured for {amount(hand.insurance_cents)}"
    return f"insurance {amount(hand.insurance_payout_cents - hand.insurance_cents, signed=True)}"


def extras(hand: Hand) -> str:
    """`peek −0.20 · bust ticket +0.36`. A right ticket shows only its price until the round pays it."""
    parts = [f"peek {amount(-hand.peek_cents)}"] if hand.peek_cents else []
    for side, price, right in hand.tickets:
        if not right:
            parts.append(f"{side} ticket {amount(-price)}")
        elif hand.payout_cents is None:
            parts.append(f"{side} ticket for {amount(price)}, to pay {amount(hand.stake_cents)}")
        else:
            parts.append(f"{side} ticket {amount(hand.stake_cents - price, signed=True)}")
    return " · ".join(parts)


def notes(hand: Hand) -> str:
    """`2 jbits · hit, stand · win +2`."""
    parts = [jbits(hand.stake_cents), ", ".join(hand.decisions), insurance(hand), extras(hand), result(hand)]
    return " · ".join(filter(None, parts))


def phrases(rules: Rules) -> dict[str, str]:
    """Each setting's value in words, or "" where it goes without saying."""
    return {name: setting.words[getattr(rules, name)] for name, setting in settings().items()}


def blackjack_odds(rules: Rules) -> str:
    return rules.blackjack_pays.replace(":", " to ")


def name_rules(rules: Rules) -> str:
    """The line that goes beside any figure, to say which game it is of."""
    decks, cards, *others = filter(None, phrases(rules).values())
    return " · ".join([f"{decks} {cards}", *others])


def chart_rules(rules: Rules) -> str:
    """The same, of the rules that shape a chart and its edge."""
    return name_rules(rules.shaping("edge"))


def as_call(rules: Rules) -> str:
    """For a programmer: `Rules(decks=6, marker=True)`."""
    return f"Rules({', '.join(f'{name}={value!r}' for name, value in rules.changes().items())})"


def as_text(round_: Round, footer: list[str]) -> str:
    rows = [
        (who, " ".join(repr(card) if card else "??" for card in cards), points, remarks)
        for who, cards, points, remarks in _rows(round_)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join(lines + footer)


def as_html(round_: Round, footer: list[str]) -> str:
    left = 'style="text-align:left"'
    rows = "".join(
        f'<tr><th scope="row" {left}>{who}</th>'
        f"<td {left}>{''.join(card._repr_html_() if card else _FACE_DOWN for card in cards)}</td>"
        f"<td>{points}</td><td {left}>{escape(remarks)}</td></tr>"
        for who, cards, points, remarks in _rows(round_)
    )
    table = f'<table style="margin-left:0;table-layout:auto">{rows}</table>' if rows else ""
    return f"{table}<p>{'<br>'.join(map(escape, footer))}</p>"


def _rows(round_: Round) -> list[tuple[str, tuple[Card | None, ...], str, str]]:
    if not round_.hands:
        return []
    rows = [("Riemann", round_.dealer, str(total(round_.dealer_cards)), "")]
    for place, hand in enumerate(round_.hands):
        turn = " · to play" if place == round_.active else ""
        rows.append((seat(round_, place), hand.cards, str(hand.total), notes(hand) + turn))
    return rows
