"""Plays through the page hooks, as any outside program would."""

import os
from pathlib import Path

from rig import GAME, game_in, game_text

from hearts.app.settings.values import Settings
from hearts.app.storage.store import dump
from tools.driving import AUTOPLAY, PLAYABLE, SETTLED
from web.input.gestures import DOUBLE_CLICK_TIME

IS_EVERY_CASE = bool(os.environ.get("HEARTS_EVERY_CASE"))  # or else a fixed share, for speed
SIZES = [(1920, 1080), (1280, 800), (768, 1024), (390, 844), (844, 390), (640, 480), (568, 320)]
SIZES += [(320, 568), (375, 553), (390, 664)]  # the last two are phones with the browser's bars
DIALOG_SIZES = [(1280, 800), (390, 844), (640, 480)] if IS_EVERY_CASE else []
DIALOG_SIZES += [(568, 320), (320, 568)]
SMALLEST = (280, 480)  # holds the usual print only
UNTIDY = Path(__file__).with_name("untidy.js").read_text("utf-8")
HAND = '[data-card][data-zone="hand"]'


class Tab:
    """A page, or a frame in one."""

    def __init__(self, page):
        self.page = page
        self.playable = page.locator(PLAYABLE)

    @staticmethod
    def open(context, address):
        tab = Tab(context.new_page())
        tab.page.goto(address)
        tab.settle()
        return tab

    def settle(self):
        self.page.wait_for_selector(SETTLED)
        return self.page.get_attribute("#table", "data-phase")

    def reload(self):
        self.page.reload()
        return self.settle()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def let_a_gesture_end(self):
        """The next press then begins one of its own, by the page's clock."""
        now = self.page.evaluate("performance.now()")
        self.page.wait_for_function(f"() => performance.now() > {now + DOUBLE_CLICK_TIME}")

    def press(self, action):
        self.page.locator(f'[data-action="{action}"], #do-{action}').last.click()

    def open_page(self, name):
        """One of the menu's."""
        self.press("menu")
        self.press(name)

    def cards(self, selector=HAND):
        return self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.card)")

    @property
    def plays(self):
        return self.page.get_attribute("#table", "data-plays").split()

    @property
    def raised(self):
        return self.cards("[data-card].raised")

    @property
    def totals(self):
        return tuple(map(int, self.page.locator("[data-total]").all_text_contents()))

    @property
    def spoken(self):
        return self.page.locator("#spoken p").all_text_contents()

    @property
    def focused(self):
        return self.page.evaluate(
            "(({dataset: d, id}) => d.card ?? d.action ?? id)(document.activeElement)"
        )

    def stored(self, key):
        return self.page.evaluate("key => localStorage[`hearts:${location.pathname}:${key}`]", key)

    @property
    def game(self):
        return game_in(self.stored(GAME))

    def move(self):
        """The player's next move by mouse. Returns the phase that follows it."""
        phase = self.settle()
        if phase == "passing":
            for index in range(3):
                self.playable.nth(index).click()
            self.press("pass")
        elif phase == "playing":
            self.playable.first.click()
        else:
            self.press("continue")
        return self.settle()

    def wait_for_coach(self):
        self.press("hint")
        self.page.wait_for_selector("[data-hint]")
        return self

    def autoplay(self, until="over"):
        self.page.evaluate(AUTOPLAY, until)


def stored_settings(**changes):
    return {"settings": dump(Settings(**changes))}


def stored_game(game):
    return {GAME: game_text(game)}


class Finger:
    def __init__(self, page):
        self.tools = page.context.new_cdp_session(page)

    def stroke(self, locator, across=0, down=0):
        box = locator.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.send("touchStart", x, y)
        for share in (0.3, 0.7, 1) if across or down else ():
            self.send("touchMove", x + across * share, y + down * share)
        self.tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def send(self, kind, x, y):
        self.tools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        )
