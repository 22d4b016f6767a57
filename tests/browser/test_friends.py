"""Real browsers at one table, through real brokers."""

import re
import shutil

import pytest
from playing import HAND, Tab
from playwright.sync_api import expect
from test_access import assert_accessible
from test_layout import assert_dialog_fits

from hearts.cli.export import export
from hearts.cli.site import SiteHandler
from tools.brokers import Mosquitto, embedded
from tools.browsers import find_server
from tools.bundle import bundles, write_files
from tools.driving import AUTOPLAY, seat_friends, serving
from tools.setup import ROOT
from tools.site import site_files

POLICY = re.search("Content-Security-Policy: (.+)", (ROOT / "docs/hosting.md").read_text("utf-8"))[
    1
]
TABLE = "?open=friends&rules=rounds-1&level=easy&speed=instant"
CONNECT, SUBSCRIBE = 0x10, 0x82  # the first bytes of those packets
IN_GAME = '#table[data-activity="friends"]'
# Counts those that are held, since a headless browser gives none.
WAKE_LOCKS = """window.locks = 0;
WakeLock.prototype.request = async () => (locks++, { release: async () => void locks-- })"""


def deal(tabs):
    tabs[0].press("start")
    for tab in tabs:
        tab.page.wait_for_selector(f'{IN_GAME}[data-turn="0"]')
        for index in range(3):
            tab.playable.nth(index).click()
        tab.press("pass")


def play_to_the_end(tabs):
    for tab in tabs:
        tab.page.evaluate(f"void (window.playing = ({AUTOPLAY})('game-over'))")
    for tab in tabs:
        tab.page.evaluate("playing")
    assert sum(tabs[0].totals) in (26, 26 * (len(tabs[0].totals) - 1))


def test_three_play_through_the_embedded_broker_on_a_plain_http_origin(site, new_context):
    tabs = host, bo, cy = [Tab(new_context().new_page()) for _ in range(3)]
    with embedded(site) as (port, _process):
        seat_friends(
            [tab.page for tab in tabs], f"http://family.test:{port}/{TABLE}", ["Ann", "<b>Bo", "Cy"]
        )
        assert host.page.evaluate("isSecureContext") is False
        assert_accessible(host.page)
        assert_dialog_fits(host, [(320, 568), (568, 320)])
        host.resize((1280, 800))
        deal(tabs)
        expect(bo.page.locator(".seat .name:visible")).to_have_text(["Cy", "Ann", "<b>Bo"])
        bo.press("remarks")
        bo.page.click('[value="ouch"]')
        expect(host.page.locator("#seat-1 .bubble")).to_have_text("Ouch")
        assert_accessible(host.page)
        for tab in (host, bo):
            expect(tab.page.locator(".received")).to_have_count(3)
            hand = tab.cards()
            tab.page.reload()
            tab.page.wait_for_selector(IN_GAME)
            assert tab.cards() == hand
        cy.press("back-to-game")
        expect(cy.page.locator("#offer")).to_have_text("Back to the table")
        host.page.wait_for_selector('[data-away="2"]')
        host.press("computer-plays")
        play_to_the_end([host, bo])
        assert bo.totals == host.totals[1:] + host.totals[:1]
        bo.press("review")
        bo.page.wait_for_selector("#story")
        for tab in tabs:
            tab.page.close()


@pytest.mark.skipif(
    not (find_server("mosquitto") and shutil.which("openssl")), reason="needs Mosquitto and openssl"
)
def test_two_play_over_wss_with_a_password_as_one_relay_is_lost_and_then_the_other(
    site, new_context, faults, tmp_path
):
    class Strict(SiteHandler):
        def end_headers(self):
            self.send_header(
                "Content-Security-Policy",
                POLICY.replace("connect-src", f"connect-src {' '.join(urls)}"),
            )
            super().end_headers()

    tabs = host, guest = [Tab(new_context(ignore_https_errors=True).new_page()) for _ in range(2)]
    host.page.add_init_script(WAKE_LOCKS)
    with (
        Mosquitto(tmp_path / "spare") as spare,
        Mosquitto(tmp_path / "hosted", ("family", "p@ss/word")) as broker,
        serving(tmp_path / "site", Strict) as port,
    ):
        urls = [f"wss://localhost:{spare.port}", f"wss://127.0.0.1:{broker.port}"]
        export(site, tmp_path / "site", [urls[0], urls[1].replace("//", "//family:p%40ss%2Fword@")])
        seat_friends([host.page, guest.page], f"http://localhost:{port}/{TABLE}", ["Ann", "Bo"])
        expect(host.page.locator("#sheet")).to_contain_text("through localhost and 127.0.0.1,")
        deal(tabs)
        guest.page.evaluate(f"void ({AUTOPLAY})('game-over')")
        spare.kill()
        for _ in range(3):
            host.move()
        assert (host.page.title(), guest.page.title()) == ("Your turn – Hearts", "Hearts")
        assert host.page.evaluate("[locks, document.querySelector('[rel=icon]').href]") == [
            1,
            f"http://localhost:{port}/icon-turn.png",
        ]
        broker.kill()
        host.settle()
        host.playable.first.click()
        expect(guest.page.locator("#message")).to_contain_text("No connection", timeout=20_000)
        broker.start()
        play_to_the_end([host])
        guest.page.wait_for_selector('[data-phase="game-over"]')
        assert guest.totals == host.totals[2:] + host.totals[:2]
        assert (host.page.title(), host.page.evaluate("locks")) == ("Hearts", 0)
        for tab in tabs:
            tab.page.close()
    faults[:] = [fault for fault in faults if "WebSocket" not in fault]


