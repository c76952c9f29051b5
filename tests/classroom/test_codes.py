import base64
import csv
import io
import random
import re
import textwrap
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bj51 import Error
from bj51.classroom.activity import Activity
from bj51.classroom.codes import LONGEST_PASTE, MOST_CODES, find_codes, write_code
from bj51.classroom.hand_in import read_hand_in
from bj51.classroom.scenes import SCENES
from classroom.pupils import gambles, played, read_code, stands
from compat.promised import FILES

DIGITS, STANDARD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
SAMPLE = read_hand_in((FILES / "hand-in.csv").read_bytes()).hand_in
SAMPLE_CODE = "BJ51H1B9QW7AS09ZH816AECNMPRB1099S2W01HC8GC7A80000J6HB7H6NWVVR00455C48SEH0N2G5026KA0Q51Q"
CLASS = [
    played(Activity("twelve", "9b"), habit, deals).hand_in(name)._replace(play=f"p{number:016x}")
    for number, (name, habit, deals) in enumerate(
        [("Ada", stands, 4), ("=1+1", gambles, 4), ("李", stands, 2)]
    )
]
CODES = [write_code(hand_in) for hand_in in CLASS]


def each(change, between="\n"):
    return between.join(map(change, CODES))


def in_fives(code, between):
    return between.join(textwrap.wrap(code, 5))


def form_export():
    text = io.StringIO()
    rows = [
        ["2026/12/25 10:42:07 AM GMT", "a@school.test", f" {code}\n", "It was, er, hard"] for code in CODES
    ]
    csv.writer(text).writerows([["Timestamp", "Email", "Your bj51 hand-in code", "Remarks"], *rows])
    return text.getvalue()


PASTES = {
    "a column": each(str, "\r\n"),
    "no gap at all": each(str, ""),
    "a form's export": form_export(),
    "a chat": each(lambda code: f"[25/12/2026, 10:42:07] Sam B: here’s mine 😀 {code}thanks (edited)"),
    "smart quotes": each(lambda code: f"“{code}”…"),
    "Markdown": each(lambda code: f"- **`{code}`**"),
    "lower case": each(str.lower),
    "a capital first": each(str.capitalize),
    "wrapped": each(lambda code: textwrap.fill(code, 3)),
    "a quoted mail": each(lambda code: textwrap.indent(textwrap.fill(f"Miss, my code: {code}", 30), "> > ")),
    "hyphenated": each(lambda code: in_fives(code, "\u2011\n")),
    "dashes": each(lambda code: in_fives(code, " – ")),
    "invisible characters": each(lambda code: in_fives(code, "\u200b\xad\ufeff\u200e\xa0\u2060")),
    "full width": each(lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code)),
    "read off a screen": each(lambda code: code.replace("0", "O").replace("1", "l")),
    "talk of bj51": "send bj51 hand-in\nbj51-challenge-Ada-0123.csv bj51 v1.2\n" + each(str),
}


def test_format_1_reads_and_is_still_written():
    assert read_code(SAMPLE_CODE) == SAMPLE
    assert write_code(SAMPLE) == SAMPLE_CODE


def test_the_scenes_keep_their_numbers():
    numbers = {}
    for scene in SCENES:
        code = write_code(played(Activity(scene), deals=1).hand_in("Ada"))
        body = code.removeprefix("BJ51H1").translate(str.maketrans(DIGITS, STANDARD))
        numbers[scene] = base64.b32decode(body[:16])[len("Ada\0\0")]
    assert numbers == {"challenge": 0, "shuffled": 1, "sixteen": 2, "twelve": 3, "soft": 4, "pairs": 5}


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize(("name", "seed", "longest"), [("Zoë", "9b", 75), ("🂡" * 60, "🂡" * 40, 720)])
def test_a_code_holds_the_whole_hand_in_as_one_word(scene, name, seed, longest):
    hand_in = played(Activity.named(scene, seed), gambles).hand_in(name)._replace(player=999)
    code = write_code(hand_in)
    assert read_code(code) == hand_in
    assert re.fullmatch(r"BJ[0-9A-Z]+", code)
    assert len(code) <= longest


