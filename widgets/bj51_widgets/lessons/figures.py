"""`bj51.figures`, under the name that notebooks import."""

from bj51.figures import *  # noqa: F403
