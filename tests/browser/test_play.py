import re

from playing import HAND, Finger, Tab, stored_game
from playwright.sync_api import expect
from rig import GAME, Rig, find_game

from hearts.engine.certainty import is_decided
from tools.driving import run_python

SEAT_WITH_OTHER_HANDS = """
import gc
from hearts import Game, Round
from hearts.app.app import App
from hearts.match.people import HOST_DEVICE
gc.unfreeze()
app = next(each for each in gc.get_objects() if isinstance(each, App))
game = Game.start("hidden")
hands = [game.round.hands[seat] for seat in (0, *{others})]
connection = app.session.home.connection
connection.match.game = game.with_round(Round.start(hands, game.round.direction))
connection.view = connection.match.view(HOST_DEVICE)
app.context.tasks.run(app.session.go_home)
result = None
"""


def test_a_whole_game_by_mouse_is_the_game_that_cpython_plays(open_game):
    tab = open_game("deal=mouse&level=hard&speed=instant&rules=to-30")
    while tab.move() != "game-over":
        pass
    expected = Rig(deal="mouse", level="hard", rules="to-30").play_game().game
    assert (tab.game, tab.totals) == (expected, expected.totals)
    expect(tab.page.locator("#dialog-title")).to_contain_text("win")
    tab.reload()
    tab.open_page("record")
    expect(tab.page.locator(".figures b").first).to_have_text("1")
    tab.press("reset")
    tab.press("confirm-reset")
    expect(tab.page.locator("#sheet")).to_contain_text("Finish a game")
    tab.press("close")
    assert tab.move() == "passing"
    assert "deal=" not in tab.page.url


def test_a_round_by_keys_with_no_click_first(open_game):
    tab = open_game()
    keys = tab.page.keyboard
    for key in ("ArrowRight", "Enter", "ArrowRight", "Space", "ArrowLeft", "ArrowLeft", "Enter"):
        keys.press(key)
    hand = tab.cards()
    assert tab.raised == [hand[0], hand[1], hand[-1]]
    keys.press("p")
    for _ in range(12):
        tab.settle()
        assert tab.focused in tab.cards(f'{HAND}[aria-disabled="false"]')
        keys.press("ArrowRight")
        card = tab.focused
        keys.press("Enter")
        assert card in tab.plays
    tab.settle()
    keys.down("Enter")
    assert tab.settle() == "round-over"
    keys.down("Enter")
    keys.up("Enter")
    assert tab.settle() == "round-over"
    keys.press("M")
    assert tab.spoken[-1] == "Sound off."
    keys.press("Enter")
    assert tab.settle() == "passing"


def test_a_round_by_taps_and_flicks(open_game):
    tab = open_game(size=(390, 844), has_touch=True, is_mobile=True)
    finger = Finger(tab.page)
    for index in (0, 6, 12):
        finger.stroke(tab.playable.nth(index))
    tab.page.tap('[data-action="pass"]')
    for trick in range(13):
        tab.settle()
        before, card = tab.plays, tab.playable.first
        code = card.get_attribute("data-card")
        finger.stroke(card, across=90, down=-15)
        assert (tab.plays, tab.raised) == (before, [])
        if trick % 2:
            finger.stroke(card, across=4, down=-80)
        else:
            finger.stroke(card, across=2, down=-6)
            assert (tab.plays, tab.raised) == (before, [code])
            finger.stroke(card)
        assert code in tab.plays
    assert tab.settle() == "round-over"


def test_a_double_click_or_a_held_key_plays_one_card(open_game):
    tab = open_game()
    tab.move()
    for left in range(12, 6, -1):
        tab.playable.first.dblclick(delay=120)
        tab.settle()
        assert len(tab.cards()) == left
    tab.page.keyboard.press("ArrowRight")
    for _ in range(4):
        tab.page.keyboard.down("Enter")
        tab.settle()
    assert len(tab.cards()) == 6


