"""Who had each seat for how much of a game. Its result belongs to whoever had it longest."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hearts.match.people import Person

Seats = Sequence[Person | None]


class Stint(NamedTuple):
    """One person's time in a seat, or the computer's."""

    seat: int
    person: Person | None = None
    start: int = 0  # how many cards had been played in the game


def with_seats(stints: Sequence[Stint], seats: Seats, cards: int) -> list[Stint]:
    """With a new one for each seat that has changed hands, now that so many cards are played."""
    found = [*stints] or [Stint(seat, person) for seat, person in enumerate(seats)]
    latest = {each.seat: index for index, each in enumerate(found)}
    for seat, person in enumerate(seats):
        last = found[latest[seat]]
        if person and last.person and person.key == last.person.key:
            found[latest[seat]] = last._replace(person=person)  # they may have a new name
        elif person != last.person:
            found.append(Stint(seat, person, cards))
    return found


def owners(stints: Sequence[Stint], cards: int) -> list[Person | None]:
    """By seat, at the end of a game of so many cards. Nobody owns two."""
    lengths, ends, people = Counter[tuple[int, str]](), dict[int, int](), dict[str, Person]()
    for seat, person, start in reversed(stints):
        identity = person.identity if person else ""
        lengths[seat, identity] += ends.get(seat, cards) - start
        ends[seat] = start
        if person:
            people.setdefault(identity, person)
    found: dict[int, Person | None] = {}
    for (seat, identity), _length in lengths.most_common():
        if seat not in found:
            found[seat] = people.pop(identity, None)
    return [found[seat] for seat in sorted(found)]
