import re
import shutil

from playing import Tab
from playwright.sync_api import expect

from hearts.cli.site import SiteHandler
from tools.bundle import bundles, write_files
from tools.driving import serving
from tools.setup import ROOT
from tools.site import site_files

QUERY = "?deal=test&speed=instant"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => (registration.onupdatefound = resolve));
  registration.update();
  if (!registration.installing) await found;
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}"""
HAS_LOADED_ALL = (
    "() => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('costs.bin'))"
)
SPOIL = """async (path) => {
  for (const name of await caches.keys()) await (await caches.open(name)).put(path, new Response());
}"""
GAME_FILE = (
    "fresh => heartsLoader.gameFile('policy.bin', fresh).then(b => b.byteLength, () => null)"
)


class StrictHost(SiteHandler):
    """Sends the documented policy, and the wrong type for WebAssembly."""

    def guess_type(self, path):
        return super().guess_type(path).replace("application/wasm", "application/octet-stream")

    def end_headers(self):
        manual = (ROOT / "docs/hosting.md").read_text("utf-8")
        self.send_header(
            "Content-Security-Policy", re.search("Content-Security-Policy: (.+)", manual)[1]
        )
        super().end_headers()


def open_installed(context, address):
    tab = Tab.open(context, address + QUERY)
    tab.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return tab


def version(tab):
    return tab.page.evaluate("getComputedStyle(document.body).getPropertyValue('--release')")


def test_a_strict_host_with_the_wrong_wasm_type(site, new_context):
    with serving(site.parent, StrictHost) as port:
        tab = open_installed(new_context(service_workers="allow"), f"http://localhost:{port}/site/")
        tab.reload()
        tab.move()
        for action in ("help", "close", "menu", "record", "close"):
            tab.press(action)
        tab.autoplay()
        assert sum(tab.totals) in (26, 78)


def test_another_tables_networks_come_when_it_is_first_played_and_then_work_offline(
    site, new_context
):
    is_kept = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
      (await (await caches.open(name)).keys()).map(({ url }) => url)))).flat()
      .filter((url) => url.endsWith("players-5.bin")).length"""
    with serving(site.parent) as port:
        address = f"http://localhost:{port}/site/"
        tab = open_installed(new_context(service_workers="allow"), address)
        assert tab.page.evaluate(is_kept) == 0
        tab.page.goto(f"{address}{QUERY}&rules=players-5&level=expert")
        tab.settle()
        tab.wait_for_coach()
        assert tab.page.evaluate(is_kept) == 2
    tab.reload()
    tab.wait_for_coach().autoplay()
    assert sum(tab.totals) in (26, 104)


def test_the_felt_and_real_progress_show_before_python(new_context, address):
    page, held = new_context().new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(address)
    page.wait_for_function("() => document.getElementById('bar').value > 0.05")
    expect(page.locator("#table")).to_have_attribute("data-phase", "loading")
    assert page.evaluate("document.getElementById('bar').value") < 0.3
    held[0].continue_()
    Tab(page).settle()
    expect(page.locator("#loading")).to_have_count(0)


def test_it_installs_and_plays_with_the_server_gone(site, new_context):
    context = new_context(service_workers="allow")
    with serving(site.parent) as port:
        tab = open_installed(context, f"http://localhost:{port}/site/")
        tools = context.new_cdp_session(tab.page)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        tools.send("Network.clearBrowserCache")
        tab.page.close()
    tab = Tab.open(context, f"http://localhost:{port}/site/index.html?speed=instant&level=expert")
    tab.wait_for_coach()
    tab.autoplay()
    assert sum(tab.totals) in (26, 78)


def test_a_damaged_copy_in_the_browsers_cache_is_passed_over(site, new_context, tmp_path, faults):
    shutil.copytree(site, tmp_path / "site")
    wasm = next(tmp_path.glob("site/*/*.wasm"))
    wasm.with_suffix(".wasm.br").unlink()
    with serving(tmp_path) as port:
        tab = open_installed(new_context(service_workers="allow"), f"http://localhost:{port}/site/")
        wasm.write_bytes(wasm.read_bytes()[:99])
        # A page outside the worker's scope, to reach the host.
        outside = tab.page.context.new_page()
        outside.goto(f"http://localhost:{port}/")
        refresh = "async (url) => (await (await fetch(url, { cache: 'reload' })).blob()).size"
        assert outside.evaluate(refresh, wasm.relative_to(tmp_path).as_posix()) == 99
    assert tab.reload() == "passing"
    faults.clear()


