"""Whole browsers' storage, and what players send, as each released format wrote them."""

import html
import json
import re

import pytest
from cipher import RealBoxes
from gatherings import Gathering
from relays import FakeNetwork
from rig import MemoryStorage, Rig, dialog_markup, export_of, import_file

from hearts import load_game
from hearts.app.features.lessons.course import LESSONS
from hearts.engine.cards import format_cards
from hearts.engine.packing import from_base64, pack_game, pack_open_rounds
from hearts.typed_json import plain
from tools.setup import ROOT

STORED = ROOT / "tests/stored"
SAMPLES, FORMAT_3 = STORED / "2", STORED / "3"
# Every number on the statistics page for each sample, as format 3's release showed it, or 4's.
FIGURES = json.loads((STORED / "statistics.json").read_text("utf-8"))
BROWSERS = [name for name in FIGURES if "record" not in name]


def storage_of(name):
    path = STORED / name
    if path.is_dir():
        files = (each for each in path.iterdir() if not each.stem.startswith(("browser", "sent")))
        return MemoryStorage({each.stem: each.read_text("utf-8") for each in files})
    return MemoryStorage(json.loads(path.read_text("utf-8")))


def browser(name, folder):
    return storage_of(f"{folder.name}/browser-{name}.json")


def figures_on(rig):
    rig.do(*["close"] * (rig.dialog == "no-table"), "record", "levels", "earlier-games")
    page = re.sub(r'<[^>]*aria-label="([^"]*)"[^>]*>', r" \1 ", dialog_markup(rig.state))
    return " ".join(re.findall(r"\d+(?:\.\d+)?", html.unescape(re.sub("<[^>]*>", " ", page))))


def game_of(text):
    return load_game(json.dumps(json.loads(text)["game"]))


@pytest.mark.parametrize("name", FIGURES)
def test_every_figure_of_the_statistics_is_unchanged_and_travels_on(name):
    if name in BROWSERS:
        rig = Rig(storage_of(name), online=False).wait(100)
    else:
        rig = Rig(online=False).do(*[import_file((STORED / name).read_bytes())] * 2)
    # The last is how many lessons the game has, which is nothing that a player stored.
    figures = f"{FIGURES[name].rpartition(' ')[0]} {len(LESSONS)}"
    assert figures_on(rig) == figures
    assert figures_on(Rig(MemoryStorage(rig.storage), online=False).wait(100)) == figures
    assert figures_on(Rig(online=False).do(import_file(export_of(rig)))) == figures


@pytest.mark.parametrize("name", [name for name in BROWSERS if name < "4"])
@pytest.mark.parametrize("refusals", [0, 3])
def test_a_browser_loses_nothing(name, refusals):
    stored, storage = storage_of(name), storage_of(name)
    # The first visit ends before storage has taken everything.
    storage.room = refusals and storage.size + 100
    Rig(storage, online=False)
    storage.room = None
    rig = Rig(storage, online=False)
    old = {key: json.loads(stored.get(key, "{}")) for key in ("settings", "progress", "tables")}
    settings, progress = plain(rig.app.context.settings.stored), old["progress"]
    chosen = {key: each for key, each in old["settings"].items() if each and key != "version"}
    settings |= {key: settings[key][:4] for key in ("names", "faces")}
    assert chosen == {key: settings[key] for key in chosen}
    if "game" in stored:
        own, game = rig.app.session.home.game, game_of(stored["game"])
        waiting = rig.do("new-game").state.dialog
        assert own == game or "set-aside" in name or game in waiting.waiting.values()
    moves = [
        pack_game(past.game()) if past.deal else pack_open_rounds(past.game().rounds)
        for past in rig.history
    ]
    assert moves == [each["moves"] for each in progress.get("history", ())]
    kept = rig.lessons, rig.puzzles.attempts, rig.puzzles.own_puzzles, rig.dailies
    names = "lessons", "attempts", "own_puzzles", "dailies"
    assert [*map(len, kept)] == [len(progress.get(each, ())) for each in names]
    tables = {key for key in storage if key.startswith("friends:")}
    assert tables == {f"friends:{each['code']}" for each in old["tables"].get("tables", ())}
    assert not {"record", "progress", "dailies", "tables"} & {*storage}