def test_a_shaded_card_says_why_and_only_seen_cards_are_named(open_game):
    tab = open_game()
    tab.move()
    before = tab.plays
    tab.page.locator(f'{HAND}[aria-disabled="true"]').last.click(force=True)
    expect(tab.page.locator("#message")).to_contain_text("clubs")
    assert tab.plays == before
    assert sorted(tab.cards("[data-card]")) == sorted(tab.cards() + before)
    tab.move()
    tab.press("look-back")
    expect(tab.page.locator("#sheet .picture")).to_have_count(4 + 3 + 3)


def test_reloads_return_to_the_same_position(open_game):
    tab = open_game()
    tab.playable.nth(5).click()
    for advance in (None, tab.move, tab.autoplay):
        if advance:
            tab.raised and tab.playable.nth(5).click()
            advance()
        before = tab.settle(), tab.cards(), tab.raised, tab.plays, tab.totals
        assert (tab.reload(), tab.cards(), tab.raised, tab.plays, tab.totals) == before


def test_a_new_game_asks_and_starts_clean_while_cards_move(open_game):
    tab = open_game("deal=test")
    tab.page.clock.install()
    for index in range(3):
        tab.playable.nth(index).click()
    tab.press("pass")
    tab.press("new-game")
    tab.press("confirm-new-game")
    tab.page.clock.run_for(10_000)
    assert (tab.settle(), tab.plays, len(tab.cards()), tab.raised) == ("passing", [], 13, [])


def test_finishing_a_decided_round(open_game):
    def is_offered(game):
        position = game.round
        return 20 < len(position.plays) < 44 and position.turn == 0 and is_decided(position.view(0))

    tab = open_game("", stored_game(find_game(is_offered)))
    expect(tab.page.locator("[data-hearts]")).to_have_attribute("data-hearts", "broken")
    tab.press("finish")
    assert tab.settle().endswith("over")


def test_the_tab_used_last_has_the_game(open_game):
    first = open_game()
    second = Tab.open(first.page.context, first.page.url)
    expect(first.page.locator("#dialog-title")).to_contain_text("another tab")
    second.move()
    first.press("close")
    expect(second.page.locator("#dialog-title")).to_contain_text("another tab")
    assert first.cards() == second.cards()


def test_damaged_and_full_storage(open_game):
    tab = open_game(stored={GAME: "<img src=x>"})
    expect(tab.page.locator("#message")).to_contain_text("damaged")
    assert "<img src=x>" in tab.page.evaluate("Object.values(localStorage)")
    tab.page.evaluate(
        """() => {
          localStorage.removeItem("hearts:/site/:opening");
          for (let size = 1 << 22, key = 0; size; size >>= 1)
            try { for (;;) localStorage[key++] = "x".repeat(size); } catch {}
        }"""
    )
    assert tab.move() == "playing"
    assert any("cannot save" in line for line in tab.spoken)


def test_settings_apply_and_are_kept(open_game):
    tab = open_game("")
    tab.open_page("settings")
    tab.press("looks")
    for choice in ("Fast", "Four colours"):
        tab.page.get_by_role("radio", name=choice).check()
    tab.page.click("#do-next-face-0")
    tab.reload()
    expect(tab.page.locator("#portrait-0")).to_have_attribute("href", re.compile("#portrait-7-"))
    colours = """() => new Set([0, 1, 2, 3].map((suit) => {
      const element = document.body.appendChild(document.createElement("i"));
      element.className = `suit-${suit}`;
      return getComputedStyle(element).color;
    })).size"""
    assert tab.page.evaluate(colours) == 4


def test_the_page_is_the_same_whoever_holds_the_hidden_cards(open_game):
    page, pages = open_game("deal=hidden&speed=instant").page, []
    for others in ((1, 2, 3), (3, 1, 2)):
        run_python(page, SEAT_WITH_OTHER_HANDS.format(others=others))
        pages.append(page.evaluate("document.getElementById('table').outerHTML"))
    assert pages[0].count('data-zone="held"') == 39
    assert pages[0] == pages[1]
