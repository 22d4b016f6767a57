import random
from itertools import permutations

import pytest
from hearts.match.referee import Referee
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import RULES

from hearts import Card, Game, IllegalMoveError, legal_plays, opponent, play_game
from hearts.match.moves import FinishRound, PassCards, PlayCard, Ready

NORMAL = opponent("normal")


def refereed(game, people):
    return Referee(game, people, lambda: NORMAL)


def move_for(match):
    view = match.round
    if match.round.is_over:
        return Ready()
    if view.is_passing:
        return PassCards(NORMAL.choose_pass(view))
    return PlayCard(NORMAL.choose_play(view) if legal_plays(view)[1:] else legal_plays(view)[0])


def everything_in(value):
    yield value
    is_whole = isinstance(value, Card | str) or not hasattr(value, "__dataclass_fields__")
    parts = vars(value).values() if not is_whole else value if isinstance(value, tuple) else ()
    for part in parts:
        yield from everything_in(part)


@settings(max_examples=12)
@given(RULES, st.sets(st.integers(0, 3), min_size=1), st.integers(0, 99))
def test_any_people_in_any_order_get_the_engines_game_and_no_hidden_card(rules, people, seed):
    start, chance = Game.start(f"secret {seed}", rules=rules), random.Random(seed)
    referee = refereed(start, people)
    while referee.awaited:
        if not referee.move_for_computer():
            seat = chance.choice(sorted(people & {*referee.awaited}))
            match, position = referee.view(seat), referee.game.round
            known = {*position.dealt[seat], *position.hands[seat], *(c for _, c in position.plays)}
            found = [*everything_in(match)]
            assert {each for each in found if isinstance(each, Card)} <= known
            assert (start.deal in found, 0 in match.awaited) == (False, True)
            referee.take(seat, move_for(match))
    assert referee.game == play_game(start, [NORMAL] * 4)
    for seat in range(4):
        match, game = referee.view(seat), referee.game
        assert match.totals == game.totals[seat:] + game.totals[:seat]
        assert {*match.winners} == {(winner - seat) % 4 for winner in game.winners}
        assert [each.scores[0] for each in match.results] == [r.scores[seat] for r in game.rounds]


@pytest.mark.parametrize("order", [*permutations(range(4))])
def test_passes_come_in_any_order_and_show_only_to_their_own_seat(order):
    start = Game.start("passes")
    referee, hands = refereed(start, range(4)), start.round.hands
    for done, seat in enumerate(order, 1):
        assert referee.view(seat).round.received == ()
        referee.take(seat, PassCards(hands[seat][2::-1]))
        passed = [bool(referee.view(each).round.passed) for each in order]
        assert passed == [True] * done + [False] * (4 - done)
    assert referee.game.round.passes == tuple(hand[:3] for hand in hands)


def test_a_wrong_move_changes_nothing():
    referee = refereed(Game.start("wrong"), (0, 2))
    mine, _, theirs, _ = referee.game.round.hands

    def refuse(*moves):
        before = [referee.view(seat) for seat in range(4)]
        for seat, move in moves:
            with pytest.raises(IllegalMoveError):
                referee.take(seat, move)
        assert [referee.view(seat) for seat in range(4)] == before

    referee.take(2, PassCards(theirs[:3]))
    refuse((2, PassCards(theirs[3:6])), (0, PassCards(theirs[:3])), (0, PassCards(mine[:2])))
    refuse((0, PlayCard(mine[0])), (0, Ready()), (0, FinishRound()))
    referee.take(0, PassCards(mine[:3]))
    while referee.move_for_computer():
        pass
    (seat,) = referee.awaited
    others = referee.game.round.hands[2 - seat]
    refuse((2 - seat, PlayCard(others[0])), (seat, PlayCard(others[0])), (seat, FinishRound()))


def test_the_computer_passes_last_and_the_next_round_waits_for_everyone():
    referee = refereed(Game.start("waiting"), (1, 3))
    assert not referee.move_for_computer()
    while not referee.game.round.is_over:
        if not referee.move_for_computer():
            seat = next(seat for seat in (1, 3) if seat in referee.awaited)
            referee.take(seat, move_for(referee.view(seat)))
    referee.take(3, Ready())
    assert (referee.view(3).awaited, len(referee.game.rounds)) == ((2,), 1)
    referee.take(1, Ready())
    assert len(referee.game.rounds) == 2


def test_a_view_rewinds_to_each_view_that_came_before_it():
    referee, views = refereed(Game.start("rewind"), [2]), []
    while not referee.game.round.is_over:
        views.append(referee.view(2))
        if not referee.move_for_computer():
            referee.take(2, move_for(views[-1]))
    last = referee.view(2)
    assert [last.after_plays(count) for count in range(52)] == views[4:]
    assert [last.before_exchange(each).round for each in (False, True)] == [
        v.round for v in views[:2]
    ]
