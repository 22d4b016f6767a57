"""The lessons for a beginner. The tests play every line of each, and hold it to what it says."""

from hearts.app.features.lessons.lesson import After, Ask, Lesson, Say, Wrong
from hearts.engine.shape import Direction
from hearts.text.message import pgettext

NOT_THAT = Wrong("That is allowed in a game, but for now play the marked card.")
_MOON_IS_OFF = Wrong(
    "{top} takes a heart. You can no longer shoot the moon, and all your points count against you."
)

_TRICKS = Lesson(
    "tricks",
    pgettext("a lesson", "Tricks"),
    Say("Your cards are below. There are four suits: clubs ♣, diamonds ♦, spades ♠ and hearts ♥."),
    Say("From low to high: 2 up to 10, then jack ({J}), queen ({Q}), king ({K}) and ace ({A})."),
    Say("Going clockwise, each player puts one card in the middle. Those four are a “trick”."),
    Say("The first card of a trick is called the “lead”. Here {left} led a club.", marked="2C"),
    Ask(
        "You must play a club too if you have one: that is called “following suit”. The "
        "highest club wins the trick. Just for practice, win it.",
        "KC",
        marked="KC 4C",
    ),
    Wrong("The 9♣ is higher than your 4♣, so {top} takes this trick."),
    After(
        "Your {K}♣ is the highest club, so you win. The winner “takes” the trick: all four cards.",
        marked="KC",
    ),
    Ask("Whoever takes a trick plays first in the next one. Lead your 3♦.", "3D", marked="3D"),
    NOT_THAT,
    After(
        "Everyone played a diamond. The {A}♦ is the highest, so {top} takes the trick.", marked="AD"
    ),
    Ask("You have no diamond left, so you may play any card. Try your {A}♠.", "AS", marked="AS"),
    NOT_THAT,
    After("Only the suit that was led can win, so even your {A}♠ loses to the 9♦.", marked="9D"),
    After(
        "A round is 13 tricks, until every card has been played. Next you will see why you "
        "mostly want to lose them."
    ),
    hands=("KC 3D AS 4C 2S 5S 7S 9S 2H 5H 7H 9H JH", "2C 8D 9D", "9C AD 4D", "5C KD 6D"),
)

_POINTS = Lesson(
    "points",
    pgettext("a lesson", "What scores"),
    Say("In Hearts, points are bad: the lowest score wins."),
    Say(
        "Each heart in a trick is 1 point for whoever takes that trick. This trick has one.",
        marked="9H",
    ),
    Ask("You do not want this heart. Play a diamond lower than the 7♦.", "2D 4D", marked="7D"),
    Wrong("Your {K}♦ takes the trick, and the heart with it: 1 point against you."),
    After("{top} takes the trick, and gets the point.", marked="9H"),
    Say("The queen of spades ({Q}♠) is 13 points. Players call her just “the queen”.", marked="QS"),
    Ask("Play so that she does not come to you.", "2D 4D"),
    Wrong("Your {K}♦ takes the trick, and the queen with it: 13 points against you."),
    After(
        "{top} takes her. Only she and the 13 hearts give points: 26 in every round. Other "
        "cards cost nothing.",
        marked="QS",
    ),
    After(
        "Points add up round by round. When someone reaches 100, the game ends and the lowest "
        "total wins."
    ),
    hands=(
        "3C 2D 4D KD 5C 6C 2S 3S 4S 5S 2H 3H 4H",
        "2C 5D 6D",
        "AC 7D 8D",
        "4C 9H QS 7C 8C 9C 6S 7S 8S 5H 6H 7H 8H",
    ),
    skipped=1,
)

