"""The help. Each section is a title and its entries; an entry is a term and what it means."""

TITLE = "How to play"

SECTIONS: dict[str, dict[str, str]] = {
    "Rules": {
        "The aim": "Take as few points as you can. Each heart in a trick that you win costs 1, "
        "and the queen of spades 13. When a round leaves anyone on 100 or more, the lowest total "
        "wins. A tie for lowest shares the win.",
        "The pass": "First give away any three cards, before you see the three coming to you. "
        "The pass goes left, then right, then across; every fourth round has none.",
        "A trick": "Whoever holds the 2 of clubs leads it, and play goes to the left. Follow the "
        "led suit if you can; if not, play anything. The highest card of the led suit takes the "
        "trick and leads next. Aces are high.",
        "The first trick": "No heart and no queen of spades, unless you hold nothing else.",
        "Breaking hearts": "You cannot lead a heart until one has been played, unless you hold "
        "only hearts; that lead breaks them too. The queen of spades does not break them, so "
        "with only her and hearts you must lead her.",
        "The moon": "Take all 26 points and you score nothing, while everyone else scores 26.",
    },
    "Controls": {
        "Mouse": "Click a card to play it, or to raise it for the pass.",
        "Touch": "Tap a card to select it and again to play it, or flick it upward. One tap "
        "raises a card for the pass. Tap the table to clear a finished trick sooner.",
        "← →": "Choose a card.",
        "Enter, Space": "Play or raise the chosen card. On the scoreboard, Enter goes on.",
        "P": "Pass the three raised cards.",
        "H, U, R": "Get a hint; undo your last move; on the scoreboard, review the round.",
        "L": "Look at the last trick, and at what you passed.",
        "F": "Finish the round, once its score cannot change.",
        "M": "Sound on or off.",
        "T, C, S": "With a screen reader: hear the trick, your cards, the scores.",
        "?, Esc": "Open this help; close it.",
    },
    "Levels": {
        "Easy": "Passes and plays at random, but drops points on you when it cannot follow suit.",
        "Normal": "Passes its top spades and hearts, slips under the winning card, and sheds the "
        "queen when it can.",
        "Hard": "Also remembers every card and who is out of which suit. It empties suits in the "
        "pass, drives out the queen, shoots the moon, and will spoil yours.",
        "Expert": "A neural network that taught itself over millions of deals. It watches the "
        "totals, and plays to win the game.",
        "Fair play": "No opponent sees a hidden card or gangs up on you. The deal is the same at "
        "every level.",
    },
    "Coach": {
        "Hint": "Marks what Expert would do in your place, knowing only what you know.",
        "Undo": "Takes back your last move, as far as the start of the round. The same card gets "
        "the same replies. Games with a hint or an undo are counted apart in your record.",
        "Review": "Open it from the scoreboard. It shows all four hands, and under each card that "
        "you could play, the points it costs on average against Expert’s, marked in blue. "
        "Step through with the arrows, the arrow keys or a swipe, and try any trick again.",
        "Your record": "It is in the menu, with a chart of the points that mistakes cost you. "
        "Export it to a file and import that in another browser; nothing is counted twice.",
        "A fair deal": "The cards for every round are settled when a game begins, whatever the "
        "level or the score. See for yourself: share a link from Deals in the menu, and a friend "
        "gets the very same cards. A daily deal is there too.",
    },
    "Advice": {
        "Passing": "Send off the ace, king and queen of spades, though the queen is safe to keep "
        "among five or more spades. High hearts go next, then the top of a short suit, to empty "
        "it. Keep low cards. If you pass the 2 of clubs, you give up the opening lead.",
        "The queen": "If she is not yours, lead low spades to force her out. If she is, drop her "
        "under the ace or king, or on the first suit that you cannot follow. Once she has gone, "
        "the ace and king of spades are harmless.",
        "Tricks": "Use up high cards early, on tricks without points, above all when you play "
        "last. While the corner of the table says that hearts are closed, low hearts are no "
        "risk. Count cards: near the end you can all but name the other hands, so plan not to be "
        "left on lead with winners.",
        "The moon": "Try it only when over half your hand is top cards and you have hardly a low "
        "heart, for missing one point leaves you 25. If one seat is getting every heart, spend a "
        "high heart to take one yourself.",
    },
}
