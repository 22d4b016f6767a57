import json
from hashlib import sha256

import pytest
from rig import GAME, MemoryStorage, Rig, saved

from hearts import Game
from hearts.app.core.ports import StorageError
from hearts.app.features.game.handover import Handover
from hearts.engine.cards import format_cards

HAND = Game.start("shown").round.hands[0]


def handover(raised=3, is_passed=False, deal="shown"):
    fields = {"hand": format_cards(HAND), "raised": format_cards(HAND[:raised]), "cursor": ""}
    return Handover.parse(json.dumps(fields | {"deal": deal, "isPassed": is_passed}))


def test_the_deal_and_its_raised_cards_are_taken_over_and_saved():
    rig = Rig(Rig(handover=handover(2), rules="jack").storage)
    assert (rig.game.deal, rig.state.table.raised, rig.game.rules.jack) == ("shown", HAND[:2], True)


def test_a_pass_is_made_once_and_is_not_asked_for_again():
    rig = Rig(handover=handover(is_passed=True)).settle()
    assert (rig.game.round.passes[0], rig.is_under_way) == (HAND[:3], True)
    assert not any(line.startswith("Pass three") for line in rig.spoken)


def test_a_game_that_another_tab_began_meanwhile_is_kept():
    begun = Rig(deal="other").act().settle()
    assert Rig(begun.storage, handover=handover(is_passed=True)).game == begun.game
    assert Rig(Rig(deal="other").storage, handover=handover()).game.deal == "shown"


@pytest.mark.parametrize("given", [handover(2, True), handover(4), handover(3, True, deal="")])
def test_what_is_not_a_pass_from_this_hand_is_dropped(given):
    rig = Rig(saved(Game.start("other")), handover=given)
    assert (rig.game.round.passes, rig.state.table.raised) == ((), ())


def test_the_picture_follows_the_saved_game_and_holds_no_other_hand():
    rig = Rig(deal="shown")
    while not rig.settle().game.round.is_over:
        picture = json.loads(rig.storage["opening"])
        assert picture["save"] == sha256(rig.storage[GAME].encode()).hexdigest()
        assert [card for card, *_ in picture["hand"]] == [*map(str, rig.state.table.hand)]
        assert bool(picture["pass"]) == rig.game.round.is_passing
        rig.act()
    assert "opening" not in rig.storage


def test_the_picture_gives_way_to_the_game_when_room_is_short():
    class Small(MemoryStorage):
        room = 10**6

        def write(self, key, text):
            if sum(map(len, {**self, key: text}.values())) > self.room:
                raise StorageError
            super().write(key, text)

    rig = Rig(Small(), deal="shown").settle()
    rig.storage.room = sum(map(len, rig.storage.values()))
    rig.play_until(lambda game: len(game.round.plays) > 20)
    assert (Rig(rig.storage).game, rig.notice) == (rig.game, "")
