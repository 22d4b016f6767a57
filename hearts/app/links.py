"""Finds a game's link in what mail and chat apps deliver: escaped, wrapped, quoted, in a sentence.

A link to a deal begins with `check`, a digest of the rest, so a cut one can be told from a whole
one. A link without it is taken at its word.
"""

import re
from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import accumulate

Parameters = dict[str, str]
Parser = Callable[[str], Parameters]

CHALLENGE, TABLE, CHECK = "challenge=", "table=", "check"
CHECKED = ("deal", "level", "rules")
CHECK_LENGTH = 8
MAX_PASTED = 10_000  # characters
# A link is looked for in so many words, and its last value in so many characters.
MAX_WORDS, MAX_VALUE = 40, 200
# These are taken exactly. Any other value is a word, which no punctuation belongs to.
FREE_TEXT = ("deal", "names")
_START = "(?i)(check|deal|level|rules)"
_WRAPPED_START = r"(?i)(?<=\?)[cdlr][a-z]*\s[\s>]*[a-z]*="
_WRAP = r" *\r?\n[> \t]*[^\s>]"
PUNCTUATION = ".,;:!?)]'’*…"
_BETWEEN_WORDS = r"[\s<>\"“”«»„。，！？（）]+"  # noqa: RUF001


def check_of(parameters: Parameters) -> str:
    """The digest of a game's parameters."""
    text = "\n".join(parameters.get(name, "") for name in CHECKED)
    return sha256(text.encode("utf-8", "replace")).hexdigest()[:CHECK_LENGTH]


def in_address(address: str, parse: Parser) -> Parameters:
    """The parameters of the page's own address. A `check` that fails stays among them, empty."""
    query = _unescaped(address).partition("#")[0].partition("?")[2]
    return _verified(query, parse) or _parameters(query, parse)


def in_text(text: str, parse: Parser) -> Parameters:
    """The same, for a pasted text. With no check to tell where a link ends, it is one word."""
    text = _unescaped(text).replace("](", " ")
    if not (start := re.search(_WRAPPED_START, text) or re.search(_START + "=", text)):
        return {}
    words = re.split(_BETWEEN_WORDS, text[start.start() :].rstrip())[:MAX_WORDS]
    for joined in accumulate(words):
        if checked := _verified(joined.partition("#")[0], parse):
            return checked
    if re.match(f"{re.escape(words[0])}{_WRAP}", text[start.start() :]):
        return {CHECK: ""}  # the next line may be more of it
    is_code = not start.start()  # a deal code is typed, and may have spaces in it
    return _parameters(text if is_code else words[0].partition("#")[0].rstrip(PUNCTUATION), parse)


def code_in(text: str, name: str) -> str | None:
    """The code after CHALLENGE or TABLE, perhaps with later words run on, if the text has one."""
    plain = re.sub(r"(?i)[\s>\\]|%[89a-f].", "", _unquoted(_unquoted(_unescaped(text))))
    found = re.search(f"(?<!=){name}([\\w.-]*)", plain, re.ASCII | re.IGNORECASE)
    _address, hash_sign, fragment = plain.rpartition("#")
    is_cut = hash_sign and fragment and name.startswith(fragment.lower())
    return found[1] if found else "" if is_cut else None


def _unescaped(text: str) -> str:
    """Without the escapes of HTML, of mail's source, and of a redirect that carries the link."""
    text = re.sub("[\u00ad\u200b\u200e\u200f\u2060\ufeff]", "", text)
    if re.search("(check|level|challenge|table)=3D", text):
        text = re.sub(r"=\s+", "", text).replace("=3D", "=")
    while re.search(_START + "%(25)?(25)?3D", text) and not re.search(_START + "=", text):
        text = _unquoted(text)
    if re.search("(?i)(&|%26)(level|rules)%3D", text) and not re.search(
        "(?i)[?&](check|level)=", text
    ):
        text = re.sub("(?i)(?:&|%26)(level|rules)%3D", r"&\1=", text)
    return re.sub("(?i)&(amp;|amp%3B|#0*38;|#x26;)+", "&", text)


def _unquoted(text: str) -> str:
    return re.sub("%([0-7][0-9a-fA-F])", lambda escape: chr(int(escape[1], 16)), text)


def _parameters(query: str, parse: Parser) -> Parameters:
    given = {"".join(name.split()).lower(): text for name, text in parse(query).items()}
    if CHECK in given or (query and CHECK.startswith(query)):
        return {name: text for name, text in given.items() if name not in CHECKED} | {CHECK: ""}
    return _trimmed(given)


def _trimmed(given: Parameters) -> Parameters:
    def word(text: str) -> str:
        return text[: len(text) - len(re.split(r"[^\W_]", text[::-1], maxsplit=1)[0])] or text

    return {name: text if name in FREE_TEXT else word(text) for name, text in given.items()}


def _verified(query: str, parse: Parser) -> Parameters | None:
    """The reading that agrees with the link's check, if it has one and one does."""
    for given in _readings(query, parse) if CHECK in query else ():
        if given.pop(CHECK, None) == check_of(given):
            return _trimmed(given)
    return None


def _readings(query: str, parse: Parser) -> Iterator[Parameters]:
    for text in (query, re.sub("(?i)%(0[9AD]|20|3E)", "", query), _unquoted(query)):
        given = parse(text)
        last = "rules" if "rules" in given else "level"
        value = given.get(last, "")[:MAX_VALUE]
        yield from (given | {last: value[:end]} for end in range(len(value), 0, -1))
