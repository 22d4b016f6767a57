"""A message is a whole sentence with named blanks. It becomes text only at the edge, by `str`.

Write each where it is used, with `_`, `ngettext` or `pgettext`: gettext tools look for those
names. Fill its blanks with `format`, and never build one from pieces of others.
"""

import re
from collections.abc import Iterable
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gettext import GNUTranslations

RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_catalogue: "GNUTranslations | None" = None
_left_in_english: tuple[str, ...] = ()


def use_catalogue(catalogue: "GNUTranslations | None") -> None:
    """Turn messages into this language from now on. None is English."""
    global _catalogue
    _catalogue = catalogue


def leave_in_english(*contexts: str) -> None:
    """From now on, translate all messages but those with these contexts."""
    global _left_in_english
    _left_in_english = contexts


class Message(NamedTuple):
    """Something to tell the player, in no language yet."""

    english: str
    context: str = ""  # tells a translator which sense is meant
    plural: str = ""  # the English for a count other than 1
    number: int = 0  # chooses the plural form, and fills the blank {count}
    blanks: tuple[tuple[str, object], ...] = ()

    def format(self, **blanks: object) -> "Message":
        """This message with these blanks filled too, by numbers, names or other messages."""
        filled = dict(self.blanks) | blanks
        return Message(self.english, self.context, self.plural, self.number, tuple(filled.items()))

    def __str__(self) -> str:
        if _catalogue is None or self.context in _left_in_english:
            template = self.plural if self.plural and abs(self.number) != 1 else self.english
        elif self.plural:
            template = _catalogue.ngettext(self.english, self.plural, abs(self.number))
        elif self.context:
            template = _catalogue.pgettext(self.context, self.english)
        else:
            template = _catalogue.gettext(self.english)
        blanks = {name: _isolated(value) for name, value in self.blanks} | {"count": self.number}
        first, *rest = template.split(". ")
        is_sentence = self.english[:1].isupper()
        opening = _sentence(first, blanks) if is_sentence else first.format_map(blanks)
        return ". ".join([opening, *(_sentence(each, blanks) for each in rest)])


def _sentence(template: str, blanks: dict[str, object]) -> str:
    """In a translation, it may begin with a phrase such as "la Q♠". A name stays as it is."""
    text = template.format_map(blanks)
    is_phrase = template[:1] == "{" and isinstance(
        blanks[template[1 : template.index("}")]], Message
    )
    return text[:1].upper() + text[1:] if is_phrase else text


def _isolated(value: object) -> object:
    """A name in Hebrew or Arabic would otherwise draw the figures beside it into its own order."""
    is_name = isinstance(value, str) and not value.isascii()
    return f"\u2068{value}\u2069" if is_name and re.search(RIGHT_TO_LEFT, str(value)) else value


# A plain string is a name that someone chose, or a figure. It is shown as it is.
Text = Message | str
# By seat. The player's is "You", which is never the subject of a sentence about someone else.
Names = tuple[Text, ...]


def _(english: str) -> Message:
    return Message(english)


def pgettext(context: str, english: str) -> Message:
    """A message that could be misunderstood without its context."""
    return Message(english, context)


def ngettext(singular: str, plural: str, count: int) -> Message:
    """A message whose form depends on its blank {count}."""
    return Message(singular, "", plural, count)


def sentences(parts: Iterable[Text | None]) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    return _joined(pgettext("one sentence after another", "{first} {second}"), parts)


def with_commas(items: Iterable[Text | None]) -> Text:
    """The parts of a label, as in "Trick 3, K♠". Empty ones are left out."""
    return _joined(pgettext("between the parts of a label", "{first}, {second}"), items)


def listed(items: Iterable[Text]) -> Text:
    """A list such as "a, b and c"."""
    return _list(pgettext("the end of a list", "{first} and {second}"), items)


def either(items: Iterable[Text]) -> Text:
    """A list such as "a, b or c"."""
    return _list(pgettext("the end of a list", "{first} or {second}"), items)


def _list(end: Message, items: Iterable[Text]) -> Text:
    *others, last = items
    return _joined(end, [_joined(pgettext("within a list", "{first}, {second}"), others), last])


def _joined(pair: Message, parts: Iterable[Text | None]) -> Text:
    kept = [part for part in parts if part] or [""]
    return reduce(lambda first, second: pair.format(first=first, second=second), kept)
