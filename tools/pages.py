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
from hearts.app.table.layout import TOP_ROW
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
from tools.setup import ROOT
from web.art.skeleton import sprite_sheet, table_parts
from web.art.words import WORDS
from web.input.pointer import FLICK_RISE, TAP_SLIP
from web.markup import Html, escape, join, tag

# Never fetched: the single file answers these addresses itself.
INSIDE = "inside://hearts/"
PRELOADED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "game.zip")
MODULE_ENDINGS = (".js", ".mjs")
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
    game_folder = folders[1]
    styles = _checked(game["style.css"])
    head = [
        tag("link", rel="stylesheet", href=f"{game_folder}style.css", id="styles", **styles),
        tag("link", rel="preload", href=f"{game_folder}loader.js", **{"as": "script"}),
        tag("link", rel="manifest", href="manifest.webmanifest"),
        tag("link", rel="icon", href="icon-192.png"),
        tag("link", rel="apple-touch-icon", href="icon-192.png"),
    ]
    hashes = {
        folders[name in game] + name: integrity(data)
        for name, data in (runtime | game).items()
        if not name.endswith((".bin", RELAY_SCRIPT))
    }
    data = _page_data(runtime, game, folders)
    retry = _checked(read_source(ROOT / "web/static/retry.js"))
    # Both are async, so that they run even while the styles or the rest of the page are stalled.
    loader = [
        _json_script("page-data", data | {"worker": "sw.js", "version": version, "hashes": hashes}),
        tag("script", src=f"{game_folder}loader.js", **{"async": "async"}),
        tag("script", src="retry.js", **{"async": "async"}, **retry),
    ]
    # A strict policy would report the inline script. So a second run of the loader, if it is
    # found, opens a comment in front of it.
    scripts = [
        tag("script", src=f"{game_folder}loader.js", id="loader-found"),
        tag("script", Html(ADD_SLASH)),
        Html("<!-- -->"),
    ]
    return _filled(folders, head=join(head), loader=join(loader), scripts=join(scripts))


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
        tag("script", Html(read_source(ROOT / "web/static/unpack.js").decode())),
        tag("template", notices.decode(), id="notices"),
    ]
    return _filled((INSIDE, INSIDE), head=join(head), loader=Html(""), scripts=join(scripts))


def _checked(data: bytes) -> dict[str, str]:
    return {"integrity": integrity(data), "crossorigin": "anonymous"}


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
    catalogues: dict[str, GNUTranslations | None] = {
        name.removesuffix(CATALOGUE): GNUTranslations(BytesIO(gzip.decompress(data)))
        for name, data in game.items()
        if name.endswith(CATALOGUE)
    }
    translated = {}
    # English comes last, and so stays in use.
    for language, catalogue in (catalogues | {ENGLISH: None}).items():
        use_catalogue(catalogue)
        translated[language] = {name: str(message) for name, message in WORDS.items()}
    return translated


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
        "sizes": [shape.size, PASS_SIZE, shape.hand_size, TOP_ROW, TAP_SLIP, FLICK_RISE],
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


def _filled(folders: tuple[str, str], **parts: Html) -> bytes:
    # As JSON, so that the page need not download a TOML parser.
    config = Template(read_source(ROOT / "pyscript.toml").decode())
    settings = tomllib.loads(config.substitute(runtime=folders[0], game=folders[1]))
    texts = {
        **{name: str(message) for name, message in words.PAGE.items()},
        "config": json.dumps(settings),
        "plugins": json.dumps({"plugins": settings["plugins"]}),
    }
    template = re.sub(r" *<!--.*?-->\n", "", read_source(ROOT / "index.html").decode())
    page = Template(template).substitute(
        {name: escape(text) for name, text in texts.items()},
        sprites=sprite_sheet(),
        table=table_parts(),
        **parts,
    )
    return page.encode()
