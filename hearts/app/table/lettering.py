"""The table's short labels and figures, by the ids of their elements."""

from hearts.app.table.seats import Seat
from hearts.engine.rules import STANDARD, Rules
from hearts.engine.shape import PASS_SIZE, Direction
from hearts.match.view import MatchView
from hearts.text.formats import with_minus
from hearts.text.house_rules import PARTNERS, house_part, length_name, rules_name
from hearts.text.message import Message, Names, Text, _, ngettext, pgettext
from hearts.text.names import LEVELS

ROUND_OF = _("Round {number} of {rounds}")
_PASS_LABELS = {
    Direction.LEFT: _("Pass left"),
    Direction.RIGHT: _("Pass right"),
    Direction.ACROSS: _("Pass across"),
}


def pass_label(direction: Direction, raised: int) -> Message:
    """The pass button's, with so many cards raised."""
    if raised == PASS_SIZE:
        return _PASS_LABELS[direction]
    if raised:
        return ngettext("Choose {count} more", "Choose {count} more", PASS_SIZE - raised)
    return _("Choose 3 cards")


def labels(match: MatchView, seats: tuple[Seat, ...], names: Names) -> dict[str, Text]:
    """The lines in the table's corner, the state of hearts, and each seat's name and numbers."""
    number, rounds = match.number, match.rules.rounds
    # A play-off goes past the last round.
    round_name = ROUND_OF if number <= rounds else _("Round {number}")
    texts: dict[str, Text] = {
        "round-name": round_name.format(number=number, rounds=rounds),
        "level-name": LEVELS[match.level],
        "rules-name": _what_is_unusual(match.rules),
        "hearts-state": _hearts_state(match),
    }
    for at, seat in enumerate(seats):
        texts[f"name-{at}"] = names[at]
        texts[f"points-{at}"] = with_minus(seat.points)
        texts[f"total-{at}"] = with_minus(seat.total)
    if match.rules.partners and seats:
        # A pair has one score, which its first seat shows.
        texts["pair-2"] = pgettext("under a name", "your partner")
        texts["pair-3"] = pgettext("under a name", "{name}’s partner").format(name=names[1])
    return texts


def _what_is_unusual(rules: Rules) -> Text:
    """A count of rounds is in the first line already."""
    if house_part(rules).words:
        return rules_name(rules)
    if rules.end_total != STANDARD.end_total:
        return length_name(rules)
    return PARTNERS if rules.partners else ""


def _hearts_state(match: MatchView) -> Message:
    if match.rules.lead_hearts:
        return pgettext("under the word Hearts, in 7 letters", "open")
    if match.round.hearts_broken:
        return pgettext("under the word Hearts, in 7 letters", "broken")
    return pgettext("under the word Hearts, in 7 letters", "closed")
