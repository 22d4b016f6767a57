"""A table that lasts: its size, its watchers, its standings, and how it looks after its people."""

import re

import pytest
from gatherings import AWAY, Gathering, has_plays, names
from rig import Rig, dialog_markup, export_of, import_file, pick, rename, with_past
from tours import blunder

from hearts.app.features.friends.ledger import TableLedger
from hearts.app.features.friends.reach import reach_of
from hearts.app.features.friends.standings import standings
from hearts.app.table.sounds import Sound
from hearts.app.table.state import Beat
from web.input.keys import key_intent
from web.input.targets import Target, field_intent

NEXT_WEEK = "2030-03-24"


def table_of(rig):
    """What the page's hooks say: each person's games and wins."""
    rows = re.findall(
        r'data-person="(.+?)" data-games="(\d+)" data-wins="(\d+)"', dialog_markup(rig.state)
    )
    return {name: (int(games), int(wins)) for name, games, wins in rows}


def press(table, rig, action):
    """The open dialog's first button for this action."""
    found = re.search(f'data-action="{action}"(?: value="(.*?)")?', dialog_markup(rig.state))
    return table.press(rig, f"{action} {found[1] or ''}".strip())


def next_week(table, who):
    """Everyone closes the page, and these open the same link again."""
    for rig in [*table.relay.rigs]:
        table.relay.close_tab(rig)
    table.options["day"] = NEXT_WEEK
    table.people = [table.open(table.people[at].storage, fragment=table.fragment) for at in who]
    table.host = table.people[0]


def wins_of(*games):
    return {
        p.name: sum(q.place == 0 for g in games for q in g.people if q.name == p.name)
        for g in games
        for p in g.people
    }


def test_the_same_link_works_next_week_and_the_table_fits_those_who_came():
    table = Gathering(5, start=False)
    table.press(table.host, field_intent("table-name", " Sunday <b>cards "), "start")
    table.play()
    everyone = table.people
    next_week(table, [0, 1, 3])
    assert [rig.dialog for rig in table.people] == ["lobby"] * 3
    assert "Sunday &lt;b&gt;cards" in dialog_markup(table.people[1].state)
    table.press(table.host, "start")
    assert names(table.play().host) == ["Ann", "Bo", "Di"]
    wins = wins_of(*table.host.history)
    expected = {name: (2 if name in ("Ann", "Bo", "Di") else 1, wins[name]) for name in wins}
    # Cy comes only to look, and gets the game that she missed.
    cy = table.open(everyone[2].storage, fragment=table.fragment)
    for rig in (*table.people, cy):
        assert table_of(press(table, rig, "standings")) == expected
        tonight = table_of(rig.do(field_intent("standings-time", "tonight")))
        assert {name: games for name, (games, _wins) in tonight.items()} == dict.fromkeys(
            ["Ann", "Bo", "Di"], 1
        )
    assert len(cy.history) == 1


def test_any_member_can_carry_the_standings_on_and_the_host_gets_them_later():
    table = Gathering(3).play()
    ann, old_link = table.host, table.fragment
    next_week(table, [1, 2])
    bo, cy = table.people
    table.relay.wait(AWAY)
    press(table, press(table, bo, "carry-on"), "invite")
    table.fragment = bo.state.dialog.text.partition("#")[2]
    table.people = [bo, table.join("Cy", cy.storage), table.join("Di")]
    table.press(bo, "start")
    table.play()
    games = {"Ann": 1, "Bo": 2, "Cy": 2, "Di": 1}
    shown = table_of(press(table, table.people[2], "standings"))
    assert {name: each[0] for name, each in shown.items()} == games
    table.relay.close_tab(bo)
    ann, bo = (table.open(rig.storage, fragment=old_link) for rig in (ann, bo))
    table.relay.wait(5000)
    assert table_of(press(table, ann, "standings")) == shown


def test_the_standings_are_in_the_export_and_outlast_a_reset():
    table = Gathering(3).play()
    bo = table.people[1]
    shown = table_of(press(table, bo, "standings"))
    elsewhere = table.open().do(import_file(export_of(bo)))
    for rig in (elsewhere, bo.do("close", "back-to-game").reset_statistics()):
        assert table_of(press(table, table.press(rig, "friends"), "standings")) == shown
    assert (len(elsewhere.history), bo.history) == (1, [])


