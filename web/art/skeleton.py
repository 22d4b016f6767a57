"""The table's elements. They are made once, here, and the renderer only moves and labels them."""

from hearts.app.settings.values import USUAL_FACES
from hearts.app.table.preferences import arranged
from hearts.engine.cards import DECK, JACK_OF_DIAMONDS, Card
from hearts.engine.rules import JACK_BONUS
from hearts.engine.shape import FOUR_SEATS
from web.art.faces import card_symbols
from web.art.icons import icon_symbols
from web.art.moments import laurels, moment_pictures
from web.art.portraits import portrait_symbols
from web.art.words import WORDS
from web.markup import Html, symbol, tag


def sprite_sheet() -> Html:
    """Every card face, portrait and icon, for `<use>` elements to point at."""
    drawings = tag("defs", card_symbols(), portrait_symbols(), icon_symbols(), laurels())
    return tag("svg", drawings, id="sprites", aria_hidden="true")


def table_parts() -> Html:
    """All that is inside `#table`."""
    menu = map(_icon_button, ("daily", "help", "new-game", "menu"))
    status = [
        symbol("icon-closed", "svg.icon.closed"),
        symbol("icon-broken", "svg.icon.broken"),
        tag("span", _worded("small", "hearts"), " ", _first("b", "hearts-state")),
    ]
    cards = map(_card, arranged(DECK))
    return tag(
        "div",
        _title(),
        tag("div", tag("nav", menu, id="menu-buttons", **_labelled("buttons")), id="menu"),
        map(_seat, (*FOUR_SEATS.seats[1:], 0)),
        _middle(),
        tag(
            "button",
            _worded("small", "counter"),
            tag("span", id="counts"),
            data_action="counter",
            id="counter",
        ),
        # In a toolbar, a screen reader passes the arrows and the letter keys on to the page.
        tag("div", cards, id="cards", role="toolbar", **_labelled("hand")),
        tag("div", [symbol("back", "svg")] * 5, id="cover", hidden=True),
        _message(),
        tag("div", map(_icon_button, ("look-back", "undo", "hint", "remarks")), id="tools"),
        tag("div", status, id="status"),
        tag("i", id="ruler"),
        id="board",
    )


def _worded(selector: str, word: str, **attributes: object) -> Html:
    return tag(selector, WORDS[word], data_text=word, **attributes)


def _first(selector: str, name: str) -> Html:
    """An element with its words for a first visit. From then on, Python writes them."""
    return tag(selector, WORDS[name], data_first_text=name, id=name)


def _labelled(word: str) -> dict[str, object]:
    return {"aria_label": WORDS[word], "data_label": word}


def _title() -> Html:
    rival = tag(
        "span",
        tag("bdi", id="rival-name"),
        " ",
        tag("b", id="rival-total"),
        id="rival",
        hidden=True,
    )
    details = tag("span", _first("span", "level-name"), " ", tag("span", id="rules-name"), rival)
    title = tag(
        "button",
        _first("strong", "round-name"),
        " ",
        details,
        data_action="this-game",
        id="title-button",
    )
    leave = tag("button.round.earlier", symbol("icon-onward"), id="back-to-game", hidden=True)
    return tag("div", leave, title, id="title")


def _middle() -> Html:
    label = [
        symbol("icon-arrow"),
        tag("span", id="pass-label"),
        tag("kbd", "P", id="pass-key", aria_hidden="true"),
    ]
    passing = [
        tag("p", id="pass-prompt"),
        tag("button.primary", label, data_action="pass", id="pass"),
    ]
    return tag(
        "div",
        tag("p.spoken", id="trick-text"),
        tag("div", passing, id="passing"),
        tag("div", moment_pictures(), tag("p", id="moment-text"), id="moment", aria_hidden="true"),
        id="trick",
    )


def _message() -> Html:
    def button(selector: str, word: str, action: str, **more: object) -> Html:
        return _worded(
            selector, word, **{"data_action": action, "id": action, "hidden": True} | more
        )

    onward = [
        tag("button.quiet", data_action="play-on", id="play-on", hidden=True),
        tag("button.primary", id="go-on"),
    ]
    return tag(
        "div",
        tag("p", id="message-text", tabindex=-1),
        button("button", "more", "odds", id="more"),
        button("button", "learn", "lesson", id="learn"),
        button("button.quiet", "finish", "finish"),
        button("button.quiet", "hurry", "hurry"),
        button("button.quiet", "retry", "retry-download"),
        tag("button.quiet", id="offer", hidden=True),
        tag("div", onward, id="guide-buttons", hidden=True),
        id="message",
    )


def _icon_button(action: str) -> Html:
    return tag(
        "button.round.worded",
        symbol(f"icon-{action}"),
        _worded("span", action),
        id="open-menu" if action == "menu" else action,
        data_action=action,
        title=WORDS[action],
        data_title=action,
        hidden=action == "remarks",
    )


def _seat(seat: int) -> Html:
    def figure(name: str) -> Html:
        number = tag("b", 0, id=f"{name}-{seat}")
        return tag(f"span.{name}", _worded("small", name), " ", number)

    face = tag("use", href=f"#portrait-{USUAL_FACES[seat]}-calm", id=f"portrait-{seat}")
    fan = tag("span.fan", [symbol("back", "svg")] * FOUR_SEATS.hand_size, id=f"fan-{seat}")
    plate = tag(
        "button.plate",
        tag("svg.portrait", face, aria_hidden="true"),
        _first("bdi.name", f"name-{seat}"),
        " ",
        tag("span.tally", figure("total"), " ", figure("points")),
        tag("span.bubble", id=f"bubble-{seat}", aria_hidden="true"),
        tag("span.taken", id=f"taken-{seat}", role="img", hidden=True),
        id=f"plate-{seat}",
        data_action="scores",
        # They all open the same sheet, so Tab stops at one.
        tabindex=-1 if seat else None,
    )
    voids = tag("span.voids", id=f"voids-{seat}")
    return tag("div.seat", fan if seat else None, plate, voids if seat else None, id=f"seat-{seat}")


def _card(card: Card) -> Html:
    worth = tag("b.worth", f"−{JACK_BONUS}") if card == JACK_OF_DIAMONDS else None
    paper = tag("span.paper", symbol("back", "svg"), worth)
    return tag("button.card.unseen", paper, disabled=True, aria_hidden="true", tabindex=-1)
