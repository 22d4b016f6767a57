"""Times the page with no past game, and with thousands: python -m benchmarks.store"""

from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.start import STOPWATCH
from hearts import Game, opponent, play_game
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.app.storage.store import dump
from hearts.engine.packing import pack_game
from hearts.match.people import Participant
from hearts.match.view import PLAYER, place_of
from tools.browsers import QUIET_FLAGS, find_chromium
from tools.driving import PLAYABLE, SETTLED, serving
from tools.site import build_site

QUERY = "speed=instant&deal=store&rules=rounds-20"  # so that both browsers play the same rounds
DIFFERENT_GAMES = 20
WARM_UP_MILLISECONDS = 4000
STORE = """(games) => {
  for (const id in games) localStorage[`hearts:${location.pathname}:past:${id}`] = games[id];
}"""
# Plays a round, and gives how long each of the player's cards held the page.
PLAY_ROUND = """async ([playable, settled]) => {
  const find = (selector) => document.querySelector(selector), times = [];
  for (;;) {
    while (!find(settled)) await new Promise((resolve) => setTimeout(resolve, 5));
    const phase = find("#table").dataset.phase, started = performance.now();
    if (phase === "playing") {
      find(playable).click();
      times.push(performance.now() - started);
    } else if (phase === "passing") {
      [...document.querySelectorAll(playable)].slice(0, 3).forEach((card) => card.click());
      find('[data-action="pass"]').click();
    } else {
      find('[data-action="continue"]').click();
      return times;
    }
  }
}"""


def past_games(count: int) -> dict[str, str]:
    """Whole games to 100, which the coach has judged, as they are stored."""
    players = [opponent("normal")] * 4
    games = [play_game(Game.start(f"{n:016}"), players) for n in range(DIFFERENT_GAMES)]
    stored = {}
    for number in range(count):
        game, game_id = games[number % len(games)], f"{number:016x}"
        own = Participant(
            total=game.totals[PLAYER], place=place_of(PLAYER, game.totals, game.rules.shape)
        )
        terms = Kind.SOLO, game.level, game.rules, (own,), len(game.rounds), game.deal
        past = PastGame(game_id, number, "2030-01-01", *terms, pack_game(game), slips=(50,) * 5)
        stored[game_id] = dump(past)
    return stored


def visit(context: BrowserContext, address: str) -> tuple[float, float, float]:
    """The start, the median card, and the longest task between the two; in milliseconds."""
    page = context.new_page()
    page.goto(address, wait_until="commit")
    started = page.evaluate("window.started")["time"]
    page.wait_for_timeout(WARM_UP_MILLISECONDS)
    later = "(from) => tasks.filter((task) => task.startTime > from).map((task) => task.duration)"
    longest = max(page.evaluate(later, started), default=0)
    cards = page.evaluate(PLAY_ROUND, [PLAYABLE, SETTLED])
    page.close()
    return started, median(cards), longest


def open_statistics(page: Page, address: str) -> None:
    """As a player would, once the page has warmed up."""
    page.goto(address)
    page.wait_for_selector(SETTLED)
    page.wait_for_timeout(WARM_UP_MILLISECONDS)
    page.click('[data-action="menu"]')
    opening = """() => {
      const started = performance.now();
      document.querySelector('[data-action="record"]').click();
      return performance.now() - started;
    }"""
    print(f"The statistics open in {page.evaluate(opening):.0f} ms")


def carry_over(full: Page, empty: Page, address: str) -> None:
    """Export from one browser, and import into the other."""
    for page in (full, empty):
        open_statistics(page, address)
    with full.expect_download() as download:
        full.click('[data-action="export"]')
    file, started = download.value.path(), perf_counter()
    empty.set_input_files('input[type="file"]', file)
    reply = empty.locator("#sheet >> text=/^Added/").text_content(timeout=120_000)
    print(f"{file.stat().st_size:,} bytes imported in {perf_counter() - started:.1f} s: {reply}")


def main() -> None:
    """Visit two browser profiles in turn, and print the medians."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=12, help="up to 19")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        build_site(folder / "site")
        address = f"http://localhost:{stack.enter_context(serving(folder))}/site/?{QUERY}"
        launch = stack.enter_context(sync_playwright()).chromium.launch_persistent_context
        contexts = [
            launch(folder / name, executable_path=find_chromium(), args=QUIET_FLAGS)
            for name in ("empty", "full")
        ]
        for context, count in zip(contexts, (0, options.games), strict=True):
            context.add_init_script(STOPWATCH)
            context.pages[0].goto(address)
            context.pages[0].wait_for_selector(SETTLED)
            context.pages[0].evaluate(STORE, past_games(count))
            context.pages[0].wait_for_timeout(WARM_UP_MILLISECONDS)
            context.pages[0].goto("about:blank")
        # Each goes first in every other run.
        orders = (contexts[:: (-1) ** run] for run in range(options.runs))
        runs = [{context: visit(context, address) for context in order} for order in orders]
        print(f"{'Games stored':24}{0:>8}{options.games:>8}")
        for at, title in enumerate(("The start, ms", "A card, ms", "Longest task between, ms")):
            empty, full = (median(run[side][at] for run in runs) for side in contexts)
            print(f"{title:24}{empty:8.1f}{full:8.1f}")
        carry_over(contexts[1].pages[0], contexts[0].pages[0], address)


if __name__ == "__main__":
    main()
