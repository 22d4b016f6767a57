"""Visits every screen in the page. Each step gives the name of the one that is then on show."""

from playing import Tab
from rig import find_game, is_players_last_card
from tours import blunder

from hearts import Rules
from tools.driving import PLAYABLE

LONG_GAME = find_game(lambda game: is_players_last_card(game) and len(game.rounds) > 11)
BLUNDER = find_game(
    lambda game: len(game.round.plays) % 4 == 3 and sum(game.round.points) > 13 and blunder(game),
    rules=Rules.parse("jack"),
)
NAMES = ("Margaret", "Marcus", "Maria", "Grandpa")


def click(tab, *selectors):
    """As a screen reader would, which needs no wait for a gesture to end."""
    for each in selectors:
        selector = each if each[0] in "#.[" else f'[data-action="{each}"]'
        tab.page.locator(f"{selector} >> visible=true").last.dispatch_event("click")


def a_game_and_its_end(tab):
    """From LONG_GAME."""
    tab.settle()
    tab.page.locator(PLAYABLE).first.dispatch_event("click")
    tab.page.wait_for_selector("[data-total]")
    yield "last scoreboard"
    click(tab, "review")
    tab.page.wait_for_selector("#story")
    yield "story"
    for step in (1, 5):
        click(tab, f"#step-{step}")
        yield f"review step {step}"
    click(tab, "#step--1", "report")
    tab.page.wait_for_selector(".mistake")
    yield "report"
    click(tab, "close", "help")
    yield "help"
    click(tab, "close", "menu")
    yield "menu"
    for page in ("settings", "calendar", "puzzles", "lessons", "record"):
        click(tab, page)
        if page == "record":
            tab.page.wait_for_selector(".chart")
            click(tab, "levels")
        yield page
        if page == "settings":
            click(tab, "looks")
            yield "names, faces and colours"
        click(tab, "#do-menu")
    click(tab, "record", "reset")
    yield "reset"
    click(tab, "close", "close", "new-game")
    yield "new game"
    click(tab, "#length-3", "#house-2")
    yield "house rules"
    click(tab, "#rule-jack", "send-rules")
    yield "rules as a link"
    click(tab, "close", "#rule-jack", "close", "friends", "deals")
    yield "deals"
    click(tab, "close", "continue")
    tab.settle()
    yield "pass"
    click(tab, "hint")
    yield "hint for a pass"
    click(tab, "odds")
    yield "comparing a pass"
    click(tab, "close")


def a_turn(tab):
    """From BLUNDER, with warnings and the counter on."""
    tab.wait_for_coach()
    yield "hint"
    tab.page.keyboard.press("ArrowRight")
    tab.page.locator(f'[data-card="{blunder(BLUNDER)}"]').focus()
    yield "answer on the table"
    click(tab, "odds", f"#ask-{blunder(BLUNDER)}")
    yield "comparing a card"
    click(tab, "show-me")
    tab.page.wait_for_selector("#go-on:visible")
    yield "example"
    click(tab, "continue", "close")
    for opener in ("scores", "counter", "this-game", "look-back", "new-game"):
        click(tab, opener)
        yield opener
        click(tab, "close")
    click(tab, f'[data-card="{blunder(BLUNDER)}"]')
    yield "warning"
    click(tab, "play-anyway")
    tab.autoplay()
    yield "scoreboard"


def the_activities(tab):
    click(tab, "menu", "lessons", "#do-lesson-tricks", *["continue"] * 4)
    yield "lesson"
    click(tab, "menu", "lessons", "#do-lesson-hunting")
    yield "later lesson"
    click(tab, "menu", "puzzles", "#do-puzzle-stop")
    tab.settle()
    yield "puzzle"
    click(tab, "look-back")
    yield "earlier tricks"
    click(tab, "close", PLAYABLE)
    tab.page.wait_for_selector("#go-on:visible")
    yield "puzzle's answer"
    click(tab, "menu", "calendar", "#do-daily")
    tab.settle()
    yield "daily"
    tab.autoplay("game-over")
    tab.page.wait_for_selector(".other")
    yield "daily's result"
    click(tab, "share")
    yield "challenge"
    click(tab, "close", "continue", ".day.today")
    yield "finished day"
    click(tab, "close", "close")


def with_friends(tab, guest_page):
    """Gives the tab to look at too."""
    click(tab, "menu", "friends")
    tab.page.wait_for_selector('[data-action="invite"]')
    yield tab, "friends"
    click(tab, "one-device")
    yield tab, "one device"
    click(tab, "deal-on-device")
    tab.page.wait_for_selector("#cover:visible")
    yield tab, "cover"
    click(tab, "this-game", "leave-table", "confirm-leave")
    click(tab, "menu", "friends", "invite")
    guest = Tab(guest_page)
    guest_page.goto(tab.page.input_value("[data-invite]"))
    guest_page.fill("[data-name]", "Grandma")
    yield guest, "join"
    click(guest, "join")
    tab.page.wait_for_selector('[data-people="2"]')
    yield tab, "lobby"
    yield guest, "a guest's lobby"
    for opener in ("table-rules", "who-is-here", "person"):
        click(tab, opener)
        yield tab, opener
        click(tab, *["#allow-help"] * (opener == "person"), "close")
    click(tab, "table-rules", "#length-3")
    tab.page.select_option("#length", "rounds-1")
    click(tab, "close", ".sitter:nth-child(3) .opens", "stand-up", "start")
    tab.settle()
    yield tab, "table of friends"
    yield guest, "watching"
    click(tab, "remarks")
    yield tab, "remarks"
    click(tab, "close", "this-game")
    yield tab, "people"
    click(tab, "leave-table")
    yield tab, "leaving"
    click(tab, "close", "close", "menu", "settings", "#switch-warns", "close")
    tab.autoplay("game-over")
    yield tab, "last scoreboard of friends"
    guest_page.wait_for_selector('[data-dialog="scoreboard"]')
    yield guest, "a watcher's scoreboard"
    click(tab, "standings")
    yield tab, "standings"
    click(tab, "close", "back-to-game")
    guest_page.reload()
    yield tab, "the way back"
    click(tab, "menu", "friends")
    yield tab, "known tables"
    guest_page.wait_for_selector('[data-action="carry-on"]')
    yield guest, "no host"
