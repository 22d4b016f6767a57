"""Draws the scene into the page."""

from pyscript import document, window
from pyscript.ffi import create_proxy

from hearts.app.core.intents import name_of
from hearts.app.play.activity import Guide
from hearts.app.play.session import Session
from hearts.app.state import AppState
from hearts.app.table import lettering, narration
from hearts.app.table.layout import Layout, Slot
from hearts.app.table.scene import Scene
from hearts.app.table.state import Moment
from hearts.engine.cards import format_cards
from hearts.engine.shape import Shape
from hearts.match.view import PLAYER
from hearts.text.message import Text
from hearts.text.names import COURT_LETTERS, spelt_out
from web.platform.browser import catch_back
from web.platform.dom import Node, Nodes, focus
from web.view.cards import CardNodes
from web.view.dialog import DialogView
from web.view.measuring import fit_line, measure
from web.view.seats import arrange_seats, show_seats

SPOKEN_LINES_KEPT = 12


class PageScreen:
    """The app's `Screen`."""

    def __init__(self) -> None:
        self._nodes = Nodes()
        self._root = Node(document.documentElement)
        self._cards = CardNodes(self._nodes["cards"].element)
        self._dialog = DialogView(self._nodes)
        self._state: AppState | None = None
        self._language = str(document.documentElement.lang)
        self._layout: Layout | None = None
        self._shape: Shape | None = None
        self._line = ""
        # The trick's area also changes with the length of the line under it.
        watcher = window.ResizeObserver.new(create_proxy(lambda *_changes: self._lay_out_again()))
        for name in ("table", "trick", "ruler"):
            watcher.observe(self._nodes[name].element)

    def _lay_out_again(self) -> None:
        fit_line(self._nodes["message-text"], self._line)
        if not (self._state and self._layout):
            return
        before, layout = self._layout, measure(self._nodes, self._state.table.view.shape.seats)
        if layout != before:
            # After a resize, cards jump to their new places: flying there would lag behind.
            table, self._layout = self._nodes["table"], layout
            table.flag("data-still", layout.hand != before.hand)
            self.show(self._state)
            table.element.getBoundingClientRect()
            table.flag("data-still", False)

    def show(self, state: AppState) -> None:
        if self._language != state.language:
            self._language = state.language
            window.heartsLoader.speak(state.language)
        if state.policy.is_nested != bool(self._state and self._state.policy.is_nested):
            catch_back(state.policy.is_nested)
        was_waiting, self._state = self._state and self._state.waits_for_guide, state
        self._show_settings(state)
        line = str(state.message)
        self._show_words(state, line)
        table = state.table
        if self._shape != table.view.shape:
            self._shape, self._layout = table.view.shape, None
            arrange_seats(self._nodes, self._shape)
        layout = self._layout = self._layout or measure(self._nodes, table.view.shape.seats)
        scene = state.scene(layout)
        self._show_labels(scene, state)
        self._cards.draw(scene, layout, state)
        slots = (each.place for each in scene.sprites.values() if isinstance(each.place, Slot))
        self._nodes["board"].flag("data-one-row", {slot.is_in_front for slot in slots} == {True})
        show_seats(self._nodes, scene.seats, state)
        self._show_middle(state)
        self._show_status(state)
        self._show_moment(state)
        self._show_hooks(scene, state)
        self._dialog.show(state)
        if self._line != line:
            self._line = line
            fit_line(self._nodes["message-text"], self._line)
        if state.waits_for_guide and state.dialog is None:
            if not was_waiting:
                self._turn_to_guide(state)
        elif table.cursor and table.cursor in table.hand and state.dialog is None:
            focus(self._cards.nodes[table.cursor].element)

    def _turn_to_guide(self, state: AppState) -> None:
        if state.guide and state.guide.covers_hand:
            # The log has the last person's cards in it.
            self._nodes["spoken"].element.replaceChildren()
            # Not the button, which one Enter too many would press.
            focus(self._nodes["message-text"].element)
        else:
            focus(self._nodes["go-on"].element)

    def announce(self, text: Text) -> None:
        """Add a line to the log that screen readers follow."""
        log, line = self._nodes["spoken"].element, document.createElement("p")
        line.textContent = spelt_out(str(text))
        log.append(line)
        if log.childElementCount > SPOKEN_LINES_KEPT:
            log.firstElementChild.remove()

    def _show_words(self, state: AppState, line: str) -> None:
        """The line above the hand, and its buttons."""
        nodes, guide = self._nodes, state.guide or Guide("")
        company, offer = state.company, state.offer
        talk, watching = company and company.talk, company.watching if company else ""
        shown = {
            "finish": state.table.can_finish and not state.guide,
            "more": state.offers_odds,
            "learn": state.offers_lessons,
            "hurry": state.table.waits_for_tap and not guide.button,
            "retry-download": state.can_retry,
            "guide-buttons": bool(guide.button or guide.play_on),
            "go-on": bool(guide.button),
            "cover": guide.covers_hand,
            "offer": offer is not None,
            "remarks": bool(talk),
            "watching": bool(watching),
            "hint": state.allows_hints or not state.policy.is_with_friends,
            "undo": not state.policy.is_with_friends,
            "play-on": bool(guide.play_on),
        }
        for name, is_shown in shown.items():
            nodes[name].flag("hidden", not is_shown)
        nodes["message-text"].text(line)
        nodes["watching"].text(watching)
        nodes["table"].flag("data-watching", bool(watching))
        nodes["message"].flag("data-guide", state.guide is not None)
        nodes["board"].flag("data-remark", state.has_news)
        nodes["message"].flag("data-choice", bool(guide.play_on and guide.button))
        nodes["message"].flag("data-hinted", state.offers_odds)
        nodes["board"].flag("data-covered", guide.covers_hand)
        nodes["play-on"].text(guide.play_on)
        nodes["go-on"].text(guide.button)
        # Only while it shows, for programs expect one such button at a time.
        onward = name_of(Session.lift_cover if guide.covers_hand else Session.go_on)
        nodes["go-on"].attribute("data-action", onward if guide.button else None)
        nodes["offer"].attribute("data-action", offer and offer[0].name)
        nodes["offer"].attribute("value", offer and "".join(offer[0].values))
        nodes["remarks"].attribute("data-action", talk.name if talk else None)
        nodes["offer"].text(offer[1] if offer else "")

    def _show_settings(self, state: AppState) -> None:
        self._root.flag("data-framed", state.is_framed)
        for name, value in state.settings.look.items():
            self._root.attribute(f"data-{name}", value)
        for rank, letter in COURT_LETTERS.items():
            self._nodes[f"rank-{rank}"].point_at(f"letter-{letter}")
        self._nodes["pass-key"].flag("hidden", not state.settings.letter_keys)
        felt = f"--felt:{state.options.felt};" if state.options.felt else ""
        # A change to a variable here restyles every shape of every card.
        self._root.style(f"{felt}--pace:{state.settings.speed.time_scale:g}")

    def _show_labels(self, scene: Scene, state: AppState) -> None:
        nodes, title, rival = self._nodes, state.title, state.rival
        labels = lettering.labels(state.table.match, scene.seats, state.seat_names)
        if title.name:
            labels["round-name"] = title.name
        if title.detail:
            labels |= {"level-name": title.detail, "rules-name": ""}
        if rival:
            labels["level-name"] = ""
        for name, text in labels.items():
            nodes[name].text(text)
        total = rival and rival.game.totals[PLAYER]
        nodes["rival-name"].text(rival.name if rival else "")
        nodes["rival-total"].text(total if rival else "")
        nodes["rival"].flag("hidden", rival is None)
        nodes["rival-total"].attribute("data-rival", total)
        for name in ("friends", "daily"):  # the way back takes their place
            nodes[name].flag("hidden", bool(state.policy.exit_label))
        back = nodes["back-to-game"]
        back.flag("hidden", not state.policy.exit_label)
        is_ending = state.dialog and state.dialog.is_ending
        back.attribute("data-action", None if is_ending else name_of(Session.leave))
        for attribute in ("aria-label", "title"):
            back.attribute(attribute, str(state.policy.exit_label))
        nodes["exit-label"].text(state.policy.exit_label if state.policy.is_with_friends else "")

    def _show_moment(self, state: AppState) -> None:
        nodes, match, moment = self._nodes, state.table.match, state.table.moment
        is_untold = moment is Moment.HEARTS and not state.policy.knows_breaking
        nodes["table"].attribute("data-moment", None if is_untold else moment)
        words: Text = ""
        if moment is Moment.MOON:
            words = narration.moon(match.round, state.table.names)
        elif moment is Moment.END:
            words, winner = narration.outcome(match, state.table.names), match.winners[0]
            nodes["winner"].point_at(f"portrait-{state.faces[winner]}-pleased")
        nodes["moment-text"].text(words)

    def _show_middle(self, state: AppState) -> None:
        nodes, table = self._nodes, state.table
        nodes["passing"].flag("hidden", not table.is_choosing_pass or state.waits_for_guide)
        nodes["pass"].flag("disabled", not table.can_pass)
        if table.is_choosing_pass:
            direction = table.view.direction
            nodes["passing"].attribute("data-direction", direction)
            nodes["pass-prompt"].text(narration.prompt(table))
            nodes["pass-label"].text(lettering.pass_label(direction, len(table.raised)))
        nodes["hint"].attribute("aria-disabled", str(not state.can_hint).lower())
        nodes["undo"].attribute("aria-disabled", str(not state.can_undo).lower())
        nodes["trick-text"].text(narration.read_trick(table))

    def _show_status(self, state: AppState) -> None:
        node, view = self._nodes["status"], state.table.view
        node.attribute("data-hearts", "broken" if view.hearts_are_open else "closed")
        # Where the rules let hearts be led from the start, nothing breaks.
        look = "unbreakable" if view.rules.lead_hearts else None
        node.attribute("class", look if state.policy.knows_breaking else "untold")

    def _show_hooks(self, scene: Scene, state: AppState) -> None:
        node, table = self._nodes["table"], state.table
        node.attribute("data-activity", state.policy.name)
        node.attribute("data-beat", table.beat)
        node.attribute("data-plays", format_cards(play.card for play in table.view.plays))
        node.attribute("data-phase", scene.phase)
        node.flag("data-hidden", state.is_table_hidden)
        node.attribute("data-turn", "" if state.is_table_hidden else scene.turn)
