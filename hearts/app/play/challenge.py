"""A finished Quick game as a link's fragment.

The fragment is `challenge=` and then these, with dots between: the version; the level, and `-h`
if there was help or the cards were known; the deal text and the name, in base 64; each round's
moves; and a CRC-32 of all that. It holds every seat's moves, so it does not depend on how the
opponents play.
"""

import re
from binascii import crc32
from typing import NamedTuple

from hearts.app.core.days import is_day
from hearts.app.core.ports import Site
from hearts.app.links import CHALLENGE, code_in
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.packing import from_base64, pack_game, to_base64, unpack_game
from hearts.engine.rules import QUICK
from hearts.errors import Cause, LaterVersionError, ParseError
from hearts.text.message import _
from hearts.text.names import tidy_name

VERSION = 1
FIELDS_BEFORE_MOVES = 4
MAX_LENGTH = 1000
DAILY_PREFIX = "daily-"  # a daily's deal text is this, and then the date
FAULTS = {
    Cause.DAMAGED: _("This challenge link is cut short or altered. Ask your friend for it again."),
    Cause.TOO_LARGE: _("This challenge link is too long to be a real one."),
    Cause.LATER_VERSION: _("This challenge is from a later version of the game. Try a reload."),
}


class Challenge(NamedTuple):
    """How someone played a Quick game."""

    game: Game
    name: str = ""
    had_help: bool = False

    def dump(self) -> str:
        texts = (to_base64(text.encode("utf-8", "replace")) for text in (self.game.deal, self.name))
        level = f"{self.game.level}-h" if self.had_help else self.game.level
        body = ".".join([str(VERSION), level, *texts, pack_game(self.game)])
        return f"{CHALLENGE}{body}.{_check(body)}"

    @staticmethod
    def load(text: str) -> "Challenge":
        """The one in a fragment, a link or a pasted result. Anything else raises ParseError."""
        code = code_in(text, CHALLENGE) or ""
        ends = re.finditer(r"(?=\.([0-9a-f]{8}))", code[:MAX_LENGTH])
        bodies = [code[: end.start()] for end in ends if end[1] == _check(code[: end.start()])]
        if not bodies and len(code) > MAX_LENGTH:
            raise ParseError("the challenge is too long", cause=Cause.TOO_LARGE)
        if not bodies or (body := bodies[0]).count(".") < FIELDS_BEFORE_MOVES:
            raise ParseError("the challenge is cut short or altered")
        version, level, deal, name, moves = body.split(".", FIELDS_BEFORE_MOVES)
        if version != str(VERSION):
            raise LaterVersionError("the challenge is from a later version")
        deal, name = (from_base64(each).decode("utf-8", "replace") for each in (deal, name))
        start = Game.start(deal, Level.parse(level.removesuffix("-h")), QUICK)
        return Challenge(unpack_game(start, moves), tidy_name(name), level.endswith("-h"))

    @staticmethod
    def name_in(code: str) -> str:
        """The sender's, from what `dump` wrote, without replaying the game."""
        name = "".join(code.split(".")[FIELDS_BEFORE_MOVES - 1 : FIELDS_BEFORE_MOVES])
        return tidy_name(from_base64(name).decode("utf-8", "replace"))

    def link(self, site: Site) -> str:
        """A link that carries it, or off the web, a code."""
        return f"{site.link({})}#{self.dump()}"


def day_of(game: Game | PastGame) -> str:
    """The day whose daily this is, or else nothing."""
    day = game.deal.removeprefix(DAILY_PREFIX)
    is_daily = (game.deal, game.level, game.rules) == (DAILY_PREFIX + day, Level.HARD, QUICK)
    was_own_game = isinstance(game, PastGame) and game.kind is not Kind.DAILY
    return day if is_daily and is_day(day) and not was_own_game else ""


def _check(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
