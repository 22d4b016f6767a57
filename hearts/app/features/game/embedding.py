"""What an embedded game tells the page around it. docs/contracts.md promises these messages."""

from hearts.app.core.ports import Site
from hearts.engine.game import Game

VERSION = 1


def tell_ready(site: Site) -> None:
    """The table is playable."""
    _tell(site, "ready")


def tell_round_over(site: Site, game: Game, is_known: bool) -> None:
    """A round of the game has ended, and perhaps the game with it."""
    about: dict[str, object] = {"totals": game.totals, "rules": [*game.rules.words]}
    about |= {"known": True} if is_known else {}
    _tell(site, "round-over", points=game.round.scores, **about)
    if game.is_over:
        _tell(site, "game-over", winners=game.winners, **about)


def _tell(site: Site, event: str, **details: object) -> None:
    site.tell_embedder({"source": "hearts", "version": VERSION, "event": event} | details)
