"""Starts the game in the page."""

import gc
from typing import Any

from pyscript import document, window

from hearts.app.address import Address
from hearts.app.controller import Controller
from hearts.app.ports import Ports
from web.actions import button_actions, choice_actions
from web.audio import WebAudio
from web.browser import BrowserClock, BrowserSite, LocalStorage
from web.dom import listen
from web.keys import Keys
from web.pointer import Pointer
from web.render import PageScreen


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
    actions, choices = button_actions(controller), choice_actions(controller)
    Pointer(controller, actions)
    Keys(controller, screen, actions)
    listen(document, "change", lambda event: choices[event.target.name](event.target.value))
    listen(window, "resize", lambda _event: screen.resize())
    listen(window, "storage", lambda _event: controller.check_other_tab())
    # What was loaded stays for good, so the collector need not pause play to walk it.
    gc.freeze()
    gc.enable()
    window.heartsLoader.finish()
