import json
import re
from dataclasses import replace
from urllib.parse import parse_qsl

import pytest
from rig import Rig, find_game, is_players_last_card, saved
from test_expert import ALL_HEARTS_TO_SEAT_1
from test_opponents import TWO_SCORERS, turn

from hearts import (
    Card,
    Direction,
    Game,
    Level,
    SeatView,
    legal_plays,
    move,
    opponent,
    parse_cards,
    play_round,
)
from hearts.ai import expert
from hearts.app import wording
from hearts.app.coach.judging import judge_pass_slowly, judge_play, judge_round
from hearts.app.coach.reasons import pass_reason, play_reason
from hearts.app.reviewing import OVERVIEW, PASS, points_lost
from hearts.app.sitting import Sitting
from hearts.app.sounds import Sound
from hearts.app.state import Beat, Panel
from hearts.app.stats import MAX_LENGTH, MAX_RECENT, Record
from hearts.cards import QUEEN_OF_SPADES, SPADES
from hearts.tricks import trick_points, winning_play
from web.panels import panel_markup

NEARLY_OVER = find_game(is_players_last_card)


def hint(rig):
    rig.controller.coach.hint()
    return rig.settle().state.table.hint


def reviewing(rig):
    rig.controller.coach.open_review()
    return rig.settle().state.review


def test_following_the_hints_is_never_a_mistake_and_scores_as_expert_does():
    rig = Rig(deal="hints", level="hard")
    while rig.settle().beat is not Beat.SCORING:
        before = rig.game
        cards = hint(rig).cards
        assert rig.game == before
        assert rig.spoken[-1].startswith("Hint: the ")
        for card in reversed(cards):
            rig.table.choose(card)
        rig.table.pass_cards()
    review = reviewing(rig)
    assert [choice.cost for choice in review.choices] == [0] * 14
    assert review.expert_score == rig.game.round.scores[0]
    assert "None: no choice cost" in panel_markup(rig.state)


def test_a_hint_that_comes_too_late_leaves_nothing_on_the_table():
    rig, waiting = Rig().settle(), []
    rig.controller.downloads.need = lambda _name, done: waiting.append(done)
    rig.controller.coach.hint()
    assert rig.state.table.remark == wording.COACH_COMING
    rig.controller.open_panel(Panel.HELP)
    waiting.pop()(True)
    assert (rig.state.table.remark, rig.state.table.hint) == ("", None)


def test_hints_and_costs_do_not_depend_on_hidden_cards():
    position = Rig(deal="hidden").act().settle().game.round
    mine, left, top, right = position.hands
    swapped = replace(position, hands=(mine, left[:-1] + top[-1:], top[:-1] + left[-1:], right))
    assert swapped.view(0) == position.view(0)
    hints = []
    for each in (position, swapped):
        rig = Rig()
        rig.table.open(Game("hidden", Level.NORMAL, (each,)))
        hints.append(hint(rig))
    assert hints[0] == hints[1]
    ends = [play_round(each, [opponent("normal")] * 4) for each in (position, swapped)]
    first, second = (list(judge_round(end, 0))[1] for end in ends)
    assert ends[0].plays != ends[1].plays
    assert first == second


def suit_named(text):
    return wording.SUITS.index(re.search("club|diamond|heart|spade", text)[0] + "s")


