"""The table before Python. Most of these never let Python arrive."""

import html
from urllib.parse import quote, urlencode

import pytest
from playing import HAND, Finger, Tab, stored_game
from playwright.sync_api import expect
from rig import GAME, Rig, find_game
from test_access import assert_accessible

from hearts import Game, Rules
from hearts.app.table import lettering
from hearts.app.table.layout import front_row, in_hand
from hearts.app.table.preferences import SuitOrder, arranged
from hearts.app.table.scene import hand_sprites

SLOTS = """(all) => all.map(({ dataset, style }) => [
  dataset.card,
  ...["one", "two", "front", "cards", "row"].map((name) => +style.getPropertyValue(`--${name}`)),
])"""
PLACES = """(all) => Object.fromEntries(all.map((card) =>
  [card.dataset.card, [card.firstChild.getBoundingClientRect().toJSON(), card.ariaLabel]]))"""


class Waiting(Tab):
    """A page whose Python is held back."""

    def __init__(self, context, address):
        super().__init__(context.new_page())
        self.address, self.held, self.is_holding = address, [], True
        self.page.route("**/runtime-*/*", self._hold)

    def _hold(self, route):
        self.held.append(route) if self.is_holding else route.continue_()

    def visit(self, query="", stored=None):
        self.held = []
        if stored is not None:
            self.page.goto(self.address + "embed.css")
            self.page.evaluate(
                """(stored) => {
                  localStorage.clear();
                  for (const key in stored) localStorage[`hearts:/site/:${key}`] = stored[key];
                }""",
                stored,
            )
        self.page.goto(self.address + query, wait_until="commit")
        self.page.wait_for_selector("#game:not([hidden])", state="attached")
        return self

    def release(self):
        self.is_holding = False
        for route in self.held:
            route.continue_()
        return self.settle()

    @property
    def slots(self):
        return sorted(self.page.eval_on_selector_all(HAND, SLOTS))


def slots_of(hand):
    return sorted([str(card), *slot] for card, slot in in_hand(hand, front_row(hand, ())))


@pytest.fixture
def waiting(new_context, address, faults):
    yield lambda **options: Waiting(new_context(**options), address)
    faults[:] = [fault for fault in faults if "404" not in fault]  # a stylesheet has no icon


def test_the_scripts_deals_and_their_order_are_the_engines(waiting):
    def hand(deal):
        return arranged(Game.start(deal).round.hands[0])

    # One deal for each set of suits, with the rows split in each way.
    kinds = {
        (frozenset(card.suit for card in cards), sum(slot[3] for slot in slots_of(cards))): deal
        for deal in map(str, range(600))
        for cards in [hand(deal)]
    }
    tab = waiting()
    assert len(kinds) >= 10
    for deal in [*kinds.values(), "♥ é&=+", "🂡" * 64, " A "]:
        assert tab.visit(f"?Deal={quote(deal)}").slots == slots_of(hand(deal))


def test_the_script_offers_a_pass_just_when_the_rules_have_one(waiting):
    tab = waiting()
    spellings = ["", "jack,pass-left", "no-hold", "Jack no-pass", "no - pass", "\ufeffNO-\tPASS,"]
    for words in spellings:
        has_pass = Game.start("any", rules=Rules.parse(words)).round.is_passing
        assert len(tab.visit(f"?rules={quote(words)}").cards()) == 13
        assert (words, tab.playable.count()) == (words, 13 * has_pass)


def test_python_takes_over_raised_cards_and_nothing_moves(waiting):
    tab = waiting().visit("?names=Ann&level=hard&speed=instant")
    page, hand = tab.page, tab.cards()
    expect(page.locator('#table[data-phase="loading"][data-turn=""]')).to_have_count(1)
    expect(page.locator("#pass-prompt")).to_have_text("Pass three cards to Ann, on your left.")
    tab.playable.nth(3).click()
    assert (tab.visit("?names=Ann&level=hard&speed=instant").cards(), len(tab.raised)) == (hand, 1)
    for key in ("ArrowLeft", "Enter", "p"):
        page.keyboard.press(key)
    assert_accessible(page)
    page.wait_for_function("() => !document.getAnimations().length")
    before = page.eval_on_selector_all(HAND, PLACES), tab.raised, tab.focused
    assert (len(tab.raised), tab.spoken[-1]) == (2, "2 of 3 chosen.")
    assert tab.release() == "passing"
    assert (page.eval_on_selector_all(HAND, PLACES), tab.raised, tab.focused) == before
    page.keyboard.press("Enter")
    assert (len(tab.raised), tab.game.level) == (1, "hard")


