"""Whole apps at one table. tests/hearts/match has the messages between them."""

import re

import pytest
from gatherings import AWAY, Gathering, has_plays, names
from rig import PHONE, Rig, dialog_markup, enter_deal, export_of, import_file, pick, rename

from hearts.app.features.friends.network import LineState
from hearts.app.table.state import Beat
from hearts.match.seating import MAX_WATCHERS
from web.input.targets import field_intent


@pytest.mark.parametrize("people", [2, 3, 4, 5, 6])
def test_friends_play_a_game_and_each_has_it_from_their_own_seat(people):
    table = Gathering(people, rules="rounds-2,jack").play()
    totals = dict(zip(names(table.host), table.host.state.table.match.totals, strict=True))
    assert len(totals) == (4 if people == 2 else people)
    for rig in table.people:
        assert (rig.state.policy.name, rig.dialog) == ("friends", "scoreboard")
        assert dict(zip(names(rig), rig.state.table.match.totals, strict=True)) == totals
        (past,) = rig.history
        (own,) = past.own
        assert (past.kind, own.total, rig.statistics.games) == ("friends", totals[own.name], 0)
        again = Rig(rig.do("back-to-game").storage).revisit(past).do("review").settle()
        assert again.review.round == past.game().round.turned(own.seat)
        assert dict(zip(names(again), again.state.table.match.totals, strict=True)) == totals


def test_a_guest_is_never_sent_or_shown_a_hidden_card_or_the_deal_text():
    table = Gathering(2).play(has_plays(20))
    deal = table.host.game.deal
    assert len(deal) == 32
    guest = table.people[1]
    assert not any(deal.encode() in envelope for _topic, envelope in table.relay.sent)
    assert deal not in "".join(guest.storage.values())
    scene = guest.state.scene(PHONE)
    assert len({scene.sprites[card] for card in guest.state.table.view.unseen}) <= 2


def test_the_address_fixes_the_rules_and_the_level_but_not_the_cards():
    hands = {Gathering(deal="same", level="hard").host.state.table.hand for _ in range(2)}
    match = Gathering(level="hard", rules="jack").people[1].state.table.match
    assert (len(hands), match.level, match.rules.jack) == (2, "hard", True)


def test_all_pass_at_once_and_see_who_is_awaited():
    table = Gathering(3)
    ann, bo, cy = table.people
    raised = ann.do(*ann.picks(-1)).state.table.raised
    table.step([cy])
    assert (ann.state.table.raised, cy.line) == (raised, "Waiting for Ann and Bo.")
    table.step([ann])
    assert (ann.line, cy.line, bo.beat) == ("Waiting for Bo.", "Waiting for Bo.", Beat.WAITING)


def test_there_is_no_help_and_a_round_is_finished_only_when_nothing_is_left_to_score():
    table, finishers = Gathering(rules="rounds-20"), set()
    table.host.change(warns=True)
    while len(finishers) < 2 and not table.host.state.table.match.winners:
        for rig in table.people:
            before = table.press(rig).state.table
            state = table.press(rig, "hint", "undo", "finish").state
            assert (state.can_hint, state.can_undo, state.table.hint) == (False, False, None)
            if before.can_finish:
                finishers.add(rig)
                table.relay.wait(500)
                assert sum(before.view.points) == 26
                assert [each.dialog for each in table.people] == ["scoreboard"] * 2
            else:
                assert state.table.view == before.view
                if before.is_choosing_card:
                    table.press(rig, pick(max(before.choices, key=lambda card: card.points)))
                elif before.beat in (Beat.WAITING, Beat.SCORING) and not before.match.winners:
                    rig.act()
    assert len(finishers) == 2


def test_the_next_round_and_a_rematch_wait_for_everyone():
    table = Gathering(rules="rounds-2").play(lambda match: match.round.is_over)
    ann, bo = table.people
    for number in (2, 1):
        bo.do("continue", "continue")
        table.relay.wait(3000)
        assert (ann.dialog, "Waiting for Ann." in dialog_markup(bo.state)) == ("scoreboard", True)
        ann.do("continue")
        table.relay.wait(100)
        assert [(rig.dialog, rig.state.table.match.number) for rig in (ann, bo)] == [
            (None, number)
        ] * 2
        table.play(lambda match: match.round.is_over)
    assert [each.is_unfinished for each in bo.history] == [False, True]


