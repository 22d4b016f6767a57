"""The table is given one seat's view, and any seat will do."""

from dataclasses import replace
from functools import partial

from hearts.app.table.script import Script
from hearts.match.local import LocalConnection
from hearts.match.referee import Referee
from rig import PHONE, Rig, dialog_markup

from hearts import Game, opponent, play_game
from hearts.app.core.tasks import Tasks
from hearts.app.play.activity import StartPosition
from hearts.app.table.controls import Controls
from hearts.app.table.events import Change
from hearts.app.table.narrator import Narrator
from hearts.app.table.scene import HAND, compose
from hearts.app.table.state import Beat
from hearts.app.table.table import Table
from hearts.match.moves import PassCards, Ready

NORMAL = opponent("normal")


def test_all_that_is_shown_stays_the_same_when_the_hidden_cards_change_hands():
    def shown(game):
        rig = Rig(deal="hidden").change(counter=True)
        rig.app.context.session.go_home(position=StartPosition(game))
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
    rig, start = Rig(), Game.start("from across")
    tasks, referee = Tasks(rig, lambda: None), Referee(start, [2], lambda: NORMAL)
    table, narrator = Table(tasks), Narrator(rig.announce, rig)
    table.events.listen(partial(narrator.hear, is_guided=False, tells_breaking=True))
    table.open(LocalConnection(referee, 2, partial(tasks.after, 0)), Script(), Change.DEALT)
    while rig.settle() and not table.state.match.winners:
        state, position = table.state, referee.game.round
        scene = compose(state, PHONE)
        assert {c for c, s in scene.sprites.items() if s.zone == HAND} == {*position.hands[2]}
        if state.beat is Beat.SCORING:
            table.send(Ready())
        elif state.is_choosing_pass:
            table.send(PassCards(NORMAL.choose_pass(state.view)))
        else:
            assert (scene.turn, position.turn) == ("0", 2)
            Controls(table).pick(NORMAL.choose_play(state.view))
    game = referee.game
    assert game == play_game(start, [NORMAL] * 4)
    totals = [seat.total for seat in compose(table.state, PHONE).seats]
    assert totals == [game.totals[seat] for seat in (2, 3, 0, 1)]
    narrator.perform(volume=0)
    assert sum(line.startswith("You play the ") for line in rig.spoken) == 13 * len(game.rounds)


def test_the_referee_moves_on_while_a_dialog_holds_the_table():
    rig = Rig(deal="help").act().do("help").settle()
    referee = rig.app.context.session._local.referee
    assert (rig.beat, referee.awaited, referee.game.round.is_passing) == (
        Beat.EXCHANGING,
        (0,),
        False,
    )
