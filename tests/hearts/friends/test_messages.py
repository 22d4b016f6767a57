"""What a bad message does to a table: nothing."""

import json
import random

import pytest
from hearts.friends import post
from hearts.friends.room import Person, Room
from hearts.friends.view import Standing

from benchmarks.friends import lossy_game
from benchmarks.lossy import LossyTable, PlainBoxes, any_move
from hearts.ai import normal
from hearts.engine.legality import legal_plays
from hearts.engine.level import Level
from hearts.engine.rules import QUICK
from hearts.errors import ParseError
from hearts.fields import Fields
from hearts.match.moves import PassCards, PlayCard, Ready
from hearts.match.relay.invitation import KEY_BYTES, Invitation
from hearts.match.relay.post import MAX_BYTES, MAX_NUMBER, Post
from hearts.match.relay.wire import Request, Wish, view_from_fields, view_to_fields

BOXES, LATER = PlainBoxes(), 10**15


@pytest.mark.parametrize("seed", range(1, 25))
def test_every_seat_ends_with_the_referees_scores_over_a_bad_connection(seed):
    table = lossy_game(seed)
    assert (table.disagreements(), table.leaks) == (0, [])


def test_the_benchmark_would_notice_a_leak(monkeypatch):
    view = Room.view
    monkeypatch.setattr(
        Room,
        "view",
        lambda room, key: view(room, key)._replace(game_id=room.game.deal if room.game else ""),
    )
    assert lossy_game(5).leaks


class Scene:
    """A table at which the first guest is to play a card."""

    def __init__(self):
        self.table = table = LossyTable(1, 3, QUICK, 0)
        self.guest, self.room, self.heard = table.guests[1], table.host.room, []
        table.run_until(self._is_guests_turn)
        self.view = self.guest.view
        self.card = legal_plays(self.view.match.round)[0]
        self.request = Request(Wish.SIT, "Guest 1", step=self.view.step, move=PlayCard(self.card))

    def _is_guests_turn(self):
        match = self.guest.view and self.guest.view.match
        return match and len(match.round.plays) > 4 and match.awaited == (0,)

    def envelope(self, contents, sender=1, to=0, after=LATER, secret=None):
        sent, table = [], self.table
        key = secret or table.secrets[sender]
        Post(table.invitation, key, BOXES, lambda _topic, data: sent.append(data), after).send(
            table.keys[to], {"heard": MAX_NUMBER} | contents
        )
        return sent[0]

    def raw(self, data):
        table = self.table
        return table.keys[1] + BOXES.seal(data, table.keys[0], table.secrets[1])

    def changes(self, envelope):
        before = self.room.to_fields()
        self.table.host.receive(envelope)
        return self.room.to_fields() != before


def test_a_good_move_is_taken_once():
    scene = Scene()
    envelope = scene.envelope(scene.request.to_fields())
    again = scene.envelope(scene.request.to_fields(), after=2 * LATER)
    assert [*map(scene.changes, (envelope, envelope, again))] == [True, False, False]


