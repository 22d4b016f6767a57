"""The engine and the rule-based levels at tables of other shapes."""

from random import Random
from typing import NamedTuple

import pytest

from hearts import (
    Card,
    Direction,
    Game,
    IllegalMoveError,
    Round,
    Rules,
    dump_game,
    legal_plays,
    load_game,
    opponent,
    parse_cards,
    play_game,
    play_round,
)
from hearts.engine.cards import DECK, HEARTS, JACK_OF_DIAMONDS
from hearts.engine.packing import pack_game, pack_open_rounds, unpack_game, unpack_open_rounds
from hearts.engine.round import deal_round
from hearts.engine.shape import Shape
from hearts.engine.tricks import Takings

LEFT, RIGHT, ACROSS, NONE = Direction


class Table(NamedTuple):
    shape: Shape
    cards_each: int
    opens: str
    steps: tuple[int, ...]  # by round, how many seats to the left the pass goes
    sides: tuple[int, ...]  # by seat


def without_partners(size, passes, removed, *facts):
    return Table(Shape(size, passes, parse_cards(removed)), *facts, sides=tuple(range(size)))


TABLES = {
    "three": without_partners(3, (LEFT, RIGHT, NONE), "2D", 17, "2C", (1, 2, 0)),
    "five": without_partners(5, (LEFT, RIGHT, NONE), "2C 2D", 10, "3C", (1, 4, 0)),
    "six": without_partners(6, tuple(Direction), "2C 3C 2D 3D", 8, "4C", (1, 5, 3, 0)),
    "partners": Table(Shape(4, tuple(Direction), (), 2), 13, "2C", (1, 3, 2, 0), (0, 1, 0, 1)),
}


@pytest.fixture(params=TABLES)
def table(request, monkeypatch):
    monkeypatch.setattr(Rules, "shape", TABLES[request.param].shape)
    return TABLES[request.param]


def allowed(hand, trick, history):
    """The standard rules, written apart from the engine's."""
    if not trick:
        is_broken = any(card.suit is HEARTS for card in history)
        return [card for card in hand if is_broken or card.suit is not HEARTS] or hand
    follows = [card for card in hand if card.suit is trick[0].suit]
    is_first = len(trick) == len(history)
    return follows or [card for card in hand if not (is_first and card.points)] or hand


def expected_scores(table, piles, has_jack):
    taken = [
        [card for seat, pile in enumerate(piles) if table.sides[seat] == side for card in pile]
        for side in table.sides
    ]
    points = [sum(card.points for card in cards) for cards in taken]
    if 26 in points:
        points = [26 - each for each in points]
    return tuple(
        each - 10 if has_jack and JACK_OF_DIAMONDS in cards else each
        for each, cards in zip(points, taken, strict=True)
    )


def test_rounds_are_dealt_and_passed_by_the_shape(table):
    size, chance = table.shape.size, Random(0)
    for number, step in enumerate(table.steps * 2, 1):
        position = deal_round("shapes", number)
        assert [*map(len, position.dealt)] == [table.cards_each] * size
        assert sorted(sum(position.dealt, table.shape.removed)) == [*DECK]
        while position.is_passing:
            position = position.pass_cards(chance.sample(position.hands[position.turn], 3))
        assert len(position.passes) == (size if step else 0)
        for seat, cards in enumerate(position.passes):
            receiver = position.view((seat + step) % size)
            assert (receiver.received, {*cards} <= {*receiver.hand}) == (cards, True)
        assert legal_plays(position.view(position.turn)) == (Card.parse(table.opens),)


def test_random_rounds_follow_the_rules_and_score_by_them(table):
    size, chance, moons = table.shape.size, Random(0), 0
    for number in range(1, 41):
        rules = Rules(jack=number % 2 == 1)
        deck = chance.sample(table.shape.deck, len(table.shape.deck))
        if number > 30:  # Seat 0 gets the top cards, so that moons come up.
            deck.sort(key=lambda card: -card.rank)
        hands = [deck[seat * table.cards_each :][: table.cards_each] for seat in range(size)]
        position = Round.start(hands, NONE, rules=rules).play(Card.parse(table.opens))
        leader, trick = position.plays[0].seat, [position.plays[0].card]
        piles = [[] for _ in range(size)]
        while not position.is_over:
            seat = (leader + len(trick)) % size
            hand = [*position.hands[seat]]
            legal = allowed(hand, trick, [card for _, card in position.plays])
            assert (position.turn, [*legal_plays(position.view(seat))]) == (seat, legal)
            for card in sorted({*hand} - {*legal})[:1]:
                with pytest.raises(IllegalMoveError):
                    position.play(card)
            trick.append(chance.choice(legal))
            position = position.play(trick[-1])
            if len(trick) == size:
                winning = max(card for card in trick if card.suit is trick[0].suit)
                leader = (leader + trick.index(winning)) % size
                piles[leader] += trick
                trick = []
        assert position.scores == expected_scores(table, piles, rules.jack)
        moons += 26 in table.shape.pooled(position.points)
    assert 0 < moons < 40


def test_a_moon_that_subtracts_goes_to_the_whole_side(table):
    points = (26, *table.shape.zeros[1:])
    scores = Rules.parse("moon-subtracts").scores(Takings(points, points, None), points, 1)
    assert scores == tuple(0 if side else -26 for side in table.sides)


@pytest.mark.parametrize("words", ["to-50", "jack,moon-safe,no-hold,to-40,play-off"])
def test_the_levels_play_a_game_that_can_be_saved_and_packed(table, words):
    levels = [*map(opponent, ["hard", "normal", "easy"] * 2)]
    start = Game.start("shapes", rules=words)
    game = play_game(start, levels)
    winning_sides = {table.sides[seat] for seat in game.winners}
    assert {game.totals[seat] for seat in game.winners} == {min(game.totals)}
    assert len(game.winners) == sum(side in winning_sides for side in table.sides)
    assert max(game.totals) >= game.rules.end_total
    assert load_game(dump_game(game)) == game
    assert unpack_game(start, pack_game(game)) == game
    assert unpack_open_rounds(pack_open_rounds(game.rounds), game.rules) == game.rounds


def test_hard_plays_a_last_round_at_every_seat(table):
    totals = tuple(99 - 7 * side for side in table.sides)
    for number in range(1, 5):
        position = deal_round("last", number, totals, Rules(jack=True))
        assert sum(play_round(position, [opponent("hard")] * len(totals)).points) == 26
