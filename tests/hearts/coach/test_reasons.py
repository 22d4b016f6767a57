from dataclasses import replace
from functools import cache
from itertools import chain

import pytest
from claims import NAMES, claims_in, fault_in, sign
from positions import ALL_HEARTS_TO_SEAT_1, ONE_SCORER, OPENING, TWO_SCORERS, turn

from hearts import Card, Direction, Game, Rules, SeatView, legal_plays, move, opponent, parse_cards
from hearts.coach.advice import advise_pass, advise_play, against_pass
from hearts.coach.assessment import assess, assess_pass
from hearts.coach.hinting import answer_for, hint_for
from hearts.coach.judging import judge_play
from hearts.coach.plan import Plan, plan_of
from hearts.coach.question import obvious_card
from hearts.coach.reasons import passes
from hearts.coach.reasons.contrast import Contrast
from hearts.coach.verdicts import grade
from hearts.engine.cards import HEARTS
from hearts.engine.certainty import sure_taker
from hearts.engine.chance import Chance
from hearts.engine.round import deal_round
from hearts.engine.rules import OMNIBUS
from hearts.text.formats import chance
from hearts.text.message import Message

TABLES = ("", "jack,no-tricks", "players-3", "players-5", "players-6", "partners")
NORMAL, EXPERT = opponent("normal"), opponent("expert")


def reason(history, hand, chosen=None, **changes):
    view = replace(turn(history, hand), **changes)
    return str(advise_play(view, NAMES, chosen and Card.parse(chosen)).reason)


def turns(table, rounds):
    """Every seat's real choices of card, with totals that may end the game."""
    rules = Rules.parse(table)
    for number in range(rounds):
        seeded = Chance(f"{table}{number}")
        totals = [seeded.choice(range(95)) for _ in range(rules.shape.sides)]
        position = deal_round(
            f"claims{number}", number + 1, (*totals,) * rules.shape.side_size, rules
        )
        while not position.is_over:
            if not position.is_passing and legal_plays(position.view(position.turn))[1:]:
                yield position
            position = move(position, opponent(seeded.choice(["easy", "normal", "hard"])))


@pytest.mark.parametrize("table", TABLES)
def test_every_sentence_is_true_of_the_real_deal(table):
    claims = set()
    for position in turns(table, 3):
        view = position.view(position.turn)
        for chosen in (None, legal_plays(view)[0], legal_plays(view)[-1]):
            advice = advise_play(view, NAMES, chosen)
            for line in advice.lines:
                assert fault_in(line, position) is None, str(line)
                claims.update(claims_in(line))
            if advice.other:
                assert sign(advice.card) in str(advice.reason)
                assert sign(advice.other) in str(advice.reason)
    assert len(claims) > 25


def test_the_check_notices_a_false_sentence_and_an_empty_one():
    position = next(each for each in turns("", 1) if len(each.plays) % 4 == 1)
    assert "false" in fault_in(Message("You play last."), position)
    assert "no claim" in fault_in(Message("It is good."), position)


def test_a_fact_that_holds_for_both_cards_is_no_reason():
    view = next(turns("", 1))
    view = view.view(view.turn)
    advice = advise_play(view, NAMES)
    pair = Contrast(view, *legal_plays(view)[:2], advice.forecasts, NAMES)
    assert pair.explain(lambda _pair: [Message("The {best} is a club.")]) == []


def hinted(deal):
    """The turns of a player who follows every hint."""
    position, said = Game.start(deal).round, set()
    while not position.is_over:
        if position.turn:
            position = move(position, NORMAL)
            continue
        view = position.view(0)
        hint = hint_for(view, NAMES, said)
        said |= {*hint.lines}
        yield view, hint
        position = (
            position.pass_cards(hint.cards) if view.is_passing else position.play(*hint.cards)
        )


@cache
def hinted_rounds():
    return [[*hinted(f"qa{number}")] for number in (*range(1, 40), 189)]


