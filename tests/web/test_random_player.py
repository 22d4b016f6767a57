"""A seeded player who mixes input, reloads, second tabs, and storage that fails and recovers."""

import random
from collections import Counter

import pytest
from hands import BACKDROP, FELT, Hands, button
from rig import GAME, MemoryStorage, Rig, find_game, game_text

from web.input.targets import Target

FINISHED = find_game(lambda game: game.is_over)
BUTTONS = [
    *("undo", "pass", "new-game", "sound"),
    *("help", "look-back", "record"),
]


class Player:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.storage = MemoryStorage()
        self.tabs, self.closed = [], []
        self.speed = self.chance.choice(["normal", "fast", "instant"])

    def open_tab(self):
        # Offline, so that no time goes on the coach.
        self.tabs.append(Hands(Rig(self.storage, online=False, speed=self.speed)))
        self.tell_tabs()

    def tell_tabs(self):
        for hands in self.tabs:
            hands.rig.do("check-storage")

    def mend_storage(self):
        self.storage.full, self.storage.blocked, self.storage.refusals = False, False, 0
        self.tell_tabs()
        self.tell_tabs()

    def reload(self):
        """No page can keep what storage refuses through a reload, so it works again first."""
        self.mend_storage()
        self.closed.append(self.tabs.pop(self.chance.randrange(len(self.tabs))))
        self.open_tab()

    def target(self, rig):
        if rig.dialog:
            leave = "continue" if rig.dialog == "scoreboard" else "close"
            return self.chance.choice([button(leave), BACKDROP, button("confirm-new-game")])
        cards = [Target(card=card) for card in rig.state.table.choices] or [FELT]
        others = [FELT, *map(button, BUTTONS)]
        return self.chance.choice(cards if self.chance.random() < 0.85 else others)

    def gesture(self, hands):
        rig, chance = hands.rig, self.chance
        kind, before = chance.choice(["click", "click", "tap", "flick", "keys"]), rig.game
        if kind == "keys":
            rig.do("step-cursor 1")
            hands.enter()
        elif kind == "flick":
            hands.click(self.target(rig), finger=chance.randrange(2), to=(100, 0))
        for clicks in range(1, chance.randint(2, 4 if kind == "click" else 3)):
            if kind in ("click", "tap"):
                hands.click(self.target(rig), clicks, finger=int(kind == "tap"))
                rig.wait(chance.choice([0, 90]))
        if rig.dialog != "other-tab" and self.was_ours:
            assert cards_played(rig.game) - cards_played(before) <= 1, kind
        rig.wait(chance.choice([500, 900, 2500]))

    def step(self):
        roll, hands = self.chance.random(), self.chance.choice([self.tabs[-1]] * 9 + self.tabs)
        if roll < 0.04:
            self.reload()
        elif roll < 0.06 and len(self.tabs) < 3:
            self.open_tab()
        elif roll < 0.12:
            fault = self.chance.choice(["full", "refusals"])
            setattr(self.storage, fault, self.chance.randint(1, 3))
        elif roll < 0.3:
            self.mend_storage()
            # Not among the gestures, since it is meant to play several cards.
            hands.rig.do("finish")
        else:
            self.was_ours = hands.rig.dialog != "other-tab"
            # One tab at a time plays on what cannot be saved, or two would finish the same game.
            if self.was_ours != (hands is self.tabs[-1]) or not self.was_ours:
                self.mend_storage()
            self.gesture(hands)
            self.tell_tabs()


def cards_played(game):
    return sum(play.seat == 0 for position in game.rounds for play in position.plays)


@pytest.mark.parametrize("seed", range(8))
def test_a_gesture_plays_one_card_and_a_game_is_counted_and_told_once(seed, monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(seed).randbytes)
    player, finished = Player(seed), 0
    for number in range(8):
        late = FINISHED.with_round(FINISHED.round.rewound(player.chance.randrange(36, 52)))
        player.storage[GAME] = game_text(late, f"game-{number}")
        player.tabs, player.closed = [], []
        player.open_tab()
        for _ in range(90):
            player.step()
        player.reload()
        player.tabs[-1].rig.wait(10_000)
        tabs = [hands.rig for hands in player.tabs + player.closed]
        told = Counter(event for rig in tabs for event in rig.events)["game-over"]
        has_ended = any(rig.has_shown_a_result for rig in tabs)
        finished += has_ended
        assert told == has_ended
        assert Rig(MemoryStorage(player.storage)).statistics.games == finished
    assert finished >= 2
