"""The `serve` command: the site, and with friends, the relay on the same port."""

from importlib.util import find_spec
from pathlib import Path

from hearts.cli.home_address import directions
from hearts.cli.site import EVERY_ADDRESS, LOOPBACK, SiteHandler, SiteServer
from hearts.errors import HeartsError


def serve(folder: Path, port: int, host: str | None = None, with_friends: bool = False) -> None:
    """Say where the game is, and serve `folder` until interrupted."""
    if with_friends:
        if not find_spec("aiohttp"):
            raise HeartsError("--friends needs the package's extra: pip install '.[friends]'")
        from hearts.cli.relay import RelayHandler

        server = SiteServer(folder, host or EVERY_ADDRESS, port, RelayHandler)
        address, *advice = directions(server.host, server.port)
    else:
        server = SiteServer(folder, host or LOOPBACK, port, SiteHandler)
        name = "localhost" if server.host in (LOOPBACK, EVERY_ADDRESS) else host
        address, advice = f"http://{name}:{server.port}/", []
    with server:
        print(f"Hearts is at {address} (Ctrl+C stops it)", *advice, sep="\n", flush=True)
        server.serve_forever()
