from random import Random

import pytest

from hearts import Rules, legal_plays, move, opponent, play_round
from hearts.ai.survival import survives
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.round import deal_round
from hearts.engine.tricks import trick_points, winning_play

PARTNERS, EASY = Rules(partners=True), opponent("easy")
for_the_pair = pytest.mark.parametrize("level", ["normal", "hard", "expert"])


def positions(count, totals=()):
    for number in range(1, count + 1):
        position = deal_round("pairs", number, totals, PARTNERS)
        while not position.is_over:
            yield position
            position = move(position, EASY)


def could_give_the_queen(view):
    legal, partner = legal_plays(view), (view.seat + 2) % 4
    if not view.trick or QUEEN not in legal or len(legal) == 1:
        return False
    seat, card = winning_play(view.trick)
    theirs = view.points[(view.seat + 1) % 4] + view.points[(view.seat + 3) % 4]
    may_be_shooting = not theirs and sum(view.points) + trick_points(view.trick) >= 7
    return seat == partner and not (QUEEN.beats(card) or may_be_shooting)


@for_the_pair
def test_a_partner_is_not_handed_the_queen_whether_or_not_this_seat_plays_last(level):
    views = (each.view(each.turn) for each in positions(150) if not each.is_passing)
    chances = [*filter(could_give_the_queen, views)]
    assert {len(view.trick) for view in chances} == {2, 3}
    assert QUEEN not in {opponent(level).choose_play(view) for view in chances}


@for_the_pair
def test_the_queen_is_passed_to_a_rival_but_never_across(level):
    passed = {"left": set(), "across": set()}
    for number in range(1, 60, 2):
        position = deal_round("pairs", number, rules=PARTNERS)
        holder = next(seat for seat in range(4) if QUEEN in position.hands[seat])
        passed[position.direction] |= {*opponent(level).choose_pass(position.view(holder))}
    assert (QUEEN in passed["left"], QUEEN in passed["across"]) == (True, False)


def test_a_card_that_is_said_to_lose_a_pair_the_game_does_lose_it():
    blamed, chance = 0, Random(0)
    for position in positions(40, (92, 70, 92, 70)):
        view = position.view(position.turn)
        card = None if position.is_passing else chance.choice(legal_plays(view))
        if card and not survives(view, card):
            blamed += 1
            end = play_round(position.play(card), [EASY] * 4)
            winners = PARTNERS.winners_after(end.takings, end.totals_before, end.number)
            assert winners == tuple(sorted(view.rivals))
    assert blamed > 100