def test_a_game_in_the_standings_is_reviewed_from_anyones_seat_without_leaving_the_table():
    table = Gathering(3).play()
    ann, bo, _cy = table.people
    played = ann.game.round
    table.press(press(table, press(table, bo, "standings"), "table-game"), "review")
    for seat in range(3):
        table.press(bo, field_intent("review-as", str(seat)))
        assert (bo.review.round, names(bo)[0]) == (played.turned(seat), names(ann)[seat])
    table.press(bo, "close", "continue", "close")
    assert (bo.state.policy.name, bo.dialog, ann.state.company.away) == (
        "friends",
        "scoreboard",
        (),
    )


def test_a_shared_win_counts_and_a_name_is_the_same_in_any_letter_case():
    table = Gathering(4, rules="rounds-1,partners").play()
    (game,) = table.host.history
    shouted = game._replace(people=tuple(p._replace(name=p.name.upper()) for p in game.people))
    rows = standings([game, shouted])
    assert [each.games for each in rows] == [2] * 4
    assert sorted(each.wins for each in rows) in ([0, 0, 2, 2], [2] * 4)
    assert {each.points_a_round for each in rows} == {*table.host.game.totals}


def test_between_games_the_host_changes_the_rules_the_level_the_size_and_the_seats():
    table = Gathering(3).play()
    ann, bo, cy = table.people
    table.press(ann, "new-game", "table-rules", field_intent("opponents", "hard"))
    table.press(ann, field_intent("table-size", "rounds-1,players-5"))
    table.press(ann, field_intent("rules:switch", "rounds-1,players-5,jack"), "close")
    assert [rig.dialog for rig in table.people] == ["lobby"] * 3
    table.press(ann, f"person {table.key('Bo')}", "stand-up", "move-seat 2", "start")
    match = table.play().people[2].state.table.match
    assert (match.level, match.rules.jack, match.rules.players, match.seat) == ("hard", True, 5, 3)
    assert (bo.state.table.match.is_watching, len(bo.history), len(cy.history)) == (True, 1, 2)


def test_a_watcher_sees_the_cards_played_and_no_hand_and_is_dealt_in_at_the_next_game():
    table = Gathering(4).play(has_plays(9))
    ed = table.join("Ed")
    while not table.host.state.table.match.winners:
        table.step()
        shown = ed.state.table
        assert (shown.hand, shown.view.passed, shown.view.received) == ((), (), ())
        assert (shown.view.plays, ed.title) == (table.host.game.round.plays, "Hearts")
        assert (shown.beat is Beat.WAITING, "You" in [*map(str, shown.names)]) == (False, False)
    assert (ed.dialog, ed.history) == ("scoreboard", [])
    assert len(table_of(press(table, ed, "standings"))) == 4
    for rig in table.people:
        table.press(rig, "continue")
    table.people.append(ed.do("close"))
    assert names(table.play().host) == ["Ann", "Bo", "Cy", "Di", "Ed"]


@pytest.mark.parametrize("ending", [["leave-table", "confirm-leave"], ["new-game", "start"]])
def test_a_review_stays_open_whatever_the_host_does(ending):
    table = Gathering().play()
    ann, bo = table.people
    table.join("Cy")
    page = dialog_markup(table.press(bo, "review").state)
    for action in ending:
        table.press(ann, action)
    assert (bo.dialog, dialog_markup(bo.state)) == ("round-review", page)
    table.press(bo, "close")
    is_ended = "leave-table" in ending
    assert (bo.dialog, len(names(bo))) == (("no-table", 4) if is_ended else (None, 3))


@pytest.mark.parametrize("meets_again", [False, True])
def test_someone_who_is_away_as_the_table_ends_keeps_what_they_can(meets_again):
    table = Gathering(rules="rounds-2").play(lambda match: match.number == 2)
    ann, bo = table.people
    table.relay.set_online(bo, False)
    table.relay.wait(AWAY)
    ann.do("computer-plays")
    table.play(people=[ann]).press(ann, "leave-table", "confirm-leave")
    table.relay.wait(0 if meets_again else 60_000)
    table.relay.set_online(bo, True)
    table.relay.wait(5000)
    (past,) = bo.history
    assert (past.rounds, past.is_unfinished) == ((2, False) if meets_again else (1, True))
    assert past.game().rounds == ann.history[0].game().rounds[: past.rounds]
    assert table.press(bo.revisit(past), "review").review.round == past.game().round.turned(2)


