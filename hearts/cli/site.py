"""The web server for the built site. It needs only the standard library."""

import errno
import os
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import BinaryIO

from hearts.errors import HeartsError

BUSY_ADVICE = ". Stop what is using it. --port chooses another, but saved games stay with this one"
LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
BROTLI = ".br"  # ends the name of a file's compressed copy
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves the site's files quietly, with the content types that browsers insist on."""

    timeout = 30  # seconds of silence, after which a client is dropped
    _is_brotli = False

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        """Never ask the system: Windows's registry can give types that browsers refuse."""
        name = Path(path).stem if self._is_brotli else path
        return CONTENT_TYPES.get(Path(name).suffix.lower(), "application/octet-stream")

    def send_head(self) -> BinaryIO | None:
        """Send a file's Brotli copy in its place, if it has one and the browser takes that."""
        path, accepted = self.translate_path(self.path), self.headers.get("Accept-Encoding", "")
        has_copy = all(map(os.path.isfile, (path, path + BROTLI)))
        if has_copy and "br" in map(str.strip, accepted.split(",")):
            self._is_brotli, self.path = True, self.path.partition("?")[0] + BROTLI
        return super().send_head()

    def end_headers(self) -> None:
        """Make the browser check for a newer file each time, so that a rebuild shows."""
        self.send_header("Cache-Control", "no-cache")
        if self._is_brotli:
            self.send_header("Content-Encoding", "br")
            self.send_header("Vary", "Accept-Encoding")
        super().end_headers()

    def handle(self) -> None:
        """With no traceback if the browser drops the connection, or a path has a null byte."""
        with suppress(ConnectionError, ValueError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, so that requests do not bury the printed address."""


class SiteServer(ThreadingTCPServer):
    """Listens at once. It is no HTTPServer, which asks the name service who this machine is."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, folder: Path, host: str, port: int, handler: type[SiteHandler]) -> None:
        # On Windows, SO_REUSEADDR takes a port even while another program listens on it.
        self.allow_reuse_address = sys.platform != "win32"
        try:
            super().__init__((host, port), partial(handler, directory=str(folder)))
        except OSError as error:
            where = "" if host in (LOOPBACK, EVERY_ADDRESS) else f" of {host}"
            advice = BUSY_ADVICE if error.errno == errno.EADDRINUSE else ""
            raise HeartsError(
                f"cannot serve on port {port}{where}: {error.strerror}{advice}"
            ) from None
        self.host, self.port = self.socket.getsockname()


def built_site() -> Path:
    """The site that the package carries, or in a clone, the last build."""
    package = Path(__file__).resolve().parent.parent
    for folder in (package / "site", package.parent / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise HeartsError("this copy has no built site: run `python3 build.py` first")