def test_hints_keep_to_a_moon_or_say_that_it_has_ended():
    moons = 0
    for hints in hinted_rounds():
        was_shooting = False
        for view, hint in hints:
            if view.is_passing or hint.lines[1:]:
                assert not was_shooting or "moon" in str(hint.reason)
                was_shooting = plan_of(view) is Plan.SHOOT
                moons += was_shooting
    assert moons


def test_a_hint_to_win_with_a_heart_speaks_of_its_points():
    said = [
        str(hint.reason)
        for view, hint in chain(*hinted_rounds())
        if hint.lines and hint.cards[0].suit is HEARTS and "will do" not in str(hint.reason)
        if legal_plays(view)[1:] and sure_taker(view, hint.cards[0]) == 0
    ]
    assert said
    assert [each for each in said if "point" not in each and "moon" not in each] == []


def test_the_coach_leaves_experts_card_only_for_a_tie_or_to_spare_a_mistake():
    ties = 0
    for position in turns("", 3):
        judged = assess(position.view(position.turn))
        own, best = (judged.forecasts[c] for c in (EXPERT.choose_play(judged.view), judged.best))
        assert best.cost_over(own) < 0.2
        ties += own != best and judged.best == NORMAL.choose_play(judged.view)
    assert ties


@pytest.mark.parametrize("deal", ["qa1", "qa2", "qa3", "qa4"])
def test_a_pass_names_each_card_and_the_obvious_one_that_stays(deal):
    view = Game.start(deal).round.view(0)
    cards, said = advise_pass(view)
    stays = {*NORMAL.choose_pass(view)} - {*cards}
    assert all(sign(card) in str(said) for card in cards)
    assert not stays or any(sign(card) in str(said) for card in stays)


def test_a_lead_is_not_compared_with_a_king_of_spades_that_nobody_would_lead():
    view = turn("2C AC 3C 4C", "2D 9D 5C 6C 7C 2H 3H 4H 2S 3S 4S KS")
    assert "K♠" not in str(advise_play(view, NAMES).reason).replace("playing your K♠", "")


def test_a_player_who_always_plays_high_is_answered_about_the_high_card():
    position = Game.start("habit").round
    while len(position.tricks) < 7 or position.turn:
        if position.turn or position.is_passing:
            position = move(position, NORMAL)
        else:
            position = position.play(max(legal_plays(position.view(0)), key=lambda c: c.rank))
    view = position.view(0)
    assert obvious_card(view).rank == max(card.rank for card in legal_plays(view))


def test_a_high_spade_is_blamed_for_the_queen():
    said = reason(f"{OPENING} 8S", "KS 7S 3S 5C 6C 2D 3D 4D 2H 3H 4H 5H", "KS")
    assert said.startswith("Someone after you may have the queen. The K♠ could take her")


def test_what_is_certain_is_said_as_certain():
    said = reason(f"{TWO_SCORERS} TD QS 3D", "4D QD 9C 5H 6H 7H 2S 3S 4S 5S")
    assert said == "The queen is in this trick. The Q♦ would take her, and the 4♦ cannot."
    shares = (0, 0.01, 0.12, 0.38, 0.99, 1)
    assert [str(chance(each)) for each in shares] == ["0%", "<5%", "10%", "40%", ">95%", "100%"]


def test_the_chance_of_a_moon_is_given_in_words():
    view = turn(ALL_HEARTS_TO_SEAT_1, "5D AD 8C 9C 2S 3S 4S")
    rows = {str(row[0]): row[1:] for row in answer_for(view, NAMES, parse_cards("5D")).figures}
    assert all(str(each).isalpha() for each in rows["You shoot the moon"])


def test_a_hint_names_the_plan():
    assert reason(ALL_HEARTS_TO_SEAT_1, "5D AD 8C 9C 2S 3S 4S").startswith("Go for the moon")
    assert reason(f"{ONE_SCORER} 7H 5H 8D", "JC 9D TD 2H 9H 4S").startswith("Mia still has every")
    behind = {"scores": (20, 80, 84, 50)}
    assert reason(ALL_HEARTS_TO_SEAT_1, "5D AD 8C 9C 2S 3S 4S", **behind).count(
        "lose the game for certain"
    )
    assert "is worth −10 points" in reason(
        f"{TWO_SCORERS} 5D 6D 7D", "JD 2D 9C 5H 6H 7H 2S 3S 4S 5S", rules=OMNIBUS
    )


