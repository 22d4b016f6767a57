"""Sentences about the table, for both the screen and speech."""

from hearts.app.table.state import Beat, TableState
from hearts.engine.cards import JACK_OF_DIAMONDS, SUITS
from hearts.engine.certainty import has_every_point, is_scored
from hearts.engine.legality import Refusal
from hearts.engine.rules import ALL_POINTS, JACK_BONUS, Rules
from hearts.engine.shape import Direction
from hearts.engine.tricks import Plays, trick_points, winning_play
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER, MatchView
from hearts.text.message import Message, Names, Text, _, listed, ngettext, sentences, with_commas
from hearts.text.names import YOU, card_name, rank_name

HEARTS_ARE_BROKEN = _("Hearts are broken.")
JACK_COUNTS = _("The jack of diamonds is worth −{points} points.").format(points=JACK_BONUS)
NO_PASS = _("No pass this round.")
TAP_AGAIN = _("Tap it again to play it.")
ON_ITS_WAY = _("Your move is on its way.")
PASS_PROMPTS = {
    Direction.LEFT: _("Pass three cards to {name}, on your left."),
    Direction.RIGHT: _("Pass three cards to {name}, on your right."),
    Direction.ACROSS: _("Pass three cards to {name}, across from you."),
}
TOO_FEW = _("Choose three cards first.")
TOO_MANY = _("You can pass only three. Put one back first.")
REFUSALS = {
    Refusal.NOT_IN_HAND: _("That card is not in your hand."),
    Refusal.NO_POINTS_ON_FIRST_TRICK: _(
        "You may not play a heart or the queen of spades on the first trick."
    ),
    Refusal.HEARTS_NOT_BROKEN: _("Hearts are not broken yet, so lead another suit."),
}
_MUST_FOLLOW = (
    _("You must follow suit: play clubs."),
    _("You must follow suit: play diamonds."),
    _("You must follow suit: play hearts."),
    _("You must follow suit: play spades."),
)
_SUIT_LISTS = (
    _("Clubs: {ranks}."),
    _("Diamonds: {ranks}."),
    _("Hearts: {ranks}."),
    _("Spades: {ranks}."),
)


def prompt(table: TableState) -> Text:
    """What the player should do now, or else what there is to know."""
    view, names = table.view, table.names
    if table.match.sent and table.beat is Beat.WAITING:
        return ON_ITS_WAY
    if table.is_choosing_pass:
        return PASS_PROMPTS[view.direction].format(name=names[view.receiver])
    if table.beat in (Beat.FULL_TRICK, Beat.GATHERING):
        return trick_taken(view.tricks[-1], names, view.rules)
    no_pass = NO_PASS if view.direction is Direction.NONE and not view.tricks else ""
    if not table.is_choosing_card:
        return sentences([no_pass, waiting_for(table)])
    if table.can_finish:
        return _decided(view)
    if table.raised:
        return TAP_AGAIN
    turn = _("Your turn.") if table.trick else _("Your turn to lead.")
    start = _("You start, with the {number} of clubs.").format(number=view.shape.opening_card.rank)
    return sentences([no_pass, turn if view.plays else start])


def waiting_for(table: TableState) -> Text:
    """The other people who are to move, if any are."""
    names = [table.names[seat] for seat in table.awaited_people]
    return _("Waiting for {names}.").format(names=listed(names)) if names else ""


def chosen(count: int) -> Message:
    """How many cards are raised for the pass."""
    return ngettext("{count} of 3 chosen.", "{count} of 3 chosen.", count)


def _decided(view: SeatView) -> Text:
    """How a round that no choice can change will end."""
    if is_scored(view):
        return _("The score cannot change now.")
    left = ALL_POINTS - sum(view.points)
    if not left:
        rest = _("You will take the rest of the tricks.")
    elif has_every_point(view, PLAYER):
        rest = _("You will take the rest, and shoot the moon.")
    else:
        rest = ngettext(
            "You will take the rest of the tricks, with {count} point.",
            "You will take the rest of the tricks, with {count} points.",
            left,
        )
    return sentences([rest, JACK_COUNTS if view.rules.jack and view.takings.jack is None else ""])


