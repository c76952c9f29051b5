import csv
import io
import random
import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bj51 import Error
from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import COLUMNS, MOST_BYTES, read_hand_in, write_hand_in
from bj51.classroom.scenes import SCENES
from bj51.classroom.text import name_order
from classroom.pupils import file_of, gambles, played
from compat.promised import FILES

SAMPLE = (FILES / "hand-in.csv").read_bytes()
TEXT = SAMPLE.decode("utf-8-sig").replace("\r\n", "\n")
HEAD, *BODY = ROWS = list(csv.reader(io.StringIO(TEXT)))


def saved(rows=ROWS, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding, errors="replace")


def numbers_as(form):
    return [[form(int(cell)) if re.fullmatch(r"-?\d+", cell) else cell for cell in row] for row in ROWS]


def changed(line, column, value):
    rows = [list(row) for row in ROWS]
    rows[line - 1][COLUMNS.index(column)] = value
    return saved(rows)


FORMS = {
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "decimal commas": saved(numbers_as(lambda number: f"{number},00"), delimiter=";"),
    "decimal commas, quoted": saved(numbers_as(lambda number: f"{number},0")),
    "decimal points": saved(numbers_as(lambda number: f"{number}.00")),
    "accounting": saved(numbers_as(lambda number: f"({-number})" if number < 0 else f" {number} ")),
    "true minus": saved(numbers_as(lambda number: str(number).replace("-", "−"))),
    "exponents": saved(numbers_as(lambda number: f"{number:.2E}")),
    "no BOM": saved(),
    "two BOMs": b"\xef\xbb\xbf" + saved(encoding="utf-8-sig"),
    "UTF-16": saved(encoding="utf-16", delimiter="\t"),
    "UTF-16, big-endian": b"\xfe\xff" + saved(encoding="utf-16-be"),
    "UTF-16 without a BOM": saved(encoding="utf-16-le"),
    "UTF-16, big-endian, without a BOM": saved(encoding="utf-16-be"),
    "Windows-1252": saved(encoding="cp1252", delimiter=";"),
    "decomposed accents": unicodedata.normalize("NFD", TEXT).encode(),
    "upper case": TEXT.upper().encode(),
    "lower case": TEXT.lower().encode(),
    "headings": saved([[title.replace("_", " ").title() for title in HEAD], *BODY]),
    "empty rows": saved([[], [""] * 16, HEAD, [], *BODY[:9], [""] * 16, *BODY[9:], [], [" "]]),
    "title": saved([["Table 1"], ["Class 9b; name, scene and seed"], [], *ROWS], delimiter=";"),
    "title with a quote": b'Class "9b\n\n' + saved(),
    "sep line": b"sep=;\r\n" + saved(delimiter=";"),
    "old Mac line ends": saved(lineterminator="\r"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "each line in one cell": saved([[line, "", ""] for line in TEXT.splitlines()], delimiter=";"),
    "each line in the only cell": saved([[line] for line in TEXT.splitlines()], delimiter=";"),
    "sorted": saved([HEAD, *sorted(BODY, key=lambda row: row[13])]),
    "columns moved and added": saved([["", *row[::-1], "remark"] for row in ROWS]),
    "header and rows repeated": saved([*ROWS, *ROWS[:5]]),
    "a total below": saved([*ROWS, ["Total", *[""] * 13, "350"]]),
    "forced text": saved([[f"'{cell}" for cell in row] for row in ROWS]),
    "everything": saved(
        [["KLASSE 9B"], [], *([cell.upper() for cell in row] for row in numbers_as(lambda n: f"{n},00")), []],
        encoding="utf-16",
        delimiter=";",
    ),
}

FAULTS = {
    "It is empty": b" \n",
    "It is a workbook": b"PK\x03\x04" + bytes(40),
    "not a hand-in": b"round,spot,hand,cards\n1,1,1,TS 6H\n",
    "lacks the header row": saved(BODY),
    "a header but no play": saved([HEAD]),
    "at most 100,000": SAMPLE + b"\n" * MOST_BYTES,
    "the limit is 2,000": SAMPLE + b"a\n" * 2000,
    "format 3, newer": b"format,other\nbj51-hand-in-3,x\n",
    "Line 3 has 'x' under “format”": changed(3, "format", "x"),
    "no “action” column": saved([row[:13] + row[14:] for row in ROWS]),
    "two columns called “deal”": saved([[*row, row[7]] for row in ROWS]),
    "Deal 10 has no step 1": saved([row for row in ROWS if row[7] != "10"]),
    "Deal 1 has no step 2": saved(ROWS[:2] + ROWS[3:]),
    "first row, or that row's “exact_text”, is missing": saved([HEAD, *BODY[1:]]),
    "“exact_text”, which is damaged": changed(2, "exact_text", "x5a6x"),
    "Line 2 has 'fold' under “action”": changed(2, "action", "fold"),
    "Line 2 has 'split' under “action”": changed(2, "action", "split"),
    "Line 2 has 'AS AH' under “spot_1”, but .* 'QH 3S'": changed(2, "spot_1", "AS AH"),
    "has '2w' under “riemann”": changed(2, "riemann", "2w"),
    "Line 4 has '900' under “net_cents”, but .* 0": changed(4, "net_cents", "900"),
    "Line 4 has '100,5' under “net_cents”, where a whole": changed(4, "net_cents", "100,5"),
    "Line 2 has '1.000' under “player”": changed(2, "player", "1.000"),
    "Line 4 has '01-Mar' under “step”": changed(4, "step", "01-Mar"),
    "A file holds one student's play": saved(ROWS) + file_of(played(Activity("soft"))),
    "never reached": saved([*ROWS, [*BODY[-1][:8], "40", *BODY[-1][9:]]]),
}


def test_the_format_1_sample_reads_and_is_still_written():
    hand_in, note = read_hand_in(SAMPLE)
    assert note is None
    assert hand_in[:4] == ("Zoë O’Neil, Jr.", Activity("challenge", "1b é"), "p0123456789abcdef", 1)
    assert len(hand_in.deals) == 10
    assert hand_in.deals[0] == ("hit", "hit")
    assert write_hand_in(hand_in).splitlines() == SAMPLE.splitlines()


@pytest.mark.parametrize("form", FORMS)
def test_a_file_that_went_through_a_spreadsheet_reads_the_same(form):
    assert read_hand_in(FORMS[form]) == read_hand_in(SAMPLE)


@pytest.mark.parametrize("encoding", ["ascii", "mac-roman", "cp1251", "cp932"])
def test_an_old_encoding_cannot_spoil_the_name_or_seed(encoding):
    assert read_hand_in(saved(encoding=encoding)).hand_in == read_hand_in(SAMPLE).hand_in


def test_an_edited_name_is_reported_and_not_used():
    hand_in, note = read_hand_in(changed(2, "name", "[Bo]"))
    assert hand_in == read_hand_in(SAMPLE).hand_in
    assert "the name as typed is used" in note


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_file_names_its_cause(cause):
    with pytest.raises(Error, match=cause):
        read_hand_in(FAULTS[cause])


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "<b>é",
        "007",
        "1e5",
        "-1",
        "+1",
        "@SUM(A1)",
        "May 1",
        "TRUE",
        "x;=1+1;",
        'a",=1,"',
        "'",
        "李 🂡",
    ],
)
def test_a_name_or_seed_stays_text_and_comes_back_the_same(name):
    hand_in = played(Activity.named("soft", name)).hand_in(name)
    data = write_hand_in(hand_in)
    assert read_hand_in(data) == (hand_in, None)
    assert hand_in.name == name
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator):
            for cell in row:  # a whole number, or text that starts as no formula, number or date can
                assert re.fullmatch(r"|-?\d+|[a-z\[].*|([2-9TJQKA][SHDC]( | / |$))+", cell), cell
                assert cell != name
    assert re.fullmatch(r"bj51-soft-[\w-]+\.csv", hand_in.file_name)


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 61, "a\0", "\ud800", "\u202eadA", None])
def test_what_is_no_name_is_refused(name):
    with pytest.raises(Error, match="name"):
        played(Activity("soft")).hand_in(name)


