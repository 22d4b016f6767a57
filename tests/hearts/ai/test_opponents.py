"""What every level must do, and each of Hard's tactics."""

from collections.abc import Iterator
from dataclasses import replace

import pytest
from positions import ONE_SCORER, OPENING, TWO_SCORERS, turn

from hearts import Card, Direction, Level, Round, SeatView, move, opponent, parse_cards
from hearts.ai import hard, normal
from hearts.ai.hard.knowledge import Knowledge
from hearts.ai.hard.suspicion import suspect
from hearts.engine.cards import DECK, Cards, format_cards
from hearts.engine.chance import Chance
from hearts.engine.legality import legal_plays
from hearts.engine.round import deal_round
from hearts.engine.rules import Rules
from hearts.players import play_round
from tools.styles import STYLES

LEVELS = list(Level)
FROM_NORMAL = LEVELS[LEVELS.index(Level.NORMAL) :]
RULE_BASED = [Level.NORMAL, Level.HARD]
FROM_HARD = LEVELS[LEVELS.index(Level.HARD) :]


def played(history: str, hand: str, level: Level = Level.HARD, rules: str = "") -> str:
    return str(opponent(level).choose_play(replace(turn(history, hand), rules=Rules.parse(rules))))


def passed(hand: str, level: Level = Level.HARD, rules: str = "") -> set[str]:
    view = SeatView(0, tuple(sorted(parse_cards(hand))), Direction.LEFT, rules=Rules.parse(rules))
    return set(format_cards(opponent(level).choose_pass(view)).split())


def start(number: int) -> Round:
    return deal_round("opponents", number)


def positions(number: int) -> Iterator[Round]:
    position = start(number)
    while not position.is_over:
        yield position
        position = move(position, normal)


def resampled(position: Round, chance: Chance) -> Round:
    """The position with the cards that the seat to move cannot place dealt again."""
    view = position.view(position.turn)
    fixed = {*view.hand, *view.passed}
    hidden = [card for hand in position.hands for card in hand if card not in fixed]
    swap = dict(zip(hidden, chance.shuffled(hidden), strict=True))

    def swapped(groups: tuple[Cards, ...]) -> tuple[Cards, ...]:
        return tuple(tuple(sorted(swap.get(card, card) for card in group)) for group in groups)

    return replace(
        position,
        dealt=swapped(position.dealt),
        hands=swapped(position.hands),
        passes=swapped(position.passes),
    )


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_do_not_change_a_choice(level: Level) -> None:
    player, chance, changed = opponent(level), Chance("resample"), 0
    for number in range(1, 5):
        for position in positions(number):
            other = resampled(position, chance)
            changed += other.hands != position.hands
            choose = player.choose_pass if position.is_passing else player.choose_play
            assert choose(other.view(other.turn)) == choose(position.view(position.turn))
    assert changed > 150


@pytest.mark.parametrize("level", LEVELS)
def test_plays_legally_among_other_styles(level: Level) -> None:
    for number, style in enumerate([*STYLES.values(), opponent(Level.EASY)] * 4, 1):
        assert sum(play_round(start(number), [opponent(level), style] * 2).points) == 26


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("suit", range(4))
def test_passes_from_a_hand_of_one_suit(level: Level, suit: int) -> None:
    hand = format_cards(DECK[13 * suit :][:13])
    assert len(passed(hand, level) & set(hand.split())) == 3


@pytest.mark.parametrize("level", FROM_NORMAL)
def test_ducks_a_trick_with_the_queen_in_it(level: Level) -> None:
    hand = "QD 4D 9C JC 4S 5S 6H 8H TH JH"
    assert played(f"{TWO_SCORERS} TD QS 3D", hand, level) == "4D"


@pytest.mark.parametrize("level", FROM_NORMAL)
def test_drops_the_queen_under_the_ace(level: Level) -> None:
    assert played(f"{TWO_SCORERS} AS", "KS QS 9C JC 4D 5D 9D 6H 8H TH", level) == "QS"


@pytest.mark.parametrize("level", FROM_HARD)
def test_spoils_a_moon_with_the_last_card(level: Level) -> None:
    history = f"{ONE_SCORER}  KS 4S 5S 6S  QD 8D 9D TD  5H JD 7S"
    assert played(history, "9H 2H 8S 9S", level) == "9H"