def refusal(reason: Refusal, table: TableState) -> Message:
    """Why the player cannot play a card."""
    if reason is Refusal.MUST_FOLLOW_SUIT:
        return _MUST_FOLLOW[table.trick[0].card.suit]
    if reason is Refusal.TWO_OF_CLUBS_OPENS:
        opens = _("The first card of the round must be the {number} of clubs.")
        return opens.format(number=table.view.shape.opening_card.rank)
    return REFUSALS[reason]


def trick_taken(trick: Plays, names: Names, rules: Rules) -> Text:
    """Who takes a full trick, and what is in it."""
    seat, points = winning_play(trick).seat, trick_points(trick)
    if names[seat] == YOU:
        taken = ngettext("You take {count} point.", "You take {count} points.", points)
        taken = taken if points else _("You take the trick.")
    else:
        # Translators: Everywhere, {name} is anyone's: it has no gender, and never declines.
        taken = ngettext("{name} takes {count} point.", "{name} takes {count} points.", points)
        taken = (taken if points else _("{name} takes the trick.")).format(name=names[seat])
    has_jack = rules.jack and any(card == JACK_OF_DIAMONDS for _seat, card in trick)
    return sentences([taken, JACK_COUNTS if has_jack else ""])


def moon(view: SeatView, names: Names) -> Text:
    """A heading that says who shot the moon, if anyone did."""
    match [names[seat] for seat in view.shooters]:
        case [name]:
            heading = _("You shot the moon") if name == YOU else _("{name} shot the moon")
            return heading.format(name=name)
        case [name, partner] if name == YOU:
            return _("You and {name} shot the moon").format(name=partner)
        case [name, partner]:
            return _("{name} and {partner} shot the moon").format(name=name, partner=partner)
    return ""


def outcome(match: MatchView, names: Names) -> Text:
    """The scoreboard's heading."""
    winners = [names[seat] for seat in match.winners if names[seat] != YOU]
    if match.rules.partners and len(match.winners) == match.rules.shape.side_size:
        heading = _("{name} and {partner} win") if winners[1:] else _("You and {name} win!")
        return heading.format(name=winners[0], partner=winners[-1])
    if len(winners) < len(match.winners):
        if winners:
            return _("You share the win with {names}").format(names=listed(winners))
        return _("You win!")
    if winners:
        heading = _("{names} share the win") if winners[1:] else _("{names} wins")
        return heading.format(names=listed(winners))
    return moon(match.round, names) or _("After round {number}").format(number=match.number)


def read_trick(table: TableState) -> Text:
    """The cards on the table, as a screen reader says them."""
    said = []
    for play in table.trick:
        is_winning = play == winning_play(table.trick)
        sentence = _("{name}: {card}, winning.") if is_winning else _("{name}: {card}.")
        said.append(sentence.format(name=table.names[play.seat], card=card_name(play.card)))
    return sentences(said) or _("No card is on the table.")


def read_hand(table: TableState) -> Text:
    """The player's cards by suit, as a screen reader says them."""
    ranks = [[rank_name(card) for card in table.hand if card.suit is suit] for suit in SUITS]
    return sentences(
        _SUIT_LISTS[suit].format(ranks=with_commas(ranks[suit])) for suit in SUITS if ranks[suit]
    ) or _("You have no cards left.")


def read_scores(table: TableState) -> Text:
    """The scores and the state of hearts, as a screen reader says them."""
    state = HEARTS_ARE_BROKEN if table.view.hearts_broken else _("Hearts are closed.")
    if table.view.rules.lead_hearts:
        state = _("Hearts may be led at any time.")
    return sentences([read_totals(table.match, table.names), state])


def read_totals(match: MatchView, names: Names) -> Text:
    """Each side's figures, as a screen reader says them."""
    shape = match.rules.shape
    return sentences(
        _("{name}: {points} this round, total {total}.").format(
            name=listed(names[seat] for seat in shape.side_of(side)),
            points=match.scores[side],
            total=match.totals[side],
        )
        for side in range(shape.sides)
    )
