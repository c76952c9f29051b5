"""Names and seeds as people type them, and as a spreadsheet may safely show them."""

import unicodedata

from bj51.errors import Error, quote

LONGEST_NAME = 60
LONGEST_SEED = 40
LONGEST_TITLE = 40
_LONGEST_IN_FILE_NAME = 30
# Letters that Unicode does not take apart.
_UNACCENTED = str.maketrans({"æ": "ae", "đ": "d", "ð": "d", "ı": "i", "ł": "l", "ø": "o", "œ": "oe"})
_UNPRINTABLE = {"Cc", "Cs"}
_REORDERS_TEXT = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")  # letters and signs that draw nothing
_NO_NAME = "Type your name first, so that your teacher knows whose play this is."


def check_name(name: object) -> str:
    tidied = _tidy(name, "A name", LONGEST_NAME)
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in tidied):
        raise Error(_NO_NAME)
    return tidied


def check_new_name(name: object) -> str:
    """Stricter than for a name that is already on a play, which must always load."""
    tidied = check_name(name)
    if all(each in _BLANKS or unicodedata.category(each) in ("Cf", "Zs", "Mn") for each in tidied):
        raise Error(_NO_NAME)
    return tidied


def check_seed(seed: object) -> str:
    """Letter case and spacing do not count, since a class copies its seed from the board."""
    return _tidy(seed.lower() if isinstance(seed, str) else seed, "A class seed", LONGEST_SEED)


def check_title(title: object) -> str:
    return _tidy(title, "A title", LONGEST_TITLE)


def name_order(name: str) -> tuple[str, str]:
    """A sort key in which accents and case count only between equals, so Élodie is beside Elena."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_UNACCENTED)
    return "".join(each for each in letters if not unicodedata.combining(each)), name


def as_cell(text: str) -> str:
    """In brackets, no spreadsheet takes text for a formula, a number or a date.

    Where semicolons part the columns, one in the text would start a new cell, quoted or not.
    """
    return f"[{text.replace(';', ',')}]"


def as_file_name(name: str) -> str:
    """Its letters and digits, with their marks: Hindi and Thai write vowels as marks."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in name)
    return "-".join(kept[:_LONGEST_IN_FILE_NAME].split())


def _tidy(text: object, what: str, longest: int) -> str:
    if not isinstance(text, str):
        raise Error(f"{what} is text, not {quote(text)}.")
    tidied = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(tidied) > longest:
        raise Error(f"{what} has at most {longest} characters, and {quote(text)} is longer.")
    if any(unicodedata.category(each) in _UNPRINTABLE or each in _REORDERS_TEXT for each in tidied):
        raise Error(f"{what} may not hold control characters, and {quote(text)} does. Type it again.")
    return tidied