def test_a_pass_by_touch_is_made_once_and_the_wait_shows_progress(waiting):
    tab = waiting(size=(390, 844), has_touch=True).visit("?deal=test&speed=instant")
    finger, progress = Finger(tab.page), tab.page.locator("#progress")
    for count, (index, down) in enumerate(((0, 0), (5, -70), (9, 0), (11, 0)), 1):
        finger.stroke(tab.playable.nth(index), down=down)
        expect(tab.page.locator(".raised")).to_have_count(min(count, 3))
    expect(tab.page.locator("#message")).to_contain_text("only three")
    raised = tab.raised
    expect(progress).to_be_hidden()
    tab.page.tap("#pass")
    expect(progress).to_be_visible()
    tab.visit("?deal=test&speed=instant")
    expect(progress).to_be_visible()
    assert tab.release() == "playing"
    assert sorted(map(str, tab.game.round.passes[0])) == sorted(raised)
    assert (len(tab.cards()), progress.count()) == (13, 0)


def test_a_returning_player_sees_their_own_hand_or_none(waiting):
    rig = Rig(deal="own").change(suit_order=SuitOrder.BRIDGE, large_print=True).act().settle()
    stored, tab = dict(rig.act().settle().storage), waiting()
    table = rig.state.table
    for query in ("", "?deal=own"):
        assert tab.visit(query, stored).slots == sorted(
            [str(card), *sprite.place] for card, sprite in hand_sprites(table)
        )
    assert (tab.playable.count(), tab.page.get_attribute("html", "data-large")) == (0, "")
    another = stored_game(find_game(lambda game: len(game.round.plays) == 7))
    for query, changes in (
        ("?deal=other", {}),
        ("?open=daily", {}),
        ("#challenge=x", {}),
        ("", another),
        ("", {GAME: stored[GAME][:-9]}),
        ("", {"opening": "{"}),
        ("", {"activity": '{"version":2,"name":"lesson","which":""}'}),
    ):
        assert tab.visit(query, stored | changes).cards() == []
        expect(tab.page.locator("#loading h2")).to_be_visible()


def test_a_pass_outlasts_closing_the_tab_while_python_loads(waiting):
    tab = waiting().visit("?level=hard&rules=jack")
    for index in range(3):
        tab.playable.nth(index).click()
    hand, raised, context = tab.cards(), tab.raised, tab.page.context
    tab.page.click("#pass")
    tab.page.close()
    tab = Waiting(context, tab.address).visit("?speed=instant")
    assert (tab.cards(), tab.raised, tab.release()) == (hand, raised, "playing")
    assert sorted(map(str, tab.game.round.passes[0])) == sorted(raised)
    assert (tab.game.level, tab.game.rules.jack, tab.stored("early")) == ("hard", True, None)


def test_the_script_shows_the_felt_and_the_rules_as_python_will(waiting):
    tab = waiting()
    for felt, rules in (
        ("ffffff", "jack"),
        ("#0f0", "rounds-4"),
        ("123456", "TO-100"),
        ("f80", "rounds-7, jack"),
    ):
        query = urlencode({"deal": "jack", "felt": felt, "rules": rules})
        page, rig = tab.visit(f"?{query}").page, Rig(query=query)
        for name, text in lettering.labels(rig.state.table.match, (), ()).items():
            assert page.text_content(f"#{name}") == str(text)
        shown = page.evaluate("document.documentElement.style.getPropertyValue('--felt')")
        assert shown == rig.state.options.felt
        assert tab.cards(".bonus") == ["JD"] * ("jack" in rules and "JD" in tab.cards())


def test_the_script_deals_nothing_from_a_link_that_is_in_doubt(waiting):
    tab, whole = waiting(), Rig(deal="x", rules="jack").do("deals").state.dialog.text
    assert len(tab.visit(whole).cards()) == 13
    for query in (whole[:-2], whole[:4], html.escape(whole), "?deal=x&rules=jack.", "?deal%3Dx"):
        assert (query, tab.visit(query).cards()) == (query, [])


def test_python_mends_an_escaped_link_with_the_pages_trimmed_library(waiting):
    tab = waiting().visit("?deal%3D%C3%A9%26amp;amp;level%3Dhard")
    assert (tab.release(), tab.game.deal, tab.game.level) == ("passing", "é", "hard")
