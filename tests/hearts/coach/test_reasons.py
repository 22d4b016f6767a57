from dataclasses import replace
from itertools import islice

import pytest
from positions import ALL_HEARTS_TO_SEAT_1, ONE_SCORER, OPENING, TWO_SCORERS, turn

from benchmarks.claims import NAMES, claims_in, fault_in, sign
from benchmarks.reasons import advised
from hearts import Card, Direction, Game, Rules, SeatView, move, opponent, parse_cards
from hearts.ai.expert.forecast import forecast_plays
from hearts.coach.advice import advise_pass, advise_play, against_pass
from hearts.coach.assessment import assess_pass
from hearts.coach.hinting import answer_for
from hearts.coach.judging import judge_play
from hearts.coach.reasons import bonuses, passes, plans, tricks
from hearts.coach.reasons.contrast import Contrast
from hearts.coach.review import SLIGHTLY_OFF
from hearts.coach.verdicts import grade
from hearts.engine.rules import OMNIBUS
from hearts.text.formats import chance


def reason(history, hand, chosen=None, **changes):
    view = replace(turn(history, hand), **changes)
    return str(advise_play(view, NAMES, chosen and Card.parse(chosen)).reason)


def test_every_reason_is_true_of_the_real_deal_and_not_of_the_other_card():
    claims = set()
    for position, advice in islice(advised("test"), 700):
        text = str(advice.reason)
        if advice.other is None:
            assert "Any of these will do" in text
            continue
        assert fault_in(text, position, advice.card, advice.other, advice.forecasts) is None, text
        claims.update(claims_in(text, advice.card, advice.other))
    assert len(claims) > 30


def test_the_check_notices_a_false_reason_and_an_empty_one():
    position = Game.start("claims").round
    while len(position.plays) != 1:
        position = move(position, opponent("normal"))
    low, *_, high = (card for card in position.hands[position.turn] if card.suit == 0)
    assert "false" in fault_in("You play last and the trick has no points", position, high, low, {})
    assert "other card" in fault_in(
        "The first trick almost never has points", position, high, low, {}
    )
    assert "no claim" in fault_in("It is good.", position, high, low, {})


def test_a_high_spade_is_blamed_for_the_queen_and_a_later_seat_is_named():
    said = reason(f"{OPENING} 8S", "KS 7S 3S 5C 6C 2D 3D 4D 2H 3H 4H 5H", "KS")
    assert said.startswith(
        "Mia and Leo play after you, and the chance that one of them has the queen"
    )
    assert "The K♠ could take her, and the " in said


def test_what_is_certain_is_said_as_certain():
    said = reason(f"{TWO_SCORERS} TD QS 3D", "4D QD 9C 5H 6H 7H 2S 3S 4S 5S")
    assert said == "The queen is in this trick. The Q♦ would take her, and the 4♦ cannot."
    shares = (0, 0.01, 0.12, 0.38, 0.99, 1)
    assert [str(chance(each)) for each in shares] == ["0%", "<5%", "10%", "40%", ">95%", "100%"]


def said_by(facts, history, hand, best, other, **changes):
    view = replace(turn(history, hand), **changes)
    cards = Card.parse(best), Card.parse(other)
    c = Contrast(view, *cards, forecast_plays(view), NAMES)
    return " ".join(str(c.say(fact)) for fact in facts(c))


def test_a_sure_winner_is_never_one_that_could_win():
    lead = said_by(tricks.facts, "2C AC 3C 4C", "2D AD 5C 6C 7C 2H 3H 4H 2S 3S 4S 5S", "2D", "AD")
    assert "all the others’ diamonds beat the 2♦, but the A♦ would win." in lead
    last = "2C AC 3C 4C  3D 4D 5D", "2D 9D 5C 6C 7C 2H 3H 4H 2S 3S 4S 5S", "2D", "9D"
    assert "9♦ would win this one" in said_by(bonuses.no_tricks, *last, rules=Rules(no_tricks=True))


def test_a_first_trick_with_no_points_is_nothing_to_escape():
    first = "2C", "7C 9C JC 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S", "7C", "JC"
    assert said_by(tricks.facts, *first) == ""
    assert "may not have to" in said_by(tricks.facts, *first, rules=Rules(first_trick_points=True))


