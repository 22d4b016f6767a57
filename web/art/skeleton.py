"""The table's elements. They are made once, here, and the renderer only moves and labels them."""

from hearts.app import wording
from hearts.cards import DECK
from hearts.tricks import SEATS
from web.art.faces import card_symbols
from web.art.icons import icon_symbols
from web.markup import Html, join, symbol, tag


def sprite_sheet() -> Html:
    return tag("svg", tag("defs", card_symbols(), icon_symbols()), id="sprites", aria_hidden="true")


def table_parts() -> Html:
    menu = [_icon_button(name) for name in ("sound", "help", "new-game", "settings")]
    title = tag(
        "button",
        tag("strong", id="round-name"),
        " ",
        tag("span", id="level-name"),
        data_action="settings",
        title=wording.CHANGE_LEVEL,
        id="title-button",
    )
    leave = tag(
        "button.quiet",
        wording.BUTTONS["end-practice"],
        data_action="end-practice",
        id="end-practice",
    )
    passing = tag(
        "div",
        tag("p", id="pass-prompt"),
        tag(
            "button.primary",
            symbol("icon-arrow"),
            tag("span", id="pass-label"),
            data_action="pass",
            id="pass",
        ),
        id="passing",
    )
    finish = tag("button.quiet", wording.BUTTONS["finish"], data_action="finish", id="finish")
    status = [
        symbol("icon-closed", "svg.icon.closed"),
        symbol("icon-broken", "svg.icon.broken"),
        tag("span", tag("small", wording.HEARTS_LABEL), " ", tag("b", id="hearts-state")),
    ]
    cards = [_card() for _ in DECK]
    return join(
        [
            tag("div.area", title, leave, id="title"),
            tag(
                "div.area",
                tag("nav", menu, id="menu-buttons", aria_label=wording.GAME_MENU),
                id="menu",
            ),
            map(_seat, (*SEATS[1:], 0)),
            tag("div.area", tag("p.spoken", id="trick-text"), id="trick"),
            tag("div", cards, id="cards", role="group", aria_label=wording.YOUR_HAND),
            passing,
            tag("div.area", tag("p", id="message-text"), finish, id="message"),
            tag("div.area", map(_icon_button, ("look-back", "undo", "hint")), id="tools"),
            tag("div.area", status, id="status"),
        ]
    )


def _icon_button(action: str) -> Html:
    label = wording.BUTTONS[action]
    muted = symbol("icon-muted") if action == "sound" else None
    return tag(
        "button.round",
        symbol(f"icon-{action}"),
        muted,
        id=action,
        data_action=action,
        aria_label=label,
        title=label,
    )


def _seat(seat: int) -> Html:
    def figure(name: str, caption: str) -> Html:
        return tag(f"span.{name}", tag("b", id=f"{name}-{seat}"), " ", tag("small", caption))

    left = [
        symbol("icon-cards"),
        tag("span", id=f"cards-{seat}"),
        tag("i.spoken", wording.CARDS_LEFT),
    ]
    return tag(
        "div.area.seat",
        tag("bdi.name", id=f"name-{seat}"),
        tag("span.left", left),
        figure("points", wording.ROUND_POINTS),
        figure("total", wording.TOTAL_POINTS),
        id=f"seat-{seat}",
    )


def _card() -> Html:
    paper = tag("span.paper", symbol("back", "svg"))
    return tag("button.card", paper, disabled=True, aria_hidden="true", tabindex=-1)
