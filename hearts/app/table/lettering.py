"""The table's short labels and figures, by the ids of their elements."""

from hearts.app.table.narration import Hearts
from hearts.app.table.seats import Seat
from hearts.engine.rules import Rules
from hearts.engine.shape import PASS_SIZE, Direction
from hearts.match.view import MatchView
from hearts.text.house_rules import length_name, of_usual_length, rules_name
from hearts.text.message import Message, Names, Text, _, ngettext, pgettext
from hearts.text.names import LEVELS

HEARTS_STATES = {
    Hearts.CLOSED: pgettext("under the word Hearts, in 7 letters", "closed"),
    Hearts.BROKEN: pgettext("under the word Hearts, in 7 letters", "broken"),
    Hearts.OPEN: pgettext("under the word Hearts, in 7 letters", "open"),
}
ROUND_OF = _("Round {number} of {rounds}")
PASS_LABELS = {
    Direction.LEFT: _("Pass left"),
    Direction.RIGHT: _("Pass right"),
    Direction.ACROSS: _("Pass across"),
}


def still_to_choose(count: int) -> Message:
    """The pass button's label, until three cards are raised."""
    if count == PASS_SIZE:
        return _("Choose 3 cards")
    return ngettext("Choose {count} more", "Choose {count} more", count)


def title(match: MatchView) -> dict[str, Text]:
    """The lines in the table's corner."""
    number, rounds = match.number, match.rules.rounds
    # A play-off goes past the last round.
    name = ROUND_OF if number <= rounds else _("Round {number}")
    return {
        "round-name": name.format(number=number, rounds=rounds),
        "level-name": LEVELS[match.level],
        "rules-name": _what_is_unusual(match.rules),
    }


def _what_is_unusual(rules: Rules) -> Text:
    """A count of rounds is in the first line already."""
    if of_usual_length(rules).words:
        return rules_name(rules)
    return length_name(rules) if rules.words and not rules.rounds else ""


def figures(seats: tuple[Seat, ...], names: Names) -> dict[str, Text]:
    """Each seat's name and numbers."""
    texts: dict[str, Text] = {}
    for number, seat in enumerate(seats):
        texts[f"name-{number}"] = names[number]
        texts[f"points-{number}"] = str(seat.points).replace("-", "−")
        texts[f"total-{number}"] = str(seat.total).replace("-", "−")
    return texts