def test_someone_whose_seat_was_given_away_is_told_who_has_it():
    table = Gathering(4, rules="rounds-2").play(has_plays(4))
    ann, bo, *_others = table.people
    table.relay.set_online(bo, False)
    table.relay.wait(AWAY)
    table.join("Ed")
    table.press(ann, "this-game", f"give-seat {table.key('Ed')}-1")
    table.relay.set_online(bo, True)
    table.relay.wait(5000)
    assert "Ed has your seat" in str(bo.state.company.watching)
    assert (str(bo.state.offer[1]), bo.state.table.hand) == ("Ask for a seat", ())


def test_a_second_browser_is_told_who_has_the_seat_and_can_be_given_it():
    table = Gathering(4).play(has_plays(4))
    first, second = table.people[1], table.join("bo")
    hand = first.state.table.hand
    assert "Bo has a seat at another device" in str(second.state.company.watching)
    press(table, table.press(table.host, "this-game"), "give-seat")
    assert (second.state.table.hand, first.state.table.hand, names(second)[0]) == (hand, (), "bo")


def test_in_the_lobby_someone_in_another_browser_takes_their_own_place():
    table = Gathering(3, start=False)
    table.relay.close_tab(table.people[1])
    table.relay.wait(AWAY)
    table.join("Bo")
    assert sorted(each.name for each in table.seating.everyone.values()) == ["Ann", "Bo", "Cy"]


def test_a_card_played_in_an_outage_shows_as_on_its_way():
    table = Gathering()
    bo = table.people[1]
    while not (bo.state.table.is_choosing_card and bo.state.table.choices[1:]):
        table.step()
    first, second, *_rest = bo.state.table.choices
    table.relay.set_online(bo, False)
    bo.do(pick(first))
    table.relay.wait(1000)
    assert (bo.state.table.match.sent, bo.title) == ((first,), "Hearts")
    assert "on its way" in bo.do(pick(second)).line
    table.relay.set_online(bo, True)
    table.relay.wait(100)
    assert (first in bo.state.table.hand, second in bo.state.table.hand) == (False, True)


def test_the_title_a_sound_and_a_vibration_tell_each_turn_and_the_screen_stays_on():
    table, turns = Gathering(3), 0
    bo = table.people[1]
    while not bo.state.table.match.winners:
        is_turn = bo.beat is Beat.WAITING
        assert (bo.title, bo.is_awake) == ("Your turn – Hearts" if is_turn else "Hearts", True)
        turns += is_turn
        table.step([next(rig for rig in (bo, *table.people) if rig.beat is Beat.WAITING)])
    assert (bo.sounds.count(Sound.TURN), bo.vibrations, turns) == (18, 18, 18)
    assert (bo.title, bo.is_awake) == ("Hearts", False)
    table.press(table.host, "continue")
    assert bo.title == "Your turn – Hearts"
    assert table.press(bo, "back-to-game").title == "Hearts"


def test_the_host_nudges_covers_and_removes_someone_who_is_idle():
    table = Gathering()
    ann, bo = table.people
    table.step([ann])
    assert ann.state.offer is None
    table.relay.wait(21_000)
    table.press(ann, ann.state.offer[0])
    assert (Sound.NUDGE in bo.sounds, "Ann: Your turn, Bo!" in bo.line) == (True, True)
    table.press(ann, ann.state.offer[0])
    table.play(has_plays(12), [ann]).relay.wait(AWAY)
    assert ("The computer is playing for you" in bo.line, bo.title) == (True, "Hearts")
    table.press(bo, bo.state.offer[0])
    assert table.seating.playing == {0, 2}
    table.press(ann, "this-game", f"person {table.key('Bo')}", "free-seat", "close")
    bo = table.reload(1)
    table.relay.wait(AWAY)
    assert ("removed you" in dialog_markup(bo.state), table.seating.guests) == (True, [])
    assert table.press(bo, "join").state.table.match.is_watching


