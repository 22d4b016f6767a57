"""Fills in index.html: once for the site, and once with everything inside it."""

import gzip
import json
import re
import tomllib
from base64 import b64encode
from gettext import GNUTranslations
from io import BytesIO
from itertools import combinations
from string import Template

from hearts.app.address import MAX_FELT_LUMINANCE
from hearts.app.core.language import ENGLISH
from hearts.app.play.session import BOOKMARK
from hearts.app.storage.games import key_of
from hearts.app.storage.saved_games import CURRENT, Kind
from hearts.app.storage.store import EARLY, OWN_TO_A_FRAME, VERSION
from hearts.app.table.layout import SIDES, TOP_ROW
from hearts.app.table.preferences import arranged
from hearts.engine.cards import ACE, DECK, SUIT_LETTERS, Cards
from hearts.engine.game import MAX_DEAL_LENGTH
from hearts.engine.rules import END_TOTALS, ROUND_COUNTS, STANDARD, Moon, Passing
from hearts.engine.shape import PASS_SIZE
from hearts.text import page as words
from hearts.text.house_rules import SWITCHES
from hearts.text.message import use_catalogue
from hearts.text.names import MAX_NAME_LENGTH
from tools.bundle import CATALOGUE, RELAY_SCRIPT, Files, gzipped, integrity, read_source
from tools.setup import ROOT, STATIC
from web.art.skeleton import sprite_sheet, table_parts
from web.art.words import WORDS
from web.input.pointer import FLICK_RISE, TAP_SLIP
from web.markup import Child, Html, join, tag

# Never fetched: the single file answers these addresses itself.
INSIDE = "inside://hearts/"
PRELOADED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "game.zip")
MODULE_ENDINGS = (".js", ".mjs")
CORS = {"crossorigin": "anonymous"}  # for a file that the browser checks
# At /games/hearts with no final slash, every file is looked for in /games/, the loader included.
# So this is inline: if the styles are in /games/hearts/, it reads the page again as from there.
# A redirect could loop, since some hosts take the slash off again. Without this, the game never
# starts on such a host: `test_it_starts_with_no_final_slash…`.
ADD_SLASH = """(async () => {
  const folder = location.pathname + "/";
  if (folder.endsWith("//") || !location.host) return;
  const styles = document.getElementById("styles");
  await fetch(folder + styles.getAttribute("href"), { integrity: styles.integrity });
  const page = await (await fetch(location.href)).text();
  history.replaceState(null, "", folder + location.search + location.hash);
  document.open();
  document.write(page);
  document.close();
})().catch(() => {})"""


def site_page(runtime: Files, game: Files, folders: tuple[str, str], version: str) -> bytes:
    """index.html, which names the files in the runtime's folder and the game's."""
    styles, loader = folders[1] + "style.css", folders[1] + "loader.js"
    hashes = {
        folders[name in game] + name: integrity(data)
        for name, data in (runtime | game).items()
        if not name.endswith((".bin", RELAY_SCRIPT))
    }
    data = _page_data(runtime, game, folders)
    retry = integrity(read_source(STATIC / "retry.js"))
    head = [
        tag("link", rel="stylesheet", href=styles, id="styles", integrity=hashes[styles], **CORS),
        tag("link", rel="preload", href=loader, as_="script"),
        tag("link", rel="manifest", href="manifest.webmanifest"),
        tag("link", rel="icon", href="icon-192.png"),
        tag("link", rel="apple-touch-icon", href="icon-192.png"),
    ]
    # Both are async, so that they run even while the styles or the rest of the page are stalled.
    first = [
        _json_script("page-data", data | {"worker": "sw.js", "version": version, "hashes": hashes}),
        tag("script", src=loader, async_=True),
        tag("script", src="retry.js", async_=True, integrity=retry, **CORS),
    ]
    # A strict policy would report the inline script. So a second run of the loader, if it is
    # found, opens a comment in front of it.
    last = [tag("script", src=loader, id="loader-found"), tag("script", Html(ADD_SLASH))]
    return _filled(folders, head=head, loader=first, scripts=[last, Html("<!-- -->")])


def single_page(runtime: Files, game: Files, icon: bytes, notices: bytes) -> bytes:
    """hearts.html, which needs no other file."""
    modules = {
        INSIDE + name: re.sub(r'(from|import\()"\./', rf'\1"{INSIDE}', data.decode())
        for name, data in runtime.items()
        if name.endswith(MODULE_ENDINGS)
    }
    files = {
        INSIDE + name: b64encode(gzipped(data)).decode()
        for name, data in sorted((runtime | game).items())
        if not name.endswith((*MODULE_ENDINGS, ".css"))
    }
    head = [
        tag("style", Html(game["style.css"].decode())),
        tag("link", rel="icon", href=f"data:image/png;base64,{b64encode(icon).decode()}"),
    ]
    scripts = [
        _json_script("page-data", _page_data(runtime, game, (INSIDE, INSIDE))),
        # Before the megabytes, so that the hand shows while they arrive.
        tag("script", Html(game["loader.js"].decode())),
        _json_script("packed-files", {"modules": modules, "files": files}),
        tag("script", Html(read_source(STATIC / "unpack.js").decode())),
        tag("template", notices.decode(), id="notices"),
    ]
    return _filled((INSIDE, INSIDE), head=head, loader=None, scripts=scripts)


