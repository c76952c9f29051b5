"""Formulas in a page's Markdown."""

import json
import re
from xml.etree import ElementTree

import pytest
from nbconvert.filters.markdown import markdown2html

from bj51.launch import files
from bj51.launch.formulas import prose_html


def html(markdown):
    return prose_html({"source": markdown})


def formulas(markdown):
    return [ElementTree.fromstring(found) for found in re.findall(r"<math.*?</math>", html(markdown))]


def test_formulas_become_mathml_untouched_by_markdown():
    inline, display = formulas("So *if* $a_1 * b_1 * c < 2$, then\n\n$$\n\\frac{x}{3}\n- 1\n$$\n")
    assert (inline.get("display"), "".join(inline.itertext())) == ("inline", "a1*b1*c<2")
    assert (display.get("display"), "".join(display.itertext())) == ("block", "x3−1")
    assert display.find(".//{*}mfrac") is not None


@pytest.mark.parametrize(
    "markdown",
    [
        "It costs $5.",
        "From $5 to $10",
        "$5-$10",
        "5$ or 6$",
        "a $ b $ c",
        "`$x$`",
        "$5, or `$HOME`",
        "$",
        "$$",
    ],
)
def test_a_dollar_sign_in_prose_stays_text(markdown):
    assert re.sub("<.*?>", "", html(markdown)).strip() == markdown.replace("`", "")


def test_markdown_works_between_prices_and_a_dollar_can_be_escaped():
    assert html(r"$5 is *less* than $6, and \$x\$") == "<p>$5 is <em>less</em> than $6, and $x$</p>\n"


def test_letters_and_the_bar_for_given_need_no_font_for_mathematics():
    (formula,) = formulas(r"$P(\alpha \mid \omega)$")
    assert "".join(formula.itertext()) == "P(α|ω)"
    assert [letter.get("mathvariant") for letter in formula.findall(".//{*}mi")] == ["normal"] * 3


@pytest.mark.parametrize(("dollars", "environment"), [("", "align*"), ("", "eqnarray"), ("$$", "aligned")])
def test_aligned_lines_are_typeset_as_in_jupyter(dollars, environment):
    (formula,) = formulas(
        f"{dollars}\\begin{{{environment}}}\na &= b \\\\\nc &= d\n\\end{{{environment}}}{dollars}"
    )
    assert ["".join(row.itertext()) for row in formula.findall(".//{*}mtr")] == ["a=b", "c=d"]


def test_a_formula_that_cannot_be_read_is_shown_as_written():
    assert html("$a<b^^$") == "<p><code>a&lt;b^^</code></p>\n"


def test_an_attached_image_is_kept():
    cell = {"source": "![A dot](attachment:dot.png)", "attachments": {"dot.png": {"image/png": "AAAA"}}}
    assert 'src="data:image/png;base64,AAAA"' in prose_html(cell)


def test_every_formula_of_every_page_is_typeset_and_other_prose_is_as_jupyter_has_it():
    cells = [
        cell for path in files.NOTEBOOKS.glob("*.ipynb") for cell in json.loads(path.read_bytes())["cells"]
    ]
    for source in ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"):
        if "$" in source:
            assert formulas(source) and not re.search(r"[$\\]", html(source)), source
        elif "attachment:" not in source:
            assert html(source) == markdown2html(source)
