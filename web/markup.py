"""Builds HTML in which text always stays text. Messages become text here."""

from collections.abc import Iterable

from hearts.text.message import Message

CHOOSE_FILE = "import"  # the `data-action` of the button that opens the browser's file chooser
SHOW_SECTION = "section"  # and that of a tab that scrolls the help
VOID_TAGS = ("input", "link")


class Html(str):
    """Markup that `tag` made. Any other string is escaped."""

    __slots__ = ()


Child = Message | str | int | None | Iterable["Child"]


def escape(text: str) -> str:
    """Text as HTML, safe between tags and within double quotes."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;")


def join(child: Child) -> Html:
    """Children, one after another, as HTML. None and False are nothing, as in `is_on and …`."""
    if isinstance(child, Html):
        return child
    if child is None or child is False:
        return Html()
    if isinstance(child, Message | str | int):
        return Html(escape(str(child)))
    return Html("".join(map(join, child)))


def tag(selector: str, /, *children: Child, **attributes: object) -> Html:
    """An element. `selector` is a name and classes, as in `p.note`; `aria_label` is `aria-label`.

    An attribute that is None or False is left out, but ARIA's say "true" or "false". One named
    like a keyword is written `for_`.
    """
    name, *classes = selector.split(".")
    opening = f'<{name} class="{escape(" ".join(classes))}"' if classes else f"<{name}"
    for key, value in attributes.items():
        if isinstance(value, bool) and key.startswith("aria_"):
            value = str(value).lower()
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            opening += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    return Html(f"{opening}>" if name in VOID_TAGS else f"{opening}>{join(children)}</{name}>")


def classes(selector: str, **is_on: object) -> str:
    """The selector, with each of these classes that is on. `at_rest` is `at-rest`."""
    return ".".join([selector, *(name.replace("_", "-") for name in is_on if is_on[name])])


def symbol(name: str, selector: str = "svg.icon") -> Html:
    """One of the drawings in the page's sprite sheet."""
    return tag(selector, tag("use", href=f"#{name}"), aria_hidden=True)
