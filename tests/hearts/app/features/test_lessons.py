import re

import pytest
from rig import GAME, MemoryStorage, Rig, dialog_markup, pick

from hearts import Card, legal_plays, parse_cards
from hearts.app.features.lessons.basics import BASICS
from hearts.app.features.lessons.course import LESSONS
from hearts.app.table.state import Beat
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.tricks import trick_points, winning_play

NAMES = ("You", "Mia", "Leo", "Noa")
TAKES = r"(?:(Mia|Leo|Noa)(?: had no other spade, and)? takes|([Yy]ou)(?:r \S+)? takes?) "


def check_sentence(rig):
    """Holds what is said over a full trick to that trick."""
    text, view = rig.line, rig.state.table.view
    points = view.takings.points
    in_view = {*view.hand, *(card for _, card in rig.state.table.trick)}
    assert not rig.state.guide.marked or in_view & {*rig.state.guide.marked}, text
    if rig.beat is not Beat.FULL_TRICK:
        return
    trick = view.plays[-4:]
    if found := re.search(TAKES, text):
        assert NAMES[winning_play(trick).seat] == (found[1] or "You"), text
    if found := re.search(r"(\d+) points? against you", text):
        assert int(found[1]) == (
            rig.state.table.match.scores[0] if "moon" in text else trick_points(trick)
        )
        assert "moon" in text or winning_play(trick).seat == 0, text
    if re.search("(?<!still )(?<!never )takes? (her|the queen)|plays the queen", text):
        assert QUEEN_OF_SPADES in (card for _, card in trick), text
    if "four hearts" in text or "4 points" in text:
        assert trick_points(trick) == 4, text
    facts = {
        "still closed": not view.hearts_broken,
        "“breaks” hearts": view.hearts_broken,
        "queen has not been played": QUEEN_OF_SPADES in view.unseen,
        "you have shot the moon": points[0] == 26,
        "no longer shoot the moon": 0 < points[0] < sum(points),
        "moon is stopped": points[0] == 4,
        "costs you nothing": not points[0],
    }
    assert all(is_true for phrase, is_true in facts.items() if phrase in text), text


def read(rig):
    """Presses Next until something else is wanted."""
    while (guide := rig.settle().state.guide).button:
        check_sentence(rig)
        if str(guide.button) != "Next":
            return str(guide.button)
        rig.do("continue")
    check_sentence(rig)
    return "a move"


def make(rig, cards):
    rig.do(*map(pick, cards))
    return rig.do("pass") if len(cards) == 3 else rig


def moves(rig):
    view = rig.game.round.view(0)
    if not rig.game.round.is_passing:
        return [(card,) for card in legal_plays(view)]
    spades = parse_cards("QS KS AS")
    others = [card for card in view.hand if card not in spades]
    passes = [spades, *((*spades[:n], *spades[n + 1 :], card) for n in range(3) for card in others)]
    return passes + [
        (*spades[n : n + 1], *others[at : at + 2 + n // 3]) for n in range(4) for at in range(8)
    ]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_line_is_true_and_a_wrong_card_is_taken_back(lesson):
    def explore(storage, steps):
        """Each move from a reloaded copy, which also shows that a lesson resumes."""
        start = Rig(MemoryStorage(storage), online=False)
        assert read(start) == "a move"
        for cards in moves(start):
            rig = Rig(MemoryStorage(storage), online=False)
            read(rig)
            wanted = read(make(rig, cards))
            if not {*cards} <= {*parse_cards(steps[0].right)}:
                assert wanted == "Try again"
                assert (read(rig.do("continue")), rig.game) == ("a move", start.game)
            elif steps[1:]:
                assert rig.game.round.turn == 0
                explore(rig.storage, steps[1:])
            else:
                assert wanted in ("Next lesson", "Finish")
                assert rig.lessons == (lesson.name,)
                line = rig.line
                assert rig.do("new-game", "close").settle().line == line

    explore(Rig().begin("lesson", lesson.name).storage, lesson.steps)


def test_the_course_leaves_the_game_alone_and_ends_with_the_offer_of_warnings():
    rig = Rig(deal="mine").act().settle()
    game, stored = rig.game, {key: rig.storage[key] for key in (GAME, "seen")}
    rig.begin("lesson")
    for lesson in BASICS:
        for step in lesson.steps:
            assert (read(rig), rig.state.policy.name) == ("a move", "lesson")
            right = [card for card in parse_cards(step.right) if card in rig.state.table.choices]
            make(rig, right if rig.game.round.is_passing else right[:1])
        read(rig)
        rig.do("continue")
    assert (rig.dialog, rig.game) == ("lessons-done", game)
    assert "Warn me before a big mistake" in dialog_markup(rig.state)
    assert (stored.items() <= rig.storage.items(), rig.events) == (True, ["ready"])


@pytest.mark.parametrize("lesson", LESSONS[len(BASICS) :], ids=lambda lesson: lesson.name)
def test_a_later_lesson_leads_to_puzzles_on_its_idea(lesson):
    rig = Rig().begin("lesson", lesson.name)
    for step in lesson.steps:
        read(rig)
        make(rig, parse_cards(step.right)[:1])
    assert read(rig) == "Finish"
    assert f'action="puzzle" value="{lesson.puzzles}"' in dialog_markup(rig.do("continue").state)
    assert rig.begin("puzzle", lesson.puzzles).activity.bookmark.startswith(lesson.puzzles)


def test_no_card_is_played_while_a_sentence_waits_and_each_is_spoken():
    rig = Rig().begin("lesson")
    plays = rig.game.round.plays
    assert rig.do(pick(Card.parse("KC"))).game.round.plays == plays
    assert rig.spoken[-1] == rig.line


def test_the_address_opens_the_next_unfinished_lesson_once():
    rig = Rig().begin("lesson")
    for card in parse_cards("KC 3D AS"):
        read(rig)
        rig.do(pick(card))
    read(rig)
    rig = Rig(rig.do("back-to-game").storage, open=" Lesson")
    assert (str(rig.state.title.detail), rig.dialog, rig.parameters) == (
        "What scores",
        None,
        {},
    )
    assert "can only open" in Rig(open="sesame").notice


def test_the_invitation_goes_for_good_once_ignored():
    rig = Rig()
    assert rig.state.offers_lessons
    assert Rig(rig.storage).state.offers_lessons
    rig = Rig(rig.storage).act().do("new-game", "confirm-new-game")
    assert not Rig(rig.storage).state.offers_lessons


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        (r"\btrick", "Those four are a “trick”"),
        (r"\ble(ad|d)\b", "is called the “lead”"),
        ("follow", "is called “following suit”"),
        (r"\bround\b", "A round is 13 tricks"),
        ("(?i)point", "points are bad"),
        ("closed", "Hearts are “closed”: you may not lead one"),
        ("broken|break", "“breaks” hearts"),
        ("(?i)discard", "That is called “discarding”"),
        ("(?i)pass", "each player passes three cards"),
        ("moon", "and you “shoot the moon”"),
    ],
)
def test_no_word_comes_before_its_meaning(word, meaning):
    steps = (step for lesson in LESSONS for step in lesson.steps)
    said = (each for step in steps for each in (*step.before, step, *step.wrong, *step.after))
    assert meaning in next(each.text for each in said if re.search(word, each.text))
