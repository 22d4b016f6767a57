import re
from urllib.parse import parse_qsl

import pytest
from rig import MemoryStorage, Rig, choose_rules, dialog_markup, enter_deal, find_game, pick, saved

from hearts import Level, Rules
from hearts.app.table.narration import prompt
from hearts.app.table.sounds import Sound
from hearts.app.table.state import Beat
from hearts.engine.certainty import is_decided
from hearts.engine.rules import OMNIBUS, QUICK, STANDARD
from web.input.targets import field_intent


def words_of(rig):
    return " ".join(re.sub("<[^>]+>", " ", dialog_markup(rig.state)).split())


def started(rig, rules):
    return rig.do("new-game", choose_rules(rules), "confirm-new-game").settle()


def test_a_choice_is_remembered_and_a_game_keeps_its_rules():
    rig = Rig()
    assert (rig.dialog, rig.game.rules) == (None, STANDARD)
    rig.do("new-game", choose_rules(OMNIBUS), "close")
    assert (rig.state.settings.rules, rig.game.rules) == (OMNIBUS, STANDARD)
    started(rig, QUICK).act()
    assert Rig(MemoryStorage(rig.storage), rules="jack").game.rules == QUICK
    rig = Rig(rig.storage, online=False).play_game()
    assert (len(rig.game.rounds), rig.messages[-1]["rules"]) == (4, ["rounds-4"])
    assert rig.do("continue").game.rules == QUICK


def test_every_rule_can_be_reached_in_the_dialog():
    rig = Rig().do(
        "new-game", *(field_intent(f"rules:{each}", "other") for each in ("length", "house"))
    )
    wanted = Rules.parse(
        "jack,no-tricks,queen-breaks,lead-hearts,spare-queen,first-trick-points,moon-safe,"
        "no-hold,to-250,play-off"
    )
    for word in wanted.words:
        offered = re.findall('value="([^"]*)"', dialog_markup(rig.state))
        target = {*rig.state.settings.rules.words, word}
        rig.do(field_intent("rules:any", next(v for v in offered if {*v.split(",")} == target)))
    assert rig.do("confirm-new-game").game.rules == wanted


def test_a_link_carries_its_rules_whatever_the_friend_usually_plays():
    for rules in (Rules.parse("jack,to-50"), STANDARD):
        mine = started(Rig(), rules).do("deals").do("copy")
        friend = Rig(started(Rig(), QUICK).storage, **dict(parse_qsl(mine.clipboard[1:])))
        assert (friend.game, friend.state.settings.rules == QUICK) == (mine.game, not rules.words)


def test_the_same_deal_under_other_rules_is_another_game():
    storage = Rig(deal="same").act().storage
    assert Rig(storage, deal="same", rules="jack").dialog == "which-deal"


def test_the_address_gives_an_unbegun_game_its_rules_and_names_a_bad_word():
    rig = Rig(Rig().act().do("new-game", "confirm-new-game").storage, rules=" No-Pass ")
    assert (str(rig.game.rules), rig.settle().state.table.is_choosing_card) == ("no-pass", True)
    assert "“joker” is not a rule" in Rig(rules="jack,joker").notice
    assert "“to-50” and “rounds-4” conflict" in Rig(rules="to-50,rounds-4").notice


def test_a_choice_of_rules_outlasts_the_address():
    rig = started(Rig(rules="jack"), STANDARD)
    assert (rig.parameters, rig.game.rules, Rig(rig.storage).game.rules) == ({}, STANDARD, STANDARD)


def test_the_record_keeps_standard_games_apart_and_holds_negative_points():
    rules = Rules.parse("jack,rounds-1")
    rig = Rig(saved(find_game(lambda game: game.is_over and game.totals[0] < 0, rules=rules)))
    statistics = Rig(MemoryStorage(rig.settle().storage)).statistics
    points = {column[1:]: tally.points for column, tally in statistics.tallies.items()}
    assert points == {(Level.NORMAL, False, True): rig.game.totals[0]}
    shown = words_of(rig.do("record", "levels"))
    assert ("House rules, without" in shown, "Standard" in shown) == (True, False)


@pytest.mark.parametrize("words", ["", "jack"])
def test_the_jack_has_a_moment_only_where_he_scores(words):
    rig = Rig(deal="jack", rules=words).play_round()
    assert rig.sounds.count(Sound.JACK) == bool(words)
    assert sum(
        " take" in line and "will" not in line and "worth −10" in line for line in rig.spoken
    ) == bool(words)
    assert ("jack of diamonds" in dialog_markup(rig.state)) == bool(words)