def check_claim(text, position, card):
    """Holds a reason to the true deal and to what happens next. Returns the claims in it."""
    seat, view = position.turn, position.view(position.turn)
    others = [each for other in range(4) if other != seat for each in position.hands[other]]
    in_suit = [each for each in others if each.suit is card.suit]
    after = position.play(card)
    while len(after.plays) % 4:
        after = move(after, opponent("easy"))
    trick, taken = after.plays[-4:], position.points
    wins, numbers = winning_play(trick).seat == seat, [*map(int, re.findall(r"\d+", text))]
    named = next((at for at, name in enumerate(wording.NAMES) if text.startswith(name + " ")), None)
    claims = {
        "only card": lambda: legal_plays(view) == (card,),
        "queen is still out|who is still out|draw the queen": lambda: QUEEN_OF_SPADES in others,
        "(Mia|Leo|Noa) is out of": lambda: all(
            c.suit != suit_named(text) for c in position.hands[named]
        ),
        "You are out of": lambda: all(c.suit != suit_named(text) for c in view.hand),
        "cannot win|ducks|loses the lead|is safe under": lambda: not wins,
        "ducks": lambda: numbers == [trick_points(view.trick)],
        "wins the trick|take this trick": lambda: wins,
        "cannot catch her|below the queen": lambda: QUEEN_OF_SPADES.beats(card),
        "could catch her": lambda: card.beats(QUEEN_OF_SPADES),
        "You hold the queen": lambda: QUEEN_OF_SPADES in view.hand and card.suit is SPADES,
        "play last": lambda: trick[-1].seat == seat and not trick_points(trick),
        "first trick": lambda: len(after.plays) == 4,
        "your last": lambda: [c for c in view.hand if c.suit == suit_named(text)] == [card],
        "are still out": lambda: numbers == [len(in_suit)],
        "are higher": lambda: numbers == [sum(c.beats(card) for c in in_suit), len(in_suit)],
        "You have every point": lambda: taken[seat] == sum(taken) > 0,
        "stops a moon": lambda: (
            taken[named] == sum(taken) and after.points[named] < sum(after.points)
        ),
    }
    checked = [pattern for pattern in claims if re.search(pattern, text)]
    assert [pattern for pattern in checked if not claims[pattern]()] == [], (text, view)
    return checked


def test_every_reason_is_true_of_the_real_deal():
    checked = set()
    for deal in range(60):
        position = Game.start(str(deal)).round
        while not position.is_over:
            view = position.view(position.turn)
            for card in legal_plays(view) if position.turn == 0 and not position.is_passing else ():
                checked.update(check_claim(play_reason(view, card, wording.NAMES), position, card))
            position = move(position, opponent(("easy", "normal", "hard")[deal % 3]))
    assert len(checked) == 17


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("QS 2C 3C", "only 2 other spades"),
        ("9D KD 2C", "all your diamonds"),
        ("KH AH 2C", "High hearts"),
        ("KD AC AH", "high cards"),
        ("2C 3C 2H", "Expert would pass"),
    ],
)
def test_reasons_for_a_pass(cards, reason):
    view = SeatView(0, parse_cards("2C 3C 8C AC 9D KD 2H 7H KH AH 3S 4S QS"), Direction.LEFT)
    assert reason in pass_reason(view, parse_cards(cards))


def reason_for(card, plays, hand, scores=(0, 0, 0, 0)):
    return play_reason(replace(turn(plays, hand), scores=scores), Card.parse(card), wording.NAMES)


def test_a_moon_is_the_reason_only_for_a_card_that_serves_it():
    hearts, hand = ALL_HEARTS_TO_SEAT_1.partition("  2D")[0], "2S KS 2D 3D AD 8C 9C TC"
    assert "still possible" in reason_for("KS", hearts, hand)
    assert "moon" not in reason_for("2D", hearts, hand)
    losing = (20, 80, 84, 50)
    assert "would not win" in reason_for("2D", hearts, hand, losing)
    assert "every point" not in reason_for("AD", hearts, hand, losing)
    assert "moon" not in reason_for("AD", hearts, hand, losing)
    assert "you win" in reason_for("5D", f"{hearts} KD", "5D AD 8C 9C 2S 3S 4S 5S", (90, 70, 9, 50))


def test_no_void_is_promised_in_a_suit_that_the_lead_may_use_up():
    plays = "2C AC 3C 4C  KC 5C 6C 7C  QC 9C TC 2D"
    assert "discard" not in reason_for("JC", plays, "JC 5D 6D 7D 8H AH 2S 3S JS QS")


