"""Rounds as short text, for links, puzzles and the history. A whole round takes 30 characters.

Each move is its card's place in the mover's sorted hand. Those places are the digits of one
number, each in the base of that hand's size, and the number is written in URL-safe base 64.
Reading replays the moves through the rules.
"""

from base64 import b64decode, urlsafe_b64encode
from collections.abc import Iterable, Iterator
from functools import lru_cache

from hearts.engine.cards import Card
from hearts.engine.game import Game
from hearts.engine.round import Hands, Round, numbered_round
from hearts.engine.rules import Rules, add_scores
from hearts.engine.shape import PASS_SIZE, BySeat, Shape
from hearts.errors import IllegalMoveError, ParseError

BETWEEN_ROUNDS, AFTER_HANDS = ".", "~"
# A guest is sent every finished round with every move, and each need be worked through only once.
ROUNDS_REMEMBERED = 128


def to_base64(data: bytes) -> str:
    """Bytes as text that a link can carry."""
    return urlsafe_b64encode(data).decode().rstrip("=")


def from_base64(text: str) -> bytes:
    """What `to_base64` wrote. Anything else raises ParseError."""
    try:
        return b64decode(text + "=" * (-len(text) % 4), "-_", validate=True)
    except ValueError:
        raise ParseError("it is not base 64") from None


def pack_hands(hands: Hands) -> str:
    """A deal, as one digit a card for the seat that holds it, with the lowest card's last."""
    number, cards = 0, sorted((card, seat) for seat, hand in enumerate(hands) for card in hand)
    for _card, seat in reversed(cards):
        number = number * len(hands) + seat
    largest = len(hands) ** len(cards) - 1
    return to_base64(number.to_bytes((largest.bit_length() + 7) // 8))


def unpack_hands(text: str, shape: Shape) -> Hands:
    """What `pack_hands` wrote. Anything else raises ParseError."""
    number = int.from_bytes(from_base64(text))
    hands: list[list[Card]] = [[] for _ in shape.seats]
    for card in shape.deck:
        number, seat = divmod(number, shape.size)
        hands[seat].append(card)
    if {*map(len, hands)} != {shape.hand_size}:
        raise ParseError("it is not a deal")
    return tuple(map(tuple, hands))


def pack_round(position: Round) -> str:
    """The moves that led to a position."""
    number = 1  # This leading digit marks where the moves end.
    for place, size in reversed([*_places(position)]):
        number = number * size + place
    return to_base64(number.to_bytes((number.bit_length() + 7) // 8))


def unpack_round(start: Round, text: str) -> Round:
    """The position after the moves that `pack_round` wrote. Bad ones raise ParseError."""
    number, position = int.from_bytes(from_base64(text)), start

    def take(hand: list[Card]) -> Card:
        nonlocal number
        number, place = divmod(number, len(hand))
        return hand.pop(place)

    try:
        # The last trick has no choices, so it takes no digits.
        while not position.is_over and (number > 1 or len(position.hands[position.turn]) == 1):
            hand = [*position.hands[position.turn]]
            if position.is_passing:
                position = position.pass_cards([take(hand) for _ in range(PASS_SIZE)])
            else:
                position = position.play(take(hand))
    except IllegalMoveError as error:
        raise ParseError(str(error)) from error
    if number != 1:
        raise ParseError("the moves do not fit the round")
    return position


def resumed(start: Round, text: str) -> Round:
    """The same, for moves that must lead through `start`, which may be in the middle of a round."""
    position = unpack_round(start.rewound(None), text)
    if position.plays[: len(start.plays)] != start.plays:
        raise ParseError("the moves do not lead through this position")
    return position


def pack_game(game: Game) -> str:
    """The moves of every round."""
    return BETWEEN_ROUNDS.join(map(pack_round, game.rounds))


def unpack_game(start: Game, text: str) -> Game:
    """The finished game that `pack_game` wrote. Anything else raises ParseError."""
    game = start
    for index, moves in enumerate(text.split(BETWEEN_ROUNDS)):
        if index and (game.is_over or not game.round.is_over):
            raise ParseError("the rounds do not fit the game")
        game = game.next_round() if index else game
        game = game.with_round(unpack_round(game.round, moves))
    if not game.is_over:
        raise ParseError("the game is not finished")
    return game


def pack_open_rounds(rounds: Iterable[Round]) -> str:
    """Finished rounds with their hands, for someone who may not know the deal text."""
    return BETWEEN_ROUNDS.join(map(_pack_open_round, rounds))


def unpack_open_rounds(text: str, rules: Rules) -> tuple[Round, ...]:
    """What `pack_open_rounds` wrote. Anything else raises ParseError."""
    rounds, totals = [], rules.shape.zeros
    for number, each in enumerate(filter(None, text.split(BETWEEN_ROUNDS)), 1):
        played, totals = _unpack_open_round(each, number, totals, rules)
        rounds.append(played)
    return tuple(rounds)


@lru_cache(maxsize=ROUNDS_REMEMBERED)
def _pack_open_round(played: Round) -> str:
    return pack_hands(played.dealt) + AFTER_HANDS + pack_round(played)


@lru_cache(maxsize=ROUNDS_REMEMBERED)
def _unpack_open_round(
    text: str, number: int, totals: BySeat, rules: Rules
) -> tuple[Round, BySeat]:
    hands, _, moves = text.partition(AFTER_HANDS)
    start = numbered_round(unpack_hands(hands, rules.shape), number, totals, rules)
    played = unpack_round(start, moves)
    if not played.is_over:
        raise ParseError("the round is not finished")
    return played, add_scores(totals, played.scores)


def _places(position: Round) -> Iterator[tuple[int, int]]:
    """For each card passed or played: its place in the hand, and the hand's size."""
    passes = [(seat, card) for seat, cards in enumerate(position.passes) for card in cards]
    for hands, moves in ((position.dealt, passes), (position.rewound(0).hands, position.plays)):
        held = [[*hand] for hand in hands]
        for seat, card in moves:
            yield held[seat].index(card), len(held[seat])
            held[seat].remove(card)
