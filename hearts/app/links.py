"""Finds a game's link in what mail and chat apps deliver: escaped, wrapped, quoted, in a sentence.

A link to a deal begins with `check`, a digest of the rest, so a cut one can be told from a whole
one. A link without it is taken at its word, unless it may be wrapped: then it is refused.
"""

import re
from collections.abc import Callable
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
_WORDS_AFTER_CODE = r"(&(?:level|rules)=[\w,-]*\w)[.!?]? [^=]*$"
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
    """The parameters of a link in a pasted text. One with no check ends at the first space."""
    text = _unescaped(text).replace("](", " ")
    if not (start := re.search(_WRAPPED_START, text) or re.search(_START + "=", text)):
        return {}
    link = text[start.start() :].rstrip()
    words = re.split(_BETWEEN_WORDS, link)[:MAX_WORDS]
    for joined in accumulate(words):
        if checked := _verified(joined.partition("#")[0], parse):
            return checked
    if re.match(_WRAP, link[len(words[0]) :]):
        return {CHECK: ""}  # the next line may be more of it
    if not start.start() and "\n" not in link:
        # A deal code may be typed, with spaces in its deal text and after its commas.
        return _parameters(re.sub(_WORDS_AFTER_CODE, r"\1", link), parse)
    return _parameters(words[0].partition("#")[0].rstrip(PUNCTUATION), parse)


def code_in(text: str, name: str) -> str | None:
    """The code after CHALLENGE or TABLE, perhaps with later words run on, if the text has one."""
    plain = re.sub(r"[\s>\\]", "", _unquoted(_unquoted(_unescaped(text), "ascii"), "ascii"))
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
    if not re.search("(?i)[?&](check|level)=", text):
        text = re.sub("(?i)(?:&|%26)(level|rules)%3D", r"&\1=", text)
    return _without_entities(text) if re.search("(?i)&(amp|#)", text) else text


def _without_entities(text: str) -> str:
    import html  # few starts need it

    # Each app that passes a link on may escape it once more.
    while (plain := html.unescape(re.sub("(?i)&amp(;|%3B)", "&amp;", text))) != text:
        text = plain
    return text


def _unquoted(text: str, encoding: str = "utf-8") -> str:
    """Without percent escapes. Those that are not of the encoding are dropped."""
    if "%" not in text:
        return text
    from urllib.parse import unquote  # slow to import, and few starts need it

    return unquote(text, encoding, "ignore")


def _parameters(query: str, parse: Parser) -> Parameters:
    given = {"".join(name.split()).lower(): text for name, text in parse(query).items()}
    if CHECK in given or (query and CHECK.startswith(query)):
        return {name: text for name, text in given.items() if name not in CHECKED} | {CHECK: ""}
    return _trimmed(given)


def _trimmed(given: Parameters) -> Parameters:
    """Without the punctuation that a sentence has left after a word."""
    words = {name: re.match(r"(?s).*[^\W_]", given[name]) for name in given.keys() - FREE_TEXT}
    return given | {name: word[0] for name, word in words.items() if word}


def _verified(query: str, parse: Parser) -> Parameters | None:
    """The reading that agrees with the link's check, if it has one and one does."""
    if CHECK not in query:
        return None
    for mend in (str, _without_escaped_wraps, _unquoted):
        given = parse(mend(query))
        check, last = given.pop(CHECK, None), "rules" if "rules" in given else "level"
        value = given.get(last, "")[:MAX_VALUE]
        for end in range(len(value), 0, -1):
            if check == check_of(reading := given | {last: value[:end]}):
                return _trimmed(reading)
    return None


def _without_escaped_wraps(query: str) -> str:
    return re.sub("(?i)%(0[9AD]|20|3E)", "", query)
