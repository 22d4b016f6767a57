"""The file that tells a site's pages which relays to use, if any."""

import json
import re
from argparse import Action, ArgumentError, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from hearts.errors import HeartsError, excerpt

RELAY_FILE = "relay.json"
PUBLIC_RELAY = "wss://test.mosquitto.org:8081/mqtt"
MAX_URL_LENGTH, MAX_RELAYS = 500, 3
_EXPORTED = rb'\{"version": 1, "url": "[^"]*", ("spares": \[("[^"]*"(, )?)*\], )?"address": ""\}'


def relay_file(urls: Sequence[str], address: str = "") -> bytes:
    """`address` is the site's own on the home network, for invitations made on localhost."""
    first, *spares = urls or [""]  # released pages read only `url`
    return json.dumps({"version": 1, "url": first, "spares": spares, "address": address}).encode()


def is_relay_file(data: bytes) -> bool:
    """Whether any version's `relay_file` wrote this for an export."""
    return bool(re.fullmatch(_EXPORTED, data))


def relays_of(site: Path) -> list[str]:
    """Those of the site in this folder, or none if it has no site yet."""
    path = site / RELAY_FILE
    try:
        fields = json.loads(path.read_bytes())
        return [_url(url) for url in [fields["url"], *fields.get("spares", [])] if url]
    except FileNotFoundError:
        return []
    except (ValueError, LookupError, TypeError, AttributeError, ArgumentTypeError):
        raise HeartsError(f"{path} is damaged: give --relay, with an address or none") from None


def describe_relays(site: Path) -> Iterator[str]:
    """What whoever publishes this site should know."""
    for url in relays_of(site):
        login, _, host = urlsplit(url).netloc.rpartition("@")
        yield f"Relay: {url.replace(f'{login}@{host}', host)}"
        if login:
            yield (
                "  Its user name and password are published in the site, for all to read."
                " Allow that user nothing but the topics hearts/+."
            )


def add_relay_option(parser: ArgumentParser) -> None:
    """Give a command `--relay`: a list of addresses, or None when it is left out."""
    parser.add_argument(
        "--relay",
        metavar="URL",
        type=_url,
        action=_AddRelay,
        help="an MQTT broker, as in wss://example.org/mqtt, or public, or none; up to"
        f" {MAX_RELAYS} times (default: those that the folder's site has already)",
    )


class _AddRelay(Action):
    def __call__(self, _parser: object, options: Namespace, url: Any, _flag: object = None) -> None:
        if not url:  # an unset shell variable must not switch the relays off
            return
        urls = [*dict.fromkeys([*(options.relay or []), url])]
        if (url == "none" and options.relay) or (url != "none" and options.relay == []):
            raise ArgumentError(self, "none cannot go with a relay")
        if len(urls) > MAX_RELAYS:
            raise ArgumentError(self, f"a site has at most {MAX_RELAYS} relays")
        options.relay = [] if url == "none" else urls


def _url(text: str) -> str:
    url = text.strip("\ufeff \t\r\n")
    if not text or url.lower() in ("public", "none"):
        return url.lower().replace("public", PUBLIC_RELAY)
    if len(url) > MAX_URL_LENGTH:
        raise ArgumentTypeError(f"the address is longer than {MAX_URL_LENGTH} characters")
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not (is_sound and re.fullmatch(r"[!#-~]+", url)):
        raise ArgumentTypeError(
            f"{excerpt(text)} is not a WebSocket address, such as wss://example.org/mqtt,"
            " nor public or none"
        )
    if re.search("%(?![0-7][0-9a-f])", parts.netloc, re.IGNORECASE):
        raise ArgumentTypeError("a user name or password must be ASCII, with any % written as %25")
    return parts.geturl()
