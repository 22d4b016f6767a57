"""Serves the site and the broker on one port. Only this module needs the `friends` extra."""

import asyncio
import socket
from contextlib import suppress
from pathlib import Path

from aiohttp import WSMsgType, web

from hearts.cli.broker import MAX_PACKET_BYTES, Broker
from hearts.cli.home_address import lasting_name, numeric_address
from hearts.cli.relay_address import RELAY_FILE, relay_file
from hearts.cli.site import CONTENT_TYPES, EVERY_ADDRESS, LOOPBACK

PATH = "/mqtt"
MAX_CONNECTIONS, MAX_UNSENT_BYTES = 1000, 256_000
REQUEST_SECONDS, CLOSING_SECONDS = 30.0, 1.0


class Relay:
    """The site in `folder` and a broker, for a server that listens at this address."""

    def __init__(self, folder: Path, host: str, port: int) -> None:
        self._folder, self._host, self._port = folder.resolve(), host, port
        self._broker, self._places = Broker(), asyncio.Semaphore(MAX_CONNECTIONS)

    async def run(self, listener: socket.socket) -> None:
        """Say where the game is, and serve on this listening socket until cancelled."""
        app = web.Application()
        app.add_routes([web.get(PATH, self._connect), web.get("/{name:.*}", self._send_file)])
        runner = web.AppRunner(
            app, shutdown_timeout=0.2, keepalive_timeout=REQUEST_SECONDS, access_log=None
        )
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            print(*self._directions(), sep="\n", flush=True)
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()

    def _directions(self) -> list[str]:
        name = lasting_name() if self._host == EVERY_ADDRESS else ""
        lasting, numeric = self._url(name), self._numeric_url()
        lines = [f"Hearts is at {lasting or numeric or self._url('localhost')} (Ctrl+C stops it)"]
        if lasting or numeric:
            lines.append("Open that on any device on this network, and choose Play with friends.")
        if lasting and numeric:
            lines.append(f"A device that cannot find it can use {numeric}")
        if numeric and self._host == EVERY_ADDRESS:
            lines.append("The router may change that number, and saved games stay with the old.")
        return lines

    def _numeric_url(self) -> str:
        host = numeric_address() if self._host == EVERY_ADDRESS else self._host
        return "" if host == LOOPBACK else self._url(host)

    def _url(self, host: str) -> str:
        return f"http://{host}:{self._port}/" if host else ""

    async def _connect(self, request: web.Request) -> web.StreamResponse:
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

    async def _send_file(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["name"] or "index.html"
        headers = {
            "Cache-Control": "no-cache",
            "Content-Type": CONTENT_TYPES.get(Path(name).suffix, "application/octet-stream"),
        }
        if name == RELAY_FILE:
            return web.Response(body=relay_file([PATH], self._numeric_url()), headers=headers)
        with suppress(ValueError, OSError):
            path = (self._folder / name).resolve()
            if path.is_relative_to(self._folder) and path.is_file():
                return web.FileResponse(path, headers=headers)
        raise web.HTTPNotFound


def _is_from_another_site(request: web.Request) -> bool:
    """A proxy passes on the host that the browser asked for. No page can set these headers."""
    origin = request.headers.get("Origin")
    if origin is None:
        return False
    hosts = [request.host, *request.headers.get("X-Forwarded-Host", "").split(",")]
    hosts += [each.get("host", "") for each in request.forwarded]
    ours = {host.strip().lower().removesuffix(":443") for host in hosts} - {""}
    return origin.lower().partition("://")[2] not in ours


def serve_with_relay(folder: Path, listener: socket.socket) -> None:
    """Serve on this listening socket until interrupted."""
    asyncio.run(Relay(folder, *listener.getsockname()).run(listener))
