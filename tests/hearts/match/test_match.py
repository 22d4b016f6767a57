import random
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import RULES

from hearts import Card, Game, IllegalMoveError, Rules, opponent, play_game, play_round
from hearts.engine.rules import QUICK
from hearts.match.match import Match
from hearts.match.moves import FinishRound, PassCards, PlayCard, Ready
from hearts.match.people import HOST_DEVICE, Person
from hearts.match.seating import Admission, Seating, Stage
from hearts.match.view import TableCard
from hearts.text.names import name_key, tidy_name

NORMAL = opponent("normal")


def refereed(game, people):
    """Each person is at a device that is named after their seat."""
    seats = [Person(str(seat)) if seat in people else None for seat in game.rules.shape.seats]
    return Match(game, Seating(seats))


def seen(match, seat):
    return match.view(str(seat)).seen_from(seat)


def take(match, seat, move):
    match.take(str(seat), seat, move)
    match.settle()


def move_for(view):
    if view.is_over:
        return Ready()
    if view.is_passing:
        return PassCards(NORMAL.choose_pass(view))
    return PlayCard(NORMAL.choose_play(view))


def finish_round(match):
    while match.play_computer(NORMAL) or not match.game.round.is_over:
        for seat in () if match.game.round.is_over else match.awaited[:1]:
            take(match, seat, move_for(seen(match, seat).round))


def everything_in(value):
    yield value
    is_whole = isinstance(value, Card | str) or not hasattr(value, "__dataclass_fields__")
    parts = vars(value).values() if not is_whole else value if isinstance(value, tuple) else ()
    for part in parts:
        yield from everything_in(part)


@settings(max_examples=12)
@given(RULES, st.sets(st.integers(0, 3), min_size=1), st.integers(0, 99))
def test_any_people_in_any_order_get_the_engines_game_and_no_hidden_card(rules, people, seed):
    start, chance = Game.start(f"secret {seed}", rules=rules), random.Random(seed)
    match = refereed(start, people)
    while not match.game.is_over:
        if not match.play_computer(NORMAL):
            seat, position = chance.choice(match.awaited), match.game.round
            known = {*position.dealt[seat], *position.hands[seat], *(c for _, c in position.plays)}
            view = match.view(str(seat))
            found = [*everything_in(view._replace(finished=()))]
            assert {each for each in found if isinstance(each, Card)} <= known
            assert (start.deal in found, all(each.is_over for each in view.finished)) == (
                False,
                True,
            )
            take(match, seat, move_for(seen(match, seat).round))
    assert (game := match.game) == play_game(start, [NORMAL] * 4)
    for seat in people:
        view = seen(match, seat)
        assert view.totals == game.totals[seat:] + game.totals[:seat]
        assert {*view.winners} == {(winner - seat) % 4 for winner in game.winners}
        assert [each.scores[0] for each in view.results] == [r.scores[seat] for r in game.rounds]


@pytest.mark.parametrize("order", [*permutations(range(4))])
def test_passes_come_in_any_order_and_show_only_to_their_own_seat(order):
    start = Game.start("passes")
    match, hands = refereed(start, range(4)), start.round.hands
    for done, seat in enumerate(order, 1):
        assert seen(match, seat).round.received == ()
        take(match, seat, PassCards(hands[seat][2::-1]))
        passed = [bool(seen(match, each).round.passed) for each in order]
        assert passed == [True] * done + [False] * (4 - done)
    assert match.game.round.passes == tuple(hand[:3] for hand in hands)


def test_a_wrong_move_changes_nothing():
    match = refereed(Game.start("wrong"), (0, 2))
    mine, _, theirs, _ = match.game.round.hands

    def refuse(*moves):
        before = [seen(match, seat) for seat in (0, 2)]
        for seat, move in moves:
            with pytest.raises(IllegalMoveError):
                take(match, seat, move)
        assert [seen(match, seat) for seat in (0, 2)] == before

    with pytest.raises(IllegalMoveError):
        match.take("0", 2, PassCards(theirs[:3]))
    take(match, 2, PassCards(theirs[:3]))
    refuse((2, PassCards(theirs[3:6])), (0, PassCards(theirs[:3])), (0, PassCards(mine[:2])))
    refuse((0, PlayCard(mine[0])), (0, Ready()), (0, FinishRound()))
    take(match, 0, PassCards(mine[:3]))
    match.play_computer(NORMAL)
    (seat,) = match.awaited
    others = match.game.round.hands[2 - seat]
    refuse((2 - seat, PlayCard(others[0])), (seat, PlayCard(others[0])), (seat, FinishRound()))


def test_the_computer_passes_last_and_the_next_round_waits_for_everyone():
    match = refereed(Game.start("waiting"), (1, 3))
    assert not match.play_computer(NORMAL)
    finish_round(match)
    take(match, 3, Ready())
    assert (seen(match, 3).awaited, len(match.game.rounds)) == ((2,), 1)
    take(match, 1, Ready())
    assert len(match.game.rounds) == 2


