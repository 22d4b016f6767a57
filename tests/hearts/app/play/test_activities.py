from rig import GAME, NEARLY_OVER, Rig, dialog_markup, saved

from hearts import Game, dump_game, load_game
from hearts.app.core.intents import handles
from hearts.app.play.activity import Activity, StartPosition
from hearts.app.play.context import Feature
from hearts.app.play.endings import Summary
from hearts.app.table.sounds import Sound
from hearts.app.table.state import Beat
from hearts.text.message import _


def test_practice_touches_neither_the_game_nor_the_record():
    rig = Rig(saved(NEARLY_OVER)).play_game()
    game = rig.game
    rig.do("review").settle()
    stored, told = dict(rig.storage), len(rig.messages)
    rig.do("go-to 5", "practice")
    assert (rig.dialog, rig.beat, len(rig.state.table.hand)) == (None, Beat.WAITING, 9)
    start = rig.do("hint").settle().game
    assert rig.state.table.hint
    assert rig.act().do("undo", "undo").game == start
    assert rig.play_round().dialog == "summary"
    assert "In the game" in dialog_markup(rig.state)
    assert (rig.sounds[-1] in (Sound.WON, Sound.LOST), " win" in rig.spoken[-1]) == (False, False)
    rig.do("continue")
    rig.do("help")
    rig.do("close")
    assert (rig.dialog, rig.review.step) == ("round-review", 5)
    rig.do("close")
    assert (rig.settle().dialog, rig.game) == ("scoreboard", game)
    assert (rig.storage, len(rig.messages)) == (stored, told)


class OneRound(Activity):
    name = "one-round"
    exit_label = _("Give up")
    allows_help = False

    def __init__(self, store):
        self._store = store

    def start_position(self):
        return StartPosition(*self._store.load(self.name, load_game) or [Game.start("set hand")])

    def hear(self, event, game):
        self._store.save(self.name, dump_game(game))

    def ending(self, game):
        return Summary(_("Well played"), {}, _("Done."), _("Back"))


class OneRoundFeature(Feature):
    @handles("one-round")
    def _begin(self):
        self._context.session.begin(OneRound(self._context.store))


def test_another_activity_needs_only_its_class_and_its_intent():
    rig = Rig(deal="mine").act().settle()
    rig.app.context.router.add(OneRoundFeature(rig.app.context))
    game, stored = rig.game, rig.storage[GAME]
    played = rig.do("one-round").act().settle().game
    assert (rig.state.policy.name, played.deal) == ("one-round", "set hand")
    assert rig.do("hint").settle().state.table.hint is None
    assert rig.do("back-to-game").game == game
    assert rig.do("one-round").game == played
    assert "Well played" in dialog_markup(rig.play_round().state)
    rig.do("continue")
    assert (rig.state.policy.name, rig.game, rig.dialog) == ("game", game, None)
    assert (rig.storage[GAME], len(rig.messages)) == (stored, 1)
