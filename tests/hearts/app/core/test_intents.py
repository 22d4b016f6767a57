import re
from collections import Counter

import pytest
from rig import Rig
from tours import every_dialog, kinds_of

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent, intents_of
from hearts.app.play.activity import Activity
from web.art.skeleton import table_parts
from web.input.targets import PAGE_ACTIONS


def test_every_button_and_field_has_an_owner():
    markup = table_parts() + "".join(every_dialog().values())
    actions = {*re.findall(r' (?:data-action|name)="([^":]+)', markup)} - {*PAGE_ACTIONS}
    passing = (kind.__new__(kind) for kind in (*kinds_of(Dialog), *kinds_of(Activity)))
    owned = {*Rig().app.router.owners, *(name for each in passing for name in intents_of(each))}
    assert (len(actions) > 40, actions - owned) == (True, set())


def test_a_second_owner_is_refused():
    class Second:
        @intent("undo")
        def undo(self):
            pass

    with pytest.raises(TypeError, match="Session already owns 'undo'"):
        Rig().app.router.add(Second())


def test_a_dialogs_intent_does_nothing_while_another_is_on_top():
    rig = Rig().do("calendar", "help", "turn-month -1", "close")
    assert rig.state.dialog.months_back == 0
    assert rig.do("turn-month -1").state.dialog.months_back == 1


def test_an_activity_that_a_later_release_stored_leaves_the_game():
    rig = Rig(deal="mine")
    rig.storage["activity"] = '{"version":2,"name":"tournament","which":"7"}'
    assert Rig(rig.storage).game == rig.game


def test_every_dialog_gives_one_control_the_focus_and_shares_no_id_with_the_table():
    for name, markup in every_dialog().items():
        ids = Counter(re.findall(r' id="([^"]+)', table_parts() + markup))
        assert (name, [each for each, count in ids.items() if count > 1]) == (name, [])
        assert (name, markup.count(" data-first=")) == (name, 1)
