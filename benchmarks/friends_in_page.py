"""Two browsers at one table: a card's delay, the way back to a seat, and the memory."""

import re
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from hearts.cli.export import export
from tools.brokers import Mosquitto, embedded
from tools.driving import AUTOPLAY, chromium, run_python, seat_friends, serving
from tools.site import build_site

GAMES, RESTARTS = 10, 3
# When each card was clicked here, and when each first lay on the table.
WATCH = """() => {
  Object.assign(window, { clicked: {}, shown: {} });
  addEventListener("click", ({ target }) => (clicked[target.dataset.card] = Date.now()), true);
  const table = document.getElementById("table");
  const note = () => (shown[table.dataset.plays.slice(-2)] ??= Date.now());
  new MutationObserver(note).observe(table, { attributeFilter: ["data-plays"] });
}"""
MEMORY = """import gc, js
from collections import Counter
from _pyscript import interpreter
gc.collect()
kinds = Counter(type(each).__name__ for each in gc.get_objects())
result = [kinds.total(), str(kinds.most_common(5)), interpreter._module.HEAP8.length]
"""
LOST = "() => document.getElementById('message').innerText.includes('No connection')"


def play(pages: list[Page], until: str) -> None:
    """All play as fast as they can."""
    for page in pages:
        page.evaluate(f"void (window.playing = ({AUTOPLAY})('{until}'))")
    for page in pages:
        page.evaluate("playing")


def delays(pages: list[Page]) -> list[int]:
    """In one round, in milliseconds. Like people, they play once both tables are still."""
    for page in pages:
        page.evaluate(WATCH)
    while not pages[0].locator('[data-phase$="over"]').count():
        pages[0].wait_for_timeout(250)
        for page in (each for each in pages if each.locator('[data-turn="0"]').count()):
            page.evaluate(
                """document.querySelector('[data-zone="hand"][aria-disabled="false"]').click()"""
            )
            break
    clicked, shown = ([page.evaluate(name) for page in pages] for name in ("clicked", "shown"))
    return [shown[1 - at][card] - when for at in range(2) for card, when in clicked[at].items()]


def ten_games(pages: list[Page], process: int) -> None:
    """Print the host's and the broker's memory after the second game and the last."""
    for number in range(2, GAMES + 1):
        for page in pages:
            page.click('[data-action="continue"]')
        for page in pages:
            page.wait_for_selector('[data-phase="playing"]')
        play(pages, "game-over")
        if number in (2, GAMES):
            objects, kinds, heap = run_python(pages[0], MEMORY)
            tools = pages[0].context.new_cdp_session(pages[0])
            tools.send("HeapProfiler.collectGarbage")
            script = tools.send("Runtime.getHeapUsage")["usedSize"]
            broker = re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0]
            print(
                f"After game {number}: host {objects:,} objects, WebAssembly {heap / 1e6:.1f} MB,"
            )
            print(f"  most of them {kinds};")
            print(f"  JavaScript {script / 1e6:.1f} MB; broker {int(broker) / 1e3:.1f} MB")


def way_back(pages: list[Page], broker: Mosquitto) -> float:
    """Seconds from the broker's return until a move made meanwhile is on the other screen."""
    pages[0].wait_for_timeout(500)
    mover, other = sorted(pages, key=lambda page: not page.locator('[data-turn="0"]').count())
    before = other.get_attribute("#table", "data-plays")
    broker.kill()
    mover.locator('[data-zone="hand"][aria-disabled="false"]').first.click()
    other.wait_for_function(LOST)
    broker.start()
    start = time.monotonic()
    other.wait_for_selector(f'#table:not([data-plays="{before}"])')
    return time.monotonic() - start


def main() -> None:
    """Print the figures."""
    table = "?open=friends&rules=rounds-1,no-pass&speed=instant"
    with TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        build_site(folder / "site")
        contexts = [
            browser.new_context(ignore_https_errors=True, service_workers="block") for _ in range(2)
        ]
        pages = [context.new_page() for context in contexts]
        with embedded(folder / "site") as (port, process):
            seat_friends(pages, f"http://localhost:{port}/{table}", ["Ann", "Bo"])
            pages[0].click('[data-action="start"]')
            pages[1].wait_for_selector('[data-activity="friends"]')
            times = delays(pages)
            print(
                f"Click to the other screen: median {median(times):.0f} ms, slowest {max(times)} ms"
            )
            ten_games(pages, process)
        with Mosquitto(folder) as broker, serving(folder / "public") as port:
            export(folder / "site", folder / "public", [f"wss://localhost:{broker.port}"])
            seat_friends(pages, f"http://localhost:{port}/{table}", ["Ann", "Bo"])
            pages[0].click('[data-action="start"]')
            print(
                "Back in the game after",
                *(f"{way_back(pages, broker):.1f} s" for _ in range(RESTARTS)),
            )


if __name__ == "__main__":
    main()