@pytest.mark.parametrize(
    ("words", "breaker"),
    [("", "of hearts"), ("queen-breaks", "queen of spades"), ("lead-hearts", None)],
)
def test_hearts_break_as_the_rules_say(words, breaker):
    def queen_came_first(game):
        penalties = [card.points for _, card in game.round.plays if card.points]
        return penalties == [13]

    game = find_game(queen_came_first, rules=Rules.parse(words))
    rig = Rig(saved(game.with_round(game.round.rewound(len(game.round.plays) - 1))))
    while len(rig.game.round.plays) < len(game.round.plays):
        rig.tick() if rig.timers else rig.do(pick(game.round.plays[-1].card))
    breaking = [line for line in rig.play_round().spoken if "Hearts are broken" in line]
    assert [breaker in line for line in breaking] == ([True] if breaker else [])


def test_finish_waits_for_the_jack_and_says_that_he_comes_with_the_rest():
    def at_players_turn(wanted):
        def fits(game):
            position = game.round
            view = position.view(0)
            is_open = view.takings.jack is None and len(view.hand) > 1
            return position.plays and position.turn == 0 and is_open and wanted(view)

        return Rig(saved(find_game(fits, rules=OMNIBUS))).state.table

    assert not at_players_turn(lambda view: sum(view.points) == 26 and view.trick).can_finish
    sentence = str(prompt(at_players_turn(is_decided)))
    assert re.fullmatch("You will take the rest.*is worth −10 points.", sentence)


@pytest.mark.parametrize(
    ("words", "said", "unsaid"),
    [
        ("", "every fourth round has none", "jack of diamonds"),
        ("jack", "worth −10", "Standard"),
        ("no-pass", "No cards are passed", "give any three|Pass the ace"),
        ("lead-hearts", "led at any time", "cannot lead a heart|are closed"),
        ("queen-breaks,spare-queen", "breaks hearts too", "does not break|must lead her"),
        ("first-trick-points", "may be played on the first", "may not play a heart"),
        ("moon-subtracts", "26 points off your total", "everyone else 26"),
        ("to-50,play-off", "reaches 50", "100|share the win"),
        ("rounds-1", "after 1 round wins.", "reaches"),
    ],
)
def test_the_help_tells_the_rules_in_play(words, said, unsaid):
    shown = words_of(Rig(rules=words).do("help"))
    assert (said in shown, re.findall(unsaid, shown)) == (True, [])


def test_the_scoreboard_tells_of_a_play_off_and_of_a_moon_that_subtracts():
    def scoreboard(words, wanted):
        game = find_game(lambda g: g.round.is_over and wanted(g), rules=Rules.parse(words))
        return words_of(Rig(saved(game)))

    assert "tied, so play goes on" in scoreboard("rounds-1,play-off", lambda g: not g.is_over)
    assert "0 0 −26 0" in scoreboard("moon-subtracts", lambda game: 26 in game.round.points)


@pytest.mark.parametrize(
    "words", ["jack,no-tricks,rounds-1", "no-pass,lead-hearts,moon-safe,to-25"]
)
def test_following_the_hints_costs_nothing_under_house_rules(words):
    rig = Rig(deal="hints", rules=words)
    while rig.settle().beat is not Beat.SCORING:
        rig.do(*map(pick, rig.do("hint").settle().state.table.hint.cards), "pass")
    review = rig.do("review").settle().review
    assert {choice.cost for choice in review.choices} == {0}


@pytest.mark.parametrize("rules", [STANDARD, Rules.parse("jack,rounds-4")])
def test_new_game_sends_its_choices_as_a_link(rules):
    mine = Rig().do("new-game", "opponents hard", field_intent("rules:any", str(rules)))
    link = mine.do("send-rules", "copy").clipboard
    assert mine.do("close").dialog == "choose-rules"
    friend = Rig(started(Rig(), Rules.parse("no-pass")).storage, query=link[1:])
    assert (friend.game.level, friend.game.rules, friend.notice) == (Level.HARD, rules, "")
    pasted = Rig().do(*enter_deal(link)).game
    assert (pasted.level, pasted.rules) == (Level.HARD, rules)


def test_a_seat_opens_the_scores_and_the_title_the_rules():
    rig = Rig(deal="scores", rules="jack").play_round().act().settle()
    assert "Total " + " ".join(map(str, rig.game.totals)) in words_of(rig.do("scores"))
    assert "worth −10" in words_of(rig.do("close", "this-game"))
