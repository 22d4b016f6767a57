"""Holds each row of "Who can see what", in docs/friends.md, with the page's own cipher."""

import random

import pytest
from cipher import RealBoxes

from hearts import Rules, legal_plays, opponent
from hearts.match.people import HOST_DEVICE, Occupant, Person
from hearts.match.relay.guest import Guest
from hearts.match.relay.invitation import KEY_BYTES, Invitation
from hearts.match.relay.post import MAX_CONTACTS, PREFIX_BYTES, Post
from hearts.match.relay.wire import Purpose, Request, SentMove
from hearts.match.seating import Admission
from hearts.typed_json import plain
from tools.lossy import LossyTable, MemoryLedger

BOXES, SEEDS = RealBoxes(), (1, 2, 3)


def new_table(seed, people=3):
    return LossyTable(seed, (1,) * people, Rules(rounds=1), faults=0, boxes=BOXES)


def run_for(table, messages):
    count = len(table.delivered) + messages
    table.run_until(lambda: len(table.delivered) >= count)


def in_mid_round(seed):
    table = new_table(seed)
    table.run_until(lambda: table.match.game.round.plays[8:])
    return table


def all_state(table):
    guests = [(each.view, each.is_other_release) for each in table.guests.values()]
    return plain(table.match), table.local.view, guests


def flipped(envelope, bit):
    return (int.from_bytes(envelope) ^ 1 << bit).to_bytes(len(envelope))


def opens(envelope, their_key, secret_key):
    return any(
        BOXES.unseal(envelope[at:], their_key, secret_key) for at in (PREFIX_BYTES, KEY_BYTES)
    )


def visit(table, secret_key, purpose, invitation=None, after=10**15):
    """Someone else's page, which talks straight to the host's. Gives it, and all it could read."""
    read, outbox, invitation = [], [], invitation or table.invitation
    post = Post(invitation, secret_key, BOXES, lambda _topic, data: outbox.append(data), after)
    guest = Guest(post, MemoryLedger())
    host_post, answers = table.host._post, []
    publish, host_post._publish = host_post._publish, lambda *message: answers.append(message)
    guest.ask([Person(typed="Eve")], 2) if purpose is Purpose.SIT else guest.connected()
    while outbox:
        table.host.receive(outbox.pop(0))
        for topic, envelope in answers:
            if opens(envelope, table.keys[0], secret_key):
                read.append(envelope)
            if topic == post.inbox:
                guest.receive(envelope)
        answers.clear()
    host_post._publish = publish
    return guest, read


@pytest.mark.parametrize("seed", SEEDS)
def test_recordings_change_nothing_however_they_are_altered_repeated_or_redirected(seed):
    chance, table, other = random.Random(seed), new_table(seed), new_table(seed + 10)
    run_for(other, 20)
    run_for(table, 2)
    tries = 0
    while not table.is_over:
        if chance.random() < 0.3:
            table.time += 1
            table.reload(chance.randrange(3))
        before = all_state(table)
        for _ in range(8):
            recent = table.delivered[-chance.choice((3, 1000)) :]
            (topic, whole), (_, another) = chance.choice(recent), chance.choice(table.delivered)
            at = chance.randrange(len(whole))
            for envelope in (
                whole,
                whole[:at],
                whole[:at] + another[at:] + b"x",
                flipped(whole, chance.randrange(8 * len(whole))),
                chance.choice(table.keys) + whole[KEY_BYTES:],
                chance.choice(table.keys)[:PREFIX_BYTES] + whole[PREFIX_BYTES:],
                chance.choice(other.delivered)[1],
            ):
                table.listeners[topic](envelope)
                chance.choice([*table.listeners.values()])(envelope)
                tries += 2
        assert all_state(table) == before
        run_for(table, 20)
    assert (tries > 500, table.disagreements(), table.leaks) == (True, 0, [])


def test_no_bit_of_a_request_for_a_seat_can_be_flipped_to_get_another():
    table = new_table(0, people=2)
    table.run_until(lambda: table.match.seating.seats[2])
    before, (_, request) = all_state(table), table.delivered[-1]
    assert request.startswith(table.keys[1][:PREFIX_BYTES])
    sent = sum(map(len, table.traffic.values()))
    for bit in range(8 * len(request)):
        table.host.receive(flipped(request, bit))
    assert (all_state(table), sum(map(len, table.traffic.values()))) == (before, sent)


def test_a_recording_cannot_seat_someone_who_left_however_many_have_looked_in_since():
    table = new_table(0, people=2)
    table.run_until(lambda: table.match.seating.seats[2])
    table.match.seating.leave(table.keys[1].hex())
    for number in range(MAX_CONTACTS + 1):
        visit(table, bytes([number + 1]) * KEY_BYTES, Purpose.LOOK)
    for _topic, envelope in table.delivered:
        table.host.receive(envelope)
    assert table.match.seating.seats[1:] == [None] * 3


@pytest.mark.parametrize("seed", SEEDS)
def test_the_broker_reads_nothing_and_gets_no_answer_without_the_link(seed):
    table = in_mid_round(seed)
    hidden = (b"Host", b"Guest", b"plays", table.invitation.secret)
    assert not any(each in envelope for each in hidden for _topic, envelope in table.delivered)
    before, guessed = all_state(table), Invitation(bytes(16), table.keys[0])
    assert visit(table, bytes(range(32)), Purpose.SIT, guessed)[1] == []
    assert all_state(table) == before


def test_the_size_of_a_message_does_not_tell_which_card_is_in_it():
    table, sent = in_mid_round(0), []
    post = Post(table.invitation, table.secrets[1], BOXES, lambda _, data: sent.append(data), 10**9)
    for card in table.match.game.round.view(0).unseen:
        post.send(table.keys[0], plain(Request(moves=(SentMove(2, "", (card,)),))))
    assert len(sent) > 20
    assert len({*map(len, sent)}) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_guest_can_open_no_message_but_their_own(seed):
    table = in_mid_round(seed)
    own = table.invitation.inbox(table.keys[1])
    for topic, envelope in table.delivered:
        opened = any(opens(envelope, key, table.secrets[1]) for key in table.keys)
        assert opened == (topic == own or envelope.startswith(table.keys[1][:PREFIX_BYTES]))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("was_removed", [False, True])
def test_the_link_shows_only_the_host_and_the_terms_and_to_a_watcher_no_hand(seed, was_removed):
    table = in_mid_round(seed)
    match, secret_key = table.match, table.secrets[1] if was_removed else bytes(range(32))
    match.seating.leave(table.keys[1].hex())
    match.play_computer(opponent("normal"))
    table.local.tell()
    game = match.game
    guest, _read = visit(table, secret_key, Purpose.LOOK)
    assert (guest.view.occupants[0].name, guest.view.occupants[1:]) == ("Host", (Occupant(),) * 3)
    assert {*guest._fields} == {"admission", "level", "rules", "occupants", "table"}
    guest, _read = visit(table, secret_key, Purpose.SIT, after=2 * 10**15)
    assert (guest.view.admission, "hands" in guest._fields) == (Admission.WATCHING, False)
    assert guest.view.views == (game.round.view(0).in_public(),)
    turn, device = game.round.turn, guest._post.key.hex()
    for step in ("", match.view(HOST_DEVICE).step):
        move = SentMove(turn, step, legal_plays(game.round.view(turn))[:1])
        table.host._grant(device, Request(moves=(move,)))
    assert match.game == game