def _page_data(runtime: Files, game: Files, folders: tuple[str, str]) -> dict[str, object]:
    runtime_folder, game_folder = folders
    files = runtime | game
    paths = {name: folders[name in game] + name for name in sorted(files)}
    fetched = (name for name in files if not name.endswith((*MODULE_ENDINGS, ".css")))
    return {
        "game": game_folder,
        # As it shows in an error's stack. The single file's modules are blobs.
        "runtime": "blob:" if runtime_folder == INSIDE else runtime_folder.removeprefix("."),
        "wasm": runtime_folder + "pyodide.asm.wasm",
        "modules": [paths[name] for name in sorted(runtime) if name.endswith(MODULE_ENDINGS)],
        "early": [paths[name] for name in PRELOADED],
        "sizes": {paths[name]: len(files[name]) for name in fetched},
        "words": words_by_language(game),
        "ownToAFrame": OWN_TO_A_FRAME,
        "opening": opening_data(),
    }


def words_by_language(game: Files) -> dict[str, dict[str, str]]:
    """The page's own, in each language that has a catalogue, by its tag."""
    translated = {}
    for name in [name for name in game if name.endswith(CATALOGUE)]:
        use_catalogue(GNUTranslations(BytesIO(gzip.decompress(game[name]))))
        translated[name.removesuffix(CATALOGUE)] = {key: str(text) for key, text in WORDS.items()}
    use_catalogue(None)
    return translated | {ENGLISH: {key: str(text) for key, text in WORDS.items()}}


def opening_data() -> dict[str, object]:
    """What Python has worked out for `opening.js`, so that the script need not repeat it."""
    shape, aces = STANDARD.shape, [card for card in DECK if card.rank == ACE]
    held = (cards for count in range(len(aces)) for cards in combinations(aces, count + 1))
    return {
        "version": VERSION,
        "deck": [*map(str, shape.deck)],
        "elements": [*map(str, arranged(DECK))],
        "suitOrders": {_suits(cards): _suits(arranged(cards)) for cards in held},
        # With anything at these keys, the start may not be at the stored game.
        "otherStarts": [BOOKMARK, "record"],  # only an earlier version wrote the second
        "game": key_of(Kind.SOLO, CURRENT),
        "early": EARLY,
        "ruleTopics": _rule_topics(),
        "usualEnd": f"to-{STANDARD.end_total}",
        "lightestFelt": MAX_FELT_LUMINANCE,
        "noPass": Passing.NEVER,
        "sizes": [
            shape.size,
            max(SIDES),
            PASS_SIZE,
            shape.hand_size,
            TOP_ROW,
            TAP_SLIP,
            FLICK_RISE,
        ],
        "longestDeal": MAX_DEAL_LENGTH,
        "longestName": MAX_NAME_LENGTH,
    }


def _rule_topics() -> list[str]:
    """A pattern for each group of rule words, of which a game has at most one."""
    totals, rounds = ("|".join(map(str, span)) for span in (END_TOTALS, ROUND_COUNTS))
    choices = ("|".join(filter(None, kind)) for kind in (Moon, Passing))
    return [
        *(name.replace("_", "-") for name in SWITCHES),
        *choices,
        f"to-({totals})|rounds-({rounds})",
    ]


def _suits(cards: Cards) -> str:
    return "".join(SUIT_LETTERS[card.suit] for card in cards)


def _json_script(name: str, value: object) -> Html:
    text = json.dumps(value, sort_keys=True, ensure_ascii=False).replace("<", "\\u003c")
    return tag("script", Html(text), type="application/json", id=name)


def _filled(folders: tuple[str, str], **parts: Child) -> bytes:
    # As JSON, since PyScript's parser of TOML is not shipped.
    config = Template(read_source(ROOT / "pyscript.toml").decode())
    settings = tomllib.loads(config.substitute(runtime=folders[0], game=folders[1]))
    parts |= {
        **words.PAGE,
        "config": json.dumps(settings),
        "plugins": json.dumps({"plugins": settings["plugins"]}),
        "sprites": sprite_sheet(),
        "table": table_parts(),
    }
    template = Template(re.sub(r" *<!--.*?-->\n", "", read_source(ROOT / "index.html").decode()))
    return template.substitute({name: join(part) for name, part in parts.items()}).encode()
