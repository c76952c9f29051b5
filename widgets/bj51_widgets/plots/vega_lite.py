"""A chart as a page takes it: Vega-Lite 5, which every front end bundles, so no network is needed."""

import base64
import io
import os
from pathlib import Path
from typing import Any

MIME_TYPE = "application/vnd.vegalite.v5+json"

Spec = dict[str, Any]
Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data and metadata

_STATIC_WIDTH = 480
_WIDEST = 690
_BLANK_PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII="
# Vega-Lite's own "container" width is 0 in an output that is not on the page yet.
_FITTED = f"min(containerSize()[0] || windowSize()[0] - 40, {_WIDEST})"
_WIDTH = {"name": "width", "expr": _FITTED, "on": [{"events": "window:resize", "update": _FITTED}]}
# The default style would shrink the container to the chart.
_EMBEDDING = {"actions": False, "defaultStyle": False, "renderer": "svg"}
_HOLD_DATA = ("data", "layer", "concat", "hconcat", "vconcat", "spec", "transform", "from")


def fitted(spec: Spec) -> Spec:
    """Altair's spec, ready to draw. Unless it has a width of its own, it takes that of the page."""
    spec = {**_with_files(spec), "$schema": "https://vega.github.io/schema/vega-lite/v5.json"}
    if "width" in spec or not ("mark" in spec or "layer" in spec):
        return spec
    return {
        **spec,
        "width": _STATIC_WIDTH,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "params": [*spec.get("params", []), _WIDTH],
    }


def _with_files(part: Any) -> Any:
    """A page cannot fetch a file that lies beside its notebook, so a chart of one carries its text."""
    if isinstance(part, list):
        return [_with_files(each) for each in part]
    inner = {key: _with_files(part[key]) for key in _HOLD_DATA if isinstance(part.get(key), dict | list)}
    if "url" not in part or (file := Path(part["url"])).anchor or not os.path.isfile(file):  # noqa: PTH113
        return {**part, **inner}
    kind = {"type": file.suffix[1:] if file.suffix in (".csv", ".tsv") else "json"}
    return {"values": file.read_text("utf-8-sig", "replace"), "format": kind | part.get("format", {})}


def in_words(spec: Spec) -> str:
    """What screen readers say, and nbval compares."""
    return str(spec.get("description", "A chart."))


def bundle(spec: Spec) -> Bundle:
    """A fitted spec as a cell's output."""
    data = {MIME_TYPE: spec, "image/png": _png(spec), "text/plain": in_words(spec)}
    return data, {MIME_TYPE: {"embed_options": dict(_EMBEDDING)}}


def _png(spec: Spec) -> str:
    # Voila reports an error for a chart with no PNG. A real one costs 70 MB, and only stored outputs show it.
    if os.environ.get("BJ51_STATIC_CHARTS") != "1":
        return _BLANK_PNG
    import vl_convert
    from PIL import Image

    params = [param for param in spec.get("params", []) if param != _WIDTH]
    picture = vl_convert.vegalite_to_png({**spec, "params": params, "background": "white"}, vl_version="5.21")
    small = io.BytesIO()
    Image.open(io.BytesIO(picture)).quantize(64).save(small, "PNG", optimize=True)
    return base64.b64encode(small.getvalue()).decode()
