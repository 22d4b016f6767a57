"""The app at tables of three, five and six, and with partners."""

import re

import pytest
from rig import MemoryStorage, Rig, choose_rules, dialog_markup, export_of, import_file, screen

from hearts import Rules
from hearts.app.table.layout import CARD_RATIO
from hearts.app.table.scene import HAND

WORDS = "players-3", "players-5", "players-6", "partners"
at_each_table = pytest.mark.parametrize("word", WORDS)


def words_of(rig):
    return " ".join(re.sub("<[^>]*>", " ", dialog_markup(rig.state)).split())


@at_each_table
def test_a_game_with_hints_is_saved_reviewed_counted_and_exported(word):
    rules = Rules.parse(f"{word},rounds-2,jack")
    rig = Rig(deal="tables", level="expert", rules=str(rules), speed="instant").load_coach()
    assert {name for name, _ in rig.fetches} == {f"policy-{word}.bin", f"costs-{word}.bin"}
    while not rig.settle().game.is_over:
        if not rig.game.round.is_over:
            assert rig.do("hint").state.table.hint.reason
        if len(rig.game.round.tricks) == 3:
            assert Rig(MemoryStorage(rig.storage), online=False).game == rig.game
        rig.act()
    assert len(rig.messages[-1]["totals"]) == len(rig.state.seat_names) == rules.players
    assert len(rig.do("review").settle().state.dialog.story) > 1
    for step in rig.review.steps:
        assert words_of(rig.do(f"go-to {step}"))
    other = Rig().do(import_file(export_of(rig.do("close"))))
    (((table, *_column), tally),) = other.statistics.tallies.items()
    assert (table, len(tally.places), tally.points) == (
        rules.table,
        rules.shape.sides,
        rig.game.totals[0],
    )
    assert rig.puzzles.own_puzzles == ()


@pytest.mark.parametrize("size", [3, 4, 5, 6])
@pytest.mark.parametrize("page", [(320, 568), (390, 844), (1280, 400)])
def test_a_tricks_cards_lie_apart_within_its_area(size, page):
    layout = screen(*page)
    layout = layout._replace(seats=layout.seats[:1] * size)
    places, area = [*map(layout.in_trick, range(size))], layout.trick
    width = layout.card_width * places[0].scale
    height = width * CARD_RATIO
    for at, (x, y, _scale) in enumerate(places):
        assert area.x <= x - width / 2 < x + width / 2 <= area.x + area.width
        assert area.y <= y - height / 2 < y + height / 2 <= area.y + area.height
        assert all(abs(x - other.x) > width or abs(y - other.y) > height for other in places[:at])


def test_seventeen_cards_lie_in_two_rows_of_at_most_nine():
    rig = Rig(deal="rows", rules="players-3", speed="instant")
    layout = screen(390, 844)._replace(seats=screen(390, 844).seats[:3])
    while not rig.settle().game.round.is_over:
        slots = [
            each.place for each in rig.state.scene(layout).sprites.values() if each.zone == HAND
        ]
        front = sum(slot.is_in_front for slot in slots)
        assert max(front, len(slots) - front) <= slots[0].row <= 9
        rig.act()


def test_new_game_asks_who_plays_and_keeps_the_other_rules():
    rig = Rig().do("new-game", choose_rules("jack,no-tricks,to-50"))
    values = re.findall(r'name="rules:table" value="([^"]*)"', dialog_markup(rig.state))
    assert values == [
        *(
            f"jack,no-tricks,to-50{table}"
            for table in (",players-3", "", ",players-5", ",players-6")
        ),
        "jack,to-50,partners",
    ]
    rig.do(choose_rules(values[2]))
    assert "Each player has 10 cards. The deck has no 2♣ or 2♦." in words_of(rig)
    assert len(rig.do("confirm-new-game").settle().state.table.hand) == 10
    for activity in ("daily", "puzzle", "lesson"):
        assert len(rig.do(activity).settle().state.seat_names) == 4


def test_the_opening_card_and_the_pass_are_told_as_the_table_has_them():
    rig = Rig(rules="players-6,no-pass", deal="1").settle().do("help")
    assert "The 4♣ starts." in words_of(rig)
    rig = Rig(rules="players-5").settle().do("help")
    assert "every third round has none" in words_of(rig)


def test_partners_have_one_column_and_win_together():
    rig = Rig(deal="pair", rules="partners,rounds-1", speed="instant").play_game()
    totals = dict(re.findall(r'data-total="(\d)"[^>]*>(\d+)', dialog_markup(rig.state)))
    assert totals == {str(seat): str(total) for seat, total in enumerate(rig.game.totals)}
    assert dialog_markup(rig.state).count('scope="col"') == 3
    heading = "You and Leo win!" if 0 in rig.game.winners else "Mia and Noa win"
    assert heading in words_of(rig)
    assert rig.history[0].own[0].place == (0 not in rig.game.winners)


def test_a_link_whose_rules_conflict_names_both_words():
    assert "“players-5” and “partners” conflict" in Rig(rules="partners,players-5").notice
