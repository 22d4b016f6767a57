"""The coach's words."""

from collections.abc import Sequence

from hearts.app.reviewing import Choice
from hearts.app.wording import RANKS, SUITS, card_list, points
from hearts.cards import Card, Suit

ONE_OF_SUIT = ("club", "diamond", "heart", "spade")

# Hints

EXPERT_PLAYS = "Expert would play this card."
EXPERT_PASSES = "Expert would pass these three."
TOP_SPADES = "A spade above the queen could catch her."
HIGH_HEARTS = "High hearts tend to win tricks full of points."
HIGH_CARDS = "These are high cards, likely to win tricks."
ONLY_CARD = "It is the only card you may play."
DECIDED = "No card can change the score now."
OWN_MOON = "You have every point so far, and this card wins the trick."
MOON_IS_ON = "You have every point so far, so a moon is still possible."
MOON_WOULD_LOSE = "A moon now would end the game, and you would not win it."
FLUSHES_QUEEN = "The queen is still out, and a lower spade cannot catch her."
UNDER_QUEEN = "It stays below the queen, who is still out."
COULD_CATCH_QUEEN = "The queen is still out, and this spade could catch her later."
HOLDS_QUEEN = "You hold the queen, so she cannot fall on this spade."
HIGHEST_LOSER = "It is your highest card that cannot win this trick."
CANNOT_WIN = "It cannot win this trick."
FREE_TRICK = "You play last, and the trick has no points."
TAKEN_ANYWAY = "You take this trick whichever card you play."
FIRST_TRICK = "The first trick almost never has points, so winning it is cheap."


def spoken_hint(cards: Sequence[Card], reason: str) -> str:
    return f"Hint: {card_list(cards)}. {reason}"


def queen_exposed(guards: int) -> str:
    others = (
        ("no other spade", "only one other spade")[guards]
        if guards < 2
        else f"only {guards} other spades"
    )
    return f"The queen has {others} to hide behind."


def makes_void(suit: Suit) -> str:
    return f"This gives away all your {SUITS[suit]}."


def stops_moon(name: str) -> str:
    return f"{name} has every point so far, and this stops a moon."


def moon_would_win(name: str) -> str:
    return f"If {name} shoots the moon, the game ends and you win."


def sure_loser(suit: Suit) -> str:
    return f"Every {ONE_OF_SUIT[suit]} still out is higher, so this loses the lead."


def void_and_queen(name: str, suit: Suit) -> str:
    return f"{name} is out of {SUITS[suit]}, and the queen is still out."


def other_lead_is_risky(name: str, suit: Suit) -> str:
    return f"{name} is out of {SUITS[suit]}, so leading one could draw the queen."


def last_of_suit(suit: Suit) -> str:
    return f"It is your last {ONE_OF_SUIT[suit]}, so later you can discard on {SUITS[suit]}."


def plenty_out(suit: Suit, count: int) -> str:
    return f"{count} {SUITS[suit]} are still out, so the others can probably follow suit."


def mostly_higher(suit: Suit, higher: int, count: int) -> str:
    return f"{higher} of the {count} {SUITS[suit]} still out are higher."


def sheds_queen(led: Suit) -> str:
    return f"You are out of {SUITS[led]}, so the queen can go."


def sheds_heart(led: Suit) -> str:
    return f"You are out of {SUITS[led]}, so you can give away a heart."


def sheds_high(led: Suit) -> str:
    return f"You are out of {SUITS[led]}, so a high card can go for nothing."


def queen_under(winning: Card) -> str:
    return f"The queen is safe under the {RANKS[winning.rank - 2]}."


def ducks_points(count: int) -> str:
    return f"It ducks a trick with {points(count)} in it."


# The review

REVIEW = "Review"
WORKING = "Looking at your choices…"
OVERVIEW = "Overview"
COSTLIEST = "Your costliest choices"
NO_MISTAKES = "None: no choice cost you as much as a point."
EVERY_CHOICE = "Every choice"
YOUR_SCORE = "You scored"
EXPERT_SCORE = "Expert in your seat"
COST_NOTE = (
    "Under each trick’s number: the points your choice loses on average against Expert’s, "
    "judged from what you could see."
)
TRY_AGAIN = "Try again from here"
EARLIER_STEP, LATER_STEP = "Previous step", "Next step"
EARLIER_ROUND, LATER_ROUND = "Previous round", "Next round"
PLAYED = "chosen"
EXPERTS_CARD = "Expert’s choice"
RATHER_THAN = "Expert"
STEP_THROUGH = "Step through"
COSTS = "costs"
ONLY_CARD_THEN = "It was the only card that you could play."
NO_CHOICE = "No card could have changed the score."
PRACTICE_OVER = "Practice round over"
PRACTICE_NOTE = "Practice changes neither the game nor your record."
THIS_TIME, IN_THE_GAME = "This time", "In the game"
BACK_TO_REVIEW = "Back to the review"


def seat_line(name: str, taken: int) -> str:
    return f"{name} · {points(taken)} so far" if taken else name


def passed_to(receiver: str, giver: str) -> str:
    return f"The hands as dealt. Your raised cards went to {receiver}, and {giver}’s came to you."


def title(number: int) -> str:
    return f"Round {number} review"


def step_name(step: int) -> str:
    return OVERVIEW if step < 0 else f"Trick {step}" if step else "The pass"


def short_step_name(step: int) -> str:
    return str(step) if step else "Pass"


def cost(value: float) -> str:
    return f"{value:.0f}" if value == 0 or value >= 9.95 else f"{value:.1f}"


def costs(value: float) -> str:
    return f"{COSTS} {cost(value)}"


def verdict(choice: Choice) -> str:
    if not choice.is_open:
        return ONLY_CARD_THEN if len(choice.costs) == 1 else NO_CHOICE
    verb = "pass" if len(choice.chosen) > 1 else "play"
    if {*choice.chosen} == {*choice.best}:
        return f"You {verb}ed what Expert would."
    price = (
        f"Yours cost about {cost(choice.cost)} points." if choice.cost else "Yours cost no points."
    )
    return f"Expert would {verb} {card_list(choice.best)}. {price}"


def why(reason: str) -> str:
    return f"For Expert’s choice: {reason}"


def summary(mistakes: Sequence[Choice]) -> str:
    listing = " ".join(f"{step_name(each.step)} {costs(each.cost)}." for each in mistakes)
    return f"{COSTLIEST}: {listing or NO_MISTAKES}"
