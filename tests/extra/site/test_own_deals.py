"""A teacher's own deals on the static site."""

from browser.test_own_deals import test_a_teachers_european_deals_go_from_the_editor_to_the_reveal  # noqa: F401
