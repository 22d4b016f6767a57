from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rig import PHONE, Rig

from hearts.app.table.layout import CARD_RATIO, Box, front_row
from hearts.app.table.preferences import arranged
from hearts.app.table.state import Beat
from hearts.engine.cards import DECK, parse_cards


def shared(a, b):
    """How far two boxes overlap, across and down."""
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return across, min(a.y + a.height, b.y + b.height) - max(a.y, b.y)


def outline(layout, place):
    width = layout.card_width * place.scale
    height = width * CARD_RATIO
    return Box(place[0] - width / 2, place[1] - height / 2, width, height)


@given(st.integers(100, 1500), st.integers(64, 900))
def test_a_trick_fits_any_area_and_its_cards_never_touch(width, height):
    layout = PHONE._replace(trick=Box(50, 50, width, height))
    trick = [outline(layout, layout.in_trick(seat)) for seat in range(4)]
    assert all(shared(card, layout.trick) == pytest.approx(card[2:], abs=0.5) for card in trick)
    assert not any(min(shared(a, b)) > 0.5 for a, b in combinations(trick, 2))


@pytest.mark.parametrize("deal", ["rows", "test", "hearts", "suits"])
def test_the_rows_change_only_between_tricks_and_become_one_as_soon_as_that_fits(deal):
    rig, rows, changes = Rig(deal=deal).act().settle(), {}, 0
    while rig.beat is not Beat.SCORING:
        sprites, table = rig.state.scene(PHONE).sprites, rig.state.table
        assert sorted(sprites) == list(DECK)
        slots = {card: sprites[card].place for card in table.hand}
        assert all(abs(slot.in_two) <= 3 for slot in slots.values())
        now = {card: slot.is_in_front for card, slot in slots.items()}
        if any(rows.get(card, row) != row for card, row in now.items()):
            assert rig.beat is Beat.GATHERING
            changes += 1
        if len(table.settled_plays) >= 24:
            assert all(now.values())
        rows = now
        rig.tick() if rig.timers else rig.act()
    assert changes in (1, 2)


def test_the_rows_part_between_suits_as_soon_as_they_can_and_then_stay():
    slots = parse_cards("2C 3C 4C 5C 6C 2D 3D 4D 5D 2S 3S 2H 3H")
    assert front_row(slots, ()) == slots[7:]
    assert front_row(slots, parse_cards("2H")) == slots[5:]
    assert front_row(slots, parse_cards("2H 2C 3C 4C")) == slots[5:]


def test_received_cards_are_marked_until_the_first_play():
    def marked():
        return {c for c, s in rig.state.scene(PHONE).sprites.items() if "received" in s.marks}

    rig = Rig().act().settle()
    assert marked() == {*rig.game.round.passes[3]}
    rig.act()
    assert marked() == set()


@pytest.mark.parametrize("hand", ["2C 2D 2S 2H", "2D 2C 2H", "2C 2H 2S", "2D 2S 2H", "2C 2D 2S"])
def test_colours_alternate_in_the_hand(hand):
    assert arranged(sorted(parse_cards(hand))) == parse_cards(hand)
