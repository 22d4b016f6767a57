"""The trimmed runtime, in the page."""

from playwright.sync_api import expect
from rig import NEARLY_OVER, Rig, saved

from hearts import Game, Level, dump_game, opponent, play_game
from tools.bundle import shipped_sources
from tools.driving import run_python

ERROR_PATHS = r"""
import traceback, warnings
from hearts import *
from hearts.app.storage.saved_games import OpenGame
from hearts.app.storage.store import parse
game, result = Game.start("é\udc80"), []
attempts = [
    lambda: load_game("{"), lambda: load_game("[" * 5000), lambda: load_game('{"version": 9}'),
    lambda: parse("9" * 5000, OpenGame), lambda: parse("\ufeff{}", OpenGame),
    lambda: Card.parse("♠"),
    lambda: game.play(game.round.hands[0][0]), lambda: game.pass_cards([]), lambda: opponent("x"),
    lambda: setattr(game, "deal", ""), lambda: game.rounds_, lambda: b"\xff".decode("utf-8-sig"),
]
for attempt in attempts:
    try:
        attempt()
    except Exception as error:
        traceback.format_exc()
        result.append(type(error).__name__)
with warnings.catch_warnings(record=True):
    warnings.warn(repr(game))
"""


def test_the_trimmed_runtime_has_all_that_the_game_needs(open_game):
    tab = open_game()
    tab.open_page("friends")
    page = tab.page
    page.wait_for_selector('[data-action="one-device"]')
    modules = [name[:-3].removesuffix("/__init__").replace("/", ".") for name in shipped_sources()]
    code = f"import importlib\nresult = [importlib.import_module(m).__name__ for m in {modules}]"
    assert run_python(page, code) == modules
    assert run_python(page, ERROR_PATHS) == [
        *["ParseError", "ParseError", "LaterVersionError", *["ParseError"] * 3],
        *["IllegalMoveError", "IllegalMoveError", "ParseError"],
        *["FrozenInstanceError", "AttributeError", "UnicodeDecodeError"],
    ]


def test_seeded_games_give_the_same_records_as_in_cpython(open_game):
    page = open_game().wait_for_coach().page
    for level in Level:
        record = dump_game(play_game(Game.start(f"♥ {level}", level), [opponent(level)] * 4))
        code = f"""
from hearts import *
game = play_game(Game.start("♥ {level}", Level("{level}")), [opponent("{level}")] * 4)
result = [dump_game(game), load_game({record!r}) == game]
"""
        assert run_python(page, code) == [record, True]


def test_python_does_not_switch_stacks(open_game):
    code = "from _pyscript import interpreter\nresult = interpreter._module.jspiSupported"
    assert run_python(open_game().page, code) is False


def test_any_file_is_read_or_refused_with_its_cause(open_game):
    tab, record = open_game(), Rig(saved(NEARLY_OVER)).play_game().do("export").settle().files
    (text,) = record.values()
    tab.open_page("record")
    for data, answer in (
        (b'{"kind":"hearts-record","x":' + b"[" * 7000 + b"]" * 7000 + b"}", "damaged"),
        (b"\0\0\0\x18ftypmp42" + bytes(range(256)) * 40, "not a file of Hearts statistics"),
        (text.encode("utf-16-le"), "Added 1 game."),
        (bytes(12_000_001), "larger than"),
        *(
            (text.encode(codec), "already counted")
            for codec in ("utf-16-be", "utf-32", "utf-8-sig")
        ),
    ):
        tab.page.set_input_files("#record-file", {"name": "a", "mimeType": "a/b", "buffer": data})
        expect(tab.page.locator(".answer")).to_contain_text(answer)
        tab.open_page("record")
