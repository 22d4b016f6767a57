"""What other devices on the home network can call this machine."""

import socket
from contextlib import suppress

from hearts.cli.site import EVERY_ADDRESS, LOOPBACK

# Reserved for documentation, so that only the default route leads there.
FAR_AWAY = "203.0.113.1"


def directions(host: str, port: int) -> list[str]:
    """The best address of a server that listens here, and then any advice about it."""
    name = _lasting_name() if host == EVERY_ADDRESS else ""
    numeric = numeric_url(host, port)
    if not (name or numeric):
        return [f"http://localhost:{port}/"]
    lines = [f"http://{name}:{port}/" if name else numeric]
    lines.append("Open that on any device on this network, and choose Play with friends.")
    if name and numeric:
        lines.append(f"A device that cannot find it can use {numeric}")
    if numeric and host == EVERY_ADDRESS:
        lines.append("The router may change that number, and saved games stay with the old.")
    return lines


def numeric_url(host: str, port: int) -> str:
    """By the default route of this moment, or "" if no other device can reach the server."""
    number = _source_towards(FAR_AWAY) if host == EVERY_ADDRESS else host
    return "" if number in ("", LOOPBACK) else f"http://{number}:{port}/"


def _lasting_name() -> str:
    """The machine's .local name, or "" unless the network knows it as this very machine's."""
    name = f"{socket.gethostname().partition('.')[0].lower()}.local"
    with suppress(OSError, UnicodeError):
        for address in socket.gethostbyname_ex(name)[2]:
            if not address.startswith("127.") and _source_towards(address) == address:
                return name
    return ""


def _source_towards(address: str) -> str:
    """Connecting a UDP socket sends nothing: it only looks the route up."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((address, 9))
        return str(probe.getsockname()[0])
    return ""
