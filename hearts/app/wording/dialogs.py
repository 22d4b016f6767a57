"""The words in the dialogs."""

from collections.abc import Sequence

from hearts.app.settings import Speed
from hearts.game import Level

ROUND = "Round"
TOTAL = "Total"
MOON = "moon"
NEXT_ROUND = "Next round"
NEW_GAME = "New game"
GOAL = "Lowest total wins when someone reaches 100."
SCORES = "Scores by round"


def placing(place: int, level: str) -> str:
    if place == 0:
        return f"Against {level}."
    return f"You came {('second', 'third', 'fourth')[place - 1]} against {level}."


SETTINGS = "Settings"
OPPONENTS = "Opponents"
LEVEL_NOTES = {
    Level.EASY: "Plays almost at random.",
    Level.NORMAL: "Ducks, and unloads its high cards.",
    Level.HARD: "Counts cards, hunts the queen, shoots the moon.",
    Level.EXPERT: "Taught itself over millions of deals, and plays to win the game.",
}
SPEED = "Speed"
SPEEDS = {
    Speed.RELAXED: "Relaxed",
    Speed.NORMAL: "Normal",
    Speed.FAST: "Fast",
    Speed.INSTANT: "Instant",
}
DECK = "Deck"
DECKS = {"two": "Two colours", "four": "Four colours"}


def level_waits(current: str) -> str:
    return f"It starts with your next game; this one stays {current}."


RECORD = "Record"
NO_GAMES = "Finish a game, and it will be counted here."
RECORD_NOTE = "Kept in this browser, and nowhere else."
UNAIDED = "Without hints or undo"
HELPED = "With hints or undo"
RECORD_COLUMNS = ("Games", "Wins", "Points a round", "Moons", "Streak (best)")
CHART = "Points a round lost to mistakes"
CHART_NOTE = "One bar a game, the latest on the right; hollow if you had help."
LEVEL_LETTERS = {Level.EASY: "E", Level.NORMAL: "N", Level.HARD: "H", Level.EXPERT: "X"}
EXPORT = "Export"
IMPORT = "Import"
RESET = "Reset"
RESET_TITLE = "Reset your record?"
RESET_TEXT = "Every game counted here will be forgotten."
RESET_CONFIRM = "Reset it"
RESET_CANCEL = "Keep it"


def places(counts: Sequence[int]) -> str:
    return " · ".join(
        f"{name} ×{n}" for name, n in zip(("1st", "2nd", "3rd", "4th"), counts, strict=True)
    )


def wins_share(wins: int, games: int) -> str:
    return f"{wins} ({wins / games:.0%})"


def chart_summary(levels: Sequence[str], losses: Sequence[float]) -> str:
    games = (f"{lost:.1f} at {level}" for level, lost in zip(levels, losses, strict=True))
    return f"{CHART}, oldest game first: {', '.join(games)}"


DEALS = "Deals"
SHARE = "Share this game"
SHARE_NOTE = "A friend who opens this link gets the same cards in every round."
COPY_LINK = "Copy"
DAILY = "Daily deal"
DAILY_NOTE = "New cards each day, the same for everyone."
PLAY_DAILY = "Play today’s deal"

LAST_TRICK = "Last trick"
NO_TRICK_YET = "No trick has been taken yet."
LED = "led"


def you_passed(receiver: str) -> str:
    return f"Passed to {receiver}"


def you_received(giver: str) -> str:
    return f"From {giver}"


ABANDON_TITLE = "Start a new game?"
ABANDON_TEXT = "The game in progress will be lost. It will not count in your record."
KEEP_PLAYING = "Keep playing"
WHICH_DEAL_TITLE = "This link is for another game"
WHICH_DEAL_TEXT = "You have a game in progress. It will be lost if you play the link’s deal."
PLAY_THE_LINK = "Play the link"
KEEP_MY_GAME = "Keep my game"
OTHER_TAB_TITLE = "The game is open in another tab"
OTHER_TAB_TEXT = "It is paused here, so that nothing is played or counted twice."
PLAY_HERE = "Play here"
