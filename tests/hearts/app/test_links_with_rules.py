"""A link's level and rules, and those that the player has set up, are never dropped unasked."""

import json

import pytest
from rig import Rig, choose_rules

from hearts import Game, Rules
from hearts.app.features.game.handover import Handover
from hearts.engine.cards import format_cards
from web.input.targets import field_intent

HOUSE = Rules.parse("jack,rounds-1")
LINKS = [{"rules": "no-pass"}, {"level": "easy"}, {"deal": "mine", "level": "easy"}]


def terms(rig):
    return rig.game.level, rig.game.rules


def test_play_again_repeats_the_games_own_rules_and_level():
    storage = Rig(rules=str(HOUSE), level="hard").act().storage
    rig = Rig(storage).play_game().do("continue")
    assert (terms(rig), rig.game.is_over) == (("hard", HOUSE), False)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("answer", ["close", "confirm-new-game"])
def test_a_link_to_other_terms_asks_before_a_game_is_lost(link, answer):
    mine = Rig(deal="mine").act().settle()
    rig = Rig(mine.storage, **link)
    assert (rig.dialog, rig.game) == ("which-deal", mine.game)
    rig = Rig(rig.do(answer).storage, query=rig.query)
    linked = link.get("level", "normal"), Rules.parse(link.get("rules", ""))
    assert (rig.dialog, rig.game == mine.game) == (None, answer == "close")
    assert terms(rig) == (terms(mine) if answer == "close" else linked)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("is_saved", [False, True])
def test_a_pass_made_while_loading_keeps_its_terms_at_another_link(link, is_saved):
    hand = Game.start("mine").round.hands[0]
    early = {"hand": format_cards(hand), "raised": format_cards(hand[:3]), "cursor": ""}
    early |= {"deal": "" if is_saved else "mine", "isPassed": True, "level": "", "rules": ""}
    storage = Rig(deal="mine").storage if is_saved else None
    rig = Rig(storage, handover=Handover.parse(json.dumps(early)), **link)
    assert (rig.dialog, terms(rig)) == ("which-deal", ("normal", Rules()))
    assert rig.game.round.passes[0] == hand[:3]


def test_the_terms_of_a_link_to_play_with_friends_are_not_offered_as_a_game():
    mine = Rig().act().settle()
    rig = Rig(mine.storage, open="friends", rules="jack").settle()
    assert (rig.dialog, rig.state.settings.rules.jack) == ("friends", True)
    assert Rig(rig.storage, query=rig.query).dialog is None


@pytest.mark.parametrize("address", [{}, {"deal": "mine", "rules": "no-hold", "level": "easy"}])
def test_rules_that_were_set_up_and_sent_are_there_next_time(address):
    rig = Rig(**address).act().settle()
    game = rig.game
    rig.do("new-game", choose_rules(HOUSE), field_intent("opponents", "hard"))
    rig.do("send-rules", "copy", "close", "close")
    rig = Rig(rig.storage, query=rig.query)
    assert (rig.dialog, rig.game) == (None, game)
    dealt = rig.do("new-game", "confirm-new-game").game
    assert (dealt.level, dealt.rules) == ("hard", HOUSE)
