"""The help. Each section is a title and its entries; an entry is a term and what it means."""

from hearts.engine.level import Level
from hearts.engine.rules import ALL_POINTS, Passing, Rules
from hearts.text import house_rules
from hearts.text.message import Message, Text, _, sentences
from hearts.text.names import LEVELS, after_the

Entries = dict[Text, Text | list[Message]]
# By an entry's term: the cards that show it, each with the marks that it has on the table.
EXAMPLES: dict[Text, str] = {
    _("The aim"): "2H AH QS",
    _("The pass"): "QS.raised AS.raised KH.raised",
    _("A trick"): "7D KD.winning 3D AC",
    _("Breaking hearts"): "9C JC.winning 5H 4C",
    _("The moon"): "AH KH QH JH QS",
    _("Shaded"): "8C KH.shaded",
    _("Gold edge"): "4S JS.winning",
    _("Raised"): "3C AH.raised",
    _("Gold card"): "6D.received",
    _("Blue pointer"): "9S.hinted",
    _("The jack of diamonds"): "JD.bonus",
    _("The queen"): "KS.winning QS",
}


def sections(
    rules: Rules, is_framed: bool, has_letter_keys: bool, one_tap: bool
) -> dict[Message, Entries]:
    """The whole help, as it holds for this game and this page."""
    keys = _LETTER_KEYS if has_letter_keys else _NO_LETTER_KEYS
    if rules.passing is Passing.NEVER:
        keys = {key: text for key, text in keys.items() if key != "P"}
    parts = {
        _("Rules"): _rules(rules),
        _("The table"): _marks(rules),
        _("Controls"): _controls(is_framed, one_tap) | keys,
        _("Coach"): _COACH | _LEVELS,
        _("Advice"): _advice(rules),
        _("Friends"): _FRIENDS,
    }
    # An entry that does not hold under these rules is empty.
    return {title: {k: text for k, text in part.items() if text} for title, part in parts.items()}


def _rules(rules: Rules) -> Entries:
    def line(switch: str, otherwise: Text = "") -> Text:
        return house_rules.SWITCHES[switch] if getattr(rules, switch) else otherwise

    aim = [
        _(
            "Take as few points as you can. Each heart in a trick that you win is 1 point, and "
            "the queen of spades is 13."
        ),
        line("jack"),
        line("no_tricks"),
        house_rules.goal(rules),
        _("The round is always played out first.") if not rules.rounds else "",
        line("play_off", _("Players who tie for the lowest total share the win.")),
    ]
    passing = [
        ""
        if rules.passing is Passing.NEVER
        else _("Before a round, give any three cards to another player. You get three in return."),
        house_rules.pass_line(rules),
    ]
    breaking = [
        _(
            "You cannot lead a heart until hearts are broken, unless you hold only hearts. The "
            "first heart played breaks them."
        ),
        line("queen_breaks", _("The queen of spades does not break them.")),
        line(
            "spare_queen", _("Until they are broken, with only her and hearts you must lead her.")
        ),
    ]
    moon = [
        _(
            "Take every heart and the queen of spades, and you have shot the moon: those "
            "{points} points do not count against you."
        ).format(points=ALL_POINTS),
        _("Partners shoot it together: between you, you must take every point.")
        if rules.partners
        else "",
        house_rules.moon_line(rules),
        _("You do not need the jack of diamonds for a moon. It still counts for whoever takes it.")
        if rules.jack
        else "",
    ]
    opening = _("The {card} starts.").format(card=after_the(rules.shape.opening_card))
    no_points = _("You may not play a heart or the queen of spades, unless you hold nothing else.")
    return {
        house_rules.table_name(rules): sentences([house_rules.table_line(rules)]),
        house_rules.rules_name(rules): house_rules.differences(rules),
        _("The aim"): sentences(aim),
        _("The pass"): sentences(passing),
        _("A trick"): _(
            "Each player plays one card, going to the left. The first card is the lead, and you "
            "must play the same suit if you can. If you cannot, discard any card. The highest "
            "card of the suit that was led takes the trick, and its player leads next. Aces are "
            "high."
        ),
        _("The first trick"): sentences([opening, line("first_trick_points", no_points)]),
        _("Breaking hearts"): line("lead_hearts", sentences(breaking)),
        _("The moon"): sentences(moon),
        _("Other rules"): _(
            "Under “New game” you can choose three to six players or partners, a shorter "
            "game, and house rules."
        ),
    }


def _marks(rules: Rules) -> Entries:
    return {
        _("Shaded"): _("You may not play this card now. Try it, and the table says why."),
        _("Gold edge"): _(
            "This card is winning the trick. Around a player, it means that it is their turn."
        ),
        _("Raised"): _("You have chosen this card: for the pass, or to play with another tap."),
        _("Gold card"): _("You have just received this card in the pass."),
        _("Blue pointer"): _("A hint, a lesson or a puzzle means this card."),
        _("The jack of diamonds"): house_rules.SWITCHES["jack"] if rules.jack else "",
        _("The seats"): _(
            "Each shows the total from earlier rounds, and the points taken in this round. Tap "
            "one to see the score sheet, and the cards that each player has taken."
        ),
        _("Card counter"): _(
            "Turn it on in the settings to keep count of the cards that you have not seen. A "
            "crossed-out suit beside a player means that they have none of it."
        ),
        _("Closed or broken"): _(
            "“Closed” means that hearts are not broken yet. “Broken” or “open” means that anyone "
            "may lead them."
        ),
        _("The buttons"): _(
            "At the top are friends, this help, a new game and the menu. At the bottom are the "
            "last trick, undo and a hint."
        ),
    }


