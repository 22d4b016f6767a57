"""What there is to say of a table and of the people at it."""

from hearts.app.play.company import names_of
from hearts.match.people import HOST_SEAT, Occupant, Presence
from hearts.match.seating import Admission
from hearts.match.view import DeviceView
from hearts.text.message import Text, _, listed, sentences
from hearts.text.names import as_another

WITH_FRIENDS = _("With friends")


def table_name(view: DeviceView) -> Text:
    """Its own, or else one from its host's."""
    host = as_another(view.occupants[HOST_SEAT].name) if view.occupants else ""
    return view.table.name or (_("{name}’s table").format(name=host) if host else WITH_FRIENDS)


def name_or_someone(name: str) -> Text:
    """For a watcher, who has no seat to be called after."""
    return as_another(name) or _("Someone")


def presences(view: DeviceView, is_host_silent: bool) -> list[Presence]:
    """By seat. A host who cannot be heard is away too."""
    found = [each.presence for each in view.occupants]
    if is_host_silent:
        found[HOST_SEAT] = Presence.AWAY
    return found


def absence(view: DeviceView, is_host_silent: bool) -> Text:
    """Who is away, and not covered for."""
    names, seats = names_of(view.occupants), enumerate(presences(view, is_host_silent))
    away = [seat for seat, each in seats if each is Presence.AWAY]
    if HOST_SEAT in away:
        news = _("{name} is the host, and is away. The game goes on when they are back.")
        return news.format(name=names[HOST_SEAT])
    news = _("{names} are away.") if away[1:] else _("{names} is away.")
    return news.format(names=listed(names[seat] for seat in away)) if away else ""


def arrival(name: str) -> Text:
    return _("{name} wants to play.").format(name=name_or_someone(name))


def own_watchers(view: DeviceView) -> list[Occupant]:
    return [each for each in view.watchers if each.device == view.device]


def watching(view: DeviceView) -> Text:
    """Why a device has no seat, and how it may get one."""
    if view.admission is not Admission.WATCHING:
        return ""
    names, why = names_of(view.occupants), _("You are watching.")
    if view.lost_seat is not None and view.occupants[view.lost_seat].is_person:
        why = _("You are watching, and {name} has your seat.").format(name=names[view.lost_seat])
    elif view.namesakes_seat not in (None, HOST_SEAT):
        why = _("{name} has a seat at another device. If that is you, the host can move it here.")
        why = why.format(name=names[view.namesakes_seat or 0])
    if all(each.is_held for each in own_watchers(view)):
        return sentences([why, _("The host has no seat for you just now.")])
    if all(each.presence is Presence.HERE for each in view.occupants):
        return sentences([why, _("You are dealt in at the next game, if there is room.")])
    return sentences([why, _("The host can give you a seat, or deal you in at the next game.")])