@pytest.mark.parametrize("level", FROM_HARD)
@pytest.mark.parametrize(
    "hand",
    [
        "2H QH KH AH 3C 7C 9C 4D 8D TD 3S 5S 9S",
        "2H KH AH 3C 4C 7C 9C 2D 4D 8D 3S 5S 9S",
        "2H JH KH 2C 5C 8C JC 3D 6D 9D 4S 7S KS",
    ],
)
def test_keeps_the_two_of_hearts(level: Level, hand: str) -> None:
    assert "2H" not in passed(hand, level)


def test_easy_throws_a_penalty_card_when_it_cannot_follow() -> None:
    hand = "5C 6C 7C 8C 9C 2S 3S 4S 5S 6S 7S 4H"
    assert played(f"{OPENING} 5D", hand, Level.EASY) == "4H"


def test_normal_passes_top_spades_and_hearts() -> None:
    assert passed("AC KC 3C AD KD 4D 2H 5H JH 2S 3S QS KS", Level.NORMAL) == {"QS", "KS", "JH"}


@pytest.mark.parametrize("level", RULE_BASED)
def test_takes_a_clean_trick_high_but_not_with_the_queen(level: Level) -> None:
    hand = "2S JS QS 5C 6C 2D 3D 4D 2H 3H 4H 5H"
    assert played(f"{OPENING} 5S 6S 7S", hand, level) == "JS"


def test_hard_passes_unguarded_top_spades() -> None:
    assert passed("3S QS KS AS 2C 5C 9C 3D 6D TD 3H 6H 9H") == {"QS", "KS", "AS"}


def test_hard_keeps_a_well_guarded_queen() -> None:
    assert "QS" not in passed("2S 4S 6S 8S 9S QS 5C KC 4D AD 3H 9H KH")


def test_hard_passes_to_make_a_void() -> None:
    assert passed("7D 9D JD 2C 3C 5C 7C QC 2S 5S 8S 2H 4H") == {"7D", "9D", "JD"}


def test_hard_flushes_the_queen() -> None:
    assert played(OPENING, "3S 7S 9S 5C 8C 9C 3D 6D 9D TD 4H 8H").endswith("S")


@pytest.mark.parametrize("top", ["QS", "KS", "AS"])
def test_hard_saves_the_spades_that_guard_a_top_one(top: str) -> None:
    assert not played(OPENING, f"2S 3S {top} 5C 8C 9C 3D 6D 9D TD 4H 8H").endswith("S")


def test_hard_does_not_lead_a_suit_that_nobody_else_has() -> None:
    history = "2C AC 4C 5C  KC 6C 7C 8C  QC 9C TC JC"
    assert played(history, "3C 8D 9D TD JD 2H 5H 7H 9H KS").endswith("D")


def test_hard_does_not_lead_a_winner_into_a_void() -> None:
    history = "2C AC 3C 4C  5C 2D 6C 7C  8C 9C 3D TC"
    view = turn(history, "KC 7D 8D 9D TD JD 2H 5H 7H KS")
    know = Knowledge(view, legal_plays(view))
    assert view.holders(Card.parse("QC")) == (0, 1)
    assert know.risk(Card.parse("KC")) > know.risk(Card.parse("7D"))
    assert str(hard.choose_play(view)).endswith("D")


def test_hard_remembers_where_it_passed_the_queen() -> None:
    view = turn(f"{OPENING} 5S 6S", "2S KS 5C 6C 2D 3D JD 9D 2H 3H 4H 5H")
    view = replace(view, passed=parse_cards("AD AH QS"), received=parse_cards("2D 9D JD"))
    already_played = replace(view, direction=Direction.RIGHT)
    yet_to_play = replace(view, direction=Direction.LEFT)
    assert str(hard.choose_play(already_played)) == "KS"
    assert str(hard.choose_play(yet_to_play)) == "2S"


def test_hard_throws_the_ace_of_spades_only_while_the_queen_is_out() -> None:
    hand = "AS 2S 3S 4S 9H KH 2D 3D 4D 5D"
    assert played(f"{TWO_SCORERS} 9C TC", hand) == "AS"
    assert played(f"{TWO_SCORERS} 9C QS", hand) == "KH"


def test_hard_passes_its_losers_for_a_moon() -> None:
    assert passed("AH KH QH JH TH AS KS QS AC KC 3D 4D 5D") == {"3D", "4D", "5D"}


def test_hard_shoots_the_moon_with_a_strong_hand() -> None:
    strong = parse_cards("AH KH QH JH TH AS KS QS AC KC QC AD 3D")
    rest = [card for card in DECK if card not in strong]
    position = Round.start([strong, rest[::3], rest[1::3], rest[2::3]], Direction.NONE)
    assert play_round(position, [hard, normal, normal, normal]).points == (26, 0, 0, 0)