def test_undo_goes_back_through_the_round_and_gets_the_same_replies():
    rig = Rig(deal="undo", level="easy").play_round().act().settle()
    positions = []
    for _ in range(6):
        positions.append(rig.game)
        rig.act().settle()
    end = rig.game
    rig.act()
    for expected in (end, *reversed(positions), positions[0]):
        rig.controller.coach.undo()
        assert (rig.settle().game, rig.beat) == (expected, Beat.WAITING)
    for _ in range(6):
        rig.act().settle()
    assert rig.game == end


def test_a_finished_round_cannot_be_undone():
    rig = Rig(saved(NEARLY_OVER)).act()
    rig.controller.coach.undo()
    assert rig.settle().game.is_over


@pytest.mark.parametrize("help_", [None, "hint", "undo"])
def test_helped_games_are_counted_apart(help_):
    rig = Rig(saved(NEARLY_OVER))
    if help_:
        getattr(rig.controller.coach, help_)()
    record = Rig(rig.settle().storage).play_game().state.record
    assert record.tally(Level.NORMAL, helped=bool(help_)).games == record.games == 1


def test_a_hint_that_cannot_be_had_says_so_and_does_not_count():
    rig = Rig(online=False)
    assert hint(rig) is None
    assert rig.state.table.remark == wording.COACH_UNAVAILABLE
    assert not Sitting.load(rig.storage["game"]).helped


def test_a_hint_that_arrives_after_the_move_is_dropped():
    rig = Rig()
    rig.controller.coach.hint()
    assert rig.act().settle().state.table.hint is None


def test_the_review_prices_every_legal_card_in_any_round():
    rig = Rig(deal="review").play_until(lambda game: len(game.rounds) == 4 and game.round.is_over)
    review = reviewing(rig)
    assert (review.number, review.step, review.steps[1]) == (4, OVERVIEW, 1)
    rig.controller.coach.turn_round(1)
    for _ in range(9):
        rig.controller.coach.turn_round(-1)
    review = rig.settle().state.review
    assert (review.number, [choice.step for choice in review.choices]) == (1, [*range(14)])
    assert review.mistakes[0].cost == max(choice.cost for choice in review.choices)
    table = [expert, *[opponent("normal")] * 3]
    assert review.expert_score == play_round(Game.start("review").round, table).scores[0]
    for choice in review.choices:
        rig.controller.coach.step_by(1)
        view = rig.state.review.before_move_by(0).view(0)
        legal = view.hand if choice.step == PASS else legal_plays(view)
        assert sorted(choice.costs) == list(legal)
        assert panel_markup(rig.state).count("data-cost=") == len(legal)


def test_taking_the_queen_for_nothing_is_dear():
    view = turn(f"{TWO_SCORERS} TD QS 3D", "4D QD 9C 5H 6H 7H 2S 3S 4S 5S")
    costs = judge_play(view, view.hand[1]).costs
    assert costs[view.hand[1]] == 0
    assert 9 < costs[view.hand[2]] < 16


def test_passing_low_cards_and_keeping_the_queen_is_dear():
    view = SeatView(0, parse_cards("2C 5C 8C JC 2D 6D 9D 4H 8H JH 2S QS KS"), Direction.LEFT)
    *_, choice = judge_pass_slowly(view, parse_cards("2C 2D 2S"))
    assert choice.cost > 3


def test_practice_touches_neither_the_game_nor_the_record():
    rig = Rig(saved(NEARLY_OVER)).play_game()
    game, coach = rig.game, rig.controller.coach
    reviewing(rig)
    stored, told = dict(rig.storage), len(rig.messages)
    coach.go_to(5)
    coach.practise()
    assert (rig.state.panel, rig.beat, len(rig.state.table.hand)) == (None, Beat.WAITING, 9)
    assert hint(rig)
    coach.undo()
    assert rig.play_round().state.panel is Panel.PRACTICE_OVER
    assert "In the game" in panel_markup(rig.state)
    assert (rig.sounds[-1] in (Sound.WON, Sound.LOST), " win" in rig.spoken[-1]) == (False, False)
    rig.controller.carry_on()
    rig.controller.open_panel(Panel.HELP)
    rig.controller.close_panel()
    assert (rig.state.panel, rig.state.review.step) == (Panel.REVIEW, 5)
    rig.controller.close_panel()
    assert (rig.settle().state.panel, rig.game) == (Panel.SCOREBOARD, game)
    assert (rig.storage, len(rig.messages)) == (stored, told)


