"""The menu, the help, and the closer looks at the table that a tap on a part of it opens."""

from hearts.app.features.game.feature import GameFeature
from hearts.app.features.help import feature
from hearts.app.features.lessons.feature import LessonsFeature
from hearts.app.settings.feature import SettingsFeature
from hearts.app.state import AppState
from hearts.app.table import narration
from hearts.app.table.seats import seats
from hearts.engine.cards import Card, Cards
from hearts.engine.rules import JACK_BONUS
from hearts.engine.shape import Direction
from hearts.engine.tricks import Plays, full_tricks, winning_play
from hearts.text import house_rules, manual
from hearts.text.message import Message, Text, _, listed
from hearts.text.names import LEVEL_NOTES, LEVELS, SUIT_NAMES, card_name
from web.markup import SHOW_SECTION, Child, Html, symbol, tag
from web.view.dialogs import parts
from web.view.dialogs.contents import contents
from web.view.dialogs.fields import languages
from web.view.dialogs.menu_page import PAGES
from web.view.dialogs.parts import LED, button, chip, frame, picture
from web.view.dialogs.progress import page_button, progress_notes
from web.view.dialogs.score_sheet import score_sheet
from web.view.tiles import ranks_out, tile


@contents.register(feature.MenuDialog)
def menu(dialog: feature.MenuDialog, state: AppState) -> list[Html]:
    """A row for each page, the languages, and the sound's switch."""
    notes, is_on = progress_notes(dialog.progress, dialog.today), state.settings.sound
    rows = (page_button(page, notes.get(page), page == "friends") for page in PAGES)
    toggle, speaker = SettingsFeature.toggle_sound, "sound" if is_on else "muted"
    sound = parts.round_button(toggle, speaker, _("Sound"), id="sound", aria_pressed=is_on)
    body = tag("div.body.entries", rows, languages(dialog.language), tag("p.answer", state.reply))
    return [tag("div.head", parts.heading(_("Menu")), sound, parts.close_button()), body]


@contents.register(feature.HelpDialog)
def help_page(dialog: feature.HelpDialog, state: AppState) -> list[Html]:
    """The whole help on one page, under tabs that scroll to its sections."""
    rules, chosen = state.table.view.rules, state.settings
    sections = manual.sections(rules, state.is_framed, chosen.letter_keys, chosen.one_tap)
    tabs, body = [], [button(LessonsFeature.begin, _("Learn by playing"), "quiet.wide")]
    for number, (title, entries) in enumerate(sections.items()):
        tabs.append(tag("button.tab", title, data_action=SHOW_SECTION, value=number))
        body += [tag("h3", title), tag("dl", (_entry(*each) for each in entries.items()))]
    head, text = frame(_("How to play"), body, focus="body")
    return [head, tag("div.contents", tabs), text]


def _entry(term: Text, text: Text | list[Message]) -> Child:
    words = tag("ul", (tag("li", line) for line in text)) if isinstance(text, list) else text
    cards = [_sample(*each.split(".")) for each in manual.EXAMPLES.get(term, "").split()]
    return tag("dt", term), tag("dd", cards and tag("span.samples", cards, aria_hidden=True), words)


def _sample(code: str, *marks: str) -> Html:
    """A card as the table would draw it."""
    card, worth = Card.parse(code), "bonus" in marks and tag("b.worth", f"−{JACK_BONUS}")
    paper = tag("span.paper", symbol(f"face-{card}", "svg"), worth)
    return tag(".".join(["span.sample", f"suit-{card.suit.value}", *marks]), paper)


@contents.register(feature.LookBackDialog)
def look_back(dialog: feature.LookBackDialog, state: AppState) -> list[Html]:
    """The last trick, or in a puzzle all of them; and what the player passed and received."""
    tricks = full_tricks(state.table.settled_plays, state.table.view.shape)
    shows_all = state.policy.shows_every_trick
    title = _("Earlier tricks") if shows_all else _("Last trick")
    shown: Child = tag("p.note", _("No trick has been taken yet."))
    if tricks:
        shown = _every_trick(tricks, state) if shows_all else _trick(tricks[-1], state)
    return frame(title, [shown, _the_pass(state)])


