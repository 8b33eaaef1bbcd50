"""What a tap means: a finished answer, or a draft with something left to choose."""

from collections import Counter
from collections.abc import Hashable, Mapping

from django.http import QueryDict

from rules.kernel.prompts import Answer, Question, Selection, Spread
from rules.season2 import View
from rules.season2.catalogue import CARDS
from rules.season2.hooks import FEATURES

from .draft import Draft, parse

MOST_DIGITS = 9


def holder(view: View, card: str) -> int | None:
    return next((seat for seat, player in enumerate(view.seats) if card in player.hand), None)


def is_plain(verb: str) -> bool:
    """Verbs such as "choose" and "discard" go without saying; an action or event must be named."""
    return FEATURES[verb].kind == "word"


def buttons_of(question: Question) -> list[Answer]:
    """The plain answers that are a verb and nothing more, such as "carry on"."""
    uses = Counter(answer.verb for answer in question.answers)
    bare = (Answer(verb) for verb, count in uses.items() if count == 1 and is_plain(verb))
    return [answer for answer in bare if answer in question.answers]


def draft_of(view: View, question: Question, filled: Mapping[str, str]) -> Draft:
    def likeness(card: str) -> Hashable:
        return (view.world.face(card), holder(view, card)) if card in CARDS else card

    buttons = [] if "verb" in filled else buttons_of(question)
    answers = [answer for answer in question.answers if answer not in buttons]
    if set(filled) == {"place"} and view.actions:
        answers = _sensible_moves(view, answers, filled["place"])
    return Draft(answers, filled, likeness)


def posted_draft(view: View, question: Question, data: QueryDict) -> Draft:
    filled = parse(data.get("choice", ""))
    if "ticked" in data:
        filled["cards"] = ",".join(sorted(data.getlist("cards")))
    return draft_of(view, question, filled)


def _sensible_moves(view: View, answers: list[Answer], place: str) -> list[Answer]:
    """The ways to go there, less those that spend a card and save nothing."""
    moves = [each for each in answers if each.place == place and FEATURES[each.verb].moves]
    if any(not move.card for move in moves):
        free = {action.id for action in view.actions if action.free}
        return [move for move in moves if not move.card or move.verb in free]
    return moves


def finished(draft: Draft) -> Answer | None:
    """The answer, if the taps so far leave no doubt that it is meant."""
    if not draft.filled or not draft.fitting or draft.open_slot:
        return None
    answer = draft.fitting[0]
    walks = "place" in draft.filled and FEATURES[answer.verb].moves and not answer.card
    return answer if "verb" in draft.filled or is_plain(answer.verb) or walks else None


def unoffered(draft: Draft) -> Answer | None:
    """For a draft that nothing fits: an answer that the engine will refuse, with its reason."""
    if draft.fitting or not draft.filled:
        return None
    return Answer(draft.filled.get("verb", ""), count=-1)


def is_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) <= MOST_DIGITS


def form_answer(form: Spread | Selection, data: QueryDict) -> Answer:
    """What was entered in a question's form. The engine says whether it will do."""
    if isinstance(form, Selection):
        return Answer(form.verb, cards=tuple(data.getlist("cards")))
    cubes = ((place, _count(data.get(f"cubes-{place}", ""))) for place in form.limits)
    return Answer(form.verb, cubes=tuple((place, count) for place, count in cubes if count))


def _count(text: str) -> int:
    text = text.strip() or "0"
    return int(text) if is_number(text) else -1
