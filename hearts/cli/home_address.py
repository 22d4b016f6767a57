"""What other devices on the home network can call this machine."""

import socket
from contextlib import suppress

# Reserved for documentation, so that only the default route leads there.
FAR_AWAY = "203.0.113.1"


def numeric_address() -> str:
    """The one that the default route uses at this moment, or "" if there is no such route."""
    return _source_towards(FAR_AWAY)


def lasting_name() -> str:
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