def test_a_wish_for_a_rematch_lapses_when_its_person_goes():
    table = Gathering().play()
    ann, bo = table.people
    table.press(table.press(bo, "continue"), "back-to-game")
    assert table.press(ann, "continue").dialog == "scoreboard"


def test_stepping_away_is_labelled_and_one_button_leads_back():
    table = Gathering(rules="rounds-2").play(lambda match: match.round.is_over)
    bo = table.people[1]
    assert re.search('data-action="back-to-game"[^>]*>Step away<', dialog_markup(bo.state))
    action, label = table.press(bo, "back-to-game").state.offer
    assert (str(label), table.press(bo, action).state.policy.name) == (
        "Back to the table",
        "friends",
    )


def test_a_learner_gets_hints_and_warnings_in_everyones_sight_and_next_week_too():
    table = Gathering(3, start=False, rules="rounds-20")
    ann, bo, cy = table.people
    table.press(
        ann, f"person {table.key('Bo')}", field_intent("allow-help", "on"), "close", "start"
    )
    assert [rig.state.company.helped for rig in table.people] == [(1,), (0,), (2,)]
    hints = [table.press(rig, "hint").state.table.hint for rig in table.people]
    assert [*map(bool, hints)] == [False, True, False]
    while not (bo.state.table.is_choosing_card and (card := blunder(ann.game, 1))):
        table.step([next(rig for rig in (ann, cy, bo) if rig.state.table.match.is_own_move)])
    assert (bo.do(pick(card)).dialog, bo.state.can_undo) == ("warning", False)
    table.press(ann, "new-game", "confirm-leave")
    next_week(table, [0, 1])
    assert "gets hints" in dialog_markup(table.people[1].state)


def test_a_typed_line_reaches_everyone_as_text_even_from_a_watcher_who_was_cut_off():
    table = Gathering().play(has_plays(4))
    cy = table.join("Cy")
    table.relay.set_online(cy, False)
    cy.do("remarks", field_intent("type-line", " <i>nice\n" + "!" * 100))
    table.press(cy, key_intent("enter", Target(is_text_field=True), cy.state))
    table.relay.set_online(cy, True)
    table.relay.wait(3000)
    line = "Cy: <i>nice " + "!" * 52
    assert [line in rig.line for rig in (*table.people, cy)] == [True] * 3
    assert "&lt;i&gt;nice" in dialog_markup(table.host.do("remarks").state)
    table.relay.wait(10_000)
    assert "nice" not in table.people[1].line


def test_a_guest_joins_by_enter_with_the_face_that_was_shown_or_chosen():
    table = Gathering(1, start=False)
    for name, chosen in (("Bo", None), ("Cy", "7")):
        rig = table.open(fragment=table.fragment).do(rename(0, name))
        rig.do(*[field_intent("own-face", chosen)] * bool(chosen))
        (shown,) = re.findall(r'name="own-face" value="(.)"[^>]* checked', dialog_markup(rig.state))
        table.press(rig, key_intent("enter", Target(is_text_field=True), rig.state))
        assert table.seating.everyone[table.key(name)].face == shown == (chosen or "1")
    faces = {each.name: each.face for each in table.seating.everyone.values()}
    table.press(table.host, "move-seat 1", "start")
    assert dict(zip(names(table.host), table.host.state.faces, strict=True)) == faces


def test_the_people_at_a_device_can_change_in_the_lobby():
    table = Gathering(2, start=False)
    bo = table.people[1]
    table.press(bo, "who-is-here", "add-person", field_intent("person-name:0", "Cy"), "keep-names")
    assert "shares a device with Bo" in dialog_markup(table.host.state)
    table.press(bo, "who-is-here", "remove-person 0", "keep-names")
    assert [each.name for each in table.seating.everyone.values()] == ["Ann", "Bo"]


def test_under_the_cover_the_key_for_the_hand_says_the_covers_words():
    rig = Rig(open="friends").settle().do("one-device", "deal-on-device").settle().do("read hand")
    assert rig.spoken[-1] == "Pass the device to Player 1."