def _trick(trick: Plays, state: AppState) -> Child:
    """A full trick in the order played, and who took it."""
    names, cards = state.table.names, []
    for play in trick:
        caption = [tag("bdi", names[play.seat]), " ", play == trick[0] and tag("small", LED)]
        card = picture(play.card, play == winning_play(trick))
        cards.append(tag("figure", card, tag("figcaption", caption)))
    taken = narration.trick_taken(trick, names, state.table.view.rules)
    return [tag("div.row", cards), tag("p.centred", taken)]


def _every_trick(tricks: tuple[Plays, ...], state: AppState) -> Child:
    names = tag("tr", tag("td"), (tag("th", name, scope="col") for name in state.seat_names))
    rows = (
        parts.table_row(number, [chip(play, trick) for play in sorted(trick)])
        for number, trick in enumerate(tricks, 1)
    )
    key = _("A dot marks the card that was led, and a gold edge the one that won.")
    return [tag("table.tricks", tag("thead", names), tag("tbody", rows)), tag("p.note.line", key)]


def _the_pass(state: AppState) -> Child:
    view = state.table.view
    if view.direction is Direction.NONE:
        return tag("p.note.centred", narration.NO_PASS)

    def group(title: Message, seat: int, cards: Cards) -> Child:
        heading = tag("h3", title.format(name=state.table.names[seat]))
        return cards and tag("div", heading, tag("div.row", map(picture, cards)))

    passed = group(_("Passed to {name}"), view.receiver, view.passed)
    return tag("div.exchange", passed, group(_("From {name}"), view.giver, view.received))


@contents.register(feature.ScoresDialog)
def scores(dialog: feature.ScoresDialog, state: AppState) -> list[Html]:
    """The finished rounds, and the cards that score in this one."""
    match, piles = state.table.match, []
    shape, shown = match.rules.shape, [*seats(state.table)]
    for side in map(shape.side_of, range(shape.sides)):
        if taken := [card for seat in side for card in shown[seat].taken]:
            name, points = listed(state.seat_names[seat] for seat in side), shown[side[0]].points
            caption = tag("p", tag("bdi", name), tag("span.note", parts.points(points)))
            cards = parts.image("span", listed(map(card_name, taken)), map(tile, taken))
            piles.append(tag("div.pile", caption, cards))
    body = [
        tag("p.note", house_rules.goal(match.rules)),
        score_sheet(state, match.results[: match.number - 1], match.round.scores),
        tag("h3", _("Taken in this round")),
        piles or tag("p.note", _("Nobody has taken a point yet.")),
    ]
    return frame(_("Scores"), body)


@contents.register(feature.CounterDialog)
def counter(dialog: feature.CounterDialog, state: AppState) -> list[Html]:
    voids = (
        tag("p.line", _("{name} has no {suit}.").format(name=name, suit=SUIT_NAMES[suit]))
        for name, seat in [*zip(state.seat_names, seats(state.table), strict=True)][1:]
        for suit in seat.voids
    )
    ranks = ranks_out(state.table.view)
    return frame(_("Cards that you have not seen"), [tag("div.counted", ranks), voids])


@contents.register(feature.ThisGameDialog)
def this_game(dialog: feature.ThisGameDialog, state: AppState) -> list[Html]:
    """What the table's corner says in short."""
    level, rules = state.table.match.level, state.table.match.rules
    table = house_rules.table_line(rules)
    lines = house_rules.differences(rules) or [_("The standard rules, with no house rule.")]
    body = [
        tag("h3", _("Rules")),
        (tag("p.line", line) for line in (table, house_rules.goal(rules), *lines) if line),
        tag("h3", _("Opponents")),
        tag("p", tag("b", LEVELS[level])),
        tag("p.note", LEVEL_NOTES[level]),
    ]
    rules_help = button(feature.HelpFeature.open_help, _("How to play"))
    send = not state.policy.exit_label and button(GameFeature.open_deals, _("Send this deal"))
    return frame(_("This game"), body, [rules_help, send])
