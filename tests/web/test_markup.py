from rig import Rig, dialog_markup

from web.markup import classes, tag


def test_text_stays_text():
    assert tag("p.a", "<b>&", title='">') == '<p class="a" title="&quot;&gt;">&lt;b&gt;&amp;</p>'
    rig = Rig(names="<x>,<x>,<x>").play_round()
    for markup in (dialog_markup(rig.state), dialog_markup(rig.do("look-back").state)):
        assert "&lt;x&gt;" in markup
        assert "<x>" not in markup


def test_false_is_nothing_but_zero_is_a_figure():
    assert tag("p", False, None, [0, ""], hidden=False) == "<p>0</p>"


def test_an_aria_state_is_spelled_out():
    markup = tag("a", aria_pressed=False, aria_hidden=True)
    assert markup == '<a aria-pressed="false" aria-hidden="true"></a>'


def test_only_the_classes_that_are_on_are_added():
    assert classes("div.table", at_rest=True, won=None) == "div.table.at-rest"