def test_a_high_card_is_not_spent_without_a_word_of_a_later_seat_that_may_discard():
    risky = "2C 3C AC 2D  9C 2S", "4C KC 3D 4D 5D 2H 3H 4H 3S 4S 5S 6S", "KC", "4C"
    assert "has no clubs and may discard points" not in said_by(tricks.facts, *risky)
    risky = "2C 3C 2D AC  9C 8C", "4C KC 3D 4D 5D 2H 3H 4H 3S 4S 5S 6S", "KC", "4C"
    assert "has no clubs and may discard points" in said_by(tricks.facts, *risky)


def test_a_hint_names_the_plan():
    assert reason(ALL_HEARTS_TO_SEAT_1, "5D AD 8C 9C 2S 3S 4S").startswith("Go for the moon")
    assert reason(f"{ONE_SCORER} 7H 5H 8D", "JC 9D TD 2H 9H 4S").startswith("Mia has every point")
    behind = {"scores": (20, 80, 84, 50)}
    assert reason(ALL_HEARTS_TO_SEAT_1, "5D AD 8C 9C 2S 3S 4S", **behind).endswith(
        "lose it for certain."
    )
    assert "is worth −10 points" in reason(
        f"{TWO_SCORERS} 5D 6D 7D", "JD 2D 9C 5H 6H 7H 2S 3S 4S 5S", rules=OMNIBUS
    )


def test_a_warning_of_a_moon_says_that_it_can_wait_only_if_it_can():
    def warning(hand, likelihood, best="2H", has_reason=True):
        view = turn(f"{ONE_SCORER} 7H 5H 8D", hand)
        odds = {
            card: each._replace(their_moon=likelihood if str(card) == best else 0.4)
            for card, each in forecast_plays(view).items()
        }
        return str(plans.moon_warning(view, odds, Card.parse(best), NAMES, has_reason))

    king, no_stopper = "JC 9D TD 2H KH 4S", "JC 9D TD 2H 9H 4S"
    assert warning(king, 0.05).endswith("but your K♥ can stop a moon later.")
    assert warning(no_stopper, 0.05).endswith("but a moon is unlikely.")
    assert warning(king, 0.4).endswith("a moon. No card does more to stop it than the 2♥.")
    assert warning(king, 0.44).endswith("watch for a moon.")
    assert warning(king, 0.05, has_reason=False).endswith("watch for a moon.")
    assert warning(king, 0.0, best="KH") == ""


def test_a_hint_adds_that_an_obvious_card_is_as_good_only_if_it_is_no_worse():
    asides = [
        (position, advice)
        for position, advice in islice(advised("asides"), 300)
        if "is about as good as" in str(advice.aside)
    ]
    assert asides
    for position, advice in asides:
        view = position.view(position.turn)
        usual = opponent("normal").choose_play(view)
        assert str(advice.aside).startswith(f"The {sign(usual)} ")
        assert judge_play(view, usual).cost < SLIGHTLY_OFF
        assert "moon" not in f"{advice.news} {advice.reason}"


def test_a_hint_says_when_the_moon_is_off():
    history = "2C AC 3C 4C  AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH  KD AD JH 2D  5C"
    view = turn(f"{history} 6C 7C", "KC QC QD JD AS KS QS JS")
    assert str(advise_play(view, NAMES).news) == "You can no longer shoot the moon."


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
            "Pass the queen before she costs you 13 points. This pass leaves you no diamonds",
        ),
        ("QS KH AH", "13 points. With only 2 low spades"),
        ("AC KD AH", "You keep the queen, with 2 lower spades"),
    ],
)
def test_a_pass_is_told_by_what_goes_and_what_stays(cards, said):
    assert said in str(passes.explained(HAND, parse_cards(cards), is_shooting=False))


def test_a_bad_pass_is_told_what_it_kept():
    view = SeatView(0, HAND, Direction.LEFT)
    said = against_pass(view, parse_cards("2C 3C 2H"))
    assert str(said).startswith("Your pass keeps the queen with only 2 lower spades")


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