@pytest.mark.parametrize(
    ("name", "activity", "plays"),
    [
        ("2/browser-every-setting", "game", 8),
        ("2/browser-in-a-lesson", "lesson", 4),
        ("2/browser-in-a-puzzle", "puzzle", 10),
        ("2/browser-in-a-challenge", "daily", 1),
        ("3/browser-with-hints", "game", 2),
        ("3/browser-at-a-shared-device", "friends", 0),
        ("3/browser-in-a-challenge", "daily", 7),
        ("3/browser-in-a-lesson", "lesson", 3),
        ("3/browser-in-a-puzzle", "puzzle", 6),
        ("4/browser-after-a-few-games", "daily", 4),
    ],
)
def test_a_browser_opens_where_it_was(name, activity, plays):
    rig = Rig(storage_of(f"{name}.json")).wait(0)
    assert (rig.state.policy.name, rig.notice) == (activity, "")
    assert len(rig.state.table.view.plays) == plays


@pytest.mark.parametrize("frame", ["", "6dd055f2fdc2"])
def test_each_frame_has_its_own_game(frame):
    storage = browser("with-frames", FORMAT_3)
    game = game_of(storage[f"game@{frame}" if frame else "game"])
    Rig(storage)
    assert Rig(storage, frame=frame).game == game


def test_every_game_that_an_older_tab_stored_or_set_aside_is_kept_and_offered():
    texts = [storage_of(name)["game"] for name in ("1", "2", "3/browser-with-hints.json")]
    texts = [text.replace('"id":"', f'"id":"{at}', 1) for at, text in enumerate(texts)]
    keys = "game:unreadable:1", "game", "game:waiting"
    storage, games = MemoryStorage(zip(keys, texts, strict=True)), [*map(game_of, texts)]
    for game in games:
        dialog = (rig := Rig(storage, online=False)).do("new-game").state.dialog
        assert {rig.game.deal, *(each.deal for each in dialog.waiting.values())} == {
            each.deal for each in games if not each.is_over
        }
        rig.do(*(f"take-up-game {id}" for id, each in dialog.waiting.items() if each == game))
        assert Rig(storage, online=False).game == game or game.is_over


def test_a_challenge_link_deals_the_senders_game():
    rig = Rig(fragment=(SAMPLES / "sent-challenge.txt").read_text("utf-8").strip("#\n"))
    rival = rig.activity.contest.rival
    assert (rig.game.deal, rival.name, rival.game.totals[0]) == ("daily-2030-03-17", "Åsa", 58)


@pytest.fixture
def real_cipher(monkeypatch):
    for name in ("public_key", "seal", "unseal"):
        monkeypatch.setattr(FakeNetwork, name, getattr(RealBoxes, name))


def test_a_mixed_table_of_format_4_plays_on(real_cipher):
    table = Gathering(1, start=False)
    table.people = [table.open(browser(name, STORED / "4")) for name in ("hosting", "as-a-guest")]
    host, guest = table.people
    assert [len(rig.activity.connection.view.own) for rig in table.people] == [2, 1]
    while not guest.state.table.match.winners:
        host.do("show-hand")
        table.step()
    assert guest.history[0].game().rounds == host.game.rounds


@pytest.fixture
def released_table(real_cipher):
    """A host and a guest in the middle of round 2, who have both loaded today's page."""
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
    rig = Rig().do(import_file((FORMAT_3 / "sent-record.json").read_bytes()))
    assert (rig.puzzles.rating.tries, len(rig.history)) == (1, 2)
    assert rig.history[0].help.hinted == {"1.0"}
