"""What the player did at the table before Python started. See `web/static/opening.js`."""

from typing import NamedTuple

from hearts.app.address import NewGame, read_parameters
from hearts.engine.cards import Cards
from hearts.engine.game import MAX_DEAL_LENGTH
from hearts.engine.level import Level
from hearts.engine.round import Round
from hearts.engine.rules import STANDARD
from hearts.engine.shape import PASS_SIZE
from hearts.errors import ParseError
from hearts.fields import Fields
from hearts.match.view import PLAYER
from hearts.typed_json import read

MAX_LENGTH = 2000


class Handover(NamedTuple):
    """By default, nothing: no table was shown."""

    hand: Cards = ()
    raised: Cards = ()
    isPassed: bool = False  # noqa: N815
    cursor: Cards = ()  # one card, or none
    deal: str = ""  # if the page dealt the hand itself
    level: str = ""  # as the address that it was shown at has them
    rules: str = ""

    @staticmethod
    def parse(text: str) -> "Handover":
        """What the page's script gives. It may have been stored, and so be damaged."""
        try:
            return read(Handover, Fields.parse(text, "the opening", MAX_LENGTH).values)
        except ParseError:
            return Handover()

    @property
    def terms(self) -> NewGame:
        """The level and the rules that the address asked for when the hand was shown."""
        values, _complaints = read_parameters({"level": self.level, "rules": self.rules})
        return NewGame(None, values.get("level"), values.get("rules") if self.rules else None)

    @property
    def game(self) -> NewGame | None:
        """The game that the page dealt, if it dealt one. It does so only before any setting."""
        if not 0 < len(self.deal) <= MAX_DEAL_LENGTH:
            return None
        return NewGame(self.deal, self.terms.level or Level.NORMAL, self.terms.rules or STANDARD)

    def fits(self, position: Round) -> bool:
        """Whether it is a pass from this very hand. Another tab may have moved on meanwhile."""
        raised = {*self.raised} & {*self.hand}
        return (
            position.is_passing
            and position.turn == PLAYER
            and {*self.hand} == {*position.hands[PLAYER]}
            and len(raised) == len(self.raised) <= PASS_SIZE
            and (len(raised) == PASS_SIZE or not self.isPassed)
        )
