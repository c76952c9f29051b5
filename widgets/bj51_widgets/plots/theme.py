"""The one Altair theme, and a renderer that needs no network. Importing this module switches both on."""

import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

import altair as alt

from bj51_widgets.plots import vega_lite

# Blue against orange, which colour-blind readers can tell apart, in tones that show on light and dark.
BLUE, ORANGE, GREY = "#2a84c9", "#d2691e", "#8a948d"
INK = "currentColor"  # the page's own text colour, so that Lab's dark theme needs no chart of its own

_FONT = "system-ui, -apple-system, Segoe UI, Roboto, DejaVu Sans, sans-serif"
_SUBTITLE_LETTERS = 46  # what a 360 px phone has room for


@alt.theme.register("bj51", enable=True)
def _theme() -> alt.theme.ThemeConfig:
    return {
        "config": {
            "background": "transparent",
            "font": _FONT,
            "padding": 4,
            "view": {"stroke": None, "continuousHeight": 260},
            "mark": {"color": BLUE},
            "text": {"color": INK, "fontSize": 12},
            "range": {"category": [BLUE, ORANGE, GREY, "#009e73", "#cc79a7"]},
            "title": {
                "anchor": "start",
                "frame": "bounds",
                "color": INK,
                "fontSize": 15,
                "offset": 10,
                "subtitleColor": INK,
                "subtitleFontSize": 12,
                "subtitlePadding": 5,
            },
            "axis": {
                "domain": False,
                "ticks": False,
                "gridColor": GREY,
                "gridOpacity": 0.25,
                "labelColor": INK,
                "labelFontSize": 12,
                "labelPadding": 6,
                "labelSeparation": 6,
                "titleColor": INK,
                "titleFontSize": 12,
                "titleFontWeight": "normal",
            },
            "legend": {"orient": "top", "title": None, "labelColor": INK, "labelFontSize": 12, "offset": 6},
        }
    }


def chart_of(rows: Iterable[Mapping[str, object]]) -> alt.Chart:
    """A chart of plain rows, which needs no data frame. Give each field its type, as in "edge:Q".

    Our own charts write `x=alt.X("edge:Q")`, since Altair takes 5 ms over each channel that is bare text.
    """
    return alt.Chart({"values": list(rows)})


def tips(*lines: tuple[str, ...]) -> list[alt.Tooltip]:
    """A tooltip. Each line is a field, its title and any format."""
    return [
        alt.Tooltip(field, title=title, format=form[0] if form else alt.Undefined)
        for field, title, *form in lines
    ]


def blue_if(test: str) -> alt.ColorValue:
    """And otherwise orange."""
    return alt.ColorValue(ORANGE, condition={"test": test, "value": BLUE})


def scale_of(looks: Mapping[str, str]) -> alt.Scale:
    """A colour or a shape for each kind."""
    return alt.Scale(domain=list(looks), range=list(looks.values()))


def line_at(place: alt.XDatum | alt.YDatum, color: str = INK, **style: Any) -> alt.Chart:
    """Right across the plot."""
    line: alt.Chart = chart_of([{}]).mark_rule(color=color, aria=False, **style).encode(place)
    return line


def heading(title: str, subtitle: str = "") -> alt.Title:
    """A title of up to 36 letters, over a subtitle that is wrapped to fit a phone."""
    return alt.Title(title, subtitle=textwrap.wrap(subtitle, _SUBTITLE_LETTERS))


def titled(layers: list[Any], title: str, subtitle: str, words: str, height: int) -> alt.LayerChart:
    """Layers under a heading, with `words` for a reader who cannot see them."""
    description = " ".join(f"{title}. {subtitle} {words}.".replace("?.", "?").split())
    return alt.LayerChart(
        layer=layers, title=heading(title, subtitle), description=description, height=height
    )


def render(spec: dict[str, Any], **options: object) -> vega_lite.Bundle:
    return vega_lite.bundle(vega_lite.fitted(spec))


alt.renderers.register("bj51", render)
alt.renderers.enable("bj51")
