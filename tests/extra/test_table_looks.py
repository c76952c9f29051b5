"""Controls that Firefox and WebKit would draw in their own colours."""

import io

import pytest
from PIL import Image
from selenium.webdriver.common.by import By

import bj51
import other_browsers

PALE = 110  # of 255. The table is near 30, and a chip that is off stays under this.


def lightness(browser, selector):
    picture = Image.open(io.BytesIO(browser.driver.find_element(By.CSS_SELECTOR, selector).screenshot_as_png))
    return picture.convert("L")


@pytest.mark.parametrize("name", other_browsers.NAMES)
def test_a_chip_that_is_off_has_no_ring_and_the_coachs_switch_shows_when_off(name, exhibit):
    visitor, bank = exhibit.new_visitor()
    with bank:
        bj51.Table(stack="T T 7 9 8 T", bank=bank).deal(1, 1)
    with other_browsers.launch(name, height=1000) as browser:
        browser.become(visitor, exhibit.url + "no-such-page")
        browser.open(exhibit.url)
        browser.wait_for_text(".bj-prompt", "19 against my 7")
        chip = lightness(browser, ".bj-pick:has([value='8'])")
        rim = [chip.getpixel((chip.width // 2, y)) for y in (0, 1, 2, chip.height - 2, chip.height - 1)]
        assert max(rim) < PALE / 2
        assert lightness(browser, ".bj-coach input").getextrema()[1] > PALE
