"""Serves a folder and drives the game in Chromium, for the tests and the benchmarks."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Frame, Page, sync_playwright

from hearts.cli.site import LOOPBACK, SiteHandler, SiteServer
from tools.browsers import QUIET_FLAGS, find_chromium

SETTLED = '#table[data-turn="0"], #table[data-phase$="over"]'
PLAYABLE = '[data-zone="hand"][aria-disabled="false"]'

# Plays inside the page, far faster than a driver can, until the table reaches a phase.
AUTOPLAY = """async (until) => {
  const table = document.getElementById("table");
  const click = (selector, index = 0) => document.querySelectorAll(selector)[index].click();
  const playable = '[data-zone="hand"][aria-disabled="false"]:not([aria-pressed="true"])';
  const deadline = performance.now() + 90000;
  while (!table.dataset.phase.endsWith(until)) {
    if (performance.now() > deadline) throw new Error(`Stuck at ${table.cloneNode().outerHTML}`);
    if (table.dataset.phase.endsWith("over")) click('[data-action="continue"]');
    else if (table.dataset.turn === "0") {
      const pass = document.querySelector('[data-action="pass"]');
      pass.disabled ? click(playable) : pass.click();
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""
# PyScript shows its interpreter only to a script of its own.
RUN_PYTHON = """async (program) => {
  window.interpreter ??= await new Promise((resolve) => {
    window.found = resolve;
    const script = Object.assign(document.createElement("script"), { type: "py" });
    script.textContent = "import js, _pyscript; js.found(_pyscript.interpreter)";
    document.body.append(script);
  });
  return interpreter.runPython(program);
}"""


def seat_friends(pages: list[Page], address: str, names: list[str]) -> str:
    """The first opens a table at `address`, and the others join it. Gives the invitation."""
    host, *guests = pages
    host.goto(address)
    host.fill("input[data-name]", names[0])
    host.click('[data-action="invite"]')
    link = host.input_value("[data-invite]")
    for count, (guest, name) in enumerate(zip(guests, names[1:], strict=True), 2):
        guest.goto(link.replace("#", "?speed=instant#") if "speed=instant" in address else link)
        guest.fill("input[data-name]", name)
        guest.click('[data-action="join"]')
        host.wait_for_selector(f'[data-people="{count}"]')
    return link


@contextmanager
def serving(folder: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[int]:
    """Serve `folder` on a free local port in the background, and yield the port."""
    with SiteServer(folder, LOOPBACK, 0, handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.port
        finally:
            server.shutdown()


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """A headless Chromium, started with these extra command-line flags."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(), args=[*QUIET_FLAGS, *flags]
        )


def run_python(page: Page | Frame, code: str) -> Any:
    """Run code in the page's own interpreter, and return what it leaves in `result`."""
    program = f"import json\nexec({code!r}, scope := {{}})\njson.dumps(scope.get('result'))"
    return json.loads(page.evaluate(RUN_PYTHON, program))
