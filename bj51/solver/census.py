"""The census, under the name that notebooks import."""

from bj51.figures.census import Census, Row, load

__all__ = ["Census", "Row", "load"]