@pytest.mark.parametrize("who", [0, 1])
def test_a_reload_at_any_moment_comes_back_to_the_same_seat(who):
    table = Gathering(start=False)
    assert table.reload(who).dialog == "lobby"
    table.host.do("start")
    table.relay.wait(100)
    rig = table.people[who]
    rig.do(*rig.picks(-2))
    while not (before := table.people[who].state.table).match.winners:
        after = table.reload(who).state.table
        assert (after.view, after.raised) == (before.view, before.raised)
        table.step(None if before.view.passed else [table.people[who]])
    assert len(table.reload(who).history) == 1


def test_the_computer_plays_for_someone_who_is_away_until_they_return():
    table = Gathering(rules="rounds-2").play(has_plays(4))
    ann, bo = table.people
    table.relay.set_online(bo, False)
    table.relay.wait(AWAY)
    assert (ann.state.company.away, "Bo is away." in ann.line) == ((2,), True)
    assert "No connection" in bo.line
    ann.do("computer-plays")
    table.play(lambda match: match.number == 2 and len(match.round.plays) > 12, [ann])
    table.relay.set_online(bo, True)
    table.relay.wait(100)
    assert (ann.state.company.away, bo.state.table.match.number) == ((), 2)
    table.play()


def test_a_host_who_has_gone_is_named_and_the_game_goes_on_when_they_are_back():
    table = Gathering().play(has_plays(4))
    ann, bo = table.people
    table.relay.close_tab(ann)
    table.relay.wait(AWAY)
    assert (bo.state.company.away, "Ann is the host, and is away" in bo.line) == (
        (2,),
        True,
    )
    table.people[0] = table.open(ann.storage)
    assert bo.state.company.away == ()
    table.play()


def test_a_late_arrival_is_given_the_computers_seat():
    table = Gathering().play(has_plays(8))
    cy = table.join("Cy")
    assert "Cy wants to play" in table.host.line
    table.host.do("this-game", f"give-seat {table.key('Cy')}-3", "close")
    table.people.append(cy)
    assert names(table.play().host) == ["Ann", "Mia", "Bo", "Cy"]


def test_the_host_arranges_the_seats_and_no_two_look_alike():
    table = Gathering(1, start=False)
    twins = [table.join(name) for name in ("Ann", "", "You")]
    table.host.do("move-seat 2", "start")
    table.relay.wait(100)
    assert names(table.host) == ["Ann", "Ann 2", "“You”", "Player 4"]
    assert names(twins[0]) == ["Ann 2", "“You”", "Player 4", "Ann"]
    assert len({*table.host.state.faces}) == 4


def test_a_remark_shows_for_a_moment_unless_it_is_muted():
    table = Gathering(3)
    ann, bo, cy = table.people
    cy.change(shows_remarks=False)
    bo.do("remarks", "say ouch")
    table.relay.wait(100)
    assert (str(ann.state.company.bubbles[1]), "Bo: Ouch" in ann.spoken) == ("Ouch", True)
    assert not any(cy.state.company.bubbles)
    table.relay.wait(5000)
    assert not any(ann.state.company.bubbles)


@pytest.mark.parametrize("who", [0, 1])
def test_stepping_away_keeps_the_seat_and_the_solo_game(who):
    solo = Rig(deal="mine").act().settle()
    table = Gathering(1, start=False)
    table.people.append(table.join("Bo", solo.storage))
    table.host.do("start")
    rig, other = table.play(has_plays(4)).people[who], table.people[1 - who]
    rig.do("back-to-game")
    table.relay.wait(100)
    assert (rig.state.policy.name, other.state.company.away) == ("game", (2,))
    assert not any(line.is_open for line in table.relay.lines if line.rig is rig)
    assert table.reload(who).state.policy.name == "game"
    rig = table.people[who].do("friends")
    table.relay.wait(100)
    rig.do(f"back-to-table {rig.state.dialog.tables[0].saved.id}")
    table.relay.wait(100)
    assert table.play().people[1].do("back-to-game").game == solo.game