@pytest.mark.parametrize("scene", SCENES)
def test_the_largest_hand_ins_fit_the_limit_even_as_utf_16(scene):
    hand_in = played(Activity.named(scene, "🂡" * 40), gambles).hand_in("🂡" * 60)
    data = write_hand_in(hand_in).decode("utf-8-sig").encode("utf-16")
    assert len(data) < 0.7 * MOST_BYTES
    assert read_hand_in(data) == (hand_in, None)


def test_no_cut_or_changed_byte_gives_another_play_in_silence():
    clean, chance = read_hand_in(SAMPLE), random.Random(51)
    refused = 0
    for trial in range(60):
        at = chance.randrange(len(SAMPLE))
        data = SAMPLE[:at] + (chance.choice([b"", b"1", b",", b'"', b"\n"]) + SAMPLE[at + 1 :]) * (
            trial % 5 > 0
        )
        try:
            reading = read_hand_in(data)
        except Error:
            refused += 1
        else:
            assert reading.hand_in == clean.hand_in or reading.note
    assert refused > 30


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.binary(max_size=200), st.sampled_from([b"", b"\xff\xfe", saved([HEAD])]))
def test_noise_is_refused_in_one_line(noise, start):
    with pytest.raises(Error) as refusal:
        read_hand_in(start + noise)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "part"),
    [("प्रिया शर्मा", "प्रिया-शर्मा-"), ("น้ำ", "น้ำ-"), ("../Zoë O’Neil", "Zoë-O-Neil-"), ("?", "")],
)
def test_a_file_name_keeps_the_letters_of_any_script(name, part):
    assert read_hand_in(SAMPLE).hand_in._replace(name=name).file_name == f"bj51-challenge-{part}0123.csv"


def test_names_sort_without_regard_to_accents_or_case():
    names = ["ada", "Elena", "Élodie", "Emma", "Łukasz", "Øystein", "Zara", "李"]
    assert sorted(set(names), key=name_order) == names
