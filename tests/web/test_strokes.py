import pytest

from web.input.gestures import NO_EPOCH, Press
from web.input.pointer import Path, Stroke
from web.input.targets import Target


@pytest.mark.parametrize(
    ("path", "gesture"),
    [
        ([(3, -6)], Path.TAP),
        ([(2, -25)], Path.SLIDE),
        ([(10, -70)], Path.FLICK),
        ([(120, -45)], Path.SWIPE_RIGHT),
        ([(-70, 10)], Path.SWIPE_LEFT),
        ([(60, -60)], Path.SLIDE),
        ([(80, 0), (0, 0)], Path.SLIDE),
        ([(0, -80), (0, -5)], Path.SLIDE),
        ([(0, 70)], Path.SLIDE),
    ],
)
def test_gestures(path, gesture):
    stroke = Stroke(Press(0, (0, 0), Target(), NO_EPOCH, False), is_finger=True)
    for point in path:
        stroke.move(*point)
    assert stroke.path is gesture