@pytest.mark.parametrize("paste", PASTES)
def test_codes_are_found_in_whatever_surrounds_them(paste):
    assert [found.hand_in for found in find_codes(PASTES[paste])] == CLASS


@pytest.mark.parametrize(
    ("damaged", "label", "problem"),
    [
        (CODES[0][:30] + "…", "probably from “Ada”", "end is missing"),
        (CODES[0][:30] + CODES[0][31:], "probably from “Ada”", "changed or lost"),
        (f"Ben: {CODES[0][9:]}", f"at “Ben: {CODES[0][9:44]}…”", "start is missing"),
        ("Ben: BJ51H1", "at “Ben: BJ51H1”", "end is missing"),
        (CODES[0].replace("H1", "H3", 1), "probably from “Ada”", "newer bj51"),
        (CODES[0].replace("H1", "H2", 1), "probably from “Ada”", "holds no play"),
    ],
)
def test_a_damaged_code_is_named_and_the_rest_load(damaged, label, problem):
    before, found, after = find_codes(f"{CODES[1]}\n\n{damaged}\n{CODES[2]}")
    assert (before.hand_in, found.hand_in, after.hand_in) == (CLASS[1], None, CLASS[2])
    assert found.label == f"The code on line 3, {label}"
    assert problem in found.problem


def test_no_slip_in_a_code_goes_unnoticed_or_spoils_its_neighbours():
    code, chance = CODES[0], random.Random(51)
    for at in range(len(code)):
        other = chance.choice("23456789ABCDEFGHJKMNPQRSTUVWXYZ".replace(code[at], ""))
        head, tail = code[:at], code[at + 1 :]
        for slipped in (head + other + tail, head + tail, head + other + code[at:]):
            before, found, after = find_codes(f"{CODES[1]} {slipped} {CODES[2]}")
            assert (before.hand_in, after.hand_in) == (CLASS[1], CLASS[2])
            assert found.problem or found.hand_in == CLASS[0]


@pytest.mark.parametrize("mark", ["Q51Q", "BJ51H1"])
def test_a_code_that_spells_a_mark_by_chance_still_reads(mark):
    bits = "".join(f"{DIGITS.index(letter):05b}" for letter in mark)
    hand_in = CLASS[0]._replace(play=f"p{int(('0' + bits).ljust(64, '0'), 2):016x}")
    code = write_code(hand_in)
    assert code.count(mark) == 2
    assert [found.hand_in for found in find_codes(code + CODES[1])] == [hand_in, CLASS[1]]


@pytest.mark.parametrize(
    "change",
    [
        {"player": 0},
        {"name": "\u202eadA"},
        {"deals": ()},
        {"deals": (("split",),)},
        {"deals": (("stand",),)},
        {"deals": (("stand",) * 3,)},
    ],
)
def test_a_sound_checksum_does_not_excuse_an_impossible_play(change):
    (found,) = find_codes(write_code(CLASS[0]._replace(**change)))
    assert "no play that this bj51 can deal" in found.problem


@pytest.mark.parametrize(
    ("text", "limit"), [("x" * (LONGEST_PASTE + 1), "200,000"), (CODES[0] * (MOST_CODES + 1), "600")], ids=len
)
def test_too_much_is_refused_at_once(text, limit):
    with pytest.raises(Error, match=f"the limit is {limit}"):
        find_codes(text)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.binary(max_size=40), st.text("aZ09 ,\n\r\t\0\x1b\x85é😀\u202e\u2028\ud7ffＱ", max_size=20))
def test_noise_is_named_in_one_line(data, noise):
    crockford = str.maketrans(STANDARD, DIGITS)
    body = base64.b32encode(data + zlib.crc32(data).to_bytes(4, "big")).decode().translate(crockford)
    (found,) = find_codes(f"{noise}BJ51H1{body}Q51Q{noise}")
    assert found.hand_in is None
    assert f"{found.label}{found.problem}".isprintable()


def test_the_manuals_code_is_what_it_says():
    hand_in = read_code(
        (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8").split("```")[1]
    )
    assert (hand_in.name, hand_in.activity, len(hand_in.deals)) == ("Ada", Activity("challenge", "9b"), 10)
