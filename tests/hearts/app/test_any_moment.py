"""No dialog changes what is on the table, at any moment of any activity."""

import random
import re

import pytest
from gatherings import Gathering
from rig import NEARLY_OVER, PHONE, Rig, dialog_markup, find_game, pick, rename, saved
from tours import OPENERS, blunder

from hearts.app.table.state import Beat
from web.input.targets import field_intent

ALL_OPENERS = (*OPENERS, "new-game", "scores", "odds", "remarks", "rules-for-friends")


def on_the_table(rig):
    state = rig.state
    return rig.activity, state.table, state.guide, state.company, rig.app.context.dialogs.stack


def look_into(rig, openers):
    for opener in openers:
        before = on_the_table(rig)
        rig.do(opener)
        if rig.state.dialog and rig.state.dialog not in before[-1]:
            assert (on_the_table(rig)[:-1], "<h2" in dialog_markup(rig.state)) == (
                before[:-1],
                True,
            )
            rig.do("close")
        # A dialog that lay over an ending has made way for the one that was opened.
        assert on_the_table(rig)[:-1] == before[:-1], opener
        assert rig.app.context.dialogs.endings == tuple(d for d in before[-1] if d.is_ending)


def next_step(rig, chance):
    """What a player would do now, if the table waits for them."""
    state = rig.state
    if state.guide and state.guide.covers_hand:
        rig.do("show-hand")
    elif state.waits_for_guide or state.table.beat is Beat.SCORING:
        rig.do("continue")
    elif state.table.is_choosing_card:
        rig.do(pick(chance.choice(state.table.choices)))
    elif state.table.is_choosing_pass:
        rig.act()


ACTIVITIES = {
    "game": lambda: Rig(rules="rounds-1").load_coach(),
    "daily": lambda: Rig(online=False).do("daily"),
    "lesson": lambda: Rig().do("lesson"),
    "puzzle": lambda: Rig().load_coach().do("puzzle stop-2"),
    "practice": lambda: (
        Rig(saved(NEARLY_OVER)).play_game().begin("review").do("go-to 9", "practice")
    ),
    "example": lambda: Rig(saved(find_game(blunder))).begin("hint").do("odds", "show-me"),
}


@pytest.mark.parametrize("name", ACTIVITIES)
def test_alone(name):
    rig, chance = ACTIVITIES[name](), random.Random(name)
    rig.do("friends").wait(0).do("close")
    for _ in range(110):
        look_into(rig, ALL_OPENERS)
        rig.tick() if rig.timers else next_step(rig, chance)


def mixed_table(sizes):
    """So many people at each device, the host's first. The computer has any other seat."""

    def with_companions(rig, device):
        rig.do(rename(0, f"P{device}0"))
        for number in range(1, sizes[device]):
            rig.do("add-person", field_intent(f"person-name:{number - 1}", f"P{device}{number}"))
        return rig

    table = Gathering(1, start=False)
    host = with_companions(table.open(open="friends", rules="rounds-2"), 0)
    table.people = [host.do(*["invite"] if sizes[1:] else ["one-device", "deal-on-device"])]
    table.relay.wait(100)
    for device in range(1, len(sizes)):
        guest = table.open(fragment=host.state.dialog.text.partition("#")[2])
        table.people.append(with_companions(guest, device).do("join"))
        table.relay.wait(100)
    host.do("start")
    table.relay.wait(100)
    return table


@pytest.mark.parametrize(
    "sizes", [(3,), (5,), (1, 1), (2, 1), (1, 2), (2, 2), (1, 1, 1, 1), (1, 3, 2)], ids=str
)
def test_at_a_mixed_table_with_reloads_and_lost_connections(sizes):
    table, chance = mixed_table(sizes), random.Random(str(sizes))
    for _ in range(3000):
        if all(rig.state.table.match.winners for rig in table.people):
            break
        device, roll = chance.randrange(len(sizes)), chance.random()
        if roll < 0.02:
            for each in (device, 0):
                table.relay.set_online(table.people[each], True)
            table.reload(device)
        elif roll < 0.04:
            table.relay.set_online(table.people[device], False)
        elif roll < 0.3:
            table.relay.set_online(table.people[device], True)
        rig, game = table.people[device], table.people[0].game
        # After a game, the host's New game asks nothing and opens the lobby.
        openers = [each for each in ALL_OPENERS if not (game.is_over and "new-game" in each)]
        look_into(rig, chance.sample(openers, 3))
        shown, own = rig.state.table, rig.activity.connection.view.own
        assert (rig.state.policy.name, len(own), shown.match.seat in own) == (
            "friends",
            sizes[device],
            True,
        )
        position = game.rounds[shown.match.number - 1]
        known = {*position.dealt[shown.match.seat], *position.view(shown.match.seat).received}
        assert {*shown.hand} <= known
        assert len({rig.state.scene(PHONE).sprites[card] for card in shown.view.unseen}) <= 3
        if not shown.match.winners:
            next_step(rig, chance)
        table.relay.wait(chance.choice([20, 20, 2000]))
    game = table.people[0].game
    for device, rig in enumerate(table.people):
        (past,) = rig.history
        assert past.game().rounds == game.rounds
        assert all(re.fullmatch(f"P{device}.", each.name) for each in past.own)
        assert [each.total for each in past.people] == [game.totals[p.seat] for p in past.people]
        assert (len(past.own), len(past.people)) == (sizes[device], sum(sizes))