def test_a_guest_who_leaves_gives_the_seat_to_the_computer_and_a_host_ends_the_table():
    table = Gathering(3).play(has_plays(4))
    ann, bo, cy = table.people
    bo.do("this-game", "leave-table", "confirm-leave")
    table.play(has_plays(20), [ann, cy])
    ann.do("this-game", "leave-table", "confirm-leave")
    table.relay.wait(100)
    late = table.open(fragment=table.fragment)
    for rig in (cy, late):
        assert "The table has ended" in dialog_markup(rig.state)
    for rig in (ann, bo, cy):
        assert (rig.state.policy.name, rig.fragment) == ("game", "")
        assert table.press(rig, "close", "friends").state.dialog.tables == []
    table.relay.wait(60_000)
    assert not any(line.is_open for line in table.relay.lines)
    never = table.open(fragment=table.fragment)
    table.relay.wait(AWAY)
    assert "Waiting for the host" in dialog_markup(never.state)
    assert "data-name" not in dialog_markup(never.state)
    for rig in (ann, cy):
        again = table.open(rig.storage, fragment=table.fragment)
        assert "The table has ended" in dialog_markup(again.state)


def test_a_second_tab_takes_the_table_over_and_the_first_can_take_it_back():
    table = Gathering().play(has_plays(4))
    first, second = table.host, table.open(table.host.storage)
    table.people[0] = second
    table.play(has_plays(16))
    assert first.do("check-storage").dialog == "other-tab"
    table.people[0] = first.do("close")
    table.relay.wait(100)
    assert first.state.table.view == second.state.table.view
    table.play()


def test_each_way_of_failing_to_join_has_its_own_message(monkeypatch):
    table = Gathering(6, start=False)
    for number in range(MAX_WATCHERS):
        table.join(f"Watcher {number}")

    def message(**options):
        rig = table.open(**{"fragment": table.fragment} | options)
        table.relay.wait(AWAY)
        return dialog_markup(rig.state)

    assert "This table is full" in message()
    for end in range(1, len(table.fragment), 7):
        assert "cut short" in message(fragment=table.fragment[:end])
    assert "later version" in message(fragment=table.fragment.replace("=1.", "=2."))
    assert "not set up" in dialog_markup(Rig(fragment=table.fragment).settle().state)
    table.relay.is_up = False
    assert "No connection" in message()
    table.relay.failure = LineState.REFUSED
    assert "user name or password" in message()


@pytest.mark.parametrize("is_invited", [False, True])
def test_a_site_that_does_not_answer_is_asked_again(is_invited):
    table = Gathering(1, start=False)
    rig = table.open().do("friends")
    table.relay.wait(100)
    rig.online = False
    rig.do("close", f"invitation #{table.fragment}" if is_invited else "friends")
    table.relay.wait(AWAY)
    assert "not answering" in rig.notice + dialog_markup(rig.state)
    rig.online = True
    table.relay.wait(AWAY)
    assert ("Ann invites you" if is_invited else "Send a link") in dialog_markup(rig.state)
    assert rig.notice == ""


def test_someone_who_leaves_and_joins_again_is_offered_only_their_own_seat():
    table = Gathering().play(has_plays(8))
    bo = table.people[1]
    hand = bo.state.table.hand
    table.relay.close_tab(bo.do("this-game", "leave-table", "confirm-leave"))
    table.relay.wait(100)
    bo = table.join("Bo", bo.storage)
    page = dialog_markup(table.host.do("this-game").state)
    (offer,) = re.findall('data-action="give-seat" value="(.+?)"', page)
    assert "nobody sees two hands" in page
    table.host.do(f"give-seat {offer}")
    table.relay.wait(100)
    assert {*hand} >= {*bo.state.table.hand} != set()


def test_a_pasted_invitation_is_followed():
    table = Gathering(1, start=False)
    rig = table.open().do(
        *enter_deal(f"Come and play: <https://example.org/#{table.fragment}>. Ann")
    )
    table.relay.wait(100)
    assert "Ann invites you" in dialog_markup(rig.state)


def test_a_site_with_no_relay_offers_one_device_and_says_that_it_lacks_the_other():
    page = dialog_markup(Rig(open="friends").settle().state)
    assert ['"invite"' in page, "one-device" in page, "not set up" in page] == [
        False,
        True,
        True,
    ]


def on_one_device(*people, **options):
    rig = Rig(open="friends", rules="rounds-2", **options).settle().do("one-device")
    rig.do(field_intent("people-count", str(len(people))))
    rig.do(rename(0, people[0]))
    rig.do(*(field_intent(f"person-name:{at}", name) for at, name in enumerate(people[1:])))
    return rig.do("deal-on-device").settle()


