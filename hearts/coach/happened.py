"""What a finished round brought the player, and the card that brought the most of it."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.ai.expert.forecast import Cause
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, QUEEN_POINTS, Card
from hearts.engine.certainty import moon_result
from hearts.engine.round import Round
from hearts.engine.rules import ALL_POINTS, JACK_BONUS, NO_TRICKS_BONUS
from hearts.engine.tricks import Plays, trick_points, winning_play
from hearts.match.view import PLAYER
from hearts.text.message import Message, Names, Text, _, ngettext, sentences
from hearts.text.names import after_the, rival_name

FEW = 4  # points, which are well spent on stopping a moon


class Outcome(NamedTuple):
    """The facts alone."""

    text: Text
    trick: int  # the one that it is most about
    harm: Cause | None = None  # what hurt the player most, if anything did


def outcome_of(played: Round, names: Names) -> Outcome:
    trick, taker = _taking(played, QUEEN_OF_SPADES)
    bonuses, points = [*_bonuses(played)], played.side_points[PLAYER]
    if PLAYER in played.shooters:
        mine = _("You shot the moon! You took the queen in trick {trick}, and all 13 hearts.")
        if played.rules.partners:
            mine = _("You and your partner shot the moon! The queen came in trick {trick}.")
        return Outcome(sentences([mine.format(trick=trick), *bonuses]), trick)
    if played.shooters:
        return _their_moon(played, names, trick)
    if taker in played.shape.side_of(PLAYER):
        told = _how_won(played, trick), _took_hearts(played, points - QUEEN_POINTS)
        return Outcome(sentences([*bonuses, *told]), trick, Cause.QUEEN)
    queen = _("{name} took the queen, in trick {trick}.").format(name=names[taker], trick=trick)
    if not points:
        return Outcome(sentences([_("A good round: you took no hearts."), queen, *bonuses]), trick)
    worst, _won = max(tricks_won(played), key=lambda each: trick_points(each[1]))
    more = points > trick_points(played.tricks[worst - 1])
    told = _how_won(played, worst), _took_hearts(played, points if more else 0)
    if points <= FEW and played.side_points[taker] == ALL_POINTS - points:
        name = rival_name(taker, played.shape, names)
        saved = _("That stopped a moon, since {name} took all the other points.").format(name=name)
        return Outcome(sentences([*bonuses, queen, *told, saved]), worst)
    return Outcome(sentences([*bonuses, queen, *told]), worst, Cause.HEARTS)


def tricks_won(played: Round) -> list[tuple[int, Plays]]:
    """The player's and any partner's, each with its number."""
    side = played.shape.side_of(PLAYER)
    return [each for each in enumerate(played.tricks, 1) if winning_play(each[1]).seat in side]


def _their_moon(played: Round, names: Names, trick: int) -> Outcome:
    shooter, score = played.shooters[0], played.scores[PLAYER]
    theirs = _("{name} shot the moon, taking the queen in trick {trick} and all 13 hearts.")
    if played.rules.partners:
        theirs = _("The other pair shot the moon, with the queen in trick {trick}.")
    theirs = theirs.format(name=names[shooter], trick=trick)
    if moon_result(played.view(PLAYER), shooter) > 0:
        return Outcome(sentences([theirs, _("That won you the game.")]), trick)
    scored = ngettext("You scored {count} point.", "You scored {count} points.", score)
    if played.scores[shooter] <= -ALL_POINTS:
        scored = _("That took {points} points off their total.").format(points=ALL_POINTS)
    return Outcome(sentences([theirs, scored]), trick, Cause.THEIR_MOON)


def _how_won(played: Round, number: int) -> Message:
    trick = played.tricks[number - 1]
    (seat, card), hearts = winning_play(trick), trick_points(trick)
    if hearts < QUEEN_POINTS:
        own = ngettext(
            "Your {card} took {count} heart in trick {trick}.",
            "Your {card} took {count} hearts in trick {trick}.",
            hearts,
        )
        partners = ngettext(
            "Your partner took {count} heart in trick {trick}.",
            "Your partner took {count} hearts in trick {trick}.",
            hearts,
        )
    else:
        own = _("Your {card} took the queen in trick {trick}, for 13 points.")
        partners = _("Your partner took the queen in trick {trick}, for 13 points.")
        if card == QUEEN_OF_SPADES:
            own = _("You played the queen in trick {trick}, and took her 13 points yourself.")
        elif trick[0].seat == PLAYER:
            own = _("You led the {card}, and it took the queen in trick {trick}, for 13 points.")
    return (own if seat == PLAYER else partners).format(card=after_the(card), trick=number)


def _took_hearts(played: Round, count: int) -> Text:
    alone = ngettext("In all, you took {count} heart.", "In all, you took {count} hearts.", count)
    both = ngettext(
        "Between you, you took {count} heart.", "Between you, you took {count} hearts.", count
    )
    return (both if played.rules.partners else alone) if count else ""


def _taking(played: Round, card: Card) -> tuple[int, int]:
    """The number of the trick that has this card, and who took it."""
    index = [play.card for play in played.plays].index(card) // played.shape.size
    return index + 1, winning_play(played.tricks[index]).seat


def _bonuses(played: Round) -> Iterator[Message]:
    trick, taker = _taking(played, JACK_OF_DIAMONDS)
    if played.rules.jack and taker == PLAYER:
        jack = _("You won the jack of diamonds in trick {trick}, for −{points} points.")
        yield jack.format(trick=trick, points=JACK_BONUS)
    elif played.rules.jack and taker in played.shape.side_of(PLAYER):
        jack = _("Your partner won the jack of diamonds in trick {trick}, for −{points} points.")
        yield jack.format(trick=trick, points=JACK_BONUS)
    if played.rules.no_tricks and not played.takings.tricks[PLAYER]:
        yield _("You took no trick, for −{points} points.").format(points=NO_TRICKS_BONUS)