_BREAKING = Lesson(
    "breaking",
    pgettext("a lesson", "Breaking hearts"),
    Say("Whoever has the 2♣ leads it to start the round.", marked="2C"),
    Ask(
        "Nobody may play a heart or the {Q}♠ on the first trick, so winning it costs nothing. "
        "Play your {A}♣.",
        "AC",
        marked="AC",
    ),
    Say("Hearts are “closed”: you may not lead one yet, unless you hold nothing else."),
    Ask("Lead your 2♦ instead.", "2D", marked="2D"),
    NOT_THAT,
    After("{top} takes it. Leading a low card is the usual way to let someone else lead next."),
    Ask(
        "You have no club left, so you may play any card. That is called “discarding”. Discard "
        "a heart.",
        "3H 7H KH",
        marked="3H 7H KH",
    ),
    Wrong("No heart has been played, so hearts are still closed."),
    After(
        "The first heart played “breaks” hearts, and the table now says “broken”. From here "
        "on, anyone may lead them."
    ),
    Ask(
        "{left} has led a heart, so this trick has points. Play a heart lower than the 8♥.",
        "3H 7H",
        marked="8H",
    ),
    Wrong("Your {K}♥ takes all four hearts: 4 points against you."),
    After("{top} takes 4 points. Low hearts are good cards to have."),
    hands=(
        "AC 2D 3H 7H KH 3D 5D 7D 2S 3S 4S 5S 6S",
        "2C 6D TC 5H 7S",
        "5C QD 8C 8H 8S",
        "7C 4D 9C 6H 9S",
    ),
)

_PASS = Lesson(
    "pass",
    pgettext("a lesson", "The pass"),
    Say("Before a round, each player passes three cards to another. Yours go to {left}."),
    Say(
        "You hold the queen, and your {K}♠ and {A}♠ could win a trick with her in it.",
        marked="QS KS AS",
    ),
    Ask(
        "Choose the {Q}♠, {K}♠ and {A}♠, and then press the button in the middle.",
        "QS KS AS",
        marked="QS KS AS",
    ),
    Wrong(
        "You kept one of those spades and had no lower one, so you take the queen: 13 points.",
        tricks=2,
    ),
    Say("{right} has passed you these three in return.", marked="4D 5C 6C"),
    Say("You have no spade now, so when spades are led you can discard any card."),
    Ask("Now the round begins. Play any club.", "KC 4C 5C 6C"),
    After("With no {Q}♠, {K}♠ or {A}♠, pass high hearts or other high cards, and keep low ones."),
    After("The pass goes left, then right, then across. Every fourth round has none."),
    hands=(
        "KC QS 4C 2D 3D 5D 7D 2H 3H 5H 6H KS AS",
        "2C 9C TC 8D 3S 4S 5S 9D TD 7H 8H 9H TH",
        "AC 6S 7S 8S JC QC JD QD KD JH QH KH 9S",
        "3C TS JS 2S 7C 8C AD 6D AH 4H 4D 5C 6C",
    ),
    direction=Direction.LEFT,
)

_DUCKING = Lesson(
    "ducking",
    pgettext("a lesson", "Losing tricks"),
    Say(
        "You usually want to lose a trick. To do that, play lower than the card that is "
        "winning it.",
        marked="TD",
    ),
    Ask("Play your highest card that still loses, and save the lowest for later.", "9D"),
    Wrong("Your {Q}♦ beats the 10♦, so you take the heart.", cards="QD"),
    Wrong(
        "With your 2♦ gone, you could not lose the next trick, and you take the queen.", tricks=2
    ),
    Ask("Here comes the queen. Play the low card that you saved.", "2D", marked="QS"),
    Wrong("Your {Q}♦ takes the trick, and the queen of spades with it: 13 points against you."),
    After("{left} takes her. Your low card saved you 13 points.", marked="2D"),
    Say("You have no club, so you cannot win this trick, whatever you play.", marked="KC"),
    Ask("So discard a dangerous card: the one that is sure to take hearts later.", "AH"),
    Wrong("You kept the {A}♥, and now it takes four hearts.", tricks=2),
    After(
        "Your {A}♥ is gone, and its point goes to {left}. Lose tricks when you can, and "
        "discard your dangerous cards."
    ),
    hands=(
        "3C 9D 2D QD AH 2S 3S 4S 5S 6S 7S 8S 9S",
        "AC TD 8D KC 4H",
        "2C 6H QS 6C 7H 7C 8C 9C TC 8H 9H TS JS",
        "4C 4D 5D 5C 5H",
    ),
    skipped=1,
)

