"""What a bad message does to a table: nothing."""

import json

import pytest

from hearts.engine.legality import legal_plays
from hearts.engine.rules import QUICK
from hearts.errors import ParseError
from hearts.match.match import Match
from hearts.match.relay import post
from hearts.match.relay.invitation import KEY_BYTES, Invitation
from hearts.match.relay.post import MAX_BYTES, MAX_NUMBER, PREFIX_BYTES, Contact, Post
from hearts.match.relay.sent_view import SentView
from hearts.match.relay.wire import Answer, Request, SentMove
from hearts.match.seating import Admission
from hearts.typed_json import plain, read
from tools.lossy import LossyTable, PlainBoxes
from tools.lossy_games import lossy_game

BOXES, LATER = PlainBoxes(), 10**15


@pytest.mark.parametrize("seed", range(1, 25))
def test_every_seat_ends_with_the_referees_scores_over_a_bad_connection(seed):
    table = lossy_game(seed)
    assert (table.disagreements(), table.wrong_standings(), table.leaks) == (0, 0, [])


@pytest.mark.parametrize("is_watchers", [False, True])
def test_the_benchmark_would_notice_a_leak(monkeypatch, is_watchers):
    def leaking(match, device):
        seen = view(match, device)
        if not is_watchers:
            return seen._replace(table=seen.table._replace(name=match.game.deal))
        if seen.views and not seen.own:
            return seen._replace(own=(0,), views=(match.game.round.view(0),))
        return seen

    view, table = Match.view, LossyTable(1, (1,) * 5, QUICK, 0)
    monkeypatch.setattr(Match, "view", leaking)
    table.run_until(lambda: table.match.game.round.plays)
    assert table.leaks


def test_the_benchmark_would_notice_wrong_standings():
    table = lossy_game(4)
    table.ledgers[1].popitem()
    assert table.wrong_standings() == 1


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

    def envelope(self, body, sender=1, to=0, after=LATER, heard=MAX_NUMBER, is_brief=False):
        sent, table = [], self.table
        key, publish = table.secrets[sender], lambda _topic, data: sent.append(data)
        post = Post(table.invitation, key, BOXES, publish, after)
        post._contacts[table.keys[to]] = Contact(0, heard, knows_us=True)
        post.send(table.keys[to], body, is_brief)
        return sent[0]

    def raw(self, data):
        table = self.table
        return table.keys[1] + BOXES.seal(data, table.keys[0], table.secrets[1])

    def headed(self, **changes):
        table = self.table
        header = {"protocol": post.PROTOCOL, "number": LATER, "heard": LATER}
        header |= {"from": table.keys[1].hex(), "to": table.invitation.password(table.keys[0])}
        return self.raw(json.dumps(header | {"body": self.request()} | changes).encode())

    def changes(self, envelope):
        before = plain(self.table.match)
        self.table.host.receive(envelope)
        return plain(self.table.match) != before


@pytest.mark.parametrize("is_brief", [False, True])
def test_a_good_move_is_taken_once(is_brief):
    scene = Scene()
    envelope = scene.envelope(scene.request(), is_brief=True) if is_brief else scene.headed()
    again = scene.envelope(scene.request(), after=2 * LATER, is_brief=is_brief)
    assert [*map(scene.changes, (envelope, envelope, again))] == [True, False, False]


BAD = {
    "not held": lambda s: s.envelope(s.request(cards=s.hand.unseen[:1])),
    "a pass": lambda s: s.envelope(s.request(cards=s.hand.hand[:3])),
    "ready": lambda s: s.envelope(s.request(cards=())),
    "another's seat": lambda s: s.envelope(s.request(sender=2), sender=2),
    "an earlier step": lambda s: s.envelope(s.request(step=s.view.step + "0")),
    "an earlier number": lambda s: s.envelope(s.request(), after=1),
    "not fresh": lambda s: s.envelope(s.request(), heard=0),
    "brief, and earlier": lambda s: s.envelope(s.request(), after=1, is_brief=True),
    "brief, and not fresh": lambda s: s.envelope(s.request(), heard=0, is_brief=True),
    "brief, and sent back": lambda s: (
        s.table.keys[1][:PREFIX_BYTES] + s.envelope(s.request(), 0, 1, is_brief=True)[PREFIX_BYTES:]
    ),
    "a forged sender": lambda s: s.table.keys[1] + s.envelope(s.request(), sender=2)[KEY_BYTES:],
    "no link": lambda s: s.headed(to=s.table.invitation.inbox(s.table.keys[0])),
    "cut": lambda s: s.envelope(s.request())[:-1],
    "empty": lambda s: b"",
    "oversized": lambda s: s.envelope(s.request() | {"more": "x" * MAX_BYTES}),
    "too deep": lambda s: s.raw(b"[" * 9000 + b"]" * 9000),
    "not text": lambda s: s.raw(bytes(range(256))),
    "sent back": lambda s: s.table.keys[1] + s.envelope(s.request(), 0, 1)[KEY_BYTES:],
    **{
        f"a bad {name}": lambda s, name=name: s.envelope(s.request() | {name: [None]})
        for name in Request._fields
    },
    **{
        f"a bad {name}": lambda s, name=name: s.headed(**{name: [None]})
        for name in ("protocol", "number", "to", "from", "heard", "body")
    },
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_message_changes_nothing(kind):
    scene = Scene()
    assert not scene.changes(BAD[kind](scene))


def test_a_guest_takes_views_only_from_the_host_and_only_the_latest():
    scene = Scene()
    fields = plain(SentView.of(scene.view._replace(admission=Admission.ENDED)))
    contents = plain(Answer.between({}, fields))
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
    assert refused >= len(fields) / 2


def test_every_cut_and_every_changed_character_of_an_invitation_is_refused():
    code = Invitation(bytes(range(16)), bytes(range(32))).dump()
    assert Invitation.load(code + ".Hello").dump() == code
    for at in range(len(code)):
        for bad in (code[:at], code[:at] + "AB"[code[at] == "A"] + code[at + 1 :]):
            with pytest.raises(ParseError):
                Invitation.load(bad)
