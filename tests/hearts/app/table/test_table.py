import pytest
from rig import Rig, find_game, pick, saved

from hearts import legal_plays
from hearts.app.table.controls import CardAction
from hearts.app.table.narration import prompt
from hearts.app.table.preferences import Speed
from hearts.app.table.state import Beat
from hearts.engine.certainty import is_decided


def at_players_turn(wanted):
    def fits(game):
        position = game.round
        playing = not (position.is_passing or position.is_over)
        return playing and position.turn == 0 and wanted(position.view(0))

    return Rig(saved(find_game(fits)))


def with_a_shaded_card():
    rig = at_players_turn(lambda view: view.trick and 1 < len(legal_plays(view)) < len(view.hand))
    legal = rig.state.table.choices
    return rig, legal, next(card for card in rig.state.table.hand if card not in legal)


def test_passing_needs_exactly_three():
    rig = Rig()
    hand = rig.state.table.hand
    for card in (*hand[:2], hand[0]):
        rig.do(pick(card))
    rig.do("pass")
    assert (rig.state.table.raised, rig.game.round.passes) == (hand[1:2], ())
    for card in hand[2:5]:
        rig.do(pick(card, CardAction.TAP))
    assert rig.state.table.raised == hand[1:4]
    rig.do("pass")
    assert {*rig.settle().game.round.passes[0]} == {*hand[1:4]}


def test_a_shaded_card_says_why_and_changes_nothing():
    rig, _, shaded = with_a_shaded_card()
    before = rig.game
    for action in CardAction:
        rig.do(pick(shaded, action))
        assert (rig.game, rig.state.table.raised) == (before, ())
        assert rig.remark.startswith("You must follow suit")


def test_a_tap_selects_and_a_second_plays():
    rig, legal, _ = with_a_shaded_card()
    before = rig.game
    rig.do(pick(legal[0], CardAction.TAP))
    rig.do(pick(legal[1], CardAction.TAP))
    assert (rig.game, rig.state.table.raised) == (before, legal[1:2])
    rig.do(pick(legal[1], CardAction.TAP))
    assert rig.game == before.play(legal[1])


def test_arrows_skip_shaded_cards_and_wrap():
    rig, legal, _ = with_a_shaded_card()
    visited = []
    for step in [1] * (len(legal) + 1) + [-1]:
        rig.do("step-cursor 1" if step > 0 else "step-cursor -1")
        visited.append(rig.state.table.cursor)
    assert visited == [*legal, legal[0], legal[-1]]


def test_input_out_of_turn_is_dropped_and_not_kept_for_later():
    quiet, eager = (Rig(deal="turn").act().settle().act() for _ in range(2))
    while eager.beat is not Beat.WAITING:
        for card in eager.state.table.hand:
            eager.do(pick(card))
            eager.do(pick(card, CardAction.TAP))
        eager.tick()
    assert (eager.settle().game, eager.state.table[1:]) == (
        quiet.settle().game,
        quiet.state.table[1:],
    )


def test_a_tap_cuts_a_full_trick_short_once():
    rig = at_players_turn(lambda view: len(view.trick) == 3).act()
    assert rig.beat is Beat.FULL_TRICK
    rig.do("hurry")
    rig.do("hurry")
    assert rig.beat is Beat.GATHERING


def test_speed_scales_every_wait():
    times = {speed: Rig(deal="pace", speed=speed).play_round().time for speed in Speed}
    assert times[Speed.FAST] < times[Speed.NORMAL] < times[Speed.RELAXED]
    assert times[Speed.INSTANT] < times[Speed.FAST] / 10


@pytest.mark.parametrize("points_left", [False, True])
def test_a_decided_round_can_be_finished(points_left):
    rig = at_players_turn(
        lambda view: (
            is_decided(view) and len(view.hand) > 1 and (sum(view.points) < 26) == points_left
        )
    )
    mine, *others = rig.game.round.points
    rig.do("finish")
    assert (rig.dialog, rig.game.round.points) == (
        "scoreboard",
        (26 - sum(others), *others),
    )
    assert (rig.game.round.points[0] > mine) == points_left


def test_an_open_round_cannot_be_finished():
    rig = Rig().act().settle()
    rig.do("finish")
    assert rig.beat is Beat.WAITING


def test_undo_goes_back_by_real_choices_and_gets_the_same_replies():
    rig = Rig(deal="undo", level="easy").play_round().act().settle()
    choices = []
    for _ in range(9):
        choices += [rig.game] * (len(rig.state.table.choices) > 1)
        rig.act().settle()
    end = rig.game
    assert len(choices) < 9
    for expected in (*reversed(choices), choices[0]):
        assert (rig.do("undo").settle().game, rig.beat) == (expected, Beat.WAITING)
    assert rig.state.table.raised == end.round.passes[0]
    for _ in range(9):
        rig.act().settle()
    assert rig.game == end


@pytest.mark.parametrize(
    ("fits", "sentence"),
    [
        (lambda mine, left: left == 0, "The score cannot change now."),
        (
            lambda mine, left: left > 1 and mine + left < 26,
            "You will take the rest of the tricks, with {} points.",
        ),
        (
            lambda mine, left: left and mine + left == 26,
            "You will take the rest, and shoot the moon.",
        ),
    ],
)
def test_a_decided_round_says_what_is_still_to_come(fits, sentence):
    rig = at_players_turn(lambda v: is_decided(v) and fits(v.points[0], 26 - sum(v.points)))
    left = 26 - sum(rig.game.round.points)
    assert str(prompt(rig.state.table)) == sentence.format(left)
