"""The relay, through MQTT.js; sealed boxes, through TweetNaCl; and QR codes."""

import os
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from hearts.app.features.friends.network import Attention, LineState, Relay
from hearts.errors import ParseError
from hearts.fields import Fields
from hearts.match.relay.post import MAX_BYTES
from web.platform.attention import BrowserAttention
from web.platform.browser import when_settled
from web.platform.dom import listen, or_none

MAX_RELAY_LENGTH = 5000
NONCE_BYTES = 24
LOCAL_NAMES = ("localhost", "127.0.0.1", "[::1]")
OPTIONS = {
    "protocolVersion": 4,  # MQTT 3.1.1
    "keepalive": 30,
    "reconnectPeriod": 1000,
    "reconnectOnConnackError": True,
    "connectTimeout": 6000,
    "queueQoSZero": False,
    "resubscribe": False,
    # Its usual timers run in a blob: worker, which a strict security policy forbids.
    "timerVariant": "native",
}

Receive = Callable[[bytes], None]
Changed = Callable[[LineState], None]
Clients = dict[str, Any]  # MQTT.js's, by id


class MqttLine:
    """A client for each relay. `BrowserNetwork` starts them, and passes on their events."""

    def __init__(self, start: Callable[[], Clients], receive: Receive, changed: Changed) -> None:
        self._start, self._receive, self._changed = start, receive, changed
        self.clients = start()  # none once the line is closed
        self._states: dict[str, LineState] = {}

    def hear(self, name: str, event: str, data: Any) -> None:
        """A client's message, or the name of its new state."""
        if event == "message":
            self._receive(data.to_bytes())
            return
        self._states[name] = state = LineState[event]
        best = max(self._states.values(), key=lambda each: each.value)
        if state is best:
            self._changed(state)

    def publish(self, topic: str, envelope: bytes) -> None:
        """Send a message by each relay that is connected. The other end drops the repeats."""
        for client in self.clients.values():
            if client.connected:
                client.publish(topic, to_js(envelope))

    def reconnect(self) -> None:
        if self.clients:
            for client in self.clients.values():
                client.end(True)
            self.clients, self._states = self._start(), {}
            self._changed(LineState.CLOSED)

    def close(self) -> None:
        for client in self.clients.values():
            client.end(not client.connected)
        self.clients = {}


class BrowserNetwork:
    """The friends feature's `Network`."""

    def __init__(self) -> None:
        self.attention: Attention = BrowserAttention()
        self.relay_hosts: dict[str, bool] = {}
        self._urls: list[str] = []
        self._address = ""
        self._lines: list[MqttLine] = []
        self._listener = create_proxy(self._client_event)
        # A locked phone drops its socket, and a hidden page's timers are too slow to notice.
        listen(document, "visibilitychange", self._woken)
        listen(window, "online", self._woken)

    def prepare(self, done: Callable[[Relay], None]) -> None:
        """Ask the site which relays it uses, and fetch the libraries for them."""

        def answered(text: str | None) -> None:
            relay = Relay.OFFLINE if text is None else self._read(text)
            if relay is Relay.READY and not hasattr(window, "heartsRelayClient"):
                when_settled(window.heartsLoader.script("relay.js"), loaded)
            else:
                done(relay)

        def loaded(_event: object) -> None:
            done(Relay.READY if hasattr(window, "heartsRelayClient") else Relay.OFFLINE)

        when_settled(window.heartsLoader.relayFile(), answered)

    def _read(self, text: str) -> Relay:
        try:
            fields = Fields.parse(text, "the relay", MAX_RELAY_LENGTH)
            urls = [fields.get("url", str), *fields.items("spares", str, [])]
            self._address = fields.get("address", str, "")
        except ParseError:
            return Relay.OFFLINE  # a hotel's sign-in page, or a file that was cut short
        if not any(urls):
            return Relay.NONE
        # The site's own relay is given as a path.
        own = window.location.origin.replace("http", "ws", 1)
        self._urls = [re.sub("^/", own + "/", url) for url in urls if url]
        if window.location.protocol == "https:":
            self._urls = [url for url in self._urls if url.startswith("wss:")]
        places = (window.URL.new(url) for url in self._urls)
        self.relay_hosts = {each.hostname: each.host == window.location.host for each in places}
        return Relay.READY if self._urls else Relay.INSECURE

    def connect(self, topic: str, receive: Receive, changed: Changed) -> MqttLine:
        line = MqttLine(lambda: self._start_clients(topic), receive, changed)
        self._lines = [*(each for each in self._lines if each.clients), line]
        return line

    def _start_clients(self, topic: str) -> Clients:
        clients = {}
        for url in self._urls:
            name = f"hearts{os.urandom(7).hex()}"  # every broker must take up to 23 characters
            options = to_js(OPTIONS | {"clientId": name})
            clients[name] = window.heartsRelayClient(url, options, topic, MAX_BYTES, self._listener)
        return clients

    def link(self, fragment: str) -> str:
        """On the machine that serves the game, "localhost" would lead a friend nowhere."""
        here = window.location
        is_local = self._address and here.hostname in LOCAL_NAMES
        return f"{self._address if is_local else here.origin + here.pathname}#{fragment}"

    def qr_code(self, text: str) -> list[list[bool]]:
        code = window.qrcode(0, "L")
        code.addData(text)
        code.make()
        size = range(code.getModuleCount())
        return [[bool(code.isDark(row, column)) for column in size] for row in size]

    def public_key(self, secret_key: bytes) -> bytes:
        return bytes(window.nacl.box.keyPair.fromSecretKey(to_js(secret_key)).publicKey.to_bytes())

    def seal(self, data: bytes, their_key: bytes, secret_key: bytes) -> bytes:
        """A random nonce, and then the box."""
        nonce = os.urandom(NONCE_BYTES)
        box = window.nacl.box.after(to_js(data), to_js(nonce), _shared_key(their_key, secret_key))
        return nonce + bytes(box.to_bytes())

    def unseal(self, box: bytes, their_key: bytes, secret_key: bytes) -> bytes | None:
        if len(box) <= NONCE_BYTES:
            return None
        nonce, rest = to_js(box[:NONCE_BYTES]), to_js(box[NONCE_BYTES:])
        data = or_none(window.nacl.box.open.after(rest, nonce, _shared_key(their_key, secret_key)))
        return None if data is None else bytes(data.to_bytes())

    def _client_event(self, name: str, event: str, data: Any = None) -> None:
        for line in self._lines:
            if name in line.clients:
                line.hear(name, event, data)

    def _woken(self, _event: Any) -> None:
        for line in self._lines if document.visibilityState == "visible" else ():
            line.reconnect()


@lru_cache(maxsize=16)
def _shared_key(their_key: bytes, secret_key: bytes) -> Any:
    """Working it out is most of the cost of a box."""
    return window.nacl.box.before(to_js(their_key), to_js(secret_key))
