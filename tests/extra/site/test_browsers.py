"""The static site in Firefox and WebKit."""

import pytest

import bj51
import other_browsers
import sites
from driving import SPLIT_AND_DOUBLE


@pytest.mark.parametrize("name", other_browsers.NAMES)
def test_a_round_is_played_and_resumed_with_the_coach_and_a_lesson_simulates(host, name):
    visitor, bank = host.new_visitor()
    with bank:
        bj51.Table(seed=51, stack=SPLIT_AND_DOUBLE, bank=bank)
    with other_browsers.launch(name) as browser:
        browser.become(visitor, f"{host.origin}/blank.html")
        browser.driver.execute_script(f"return ({sites.PLANT})(arguments[0])", host.to_plant(visitor))
        browser.open(host.url)
        browser.press("Deal", "Split")
        browser.click(".bj-coach input")
        browser.wait_for_text(".bj-coach", "Best play: double")
        browser.wait_for_text("#site-offline", "Works offline.")

        host.refuses = lambda path: True
        browser.open(host.page("00-play.ipynb"))  # Firefox's driver reloads past any service worker
        browser.wait_for_text(".bj-prompt", "11 against my 6")
        browser.press("Double", "Stand", "Stand")
        browser.wait_for_text(".bj-scores", "104 jbits")
        browser.open(host.page("05-luck-and-edge.ipynb") + "?uncover")
        browser.press("10 million")
        browser.wait_for_text("[aria-live] tbody", "10 million")
        assert browser.text(".site-notice, .site-status") == ""