def _controls(is_framed: bool, one_tap: bool) -> Entries:
    touch = [
        _("Tap a card to play it.")
        if one_tap
        else _("Tap a card to select it, and again to play it."),
        "" if is_framed else _("A flick upward plays it at once."),
        _("One tap raises a card for the pass. Tap the table to clear a finished trick sooner."),
    ]
    return {
        _("Mouse"): _(
            "Click a card to play it, or to raise it for the pass. Or drag it to the middle."
        ),
        _("Touch"): sentences(touch),
        "← →": _("Choose a card."),
        _("Enter, Space"): _("Play or raise the chosen card. On the scoreboard, Enter goes on."),
    }


def _advice(rules: Rules) -> Entries:
    closed = _("While hearts are closed, they are hardly ever led, so your low hearts are no risk.")
    tricks = [
        _("Play your high cards early, on tricks without points, above all when you play last."),
        "" if rules.lead_hearts else closed,
        _("Keep a low card for the end, so that you are not forced to win the last tricks."),
    ]
    return {
        _("Passing"): ""
        if rules.passing is Passing.NEVER
        else _(
            "Pass the ace, king and queen of spades, though the queen is safe to keep if you "
            "have five or more spades. Next, pass high hearts, or the last cards of a short "
            "suit. Keep low cards."
        ),
        _("The queen"): _(
            "If you do not have her, lead low spades to force her out. If you do, play her on "
            "the ace or king, or discard her as soon as you can. Once she is gone, the ace and "
            "king of spades cannot take her."
        ),
        _("The jack of diamonds"): ""
        if not rules.jack
        else _(
            "Keep the ace, king and queen of diamonds to win it. If you have the jack, hold it "
            "back until those are gone, or until you play last and it wins."
        ),
        _("Partners"): ""
        if not rules.partners
        else _(
            "Your partner’s points are yours too. When your partner is taking a trick, get rid of "
            "a high card, but not a heart or the queen. Take one heart early: a pair with no "
            "points at all has let the others shoot the moon."
        ),
        _("Tricks"): sentences(tricks),
        _("The moon"): _(
            "Try it only with very high cards and hardly a low heart: if you miss one point, you "
            "keep all the rest. If one player is taking every heart, take one yourself to stop "
            "them."
        ),
    }


_NO_LETTER_KEYS: Entries = {_("Keyboard shortcuts"): _("They are turned off in the settings.")}
_LETTER_KEYS: Entries = {
    "P": _("Pass the three raised cards."),
    "H, U, R": _("Get a hint; undo your last move; after a round, review it."),
    "L": _("Look at the last trick, and at what you passed."),
    "F": _("Finish the round, once no choice can change its score."),
    "M": _("Sound on or off."),
    "T, C, S": _("With a screen reader: hear the trick, your cards, the scores."),
    _("?, Esc"): _("Open this help; close it."),
}
_LEVELS: Entries = {
    LEVELS[Level.EASY]: _(
        "Passes and plays at random, but discards hearts and the queen when it can."
    ),
    LEVELS[Level.NORMAL]: _(
        "Passes its high spades and hearts, avoids tricks, and discards the queen when it can."
    ),
    LEVELS[Level.HARD]: _(
        "Also remembers every card, and who has run out of which suit. It forces out the queen, "
        "goes after the leader, shoots the moon, and tries to stop yours."
    ),
    LEVELS[Level.EXPERT]: _(
        "Taught itself over millions of deals. It watches the totals, and plays to win the game."
    ),
    _("Fair play"): _(
        "No opponent sees a hidden card or gangs up on you. The deal is the same at every level."
    ),
}
_COACH: Entries = {
    _("Hint"): _(
        "Marks the best choice, knowing only what you know, and says why. “Compare” tells you "
        "about any other card, and “Show me” plays out an example."
    ),
    _("Undo"): _(
        "Takes back your last choice, as far as the start of the round. Games with a hint, an "
        "undo or warnings are counted apart in your statistics."
    ),
    _("Review"): _(
        "Open it after a round. It tells you where your points came from, and what to do "
        "differently. Step through the tricks with every hand open, and choose any of your "
        "cards to ask about it. The number under a card is the extra points that it risks on "
        "average."
    ),
    _("Statistics"): _(
        "They are in the menu, with your past games. Export them to a file, and import that in "
        "another browser. Nothing is counted twice."
    ),
    _("A fair deal"): _(
        "The cards for every round are settled when a game begins, whatever the level or the "
        "score. See for yourself: tap the round’s name and send the deal, and a friend gets the "
        "very same cards."
    ),
}
_FRIENDS: Entries = {
    _("Play with friends"): _(
        "It is in the menu. Send a link, or pass one device round. Three to six people get a "
        "table of their size, and anyone without a seat watches."
    ),
    _("The host"): _(
        "Whoever sent the link. Their page must be open for the game to go on. They tap the "
        "round’s name to give seats, allow hints, or nudge someone."
    ),
    _("Next week"): _(
        "Open the same link again. If the host is not coming, anyone who has played there can "
        "open a new table, and the standings go on."
    ),
}
