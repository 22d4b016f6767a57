import pytest
from hypothesis import given
from hypothesis import strategies as st
from rig import find_game

from hearts import Card, Direction, Game, IllegalMoveError, ParseError, Play, Round, SeatView
from hearts.engine.cards import DECK, format_cards, parse_cards
from hearts.engine.certainty import is_decided
from hearts.engine.legality import Refusal, legal_plays, refusal
from hearts.engine.tricks import winning_play

HEARTS_BUT_ACE = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"


def view(hand, plays):
    history = tuple(Play(index % 4, card) for index, card in enumerate(parse_cards(plays)))
    return SeatView(0, tuple(sorted(parse_cards(hand))), plays=history)


@pytest.mark.parametrize(
    ("hand", "plays", "legal"),
    [
        ("2C 5C QS", "", "2C"),
        ("4D 2H 9H QS", "2C", "4D"),
        (f"{HEARTS_BUT_ACE} QS", "2C", f"{HEARTS_BUT_ACE} QS"),
        ("4H 9H QS", "2C 3C 4C 5C", "QS"),
        ("4H 9H", "2C 3C 4C 5C", "4H 9H"),
        ("4D 4H", "2C 3C 4C 5C 6C 7C 8C QS", "4D"),
        ("4D 4H", "2C 3C 4C 5C 6C 7C 8C 2H", "4D 4H"),
        ("4D 4H QS", "2C 3C 4C 5C 6C", "4D 4H QS"),
        ("9C 4H QS", "2C 3C 4C 5C 6C", "9C"),
    ],
)
def test_legal_plays(hand, plays, legal):
    assert format_cards(legal_plays(view(hand, plays))) == legal


@pytest.mark.parametrize(
    ("plays", "card", "reason"),
    [
        ("", "AS", Refusal.NOT_IN_HAND),
        ("", "4D", Refusal.TWO_OF_CLUBS_OPENS),
        ("2C", "4H", Refusal.NO_POINTS_ON_FIRST_TRICK),
        ("2C 3C 4C 5C", "4H", Refusal.HEARTS_NOT_BROKEN),
        ("2C 3C 4C 5C 2D", "4H", Refusal.MUST_FOLLOW_SUIT),
    ],
)
def test_refusals_name_the_cause(plays, card, reason):
    assert refusal(view("4D 4H", plays), Card.parse(card)) is reason


def test_a_moon_need_not_take_every_trick():
    position = find_game(lambda game: game.round.is_over and 26 in game.round.points).round
    assert len({winning_play(trick).seat for trick in position.tricks}) > 1
    assert position.scores[position.shooters[0]] == 0
    assert sum(position.scores) == 78


def test_passes_cycle_and_the_two_of_clubs_opens_without_one():
    game = find_game(lambda game: len(game.rounds) == 5)
    assert [each.direction for each in game.rounds] == ["left", "right", "across", "none", "left"]
    assert game.rounds[3].passes == ()
    assert str(game.rounds[3].plays[0].card) == "2C"


def test_cards_are_read_as_people_write_them():
    assert parse_cards(" qs\t10h  Th\r\n") == parse_cards("QS TH TH")
    with pytest.raises(ParseError, match="'1S' is not a card"):
        Card.parse("1S")


def test_illegal_moves_are_errors():
    game = Game.start("x")
    hand = game.round.hands[0]
    for bad in (hand[:2], hand[:4], hand[:1] * 3, game.round.hands[1][:3]):
        with pytest.raises(IllegalMoveError, match="three different cards"):
            game.pass_cards(bad)
    with pytest.raises(IllegalMoveError, match="before the pass"):
        game.play(hand[0])
    with pytest.raises(IllegalMoveError, match="not finished"):
        game.next_round()
    with pytest.raises(IllegalMoveError, match="whole deck"):
        Round.start([hand] * 4, Direction.LEFT)


@given(st.permutations(DECK), st.sampled_from(Direction), st.randoms(use_true_random=False))
def test_any_round_keeps_its_cards_and_points(deck, direction, random):
    position = Round.start([deck[seat::4] for seat in range(4)], direction)
    while position.is_passing:
        assert position.view(position.turn).received == ()
        position = position.pass_cards(random.sample(position.hands[position.turn], 3))
    history, decided = [], []
    while not position.is_over:
        history.append(position)
        seen = position.view(position.turn)
        assert sorted([*sum(position.hands, ()), *(p.card for p in position.plays)]) == list(DECK)
        if is_decided(seen):
            unplayed = 26 - sum(seen.points)
            decided.append(
                tuple(p + unplayed * (s == seen.seat) for s, p in enumerate(seen.points))
            )
        position = position.play(random.choice(legal_plays(seen)))
    assert sum(position.points) == 26
    assert set(decided) <= {position.points}
    assert [position.rewound(count) for count in range(52)] == history
