"""Measures the page during play: python -m benchmarks.play"""

from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from hearts.engine.level import Level
from tools.driving import AUTOPLAY, PLAYABLE, SETTLED, chromium, run_python, serving
from tools.site import build_site

WATCH = """() => {
  Object.assign(window, { longTasks: [], delays: [] });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
    .observe({ type: "longtask" });
  let click;
  addEventListener("click", (event) => (click = event), true);
  addEventListener("transitionstart", (event) => {
    if (event.propertyName !== "transform" || !event.target.contains(click?.target)) return;
    if (event.target.dataset.zone === "trick") delays.push(performance.now() - click.timeStamp);
    click = undefined;
  });
}"""
OPEN_REVIEW = """async () => {
  const started = performance.now();
  document.querySelector('[data-action="review"]').click();
  while (!document.querySelector("#story")) await new Promise(requestAnimationFrame);
  return performance.now() - started;
}"""
ASK_FOR_HINT = """() => {
  const started = performance.now();
  document.querySelector('[data-action="hint"]').click();
  return document.querySelector("[data-hint]") && performance.now() - started;
}"""
TIME_DECISIONS = """
from time import perf_counter
from hearts import Game, legal_plays, move, opponent
player, result = opponent({level!r}), []
for deal in range(10):
    position = Game.start(str(deal)).round
    while not position.is_over:
        is_choice = position.is_passing or len(legal_plays(position.view(position.turn))) > 1
        started = perf_counter()
        position = move(position, player)
        result += [1000 * (perf_counter() - started)] * is_choice
"""
TRACE_PROXIES = (
    "from _pyscript import interpreter\ninterpreter._module.enable_pyproxy_allocation_tracing()"
)
COUNT_PYTHON = """
import gc, sys
from _pyscript import interpreter
gc.collect()
module = interpreter._module
result = {
    "Wasm memory, MB": round(module.HEAP8.length / 1e6, 1),
    "Python objects": len(gc.get_objects()) + gc.get_freeze_count(),
    "Proxies of Python": module.pyproxy_alloc_map.size,
    "Proxies of JavaScript": module._hiwire_num_refs(),
}
"""


def play_by_mouse(page: Page, rounds: int) -> None:
    """Play at normal speed, with hints and reviews, and print how quickly the page responds."""
    page.evaluate(WATCH)
    openings, hints = [], []
    while rounds:
        page.wait_for_selector(SETTLED)
        phase = page.get_attribute("#table", "data-phase")
        if phase == "passing":
            hints.append(page.evaluate(ASK_FOR_HINT))
            for index in range(3):
                page.locator(PLAYABLE).nth(index).click()
            page.click('[data-action="pass"]')
        elif phase == "playing":
            hints.append(page.evaluate(ASK_FOR_HINT))
            page.locator(PLAYABLE).first.click()
        else:
            openings.append(page.evaluate(OPEN_REVIEW))
            page.wait_for_timeout(1000)
            for action in ("turn-step-1", "turn-step-1", "close", "continue"):
                page.click(f"#do-{action}")
            rounds -= 1
    tasks, delays = page.evaluate("[longTasks, delays]")
    print(f"Tasks over 50 ms: {len(tasks)}", *(f"{task:.0f}" for task in tasks))
    print(f"Click to a card moving: median {median(delays):.0f} ms, slowest {max(delays):.0f} ms")
    # The very first is asked for before the coach has arrived.
    hints = [each for each in hints if each]
    print(f"A hint: median {median(hints):.0f} ms, slowest {max(hints):.0f} ms")
    print(f"The review shows its story after at most {max(openings):.0f} ms")


def footprint(page: Page) -> dict[str, float]:
    """The page's memory use and object counts, after collecting garbage."""
    counts: dict[str, float] = run_python(page, COUNT_PYTHON)
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    # The scoreboard's size depends on the game, so this is taken on a new table.
    nodes = page.evaluate("document.querySelectorAll('*').length")
    listeners = tools.send("Memory.getDOMCounters")["jsEventListeners"]
    return counts | {"JS heap, MB": round(heap / 1e6, 1), "Elements": nodes, "Listeners": listeners}


def play_many_games(page: Page, games: int) -> None:
    """Print the footprint after the second game and after the last, to show any leak."""
    run_python(page, TRACE_PROXIES)
    footprints = []
    for number in range(1, games + 1):
        page.evaluate(AUTOPLAY, "game-over")
        page.click('[data-action="continue"]')
        page.wait_for_selector(SETTLED)
        if number in (2, games):
            page.wait_for_timeout(4000)
            footprints.append(footprint(page))
    print(f"{'After game':24}{2:>8}{games:>8}")
    for name, early in footprints[0].items():
        print(f"{name:24}{early:>8}{footprints[-1][name]:>8}")


def main() -> None:
    """Build the site, then measure its responsiveness, decision times and memory in Chromium."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=Level.parse, default=list(Level)[-1])
    parser.add_argument("--rounds", type=int, default=2, help="to play by mouse")
    parser.add_argument("--games", type=int, default=20, help="to play for memory")
    options = parser.parse_args()
    with TemporaryDirectory() as name, serving(Path(name)) as port, chromium() as browser:
        build_site(Path(name) / "site")
        address = f"http://localhost:{port}/site/?level={options.level}"
        page = browser.new_page()
        page.goto(address)
        page.wait_for_selector(SETTLED)
        play_by_mouse(page, options.rounds)
        for level in Level:
            times = run_python(page, TIME_DECISIONS.format(level=level.value))
            print(
                f"A decision, {level}: median {median(times):.1f} ms, slowest {max(times):.1f} ms"
            )
        page.close()
        page = browser.new_page()
        page.goto(address + "&speed=instant")
        page.wait_for_selector(SETTLED)
        play_many_games(page, options.games)


if __name__ == "__main__":
    main()
