"""A typical way for a round to go on, from one seat's view alone. The other hands are a guess."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from hearts.ai import Player, expert, hard
from hearts.engine.cards import Cards
from hearts.engine.certainty import can_fit
from hearts.engine.chance import Chance
from hearts.engine.round import Round
from hearts.engine.shape import Direction
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER
from hearts.players import move, play_round

GUESSES, MOST_GUESSES = 9, 30


def guessed_position(view: SeatView, chance: Chance) -> Round:
    """The position, with the unseen cards dealt to seats that may hold them."""
    room = {seat: view.cards_left(seat) for seat in view.others}
    hands = [view.hand if seat == view.seat else () for seat in view.shape.seats]
    left = {card: {*view.holders(card)} for card in chance.shuffled(view.unseen)}
    while left:
        card, holders = left.popitem()
        places = [seat for seat in sorted(holders) for _ in range(room[seat])]
        for seat in dict.fromkeys(chance.shuffled(places)):
            room[seat] -= 1
            if can_fit([*left.values()], room):
                hands[seat] += (card,)
                break
            room[seat] += 1
    held = tuple(tuple(sorted(hand)) for hand in hands)
    # Once the pass is made it changes nothing more, so the guess does without it.
    direction = view.direction if view.is_passing else Direction.NONE
    guess = Round((), direction, view.scores, held, (), view.plays, view.rules, view.number)
    return replace(guess, dealt=guess.rewound(0).hands)


def _played_out(position: Round, cards: Cards, seated: list[Player]) -> Round:
    """The end of the round, after the player's card or pass."""
    position = position.pass_cards(cards) if position.is_passing else position.play(cards[0])
    while position.is_passing:
        position = move(position, hard)
    return play_round(position, seated)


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
        # Expert is slower, so it takes every seat only once Hard has let a mistake go unpunished.
        rival: Player = hard if count <= GUESSES else expert
        seated: list[Player] = [expert if at in view.side else rival for at in view.shape.seats]
        line = _played_out(position, cards, seated)
        fails = bool(better) and _standing(_played_out(position, better, seated)) > _standing(line)
        examples.append(Example(line, fails))
        yield
        if count >= GUESSES and (not better or any(each.fails for each in examples)):
            break
    telling = [each for each in examples if each.fails] or examples
    return sorted(telling, key=lambda each: each.line.scores[PLAYER])[len(telling) // 2]


def _standing(played: Round) -> tuple[bool, int]:
    """Against the table, so that a moon counts; and in a last round, a win counts most."""
    winners = played.rules.winners_after(played.takings, played.totals_before, played.number)
    return PLAYER in winners, sum(played.scores) - played.shape.size * played.scores[PLAYER]