BAD = {
    "not held": lambda s: s.envelope(
        s.request._replace(move=PlayCard(s.view.match.round.unseen[0])).to_fields()
    ),
    "a pass": lambda s: s.envelope(
        s.request._replace(move=PassCards(s.view.match.round.hand[:3])).to_fields()
    ),
    "ready": lambda s: s.envelope(s.request._replace(move=Ready()).to_fields()),
    "out of turn": lambda s: s.envelope(s.request._replace(name="Guest 2").to_fields(), sender=2),
    "an earlier step": lambda s: s.envelope(s.request._replace(step=s.view.step + "0").to_fields()),
    "an earlier number": lambda s: s.envelope(s.request.to_fields(), after=1),
    "not fresh": lambda s: s.envelope(s.request.to_fields() | {"heard": 0}),
    "a forged sender": lambda s: (
        s.table.keys[1] + s.envelope(s.request.to_fields(), sender=2)[KEY_BYTES:]
    ),
    "no link": lambda s: s.raw(
        json.dumps(
            s.request.to_fields()
            | {"protocol": post.PROTOCOL, "number": LATER, "heard": LATER}
            | {"from": s.table.keys[1].hex(), "to": s.table.invitation.inbox(s.table.keys[0])}
        ).encode()
    ),
    "cut": lambda s: s.envelope(s.request.to_fields())[:-1],
    "empty": lambda s: b"",
    "oversized": lambda s: s.envelope(s.request.to_fields() | {"more": "x" * MAX_BYTES}),
    "too deep": lambda s: s.raw(b"[" * 9000 + b"]" * 9000),
    "not text": lambda s: s.raw(bytes(range(256))),
    "sent back": lambda s: s.table.keys[1] + s.envelope(s.request.to_fields(), 0, 1)[KEY_BYTES:],
    **{
        f"a bad {name}": lambda s, name=name: s.envelope(s.request.to_fields() | {name: [None]})
        for name in (*Request._fields, "protocol", "number", "to", "from", "heard")
    },
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_message_changes_nothing(kind):
    scene = Scene()
    assert not scene.changes(BAD[kind](scene))


def test_a_guest_takes_views_only_from_the_host_and_only_the_latest():
    scene = Scene()
    contents = {
        "revision": 1,
        "wants_answer": False,
        "view": view_to_fields(scene.view._replace(standing=Standing.ENDED)),
    }
    for envelope in (scene.envelope(contents, 2, 1), scene.envelope(contents, 0, 1, after=1)):
        scene.guest.receive(envelope)
        assert scene.guest.view == scene.view
    scene.guest.receive(scene.envelope(contents, 0, 1))
    assert scene.guest.view.standing is Standing.ENDED


def test_another_release_is_told_apart(monkeypatch):
    scene = Scene()
    with monkeypatch.context() as later:
        later.setattr(post, "PROTOCOL", post.PROTOCOL + 1)
        theirs = scene.envelope(scene.request.to_fields()), scene.envelope({}, 0, 1)
    answers = len(scene.table.traffic[scene.table.invitation.inbox(scene.table.keys[1])])
    assert not scene.changes(theirs[0])
    assert (
        len(scene.table.traffic[scene.table.invitation.inbox(scene.table.keys[1])]) == answers + 1
    )
    scene.guest.receive(theirs[1])
    assert scene.guest.is_other_release


@pytest.mark.parametrize("value", [None, -1, 9, "", "2C 2C", [], ["x"], [[]] * 4, {}])
def test_a_damaged_view_is_read_or_refused(value):
    fields = json.loads(json.dumps(view_to_fields(Scene().view)))
    changes = [fields | {name: value} for name in fields]
    changes += [fields | {"game": fields["game"] | {name: value}} for name in fields["game"]]
    refused = 0
    for each in changes:
        try:
            view_from_fields(Fields(each, "a view"))
        except ParseError:
            refused += 1
    assert refused >= len(changes) - 3


def full_room():
    people = [Person(name) for name in "abcd"]
    room = Room(Level.EASY, QUICK, people, lambda _level: normal)
    room.start()
    return room


def test_in_mid_round_nobody_can_be_given_a_second_hand_even_as_a_stranger():
    room = full_room()
    room.leave("b")
    assert (room.seats_for("b"), room.seats_for("a stranger")) == ([1], [1])
    room.miss("c")
    assert (room.seats_for("b"), room.seats_for("a stranger")) == ([1], [])
    room.arrive(Person("a stranger"))
    room.give_seat("a stranger", 2)
    assert room.view("a stranger").standing is Standing.WAITING


def test_between_rounds_any_vacant_seat_can_be_given():
    room = full_room()
    for key in "bc":
        room.leave(key)
    while not room.game.round.is_over:
        for key in "ad":
            if 0 in (match := room.view(key).match).awaited:
                room.take(key, any_move(match, random.Random(0)))
                break
        room.move_for_computer()
    room.leave("d")
    assert room.seats_for("b") == room.seats_for("d") == [1, 2, 3]


def test_every_cut_and_every_changed_character_of_an_invitation_is_refused():
    code = Invitation(bytes(range(16)), bytes(range(32))).dump()
    assert Invitation.load(code + ".Hello").dump() == code
    for at in range(len(code)):
        for bad in (code[:at], code[:at] + "AB"[code[at] == "A"] + code[at + 1 :]):
            with pytest.raises(ParseError):
                Invitation.load(bad)
