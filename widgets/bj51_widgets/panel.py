"""`Panel(presenter)` is what a cell shows: a widget under Jupyter, and a plain holder on the static site."""

try:
    from bj51_widgets.jupyter import JupyterPanel as Panel
except ImportError:
    from bj51_widgets.plain import PlainPanel as Panel  # type: ignore[assignment]

__all__ = ["Panel"]
