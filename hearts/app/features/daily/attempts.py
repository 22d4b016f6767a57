"""Finds the open game for a deal that others play too, or makes one."""

from enum import StrEnum

from hearts.app.play.challenge import Challenge, day_of
from hearts.app.play.context import Context
from hearts.app.storage.saved_games import Help, Kind, OpenGame
from hearts.engine.game import Game
from hearts.match.match import Match
from hearts.match.seating import Seating
from hearts.typed_json import plain

MAX_RIVALS = 12  # of one game; the first to have sent a link makes way


class Attempt(StrEnum):
    """Which play of a deal a game is. Each is saved beside the others."""

    FIRST = ""
    AGAIN = "-again"  # its day already had a result
    GUEST = "-guest"  # someone else plays the player's own link, and nothing is counted

    def id_for(self, start: Game) -> str:
        """The open game's, by its opponents and its cards."""
        return f"{start.level}{self} {start.deal}"

    def is_that_of(self, saved: OpenGame) -> bool:
        """Whether a saved game is this attempt. Ask only AGAIN and GUEST: FIRST fits them all."""
        return saved.id.partition(" ")[0].endswith(self)


def first_attempt(context: Context, start: Game) -> OpenGame | None:
    """Under way or finished. It may have been the player's own game, or another browser's."""
    game_id = Attempt.FIRST.id_for(start)
    if saved := context.games.find(Kind.DAILY, game_id):
        return saved
    result = context.progress.dailies.value.by_day.get(day_of(start))
    if day_of(start) and not result:
        return None
    for past in context.games.past():
        is_same = (past.deal, past.level, past.rules) == (start.deal, start.level, start.rules)
        # Of a daily, only the finish that is the day's result.
        if is_same and past.moves and (not result or past.own[0].total == result.total):
            match = plain(Match(past.game(), Seating.of(past.rules.shape), past.id))
            return OpenGame(
                Kind.DAILY, game_id, match, help=past.help, is_over=True, filed=(past.id,)
            )
    return None


def unfinished(context: Context, start: Game, attempt: Attempt) -> OpenGame:
    """The one under way, or else a fresh one."""
    saved = context.games.find(Kind.DAILY, attempt.id_for(start))
    if saved and not saved.is_over:
        return saved
    is_known = Help(is_known=attempt is Attempt.AGAIN)
    return OpenGame(Kind.DAILY, attempt.id_for(start), plain(Match.solo(start)), help=is_known)


def against(saved: OpenGame, sent: Challenge) -> OpenGame:
    """The saved game, with this challenge as its latest."""
    others = (each for each in saved.challenges if each != sent.dump())
    return saved._replace(challenges=(*others, sent.dump())[-MAX_RIVALS:])
