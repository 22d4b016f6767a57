"""A typical way for a round to go on, from one seat's view alone. The other hands are a guess."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from hearts.ai import Player, expert, hard
from hearts.engine.cards import Card, Cards
from hearts.engine.chance import Chance
from hearts.engine.round import Round
from hearts.engine.shape import Direction
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER
from hearts.players import move, play_round

GUESSES, MOST_GUESSES = 9, 30


def guessed_hands(view: SeatView, chance: Chance) -> list[list[Card]]:
    """By seat, with the unseen cards dealt to seats that may hold them. A dead end begins again."""
    # The cards with the fewest possible holders go first, so that there is room for them.
    cards = [(view.holders(card), card) for card in view.unseen]
    cards.sort(key=lambda each: len(each[0]))
    places = [seat for seat in view.others for _ in range(view.cards_left(seat))]
    while True:
        hands, free = [list[Card]() for _ in view.shape.seats], chance.shuffled(places)
        for holders, card in cards:
            if (seat := next((each for each in free if each in holders), None)) is None:
                break
            free.remove(seat)
            hands[seat].append(card)
        if not free:
            hands[view.seat] = [*view.hand]
            return hands


def guessed_position(view: SeatView, chance: Chance) -> Round:
    """The whole position, on such hands."""
    held = tuple(tuple(sorted(hand)) for hand in guessed_hands(view, chance))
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
    view: SeatView, cards: Cards, better: Cards = (), needs_moon: bool = False
) -> Generator[None, None, Example]:
    """Gives the middle one by score of several lines after a choice. It may pause at each yield.

    Given a `better` choice, it takes only the lines in which that does better, if it finds any;
    and with `needs_moon`, only those in which a moon is shot.
    """
    chance, examples = Chance(f"{view.hand} {view.plays}"), list[Example]()
    for count in range(1, MOST_GUESSES + 1):
        position = guessed_position(view, chance)
        # Expert is slower, so it takes every seat only once Hard has let a mistake go unpunished.
        rival: Player = hard if count <= GUESSES else expert
        seated: list[Player] = [expert if at in view.side else rival for at in view.shape.seats]
        line = _played_out(position, cards, seated)
        fails = bool(better) and _standing(_played_out(position, better, seated)) > _standing(line)
        examples.append(Example(line, fails and bool(line.shooters or not needs_moon)))
        yield
        if count >= GUESSES and (not better or any(each.fails for each in examples)):
            break
    telling = [each for each in examples if each.fails] or examples
    return sorted(telling, key=lambda each: each.line.scores[PLAYER])[len(telling) // 2]


def _standing(played: Round) -> tuple[bool, int]:
    """Against the table, so that a moon counts; and in a last round, a win counts most."""
    winners = played.rules.winners_after(played.takings, played.totals_before, played.number)
    return PLAYER in winners, sum(played.scores) - played.shape.size * played.scores[PLAYER]
