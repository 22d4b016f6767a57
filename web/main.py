"""Starts the game in the page."""

import gc
from importlib import import_module
from typing import Any

from pyscript import document, window

from hearts.app.address import Address
from hearts.app.controller import Controller
from hearts.app.ports import Ports
from web.actions import button_actions, field_actions
from web.audio import WebAudio
from web.browser import BrowserClock, BrowserSite, LocalStorage
from web.dom import listen
from web.keys import Keys
from web.pointer import Pointer
from web.render import PageScreen

WARM_UP_MILLISECONDS = 250
LATER_MODULES = (
    "hearts.ai.hard",
    "web.panels.menu",
    "hearts.ai.expert.network",
    "hearts.app.coach.reviewer",
    "hearts.app.coach.reasons",
)


def start() -> None:
    site, audio = BrowserSite(), WebAudio()
    address = Address.parse(site.parameters())
    screen = PageScreen(address.felt)
    controller = Controller(Ports(LocalStorage(), BrowserClock(), screen, audio, site), address)
    controller.start()

    def unlock_audio(_event: Any) -> None:
        audio.unlock()

    for gesture in ("pointerup", "keydown", "click"):
        listen(document, gesture, unlock_audio, capture=True)
    actions, fields = button_actions(controller), field_actions(controller)
    Pointer(controller, actions)
    Keys(controller, screen, actions)
    listen(document, "change", lambda event: fields[event.target.name](event.target))
    listen(window, "resize", lambda _event: screen.resize())
    listen(window, "storage", lambda _event: controller.check_other_tab())
    # What was loaded stays for good, so the collector need not pause play to walk it.
    gc.freeze()
    gc.enable()
    window.heartsLoader.finish()
    audio.prepare()
    controller.ports.clock.after(WARM_UP_MILLISECONDS, lambda: _warm_up(controller, LATER_MODULES))


def _warm_up(controller: Controller, modules: tuple[str, ...]) -> None:
    """Load the rest a piece at a time, so that none of it makes a move stutter."""
    if modules:
        import_module(modules[0])
        controller.ports.clock.after(20, lambda: _warm_up(controller, modules[1:]))
    else:
        controller.downloads.need_both(lambda _ready: gc.freeze())
