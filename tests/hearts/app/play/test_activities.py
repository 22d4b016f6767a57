from rig import GAME, NEARLY_OVER, Rig, dialog_markup, saved

from hearts import Game
from hearts.app.core.intents import intent
from hearts.app.play.activity import Activity, Exit, Policy
from hearts.app.play.endings import Summary
from hearts.app.play.session import Feature
from hearts.app.table.sounds import Sound
from hearts.app.table.state import Beat
from hearts.match.match import Match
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
    policy = Policy("one-round", exit_label=_("Give up"))

    def summary(self, table):
        return Summary(_("Well played"), {}, _("Done."), _("Back"))

    def next_step(self, table):
        return Exit()


class OneRoundFeature(Feature):
    @intent("one-round")
    def begin(self):
        match = Match.solo(Game.start("set hand"))
        self._session.begin(OneRound(self._context, self._context.connect(match)))


def test_another_activity_needs_only_its_class_and_its_intent():
    rig = Rig(deal="mine").act().settle()
    rig.app.router.add(OneRoundFeature(rig.app.session))
    game, stored = rig.game, rig.storage[GAME]
    played = rig.do("one-round").act().settle().game
    assert (rig.state.policy.name, played.deal) == ("one-round", "set hand")
    assert rig.do("hint").settle().state.table.hint is None
    assert rig.do("back-to-game").game == game
    rig.do("one-round")
    assert "Well played" in dialog_markup(rig.play_round().state)
    rig.do("continue")
    assert (rig.state.policy.name, rig.game, rig.dialog) == ("game", game, None)
    assert (rig.storage[GAME], len(rig.messages)) == (stored, 1)