def test_hard_gives_up_the_moon_once_another_seat_has_a_point() -> None:
    hand = "AH KH QH JH TH AS KS QS AD 3D KC"
    assert played("2C 3C 4C AC  5C 6C 7C 8C  9D 2H", hand) == "AD"
    assert played("2C 3C 4C AC  5C 6C 3H 8C  9D 2H", hand) == "3D"


def test_hard_lets_hearts_go_when_no_moon_threatens() -> None:
    assert played(f"{TWO_SCORERS} 5H 6H 7H", "9H 4H 9C JC 4D 5D 9D 2S 3S 4S") == "4H"


def test_hard_keeps_its_best_heart_from_a_shooter() -> None:
    assert played(f"{ONE_SCORER}  QD 8D 9D", "KH 2H 7S 8S 9S TS") != "KH"


def test_hard_gives_a_heart_to_a_third_seat() -> None:
    assert played(f"{ONE_SCORER}  8D QD 9D", "2H 7S 8S 9S TS KS") == "2H"


def test_hard_answers_a_forced_play() -> None:
    position = play_round(start(4), [normal] * 4).rewound(51)
    view = position.view(position.turn)
    assert (hard.choose_play(view),) == legal_plays(view)


@pytest.mark.parametrize("level", RULE_BASED)
def test_stays_as_close_under_as_it_can(level: Level) -> None:
    assert played(f"{TWO_SCORERS} 9D", "2D 5D 7D 9C JC 2S 3S 4S 6H 8H", level) == "7D"


def test_normal_does_not_lead_a_suit_that_nobody_else_has() -> None:
    view = play_round(deal_round("n21", 1), [normal] * 4).rewound(28).view(2)
    dead = [card for card in view.hand if not view.out[card.suit]]
    assert (format_cards(dead), view.trick) == ("7D 8D", ())
    assert normal.choose_play(view) not in dead


# House rules.


@pytest.mark.parametrize("level", RULE_BASED)
@pytest.mark.parametrize(
    "rules", ["jack,no-tricks,lead-hearts,rounds-1", "first-trick-points,spare-queen,to-25,jack"]
)
def test_plays_legally_under_house_rules(level: Level, rules: str) -> None:
    for number in range(1, 9):
        position = deal_round("house", number, rules=Rules.parse(rules))
        assert play_round(position, [opponent(level), opponent(Level.EASY)] * 2).is_over


@pytest.mark.parametrize("level", RULE_BASED)
def test_keeps_the_jack_and_its_catchers_in_the_pass(level: Level) -> None:
    hand = "JD KD AD 2C 3C 5C 7C 9C 2S 5S 8S 2H 4H"
    assert passed(hand, level) == {"JD", "KD", "AD"}
    assert not passed(hand, level, "jack") & {"JD", "KD", "AD"}


@pytest.mark.parametrize("level", RULE_BASED)
@pytest.mark.parametrize(
    ("history", "hand", "card"),
    [
        ("5D 6D 7D", "2D JD AD 9C JC 2S 3S 4S 6H 8H", "JD"),  # cashes it when last
        ("5D 6D 9H", "2D JD AD 9C JC 2S 3S 4S 6H 8H", "JD"),  # even for a heart
        ("", "JD QD KD AD 9C JC 2S 3S 6H 8H", "JD"),  # leads it when nothing can beat it
        ("5D JD", "2D AD 9C JC 2S 3S 4S 5S 6H 8H", "AD"),  # captures it
        ("5D JD QS", "2D AD 9C JC 2S 3S 4S 5S 6H 8H", "2D"),  # but not with the queen
        ("KD", "2D JD 9C JC 2S 3S 4S 5S 6H 8H", "2D"),  # does not drop it under a catcher
        ("KD QS 3D", "JD AD 9C JC 2S 3S 4S 5S 6H 8H", "JD"),  # unless to duck the queen
        ("5S", "2D JD QD KD AD 9C 4D 5D 6D 4H", "9C"),  # throws neither it nor a catcher
    ],
)
def test_plays_for_the_jack(level: Level, history: str, hand: str, card: str) -> None:
    assert played(f"{TWO_SCORERS} {history}", hand, level, "jack") == card


