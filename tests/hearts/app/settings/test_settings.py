from enum import StrEnum

import pytest
from rig import Rig

from hearts import ParseError, Rules
from hearts.app.settings.values import Settings
from hearts.app.storage.store import dump, parse


def another_value(usual):
    if isinstance(usual, StrEnum):
        return next(each for each in type(usual) if each is not usual)
    others = {bool: not usual, int: 40, str: "de", tuple: ("5", "6", "7", "8"), Rules: Rules(True)}
    return others[type(usual)]


@pytest.mark.parametrize("name", Settings._fields)
def test_declaring_a_setting_is_enough_to_change_it_and_to_keep_it(name):
    value = another_value(Settings._field_defaults[name])
    wanted = Settings()._replace(**{name: value})
    assert parse(dump(wanted), Settings) == wanted != Settings()
    if not isinstance(value, tuple):
        assert Rig(Rig().change(**{name: value}).settle().storage).state.settings == wanted


@pytest.mark.parametrize("field", ['"felt":"plaid"', '"sound":1', '"volume":0', '"names":[1]'])
def test_a_stored_value_of_the_wrong_kind_is_named(field):
    with pytest.raises(ParseError, match=field.split('"')[1]):
        parse(f'{{"version":2,{field}}}', Settings)
