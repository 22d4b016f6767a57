"""The dialogs' contents, as markup made from the state."""

from collections.abc import Callable

from hearts.app.state import AppState, Panel
from web.markup import Html
from web.panels import menu, questions, reading, record, review, scoreboard

_PANELS: dict[Panel, Callable[[AppState], Html]] = {
    Panel.SCOREBOARD: scoreboard.scoreboard,
    Panel.HELP: reading.manual_page,
    Panel.LOOK_BACK: reading.look_back,
    Panel.SETTINGS: menu.settings,
    Panel.RECORD: record.record_page,
    Panel.DEALS: menu.deals,
    Panel.REVIEW: review.review_page,
    Panel.PRACTICE_OVER: review.practice_over,
    Panel.RESET: questions.reset,
    Panel.ABANDON: questions.abandon,
    Panel.WHICH_DEAL: questions.which_deal,
    Panel.OTHER_TAB: questions.other_tab,
}


def panel_markup(state: AppState) -> Html:
    return _PANELS[state.panel](state) if state.panel else Html()
