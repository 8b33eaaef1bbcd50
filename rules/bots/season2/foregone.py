"""Results that are all but certain. The planner's games show too few for a model to learn them."""

from ...kernel.prompts import Question
from ...season2 import View
from ...season2.acting import END_ACTIONS, YOUR_ACTIONS
from ...season2.hooks import FEATURES
from ...season2.imagining import imagine, suppose
from .forecast import is_last_turn
from .judging import Judge
from .searching import Effort, Search
from .trying import is_plain


def foregone(effort: Effort, view: View) -> bool | None:
    """Whether the team wins, or None if that is open."""
    question = view.prompt
    if not (isinstance(question, Question) and question.text.code == YOUR_ACTIONS.code):
        return None
    s = imagine(view)
    if is_last_turn(view):
        events = [answer for answer in question.answers if answer.by is not None]
        return Search(Judge(view, s, effort.timings), effort).way_to_win(s, events) is not None
    if sum(each.done for each in view.objectives) + 1 < view.objectives_needed:
        return None
    actions = {a.verb: a for a in question.answers if a.by is None and a != END_ACTIONS}
    for answer in actions.values():
        if not (is_plain(s, answer) or FEATURES[answer.verb].moves):
            result = suppose(s, answer).state.result
            if result and result.won:
                return True
    return None
