"""The address, the page hooks and the stored samples, by their names alone."""

import json

from playwright.sync_api import expect

from tools.setup import ROOT

HAND = '[data-card][data-zone="hand"]'
FORMAT_1 = {path.stem: path.read_text("utf-8") for path in (ROOT / "tests/stored/1").iterdir()}
FORMAT_2 = json.loads((ROOT / "tests/stored/2/browser-every-setting.json").read_text("utf-8"))
CHALLENGE = (ROOT / "tests/stored/2/sent-challenge.txt").read_text("utf-8").strip()


def test_every_hook_through_a_round(open_game):
    tab = open_game("deal=hearts&level=easy&speed=instant&felt=402060&names=A,,C")
    find = tab.page.locator
    expect(find('#table[data-phase="passing"][data-turn="0"][data-plays=""]')).to_have_count(1)
    assert {*tab.cards(HAND)} == {*"6C AC 2D 4D 9D JD AD 4H 6H TH JH 7S QS".split()}  # noqa: SIM905
    expect(find("[data-hearts]")).to_have_attribute("data-hearts", "closed")
    for action in ("pass", "new-game", "help", "hint", "undo"):
        expect(find(f'[data-action="{action}"]')).to_have_count(1)
    find('[data-action="hint"]').click()
    expect(find("[data-card][data-hint]")).to_have_count(3)
    for card in tab.cards("[data-hint]"):
        find(f'[data-card="{card}"]').click()
    expect(find(f'{HAND}[aria-pressed="true"]')).to_have_count(3)
    find('[data-action="pass"]').click()
    assert tab.settle() == "playing"
    assert {*tab.cards('[data-card][data-zone="trick"]')} == {*tab.plays}
    assert all(code[1] == "C" for code in tab.cards(f'{HAND}[aria-disabled="false"]'))
    assert tab.cards(f'{HAND}[aria-disabled="true"]')
    tab.autoplay()
    assert (tab.settle(), len(tab.plays)) == ("round-over", 52)
    totals = [int(find(f'[data-total="{seat}"]').text_content()) for seat in range(4)]
    assert sum(totals) in (26, 78)
    find('[data-action="review"]').click()
    assert float(find("[data-review] [data-cost]").first.get_attribute("data-cost")) >= 0
    tab.page.keyboard.press("Escape")
    find('[data-action="continue"]').click()
    assert tab.settle() == "passing"


def test_format_1_opens_whole_from_its_keys(open_game):
    tab = open_game("", FORMAT_1)
    for _ in range(2):
        assert (tab.settle(), tab.raised) == ("passing", ["3C", "9C"])
        expect(tab.page.locator(".seat .total b:visible")).to_have_text(["16", "21", "14", "1"])
        tab.press("menu")
        expect(tab.page.locator("#sound")).to_have_attribute("aria-pressed", "false")
        tab.press("settings")
        tab.press("looks")
        for choice in ("Fast", "Four colours"):
            expect(tab.page.get_by_role("radio", name=choice)).to_be_checked()
        tab.open_page("record")
        tab.press("levels")
        expect(tab.page.locator(".record").first).to_contain_text("4.1")
        expect(tab.page.locator(".chart")).to_contain_text("2.4")
        tab.press("close")
        tab.press("new-game")
        expect(tab.page.get_by_role("radio", name="Hard")).to_be_checked()
        tab.reload()


def test_format_2_opens_with_its_settings(open_game):
    tab = open_game("", FORMAT_2)
    find = tab.page.locator
    assert (tab.settle(), " ".join(tab.plays)) == ("playing", "2C AC JS 3C 5C QH QC 6C")
    expect(find('html[lang="de"][data-large][data-four-colours][data-felt="wine"]')).to_be_visible()
    expect(find("#name-2")).to_have_text("Opa")


def test_the_address_opens_each_activity_and_a_challenge(open_game):
    tab = open_game()
    page, find = tab.page, tab.page.locator
    home = page.url.partition("?")[0]
    page.goto(f"{home}?open=lesson&lang=fr&rules=lead-hearts")
    page.wait_for_selector('html[lang="fr"] #table[data-activity="lesson"]')
    expect(find('[data-action="continue"]')).to_be_visible()
    find('[data-action="back-to-game"]').click()
    expect(find('#table[data-activity="game"] [data-hearts="broken"]')).to_have_count(1)
    for name in ("puzzle", "daily"):
        page.goto(f"{home}?open={name}")
        page.wait_for_selector(f'#table[data-activity="{name}"][data-turn="0"]')
    page.goto(f"{home}?speed=instant{CHALLENGE}")
    tab.settle()
    expect(find('#table[data-activity="daily"] [data-rival="58"]')).to_have_text("58")
    tab.autoplay("game-over")
    assert "#challenge=" in find("[data-challenge]").get_attribute("data-challenge")
