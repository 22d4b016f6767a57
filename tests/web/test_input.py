import pytest
from hands import BACKDROP, FELT, Hands, button
from rig import NEARLY_OVER, Rig, saved

from hearts.app.table.state import Beat
from web.input.keys import key_intent, key_name
from web.input.targets import Target


def at_a_choice(**options):
    rig = Rig(deal="input", speed="instant", **options).act().settle().act().settle()
    return rig, Hands(rig), Target(card=rig.state.table.choices[0])


def held(rig):
    return len(rig.settle().state.table.hand)


@pytest.mark.parametrize("finger", [0, 1])
@pytest.mark.parametrize("closer", [BACKDROP, button("close")])
def test_a_double_press_that_closes_a_dialog_does_not_reach_the_card_behind(finger, closer):
    rig, hands, card = at_a_choice()
    hands.click(card, finger=1)
    before = rig.wait(1000).do("look-back").state.table
    hands.click(closer, finger=finger)
    rig.wait(120)
    hands.click(card, clicks=2, finger=finger)
    assert (rig.dialog, rig.state.table) == (None, before)
    rig.wait(1000)
    hands.click(card, finger=finger)
    assert held(rig) == 11


def test_any_run_of_clicks_plays_one_card():
    rig, hands, card = at_a_choice()
    for clicks in (1, 2, 3, 4):
        hands.click(card, clicks)
        card = Target(card=rig.wait(100).state.table.choices[0])
    assert held(rig) == 11


def test_a_double_click_that_opens_a_dialog_does_not_close_it_but_undo_repeats():
    rig, hands, _ = at_a_choice()
    hands.click(button("help"))
    hands.click(BACKDROP, clicks=2)
    assert rig.dialog == "help"
    rig.do("close").wait(1000)
    for clicks in (1, 2):
        hands.click(button("undo"), clicks)
    assert rig.game.round.is_passing


def test_a_press_that_began_inside_a_dialog_does_not_close_it():
    rig, hands, _ = at_a_choice()
    rig.do("deals")
    hands.down(FELT)
    hands.up()
    hands.activate(BACKDROP)
    assert rig.dialog == "deals"


@pytest.mark.parametrize("speed", ["normal", "fast", "instant"])
@pytest.mark.parametrize("gap", [30, 200, 450, 900])
def test_hurrying_the_last_trick_by_enter_leaves_the_result(speed, gap):
    rig = Rig(saved(NEARLY_OVER), speed=speed).do("step-cursor 1")
    hands = Hands(rig)
    while rig.dialog is None:
        hands.enter()
        rig.wait(gap)
    hands.enter()
    assert (rig.dialog, rig.game.is_over) == ("scoreboard", True)
    rig.wait(1500)
    hands.enter()
    assert len(rig.game.rounds) == 1


@pytest.mark.parametrize("finger", [0, 1])
def test_hurrying_the_last_trick_by_pressing_leaves_the_result(finger):
    rig = Rig(saved(NEARLY_OVER)).act()
    hands = Hands(rig)
    while rig.dialog is None:
        hands.click(FELT, finger=finger)
        rig.wait(500)
    hands.click(button("continue"), finger=finger)
    rig.wait(600)
    hands.click(button("continue"), finger=finger)
    assert rig.game.is_over
    rig.wait(1000)
    hands.click(button("continue"), finger=finger)
    assert not rig.game.is_over


def test_taps_count_while_another_finger_rests_on_the_felt():
    rig, hands, card = at_a_choice()
    hands.down(FELT, finger=1, at=(9, 9))
    for _ in range(2):
        hands.click(card, finger=2)
    assert held(rig) == 11
    hands.click(button("undo"), finger=2)
    assert held(rig) == 12


@pytest.mark.parametrize(("to", "left"), [((400, -150), 11), ((104, 85), 11), ((300, 100), 12)])
def test_a_card_dragged_to_the_middle_is_played_and_one_put_back_is_not(to, left):
    rig, hands, card = at_a_choice()
    hands.click(card, to=to)
    assert held(rig) == left


def test_a_click_with_no_press_plays_as_firefox_does_for_a_screen_reader():
    rig, hands, card = at_a_choice()
    hands.click(card)
    for left in (10, 9):
        hands.activate(Target(card=rig.wait(1000).state.table.choices[0]), clicks=1)
        assert held(rig) == left


@pytest.mark.parametrize(("framed", "left"), [(False, 11), (True, 12)])
def test_a_swipe_up_plays_a_card_only_outside_a_frame(framed, left):
    rig, hands, card = at_a_choice(framed=framed)
    hands.click(card, finger=1, to=(100, 0))
    assert held(rig) == left


def test_pressing_a_button_puts_the_cursor_away():
    rig, hands, _ = at_a_choice()
    assert rig.do("step-cursor 1").state.table.cursor
    hands.click(button("sound"))
    assert (rig.state.table.cursor, rig.beat) == (None, Beat.WAITING)


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        ("\u0437", "KeyP", "p"),
        ("P", "KeyR", "p"),
        ("Enter", "Enter", "enter"),
        ("?", "Digit7", "?"),
    ],
)
def test_letter_keys_work_on_any_layout(key, code, name):
    assert key_name(key, code) == name


def test_letter_keys_can_be_turned_off_and_leave_a_text_field_alone():
    rig = Rig()
    assert key_intent("m", Target(is_control=True, is_text_field=True), rig.state) is None
    state = Rig(rig.change(letter_keys=False).storage).state
    assert [key for key in "pmh?ltcsuf " if key_intent(key, FELT, state)] == [" "]
    assert " P " not in " ".join(rig.do("close").act().spoken)


def test_enter_twice_on_the_result_plays_no_card_in_the_next_game():
    rig = Rig(deal="twice", speed="instant", rules="no-pass,rounds-1", online=False)
    hands = Hands(rig.play_game().do("close").wait(2000))
    hands.enter()
    rig.wait(300).do("step-cursor 1")
    hands.enter()
    assert (rig.dialog, held(rig)) == (None, 13)


def test_a_second_enter_on_a_full_trick_leads_no_card():
    rig = Rig(deal="input", speed="fast")
    while not (rig.beat is Beat.FULL_TRICK and rig.game.round.turn == 0):
        rig.tick() if rig.timers else rig.act()
    hands, plays = Hands(rig.do("step-cursor 1")), rig.game.round.plays
    hands.enter()
    assert rig.wait(250).beat is Beat.WAITING
    hands.enter()
    assert rig.game.round.plays == plays


def test_no_stray_press_lifts_the_cover():
    rig = Rig(open="friends").settle().do("one-device", "deal-on-device").settle()
    hands = Hands(rig.do("show-hand"))
    rig.do(*rig.picks(-3))
    hands.click(button("pass"), finger=1)
    for _ in range(3):
        rig.wait(700)
        hands.click(button("show-hand"), finger=1)
        hands.enter()
        assert (rig.state.waits_for_guide, rig.state.table.hand) == (True, ())
    hands.click(button("show-hand"), finger=1, at=(100, 300))
    assert len(rig.state.table.hand) == 13


@pytest.mark.parametrize("finger", [0, 1])
def test_a_double_press_in_the_pass_leaves_the_card_raised(finger):
    rig = Rig(deal="input").settle()
    hands, card = Hands(rig), rig.state.table.hand[0]
    hands.click(Target(card=card), finger=finger)
    rig.wait(120)
    hands.click(Target(card=card), clicks=2, finger=finger)
    assert rig.wait(1000).state.table.raised == (card,)
    hands.click(Target(card=card), finger=finger)
    assert rig.state.table.raised == ()
