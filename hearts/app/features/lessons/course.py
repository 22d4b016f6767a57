"""Every lesson, in order: the basics, and then these four for a regular player."""

from hearts.app.features.lessons.basics import BASICS, NOT_THAT
from hearts.app.features.lessons.lesson import After, Ask, Lesson, Say, Wrong
from hearts.app.storage.puzzle import Theme
from hearts.engine.shape import Direction
from hearts.text.message import pgettext

_COUNTING = Lesson(
    "counting",
    pgettext("a theme", "Counting a suit"),
    Say("A suit has 13 cards. Count them as they go: four to a trick, while everyone follows."),
    Say("Two tricks of clubs make 8, and you hold 2 more. So the others have just 3.", "QC 3C"),
    Ask("Lead your {Q}♣, and count.", "QC", marked="QC"),
    NOT_THAT,
    After("Now 12 clubs have gone, and your 3♣ is the last one.", marked="3C"),
    Ask("You do not want the next trick. Lead a card that can lose it.", "4D"),
    Wrong("Nobody else had a club, so even your 3♣ takes the queen: 15 points against you."),
    After("{top} takes it. A low card can only lose while someone else still has its suit."),
    hands=(
        "AC KC QC 3C 4D 2H 3H 4H 5H 6H 7H 8H 9H",
        "2C 6C 9C QS 5D",
        "4C 7C TC AH KD",
        "5C 8C JC KH 9D",
    ),
    skipped=2,
    puzzles=Theme.COUNT,
)

_READING = Lesson(
    "reading",
    pgettext("a theme", "Reading the pass"),
    Say("The pass tells you about other hands. In this round you passed the queen to {right}."),
    Ask(
        "{right} has already played to this trick, so the queen cannot come. Now get rid of a "
        "dangerous card.",
        "KS",
    ),
    Wrong("You kept the {K}♠, and now it takes the queen: 13 points against you.", tricks=2),
    After("Your {K}♠ has gone, and it cost you nothing.", marked="KS"),
    Say(
        "{left} passed you these three. Players often pass all that they have of a suit.",
        marked="TD JD KD",
    ),
    Ask("So {left} may be waiting to discard on a diamond. Choose your lead.", "3S"),
    Wrong("{left} had no diamond, and discards a heart: 1 point against you."),
    After("{right} had no other spade, and takes the queen. Remember both halves of every pass."),
    hands=(
        "3C KS 3S 2H 3H 4H 5H 6H 7H 8H QS QC KC",
        "2C 6S AH 7S 5C 6C 7C 9H TH 2S TD JD KD",
        "AC 9S 8S 2D 3D 4D TS JS AS 4S 8C 9C TC",
        "4C 5S 5D 6D 7D 8D 9D JC JH QH KH QD AD",
    ),
    skipped=1,
    direction=Direction.RIGHT,
    puzzles=Theme.READ,
)

_HUNTING = Lesson(
    "hunting",
    pgettext("a theme", "Hunting the leader"),
    Say("Look at the totals. {top} leads the game with 55, you have 60, and {left} has 90."),
    Say("The queen would put {left} past 100, and end the game with {top} ahead of you.", "QS"),
    Ask("{left} is winning this trick, so hold her back. Discard a high club.", "KC QC", "KC QC"),
    Wrong("{left} takes her and passes 100, while {top} is still ahead of you.", cards="QS"),
    NOT_THAT,
    Ask("Now {top} is winning the trick. Discard the card that helps you most.", "QS"),
    Wrong("{top} takes the trick, but is still ahead of you."),
    After("{top} takes her, and has 68 to your 60. Now you lead the game.", marked="QS"),
    After("Hold her back only while you have low spades to play when spades are led."),
    hands=("3C KC QC QS 2S 3S 4S 5S 6S 7S 2H 3H 4H", "AC AD 4D", "4C 2D KD", "2C 3D 5D"),
    skipped=1,
    totals=(60, 90, 55, 75),
    puzzles=Theme.LEADER,
)

_STOPPER = Lesson(
    "stopper",
    pgettext("a lesson", "Keeping a card that stops a moon"),
    Say("{top} has all 17 points so far, and may shoot the moon. The {A}♥ has not been played."),
    Say(
        "Your {K}♥ can stop it, but only if you have another heart to play under the ace.", "KH 4H"
    ),
    Ask("You have no diamond. Discard the card that you do not need.", "4S"),
    Wrong("Without your {K}♥, nothing stops {top}: a moon, and 26 points against you.", "KH", 3),
    Wrong(
        "Without the 4♥, your {K}♥ fell to the ace: a moon, and 26 points against you.", tricks=3
    ),
    Ask("Here comes the ace. Choose your heart.", "4H", marked="AH"),
    Wrong("Your {K}♥ fell to the ace: a moon, and 26 points against you.", tricks=2),
    After(
        "Now your {K}♥ is the highest heart. It will win the last trick, and stop the moon.", "KH"
    ),
    After("Until two players have points, keep a high heart, and a low one to protect it."),
    hands=(
        "2C 3C 4C 5C 2S 3S 5S 3D 4D 3H 4S KH 4H",
        "6C 7C 2H 5H QS 6S 7S 5D 6D 7D 2D 7H 9H",
        "AC KC QC JC AS KS JS AD KD JD QD AH QH",
        "8C 9C TC 6H 8S 9S TS 8D 9D TD 8H TH JH",
    ),
    skipped=10,
    puzzles=Theme.STOP,
)

LESSONS = (*BASICS, _COUNTING, _READING, _HUNTING, _STOPPER)