_QUEEN = Lesson(
    "queen",
    pgettext("a lesson", "The queen"),
    Say(
        "The queen has not been played. Your {K}♠ is higher, so it could win a trick with her "
        "in it.",
        marked="KS",
    ),
    Ask("{left} plays after you, and may hold her. Choose a safe spade.", "3S 4S"),
    Wrong("{left} plays the queen, and your {K}♠ takes her: 13 points against you."),
    After("A spade below the queen can never take her.", marked="3S 4S"),
    Ask("Your only diamond is the {A}♦, so play it.", "AD", marked="AD"),
    After("You take the trick, but it has no points, so it costs you nothing."),
    Ask("Now lead a low spade. Whoever has her must play a spade, and may have no other.", "3S 4S"),
    Wrong("{left} plays the queen, and your {K}♠ takes her: 13 points against you.", cards="KS"),
    Wrong("The queen has not been played, and your {K}♠ could still take her."),
    After(
        "{left} had no other spade, and takes the queen. Your {K}♠ is no danger now.", marked="QS"
    ),
    After(
        "When you have her, play her in a trick that already has the {K}♠ or {A}♠, or discard "
        "her when you have none of the suit that is led."
    ),
    hands=(
        "3C 4S AD 3S KS 5C 6C 7C 2H 3H 4H 5H 6H",
        "2C QS 6S 5D 8C 9C TC 7D 8D 9D 7H 8H 9H",
        "AC 5S 6D 7S JC",
        "4C 8S 3D 9S QC",
    ),
    skipped=1,
)

_SHOOTING = Lesson(
    "shooting",
    pgettext("a lesson", "Shooting the moon"),
    Say("Take every heart and the queen, and you “shoot the moon”. Players call that a “moon”."),
    Say("Then you score 0, and each of the others scores 26."),
    Say("This round is nearly over, and you have all 18 points so far. The {A}♥ has gone."),
    Ask("Eight hearts are still to come. Lead a card that nobody can beat.", "KH QH"),
    _MOON_IS_OFF,
    Ask("Four hearts are left. Take them too.", "KH QH"),
    _MOON_IS_OFF,
    After("That is all 26 points: you have shot the moon!"),
    After("Try it only when your cards are very high. Miss one heart, and you score 25."),
    hands=(
        "AC KC QC JC AS KS AD KD QD AH KH QH 2D",
        "2C 3C 4C 5C 2S 3S 3D 4D 5D 2H 3H 4H 4S",
        "6C 7C 8C 6S 5S QS 6D 7D 8D 5H 6H 7H JD",
        "9C TC 8H 7S 8S 9S 9D TD TS 9H TH JH JS",
    ),
    skipped=10,
)

_STOPPING = Lesson(
    "stopping",
    pgettext("a lesson", "Stopping a moon"),
    Say("{top} has all 20 points so far, and may shoot the moon. That would cost you 26."),
    Say(
        "To stop it, someone else must take a heart. The {A}♥ has gone, so your {K}♥ is the "
        "highest.",
        marked="KH",
    ),
    Ask("You have no diamond. Discard a card, but keep the one that can stop the moon.", "4S 4H"),
    Wrong("Without your {K}♥, nothing stops {top}: a moon, and 26 points against you.", tricks=3),
    Ask("{top} leads a heart. This time, take the trick on purpose.", "KH"),
    Wrong(
        "You lost that trick, and {top} takes the rest: a moon, and 26 points against you.",
        tricks=2,
    ),
    After("You take 4 points, which is far better than 26. The moon is stopped."),
    hands=(
        "2C 3C 4C 5C 2S 3S 5S 3D 4D 3H 4S KH 4H",
        "6C 7C 2H 5H QS 6S 7S 5D 6D 7H 7D 9H 2D",
        "AC KC QC JC AS KS JS AD KD AH QD QH JD",
        "8C 9C TC 6H 8S 9S TS 8D 9D 8H TD TH JH",
    ),
    skipped=10,
)

BASICS = (_TRICKS, _POINTS, _BREAKING, _PASS, _DUCKING, _QUEEN, _SHOOTING, _STOPPING)
