import json
from datetime import date, timedelta

import pytest
from hearts.app.core.progress import MAX_LENGTH, MAX_TIME
from hearts.app.features.daily.results import DailyResult, DailyResults
from hearts.app.features.lessons.progress import FinishedLessons
from hearts.app.features.puzzles.progress import Attempt, PuzzleProgress
from hearts.app.play.history import MAX_MOVES_LENGTH, History
from hearts.app.play.seen import SeenDeals
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import RULES
from rig import NEARLY_OVER, MemoryStorage, Rig, saved

from hearts import Game, ParseError, opponent, play_round
from hearts.engine.packing import pack_round, unpack_round
from hearts.engine.rules import Rules
from hearts.fields import Fields
from tools.setup import ROOT


def stored_by_format_2():
    return {path.stem: path.read_text("utf-8") for path in (ROOT / "tests/stored/2").iterdir()}


@pytest.fixture(scope="module")
def some():
    return Rig(saved(NEARLY_OVER)).play_game().begin("puzzle").act()


@settings(max_examples=40)
@given(st.text(min_size=1, max_size=5), RULES, st.integers(0, 47) | st.just(52))
def test_moves_come_back_from_their_text(deal, rules, plays):
    start = Game.start(deal, rules=rules).round
    position = play_round(start, [opponent("easy")] * 4).rewound(plays)
    assert len(text := pack_round(position)) <= 30
    assert unpack_round(start, text) == position


def test_every_part_is_bounded_and_the_largest_progress_still_loads(some):
    days = [(date(2030, 1, 1) + timedelta(n)).isoformat() for n in range(2000)]
    rules = Rules.parse("jack,no-tricks,queen-breaks,first-trick-points,moon-subtracts,to-250")
    game = some.history[0]._replace(deal="🂡" * 64, moves="A" * MAX_MOVES_LENGTH, rules=rules)
    own = Rig(MemoryStorage(stored_by_format_2())).puzzles.own[0]
    rig = Rig()
    rig.progress.add(
        FinishedLessons(tuple(f"{n:032}" for n in range(99))),
        PuzzleProgress(
            {f"{n:032}": Attempt(MAX_TIME, False) for n in range(2000)},
            tuple(own._replace(moves=f"{n:040}") for n in range(99)),
        ),
        DailyResults(dict.fromkeys(days, DailyResult(MAX_TIME, 104, 104, False))),
        SeenDeals({f"{n:032}": 999 for n in range(3000)}),
        History(tuple(game._replace(id=f"{n:032}") for n in range(99))),
    )
    assert [*map(len, (rig.lessons, *rig.puzzles[:2], rig.dailies, rig.history))] == [
        50,
        1000,
        40,
        1500,
        50,
    ]
    assert len(rig.storage["progress"]) < MAX_LENGTH
    assert Rig(rig.storage).progress.parts == rig.progress.parts


def test_the_first_finish_of_a_daily_survives_a_merge_either_way():
    first, later = ({"2030-01-01": DailyResult(*each, True)} for each in ((1, 30, None), (2, 0, 9)))
    for one, other in ((first, later), (later, first)):
        merged = DailyResults(one).merged(DailyResults(other))
        assert merged.by_day == {"2030-01-01": DailyResult(1, 30, 9, True)}


@pytest.mark.parametrize("key", ["lessons", "attempts", "own_puzzles", "dailies", "history"])
@pytest.mark.parametrize("entry", [None, 7, [], ["2030-13-45", 1, 1, 1, True], [[]] * 9, {}])
def test_a_damaged_entry_is_refused(some, key, entry):
    with pytest.raises(ParseError):
        some.progress.read(Fields(json.loads(some.storage["progress"]) | {key: [entry]}, "it"))


def test_what_version_2_stored_of_the_activities_still_opens():
    rig = Rig(MemoryStorage(stored_by_format_2()), online=False)
    assert (rig.state.policy.name, rig.game.deal, len(rig.game.round.passes)) == (
        "daily",
        "daily-2030-03-17",
        4,
    )
    assert (rig.lessons, rig.dailies["2030-03-16"][1:]) == (("stopping",), (51, 7, False, False))
    assert [past.game().totals[0] for past in rig.history] == [57, 51]
    assert [puzzle.position().turn for puzzle in rig.puzzles.own] == [0, 0]
