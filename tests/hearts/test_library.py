"""The library, as docs/library.md gives it."""

from inspect import Parameter, signature
from operator import attrgetter

import pytest

import hearts
from hearts import Card, Direction, Game, Level, Play, Refusal, Round, Rules, SeatView, Suit

# Each callable's parameters in order. A `?` marks one that may be left out.
SIGNATURES = {
    "Card": "suit rank",
    "Card.parse": "code",
    "Card.beats": "self winning",
    "Game": "deal level rounds",
    "Game.start": "deal level? rules?",
    "Game.pass_cards": "self cards",
    "Game.play": "self card",
    "Game.with_round": "self position",
    "Game.next_round": "self",
    "Level.parse": "name",
    "Play": "seat card",
    "Player.choose_pass": "self view",
    "Player.choose_play": "self view",
    "Round": "dealt direction totals_before hands passes? plays? rules? number?",
    "Round.start": "hands direction totals? rules?",
    "Round.pass_cards": "self cards",
    "Round.play": "self card",
    "Round.view": "self seat",
    "Rules": "jack? no_tricks? queen_breaks? lead_hearts? spare_queen? first_trick_points? moon? "
    "passing? end_total? rounds? play_off?",
    "Rules.parse": "text",
    "SeatView": "seat hand direction? passed? received? plays? scores? rules? number?",
    "dump_game": "game",
    "legal_plays": "view",
    "load_game": "text",
    "move": "position player",
    "opponent": "level",
    "parse_cards": "codes",
    "play_game": "game players",
    "play_round": "position players",
    "refusal": "view card",
}
# A whole round of the deal `0`.
RECORD = (
    '{"version":2,"deal":"0","level":"normal","rules":"","rounds":[{"passes":["QC KC KS",'
    '"JC QD AH",'
    '"KD QH AS","JH KH QS"],"plays":"2C AC TC KC 2S 4S 3S JS 5D 7D 4D 6D 8D 2D 3D QD 5S TS 8S KS '
    "4C 7C AS 8C 3C 5C JC QH 7S TH 6S QC 9D KD QS 9H 4H 6H 3H AH 9S AD KH 9C TD 7H JH 6C JD 5H 8H "
    '2H"}]}'
)


@pytest.mark.parametrize("name", SIGNATURES)
def test_the_documented_calls_fit(name):
    parameters = signature(attrgetter(name)(hearts)).parameters.values()
    found = [each.name + "?" * (each.default is not Parameter.empty) for each in parameters]
    documented = SIGNATURES[name].split()
    assert found[: len(documented)] == documented
    assert all(added.endswith("?") for added in found[len(documented) :])


def test_the_documented_names_are_public():
    others = {"HeartsError", "IllegalMoveError", "ParseError", "Refusal", "Suit"}
    assert {name.partition(".")[0] for name in SIGNATURES} | others <= {*hearts.__all__}


def test_enumerations():
    assert {suit.name: suit for suit in Suit} == {
        "CLUBS": 0,
        "DIAMONDS": 1,
        "HEARTS": 2,
        "SPADES": 3,
    }
    assert [*Level] == ["easy", "normal", "hard", "expert"]
    assert [*Direction] == ["left", "right", "across", "none"]
    assert [refusal.name for refusal in Refusal][:5] == [
        "NOT_IN_HAND",
        "TWO_OF_CLUBS_OPENS",
        "MUST_FOLLOW_SUIT",
        "NO_POINTS_ON_FIRST_TRICK",
        "HEARTS_NOT_BROKEN",
    ]


def test_errors_are_value_errors_made_from_a_sentence():
    for kind in (hearts.ParseError, hearts.IllegalMoveError):
        assert issubclass(kind, hearts.HeartsError)
        assert str(kind("why")) == "why"
    assert issubclass(hearts.HeartsError, ValueError)


def test_a_card():
    queen = Card.parse("QS")
    assert (queen.suit, queen.rank, queen.points, str(queen)) == (Suit.SPADES, 12, 13, "QS")
    assert [card.points for card in hearts.parse_cards("2H JD")] == [1, 0]


@pytest.mark.parametrize("text", [RECORD, RECORD.replace(":2,", ":1,").replace('"rules":"",', "")])
def test_a_record_of_either_version_loads_and_is_written_in_the_latest(text):
    game = hearts.load_game(text)
    assert (game.deal, game.level, len(game.rounds)) == ("0", Level.NORMAL, 1)
    assert (game.totals, game.winners, game.is_over) == ((0, 0, 12, 14), (), False)
    assert hearts.dump_game(game) == RECORD
    assert Game(game.deal, game.level, game.rounds) == game


def test_a_round_and_a_view():
    played = hearts.load_game(RECORD).round
    assert (played.points, played.scores, played.is_over) == ((0, 0, 12, 14),) * 2 + (True,)
    position = Round.start(Game.start("0").round.hands, played.direction, (1, 2, 3, 4))
    assert position.is_passing
    for cards in played.passes:
        position = position.pass_cards(cards)
    for _, card in played.plays[:34]:
        position = position.play(card)
    view = position.view(position.turn)
    assert view == SeatView(
        view.seat,
        position.hands[view.seat],
        Direction.LEFT,
        played.passes[view.seat],
        played.passes[view.seat - 1],
        played.plays[:34],
        (1, 2, 3, 4),
    )
    assert view.trick == (Play(2, Card.parse("9D")), Play(3, Card.parse("KD")))
    assert (view.points, view.hearts_broken, len(view.unseen)) == ((0, 0, 2, 0), True, 13)
    assert view.voids == (set(), {Suit.SPADES}, set(), {Suit.CLUBS, Suit.SPADES})


@pytest.mark.parametrize(
    "words",
    [
        "",
        "jack,no-tricks,queen-breaks,lead-hearts,spare-queen,first-trick-points,play-off",
        "moon-subtracts,pass-left,to-25",
        "moon-safe,no-hold,to-250",
        "no-pass,rounds-20",
    ],
)
def test_every_rule_word_is_read_and_written(words):
    assert str(Rules.parse(words)) == words
    assert (Rules.parse(words) == Rules()) == (not words)


def test_a_game_with_house_rules_is_played_and_written():
    rules = Rules.parse("jack,rounds-1")
    record = RECORD.replace('"rules":""', '"rules":"jack,rounds-1"')
    game = hearts.load_game(record)
    assert game.rules == game.round.rules == game.round.view(0).rules == rules
    assert (game.totals, game.winners, hearts.dump_game(game)) == ((0, 0, 2, 14), (0, 1), record)
    start, players = Game.start("0", Level.EASY, rules), [hearts.opponent("easy")] * 4
    passed = start.pass_cards(start.round.hands[0][:3]).round
    assert hearts.move(passed, players[1]).turn == 2
    assert hearts.play_game(start, players).round == hearts.play_round(start.round, players)


def test_what_may_be_played_and_why_not():
    view = SeatView(0, hearts.parse_cards("2C 3C"))
    assert hearts.legal_plays(view) == view.hand[:1]
    assert hearts.refusal(view, view.hand[1]) is Refusal.TWO_OF_CLUBS_OPENS
