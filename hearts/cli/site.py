"""Serves the built site on this machine."""

import errno
import sys
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from socketserver import TCPServer
from typing import BinaryIO

from hearts.errors import HeartsError

BUSY_ADVICE = ". Stop what is using it. --port chooses another, but saved games stay with this one"
LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
BROTLI = ".br"  # ends the name of a file's compressed copy
CONTENT_TYPES = {
    BROTLI: "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves the site's files quietly, with the content types that browsers insist on."""

    def guess_type(self, path: str | PathLike[str]) -> str:
        """Never ask the system: Windows's registry can give types that browsers refuse."""
        return CONTENT_TYPES.get(Path(path).suffix.lower(), "application/octet-stream")

    def send_head(self) -> BinaryIO | None:
        """Send a file's Brotli copy in its place, if it has one and the browser takes that."""
        path, accepted = self.translate_path(self.path), self.headers.get("Accept-Encoding", "")
        copy, has_copy = Path(path + BROTLI), False
        if "br" in map(str.strip, accepted.split(",")) and "If-Modified-Since" not in self.headers:
            with suppress(OSError):  # a name too long to be a file's
                has_copy = copy.is_file() and Path(path).is_file()
        if not has_copy:
            return super().send_head()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "br")
        self.send_header("Content-Length", str(copy.stat().st_size))
        self.send_header("Last-Modified", self.date_time_string(Path(path).stat().st_mtime))
        self.send_header("Vary", "Accept-Encoding")
        self.end_headers()
        return copy.open("rb")

    def end_headers(self) -> None:
        """Make the browser check for a newer file each time, so that a rebuild shows."""
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        """Serve a connection, without a traceback if the browser drops it."""
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, so that requests do not bury the printed address."""


def built_site() -> Path:
    """The site that the package carries, or in a clone, the last build."""
    package = Path(__file__).resolve().parent.parent
    for folder in (package / "site", package.parent / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise HeartsError("this copy has no built site: run `python3 build.py` first")


def serve(folder: Path, port: int, host: str | None = None, with_friends: bool = False) -> None:
    """Serve `folder` until interrupted."""
    if with_friends and not find_spec("aiohttp"):
        raise HeartsError("--friends needs the package's extra: pip install '.[friends]'")
    with _listen(folder, port, host or (EVERY_ADDRESS if with_friends else LOOPBACK)) as server:
        if with_friends:
            from hearts.cli.relay import serve_with_relay

            serve_with_relay(folder, server.socket)
        else:
            name = "localhost" if host in (None, LOOPBACK, EVERY_ADDRESS) else host
            print(f"Hearts is at http://{name}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
            server.serve_forever()


class _Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # On Windows, SO_REUSEADDR takes a port even while another program listens on it.
        self.allow_reuse_address = sys.platform != "win32"
        # Not HTTPServer's own, which asks the name service who this machine is.
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]


def _listen(folder: Path, port: int, host: str = LOOPBACK) -> ThreadingHTTPServer:
    handler = partial(SiteHandler, directory=str(folder))
    try:
        return _Server((host, port), handler)
    except OSError as error:
        where = "" if host in (LOOPBACK, EVERY_ADDRESS) else f" of {host}"
        advice = BUSY_ADVICE if error.errno == errno.EADDRINUSE else ""
        raise HeartsError(f"cannot serve on port {port}{where}: {error.strerror}{advice}") from None
