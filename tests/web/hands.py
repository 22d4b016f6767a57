"""A mouse, fingers and keys for a rig, as `web.input.listeners` would report them."""

from rig import intent

from web.input.gestures import Gestures
from web.input.keys import PRESS, key_intent
from web.input.pointer import Pointer
from web.input.targets import Target

FELT, BACKDROP = Target(), Target(is_backdrop=True)


def button(action):
    return Target(button=intent(action), is_control=True)


class Hands:
    def __init__(self, rig):
        self.rig, self.gestures = rig, Gestures()
        self.pointer = Pointer(self.gestures)

    def down(self, target, finger=0, at=(100, 100)):
        """`finger` is its pointer id, or 0 for the mouse."""
        rig = self.rig
        rig.do(*self.pointer.press(finger, bool(finger), rig.time, at, target, rig.state))

    def up(self, finger=0, to=None):
        if to:
            self.pointer.contacts[finger].move(*to)
        self.rig.do(*self.pointer.lift(finger, self.rig.time, self.rig.state))

    def activate(self, target, clicks=1):
        self.rig.do(*self.pointer.click(clicks, self.rig.time, target, self.rig.state))

    def click(self, target, clicks=1, finger=0, to=None, at=(100, 100)):
        self.down(target, finger, at)
        self.up(finger, to)
        if not (finger and (target.card or self.pointer.contacts)):
            self.activate(target, clicks)

    def enter(self):
        """With the focus where the page puts it: on an ending's button, or on the cards."""
        rig = self.rig
        if self.gestures.key_counts(True, rig.time, rig.state):
            rig.do(key_intent(PRESS[0], FELT, rig.state) or "continue")
