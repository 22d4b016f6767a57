"""Listens to the table, and gives each event its sound, its speech and its caption."""

from collections.abc import Callable
from typing import NamedTuple

from hearts.app.table import narration
from hearts.app.table.events import WITHIN_A_BEAT, Change, Event
from hearts.app.table.sounds import Sound, Speaker
from hearts.app.table.state import Beat, Moment, breaks_hearts
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from hearts.engine.legality import Refusal
from hearts.engine.shape import PASS_SIZE
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER
from hearts.signals import Signal
from hearts.text.message import Names, Text, _, pgettext, sentences
from hearts.text.names import YOU, card_list


class Cue(NamedTuple):
    """How one event is marked."""

    sound: Sound | None = None
    spoken: Text = ""
    caption: Text = ""


class Narrator:
    """`queued` signals that there is something for `perform` to give out."""

    def __init__(self, announce: Callable[[Text], None], speaker: Speaker) -> None:
        self.queued = Signal[None]()
        self.caption: Text = ""  # marks what has just happened at the table
        self.reply: Text = ""  # answers what the player last did, on the table or in a dialog
        self._announce, self._speaker = announce, speaker
        self._beat: Beat | None = None
        self._guidance: Text = ""
        self._waiting: list[Cue] = []

    def hear(self, event: Event, is_guided: bool, tells_breaking: bool) -> None:
        """Mark an event. When the player's turn begins, say what to do, unless a guide will."""
        table, landed = event.table, self._beat is Beat.LANDING
        has_celebrated, self._beat = self._beat is Beat.CELEBRATING, table.beat
        if event.change is Change.POINTED:
            return
        if event.refusal:
            why = event.refusal
            if why == narration.REFUSALS[Refusal.HEARTS_NOT_BROKEN] and not tells_breaking:
                why = _("You may not play that card yet.")
            self.answer(why, Sound.REFUSED)
            return
        # A moon, and the end of the game, have had their sounds.
        is_heard = has_celebrated and event.change is Change.ROUND_ENDED
        cue = Cue() if is_heard else _cue(event, tells_breaking)
        self.reply = ""
        # A card's caption would be gone as it lands, so it stays for the player's turn.
        if not (landed and event.change is Change.WENT_ON):
            self.caption = cue.caption
        begins_turn = table.beat is Beat.WAITING and event.change not in WITHIN_A_BEAT
        prompt = narration.prompt(table) if begins_turn and not is_guided else ""
        self.say(sentences([cue.spoken, prompt]), cue.sound)

    def forget_reply(self, _news: object = None) -> None:
        """The reply no longer answers what is on show."""
        self.reply = ""

    def clear(self) -> None:
        """A guide has moved on to its next sentence."""
        self.caption = self.reply = ""

    def greet(self, greeting: Text) -> None:
        """Show an activity's first words, and speak them before its first prompt."""
        if greeting:
            self.caption = greeting
            self._waiting.insert(0, Cue(None, greeting))

    def guide(self, text: Text) -> None:
        """Speak an activity's sentence, once for each time that it comes up."""
        if text != self._guidance:
            self._guidance = text
            self._waiting.append(Cue(None, text))

    def answer(self, reply: Text, sound: Sound | None = None) -> None:
        """Show and speak a reply to the player."""
        self.reply = reply
        self.say(reply, sound)

    def say(self, text: Text, sound: Sound | None = None) -> None:
        """Speak to a screen reader and play a sound, with nothing to see."""
        self._waiting.append(Cue(sound, text))
        self.queued.emit(None)

    def perform(self, volume: float) -> None:
        """Give out what has been said. Call it after drawing, so that the page agrees with it."""
        cues, self._waiting = self._waiting, []
        for cue in cues:
            if cue.sound and volume:
                self._speaker.play(cue.sound, volume)
            if cue.spoken:
                self._announce(cue.spoken)


def _cue(event: Event, tells_breaking: bool) -> Cue:
    table, view, names = event.table, event.table.view, event.table.names
    match event.change:
        case Change.DEALT:
            return Cue(Sound.DEAL, _("Round {number}.").format(number=table.match.number))
        case Change.RAISED if len(table.raised) == PASS_SIZE and table.preferences.letter_keys:
            return Cue(Sound.RAISE, _("Three chosen. P passes them."))
        case Change.RAISED:
            return Cue(Sound.RAISE, narration.chosen(len(table.raised)))
        case Change.HINTED if table.hint:
            hint = pgettext("spoken; {cards} is a verb’s object", "Hint: {cards}.")
            cards = card_list(table.hint.cards)
            return Cue(None, sentences([hint.format(cards=cards), table.hint.reason]))
        case Change.RECEIVED:
            giver = names[view.giver]
            cards = card_list(view.received)
            spoken = _("{name} passes you {cards}.").format(name=giver, cards=cards)
            return Cue(None, spoken, _("Three cards from {name}.").format(name=giver))
        case Change.CELEBRATED if table.moment is Moment.MOON:
            return Cue(Sound.MOON)
        case Change.CELEBRATED:
            # Where nobody is "You", the device is shared, and so is the winner's tune.
            has_won = PLAYER in table.match.winners or names[PLAYER] != YOU
            return Cue(Sound.WON if has_won else Sound.LOST)
        case Change.PLAYED:
            return _played(view, names, tells_breaking)
        case Change.TRICK_TAKEN:
            return Cue(Sound.GATHER, narration.trick_taken(view.tricks[-1], names, view.rules))
    return _PLAIN_CUES.get(event.change, Cue())


_PLAIN_CUES = {
    Change.SELECTED: Cue(Sound.RAISE, narration.TAP_AGAIN),
    Change.PASSED: Cue(Sound.PASS),
    Change.ROUND_ENDED: Cue(Sound.ROUND_OVER),
    Change.UNDONE: Cue(Sound.GATHER, _("Your move is undone.")),
}


def _played(view: SeatView, names: Names, tells_breaking: bool) -> Cue:
    seat, card = view.plays[-1]
    sentence = _("You play {card}.") if names[seat] == YOU else _("{name} plays {card}.")
    spoken = sentence.format(name=names[seat], card=card_list([card]))
    broken = narration.HEARTS_ARE_BROKEN if tells_breaking and breaks_hearts(view) else ""
    sound, falls = Sound.HEARTS_BROKEN if broken else Sound.CARD, None
    if card == QUEEN_OF_SPADES:
        sound, falls = Sound.QUEEN, _("There goes the queen of spades!")
    elif card == JACK_OF_DIAMONDS and view.rules.jack:
        sound, falls = Sound.JACK, _("There goes the jack of diamonds!")
    return Cue(sound, sentences([spoken, broken]), sentences([falls, broken]))
