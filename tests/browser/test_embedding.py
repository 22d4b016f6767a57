import json

import pytest
from playing import Finger, Tab
from playwright.sync_api import expect
from rig import Rig

from tools.browsers import QUIET_FLAGS, find_chromium
from tools.driving import serving

HOST = """<!doctype html><link rel="icon" href="data:,">
<script>window.heard = []; onmessage = ({ data }) => heard.push(data);</script>
<input autofocus><div style="height: 300px"></div>
<iframe src="{address}" {attributes} width="320" height="480" style="border: 0"></iframe>
<button id="after">Next</button><div style="height: 3000px"></div>"""
BLOCK_THIRD_PARTIES = {"profile": {"cookie_controls_mode": 1, "block_third_party_cookies": True}}
HOST_STATE = "[document.activeElement.tagName, scrollY]"


@pytest.fixture
def embed(tmp_path, address):
    with serving(tmp_path) as port:

        def open_host(context, path, attributes="", host="127.0.0.1"):
            source = address.replace("localhost", host) + path
            text = HOST.replace("{address}", source).replace("{attributes}", attributes)
            (tmp_path / "index.html").write_text(text)
            page = context.new_page()
            page.goto(f"http://localhost:{port}/")
            tab = Tab(page.locator("iframe").element_handle().content_frame())
            tab.settle()
            return page, tab

        yield open_host


def test_a_frame_tells_its_host_and_leaves_it_alone(embed, new_context):
    query = "?deal=test&rules=rounds-2&speed=instant&felt=402060&names=<b>A</b>,Bo"
    page, tab = embed(new_context(), query)
    expect(tab.page.locator(".seat .name:visible")).to_have_text(["<b>A</b>", "Bo", "Noa", "You"])
    assert "rgb(64, 32, 96)" in tab.page.evaluate("getComputedStyle(document.body).background")
    assert tab.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
        320,
        480,
    ]
    tab.autoplay("game-over")
    page.wait_for_function("heard.at(-1).event === 'game-over'")
    assert page.evaluate(HOST_STATE) == ["INPUT", 0]
    game = Rig(deal="test", rules="rounds-2").play_game().game
    header = {"source": "hearts", "version": 1}
    first, *rounds, last = page.evaluate("heard")
    assert first == header | {"event": "ready"}
    assert [tuple(message["points"]) for message in rounds] == [r.scores for r in game.rounds]
    assert last == header | {
        "event": "game-over",
        "totals": [*game.totals],
        "winners": [*game.winners],
        "rules": ["rounds-2"],
    }

    tab.press("continue")
    tab.settle()
    tab.page.evaluate("void (onkeydown = (key) => (window.kept ??= []).push(key.defaultPrevented))")
    for key in ("ArrowRight", "Space", "ArrowDown", "End"):
        page.keyboard.press(key)
    assert tab.page.evaluate("kept") == [True] * 4
    assert (len(tab.raised), page.evaluate(HOST_STATE)) == (1, ["IFRAME", 0])


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1"], ids=["same-site", "cross-site"])
def test_a_reader_can_tab_wheel_and_swipe_past_the_frame(embed, new_context, host):
    context = new_context(size=(390, 844), has_touch=True)
    page, tab = embed(context, "?deal=test&level=hard&speed=instant", host=host)
    finger = Finger(page)

    def assert_scrolls(action):
        action()
        page.wait_for_function("scrollY > 0")
        # A swipe glides on; the page is still when a scroll to the top holds.
        page.wait_for_function(
            "(scrollY === 0 && (window.held = (window.held ?? 0) + 1) % 8 === 0) || scrollTo(0, 0)"
        )

    def assert_lets_the_reader_by():
        page.focus("input")
        for _ in range(14):
            # At a person's pace: the focus takes a moment to cross into another site's frame.
            page.keyboard.press("Tab", delay=50)
            if page.evaluate("document.activeElement.id") == "after":
                break
        expect(page.locator("#after")).to_be_focused()
        tab.page.hover("#sheet .body")
        assert_scrolls(lambda: page.mouse.wheel(0, 120))
        assert_scrolls(lambda: finger.stroke(tab.page.locator("#sheet .body"), down=-120))

    tab.move()
    for _ in range(2):
        finger.stroke(tab.playable.first)
    expect(tab.page.locator('[data-zone="hand"]')).to_have_count(12)
    before = tab.settle(), tab.plays
    assert_scrolls(lambda: finger.stroke(tab.playable.first, down=-120))
    assert (tab.settle(), tab.plays, tab.raised) == (*before, [])
    # Just after a scroll, the browser may still aim a click at where a cross-site frame was.
    tab.page.dispatch_event("#look-back", "click")
    assert_lets_the_reader_by()
    tab.page.dispatch_event('[data-action="close"]', "click")
    tab.autoplay()
    assert_lets_the_reader_by()
    if host != "localhost":
        return  # A cross-site frame has no storage here, so no tab can take its game.
    tab.page.evaluate(
        "localStorage[`hearts:/site/:tab@${heartsLoader.frame}`] = 'x';"
        "dispatchEvent(new Event('storage'))"
    )
    expect(tab.page.locator("#dialog-title")).to_contain_text("another tab")
    assert_lets_the_reader_by()


def test_a_frame_plays_where_third_party_storage_is_blocked(embed, browser, tmp_path):
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(BLOCK_THIRD_PARTIES))
    flags = [*QUIET_FLAGS, "--disable-features=ThirdPartyStoragePartitioning"]
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=find_chromium(), args=flags
    ) as context:
        _, tab = embed(context, "?speed=instant")
        expect(tab.page.locator("#message")).to_contain_text("cannot save")
        tab.autoplay()
        assert sum(tab.totals) in (26, 78)


def test_the_single_file_plays_in_a_sandbox(embed, new_context):
    path = "hearts.html?deal=test&speed=instant"
    page, tab = embed(new_context(), path, 'sandbox="allow-scripts"')
    tab.move()
    tab.autoplay()
    page.wait_for_function("heard.at(-1).event === 'round-over'")
    tab.press("new-game")
    tab.press("confirm-new-game")
    assert tab.settle() == "passing"


def test_the_example_page(new_context, address):
    page = new_context().new_page()
    page.goto(address + "embed.html")
    expect(page.locator("#messages")).to_contain_text('"ready"', timeout=45_000)
    assert page.inner_text("code") == page.locator("iframe").evaluate("e => e.outerHTML").replace(
        "&amp;", "&"
    )


def test_frames_on_one_page_each_play_and_resume_their_own_game(new_context, address, tmp_path):
    queries = ["deal=monday&level=easy", "deal=tuesday&level=hard&rules=jack", "", ""]
    lines = (
        f'<iframe src="{address}?{each}&speed=instant" width=600 height=390></iframe>'
        for each in queries
    )
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">' + "".join(lines))

    def tabs():
        return [Tab(each.content_frame()) for each in page.query_selector_all("iframe")]

    def positions():
        return [(tab.settle(), tab.cards(), tab.plays) for tab in tabs()]

    with serving(tmp_path) as port:
        page = new_context().new_page()
        page.goto(f"http://localhost:{port}/")
        for tab in tabs():
            tab.move()
        before = positions()
        page.reload()
        assert positions() == before
    assert len({tuple(cards) for _phase, cards, _plays in before}) == 4
    assert [tab.page.locator("#dialog").is_visible() for tab in tabs()] == [False] * 4