@pytest.mark.parametrize(
    ("link", "relays", "is_home_only", "named"),
    [
        ("http://192.168.1.20:8026/", {"192.168.1.20": True}, True, ""),
        ("http://den.local:8026/", {"den.local": True}, True, ""),
        ("http://172.31.0.1/", {"localhost": True}, True, ""),
        ("http://[fd00::1]:8026/", {"[fd00::1]": True}, True, ""),
        ("http://example.org/", {"10.0.0.2": False}, True, "10.0.0.2"),
        ("https://172.32.0.1/", {"172.32.0.1": True}, False, ""),
        (
            "https://10.example.org/",
            {"10.example.org": True, "b.example": False},
            False,
            "b.example",
        ),
    ],
)
def test_the_screen_says_how_far_a_link_works_and_names_any_other_relay(
    link, relays, is_home_only, named
):
    rig = Rig()
    rig.relay_hosts = relays
    text = str(reach_of(rig, f"{link}#table=1.x"))
    assert ("only on this network" in text, "".join(re.findall("through (.+),", text))) == (
        is_home_only,
        named,
    )


@pytest.mark.parametrize(("plays", "owner"), [(4, "Ed"), (44, "Bo")])
def test_a_seats_result_belongs_to_whoever_had_it_for_most_of_the_game(plays, owner):
    table = Gathering(4).play(has_plays(plays))
    ann, bo, cy, di = table.people
    table.relay.set_online(bo, False)
    table.relay.wait(AWAY)
    ed = table.join("Ed")
    table.press(ann, "this-game", f"give-seat {table.key('Ed')}-1")
    table.play(people=[ann, ed, cy, di]).relay.set_online(bo, True)
    table.relay.wait(5000)
    assert [each.name for each in ann.history[0].people] == ["Ann", owner, "Cy", "Di"]
    assert [len(rig.history) for rig in (ed, bo)] == [owner == "Ed", owner == "Bo"]
    assert ("You" in map(str, ed.state.table.names)) == (owner == "Ed")


def test_another_invitation_opened_in_the_same_page_leads_to_that_table():
    table = Gathering(2, start=False)
    other = table.press(table.open(open="friends"), rename(0, "Zed"), "invite")
    bo = table.people[1]
    bo.fragment = fragment = other.state.dialog.text.partition("#")[2]
    table.press(bo, "address-changed")
    assert ("Zed invites you" in dialog_markup(bo.state), bo.fragment) == (True, fragment)


def test_not_now_lasts_for_one_game_and_only_watching_outlasts_a_locked_phone():
    table = Gathering(3)
    ann, bo, _cy = table.people
    table.join("Di")
    table.press(ann, "this-game", f"turn-away {table.key('Di')}")
    table.play().press(ann, "new-game", f"person {table.key('Bo')}", "stand-up")
    for is_online in (False, True):
        table.relay.set_online(bo, is_online)
        table.relay.wait(AWAY)
    assert sorted(names(table.press(ann, "start"))) == ["Ann", "Cy", "Di"]


def test_of_two_with_one_name_each_keeps_their_own_next_week_whoever_comes_first():
    table = Gathering(1, start=False)
    table.people += [table.join("Tom"), table.join("Tom")]
    table.press(table.host, "start")
    table.play()
    next_week(table, [0, 2, 1])
    table.press(table.host, "start")
    assert [names(rig)[0] for rig in table.people] == ["Ann", "Tom 2", "Tom"]


def test_the_games_on_one_device_are_never_passed_to_another():
    (game,) = Gathering().play().host.history
    games = Rig(with_past(game._replace(table="device"), game._replace(id="b"))).app.context.games
    ledger = TableLedger(games, "")
    assert (ledger.ids("device"), ledger.ids(game.table)) == ([], ["b"])
    bad = {"people": []}, {"kind": "solo"}, {"table": "other"}, {"id": "../x"}, {"day": "soon"}
    ledger.take(game.table, [ledger.copy_of("b") | {"id": "c"} | each for each in bad])
    assert ledger.ids(game.table) == ["b"]
    ledger.take(game.table, [ledger.copy_of("b") | {"id": "c"}])
    assert ledger.ids(game.table) == ["b", "c"]


def test_someone_who_only_looked_in_as_the_table_ended_is_told_so_next_time():
    table = Gathering(1, start=False)
    looker = table.open(fragment=table.fragment)
    table.press(table.host, "leave-table", "confirm-leave")
    table.relay.wait(60_000)
    again = table.open(looker.storage, fragment=table.fragment)
    assert "The table has ended" in dialog_markup(again.state)