@pytest.mark.parametrize("people", [("Ann", "Bo"), ("Ann", "Bo", "Cy", "Di")])
def test_on_one_device_a_hand_shows_only_after_its_owner_lifts_the_cover(people):
    rig, holder, covers = on_one_device(*people), None, 0
    while not rig.state.table.match.winners:
        table = rig.state.table
        if rig.state.waits_for_guide:
            assert (table.hand, table.view.passed, table.view.received) == ((), (), ())
            assert f"Pass the device to {names(rig)[0]}." in rig.line
            covers += 1
            if covers % 9 == 0:
                rig = Rig(rig.storage).settle()
                assert rig.state.table.hand == ()
            holder = names(rig)[0]
            rig.do("show-hand")
        else:
            assert names(rig)[0] == holder or not table.hand
            rig.act()
        rig.settle()
    assert covers > 20
    assert [[each.name for each in past.own] for past in rig.history] == [[*people]]
    assert "You" not in dialog_markup(rig.state).partition("<table")[0]
    assert rig.do("continue").settle().state.waits_for_guide


def test_on_one_device_expert_plays_once_it_has_come():
    rig = on_one_device("Ann", "Bo", level="expert")
    while len(rig.state.table.view.plays) < 8:
        (rig.do("show-hand") if rig.state.waits_for_guide else rig.act()).settle()
    assert rig.state.table.match.level == "expert"


@pytest.mark.parametrize("waits_for_tap", [False, True])
@pytest.mark.parametrize("plays", [5, 9, 14, 45, 48])
def test_a_guest_who_returns_a_little_behind_catches_up_at_any_pace(plays, waits_for_tap):
    table = Gathering(rules="rounds-2").play(has_plays(plays))
    ann, bo = table.people
    bo.change(speed="normal", waits_for_tap=waits_for_tap)
    table.relay.set_online(bo, False)
    table.relay.wait(AWAY)
    ann.do("computer-plays")
    for _ in range(2):
        table.step([ann])
    table.relay.set_online(bo, True)
    for _ in range(3):
        table.relay.wait(300)
        table.step([ann])
    for _ in range(20):
        table.relay.wait(1000)
        bo.do("hurry")
    hosts, guests = ann.state.table.match, bo.state.table.match
    assert (guests.number, len(guests.round.plays)) == (hosts.number, len(hosts.round.plays))


def test_a_guest_who_missed_the_end_gets_the_game_and_a_look_at_it_does_not_end_the_table():
    table = Gathering().play(has_plays(40))
    ann, bo = table.people
    table.relay.set_online(bo, False)
    table.relay.wait(AWAY)
    ann.do("computer-plays")
    table.play(people=[ann])
    assert ann.revisit(ann.history[0]).do("continue").dialog == "scoreboard"
    ann.do("continue")
    table.relay.set_online(bo, True)
    table.relay.wait(3000)
    assert [past.own[0].total for past in bo.history] == [ann.history[0].game().totals[2]]
    bo.reset_statistics()
    assert table.reload(1).history == []


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("way", [["new-game"], ["new-game", "deals"], enter_deal("another")])
def test_a_question_about_another_game_leaves_the_table_as_it_is(who, way):
    table = Gathering(1, start=False)
    table.people.append(table.join("Bo", Rig().act().settle().storage))
    table.host.do("start")
    rig = table.play(has_plays(4)).people[who]
    shown = rig.state.table.view
    rig.do(*way[: 1 + who * 2], "close", "close")
    assert (rig.state.policy.name, rig.dialog, rig.state.table.view) == ("friends", None, shown)
    table.play()


def test_expert_is_fetched_again_after_a_reload_that_could_not_get_it():
    rig = on_one_device("Ann", "Bo", level="expert")
    rig.app.context.downloads._ready.clear()
    rig.online = False
    for _ in range(2):
        rig.do("show-hand").act().wait(1000)
    assert rig.wait(10_000).state.can_retry
    rig.online = True
    assert rig.wait(10_000).state.table.view.received or rig.state.waits_for_guide


@pytest.mark.parametrize("pause", [20, AWAY])
def test_a_late_arrival_can_be_turned_away_and_ask_again(pause):
    table = Gathering().play(has_plays(8))
    cy = table.join("Cy")
    table.host.do("this-game", f"turn-away {table.key('Cy')}")
    table.relay.wait(pause)
    assert "no seat for you just now" in str(cy.state.company.watching)
    assert (table.host.dialog, table.host.state.offer) == (None, None)
    table.press(cy, cy.state.offer[0])
    assert "Cy wants to play" in table.host.line


