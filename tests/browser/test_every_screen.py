"""No text overlaps, is cut off or leaves the screen, and axe finds nothing serious.

With HEARTS_EVERY_CASE=1 it runs in every language and print size, at all nine sizes. Otherwise
it takes a seeded share: the run with the longest words, with each screen at two of the sizes.
"""

import random
import re
from itertools import chain, product

import pytest
import screens
from playing import IS_EVERY_CASE, UNTIDY, Tab, stored_game, stored_settings
from test_access import assert_accessible

from tools.brokers import embedded

SIZES = [(1280, 800), (800, 600), (768, 1024), (1024, 768), (390, 844)]
SIZES += [(844, 390), (640, 480), (568, 320), (320, 568)]
LANGUAGES = ("en", "de", "es", "fr", "pt-BR", "ru", "zh-Hans")
RUNS = [*product(LANGUAGES, (False, True))] if IS_EVERY_CASE else [("ru", True)]
# The names that the tests choose, and what is the same in every language.
LATIN = {*screens.NAMES, "Grandma", "Esc", "Enter", "Safari", "Hearts"}
TEXT = """() => [...document.querySelectorAll("#game [aria-label]")].map((each) => each.ariaLabel)
  .concat(game.innerText.replace(window.language?.innerText, "")).join(" ")"""


@pytest.fixture(scope="module")
def port(site):
    with embedded(site) as (number, _process):
        yield number


def in_english(page):
    text = re.sub(r"\S*://\S*", "", page.evaluate(TEXT))
    return [f"in English: {each}" for each in {*re.findall("[A-Za-z]{2,}", text.title())} - LATIN]


@pytest.mark.parametrize(("language", "is_large"), RUNS)
def test_every_screen_is_tidy(new_context, port, language, is_large):
    def browser(stored, **more):
        context = new_context(reduced_motion="reduce")
        for key, text in (
            stored | stored_settings(language=language, large_print=is_large, **more)
        ).items():
            context.add_init_script(
                f"if (location.host) localStorage['hearts:/:{key}'] ??= {text!r}"
            )
        return context

    def look(tab, name):
        for size in SIZES if IS_EVERY_CASE else chance.sample(SIZES, 2):
            tab.resize(size)
            found.extend(f"{name} at {size}: {each}" for each in tab.page.evaluate(UNTIDY))
        if (language, is_large) == ("ru", True):
            assert_accessible(tab.page)
        found.extend(in_english(tab.page) if language == "ru" else ())

    found, chance, address = [], random.Random(language), f"http://localhost:{port}/?speed=instant"
    tab = Tab.open(browser(stored_game(screens.LONG_GAME)), address)
    for name in chain(screens.a_game_and_its_end(tab), screens.the_activities(tab)):
        look(tab, name)
    tab.page.close()
    choices = {"warns": True, "counter": True, "names": screens.NAMES}
    tab = Tab.open(browser(stored_game(screens.BLUNDER), **choices), address)
    for name in screens.a_turn(tab):
        look(tab, name)
    for each in screens.with_friends(tab, browser({}).new_page()):
        look(*each)
    assert not found, "\n".join(found)
