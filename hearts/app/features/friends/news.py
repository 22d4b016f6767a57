"""What there is to say of the people at other devices."""

from hearts.app.play.company import names_of
from hearts.match.connection import Connection
from hearts.match.seating import Presence, Remark
from hearts.text.message import Text, _, listed
from hearts.text.names import as_another

HOST_SEAT = 0
REMARKS = {
    Remark.HELLO: _("Hello!"),
    Remark.WELL_PLAYED: _("Well played"),
    Remark.OUCH: _("Ouch"),
    Remark.SORRY: _("Sorry!"),
    Remark.THANKS: _("Thanks"),
    Remark.ONE_MOMENT: _("One moment"),
}


def presences(connection: Connection) -> list[Presence]:
    """By seat. A host who cannot be heard is away too."""
    found = [each.presence for each in connection.view.occupants]
    if connection.is_host_silent:
        found[HOST_SEAT] = Presence.AWAY
    return found


def absence(connection: Connection) -> Text:
    """Who is away, and not covered for."""
    names = names_of(connection.view.occupants)
    away = [seat for seat, each in enumerate(presences(connection)) if each is Presence.AWAY]
    if HOST_SEAT in away:
        news = _("{name} is the host, and is away. The game goes on when they are back.")
        return news.format(name=names[HOST_SEAT])
    news = _("{names} are away.") if away[1:] else _("{names} is away.")
    return news.format(names=listed(names[seat] for seat in away)) if away else ""


def arrival(name: str) -> Text:
    return _("{name} wants to join.").format(name=as_another(name) or _("Someone"))