def test_one_device_in_the_single_file_covers_each_hand_and_opens_no_connection(site, new_context):
    page, sockets = new_context(size=(390, 844)).new_page(), []
    page.on("websocket", sockets.append)
    page.goto((site / "hearts.html").as_uri() + TABLE)
    tab = Tab(page)
    expect(page.locator("#sheet")).to_contain_text("not set up", timeout=45_000)
    tab.press("one-device")
    for index, name in enumerate(("Ann", "Bo")):
        page.fill(f"#rename-{index}", name)
    tab.press("deal-on-device")
    for name in ("Ann", "Bo"):
        expect(page.locator("#message")).to_contain_text(f"Pass the device to {name}")
        page.keyboard.press("Enter")
        page.click("#cover")
        assert page.locator(HAND).count() == 0
        assert not any(" of " in line for line in tab.spoken)
        assert_accessible(page)
        page.focus("#message-text")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        for index in range(3):
            tab.playable.nth(index).click()
        tab.press("pass")
    assert sockets == []


def test_a_guest_gets_in_past_a_failing_site_a_dead_relay_and_one_that_refuses(
    site, new_context, faults
):
    host, guest = (new_context().new_page() for _ in range(2))
    statuses, refusals = [503], ["connection", "subscription", "password"]

    def relay_file(route):
        relays = {"url": f"ws://127.0.0.1:{port}/no-relay-here", "spares": ["/mqtt"]}
        route.fulfill(status=statuses.pop() if statuses else 200, json=relays)

    def broker(socket):
        def answer(packet):
            if packet[0] == SUBSCRIBE:
                socket.send(bytes([0x90, 3, *packet[2:4], 0x80]))
            elif packet[0] == CONNECT:
                code = {"connection": 3, "subscription": 0, "password": 4}[refusal]
                socket.send(bytes([0x20, 2, 0, code]))

        if not refusals:
            socket.connect_to_server()
            return
        refusal = refusals.pop(0) if refusals[1:] else refusals[0]
        socket.on_message(answer)

    guest.route("**/relay.json", relay_file)
    guest.route_web_socket("**/mqtt", broker)
    with embedded(site) as (port, _process):
        guest.goto(seat_friends([host], f"http://localhost:{port}/{TABLE}", ["Ann"]))
        expect(guest.locator("#sheet")).to_contain_text("user name or password", timeout=45_000)
        refusals.clear()
        expect(guest.locator("#sheet")).to_contain_text("Ann invites you", timeout=20_000)
        for page in (host, guest):
            page.close()
    faults[:] = [fault for fault in faults if "WebSocket" not in fault and "503" not in fault]


def test_a_returning_player_opens_an_invitation_after_an_update(
    site, new_context, faults, tmp_path
):
    folder = shutil.copytree(site, tmp_path / "site")
    runtime, game = bundles()
    update = site_files(runtime, game | {"style.css": game["style.css"] + b"body{--release:new}"})
    host, guest = new_context().new_page(), new_context(service_workers="allow").new_page()
    with embedded(folder) as (port, _process):
        guest.goto(f"http://localhost:{port}/")
        guest.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
        guest.goto("about:blank")
        shutil.rmtree(folder)
        write_files(folder, update)
        seat_friends([host, guest], f"http://localhost:{port}/?open=friends", ["Ann", "Bo"])
        assert guest.evaluate("getComputedStyle(document.body).getPropertyValue('--release')")
        for page in (host, guest):
            page.close()
    faults[:] = [fault for fault in faults if "404" not in fault]
