"""The table is given one seat's view, and any seat will do."""

from dataclasses import replace

from rig import PHONE, Rig, dialog_markup, pick

from hearts import Game, opponent, play_game
from hearts.app.play.activity import Activity, Policy
from hearts.app.table.scene import HAND
from hearts.app.table.state import Beat
from hearts.match.match import Match
from hearts.match.people import Person
from hearts.match.seating import Seating

NORMAL = opponent("normal")


def at_a_table(rig, match):
    activity = Activity(rig.app.context, rig.app.context.connect(match))
    activity.policy = Policy("practice", allows_help=True)
    rig.app.context.tasks.run(lambda: rig.app.session.begin(activity))
    return rig


def test_all_that_is_shown_stays_the_same_when_the_hidden_cards_change_hands():
    def shown(game):
        rig = at_a_table(
            Rig(deal="hidden").change(counter=True), Match(game, Seating.of(game.rules.shape), "id")
        )
        rig.do("hint").settle()
        dialogs = [
            dialog_markup(rig.do(name).state) for name in ("odds", "look-back", "counter", "scores")
        ]
        return rig.state.table, rig.do("close").state.scene(PHONE), dialogs, rig.line

    rig = Rig(deal="hidden")
    for _ in range(8):
        position = rig.settle().game.round
        mine, *others = position.hands
        unseen = iter(sorted((card for hand in others for card in hand), reverse=True))
        hands = mine, *(tuple(sorted(next(unseen) for _ in hand)) for hand in others)
        swapped = replace(position, hands=hands, dealt=position.dealt if position.passes else hands)
        assert hands != position.hands
        assert shown(rig.game.with_round(swapped)) == shown(rig.game)
        rig.act()


def test_a_whole_game_from_seat_2():
    start = Game.start("from across")
    rig = at_a_table(
        Rig(), Match(start, Seating([Person("gone", is_held=True), None, Person(), None]))
    )
    while not rig.settle().state.table.match.winners:
        state, position, scene = rig.state.table, rig.game.round, rig.state.scene(PHONE)
        assert {c for c, s in scene.sprites.items() if s.zone == HAND} == {*position.hands[2]}
        if state.beat is Beat.SCORING:
            rig.do("continue")
        elif state.is_choosing_pass:
            rig.do(*map(pick, NORMAL.choose_pass(state.view)), "pass")
        else:
            assert (scene.turn, position.turn) == ("0", 2)
            rig.do(pick(NORMAL.choose_play(state.view)))
    game = rig.game
    assert game == play_game(start, [NORMAL] * 4)
    totals = [seat.total for seat in rig.state.scene(PHONE).seats]
    assert totals == [game.totals[seat] for seat in (2, 3, 0, 1)]
    assert sum(line.startswith("You play the ") for line in rig.spoken) == 13 * len(game.rounds)


def test_the_referee_moves_on_while_a_dialog_holds_the_table():
    rig = Rig(deal="help").act().do("help").settle()
    assert (rig.beat, rig.game.round.is_passing, rig.game.round.turn) == (Beat.EXCHANGING, False, 0)
