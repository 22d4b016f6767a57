"""Tricks: the part of a round that everyone can see. Each has one play from every seat."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.engine.cards import JACK_OF_DIAMONDS, Card
from hearts.engine.shape import BySeat, Shape


class Play(NamedTuple):
    """A card, and the seat that played it."""

    seat: int
    card: Card


Plays = tuple[Play, ...]


def full_tricks(plays: Plays, shape: Shape) -> tuple[Plays, ...]:
    """The finished tricks, in order."""
    ends = range(shape.size, len(plays) + 1, shape.size)
    return tuple(plays[end - shape.size : end] for end in ends)


def winning_play(trick: Sequence[Play]) -> Play:
    """The play that is winning a trick, full or not: the highest card of the suit led."""
    best = trick[0]
    for play in trick[1:]:
        if play.card.beats(best.card):
            best = play
    return best


def trick_points(trick: Sequence[Play]) -> int:
    """The penalty points in a trick, full or not."""
    return sum(play.card.points for play in trick)


class Takings(NamedTuple):
    """What the finished tricks have given each seat. The rules turn it into scores."""

    points: BySeat  # penalty points, before any moon is scored
    tricks: BySeat
    jack: int | None  # the seat that took the jack of diamonds


def takings(plays: Plays, shape: Shape) -> Takings:
    """What the full tricks among these plays have given each seat."""
    points, tricks, jack = [*shape.zeros], [*shape.zeros], None
    for trick in full_tricks(plays, shape):
        winner = winning_play(trick).seat
        tricks[winner] += 1
        for _, card in trick:
            points[winner] += card.points
            if card == JACK_OF_DIAMONDS:
                jack = winner
    return Takings(tuple(points), tuple(tricks), jack)


def next_seat(plays: Plays, shape: Shape) -> int:
    """The seat to play after `plays`, which must not be empty. A trick's winner leads next."""
    if len(plays) % shape.size:
        return (plays[-1].seat + 1) % shape.size
    return winning_play(plays[-shape.size :]).seat


def turned_plays(plays: Plays, seat: int, shape: Shape) -> Plays:
    """The same plays, with the seats numbered from this one."""
    return tuple(Play((by - seat) % shape.size, card) for by, card in plays)
