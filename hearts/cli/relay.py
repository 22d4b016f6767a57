"""Adds the broker to the site's server. Only this module needs the `friends` extra."""

import asyncio
import socket
from contextlib import suppress
from threading import Thread

from aiohttp import WSMsgType, web

from hearts.cli.broker import MAX_PACKET_BYTES, Broker
from hearts.cli.home_address import numeric_url
from hearts.cli.relay_address import RELAY_FILE, relay_file
from hearts.cli.site import SiteHandler, SiteServer

PATH = "/mqtt"
MAX_CONNECTIONS, MAX_UNSENT_BYTES = 1000, 256_000
CLOSING_SECONDS = 1.0


class Relay:
    """The broker behind WebSockets, all of which share one thread."""

    def __init__(self) -> None:
        self._broker, self._places = Broker(), asyncio.Semaphore(MAX_CONNECTIONS)
        self.loop = asyncio.new_event_loop()
        Thread(target=self.loop.run_forever, daemon=True).start()

    async def adopt(self, connection: socket.socket, request: bytes) -> None:
        """Take over a connection whose request has been read already."""
        server = web.Server(self._connect, keepalive_timeout=CLOSING_SECONDS, access_log=None)
        _, protocol = await self.loop.connect_accepted_socket(server, connection)
        protocol.data_received(request)

    async def _connect(self, request: web.BaseRequest) -> web.StreamResponse:
        if _is_from_another_site(request):
            raise web.HTTPForbidden(text="This relay serves only its own site's pages.")
        transport = request.transport
        if self._places.locked() or not transport:
            raise web.HTTPServiceUnavailable(text="The relay is full.")
        websocket = web.WebSocketResponse(
            protocols=["mqtt"], max_msg_size=2 * MAX_PACKET_BYTES, compress=False
        )
        # Above what `send` lets gather, so that no sender ever waits for a slow listener.
        transport.set_write_buffer_limits(2 * MAX_UNSENT_BYTES)

        async def send(packet: bytes) -> None:
            if transport.get_write_buffer_size() < MAX_UNSENT_BYTES:
                with suppress(ConnectionError):
                    await websocket.send_bytes(packet)

        async with self._places:
            await websocket.prepare(request)
            chunks = (each.data async for each in websocket if each.type is WSMsgType.BINARY)
            with suppress(ConnectionError):
                await self._broker.serve(chunks, send)
        with suppress(TimeoutError):
            await asyncio.wait_for(websocket.close(), CLOSING_SECONDS)
        transport.abort()  # closing would wait for ever on a client that reads nothing
        return websocket


class RelayHandler(SiteHandler):
    """Serves the site, tells its pages of the relay, and hands their WebSockets to it."""

    relay = Relay()
    server: SiteServer

    def do_GET(self) -> None:  # noqa: N802
        path = self.path.partition("?")[0]
        if path == PATH:
            lines = [self.requestline, *(": ".join(each) for each in self.headers.items()), "\r\n"]
            connection = socket.socket(fileno=self.connection.detach())
            adopting = self.relay.adopt(connection, "\r\n".join(lines).encode("latin-1"))
            asyncio.run_coroutine_threadsafe(adopting, self.relay.loop)
        elif path == f"/{RELAY_FILE}":
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.end_headers()
            self.wfile.write(relay_file([PATH], numeric_url(self.server.host, self.server.port)))
        else:
            super().do_GET()


def _is_from_another_site(request: web.BaseRequest) -> bool:
    """A proxy passes on the host that the browser asked for. No page can set these headers."""
    origin = request.headers.get("Origin")
    if origin is None:
        return False
    hosts = [request.host, *request.headers.get("X-Forwarded-Host", "").split(",")]
    hosts += [each.get("host", "") for each in request.forwarded]
    ours = {host.strip().lower().removesuffix(":443") for host in hosts} - {""}
    return origin.lower().partition("://")[2] not in ours
