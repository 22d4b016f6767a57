"""The table's elements. They are made once, here, and the renderer only moves and labels them."""

from hearts.app.core.downloads import Downloads
from hearts.app.core.intents import name_of
from hearts.app.features.daily.feature import DailyFeature
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.friends.game import FriendsGame
from hearts.app.features.game.feature import GameFeature
from hearts.app.features.help.feature import HelpFeature
from hearts.app.features.hints.feature import HintsFeature
from hearts.app.features.lessons.feature import LessonsFeature
from hearts.app.features.puzzles.solving import Solving
from hearts.app.play.session import Session
from hearts.app.settings.values import USUAL_FACES
from hearts.app.table.controls import Controls
from hearts.app.table.layout import SIDES
from hearts.app.table.preferences import arranged
from hearts.app.table.table import Table
from hearts.engine.cards import DECK, JACK_OF_DIAMONDS, Card
from hearts.engine.rules import JACK_BONUS, STANDARD, TABLES
from hearts.match.view import PLAYER
from web.art.faces import card_symbols
from web.art.icons import icon_symbols, laurels, moment_pictures
from web.art.portraits import portrait_symbols
from web.art.words import WORDS
from web.markup import Html, symbol, tag

FOUR = STANDARD.shape.size
LARGEST_HAND = max(table.shape.hand_size for table in TABLES)
WAYS_TO_PLAY = FriendsFeature.offer, DailyFeature.play_day
MENU = *WAYS_TO_PLAY, HelpFeature.open_help, GameFeature.ask_for_game, HelpFeature.open_menu
TOOLS = HelpFeature.look_back, Session.undo, HintsFeature.hint, FriendsGame.show_remarks


def sprite_sheet() -> Html:
    """Every card face, portrait and icon, for `<use>` elements to point at."""
    drawings = tag("defs", card_symbols(), portrait_symbols(), icon_symbols(), laurels())
    return tag("svg", drawings, id="sprites", aria_hidden="true")


def table_parts() -> Html:
    """All that is inside `#table`."""
    menu = map(_icon_button, MENU)
    status = [
        symbol("icon-closed", "svg.icon.closed"),
        symbol("icon-broken", "svg.icon.broken"),
        tag("span", _worded("small", "hearts"), " ", _first("b", "hearts-state")),
    ]
    counts = [_worded("small", "counter"), tag("span", id="counts")]
    cards = map(_card, arranged(DECK))
    return tag(
        "div",
        _title(),
        tag("div", tag("nav", menu, id="menu-buttons", **_labelled("buttons")), id="menu"),
        (tag("div", _seat(seat), id=side) for seat, side in enumerate(SIDES[FOUR]) if side),
        _seat(PLAYER),
        tag("div", map(_seat, range(FOUR, max(SIDES))), id="unused", hidden=True),
        _middle(),
        tag("button", counts, data_action=name_of(HelpFeature.open_counter), id="counter"),
        # In a toolbar, a screen reader passes the arrows and the letter keys on to the page.
        tag("div", cards, id="cards", role="toolbar", **_labelled("hand")),
        tag("div", [symbol("back", "svg")] * 5, id="cover", hidden=True),
        tag("p", id="watching", hidden=True),
        _message(),
        tag("div", map(_icon_button, TOOLS), id="tools"),
        tag("div", status, id="status"),
        tag("i", id="ruler"),
        id="board",
        data_seats=FOUR,
    )


def _worded(selector: str, word: str, **attributes: object) -> Html:
    return tag(selector, WORDS[word], data_text=word, **attributes)


def _first(selector: str, name: str) -> Html:
    """An element with its words for a first visit. From then on, Python writes them."""
    return tag(selector, WORDS[name], data_first_text=name, id=name)


def _labelled(word: str) -> dict[str, object]:
    return {"aria_label": WORDS[word], "data_label": word}


def _title() -> Html:
    total = [tag("bdi", id="rival-name"), " ", tag("b", id="rival-total")]
    rival = tag("span", total, id="rival", hidden=True)
    details = tag("span", _first("span", "level-name"), " ", tag("span", id="rules-name"), rival)
    lines = [_first("strong", "round-name"), " ", details]
    label = [symbol("icon-onward"), tag("span", id="exit-label")]
    leave = tag("button.round.earlier", label, id="back-to-game", hidden=True)
    title = tag("button", lines, data_action=name_of(HelpFeature.open_this_game), id="title-button")
    return tag("div", leave, title, id="title")


def _middle() -> Html:
    label = [
        symbol("icon-arrow"),
        tag("span", id="pass-label"),
        tag("kbd", "P", id="pass-key", aria_hidden="true"),
    ]
    passing = [
        tag("p", id="pass-prompt"),
        tag("button.primary", label, data_action=name_of(Controls.pass_cards), id="pass"),
    ]
    return tag(
        "div",
        tag("p.spoken", id="trick-text"),
        tag("div", passing, id="passing"),
        tag("div", moment_pictures(), tag("p", id="moment-text"), id="moment", aria_hidden="true"),
        id="trick",
    )


def _message() -> Html:
    def button(selector: str, word: str, wanted: object, name: str = "") -> Html:
        action = name_of(wanted)
        return _worded(selector, word, data_action=action, id=name or action, hidden=True)

    onward = [
        tag("button.quiet", data_action=name_of(Solving.play_on), id="play-on", hidden=True),
        tag("button.primary", id="go-on"),
    ]
    return tag(
        "div",
        tag("p", id="message-text", tabindex=-1),
        button("button", "more", HintsFeature.compare, "more"),
        button("button", "learn", LessonsFeature.begin, "learn"),
        button("button.quiet", "finish", Controls.finish_round),
        button("button.quiet", "hurry", Table.hurry),
        button("button.quiet", "retry", Downloads.retry),
        tag("button.quiet", id="offer", hidden=True),
        tag("div", onward, id="guide-buttons", hidden=True),
        id="message",
    )


def _icon_button(wanted: object) -> Html:
    action = name_of(wanted)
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
    fan = tag("span.fan", [symbol("back", "svg")] * LARGEST_HAND, id=f"fan-{seat}")
    plate = tag(
        "button.plate",
        tag("svg.portrait", face, aria_hidden="true"),
        _first("bdi.name", f"name-{seat}"),
        " ",
        tag("span.tally", figure("total"), " ", figure("points")),
        tag("small.pair", id=f"pair-{seat}"),
        tag("span.helped", symbol("icon-hint"), id=f"helped-{seat}", hidden=True),
        tag("span.bubble", id=f"bubble-{seat}", aria_hidden="true"),
        tag("span.taken", id=f"taken-{seat}", role="img", hidden=True),
        id=f"plate-{seat}",
        data_action=name_of(HelpFeature.open_scores),
        # They all open the same sheet, so Tab stops at one.
        tabindex=-1 if seat else None,
    )
    voids = tag("span.voids", id=f"voids-{seat}")
    return tag("div.seat", fan if seat else None, plate, voids if seat else None, id=f"seat-{seat}")


def _card(card: Card) -> Html:
    worth = tag("b.worth", f"−{JACK_BONUS}") if card == JACK_OF_DIAMONDS else None
    paper = tag("span.paper", symbol("back", "svg"), worth)
    return tag("button.card.unseen", paper, disabled=True, aria_hidden="true", tabindex=-1)
