"""Starts the game in the page."""

import gc
from typing import TYPE_CHECKING

from pyscript import document, window

from hearts.app.app import App
from hearts.app.features.game.handover import Handover
from hearts.text.formats import Number, use_formats
from web.input.listeners import Listeners
from web.platform.audio import WebAudio
from web.platform.browser import BrowserClock, BrowserSite, LocalStorage, ask_to_keep_storage
from web.platform.dom import listen, or_none
from web.platform.formats import write_figure
from web.view.dialogs.contents import FOLDERS, load_views
from web.view.screen import PageScreen

if TYPE_CHECKING:
    from web.platform.network import BrowserNetwork

WARM_UP_MILLISECONDS = 250


def start() -> None:
    """Join the app to the browser. The table is playable when this returns."""
    use_formats(write_figure)
    clock, audio = BrowserClock(), WebAudio()
    done = or_none(window.heartsLoader.handOver())
    handover = Handover.parse(done) if done else Handover()
    app = App(LocalStorage(), clock, BrowserSite(), PageScreen(), audio, _network, handover)
    for gesture in ("pointerup", "keydown", "click"):
        listen(document, gesture, lambda _event: audio.unlock(), capture=True)
    Listeners(app)
    # What was loaded stays for good, so the collector need not pause play to walk it.
    gc.freeze()
    gc.enable()
    window.heartsLoader.finish()
    audio.prepare()
    clock.after(WARM_UP_MILLISECONDS, lambda: app.warm_up(map(load_views, FOLDERS), _warmed_up))


def _network() -> "BrowserNetwork":
    from web.platform.network import BrowserNetwork  # it comes with the code for friends

    return BrowserNetwork()


def _warmed_up(_has_coach: bool) -> None:
    ask_to_keep_storage()
    write_figure(Number(0))  # the browser takes a while over its first
    gc.freeze()