@pytest.mark.parametrize("who", [0, 1])
def test_someone_who_practises_while_the_next_round_is_dealt_comes_back_to_it(who):
    table = Gathering(rules="rounds-2").play(lambda match: match.round.is_over)
    rig, other = table.people[who], table.people[1 - who]
    for action in ("continue", "review", "go-to 13", "practice"):
        rig.do(action)
        table.relay.wait(100)
    other.do("continue")
    table.relay.wait(100)
    table.step([other])
    table.step([rig])
    rig.do("continue", "close")
    assert table.play().host.state.table.match.number == 2


def test_a_result_belongs_to_those_who_played_it():
    table = Gathering(4).play()
    ann, *guests = table.people
    board, results = dialog_markup(ann.state).partition('class="foot"')[0], ann.history
    for rig in guests:
        table.press(rig, "leave-table")
    ed = table.join("Ed")
    table.press(ann, "this-game", f"give-seat {table.key('Ed')}-1", "close")
    assert (dialog_markup(ann.state).partition('class="foot"')[0], ann.history) == (board, results)
    assert (ed.dialog, ed.history, names(ed)) == ("scoreboard", [], names(ann))


def test_a_table_whose_host_has_gone_can_be_forgotten():
    table = Gathering().play()
    table.relay.close_tab(table.host)
    bo = table.reload(1)
    table.relay.wait(AWAY)
    (forget,) = re.findall('data-action="forget-table" value="(.+?)"', dialog_markup(bo.state))
    table.press(bo, f"forget-table {forget}", "confirm-leave")
    assert (bo.dialog, bo.state.dialog.tables, len(bo.history)) == ("friends", [], 1)


def test_a_friends_file_does_not_change_whose_result_it_is():
    ann, bo = Gathering().play().people
    (own,) = bo.history
    assert bo.do(import_file(export_of(ann))).history == [own]


def test_only_the_players_own_deal_is_offered_to_send():
    host = Gathering().host
    assert "Send this deal" not in dialog_markup(host.do("deals").state)
    assert "Send this deal" in dialog_markup(host.do("back-to-game", "deals").state)


def test_of_two_at_a_device_its_owner_comes_first_and_one_with_no_seat_is_told():
    table = Gathering(1, start=False)

    def pair(name):
        rig = table.open(fragment=table.fragment)
        rig.do(rename(0, name), *["add-person"] * 2, "remove-person 0", "join")
        table.relay.wait(100)
        return rig

    first = pair("Bo")
    table.host.do("table-rules", field_intent("table-size", "rounds-1"), "close")
    table.host.do("start")
    second = pair("Cy")
    table.host.do("this-game", f"give-seat {table.key('Cy')}-3")
    table.relay.wait(5000)
    assert (names(first)[0], table.host.state.company.offer) == ("Bo", None)
    assert ["has a seat" in rig.notice for rig in (first, second)] == [False, True]


def test_a_waiting_guest_has_large_print_and_no_cross_to_press_by_mistake():
    host, guest = Gathering(start=False).people
    assert 'aria-label="Close"' in dialog_markup(host.state)
    assert 'aria-label="Close"' not in dialog_markup(guest.state)
    assert "Large print" in dialog_markup(guest.state)


def test_a_host_who_returns_next_week_sees_only_those_who_have_come_as_here():
    table = Gathering(people=3)
    storages = [each.storage for each in table.people]
    week = Gathering(people=1, start=False)
    host = week.open(storages[0], day="2030-03-25", fragment=table.fragment)
    week.open(storages[1], day="2030-03-25", fragment=table.fragment)
    week.relay.wait(3000)
    assert "Cy is away." in host.line


def test_a_nudge_goes_once_that_person_has_moved():
    table = Gathering()
    host, guest = table.people
    host.act()
    table.relay.wait(100)
    host.do("nudge")
    table.relay.wait(100)
    assert "Your turn, Bo!" in guest.line
    guest.act()
    table.relay.wait(100)
    assert "Your turn, Bo!" not in guest.line


def test_a_host_who_reloads_after_a_long_wait_keeps_the_computer_in_a_covered_seat():
    table = Gathering(people=3)
    table.host.do("this-game", f"person {table.key('Bo')}", "cover-person")
    table.relay.close_tab(table.host)
    table.people[0] = table.host = table.open(
        table.host.storage, day="2030-03-19", fragment=table.fragment
    )
    table.relay.wait(3000)
    assert table.seating.everyone[table.key("Bo")].is_held
