"""A page's Markdown as HTML, with its formulas as MathML, which browsers typeset with no script."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from latex2mathml.converter import convert
from mistune import InlineParser, InlineState
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

# As in Pandoc, an inline formula hugs its dollar signs and no digit follows it, so "$5 or $10" is text.
_FORMULA = (
    r"(?P<display_tex>\$\$[^$]+\$\$|\\begin\{(?P<environment>\w+\*?)\}[^$`]+?\\end\{(?P=environment)\})"
    r"|\$(?![\s$])[^$`]+(?<![\s\\])\$(?!\d)"
)
_TABLE_ROW = re.compile(r"(?m)^\|.*")
_ALIGNED = re.compile(r"\{(aligned|eqnarray|gather)\*?\}")  # the converter knows only align
_VARIABLE = re.compile(r"<mi>([A-Za-z]|&#x003[BC][0-9A-F];)</mi>")  # a Latin or a small Greek letter
_GIVEN_BAR = "<mo>&#x02223;</mo>"


def prose_html(cell: Mapping[str, Any]) -> str:
    """The page templates' `prose` filter, for a Markdown cell."""
    inline = InlineParser()
    inline.register("formula", _FORMULA, _parse_formula, before="link")
    renderer = IPythonRenderer(escape=False, attachments=cell.get("attachments"))
    return MarkdownWithMath(renderer, inline=inline).render(_TABLE_ROW.sub(_spare_bars, cell["source"]))


def _spare_bars(row: re.Match[str]) -> str:
    """The bar of P(A|B) does not end a table's cell."""
    return re.sub(_FORMULA, lambda formula: re.sub(r"(?<!\\)\|", r"\\vert ", formula[0]), row[0])


def _parse_formula(parser: InlineParser, found: re.Match[str], state: InlineState) -> int:
    display = found["display_tex"] is not None
    state.append_token({"type": "inline_html", "raw": _typeset(found[0].strip("$"), display)})
    return found.end()


def _typeset(tex: str, display: bool) -> str:
    try:
        mathml = convert(_ALIGNED.sub("{align*}", tex), display="block" if display else "inline")
    except Exception:  # its errors share no base, and one bad formula must not cost the page
        return f"<code>{escape(tex)}</code>"
    # Many devices have no font for Unicode's mathematical italics, which a browser would use, or for its bar.
    mathml = mathml.replace(_GIVEN_BAR, '<mo stretchy="false" lspace="0.28em" rspace="0.28em">|</mo>')
    mathml = _VARIABLE.sub(r'<mi mathvariant="normal" class="site-variable">\1</mi>', mathml)
    return f'<span class="site-formula" tabindex="0">{mathml}</span>' if display else mathml
