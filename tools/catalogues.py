"""The languages: extracts the messages, and compiles locales/*.po, with Babel.

python -m tools.catalogues        brings every catalogue up to date with the source
python -m tools.catalogues it     also starts one for Italian
"""

import re
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from gettext import c2py
from io import BytesIO, StringIO
from pathlib import Path
from string import Formatter

from hearts.text.names import COURT_LETTERS
from hearts.text.page import LANGUAGE
from tools.setup import FOR_BUILD, ROOT, BuildError, make_importable
from web.art.glyphs import RANKS

if __name__ == "__main__":
    make_importable(FOR_BUILD)

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, extract, mofile, pofile

LOCALES = ROOT / "locales"
# The game shows none of these. Each catalogue settles its words for them, and keeps to those.
GLOSSARY = {
    "trick": "Four cards, one from each player.",
    "round": "Thirteen tricks, from one deal.",
    "game": "Round after round, until someone wins.",
    "lead": "To play the first card of a trick.",
    "follow suit": "To play a card of the suit that was led.",
    "run out of a suit": "To have no card of it left.",
    "discard": "To play another suit, having none of the one that was led.",
    "pass": "The three cards given away before a round, and to give them.",
    "break hearts": "To play the first heart, after which hearts may be led.",
    "shoot the moon": "To take every heart and the queen of spades.",
    "the queen": "The queen of spades.",
    "the daily game": "The day's four rounds, the same for everyone.",
    "target": "The score to match in it.",
    "review": "The look back at a round, with the coach.",
}
KEYWORDS = {**extract.DEFAULT_KEYWORDS, **dict.fromkeys(("Say", "Ask", "Wrong", "After"))}
# So that the same source gives the same bytes.
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


@cache
def template() -> Catalog:
    """The glossary, and every message in the source."""
    catalog = Catalog(project="Hearts", creation_date=NO_DATE, fuzzy=False)
    for term, meaning in GLOSSARY.items():
        catalog.add(term, context="glossary", auto_comments=[meaning])
    for package in ("hearts", "web"):
        found = extract.extract_from_dir(
            ROOT / package,
            keywords=KEYWORDS,
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for file, line, text, comments, context in found:
            place = f"{package}/{Path(file).as_posix()}", line
            catalog.add(text, locations=[place], auto_comments=comments, context=context)
    return catalog


def read_catalogues() -> dict[str, Catalog]:
    """Each .po file as it stands, by its language's tag. A bad one raises BuildError."""
    catalogs = {}
    for path in sorted(LOCALES.glob("*.po")):
        try:
            catalog = pofile.read_po(StringIO(path.read_text("utf-8-sig")), abort_invalid=True)
            c2py(catalog.plural_expr)
            _check_blanks(catalog)
            _check_letters(catalog)
        except (pofile.PoFileError, ValueError) as error:
            raise BuildError(f"locales/{path.name}: {error}") from error
        catalogs[path.stem.replace("_", "-")] = catalog
    return catalogs


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A message's one text, or its plural forms."""
    return [text] if isinstance(text, str) else [*(text or ())]


def _check_blanks(catalog: Catalog) -> None:
    """A wrong blank would otherwise show only as an error in the middle of a game."""

    def blanks(text: str) -> set[tuple[object, ...]]:
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}

    for message in [*catalog][1:]:
        english = [*map(blanks, forms(message.id))]
        for text in filter(None, forms(message.string)):
            if not set.intersection(*english) <= blanks(text) <= set.union(*english):
                raise ValueError(f"line {message.lineno}: the blanks are not those of the English")


def _check_letters(catalog: Catalog) -> None:
    """A court card's letter is a drawing, so one that has none would leave the card blank."""
    for letter in COURT_LETTERS.values():
        message = catalog.get(letter.english, letter.context)
        if message and message.string and message.string not in {*RANKS} - {"T"}:
            raise ValueError(f"line {message.lineno}: web/art/glyphs.py cannot draw this letter")


def compiled(catalog: Catalog) -> bytes:
    """A .mo file with the messages that the source has. One that is missing stays English."""
    name = catalog.get(LANGUAGE.english, LANGUAGE.context)
    if not (name and name.string):
        raise BuildError(f"The {catalog.locale} catalogue needs {LANGUAGE.context}, for the menu.")
    for message in [*catalog][1:]:
        if message.context == "glossary" or not template().get(message.id, message.context):
            catalog.delete(message.id, message.context)
    catalog.creation_date = catalog.revision_date = NO_DATE
    mofile.write_mo(file := BytesIO(), catalog)
    return file.getvalue()


def letter_limit(context: str | None) -> int | None:
    """How long a translation may be, if its context says so."""
    limit = re.search(r"in (\d+) letters?", context or "")
    return int(limit[1]) if limit else None


def main() -> None:
    """Add new messages to each catalogue, and drop those that have gone."""
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("tags", nargs="*", metavar="TAG", help="a language to add, such as pt-PT")
    tags = parser.parse_args().tags
    try:
        catalogs = read_catalogues()
        locales = [Locale.parse(tag.replace("-", "_")) for tag in tags]
    except (BuildError, UnknownLocaleError, ValueError) as error:
        sys.exit(str(error))
    for locale in locales:
        heading = "# Hearts. docs/languages.md says how to translate it."
        new = Catalog(locale, header_comment=heading, project="Hearts", fuzzy=False)
        catalogs.setdefault(str(locale).replace("_", "-"), new)
    for tag, catalog in catalogs.items():
        catalog.update(template(), no_fuzzy_matching=True)
        with (LOCALES / f"{tag.replace('-', '_')}.po").open("wb") as file:
            pofile.write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    main()
