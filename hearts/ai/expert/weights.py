"""Where the networks come from: files beside this one, or in the page, a download."""

from pathlib import Path

from hearts.ai.expert.network import Network
from hearts.errors import HeartsError, ParseError

_networks: dict[str, Network] = {}


def provide(name: str, network: Network) -> None:
    """Supply the network that `loaded(name)` will give, as the page does after downloading it."""
    _networks[name] = network


def loaded(name: str) -> Network:
    """The network called `name`, read from its file on first use unless it was provided."""
    if name not in _networks:
        path = Path(__file__).with_name(name)
        try:
            provide(name, Network.load(path.read_bytes()))
        except (OSError, ParseError) as error:
            raise HeartsError(f"{path} cannot be used; install Hearts again: {error}") from None
    return _networks[name]
