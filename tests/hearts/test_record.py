import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rig import MemoryStorage, Rig, as_past, find_game, game_text

from hearts import Game, HeartsError, Level, ParseError, Round, dump_game, load_game, move, opponent
from hearts.app.settings.values import Settings
from hearts.app.storage.saved_games import OpenGame, PastGame
from hearts.app.storage.store import VERSION, dump, parse
from hearts.engine.cards import DECK, format_cards
from hearts.engine.chance import Chance
from hearts.engine.round import deal_hands
from hearts.engine.rules import STANDARD
from hearts.engine.shape import FOUR_SEATS
from hearts.errors import LaterVersionError
from tools.setup import ROOT

FINISHED = find_game(lambda game: game.is_over)
STORED = {
    OpenGame: game_text(find_game(lambda game: len(game.rounds) == 2)),
    PastGame: dump(as_past(FINISHED, "id")),
    Settings: dump(Settings()),
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


@pytest.mark.parametrize(
    ("deal", "number", "seat", "hand"),
    [
        ("hearts", 1, 0, "6C AC 2D 4D 9D JD AD 4H 6H TH JH 7S QS"),
        ("hearts", 2, 3, "3C 7C TC QC TD AD 2H 6H 8H AH 2S 3S AS"),
        ("Hearts", 1, 0, "3C 8C 9C TC AC 4D TD QD AD 3H 9H 6S KS"),
        ("cœur ♥", 11, 1, "2C 5C KC AC 5D JD QD 2H AH 6S 9S QS AS"),
    ],
)
def test_the_shuffle_is_pinned(deal, number, seat, hand):
    assert format_cards(deal_hands(deal, number, FOUR_SEATS)[seat]) == hand


@given(st.text(min_size=1, max_size=64), st.integers(1, 50))
def test_a_deal_is_the_whole_deck(deal, number):
    assert sorted(sum(deal_hands(deal, number, FOUR_SEATS), ())) == list(DECK)


def test_chance_does_not_favour_small_numbers():
    # Taking a byte modulo 171 would put two thirds of the draws below 85, not half.
    chance = Chance("bias")
    assert 0.47 < sum(chance.below(171) < 85 for _ in range(5000)) / 5000 < 0.53


@given(st.text(min_size=1, max_size=64), st.sampled_from(Level), st.integers(0, 200))
def test_any_position_survives_its_record(deal, level, moves):
    game = Game.start(deal, level)
    for _ in range(moves):
        over = game.round.is_over
        game = game.next_round() if over else game.with_round(move(game.round, opponent("easy")))
    assert load_game(dump_game(game)) == game


def test_a_record_is_read_as_people_save_it():
    game = FINISHED
    text = json.dumps(json.loads(dump_game(game)), indent=2).lower().replace("\n", "\r\n")
    assert load_game(f"\ufeff {text}\r\n") == game


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 9}, "later version"),
        ({"version": True}, "version must be a whole number"),
        ({"deal": "x" * 65}, "1 to 64 characters"),
        ({"deal": "another"}, "round 1: seat 0 cannot pass"),
        ({"level": "tricky"}, "'tricky' is not a level"),
        ({"version": 2, "rules": "joker"}, "'joker' is not a rule"),
        ({"rounds": []}, "no rounds"),
        ({"padding": "x" * 200_000}, "longer than 200,000"),
    ],
)
def test_a_bad_record_names_the_cause(change, cause):
    with pytest.raises(ParseError, match=cause):
        load_game(json.dumps(json.loads(dump_game(FINISHED)) | change))


def load(kind, text):
    """As far as the app ever reads it."""
    record = parse(text, kind)
    if kind is not Settings:
        record.load_match() if kind is OpenGame else record.game()
    return record


@pytest.mark.parametrize("kind", STORED)
def test_later_versions_and_deep_nesting_are_refused(kind):
    with pytest.raises(LaterVersionError):
        load(kind, STORED[kind].replace(f'"version":{VERSION}', '"version":99', 1))
    with pytest.raises(ParseError):
        load(kind, "[" * 1900)


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


@pytest.mark.parametrize("kind", STORED)
@given(data=st.data())
def test_a_damaged_save_is_refused_or_whole(kind, data):
    value = json.loads(STORED[kind])
    holder, key = data.draw(st.sampled_from(list(places(value))))
    holder[key] = data.draw(JSON)
    text = json.dumps(value)
    try:
        loaded = load(kind, text[: data.draw(st.none() | st.integers(0, len(text)))])
    except ParseError:
        return
    assert load(kind, dump(loaded)) == loaded


def test_what_version_1_stored_still_opens():
    stored = {path.stem: path.read_text("utf-8") for path in (ROOT / "tests/stored/1").iterdir()}
    rig = Rig(MemoryStorage(stored))
    assert (rig.game.totals, format_cards(rig.state.table.raised)) == ((1, 16, 21, 14), "3C 9C")
    assert (rig.activity.help.is_helped, rig.state.settings) == (
        True,
        Settings("hard", "fast", False, True),
    )
    tally = rig.statistics.tallies[STANDARD, Level.NORMAL, False, False]
    assert (tally.places, tally.rounds, tally.points) == ((0, 1, 0, 0), 10, 41)


def test_a_game_with_hand_set_cards_or_totals_is_not_written_as_another():
    game = Game.start("set")
    hands, direction = game.round.hands, game.round.direction
    for position in (Round.start(hands[::-1], direction), Round.start(hands, direction, (9,) * 4)):
        with pytest.raises(HeartsError, match="does not follow from its deal text"):
            dump_game(game.with_round(position))


def test_what_version_2_stored_still_opens():
    stored = {path.stem: path.read_text("utf-8") for path in (ROOT / "tests/stored/2").iterdir()}
    rig = Rig(MemoryStorage(stored), online=False)
    own, settings, tallies = rig.app.session.home, rig.state.settings, rig.statistics.tallies
    assert (str(own.game.rules), own.game.totals) == ("jack,to-50", (2, -5, 18, 17))
    assert (own.is_under_way, own.help.is_helped) == (True, False)
    assert own.saved.rounds_shown == len(own.game.rounds) - 1
    assert (str(settings.rules), settings.letter_keys) == ("jack,to-50", False)
    assert settings.overruled == ("level in level=hard",)
    assert tallies[STANDARD, Level.NORMAL, False, False].points == 41
    assert tallies[STANDARD, Level.HARD, False, True].points == -10
