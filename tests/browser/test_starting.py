"""Starts that go wrong. Few of them reach Python, which is what takes the time."""

import re
from pathlib import Path
from threading import Event
from urllib.parse import urlsplit

import pytest
from playing import IS_EVERY_CASE, Tab
from playwright.sync_api import expect
from rig import GAME

from hearts.cli.site import SiteHandler
from hearts.text.page import BROWSERS, LOADER, PAGE
from tools.driving import serving
from tools.setup import ROOT

POLICY = re.search("Content-Security-Policy: (.+)", (ROOT / "docs/hosting.md").read_text("utf-8"))
# Notes that Python is about to start, and holds it there unless the address has a query.
HOLD_PYTHON = """if (!location.search) WebAssembly.instantiate = () => {
  document.title = "Ready";
  return new Promise(() => {});
}"""
FAULTS = ["missing", "cut", "stalled"]
OTHER_SCRIPT = """const noise = setInterval(() => {
  if (document.querySelector("#failure:not([hidden])")) window.hasFailed = true;
  Promise.reject(new Error("other"));
  throw new Error("other");
}, 100)"""


@pytest.fixture
def host(site, faults):
    """Sends the documented policy, has the folders cached for ever, and spoils chosen files."""
    over = Event()

    class Host(SiteHandler):
        spoilt = {}  # noqa: RUF012

        def do_GET(self):  # noqa: N802
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            fault = self.spoilt.get(path.name) if path.exists() else "missing"
            data = b"" if fault in ("missing", "empty") else path.read_bytes()
            half = data[: len(data) // 2]
            data = {"cut": half, "unreadable": bytes(len(data))}.get(fault, data)
            self.send_response(404 if fault == "missing" else 200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Content-Security-Policy", POLICY[1])
            kept = "no-cache" if path.parent == site else "max-age=31536000, immutable"
            self.send_header("Cache-Control", kept)
            super(SiteHandler, self).end_headers()
            self.wfile.write(half if fault == "stalled" else data)
            if fault == "stalled":
                over.wait()

    with serving(site, Host) as port:
        Host.address = f"http://localhost:{port}/"
        yield Host
        over.set()
    faults.clear()


@pytest.fixture
def page(host, new_context):
    opened = new_context(size=(390, 844)).new_page()
    opened.add_init_script(HOLD_PYTHON)
    yield opened
    opened.close()


def start_files(site):
    later = (".bin", ".br", ".webmanifest", ".mo.packed", "relay.js", "friends.zip")
    names = sorted(path.name for path in site.glob("*/*") if not path.name.endswith(later))
    return [*names, "index.html"]


def try_again(page):
    with page.expect_navigation(wait_until="commit"):
        page.locator("#loading").get_by_text("Try again").last.dispatch_event("click")


def expect_message(page, name, fault):
    if name == "loader.js":
        page.wait_for_selector("#no-loader", state="attached")
        page.evaluate("document.getAnimations().forEach((reveal) => reveal.finish())")
        expect(page.locator("#no-loader")).to_contain_text(str(PAGE["no_loader"]))
        page.wait_for_selector("#no-loader a")
        assert page.locator("#progress").is_hidden()
        return
    if fault == "stalled":
        page.wait_for_function("() => window.heartsLoader", polling=20)
        # Each file that does arrive starts the wait again.
        while page.locator("#failure").is_hidden():
            page.clock.fast_forward(30_000)
        return
    page.wait_for_selector("#retry")
    assert page.inner_text("#reason") == str(LOADER["download"]).replace("{file}", name)
    assert page.locator("#progress").is_hidden()
    assert page.locator("#table").is_hidden()


@pytest.mark.parametrize("fault", FAULTS)
def test_each_file_in_turn_fails_plainly_and_is_mended_by_a_retry(site, host, page, fault):
    """The bad copy stays in the cache until the retry takes it out."""
    if fault == "stalled":
        page.clock.install()
    tools = page.context.new_cdp_session(page)
    names = start_files(site)
    # The page and the loader fail in ways of their own. The other files take one fault each.
    share = {*names[FAULTS.index(fault) :: len(FAULTS)], "index.html", "loader.js"}
    for name in names if IS_EVERY_CASE else sorted(share):
        if (name, fault) == ("index.html", "missing"):
            continue
        host.spoilt = {name: fault}
        tools.send("Network.clearBrowserCache")
        page.goto(host.address, wait_until="commit")
        expect_message(page, name, fault)
        host.spoilt = {}
        try_again(page)
        page.wait_for_function("() => document.title === 'Ready'", polling=20)


def test_a_file_of_the_right_size_that_python_cannot_read_and_a_stalled_one(host, page):
    host.spoilt = {"game.zip": "unreadable"}
    page.goto(host.address + "?deal=test&speed=instant")
    page.wait_for_selector("#retry")
    assert page.inner_text("#reason") == str(LOADER["broken"])
    host.spoilt = {"policy.bin": "stalled"}
    page.click("#retry")
    assert Tab(page).settle() == "passing"

    page.clock.install()
    page.evaluate("void heartsLoader.gameFile('policy.bin', true).catch(() => (window.late = 1))")
    while not page.evaluate("window.late"):
        page.clock.fast_forward(15_000)


@pytest.mark.parametrize("missing", ["retry.js", ""])
def test_a_retry_with_no_connection_stays_on_our_page(host, page, missing):
    host.spoilt = {"game.zip": "missing", missing: "missing"}
    page.goto(host.address)
    page.wait_for_selector("#retry")
    page.context.set_offline(True)
    page.click("#retry")
    expect(page.locator("#reason")).to_have_text(str(LOADER["offline"]))
    page.context.set_offline(False)
    host.spoilt = {}
    try_again(page)
    expect(page).to_have_title("Ready", timeout=30_000)


def test_a_missing_catalogue_starts_the_game_in_english(host, new_context):
    host.spoilt = {"fr.mo.packed": "missing"}
    tab = Tab.open(new_context(locale="fr"), host.address)
    expect(tab.page.locator("#message")).to_contain_text("language could not be downloaded")
    assert (tab.page.get_attribute("html", "lang"), tab.page.title()) == ("en", "Hearts")


def test_a_page_whose_files_a_deploy_has_deleted_loads_the_new_one(site, host, page):
    page.goto(host.address + "?deal=test&speed=instant")
    tab = Tab(page)
    tab.move()
    plays, later = tab.plays, (site / "index.html").read_text("utf-8")
    later = re.sub(r'"version": "\w+"', '"version": "later"', later)
    page.route(
        host.address + "?*", lambda route: route.fulfill(body=later, content_type="text/html")
    )
    host.spoilt = {"de.mo.packed": "missing"}
    tab.press("menu")
    with page.expect_navigation():
        page.select_option("#language", "de")
    assert (tab.settle(), tab.plays) == ("playing", plays)


def test_it_starts_where_indexeddb_is_denied(new_context, address):
    context = new_context()
    context.add_init_script("indexedDB.open = () => { throw new DOMException('Denied'); }")
    assert Tab.open(context, address + "?speed=instant").settle() == "passing"


def test_an_old_browser_is_told_the_versions(host, page):
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host.address)
    expect(page.locator("#reason")).to_have_text(str(BROWSERS))


def test_it_starts_with_no_final_slash_and_beside_a_script_that_throws(site, new_context, faults):
    class CleanHost(SiteHandler):
        """Takes final slashes off, and serves pages without their endings."""

        def do_GET(self):  # noqa: N802
            path = urlsplit(self.path).path
            if path.endswith("/"):
                self.send_response(301)
                self.send_header("Location", path[:-1])
                return self.end_headers()
            if path in ("/site", "/site/index"):
                self.path = "/site/index.html"
            return super().do_GET()

    page = new_context().new_page()
    page.add_init_script(HOLD_PYTHON)
    page.add_init_script(OTHER_SCRIPT)
    with serving(site.parent, CleanHost) as port:
        page.goto(f"http://localhost:{port}/site/index")
        expect(page).to_have_title("Ready", timeout=30_000)
        assert (page.evaluate("window.hasFailed"), urlsplit(page.url).path) == (None, "/site/index")
        page.goto(f"http://localhost:{port}/site?speed=instant#top")
        tab = Tab(page)
        tab.move()
        assert page.url.endswith("/site/?speed=instant#top")
        assert tab.stored(GAME)
    page.close()
    faults.clear()
