from itertools import combinations

import pytest
from playing import (
    DIALOG_SIZES,
    HAND,
    IS_EVERY_CASE,
    SIZES,
    SMALLEST,
    UNTIDY,
    stored_game,
    stored_settings,
)
from rig import find_game
from screens import click

from hearts import Rules

BOXES = """(selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility())
  .map((e) => ({ ...e.getBoundingClientRect().toJSON(), name: e.id || e.className }))
  .filter((box) => box.width)"""
FURNITURE = ".plate, #table button:not(.card, .plate), #status > *, #message-text, #pass-prompt"
SMALL_TEXT = """() => [...document.querySelectorAll("#game *")]
  .filter((e) => [...e.childNodes].some((node) => node.data?.trim()) && e.checkVisibility())
  .filter((e) => parseFloat(getComputedStyle(e).fontSize) < 11.99).map((e) => e.outerHTML)"""
SIDEWAYS = """() => [...document.querySelectorAll("#sheet, #sheet .body")]
  .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.innerText.slice(0, 40))"""
# How wide a strip of each card a finger really lands on.
REACH = """(selector) => [...document.querySelectorAll(selector)].map((card) => {
  const { left, top } = card.getBoundingClientRect();
  const hits = (x, y) => card.contains(document.elementFromPoint(left + x, top + y));
  const run = (hit) => Array.from({ length: 80 }, (_, n) => n + 0.5).filter(hit).length;
  return Math.min(run((x) => hits(x, 20)), run((y) => hits(20, y)));
})"""
COLOURS = """(paper) => [
  getComputedStyle(paper).color,
  getComputedStyle(paper).backgroundColor,
  getComputedStyle(paper, "::after").backgroundColor,
].map((colour) => colour.match(/[0-9.]+/g).map(Number))"""


def luminance(colour, light):
    red, green, blue = (((part * light / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


def off_screen(box, size):
    return min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) < -0.5


def each_size(tab, sizes, usual):
    is_large = tab.page.get_attribute("html", "data-large") is not None
    for size in sizes or (usual if is_large else [*usual, SMALLEST]):
        tab.resize(size)
        assert tab.page.locator("#game *").count() > 100
        assert (size, tab.page.evaluate(SMALL_TEXT)) == (size, [])
        yield size


def assert_tidy(tab, sizes=None):
    for size in each_size(tab, sizes, SIZES):
        apart = tab.page.evaluate(BOXES, f'{FURNITURE}, [data-zone="trick"] .paper')
        hand = tab.page.evaluate(BOXES, f"{HAND} .paper")
        assert (len(apart) > 10, len(hand)) == (True, len(tab.cards())) != (True, 0)
        pairs = [*combinations(apart, 2), *((a, b) for a in apart for b in hand)]
        assert [(size, a["name"], b["name"]) for a, b in pairs if overlap(a, b)] == []
        assert [(size, box["name"]) for box in apart + hand if off_screen(box, size)] == []


def assert_dialog_fits(tab, sizes=None):
    for size in each_size(tab, sizes, DIALOG_SIZES):
        boxes = tab.page.evaluate(
            BOXES, "#sheet, #sheet :is(.head, .foot) button, #dialog-menu button"
        )
        assert len(boxes) > 1
        assert [(size, box["name"]) for box in boxes if off_screen(box, size)] == []
        assert (size, tab.page.evaluate(SIDEWAYS)) == (size, [])


@pytest.mark.parametrize("is_large", [False, True])
def test_nothing_overlaps_or_leaves_the_screen(open_game, is_large):
    stored = stored_settings(large_print=is_large, counter=is_large)
    tab = open_game("deal=test&speed=instant&names=Wilhelmina Moon,Maximilian", stored)
    for index in (0, 8):
        tab.playable.nth(index).click()
    assert_tidy(tab)
    for index in (0, 8):
        tab.playable.nth(index).click()
    while len(tab.plays) % 4 != 3:
        tab.move()
    tab.page.locator(HAND).last.hover()
    assert_tidy(tab)


def test_every_card_shows_44_pixels_on_a_phone_and_reads_when_shaded(open_game):
    tab = open_game(size=(390, 844), has_touch=True)
    reach = tab.page.evaluate(REACH, HAND)
    assert len(reach) == 13
    assert min(reach) >= 44
    tab.move()
    ink, paper, shade = tab.page.locator(".shaded.suit-2 .paper").first.evaluate(COLOURS)
    ink, paper = (luminance(colour, 1 - shade[3]) + 0.05 for colour in (ink, paper))
    assert paper / ink >= 4.5


TABLES = ("players-3", "players-5", "players-6", "partners")
LONG_NAMES = ("Wilhelmina", "Grandma Margaret", "Maximilian", "Bart", "Katharina", "Jo")


@pytest.mark.parametrize("is_large", [False, True] if IS_EVERY_CASE else [True])
@pytest.mark.parametrize("table", TABLES)
def test_every_table_is_tidy_from_the_pass_to_the_review(open_game, table, is_large):
    def look(name):
        for size in SIZES[1:8]:
            tab.resize(size)
            found.extend(f"{name} at {size}: {each}" for each in tab.page.evaluate(UNTIDY))

    stored = stored_settings(large_print=is_large, waits_for_tap=True, names=LONG_NAMES)
    tab = open_game(f"deal=shot&speed=instant&rules={table}", stored, reduced_motion="reduce")
    found = []
    look("pass")
    tab.move()
    tab.playable.first.dispatch_event("click")
    tab.page.wait_for_selector("#hurry:visible")
    look("full trick")
    click(tab, "menu", "settings", "#switch-waits_for_tap", "close")
    tab.autoplay()
    look("scoreboard")
    click(tab, "review")
    tab.page.wait_for_selector("#story")
    click(tab, "#step-3")
    look("review")
    assert not found, "\n".join(found)


TABLETS = (768, 1024), (1024, 768), (820, 1180), (1180, 820)
CUT_NAMES = """() => [...document.querySelectorAll(".name")]
  .filter((e) => e.checkVisibility() && e.scrollWidth > e.clientWidth).map((e) => e.textContent)"""


def test_on_a_tablet_in_large_print_every_card_shows_64_pixels_and_every_name_is_whole(open_game):
    stored = stored_settings(large_print=True, names=("Rosemary", *LONG_NAMES[1:]))
    tab = open_game("deal=shot", stored, reduced_motion="reduce")
    for size in TABLETS:
        tab.resize(size)
        assert (size, min(tab.page.evaluate(REACH, HAND)) >= 64) == (size, True)
        assert (size, tab.page.evaluate(CUT_NAMES), tab.page.evaluate(UNTIDY)) == (size, [], [])


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_many_taken_cards_and_a_total_of_three_digits_cover_nothing(open_game, seat):
    def is_crowded(game):
        position = game.round
        return position.turn == 0 and position.points[seat] > 21 and game.totals[seat] > 99

    game = find_game(is_crowded, rules=Rules(end_total=200))
    stored = stored_game(game) | stored_settings(large_print=True, counter=True, names=LONG_NAMES)
    tab = open_game("", stored, reduced_motion="reduce")
    for size in TABLETS:
        tab.resize(size)
        assert (size, tab.page.evaluate(UNTIDY)) == (size, [])
