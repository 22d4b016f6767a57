"""What each of the player's choices cost, judged from what could be seen at the time."""

from collections.abc import Generator, Iterable, Iterator

from hearts.ai import hard
from hearts.ai.expert.forecast import ALL_HEARTS, Cause
from hearts.coach import stakes
from hearts.coach.assessment import assess, assess_pass
from hearts.coach.review import MISTAKE, Choice, GameReport, Slip, points_lost
from hearts.engine.cards import Card
from hearts.engine.certainty import widest_gap
from hearts.engine.round import Round
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER

# A game's report shows so many of its mistakes, of those that cost at least so much.
TURNING_POINTS, LEAST_TURNING_POINT = 3, 2.0
# Below this chance of winning, a game is as good as lost, and no card is blamed for it.
REAL_CHANCE = 0.02


def judge_round(position: Round, seat: int) -> tuple[Choice, ...]:
    """A finished round's choices, in order."""
    return charged(_each_choice(position, seat), widest_gap(position.view(seat)))


def players_choices(played: Round) -> Generator[None, None, tuple[Choice, ...]]:
    """The same for the player, with a pause at each yield."""
    choices = []
    for choice in _each_choice(played, PLAYER):
        choices.append(choice)
        yield
    return charged(choices, widest_gap(played.view(PLAYER)))


def report_on(rounds: tuple[Round, ...], game_id: str) -> Generator[None, None, GameReport]:
    """Gives what the player's mistakes cost in a finished game. It may pause at each yield."""
    mistakes = []
    for number, played in enumerate(rounds, 1):
        choices = yield from players_choices(played)
        mistakes += [(number, choice) for choice in choices if choice.is_mistake]
    lost = (points_lost(each for _, each in mistakes if each.slip is slip) for slip in Slip)
    large = [
        (number, choice)
        for number, choice in mistakes
        if choice.loses_game or choice.charged >= LEAST_TURNING_POINT
    ]
    costliest = sorted(large, key=lambda mistake: mistake[1].gravity)[-TURNING_POINTS:]
    in_order = [mistake for mistake in large if mistake in costliest]
    return GameReport(game_id, tuple(each / len(rounds) for each in lost), tuple(in_order))


def charged(choices: Iterable[Choice], gap: float) -> tuple[Choice, ...]:
    """Count the mistakes, the costliest first, so that no loss is counted twice.

    A round has one queen, one moon and one of each bonus, so each is charged to one mistake only.
    Its hearts, and its whole `gap` from best score to worst, are charged until they run out.
    """
    in_order = [*choices]
    charges: dict[int, float] = {}
    counted: set[str] = set()
    hearts = float(ALL_HEARTS)
    for choice in sorted(in_order, key=lambda each: -each.cost):
        is_hearts = choice.cause == Cause.HEARTS
        if choice.cost >= MISTAKE and (is_hearts or choice.cause not in counted):
            charge = round(min(choice.cost, gap, hearts if is_hearts else gap), 1)
            counted.add(choice.cause)
            charges[choice.step], gap = charge, gap - charge
            if is_hearts:
                hearts -= charge
    return tuple(each._replace(charged=charges.get(each.step, 0.0)) for each in in_order)


def judge_play(view: SeatView, card: Card) -> Choice:
    """What a card cost, and what each of the others would have."""
    judged = assess(view)
    forecasts, is_open = judged.forecasts, judged.is_open
    best = judged.best if is_open and card not in judged.alike else card
    costs = {each: judged.cost(each) for each in forecasts}
    could_err = max(costs.values()) >= MISTAKE
    is_find = card == best and could_err and costs[hard.choose_play(view)] >= MISTAKE
    return Choice(
        len(view.tricks) + 1,
        (card,),
        (best,),
        costs[card],
        costs,
        forecasts[card],
        forecasts[best],
        is_open,
        is_open and stakes.risks_game(view, forecasts, card, best),
        is_find,
        is_open and forecasts[best].win >= REAL_CHANCE and stakes.is_fatal(view, card, best),
    )


def _each_choice(position: Round, seat: int) -> Iterator[Choice]:
    if position.passes:
        yield assess_pass(position.rewound(None).view(seat), position.passes[seat])
    for index, play in enumerate(position.plays):
        if play.seat == seat:
            yield judge_play(position.rewound(index).view(seat), play.card)