def test_a_link_and_the_daily_deal_give_everyone_the_same_cards():
    mine = Rig(level="hard").play_round()
    theirs = Rig(**dict(parse_qsl(mine.controller.link[1:]))).play_round()
    assert theirs.game == mine.game
    for rig in (mine, theirs):
        rig.controller.play_daily_deal()
        rig.controller.confirm_new_game()
    assert mine.game.deal == theirs.game.deal == "daily-2030-03-17"


def test_the_record_charts_the_points_lost():
    rig = Rig(saved(NEARLY_OVER)).play_game()
    choices = list(reviewing(rig).choices)
    for _ in rig.game.rounds[1:]:
        rig.controller.coach.turn_round(-1)
        choices += rig.settle().state.review.choices
    lost = Rig(rig.storage).state.record.recent[0].lost
    assert lost == pytest.approx(100 * points_lost(choices) / len(rig.game.rounds), abs=1)
    assert "<rect" in panel_markup(rig.state._replace(panel=Panel.RECORD))


def record_of(games, record=None):
    record, game = record or Record.empty(), NEARLY_OVER.play(NEARLY_OVER.round.hands[0][0])
    for _ in range(games):
        record = record.with_game(Sitting(f"{record.browser}{record.games}", game), record.games)
    return record


def importing(record):
    rig = Rig()
    rig.controller.profile.set_record(record)
    rig.controller.open_panel(Panel.RECORD)
    return rig


def test_importing_counts_nothing_twice():
    older = record_of(2)
    newer, rig = record_of(1, older), importing(record_of(4))
    totals = []
    for record in (older, older, newer, older, rig.state.record):
        rig.controller.import_record(record.dump().encode())
        totals.append((rig.state.record.games, len(rig.state.record.recent)))
    assert totals == [(6, 6), (6, 6), (7, 7), (7, 7), (7, 7)]
    everything = rig.state.record.dump().encode()
    rig.controller.reset_record()
    rig.controller.import_record(everything)
    assert (Rig(rig.storage).state.record.games, rig.state.panel_note) == (7, "Added 7 games.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_imports(encoding):
    rig, text = importing(Record.empty()), json.dumps(json.loads(record_of(3).dump()), indent=4)
    rig.controller.import_record(text.replace("\n", "\r\n").encode(encoding))
    assert rig.state.record.games == 3


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not JSON"),
        (lambda text: text[:-9], "not JSON"),
        (lambda text: '{"version":1}', "not a Hearts record"),
        (lambda text: text.replace('"version":1', '"version":2'), "later version"),
        (lambda text: text.replace('"moons":', '"moons":-1,"x":'), "moons must be from 0"),
        (lambda text: text.replace('"rounds":', '"rounds":0,"x":'), "do not add up"),
        (lambda text: text + " " * MAX_LENGTH, "larger than 200 kB"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(spoil, cause):
    rig = importing(record_of(1))
    stored = dict(rig.storage)
    rig.controller.import_record(spoil(record_of(2).dump()).encode())
    assert cause in rig.state.panel_note
    assert rig.storage == stored


def test_history_is_bounded():
    record = record_of(70).merged(record_of(70))
    assert (record.games, len(record.recent)) == (140, MAX_RECENT)
    rig = importing(Record.empty())
    for _ in range(9):
        many = Record.empty()._replace(
            tallies={k: v for _ in range(50) for k, v in record_of(1).tallies.items()}
        )
        rig.controller.import_record(many.dump().encode())
    assert "too many" in rig.state.panel_note
    assert Record.load(rig.storage["record"]) == rig.state.record