def test_the_worker_gives_way_to_a_fresh_file_and_to_a_new_site(
    site, new_context, tmp_path, faults
):
    class Host(SiteHandler):
        missing = 503

        def send_error(self, *_):
            super().send_error(self.missing)

    folder = shutil.copytree(site, tmp_path / "site")
    policy = next(folder.glob("*/policy.bin"))
    with serving(tmp_path, Host) as port:
        context = new_context(service_workers="allow")
        page = open_installed(context, f"http://localhost:{port}/site/").page
        page.evaluate(SPOIL, policy.relative_to(folder).as_posix())
        sizes = [page.evaluate(GAME_FILE, fresh) for fresh in (False, True, False)]
        assert sizes == [None, policy.stat().st_size, policy.stat().st_size]

        shutil.rmtree(folder)
        write_files(folder, {"index.html": b"<title>New</title>"})
        with context.expect_event("response", lambda response: response.status == 503):
            page.reload(wait_until="commit")
        assert (page.title(), len(page.evaluate("caches.keys()"))) == ("Hearts", 1)
        Host.missing = 404
        page.reload(wait_until="commit")
        expect(page).to_have_title("New", timeout=30_000)
        assert page.evaluate("caches.keys()") == []
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    faults.clear()


def test_an_update_arrives_whole_or_not_at_all(site, new_context, tmp_path, faults):
    folder = tmp_path / "site"
    shutil.copytree(site, folder)
    runtime, game = bundles()
    update = site_files(runtime, game | {"style.css": game["style.css"] + b"body{--release:new}"})
    with serving(tmp_path) as port:
        tab = open_installed(new_context(service_workers="allow"), f"http://localhost:{port}/site/")
        tab.move()
        position = tab.cards(), tab.plays
        shutil.rmtree(folder)
        write_files(folder, {n: d[:99] if "game.zip" in n else d for n, d in update.items()})
        assert tab.page.evaluate(UPDATE) == "redundant"
        tab.reload()
        assert (version(tab), tab.cards(), tab.plays) == ("", *position)

        # Under a debugger, a request during the handover keeps the old worker for five minutes.
        tab.page.wait_for_function(HAS_LOADED_ALL)
        write_files(folder, update)
        tab.page.evaluate("window.undisturbed = true")
        # The browser may already be trying again by itself.
        assert any(tab.page.evaluate(UPDATE) == "activated" for _ in range(3))
        tab.move()
        assert (version(tab), tab.page.evaluate("window.undisturbed")) == ("", True)
        position = tab.cards(), tab.plays
    tab.reload()
    assert (version(tab), tab.cards(), tab.plays) == ("new", *position)
    faults[:] = [fault for fault in faults if "integrity" not in fault]


def test_copies_in_other_folders_keep_their_own_saves_and_caches(site, new_context, tmp_path):
    for name in ("a", "a/b"):
        shutil.copytree(site, tmp_path / name)
    context = new_context(service_workers="allow")
    with serving(tmp_path) as port:
        outer = open_installed(context, f"http://localhost:{port}/a/")
        outer.move()
        inner = Tab.open(context, f"http://localhost:{port}/a/b/")
        inner.page.wait_for_function(
            "() => navigator.serviceWorker.controller.scriptURL.includes('/b/')"
        )
    assert (outer.reload(), inner.reload()) == ("playing", "passing")
    assert len(outer.page.evaluate("caches.keys()")) == 2


def test_the_single_file_plays_and_saves_from_disk(site, new_context, tmp_path):
    alone = shutil.copy(site / "hearts.html", tmp_path / "Hearts (1).html")
    tab = Tab.open(new_context(offline=True), alone.as_uri() + QUERY + "&level=expert")
    tab.autoplay()
    assert tab.reload() == "round-over"


def test_the_site_opened_from_disk_points_to_the_single_file(site, new_context, faults):
    page = new_context().new_page()
    page.goto((site / "index.html").as_uri())
    expect(page.locator("#reason")).to_contain_text("hearts.html")
    page.close()
    faults.clear()