def test_a_view_rewinds_to_each_view_that_came_before_it():
    match, views = refereed(Game.start("rewind"), range(4)), []
    while not match.game.round.is_over:
        views.append(seen(match, 2))
        seat = 2 if 2 in match.awaited else match.awaited[0]
        take(match, seat, move_for(seen(match, seat).round))
    last = seen(match, 2)
    assert [last.after_plays(count)[:5] for count in range(52)] == [v[:5] for v in views[4:]]
    rewound = [last.before_exchange(each).round for each in (False, True)]
    assert rewound == [each.round for each in views[:2]]


def full_table():
    match = refereed(Game.start("full", rules=QUICK), range(4))
    match.seating.seats[0] = Person(HOST_DEVICE)
    return match


def test_in_mid_round_nobody_can_be_given_a_second_hand_even_as_a_stranger():
    seating, back, stranger = full_table().seating, Person("1"), Person("a stranger")
    seating.leave("1")
    assert (seating.seats_for(back), seating.seats_for(stranger)) == ([1], [1])
    seating.miss("2")
    assert (seating.seats_for(back), seating.seats_for(stranger)) == ([1], [])
    seating.arrive(stranger.device, [stranger])
    seating.give_seat(stranger.key, 2)
    assert seating.admission(stranger.device) is Admission.WATCHING


def test_between_rounds_any_vacant_seat_can_be_given():
    match = refereed(Game.start("full", rules=QUICK), range(4))
    for device in "12":
        match.seating.leave(device)
    finish_round(match)
    match.seating.leave("3")
    assert [match.seating.seats_for(Person(device)) for device in "13"] == [[1, 2, 3]] * 2


def test_one_of_two_people_at_a_device_who_loses_their_seat_watches_until_they_ask_again():
    pair = [Person("pair", 0), Person("pair", 1)]
    seating, late = Seating([Person(HOST_DEVICE), *pair, None], Stage.SCORES), Person("late")
    seating.miss("pair")
    seating.arrive("late", [late])
    seating.give_seat(late.key, 1)
    seating.arrive("pair", pair)
    assert ([each.key for each in seating.watchers], seating.hopeful) == ([pair[0].key], [])
    seating.arrive("pair", [each._replace(asks=1) for each in pair])
    assert [each.key for each in seating.hopeful] == [pair[0].key]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Ann", "Ann", "Ann 2"], ["Ann", "Ann 2", "Ann 3"]),
        (["Ann 2", "ann", "ANN"], ["Ann 2", "ann", "ANN 3"]),
        (["Zo\u00eb", "Zoe\u0308", "Zo\u200d\u00eb"], ["Zoë", "Zoë 2", "Zo\u200dë 3"]),
        (["A" * 16] * 2, ["A" * 16, "A" * 13 + " 2"]),
    ],
)
def test_names_differ_to_the_eye_and_whoever_came_first_keeps_theirs(typed, shown):
    seating = Seating([None] * 4, Stage.LOBBY)
    for _ in range(2):
        for device, name in enumerate(typed):
            seating.arrive(str(device), [Person(str(device), typed=tidy_name(name))])
    assert [each.name for each in seating.everyone.values()] == shown


@settings(max_examples=60)
@given(st.integers(0, 10**6))
def test_whatever_anyone_does_nobody_is_doubled_or_shown_two_hands(seed):  # noqa: C901
    chance, card = random.Random(seed), TableCard("table", follows_people=seed % 2 == 0)
    match = Match(
        Game.start("x", rules=Rules(rounds=2)), Seating([None] * 4, Stage.LOBBY), table=card
    )
    seating, hands_seen = match.seating, {}
    seating.arrive(HOST_DEVICE, [Person(typed="Ann")])
    match.settle()
    for asks in range(80):
        device, match_round = chance.choice("abcde"), (match.id, len(match.game.rounds))
        person = chance.choice([*seating.everyone.values()])
        names = chance.sample(["Ann", "Bo", "Bo", "Cy", ""], chance.choice((1, 1, 2)))
        action = chance.choice("AAAAMLRGGGHDPPPN")
        if action == "A":
            seating.arrive(
                device, [Person(device, n, typed=t, asks=asks) for n, t in enumerate(names)]
            )
        elif action in "MLR":
            {"M": seating.miss, "L": seating.leave, "R": seating.remove}[action](device)
        elif action == "G":
            seating.give_seat(person.key, chance.randrange(len(seating.seats)))
        elif action == "H" and person.device:
            seating.change(person.key, is_held=True)
        elif action in "DN" and chance.random() < 0.5:
            (match.deal if seating.stage is Stage.LOBBY else match.gather)()
        elif action == "P" and seating.stage is Stage.ROUND:
            match.game = match.game.with_round(
                play_round(match.game.round, [NORMAL] * len(seating.seats))
            )
        elif action == "P":
            match.ready = {*seating.playing}
        match.settle()
        everyone = [*seating.people.values(), *seating.watchers]
        named = [name_key(each.name) for each in everyone if each.name]
        assert (len(everyone), len(named)) == (len(seating.everyone), len({*named}))
        assert (len(seating.seats), seating.seats[0].key) == (match.game.rules.players, "_0")
        assert seating.away <= {each.device for each in seating.people.values()}
        if seating.stage is Stage.ROUND and match_round == (match.id, len(match.game.rounds)):
            for seat, each in seating.people.items():
                assert hands_seen.setdefault((match_round, each.key), seat) == seat
