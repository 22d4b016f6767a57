import pytest
from rig import NEARLY_OVER, Rig, dialog_markup, find_game, pick, rename, saved

from hearts import legal_plays
from hearts.app.settings.values import Back, Felt, Shading
from hearts.app.table.controls import CardAction
from hearts.app.table.preferences import SuitOrder
from hearts.app.table.seats import Mood, seats
from hearts.app.table.sounds import Sound
from hearts.app.table.state import Beat, Moment
from hearts.engine.cards import QUEEN_OF_SPADES, SUIT_LETTERS
from hearts.engine.shape import FOUR_SEATS
from hearts.engine.tricks import full_tricks, winning_play


def each_beat(rig):
    while rig.beat is not Beat.SCORING:
        yield rig.state.table
        rig.tick() if rig.timers else rig.act()


def test_every_comfort_setting_outlasts_a_reload():
    switches = ("large_print", "waits_for_tap", "plays_forced", "one_tap", "counter")
    rig = Rig().change(**dict.fromkeys(switches, True), shading=Shading.OFF, volume=30)
    rig.change(suit_order=SuitOrder.BRIDGE, felt=Felt.WINE, back=Back.BLUE).do(rename(2, " Ann "))
    again = Rig(rig.storage).act()
    assert again.state.settings == rig.state.settings != Rig().state.settings
    assert (again.state.table.names[2], again.volume) == ("Ann", 0.3)


def test_the_addresses_names_and_felt_come_first():
    rig = Rig(names=",Bo", felt="123").do(rename(1, "Ann"), rename(2, "Cy")).change(felt=Felt.BLUE)
    assert ([*map(str, rig.state.table.names)][1:], rig.state.options.felt) == (
        ["Ann", "Bo", "Noa"],
        "#112233",
    )


def test_a_trick_waits_for_a_tap():
    rig = Rig(deal="test").change(waits_for_tap=True).act().settle().act().settle()
    assert (rig.beat, len(rig.game.round.plays)) == (Beat.FULL_TRICK, 4)
    assert rig.do("hurry").beat is Beat.GATHERING


def test_a_forced_card_plays_itself_and_no_other_does():
    rig = Rig(deal="test").change(plays_forced=True)
    asked = [len(table.choices) for table in each_beat(rig) if table.is_choosing_card]
    assert min(asked) > 1
    assert rig.game == Rig(deal="test").play_round().game


@pytest.mark.parametrize("one_tap", [False, True])
def test_one_tap_plays_only_when_asked(one_tap):
    rig = Rig(deal="test").change(one_tap=one_tap).act().settle()
    card = rig.state.table.choices[0]
    assert (card not in rig.do(pick(card, CardAction.TAP)).state.table.hand) == one_tap


@pytest.mark.parametrize("order", SuitOrder)
def test_the_suit_order_applies_at_once(order):
    hand = Rig(deal="test").change(suit_order=order).state.table.hand
    assert "".join(dict.fromkeys(SUIT_LETTERS[card.suit] for card in hand)) == order


def test_seats_show_only_what_has_been_played():
    rig, moods = Rig(deal="moments"), set()
    for table in each_beat(rig):
        tricks = table.view.tricks
        for number, seat in enumerate(seats(table)):
            won = [
                t
                for t in full_tricks(table.settled_plays, FOUR_SEATS)
                if winning_play(t).seat == number
            ]
            assert {*seat.taken} == {card for trick in won for _, card in trick if card.points}
            plays = table.view.plays
            failed = {
                plays[at - at % 4].card.suit
                for at, (player, card) in enumerate(plays)
                if player == number and card.suit is not plays[at - at % 4].card.suit
            }
            assert number == 0 or {*seat.voids} >= failed
            assert number == 0 or not {*seat.voids} & {c.suit for c in rig.game.round.hands[number]}
            if seat.mood in (Mood.STUNG, Mood.PLEASED):
                assert QUEEN_OF_SPADES in [card for _, card in tricks[-1]]
            moods.add(seat.mood)
    assert moods >= {Mood.CALM, Mood.THINKING, Mood.STUNG}


def test_the_counter_names_no_card_that_the_player_has_seen():
    rig = Rig(deal="test").change(counter=True).act().settle().act().settle()
    position = rig.game.round
    out = 52 - len(position.plays) - len(position.hands[0])
    markup = dialog_markup(rig.do("counter").state)
    assert markup.count("<i>") - markup.count("<i></i>") == out


def test_the_queen_and_broken_hearts_have_a_moment_that_a_tap_ends():
    rig, seen = Rig(deal="moments"), []
    for table in each_beat(rig):
        if table.moment:
            seen.append(table.moment)
            assert rig.do("hurry").state.table.moment is not table.moment
    assert sorted(seen) == [Moment.HEARTS, Moment.QUEEN]


def test_a_moon_and_the_end_have_a_moment_before_the_scoreboard():
    def is_moon(game):
        position = game.round
        if len(position.plays) != 51 or position.turn != 0:
            return False
        after = game.play(position.hands[0][0])
        return after.round.shooters and not after.is_over

    for game, moment in ((find_game(is_moon), Moment.MOON), (NEARLY_OVER, Moment.END)):
        rig = Rig(saved(game)).act()
        while rig.beat is not Beat.CELEBRATING:
            rig.tick()
        assert (rig.state.table.moment, rig.dialog) == (moment, None)
        assert (Sound.MOON in rig.sounds) == (moment is Moment.MOON)
        assert rig.do("hurry").dialog == "scoreboard"


def test_playing_a_forced_card_applies_at_once_but_never_begins_a_game():
    assert not Rig(deal="2", rules="no-pass").change(plays_forced=True).settle().is_under_way
    game = find_game(
        lambda g: g.round.plays and g.round.turn == 0 and len(legal_plays(g.round.view(0))) == 1
    )
    rig = Rig(saved(game)).change(plays_forced=True)
    assert rig.beat is Beat.THINKING
    assert rig.change(plays_forced=False).settle().game == game
