"""A typical way for a round to go on, from one seat's view alone. The other hands are a guess."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from hearts.ai import Player, expert, hard
from hearts.engine.cards import Card, Cards
from hearts.engine.chance import Chance
from hearts.engine.round import Round
from hearts.engine.shape import FOUR_SEATS, Direction
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER
from hearts.players import move, play_round

GUESSES, MOST_GUESSES = 9, 30
# Expert is slower, so it takes every seat only once Hard has let a mistake go unpunished.
SEATED: list[Player] = [expert, hard, hard, hard]


def guessed_position(view: SeatView, chance: Chance) -> Round:
    """The position, with the unseen cards dealt to seats that may hold them."""
    room = [
        FOUR_SEATS.hand_size - sum(play.seat == seat for play in view.plays)
        for seat in FOUR_SEATS.seats
    ]
    hands: list[list[Card]] = [
        [*view.hand] if seat == view.seat else [] for seat in FOUR_SEATS.seats
    ]
    left = {card: frozenset(view.holders(card)) for card in chance.shuffled(view.unseen)}
    while left:
        card, holders = left.popitem()
        places = [seat for seat in sorted(holders) for _ in range(room[seat])]
        for seat in dict.fromkeys(chance.shuffled(places)):
            room[seat] -= 1
            if _can_fit([*left.values()], room, view.seat):
                hands[seat].append(card)
                break
            room[seat] += 1
    held = tuple(tuple(sorted(hand)) for hand in hands)
    dealt = tuple(
        tuple(sorted((*held[at], *(card for by, card in view.plays if by == at))))
        for at in FOUR_SEATS.seats
    )
    # Once the pass is made it changes nothing more, so the guess does without it.
    direction = view.direction if view.is_passing else Direction.NONE
    start = Round.start(dealt, direction, view.scores, view.rules)
    return replace(start, hands=held, plays=view.plays, number=view.number)


def _can_fit(holders: list[frozenset[int]], room: list[int], own_seat: int) -> bool:
    """No group of seats is owed more cards than it has room for."""
    others = [seat for seat in FOUR_SEATS.seats if seat != own_seat]
    groups: Iterator[tuple[int, ...]] = (
        each for size in (1, 2) for each in combinations(others, size)
    )
    return all(
        sum(each <= seats for each in holders) <= sum(room[seat] for seat in seats)
        for seats in map(frozenset, groups)
    )


def after_choice(position: Round, cards: Cards) -> Round:
    """With the player's card played, or their pass made and the others' too."""
    if not position.is_passing:
        return position.play(cards[0])
    position = position.pass_cards(cards)
    while position.is_passing:
        position = move(position, hard)
    return position


class Example(NamedTuple):
    """A finished round, on guessed hands."""

    line: Round
    fails: bool  # a better choice would have done better on those hands


def typical_line(
    view: SeatView, cards: Cards, better: Cards = ()
) -> Generator[None, None, Example]:
    """Gives the middle one by score of several lines after a choice. It may pause at each yield.

    Given a `better` choice, it takes only the lines in which that does better, if it finds any.
    """
    chance, examples = Chance(f"{view.hand} {view.plays}"), list[Example]()
    for count in range(1, MOST_GUESSES + 1):
        position = guessed_position(view, chance)
        seated = SEATED if count <= GUESSES else [expert] * 4
        line, *others = (
            play_round(after_choice(position, each), seated) for each in (cards, better) if each
        )
        examples.append(Example(line, any(_does_better(each, line) for each in others)))
        yield
        if count >= GUESSES and (not better or any(each.fails for each in examples)):
            break
    telling = [each for each in examples if each.fails] or examples
    return sorted(telling, key=lambda each: each.line.scores[PLAYER])[len(telling) // 2]


def _does_better(one: Round, other: Round) -> bool:
    """Against the table, so that a moon counts; and in a last round, a win counts most."""

    def standing(played: Round) -> tuple[bool, int]:
        view = played.view(PLAYER)
        winners = played.rules.winners_after(view.takings, view.scores, view.number)
        return PLAYER in winners, sum(played.scores) - len(FOUR_SEATS.seats) * played.scores[PLAYER]

    return standing(one) > standing(other)
