"""Positions for the two ideas that Expert's own deals seldom bring up."""

from collections.abc import Iterator
from itertools import count

from hearts import Round, legal_plays, move
from hearts.ai import normal
from hearts.app.storage.puzzle import Theme
from hearts.coach.assessment import assess
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.cards import Card, without
from hearts.engine.chance import Chance
from hearts.engine.round import deal_round
from hearts.engine.rules import QUICK, STANDARD
from hearts.engine.shape import PASS_SIZE
from hearts.match.view import PLAYER
from training.puzzles.themes import narrowed, reads_the_pass


def set_up(seed: str, theme: Theme) -> Iterator[tuple[Round, Card]]:
    """Without end, each with its best card. Normal plays, and the player is dealt the queen."""
    for number in count():
        chance = Chance(f"{seed}:{number}")
        if theme is Theme.READ:
            position = deal_round(f"{seed}:{number}", number % 3 + 1, (), STANDARD)
        else:
            totals = tuple(chance.choice(range(5, 35)) for _seat in STANDARD.shape.seats)
            position = deal_round(f"{seed}:{number}", QUICK.rounds, totals, QUICK)
        if QUEEN in position.hands[PLAYER]:
            yield from _choices(position, theme)


def _choices(position: Round, theme: Theme) -> Iterator[tuple[Round, Card]]:
    if position.is_passing:
        others = without(normal.choose_pass(position.view(PLAYER)), QUEEN)
        others = (*others, *position.hands[PLAYER])
        low = [card for card in dict.fromkeys(others) if card < QUEEN]
        position = position.pass_cards((QUEEN, *low[: PASS_SIZE - 1]))
    while not position.is_over:
        view = position.view(PLAYER)
        if position.turn == PLAYER and not position.is_passing:
            can_give = bool(view.trick) and QUEEN in legal_plays(view)
            if reads_the_pass(view) if theme is Theme.READ else can_give:
                best = assess(view).best
                if theme is Theme.READ or narrowed(view, best, Theme.END) is theme:
                    yield position, best
        position = move(position, normal)
