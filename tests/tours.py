"""Visits every dialog, the way a player reaches it."""

from gatherings import Gathering
from rig import NEARLY_OVER, Rig, dialog_markup, enter_deal, find_game, pick, saved

from hearts import legal_plays
from hearts.app.core.dialogs import Dialog
from hearts.app.features.lessons.basics import BASICS
from hearts.app.features.lessons.teacher import LessonsDoneDialog
from hearts.coach.judging import judge_play
from hearts.coach.review import BIG_MISTAKE
from hearts.engine.rules import QUICK

# Each of these actions opens the dialog of its name, even over the scoreboard.
OPENERS = ("menu", "calendar", "friends", "lessons", "puzzles", "record", "settings")
OPENERS += ("counter", "deals", "help", "look-back", "reset", "this-game")


def blunder(game, seat=0):
    """A card of the player's that is worth a warning."""
    position = game.round
    if position.is_passing or position.is_over or position.turn != seat:
        return None
    costs = judge_play(position.view(seat), legal_plays(position.view(seat))[0]).costs
    return next((card for card, cost in costs.items() if cost >= BIG_MISTAKE), None)


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def every_dialog(**options):
    """Each one's markup, by its name."""
    seen = {}

    def look(rig, *intents, settle=True):
        for intent in intents:
            rig.do(intent)
            markup = dialog_markup((rig.settle() if settle else rig).state)
            seen[rig.dialog] = seen.get(rig.dialog) or markup

    rig = Rig(saved(NEARLY_OVER), **options).play_game()
    rig.load_coach().begin("friends").do("close")
    for action in OPENERS:
        look(rig, action, "close")
    look(rig, "review", "report", "review", "go-to 13", "practice")
    look(rig.play_round(), "close")
    rig.app.context.dialogs.open(LessonsDoneDialog(BASICS[-1]))
    look(rig, "check-storage")
    look(Rig(saved(find_game(lambda game: game.is_over, rules=QUICK)), **options), "share")
    rig = Rig(**options).begin("daily").play_game()
    link = rig.state.dialog.challenge_link
    look(rig, "continue", f"daily {rig.day}", "close", f"challenge {link}")
    rig = Rig(saved(find_game(blunder)), **options).change(warns=True).load_coach()
    look(rig, "scores", "close", "hint", "odds", "close", pick(blunder(rig.game)))
    look(rig.do("close", "new-game"), "send-rules", "close", "close", *enter_deal("another"))
    look(Rig(rig.storage, deal="linked", **options), "check-storage")
    look(rig, "check-storage")
    table = Gathering(1, start=False, **options)
    look(table.open(fragment=table.fragment), "check-storage", settle=False)
    look(table.host, "check-storage", "who-is-here", "close", "table-rules", "close", settle=False)
    look(table.host, "start", "remarks", "close", "standings", "close", settle=False)
    look(table.host, "this-game", "person _0", "close", "close", settle=False)
    look(table.host, "this-game", "leave-table", settle=False)
    look(Rig(fragment="table=1.", **options), "check-storage", "close", "friends", "one-device")
    look(Rig(open="friends", **options), "check-storage", settle=False)
    del seen[None]
    assert {*seen} == {kind.name for kind in kinds_of(Dialog) if "name" in vars(kind)}
    return seen
