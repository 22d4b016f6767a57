"""What a bad message does to a table: nothing."""

import json

import pytest

from benchmarks.friends import lossy_game
from benchmarks.lossy import LossyTable, PlainBoxes
from hearts.engine.legality import legal_plays
from hearts.engine.rules import QUICK
from hearts.errors import ParseError
from hearts.match.match import Match
from hearts.match.relay import post
from hearts.match.relay.invitation import KEY_BYTES, Invitation
from hearts.match.relay.post import MAX_BYTES, MAX_NUMBER, Post
from hearts.match.relay.wire import Answer, Request, SentMove, SentView
from hearts.match.seating import Admission
from hearts.typed_json import plain, read

BOXES, LATER = PlainBoxes(), 10**15


@pytest.mark.parametrize("seed", range(1, 25))
def test_every_seat_ends_with_the_referees_scores_over_a_bad_connection(seed):
    table = lossy_game(seed)
    assert (table.disagreements(), table.leaks) == (0, [])


def test_the_benchmark_would_notice_a_leak(monkeypatch):
    view = Match.view
    monkeypatch.setattr(
        Match, "view", lambda match, at: view(match, at)._replace(game_id=match.game.deal)
    )
    assert lossy_game(5).leaks


class Scene:
    """A table at which the first guest is to play a card."""

    def __init__(self):
        self.table = table = LossyTable(1, (1, 1, 1), QUICK, 0)
        self.guest = table.guests[1]
        table.run_until(self._is_guests_turn)
        self.view, (self.hand,) = self.guest.view, self.guest.view.views
        self.move = SentMove(self.hand.seat, self.view.step, legal_plays(self.hand)[:1])

    def _is_guests_turn(self):
        view = self.guest.view
        return view.views and len(view.views[0].plays) > 4 and view.awaited == view.own

    def request(self, sender=1, **changes):
        moves = (self.move._replace(**changes),)
        return plain(self.table.guests[sender].request._replace(moves=moves))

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
        before = plain(self.table.match)
        self.table.host.receive(envelope)
        return plain(self.table.match) != before


def test_a_good_move_is_taken_once():
    scene = Scene()
    envelope = scene.envelope(scene.request())
    again = scene.envelope(scene.request(), after=2 * LATER)
    assert [*map(scene.changes, (envelope, envelope, again))] == [True, False, False]


BAD = {
    "not held": lambda s: s.envelope(s.request(cards=s.hand.unseen[:1])),
    "a pass": lambda s: s.envelope(s.request(cards=s.hand.hand[:3])),
    "ready": lambda s: s.envelope(s.request(cards=())),
    "another's seat": lambda s: s.envelope(s.request(sender=2), sender=2),
    "an earlier step": lambda s: s.envelope(s.request(step=s.view.step + "0")),
    "an earlier number": lambda s: s.envelope(s.request(), after=1),
    "not fresh": lambda s: s.envelope(s.request() | {"heard": 0}),
    "a forged sender": lambda s: s.table.keys[1] + s.envelope(s.request(), sender=2)[KEY_BYTES:],
    "no link": lambda s: s.raw(
        json.dumps(
            s.request()
            | {"protocol": post.PROTOCOL, "number": LATER, "heard": LATER}
            | {"from": s.table.keys[1].hex(), "to": s.table.invitation.inbox(s.table.keys[0])}
        ).encode()
    ),
    "cut": lambda s: s.envelope(s.request())[:-1],
    "empty": lambda s: b"",
    "oversized": lambda s: s.envelope(s.request() | {"more": "x" * MAX_BYTES}),
    "too deep": lambda s: s.raw(b"[" * 9000 + b"]" * 9000),
    "not text": lambda s: s.raw(bytes(range(256))),
    "sent back": lambda s: s.table.keys[1] + s.envelope(s.request(), 0, 1)[KEY_BYTES:],
    **{
        f"a bad {name}": lambda s, name=name: s.envelope(s.request() | {name: [None]})
        for name in (*Request._fields, "protocol", "number", "to", "from", "heard")
    },
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_message_changes_nothing(kind):
    scene = Scene()
    assert not scene.changes(BAD[kind](scene))


def test_a_guest_takes_views_only_from_the_host_and_only_the_latest():
    scene = Scene()
    contents = plain(Answer(1, view=SentView.of(scene.view._replace(admission=Admission.ENDED))))
    for envelope in (scene.envelope(contents, 2, 1), scene.envelope(contents, 0, 1, after=1)):
        scene.guest.receive(envelope)
        assert scene.guest.view == scene.view
    scene.guest.receive(scene.envelope(contents, 0, 1))
    assert scene.guest.view.admission is Admission.ENDED


def test_another_release_is_told_apart(monkeypatch):
    scene = Scene()
    with monkeypatch.context() as later:
        later.setattr(post, "PROTOCOL", post.PROTOCOL + 1)
        theirs = scene.envelope(scene.request()), scene.envelope({}, 0, 1)
    answers = len(scene.table.traffic[scene.table.invitation.inbox(scene.table.keys[1])])
    assert not scene.changes(theirs[0])
    assert (
        len(scene.table.traffic[scene.table.invitation.inbox(scene.table.keys[1])]) == answers + 1
    )
    scene.guest.receive(theirs[1])
    assert scene.guest.is_other_release


@pytest.mark.parametrize("value", [None, -1, 9, "", "2C 2C", [], ["x"], [[]] * 4, {}])
def test_a_damaged_view_is_read_or_refused(value):
    fields = plain(SentView.of(Scene().view))
    refused = 0
    for name in fields:
        try:
            read(SentView, fields | {name: value}).unpacked()
        except ParseError:
            refused += 1
    assert refused >= len(fields) - 3


def test_every_cut_and_every_changed_character_of_an_invitation_is_refused():
    code = Invitation(bytes(range(16)), bytes(range(32))).dump()
    assert Invitation.load(code + ".Hello").dump() == code
    for at in range(len(code)):
        for bad in (code[:at], code[:at] + "AB"[code[at] == "A"] + code[at + 1 :]):
            with pytest.raises(ParseError):
                Invitation.load(bad)