def test_cards_that_play_alike_are_the_same_choice():
    view = turn(f"{TWO_SCORERS} KD 2D 3D", "JD QD 9C 5H 6H 7H 2S 3S 4S 5S")
    for card in parse_cards("JD QD"):
        assert judge_play(view, card)[1:4] == ((card,), (card,), 0)
        assert "they win and lose" in str(advise_play(view, NAMES, card).reason)


HAND = parse_cards("2C 3C 8C AC 9D KD 2H 7H KH AH 3S 4S QS")


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        (
            "QS 9D KD",
            "Q♠: you have too few low spades to hold her back. Pass K♦ and 9♦: with no diamonds",
        ),
        ("AC KD AH", "The Q♠ can stay: you can play your 3♠ and 4♠ first."),
    ],
)
def test_a_pass_is_told_by_what_goes_and_what_stays(cards, said):
    assert said in str(
        passes.explained(SeatView(0, HAND, Direction.LEFT), parse_cards(cards), is_shooting=False)
    )


def test_a_bad_pass_is_told_what_it_kept():
    view = SeatView(0, HAND, Direction.LEFT)
    said = against_pass(view, parse_cards("2C 3C 2H"))
    assert str(said).startswith("It is better to pass")
    assert "Q♠: you have too few low spades" in str(said)


@pytest.mark.parametrize("deal", ["r52", "r31"])
def test_a_pass_has_one_cost_in_a_hint_and_in_the_review(deal):
    view = Game.start(deal).round.view(0)
    for chosen in (view.hand[:3], view.hand[5:8], view.hand[-3:]):
        assert assess_pass(view, chosen).cost == answer_for(view, NAMES, chosen[::-1]).cost
    assert assess_pass(view, advise_pass(view)[0][::-1]).cost == 0


def test_a_chosen_card_is_compared_with_experts_even_when_they_play_alike():
    said = reason(f"{TWO_SCORERS} TD QS 5D", "3D 4D QD 5H 6H 7H 2S 3S 4S 5S", "3D")
    assert said == "The 3♦ is as good as the 4♦: they win and lose the same tricks."


def test_a_card_that_loses_the_game_is_a_mistake_whatever_it_costs():
    history = (
        "2C TC QC KC  5C AC 8C JC  2S JS TS AS  5S 4S AH 3S  4H 3H 5H 2H  2D 4D 9D JD  6H AD TH JH"
    )
    view = replace(turn(f"{history}  7C QS 6C", "4C 9C 8D QH KH 7S"), scores=(78, 38, 50, 94))
    choice = judge_play(view, Card.parse("4C"))
    assert (choice.is_mistake, str(grade(choice, False))) == (True, "This lost the game.")


def test_a_club_is_not_promised_to_the_first_trick_when_the_two_must_lead_it():
    hand = parse_cards("2C QC KC 3D 4D 9D 2H 3H 4H 2S 3S 4S 5S")
    said = passes.against(
        SeatView(0, hand, Direction.LEFT), parse_cards("9D 4D 3D"), parse_cards("QC KC 9D"), False
    )
    assert "first trick" not in str(said)
    said = passes.explained(SeatView(0, hand, Direction.LEFT), parse_cards("QC 9D 4D"), False)
    assert "first trick" not in str(said)


def test_a_moon_that_is_already_shot_is_no_plan():
    rules = Rules.parse("partners,jack")
    for number in range(60):
        position, found = deal_round(f"m{number}", 1, (), rules), []
        while not position.is_over:
            if 26 in position.side_points and position.side_points[position.turn]:
                found.append(str(hint_for(position.view(position.turn), NAMES).reason))
            position = move(position, NORMAL if position.turn % 2 else EXPERT)
        if any("will do" not in each and "only card" not in each for each in found):
            break
    else:
        pytest.fail("No round was still open after its moon.")
    assert not any("moon" in each for each in found)
