import json
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import RULES
from rig import MemoryStorage, Rig

from hearts import Game, opponent, play_round
from hearts.app.storage.progress import Attempt, DailyResult, DailyResults, Learning, SeenDeals
from hearts.engine.packing import pack_round, unpack_round
from tools.setup import ROOT


def stored_by_format_2():
    return {path.stem: path.read_text("utf-8") for path in (ROOT / "tests/stored/2").iterdir()}


@settings(max_examples=40)
@given(st.text(min_size=1, max_size=5), RULES, st.integers(0, 47) | st.just(52))
def test_moves_come_back_from_their_text(deal, rules, plays):
    start = Game.start(deal, rules=rules).round
    position = play_round(start, [opponent("easy")] * 4).rewound(plays)
    assert len(text := pack_round(position)) <= 30
    assert unpack_round(start, text) == position


def test_every_part_is_bounded_and_the_largest_progress_still_loads():
    days = [(date(2030, 1, 1) + timedelta(n)).isoformat() for n in range(2000)]
    own = Rig(MemoryStorage(stored_by_format_2())).puzzles.own_puzzles[0]
    progress = (rig := Rig()).progress
    progress.learning.add(
        Learning(
            tuple(f"{n:032}" for n in range(99)),
            tuple(Attempt(f"{n:032}", 10**11, False) for n in range(2000)),
            tuple(own._replace(moves=f"{n:040}") for n in range(99)),
        )
    )
    progress.dailies.add(DailyResults(tuple(DailyResult(d, 10**11, 104, 104, False) for d in days)))
    progress.seen.add(SeenDeals({f"{n:032}": 999 for n in range(3000)}))
    kept = rig.lessons, rig.puzzles.attempts, rig.puzzles.own_puzzles, rig.dailies
    assert [*map(len, kept), len(progress.seen.value.seen)] == [50, 1000, 40, 1500, 2000]
    again = Rig(rig.storage).progress
    assert [each.value for each in again.parts] == [each.value for each in progress.parts]


def test_the_first_finish_of_a_daily_survives_a_merge_either_way():
    first, later = (DailyResult("2030-01-01", *each, True) for each in ((1, 30, None), (2, 0, 9)))
    for one, other in ((first, later), (later, first)):
        assert DailyResults((one,)).merged(DailyResults((other,))).dailies == (
            first._replace(par=9),
        )


@pytest.mark.parametrize(
    ("key", "field"),
    [
        *(("learning", field) for field in ("lessons", "attempts", "own_puzzles")),
        ("calendar", "dailies"),
        ("balance", "recent"),
    ],
)
@pytest.mark.parametrize("entry", [None, 7, [], ["2030-13-45", 1, 1, 1, True], [[]] * 9, {}])
def test_a_record_with_a_damaged_entry_is_set_aside(key, field, entry):
    text = json.dumps({"version": 4, field: [entry]})
    rig = Rig(MemoryStorage({key: text}))
    assert all(part.value == part.kind() for part in rig.progress.parts)
    assert [each for name, each in rig.storage.items() if name.startswith("damaged:")] == [text]


def test_what_version_2_stored_of_the_activities_still_opens():
    rig = Rig(MemoryStorage(stored_by_format_2()), online=False)
    assert (rig.state.policy.name, rig.game.deal) == ("daily", "daily-2030-03-17")
    assert len(rig.game.round.passes) == 4
    assert (rig.lessons, rig.dailies["2030-03-16"][2:]) == (("stopping",), (51, 7, False, False))
    assert [past.game().totals[0] for past in rig.history] == [57, 51]
    assert [puzzle.position().turn for puzzle in rig.puzzles.own_puzzles] == [0, 0]
