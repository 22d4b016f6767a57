"""Whole browsers' storage, and what players send, as formats 2 and 3 wrote them."""

import json

import pytest
from cipher import RealBoxes
from gatherings import Gathering
from relays import FakeNetwork
from rig import MemoryStorage, Rig, import_file

from hearts.engine.cards import format_cards
from hearts.engine.packing import from_base64
from tools.setup import ROOT

SAMPLES = ROOT / "tests/stored/2"
FORMAT_3 = ROOT / "tests/stored/3"


def browser(name, folder=SAMPLES):
    return MemoryStorage(json.loads((folder / f"browser-{name}.json").read_text("utf-8")))


def holds(new, old):
    """Whether a stored value has all that an earlier one had. It may have gained fields."""
    if isinstance(old, dict):
        return all(
            key == "version" or holds(new[key], value)
            for key, value in old.items()
            if key != "numbers"
        )
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(
    ("name", "activity", "deal", "plays"),
    [
        ("every-setting", "game", None, 8),
        ("in-a-lesson", "lesson", "tricks", 4),
        ("in-a-puzzle", "puzzle", "d85b806c", 10),
        ("in-a-challenge", "daily", "sent", 1),
        ("set-aside", "game", "later", None),
    ],
)
def test_a_browser_opens_where_it_was_and_loses_nothing(name, activity, deal, plays):
    rig = Rig(browser(name), online=False)
    assert (rig.state.policy.name, rig.notice) == (activity, "")
    assert deal in (None, rig.game.deal)
    assert plays in (None, len(rig.game.round.plays))
    for key, text in browser(name).items():
        if "unreadable" in key:
            assert rig.storage[key] == text
        elif key not in ("tab", "opening"):
            assert holds(json.loads(rig.storage[key]), json.loads(text)), key


def test_an_exported_record_is_imported_whole():
    data = (SAMPLES / "sent-record.json").read_bytes()
    rig, exported = Rig().do(import_file(data)), json.loads(data)
    assert rig.remark == "Added 1 game."
    assert holds(json.loads(rig.storage["progress"]), exported["progress"] | {"begun": False})
    assert holds(json.loads(rig.storage["record"])["tallies"], exported["tallies"])


def test_a_challenge_link_deals_the_senders_game():
    rig = Rig(fragment=(SAMPLES / "sent-challenge.txt").read_text("utf-8").strip("#\n"))
    rival = rig.activity.contest.rival
    assert (rig.game.deal, rival.name, rival.game.totals[0]) == ("daily-2030-03-17", "Åsa", 58)


@pytest.mark.parametrize(
    ("name", "activity"),
    [
        ("with-hints", "game"),
        ("at-a-shared-device", "friends"),
        ("after-many-games", "game"),
        ("in-a-challenge", "daily"),
        ("in-a-lesson", "lesson"),
        ("in-a-puzzle", "puzzle"),
        ("set-aside", "game"),
        ("with-frames", "game"),
    ],
)
def test_format_3_opens_where_it_was_and_loses_nothing(name, activity):
    stored = browser(name, FORMAT_3)
    rig = Rig(MemoryStorage(stored)).settle()
    assert (rig.state.policy.name, rig.notice) == (activity, "")
    for key in stored.keys() - {"tab", "opening"}:
        is_same = rig.storage[key] == stored[key]
        assert is_same or holds(json.loads(rig.storage[key]), json.loads(stored[key])), key


@pytest.fixture
def released_table(monkeypatch):
    """A host and a guest in the middle of round 2, who have both loaded today's page."""
    for name in ("public_key", "seal", "unseal"):
        monkeypatch.setattr(FakeNetwork, name, getattr(RealBoxes, name))
    table = Gathering(1, start=False)
    table.people = [table.open(browser(name, FORMAT_3)) for name in ("hosting", "as-a-guest")]
    table.relay.wait(100)
    return table


def test_a_table_of_format_3_plays_on(released_table):
    host, guest = released_table.people
    assert format_cards(host.state.table.hand) == "KD 5S 6S 9S QS AS 2H 8H"
    assert format_cards(guest.state.table.hand) == "AC 5D 6D 7D 8D TH QH KH AH"
    totals = released_table.play().people[0].state.table.match.totals
    assert guest.state.table.match.totals == totals[2:] + totals[:2]


def test_a_page_on_the_first_protocol_is_told_that_there_is_a_later_one(
    released_table,
):
    relay, (host, guest) = released_table.relay, released_table.people
    relay.close_tab(guest)
    host = released_table.reload(0)
    relay.sent.clear()
    for topic, envelope in json.loads((FORMAT_3 / "sent-messages.json").read_text()).items():
        relay.publish(topic, bytes.fromhex(envelope))
    relay.wait(100)
    (table,) = json.loads(browser("as-a-guest", FORMAT_3)["tables"])["tables"]
    (_topic, answer), secret_key = relay.sent[2], from_base64(table["secret_key"])
    assert json.loads(RealBoxes().unseal(answer[32:], answer[:32], secret_key))["protocol"] > 1
    assert len(host.state.table.view.plays) == 19


def test_a_file_of_format_3_is_imported_whole():
    data = (FORMAT_3 / "sent-record.json").read_bytes()
    rig, exported = Rig().do(import_file(data)), json.loads(data)
    assert (rig.remark, rig.puzzles.rating[0], len(rig.history)) == ("Added 1 game.", 1, 2)
    assert rig.history[0].hinted == exported["progress"]["history"][0]["hinted"] != ""
