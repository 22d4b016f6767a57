"""Plays to the game's totals: saves the queen for the leader, and does not end a game it trails."""

from hearts.ai.hard.knowledge import Knowledge
from hearts.engine.cards import QUEEN_OF_SPADES, SPADES, Card, Cards
from hearts.engine.certainty import possible_takers
from hearts.engine.rules import add_scores
from hearts.engine.shape import BySeat
from hearts.engine.tricks import trick_points, winning_play

# The queen is wasted on a seat that is this many points behind the best of the others.
OUT_OF_THE_RACE = 15
# She can wait behind this many lower spades, while the hand has this many cards.
GUARDS, CARDS_LEFT = 2, 4
# With a lead of this much over every other seat, there is nobody to go after.
SAFE_LEAD = 10


def keep_the_game_going(know: Knowledge) -> Cards:
    """The choices without the penalty cards that may end the game while this seat is behind."""
    totals = _totals_now(know)
    if not know.trick or _ends_game(know, max(totals)):
        return know.choices
    return tuple(card for card in know.choices if not _may_end_it_badly(know, totals, card))


def save_the_queen(know: Knowledge) -> Cards:
    """The other cards that duck, if the queen would fall on a loser and can wait for the leader."""
    if not know.trick or QUEEN_OF_SPADES not in know.choices or not _can_wait(know):
        return know.choices
    totals, taker = _totals_now(know), winning_play(know.trick).seat
    mine, leader = totals[know.view.seat], min(totals[seat] for seat in know.view.rivals)
    with_queen = totals[taker] + trick_points(know.trick) + QUEEN_OF_SPADES.points
    wins_now = mine < leader and _ends_game(know, with_queen)
    if wins_now or totals[taker] - leader < OUT_OF_THE_RACE or leader - mine >= SAFE_LEAD:
        return know.choices
    if know.view.takes_over(QUEEN_OF_SPADES):
        return know.choices
    return tuple(c for c in know.choices if c != QUEEN_OF_SPADES and not know.view.takes_over(c))


def _totals_now(know: Knowledge) -> BySeat:
    return add_scores(know.view.scores, know.view.rules.without_moon(know.view.takings))


def _ends_game(know: Knowledge, total: int) -> bool:
    return not know.view.rules.rounds and total >= know.view.rules.end_total


def _may_end_it_badly(know: Knowledge, totals: BySeat, card: Card) -> bool:
    """Whether a seat that may take the trick ends the game by this card, with another ahead."""
    ducks = [other for other in know.choices if not know.view.takes_over(other)]
    if card not in ducks or card.points == min(other.points for other in ducks):
        return False
    on_table, mine = trick_points(know.trick), totals[know.view.seat]
    return any(
        _ends_game(know, totals[taker] + on_table + card.points)
        and not _ends_game(know, totals[taker] + on_table)
        and any(
            totals[seat] < mine
            for seat in know.view.rivals
            if seat not in know.view.shape.side_of(taker)
        )
        for taker in possible_takers(know.view, card)
    )


def _can_wait(know: Knowledge) -> bool:
    guards = sum(card < QUEEN_OF_SPADES for card in know.mine[SPADES])
    return guards >= min(GUARDS, len(know.out[SPADES])) and len(know.view.hand) >= CARDS_LEFT