@pytest.mark.parametrize("level", RULE_BASED)
def test_ducks_a_clean_trick_to_take_none(level: Level) -> None:
    history = f"{TWO_SCORERS}  AD 2D 3D 4D  KD 5D 6D 7D  5S 6S 7S"
    hand = "2S 3S 4S 8S 4H 5H 6H 7H"
    assert played(history, hand, level) == "8S"
    assert played(history, hand, level, "no-tricks") == "4S"


@pytest.mark.parametrize("level", RULE_BASED)
def test_throws_the_queen_on_the_first_trick_if_it_may(level: Level) -> None:
    hand = "QS 2S 3S 4S 2D 3D 4D 5D 9D 2H 3H 4H 5H"
    assert played("2C", hand, level, "first-trick-points") == "QS"


@pytest.mark.parametrize("level", RULE_BASED)
@pytest.mark.parametrize(
    ("rules", "hand"),
    [
        ("lead-hearts", "2H 3H 4H 5H 6H 7H 8H 9H TH JH AS KS"),
        ("spare-queen", "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH QS"),
    ],
)
def test_leads_an_early_heart_if_it_may(level: Level, rules: str, hand: str) -> None:
    assert played(OPENING, hand, level, rules).endswith("H")


def test_hard_does_not_shoot_a_moon_that_loses_the_game() -> None:
    hand = tuple(sorted(parse_cards("AH KH QH JH TH AS KS QS AC KC 3D 4D 5D")))
    view = SeatView(0, hand, Direction.LEFT, scores=(70, 10, 80, 20))
    assert format_cards(sorted(hard.choose_pass(view))) != "3D 4D 5D"
    safe = replace(view, rules=Rules.parse("moon-safe"))
    assert format_cards(sorted(hard.choose_pass(safe))) == "3D 4D 5D"
    view = turn("2C 3C 4C AC  5C 6C 7C 8C  9D 2H", "AH KH QH JH TH AS KS QS AD 3D KC")
    scores = tuple(
        70 if seat == view.seat else 80 if seat % 2 != view.seat % 2 else 0 for seat in range(4)
    )
    assert str(hard.choose_play(replace(view, scores=scores))) == "3D"


# Stopping a moon.


def test_hard_suspects_a_seat_that_leads_high() -> None:
    hand = "4H 9H KH 9C JC 2S 3S 4S 5S 6S"
    assert suspect(turn(f"{OPENING}  AD 2D 3D 4D  KD 5D 6D 7D  QD", hand)) == 3
    assert suspect(turn(f"{OPENING}  5D 2D 3D 4D  9D 6D 7D 8D  TD", hand)) is None


def test_hard_suspects_a_seat_that_passes_low() -> None:
    view = turn(f"{OPENING} 9D", "2H 9H KH 5C 9C JC 2S 3S 4S 5S 6S AS")
    view = replace(view, direction=Direction.LEFT)
    assert suspect(replace(view, received=parse_cards("2H 2S 3S"))) == 3
    assert suspect(replace(view, received=parse_cards("KH JC AS"))) is None


def test_hard_suspects_a_seat_that_discards_low() -> None:
    history = f"{OPENING}  7D 2S 8D 9D  TD JD 3S 2D  7S 9S"
    assert suspect(turn(history, "4H 9H KH 5C 9C JC 4S 5S 6S 8S")) == 0


def test_hard_keeps_its_best_heart_before_any_heart_falls() -> None:
    history = f"{OPENING}  AD 2D 3D 4D  KD 5D 6D 7D  QD"
    assert played(history, "4H AH 5C 6C 9C 2S 3S 4S 5S 6S") != "AH"


def test_hard_keeps_its_best_heart_from_a_seat_with_only_the_queen() -> None:
    history = f"{OPENING}  5D 2D 3D QS  8D 6D 7D"
    assert played(history, "4H AH 5C 6C 9C 2S 3S 4S 5S 6S 7S") != "AH"


def test_hard_keeps_a_stopper_in_a_side_suit() -> None:
    assert played(f"{ONE_SCORER}  QD 8D 9D", "KS 4S 5S 6S 7S JC") != "KS"


def test_hard_completes_a_moon_only_to_win_the_game() -> None:
    history = "2C AC 3C 4C  AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH  JH 5C 6C 7C  AD 2D 3D"
    view = turn(history, "QS 2S 3S 4S 8C 9C TC JC")
    assert str(hard.choose_play(view)) != "QS"
    assert str(hard.choose_play(replace(view, scores=(10, 60, 80, 50)))) == "QS"
