"""A good link, as mail and chat apps deliver it, gives the same game or a message."""

import html
import quopri
import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from positions import RULES
from rig import Rig, enter_deal, rename

from hearts import Game, Level, Rules, opponent, play_game
from hearts.app.play.challenge import Challenge
from hearts.engine.rules import QUICK

SITE = "https://example.org/hearts/"
DEALS = st.text(st.characters(codec="utf-8", exclude_categories=["C"]), min_size=1, max_size=20)
GAMES = st.builds(Game.start, DEALS, st.sampled_from([Level.EASY, Level.HARD]), RULES)
PASTINGS = [
    lambda link: f"Want to play? {link}",
    lambda link: f"<{link}>",
    lambda link: f"Try “{link}”, and tell me.",
    lambda link: f"[my game]({link})",
    lambda link: f"(see {link}).",
    lambda link: f"\ufeff {link}\r\n",
    lambda link: quopri.encodestring(link.encode()).decode(),
    lambda link: f"https://safe.example/?url={quote(link, safe='')}",
    html.escape,
]
WRAPPINGS = [
    lambda link: "\r\n".join(textwrap.wrap(link, 40, break_on_hyphens=False)),
    lambda link: "\n> ".join(textwrap.wrap(link, 30, break_on_hyphens=False)),
]
OPENINGS = [
    *(lambda query, end=end: query + end for end in (".", ")", ").", ",", "%3E", "%E2%80%9D")),
    html.escape,
    lambda query: html.escape(html.escape(query)),
]
CHALLENGE = Challenge(play_game(Game.start("sent", Level.EASY, QUICK), [opponent("easy")] * 4), "Å")


def start_of(game):
    return game.deal, game.level, game.rules


def query_for(game):
    rig = Rig(deal=game.deal, level=game.level, rules=str(game.rules))
    return rig.do("deals").state.dialog.text.removeprefix("?")


@given(GAMES, st.sampled_from(PASTINGS + WRAPPINGS))
def test_a_pasted_link_gives_its_game(game, deliver):
    rig = Rig().do(*enter_deal(deliver(f"{SITE}?{query_for(game)}")))
    assert start_of(rig.game) == start_of(game)


@given(GAMES, st.sampled_from(OPENINGS))
def test_an_opened_link_gives_its_game(game, deliver):
    rig = Rig(query=deliver(query_for(game)))
    assert (start_of(rig.game), rig.notice) == (start_of(game), "")


@given(GAMES, st.data())
def test_a_damaged_link_gives_its_game_or_a_message_and_never_another_game(game, data):
    query = query_for(game)
    at = data.draw(st.integers(1, len(query) - 1))
    altered = query[:at] + data.draw(st.sampled_from(["", "x", "%", "&"])) + query[at + 1 :]
    for damaged in (query[:at], *[altered] * (at > len("check="))):
        opened, pasted = Rig(query=damaged), Rig().do(*enter_deal(f"{SITE}?{damaged}"))
        assert start_of(opened.game) == start_of(game) or "cut short" in opened.notice
        assert start_of(pasted.game) == start_of(game) or (pasted.dialog and pasted.remark)


@pytest.mark.parametrize(
    "query",
    [
        "deal=x&amp;level=hard&amp;rules=jack,to-50",
        "deal=x&level=hard&rules=jack,to-50.",
        "deal=x&level=hard&rules=jack,to-50)",
    ],
)
def test_a_link_with_no_check_is_mended_too(query):
    meant = "x", Level.HARD, Rules.parse("jack,to-50")
    assert start_of(Rig(query=query).game) == meant
    for deliver in PASTINGS:
        assert start_of(Rig().do(*enter_deal(deliver(f"{SITE}?{query}"))).game) == meant


@pytest.mark.parametrize("deliver", PASTINGS + WRAPPINGS)
def test_a_pasted_challenge_gives_its_game(deliver):
    rig = Rig().do(*enter_deal(deliver(f"{SITE}#{CHALLENGE.dump()}")))
    assert rig.activity.contest.rival.game == CHALLENGE.game


@pytest.mark.parametrize("fragment", [quote(CHALLENGE.dump()), f"{CHALLENGE.dump()})."])
def test_an_opened_challenge_gives_its_game(fragment):
    assert Rig(fragment=fragment).activity.contest.rival.game == CHALLENGE.game


def test_a_paste_past_the_limit_is_refused():
    assert "too long" in Rig().do(*enter_deal("deal=" * 3000)).remark


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u202eMia", "Mia"),
        ("You", "“You”"),
        ("You\u200d", "“You\u200d”"),
        ("\u3164", "Mia"),
        ("yOU ", "“yOU”"),
        ("שם", "\u2068שם\u2069"),
    ],
)
def test_a_name_affects_only_itself(name, shown):
    for rig in (Rig(names=name), Rig().do(rename(1, name)).do("new-game", "confirm-new-game")):
        assert f"Pass three cards to {shown}, on your left." in " ".join(rig.settle().spoken)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (f"{SITE}?deal=what%3F", ("what?", "normal", "")),
        ("deal=my game", ("my game", "normal", "")),
        (f"{SITE}?deal=x&rules=to-50\n\nJack", ("x", "normal", "to-50")),
        (f"{SITE}?deal=x&rules=to-50 Jack won", ("x", "normal", "to-50")),
        (f"{SITE}?deal=x&rules=rounds-1 2 of us did", ("x", "normal", "rounds-1")),
        ("deal=x&rules=jack, to-50", ("x", "normal", "jack,to-50")),
        ("deal=my game&level=hard is the code", ("my game", "hard", "")),
        ("deal=x\n\nJack", ("x", "normal", "")),
        (f"Try {SITE}?deal=x&rules=jack, and tell me", ("x", "normal", "jack")),
        (f"<{SITE}?deal=x&rules=jack>\r\nAnn", ("x", "normal", "jack")),
        (f"{SITE}?deal=x%26level%3Dhard%26rules%3Djack", ("x", "hard", "jack")),
        (f"{SITE}?deal=x&ru%20les=jack", ("x", "normal", "jack")),
        (
            f"{SITE}?check=2b76430a&deal=my+deal&level=hard\n-- {SITE}?a&level=2",
            ("my deal", "hard", ""),
        ),
    ],
)
def test_words_after_a_link_are_no_part_of_it(text, meant):
    assert tuple(map(str, start_of(Rig().do(*enter_deal(text)).game))) == meant


@pytest.mark.parametrize("gap", ["\n", "\r\n", " \r\n> "])
def test_a_wrapped_link_with_no_check_is_read_whole_or_refused(gap):
    link = f"{SITE}?deal=kitchen-table&level=hard&rules=jack,to-50"
    for at in range(1, len(link)):
        rig = Rig().do(*enter_deal(link[:at] + gap + link[at:]))
        if at <= link.index("deal"):
            assert start_of(rig.game) == ("kitchen-table", Level.HARD, Rules.parse("jack,to-50"))
        else:
            assert (at, "cut short" in rig.remark) == (at, True)
