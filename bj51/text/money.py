"""Money and signed numbers as people read them. Inside the engine, money is always whole cents."""

from bj51.rules import CENTS_PER_JBIT


def signed(number: float, places: int = 2) -> str:
    """`+0.55` or `−1,204.10`, with a true minus. What rounds to zero has no sign."""
    digits = f"{abs(number):,.{places}f}"
    if not round(number, places):
        return digits
    return f"−{digits}" if number < 0 else f"+{digits}"


def counted(number: int, noun: str) -> str:
    """`1 round` or `1,200 rounds`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def amount(cents: int, signed: bool = False) -> str:
    """`12`, `1.50`, or with `signed`, `+1.50` and `−2`."""
    whole, part = divmod(abs(cents), CENTS_PER_JBIT)
    sign = "−" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}{whole:,}.{part:02}" if part else f"{sign}{whole:,}"


def jbits(cents: int, signed: bool = False) -> str:
    return f"{amount(cents, signed)} {'jbit' if abs(cents) == CENTS_PER_JBIT else 'jbits'}"


def in_100(stakes: float, what: str = "such hands") -> str:
    """An average for a stake of 1 jbit, in plain terms: 0.26 is `26 jbits in 100 such hands`."""
    size = abs(100 * stakes)
    if 0 < size < 0.01:
        return f"under 0.01 jbits in 100 {what}"
    places = 0 if size >= 10 else 1 if size >= 1 else 2
    number = f"{round(size, places):g}"
    return f"{number} {'jbit' if number == '1' else 'jbits'} in 100 {what}"


def winnings(cents: int) -> str:
    return f"You {'win' if cents > 0 else 'lose'} {jbits(abs(cents))}." if cents else "You break even."


def gain_in_100(gain: float) -> str:
    """For a column of gains: the jbits in every 100 staked."""
    return f"{100 * gain:.3f}" if gain >= 5e-6 else "<0.001"
